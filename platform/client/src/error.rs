//! What can go wrong.

use std::io;

use yanwu_protocol::{Expulsion, Fingerprint, Refusal, VERSION};

use crate::Endpoint;

/// Why something failed. After any but [`Self::Refused`], the connection is of no more use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server cannot be reached, or the connection broke. Trying again may help.
    #[error("no connection to the server: {0}")]
    Network(String),
    /// Connect again with this fingerprint only if the user accepts it.
    #[error("the server's certificate has changed to {0}")]
    CertificateChanged(Fingerprint),
    /// The server does not speak this client's [`VERSION`] of the protocol.
    #[error("the server speaks protocol versions {oldest} to {newest}, and this client version {VERSION}")]
    Version {
        /// The first that it speaks.
        oldest: u32,
        /// The last that it speaks.
        newest: u32,
    },
    /// The server sent something that cannot be decoded, or that has no place on this connection.
    #[error("the server sent something that this client cannot read")]
    Malformed,
    /// A request was refused, and the connection goes on.
    #[error("{0}")]
    Refused(Refusal),
    /// The server closed the connection.
    #[error("{0}")]
    Dismissed(Refusal),
    /// The server's operator has closed the connection, or banned the account.
    #[error("{0}")]
    Expelled(Expulsion),
    /// The table or the sign-in belongs to another node of the server.
    #[error("the server has sent this connection on to {}", .0.address)]
    Redirected(Endpoint),
}

impl Error {
    /// Whether connecting again, with the same token or ticket, may work.
    pub fn is_transient(&self) -> bool {
        use Refusal::{Busy, ShuttingDown, Silent, Storage, TooFast};
        matches!(
            self,
            Self::Network(_)
                | Self::Redirected(_)
                | Self::Dismissed(Busy | ShuttingDown | Silent | Storage | TooFast)
        )
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Network(error.to_string())
    }
}
