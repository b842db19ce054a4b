//! Coming to own a table, and giving it up. The database decides who does.

use std::sync::Arc;

use yanwu_protocol::{TableId, TableListing};

use super::{Fact, HALL, IN_FLIGHT, Keeper, NodeId, Outbound, Topic};
use crate::table::Table;
use crate::ushering::{Deed, Order};
use crate::{ConnectionId, KeptTournament, Restored, Rooms};

impl Rooms {
    /// Asks for a table, unless that is under way, and returns the orders that wait for it.
    pub(super) fn claim(&mut self, table: TableId) -> &mut Vec<Order> {
        let cluster = self.cluster.as_mut().expect("only a node of a cluster claims tables");

        cluster.claims.entry(table).or_insert_with(|| {
            self.context.tell_cluster(Outbound::Claim(table, true));
            Vec::new()
        })
    }

    /// Takes this node's share. Shares move round, so whatever another node leaves soon falls to this one.
    pub(super) fn adopt(&mut self, orphans: Vec<TableId>) {
        let Some(cluster) = self.cluster.as_mut().filter(|_| !self.context.halted) else { return };
        cluster.round += 1;

        let is_share = |table: &TableId| {
            let hosts: Vec<_> = cluster.hosts(*table).collect();
            let turn = (usize::from(table.number) + cluster.round).checked_rem(hosts.len());
            turn.is_some_and(|turn| hosts[turn] == cluster.me)
                && cluster.owners.get(table) != Some(&cluster.me)
        };
        for table in orphans.into_iter().filter(is_share).collect::<Vec<_>>() {
            self.claim(table);
        }
    }

    pub(super) fn take_owner(&mut self, table: TableId, owner: NodeId) {
        let Some(cluster) = &mut self.cluster else { return };

        if owner == cluster.me {
            return self.context.tell_cluster(Outbound::Restore(table));
        }
        cluster.promises.insert(table, (owner, self.context.now + IN_FLIGHT));
        self.resume_orders(table);
    }

    pub(super) fn take_table(&mut self, table: TableId, restored: Restored) {
        self.own(table);

        if let Some(old) = self.tables.get_mut(&table) {
            *old = Table::new(table, Arc::clone(old.manifest()));
            self.restore(table, restored);
            self.at(table, |table, _| table.mark_changed());
        }
        self.resume_orders(table);

        // A zone is made by the first to enter it.
        if !self.tables.contains_key(&table) {
            self.release(table);
        }
    }

    pub(super) fn take_hall(&mut self, tournaments: Vec<KeptTournament>) {
        self.own(HALL);
        self.resume_orders(HALL);
        self.announce_table(HALL, None);

        tournaments.into_iter().for_each(|kept| self.restore_tournament(kept));
    }

    /// Tells the other nodes of a table's new listing, or lets go of the table once it is empty.
    pub(crate) fn report_table(&mut self, table: TableId, listing: Option<&Option<TableListing>>) {
        if self.cluster.is_none() || self.keeper(table) != Keeper::Here {
            return;
        }

        if self.tables[&table].is_empty() && !self.tables[&table].is_zone() {
            self.release(table);
        } else if let Some(listing) = listing {
            self.announce_table(table, listing.clone());
        }
    }

    /// Its connection has closed, so it must not be attached.
    pub(crate) fn stop_waiting(&mut self, closed: ConnectionId) {
        for orders in self.cluster.iter_mut().flat_map(|cluster| cluster.claims.values_mut()) {
            orders.retain(
                |order| !matches!(order.deed, Deed::Attach { connection, .. } if connection == closed),
            );
        }
    }

    fn own(&mut self, table: TableId) {
        if let Some(cluster) = &mut self.cluster {
            cluster.promises.remove(&table);
            cluster.owners.insert(table, cluster.me);
        }
    }

    fn announce_table(&mut self, table: TableId, listing: Option<TableListing>) {
        self.context.tell_cluster(Outbound::Assert(Fact::Table(table, listing)));
    }

    fn release(&mut self, table: TableId) {
        self.cluster.as_mut().and_then(|cluster| cluster.owners.remove(&table));
        self.context.tell_cluster(Outbound::Claim(table, false));
        self.context.tell_cluster(Outbound::Retract(Topic::Table(table)));
        self.blank(table);
    }

    fn resume_orders(&mut self, table: TableId) {
        let orders = self.cluster.as_mut().and_then(|cluster| cluster.claims.remove(&table));
        orders.into_iter().flatten().for_each(|order| self.carry_on(order));
    }
}
