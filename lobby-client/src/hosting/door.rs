//! The second listener, by which friends reach this computer's server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use yanwu_services::{Config, Door, Node};

use super::nearby::Announcement;

const MOST_ADDRESSES: usize = 4;

/// How far hosting may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Network,
    /// Only to this address of this computer. There is then no mDNS at all: the daemon joins its multicast group
    /// on every interface as it starts, before it can be told to keep to one.
    Loopback(IpAddr),
}

impl Reach {
    /// `listen` is the address that the user gave, if any.
    pub fn given(listen: Option<SocketAddr>) -> Self {
        listen.map(|address| address.ip()).filter(IpAddr::is_loopback).map_or(Self::Network, Self::Loopback)
    }
}

#[derive(Clone, Debug)]
pub enum DoorError {
    /// Another lobby runs this computer's server.
    Elsewhere,
    Failed(String),
}

/// What friends need to be told.
#[derive(Clone, Copy, Debug)]
pub struct Signpost {
    listening: SocketAddr,
    /// Whether their lobbies will find it by themselves.
    pub is_announced: bool,
}

pub struct OpenDoor {
    door: Door,
    announcement: Option<Announcement>,
}

impl OpenDoor {
    /// On the network it takes the usual port if that is free, so that an address alone leads to it.
    pub async fn open(node: &Node, reach: Reach, host: Option<String>) -> Result<Self, DoorError> {
        let (ip, port) = match reach {
            Reach::Network => (Ipv4Addr::UNSPECIFIED.into(), Config::default().listen.port()),
            Reach::Loopback(ip) => (ip, 0),
        };
        let door = match node.open_door((ip, port).into()) {
            Ok(door) => door,
            Err(_) => node.open_door((ip, 0).into()).map_err(|error| DoorError::Failed(error.to_string()))?,
        };

        let announce = || {
            Announcement::make(node.whereabouts().fingerprint, door.address().port(), host)
                .inspect_err(|error| tracing::warn!(%error, "cannot announce the server by mDNS"))
                .ok()
        };
        let announcement = (reach == Reach::Network).then(announce).flatten();
        Ok(Self { door, announcement })
    }

    pub fn signpost(&self) -> Signpost {
        Signpost { listening: self.door.address(), is_announced: self.announcement.is_some() }
    }

    pub async fn close(self) {
        drop(self.door);

        if let Some(announcement) = self.announcement {
            announcement.withdraw().await;
        }
    }
}

impl Signpost {
    pub fn port(self) -> u16 {
        self.listening.port()
    }

    /// As the network is now, with private addresses first.
    pub fn addresses(self) -> Vec<SocketAddr> {
        if !self.listening.ip().is_unspecified() {
            return vec![self.listening];
        }

        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_loopback());
        let mut ips: Vec<_> = usable
            .filter_map(|interface| match interface.ip() {
                IpAddr::V4(ip) => Some(ip),
                IpAddr::V6(_) => None,
            })
            .collect();

        ips.sort_by_key(|ip| !ip.is_private());
        ips.into_iter().take(MOST_ADDRESSES).map(|ip| (ip, self.port()).into()).collect()
    }
}
