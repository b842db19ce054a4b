//! Where a server is, and how it is known again.

use serde::{Deserialize, Serialize};
use yanwu_net::Address;
use yanwu_protocol::{Fingerprint, Location, Pass};

use crate::Error;

/// A server, and the certificate that it showed last time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endpoint {
    /// The host and port to dial, which are the same for TCP and QUIC.
    pub address: Address,
    /// With none, any certificate is accepted.
    pub fingerprint: Option<Fingerprint>,
}

impl Endpoint {
    /// Where a pass from this server leads.
    pub fn following(&self, pass: &Pass) -> Result<Self, Error> {
        let address = match &pass.address {
            Some(address) => address.parse().map_err(|_| Error::Malformed)?,
            None => self.address.clone(),
        };
        Ok(Self { address, fingerprint: Some(pass.fingerprint) })
    }
}

impl TryFrom<&Location> for Endpoint {
    type Error = Error;

    fn try_from(node: &Location) -> Result<Self, Error> {
        Ok(Self {
            address: node.address.parse().map_err(|_| Error::Malformed)?,
            fingerprint: Some(node.fingerprint),
        })
    }
}
