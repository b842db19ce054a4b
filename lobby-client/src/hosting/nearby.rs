//! Announcing this computer's server by mDNS, and finding other people's.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use futures::{SinkExt, Stream};
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use yanwu_client::Address;
use yanwu_protocol::Fingerprint;
use yanwu_services::Whereabouts;

use crate::home::Home;
use crate::settings::server_name;

const SERVICE: &str = "_yanwu._tcp.local.";
/// The property that holds the host's name.
const HOST: &str = "host";
const MOST_NEIGHBOURS: usize = 16;
const GOODBYE_WITHIN: Duration = Duration::from_secs(1);

/// A server that says it is on the local network.
#[derive(Clone, Debug)]
pub struct Neighbour {
    instance: String,
    pub address: Address,
    /// The player who hosts it, unless they are a guest.
    pub host: Option<String>,
}

impl Neighbour {
    /// Whether it is this computer's own server.
    pub fn is_at(&self, home: &Home) -> bool {
        Whereabouts::read(&home.config.data_dir)
            .is_ok_and(|own| self.instance.starts_with(&instance(own.fingerprint)))
    }

    fn resolved(service: &ResolvedService) -> Option<Self> {
        let ip = service.get_addresses_v4().into_iter().filter(|ip| !ip.is_loopback()).min()?;

        Some(Self {
            instance: service.get_fullname().to_owned(),
            address: SocketAddr::from((ip, service.get_port())).into(),
            host: service.get_property_val_str(HOST).and_then(server_name),
        })
    }
}

/// Dropping it says goodbye too, but does not wait until that is sent.
pub struct Announcement(Daemon);

impl Announcement {
    pub fn make(server: Fingerprint, port: u16, host: Option<String>) -> mdns_sd::Result<Self> {
        let name = instance(server);
        let properties: Vec<_> = host.into_iter().map(|host| (HOST, host)).collect();
        let service = ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), port, &properties[..])?;

        let daemon = Daemon::start()?;
        daemon.0.register(service.enable_addr_auto())?;
        Ok(Self(daemon))
    }

    pub async fn withdraw(self) {
        let Self(Daemon(daemon)) = &self;

        if let Ok(stopped) = daemon.shutdown() {
            let _ = tokio::time::timeout(GOODBYE_WITHIN, stopped.recv_async()).await;
        }
    }
}

/// Every server that is announced, whenever that changes.
pub fn browse() -> impl Stream<Item = Vec<Neighbour>> {
    iced::stream::channel(1, async |mut output| {
        let started = Daemon::start().and_then(|daemon| Ok((daemon.0.browse(SERVICE)?, daemon)));
        let (events, _daemon) = match started {
            Ok(started) => started,
            Err(error) => return tracing::warn!(%error, "cannot look for servers by mDNS"),
        };
        let mut found = BTreeMap::new();

        while let Ok(event) = events.recv_async().await {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    found.remove(service.get_fullname());
                    let neighbour = Neighbour::resolved(&service).filter(|_| found.len() < MOST_NEIGHBOURS);
                    found.extend(neighbour.map(|neighbour| (neighbour.instance.clone(), neighbour)));
                }
                ServiceEvent::ServiceRemoved(_, instance) => drop(found.remove(&instance)),
                _ => continue,
            }
            // The stream owns both ends, so this cannot fail.
            let _ = output.send(found.values().cloned().collect()).await;
        }
    })
}

/// A name that no other server has, and that tells nothing of the computer.
fn instance(Fingerprint(bytes): Fingerprint) -> String {
    format!("yanwu-{}", hex::encode(&bytes[..6]))
}

/// Its thread stops when it is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// The door listens on IPv4 only.
    fn start() -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);

        daemon.0.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}
