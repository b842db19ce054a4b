//! Windows whose member is on the way to a table of some other node's.

use yanwu_protocol::{AccountId, Departure, Place, Refusal, ServerMessage, TableId};

use super::{IN_FLIGHT, Keeper, NodeId};
use crate::{ConnectionId, Rooms};

impl Rooms {
    /// Whether an order is about to place it.
    pub(crate) fn is_travelling(&self, account: AccountId) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| cluster.travelling.contains_key(&account))
    }

    /// Its place, unless that is on a node that has died.
    pub(crate) fn living_place_of(&self, account: AccountId) -> Option<Place> {
        let is_stranded = self.cluster.as_ref().is_some_and(|cluster| {
            cluster.holders.get(&account).is_some_and(|(node, _)| !cluster.nodes.contains_key(node))
        });
        self.lobby.place_of(account).filter(|_| !is_stranded)
    }

    /// They are sent on once the account has its place.
    pub(crate) fn hold_windows(&mut self, account: AccountId, windows: Vec<ConnectionId>) {
        let Some(cluster) = &mut self.cluster else { return };
        let (until, waiting) = cluster.travelling.entry(account).or_default();

        windows.iter().for_each(|window| _ = self.windows.remove(window));
        *until = self.context.now + IN_FLIGHT;
        waiting.extend(windows);
    }

    pub(super) fn arrive(&mut self, account: AccountId, table: TableId) {
        let keeper = self.keeper(table);
        let Some(cluster) = &mut self.cluster else { return };
        let Some((_, windows)) = cluster.travelling.remove(&account) else { return };

        let node = cluster.holders.get(&account).map(|&(node, _)| node).filter(|_| keeper != Keeper::Here);
        let node = node.unwrap_or(cluster.me);
        self.redirect(windows, node);
    }

    /// An order was lost. Its windows try again, and their ticket then lets them in afresh.
    pub(super) fn give_up_on_travellers(&mut self) {
        let now = self.context.now;
        let overdue = self
            .cluster
            .iter_mut()
            .flat_map(|own| own.travelling.extract_if(|_, &mut (until, _)| until <= now));

        for (account, (_, windows)) in overdue.collect::<Vec<_>>() {
            let has_left = |place: Place| {
                self.keeper(place.table) == Keeper::Here
                    && self.tables.get(&place.table).is_none_or(|own| !own.has(account))
            };
            if self.lobby.place_of(account).is_some_and(has_left) {
                self.lobby.unplace(account, Departure::Left, &mut self.context);
            }
            self.context.send(windows, ServerMessage::Goodbye(Refusal::Busy));
        }
    }

    pub(super) fn redirect(&mut self, windows: Vec<ConnectionId>, node: NodeId) {
        let status = self.cluster.as_ref().and_then(|cluster| cluster.nodes.get(&node)?.status.clone());
        let message =
            status.map_or(ServerMessage::Goodbye(Refusal::Busy), |own| ServerMessage::Redirect(own.location));

        self.context.send(windows, message);
    }
}
