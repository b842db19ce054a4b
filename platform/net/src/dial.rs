//! Reaching a server.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, io};

use futures::future::select_ok;
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, ClientConfig, version};
use unicode_normalization::UnicodeNormalization;
use yanwu_protocol::Fingerprint;

use crate::trust::{Trust, Verifier};
use crate::{Link, quic};

pub const DEFAULT_PORT: u16 = 7420;

pub type ClientStream = tokio_rustls::client::TlsStream<TcpStream>;

/// A server's host name or IP address, and its port.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    host: ServerName<'static>,
    port: u16,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a host name or an IP address with an optional port, such as games.example.org:7420")]
pub struct BadAddress;

impl Address {
    /// Port 0 and `0.0.0.0` can be listened at, but lead nowhere.
    pub fn can_be_dialled(&self) -> bool {
        let is_nowhere = matches!(self.host, ServerName::IpAddress(ip) if IpAddr::from(ip).is_unspecified());
        self.port != 0 && !is_nowhere
    }

    pub fn port(&self) -> u16 {
        self.port
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        // A Chinese input method types a full-width colon.
        let typed = typed.trim().nfkc().collect::<String>().to_lowercase();

        if let Ok(socket) = typed.parse::<SocketAddr>() {
            return Ok(socket.into());
        }
        if let Ok(ip) = typed.trim_matches(['[', ']']).parse::<IpAddr>() {
            return Ok(SocketAddr::new(ip, DEFAULT_PORT).into());
        }

        let (host, port) = match typed.rsplit_once(':') {
            Some((host, port)) => (host, port.parse().map_err(|_| BadAddress)?),
            None => (typed.as_str(), DEFAULT_PORT),
        };
        Ok(Self { host: host.to_owned().try_into().map_err(|_| BadAddress)?, port })
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: socket.ip().into(), port: socket.port() }
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(typed: String) -> Result<Self, BadAddress> {
        typed.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.host {
            ServerName::IpAddress(ip) => SocketAddr::new((*ip).into(), self.port).fmt(formatter),
            name => write!(formatter, "{}:{}", name.to_str(), self.port),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DialError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the server's certificate has changed to {0}")]
    CertificateChanged(Fingerprint),
    #[error("the server has no room for another connection")]
    TurnedAway,
}

/// Connects over TCP, and returns the fingerprint to pin for next time.
pub async fn dial(address: &Address, trust: &Trust) -> Result<(ClientStream, Fingerprint), DialError> {
    let socket = TcpStream::connect((&*address.host.to_str(), address.port)).await?;
    socket.set_nodelay(true)?;

    verified(trust, |tls| TlsConnector::from(Arc::new(tls)).connect(address.host.clone(), socket)).await
}

/// Likewise over QUIC. A wrong address only stays silent, so a name's IPv4 and IPv6 are tried at once.
pub async fn dial_quic(address: &Address, trust: &Trust) -> Result<(Link, Fingerprint), DialError> {
    let name = &*address.host.to_str();
    let (version_4, version_6): (Vec<_>, Vec<_>) =
        lookup_host((name, address.port)).await?.partition(SocketAddr::is_ipv4);

    let mut attempts = Vec::new();
    for &server in version_6.first().into_iter().chain(version_4.first()) {
        attempts.push(Box::pin(verified(trust, move |tls| quic::connect(server, name, tls))));
    }

    if attempts.is_empty() {
        return Err(io::Error::other("its name has no address").into());
    }
    Ok(select_ok(attempts).await?.0)
}

/// Runs a handshake that accepts only a certificate that `trust` does.
async fn verified<T, Handshake: Future<Output = io::Result<T>>>(
    trust: &Trust,
    handshake: impl FnOnce(ClientConfig) -> Handshake,
) -> Result<(T, Fingerprint), DialError> {
    let verifier = Arc::new(Verifier::new(trust));
    let tls = ClientConfig::builder_with_provider(crate::provider())
        .with_protocol_versions(&[&version::TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(verifier.clone())
        .with_no_client_auth();
    let connected = handshake(tls).await;

    if let Some(&shown) = verifier.refused.get() {
        return Err(DialError::CertificateChanged(shown));
    }
    if connected.as_ref().is_err_and(was_turned_away) {
        return Err(DialError::TurnedAway);
    }
    Ok((connected?, *verifier.accepted.get().expect("a new config has no session to resume")))
}

/// What [`Caller::turn_away`](crate::Caller::turn_away) looks like from this end.
fn was_turned_away(error: &io::Error) -> bool {
    let Some(cause) = error.get_ref() else { return false };

    match cause.downcast_ref() {
        Some(quinn::ConnectionError::ConnectionClosed(close)) => {
            close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED
        }
        _ => {
            cause.downcast_ref()
                == Some(&rustls::Error::AlertReceived(rustls::AlertDescription::AccessDenied))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" Games.Example.org ", "games.example.org:7420"),
            ("localhost:80", "localhost:80"),
            ("127.0.0.1：９０００", "127.0.0.1:9000"),
            ("::1", "[::1]:7420"),
            ("[::1]", "[::1]:7420"),
            ("[::1]:5", "[::1]:5"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), meant);
        }
        for typed in ["", "a b", "host:", "host:99999", "https://example.org/"] {
            assert_eq!(typed.parse::<Address>(), Err(BadAddress), "{typed}");
        }
    }
}
