//! A server's certificate: the operator's, which may be renewed while it serves, or one that it makes for itself.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{self, ServerConfig, version};
use yanwu_protocol::Fingerprint;

/// Reading the files works where watching them does not: through swapped links, and on mounted secrets.
const READ_EVERY: Duration = Duration::from_secs(2);

type Cause = Box<dyn Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} for TLS: {cause}", path.display())]
pub struct IdentityError {
    path: PathBuf,
    cause: Cause,
}

fn about<E: Into<Cause>>(path: &Path) -> impl FnOnce(E) -> IdentityError {
    |cause| IdentityError { path: path.to_owned(), cause: cause.into() }
}

/// Its clones, and every listener that was given one, follow a renewal together.
#[derive(Clone)]
pub struct Identity {
    pub(crate) tls: ServerConfig,
    holder: Arc<Holder>,
}

#[derive(Debug)]
struct Holder {
    certificate: PathBuf,
    key: PathBuf,
    current: watch::Sender<Certificate>,
}

#[derive(Debug)]
struct Certificate {
    chain: Arc<CertifiedKey>,
    fingerprint: Fingerprint,
}

/// The certificates that an identity takes from now on.
pub struct Renewals(watch::Receiver<Certificate>);

impl Identity {
    /// Reads a certificate chain and its key from PEM files, which may be one file.
    pub fn load(certificate: &Path, key: &Path) -> Result<Self, IdentityError> {
        let current = watch::Sender::new(Certificate::read(certificate, key)?);
        let holder = Arc::new(Holder { certificate: certificate.to_owned(), key: key.to_owned(), current });

        let tls = ServerConfig::builder_with_provider(crate::provider())
            .with_protocol_versions(&[&version::TLS13])
            .map_err(about(key))?
            .with_no_client_auth()
            .with_cert_resolver(holder.clone());

        Ok(Self { tls, holder })
    }

    /// The self-signed certificate in `folder`, made on first use. Clients pin it, so it must last.
    pub fn own(folder: &Path) -> Result<Self, IdentityError> {
        let path = folder.join("identity.pem");

        if !path.exists() {
            create(folder, &path).map_err(about(&path))?;
        }
        Self::load(&path, &path)
    }

    /// That of the certificate which a handshake would show now.
    pub fn fingerprint(&self) -> Fingerprint {
        self.holder.current.borrow().fingerprint
    }

    pub fn renewals(&self) -> Renewals {
        Renewals(self.holder.current.subscribe())
    }

    /// Takes each new certificate that appears in the files. Until both can be used, the last one serves on.
    pub async fn follow_files(self) {
        let mut last_fault = None;

        loop {
            sleep(READ_EVERY).await;
            let holder = self.holder.clone();
            let Ok(reread) = spawn_blocking(move || holder.reread()).await else { return };

            let fault = reread.err().map(|error| error.to_string());
            if let Some(fault) = fault.as_ref().filter(|_| fault != last_fault) {
                tracing::warn!("{fault}; the last certificate serves on");
            }
            last_fault = fault;
        }
    }
}

impl Renewals {
    /// It is safe to cancel.
    pub async fn next(&mut self) -> Fingerprint {
        if self.0.changed().await.is_err() {
            return std::future::pending().await;
        }
        self.0.borrow_and_update().fingerprint
    }
}

impl Holder {
    fn reread(&self) -> Result<(), IdentityError> {
        let read = Certificate::read(&self.certificate, &self.key)?;

        if read.chain.cert != self.current.borrow().chain.cert {
            tracing::info!("took a renewed certificate, whose fingerprint is {}", read.fingerprint);
            self.current.send_replace(read);
        }
        Ok(())
    }
}

impl ResolvesServerCert for Holder {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.current.borrow().chain.clone())
    }
}

impl Certificate {
    fn read(certificate: &Path, key: &Path) -> Result<Self, IdentityError> {
        let pem = fs::read(certificate).map_err(about(certificate))?;
        let chain: Vec<_> =
            CertificateDer::pem_slice_iter(&pem).collect::<Result<_, _>>().map_err(about(certificate))?;
        let own = chain.first().ok_or("it holds no PEM certificate").map_err(about(certificate))?;
        let fingerprint = crate::fingerprint(own);

        let pem = fs::read(key).map_err(about(key))?;
        let private_key = PrivateKeyDer::from_pem_slice(&pem)
            .map_err(|_| about(key)("it holds no unencrypted PEM private key"))?;

        match CertifiedKey::from_der(chain, private_key, &crate::provider()) {
            Ok(chain) => Ok(Self { chain: Arc::new(chain), fingerprint }),
            Err(rustls::Error::InconsistentKeys(_)) => {
                Err(about(key)(format!("it is not the key of {}", certificate.display())))
            }
            Err(error @ rustls::Error::InvalidCertificate(_)) => Err(about(certificate)(error)),
            Err(error) => Err(about(key)(error)),
        }
    }
}

fn create(folder: &Path, path: &Path) -> Result<(), Cause> {
    // rcgen's own choice is P-384, whose signature is most of the cost of a handshake.
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let certificate = rcgen::CertificateParams::new(["yanwu".to_owned()])?.self_signed(&key)?;

    // A temporary file is readable by its owner alone, and stays so when renamed.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    write!(file, "{}{}", certificate.pem(), key.serialize_pem())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
