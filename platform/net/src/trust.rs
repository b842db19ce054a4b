//! Which certificate a client accepts from a server.

use std::sync::{Arc, OnceLock};

use tokio_rustls::rustls::client::WebPkiServerVerifier;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use yanwu_protocol::Fingerprint;

/// A certificate is accepted if an authority vouches for it under the server's name, if it is the
/// pinned one, or if nothing is pinned yet.
#[derive(Clone, Debug)]
pub struct Trust {
    pinned: Option<Fingerprint>,
    authorities: RootCertStore,
}

impl Trust {
    /// Trusts the public web's authorities, and the certificate that this server showed last time.
    pub fn pinning(pinned: Option<Fingerprint>) -> Self {
        Self { pinned, authorities: webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect() }
    }

    /// Also trusts a private authority, given as a DER certificate. One that cannot be read adds nothing.
    pub fn with_authority(mut self, certificate: &[u8]) -> Self {
        self.authorities.add_parsable_certificates([CertificateDer::from(certificate)]);
        self
    }
}

/// Applies a [`Trust`] to one handshake, and remembers what it was shown.
#[derive(Debug)]
pub(crate) struct Verifier {
    pinned: Option<Fingerprint>,
    by_authority: Arc<WebPkiServerVerifier>,
    pub accepted: OnceLock<Fingerprint>,
    pub refused: OnceLock<Fingerprint>,
}

impl Verifier {
    pub fn new(trust: &Trust) -> Self {
        let by_authority = WebPkiServerVerifier::builder_with_provider(
            Arc::new(trust.authorities.clone()),
            crate::provider(),
        )
        .build()
        .expect("there are always authorities, and no revocation lists");

        Self { pinned: trust.pinned, by_authority, accepted: OnceLock::new(), refused: OnceLock::new() }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let shown = crate::fingerprint(certificate);

        let verdict = if self.pinned.is_none_or(|pinned| pinned == shown) {
            Ok(ServerCertVerified::assertion())
        } else {
            self.by_authority.verify_server_cert(certificate, intermediates, name, ocsp, now)
        };

        let record = if verdict.is_ok() { &self.accepted } else { &self.refused };
        record.get_or_init(|| shown);
        verdict
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.by_authority.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.by_authority.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.by_authority.supported_verify_schemes()
    }
}
