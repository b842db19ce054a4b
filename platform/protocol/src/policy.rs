//! Whom a server lets in, and the codes by which its operator invites them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// Crockford's base 32, which has no letter that could pass for another.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;

/// The ways in that a server offers to a newcomer. Those who have an account can always sign in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// Who may register.
    pub sign_ups: SignUps,
    /// Whether anyone may play without an account.
    pub guests: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self { sign_ups: SignUps::Open, guests: true }
    }
}

/// Who may register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SignUps {
    /// Anyone.
    Open,
    /// Whoever has an [`InvitationCode`].
    Invitation,
    /// Nobody.
    Closed,
}

/// What an operator gives someone to register with, as it was typed.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvitationCode(pub String);

impl InvitationCode {
    /// Such as `7Q2M-X9KD-4HRT-B0ZC`, with five bits of each byte.
    pub fn from_random(bytes: [u8; 16]) -> Self {
        let symbol = |&byte: &u8| char::from(SYMBOLS[usize::from(byte) % SYMBOLS.len()]);
        let groups: Vec<String> =
            bytes.chunks(GROUP).map(|group| group.iter().map(symbol).collect()).collect();

        Self(groups.join("-"))
    }

    /// The same in any case or width, with or without dashes, and with `O` for 0 or `I` and `L` for 1.
    pub fn key(&self) -> String {
        let symbols = self.0.nfkc().filter(|typed| typed.is_alphanumeric());
        symbols.collect::<String>().to_uppercase().replace('O', "0").replace(['I', 'L'], "1")
    }
}

impl fmt::Debug for InvitationCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("InvitationCode(…)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        let code = InvitationCode::from_random(std::array::from_fn(|index| index as u8));
        assert_eq!(code.0, "0123-4567-89AB-CDEF");

        for typed in [" 0123456789abcdef\n", "Ol23 4567 89AB CDEF", "０Ｉ２３－4567–89ab-cdef"] {
            assert_eq!(InvitationCode(typed.into()).key(), code.key(), "{typed}");
        }
        assert_ne!(InvitationCode("0123-4567-89AB-CDE".into()).key(), code.key());
    }
}
