//! A server's certificate: the operator's, or one that it makes for itself.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, version};
use yanwu_protocol::Fingerprint;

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

#[derive(Clone)]
pub struct Identity {
    pub(crate) tls: ServerConfig,
    fingerprint: Fingerprint,
}

impl Identity {
    /// Reads a certificate chain and its key from PEM files, which may be one file.
    pub fn load(certificate: &Path, key: &Path) -> Result<Self, IdentityError> {
        let chain: Vec<_> = CertificateDer::pem_file_iter(certificate)
            .and_then(Iterator::collect)
            .map_err(about(certificate))?;
        let own = chain.first().ok_or("it holds no PEM certificate").map_err(about(certificate))?;
        let fingerprint = crate::fingerprint(own);
        let private_key = PrivateKeyDer::from_pem_file(key).map_err(about(key))?;

        let tls = ServerConfig::builder_with_provider(crate::provider())
            .with_protocol_versions(&[&version::TLS13])
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, private_key))
            .map_err(about(key))?;

        Ok(Self { tls, fingerprint })
    }

    /// The self-signed certificate in `folder`, made on first use. Clients pin it, so it must last.
    pub fn own(folder: &Path) -> Result<Self, IdentityError> {
        let path = folder.join("identity.pem");

        if !path.exists() {
            create(folder, &path).map_err(about(&path))?;
        }
        Self::load(&path, &path)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }
}

fn create(folder: &Path, path: &Path) -> Result<(), Cause> {
    let made = rcgen::generate_simple_self_signed(["yanwu".to_owned()])?;

    // A temporary file is readable by its owner alone, and stays so when renamed.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    write!(file, "{}{}", made.cert.pem(), made.signing_key.serialize_pem())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
