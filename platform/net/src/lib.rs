//! Internal: TCP with TLS 1.3, QUIC, and the certificates on both ends.

mod dial;
mod identity;
mod link;
mod listener;
mod quic;
mod sweep;
mod trust;

use std::sync::Arc;

pub use dial::{Address, BadAddress, ClientStream, DEFAULT_PORT, DialError, dial, dial_quic};
pub use identity::{Identity, IdentityError, Renewals};
pub use link::{Link, Stream};
pub use listener::{Caller, Listener};
pub use quic::{Datagram, Datagrams};
use sha2::{Digest, Sha256};
pub use sweep::{Sockets, Sweeper};
use tokio_rustls::rustls::CipherSuite;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
pub use trust::Trust;
use yanwu_protocol::Fingerprint;

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
fn provider() -> Arc<CryptoProvider> {
    let mut provider = ring::default_provider();

    // Each connection's keys are read from cold memory for each message, and these are the smallest.
    provider.cipher_suites.sort_by_key(|suite| suite.suite() != CipherSuite::TLS13_AES_128_GCM_SHA256);
    Arc::new(provider)
}

fn fingerprint(certificate: &[u8]) -> Fingerprint {
    Fingerprint(Sha256::digest(certificate).into())
}
