//! Who someone is, and how they prove it. Nothing secret here can be printed by accident.

use std::fmt;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Account;
use yanwu_sdk::live::Strength;

use crate::InvitationCode;

/// A registered player or a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AccountId(#[serde(with = "crate::large_id")] pub i64);

impl AccountId {
    /// It goes with [`Person::Operator`], and no player has it.
    pub const OPERATOR: Self = Self(0);
}

impl From<AccountId> for Account {
    fn from(id: AccountId) -> Self {
        Self(id.0.cast_unsigned())
    }
}

impl From<Account> for AccountId {
    fn from(account: Account) -> Self {
        Self(account.0.cast_signed())
    }
}

/// Someone as others see them. Clients name guests and the computer in their own language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    /// A registered account, by its name.
    Named(String),
    /// With a number to show, which other guests may share.
    Guest(u16),
    /// The game's own bot, in a seat of its own.
    Computer(Strength),
    /// Someone who has since deleted their account.
    Departed,
    /// Whoever runs the server, as the organiser of a tournament.
    Operator,
}

/// Someone who can be looked up, written to or invited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    /// What requests name them by. It stays the same when a guest registers.
    pub account: AccountId,
    /// How to show them.
    pub person: Person,
}

/// A change to the account that is signed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccountRequest {
    /// A guest becomes an account, and keeps all that it has.
    Register {
        /// It must pass [`Name::parse`](crate::Name::parse), and be free.
        name: String,
        /// Its length must be within [`PASSWORD_LENGTH`](crate::PASSWORD_LENGTH).
        password: Password,
    },
    /// Signs the account out everywhere else.
    ChangePassword {
        /// The present one.
        old: Password,
        /// Its length must be within [`PASSWORD_LENGTH`](crate::PASSWORD_LENGTH).
        new: Password,
    },
    /// For good, and not during a game. A guest needs no password. Answered by a goodbye.
    Delete(Password),
    /// Registers on a server that takes accounts by invitation.
    Invited {
        /// As for [`Self::Register`].
        name: String,
        /// Likewise.
        password: Password,
        /// It is used up only if the account is made, and is ignored where anyone may register.
        code: InvitationCode,
    },
}

/// A way to sign in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credentials {
    /// Makes a new guest each time. Only its token signs in as that guest again.
    Guest,
    /// Makes a new account, and signs in to it.
    Register {
        /// It must pass [`Name::parse`](crate::Name::parse), and be free.
        name: String,
        /// Its length must be within [`PASSWORD_LENGTH`](crate::PASSWORD_LENGTH).
        password: Password,
    },
    /// For an account that is registered already.
    Password {
        /// In any case or width. An unknown one is refused like a wrong password.
        name: String,
        /// One address may try ten a minute for each account.
        password: Password,
    },
    /// The token from an earlier sign-in.
    Token(Secret),
    /// Registers on a server that takes accounts by invitation.
    Invited {
        /// As for [`Self::Register`].
        name: String,
        /// Likewise.
        password: Password,
        /// It is used up only if the account is made, and is ignored where anyone may register.
        code: InvitationCode,
    },
}

/// An account's password, or a table's.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Password(…)")
    }
}

/// A login token or a table's ticket.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(…)")
    }
}

/// What names something for good: the SHA-256 of a server's certificate or of a library, or a publisher's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Fingerprint {
    /// In groups, for a person to compare.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.chunks(4).map(hex::encode).collect::<Vec<_>>().join(" "))
    }
}
