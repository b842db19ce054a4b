//! Counts connections, in all and from each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Limits;

#[derive(Clone)]
pub struct Gate {
    limit: u32,
    limit_per_address: u32,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    total: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// One connection's place in the count, until it is dropped.
pub struct Admission {
    gate: Gate,
    /// What the connection's limits are counted against.
    pub origin: IpAddr,
}

impl Gate {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limit: limits.connections.get(),
            limit_per_address: limits.connections_per_address.get(),
            counts: Arc::default(),
        }
    }

    pub fn admit(&self, peer: IpAddr) -> Option<Admission> {
        let origin = origin(peer);
        let mut counts = self.counts();

        let from_origin = counts.by_address.get(&origin).copied().unwrap_or(0);
        if counts.total >= self.limit || from_origin >= self.limit_per_address {
            return None;
        }

        counts.total += 1;
        counts.by_address.insert(origin, from_origin + 1);
        Some(Admission { gate: self.clone(), origin })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();

        counts.total -= 1;
        if let Some(count @ 2..) = counts.by_address.remove(&self.origin) {
            counts.by_address.insert(self.origin, count - 1);
        }
    }
}

/// One IPv6 subscriber has a whole /64, so it counts as one address.
fn origin(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_limits_hold_until_a_connection_ends() {
        let limits = Limits {
            connections: 3.try_into().unwrap(),
            connections_per_address: 2.try_into().unwrap(),
            ..Limits::default()
        };
        let gate = Gate::new(&limits);
        let admit = |address: &str| gate.admit(address.parse().unwrap());

        let [first, _second] = ["2001:db8::1", "2001:db8::2"].map(|address| admit(address).unwrap());
        assert!(admit("2001:db8::3").is_none());
        let _third = admit("192.0.2.1").unwrap();
        assert!(admit("192.0.2.2").is_none());

        drop(first);
        assert!(admit("2001:db8::3").is_some());
    }
}
