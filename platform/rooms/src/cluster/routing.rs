//! Getting an order to the node that has its table, or that should take it.

use yanwu_protocol::{GameListing, LobbyRequest, Refusal, TableId};

use super::{Cluster, HALL, IN_FLIGHT, Keeper, NodeId, Outbound, Word};
use crate::ushering::{Deed, Order};
use crate::{Requester, Rooms};

/// Nodes that disagree for a moment pass an order on no more often than this.
const MOST_HOPS: u8 = 6;
/// What a table that is being set up counts for, in places.
const NEW_TABLE_LOAD: usize = 2;

impl Cluster {
    /// The nodes that could take a table now.
    pub(super) fn hosts(&self, table: TableId) -> impl Iterator<Item = NodeId> {
        let has_table = move |game: &GameListing| {
            game.zones.iter().any(|zone| zone.id == table.room)
                || game.rooms.iter().any(|room| room.id == table.room && table.number <= room.tables)
        };
        let open =
            self.nodes.iter().filter(|(_, peer)| peer.status.as_ref().is_some_and(|own| !own.is_draining));

        open.filter(move |(_, peer)| table == HALL || peer.games.values().any(has_table))
            .map(|(&node, _)| node)
    }

    fn load(&self, node: NodeId) -> usize {
        let coming = match node == self.me {
            true => self.claims.len(),
            false => self.promises.values().filter(|&&(own, _)| own == node).count(),
        };
        self.loads.get(&node).copied().unwrap_or(0) + coming * NEW_TABLE_LOAD
    }
}

impl Rooms {
    /// For an order whose table is not here.
    pub(crate) fn route(&mut self, table: TableId, mut order: Order) -> Result<(), Refusal> {
        let (keeper, now) = (self.keeper(table), self.context.now);
        let cluster = self.cluster.as_mut().ok_or(Refusal::NotFound)?;
        let was_sent_here = order.hops > 0 && cluster.hosts(table).any(|host| host == cluster.me);

        order.hops += 1;
        order.table = Some(table);
        let node = match keeper {
            _ if order.hops > MOST_HOPS => return Err(Refusal::Busy),
            // The claim may be won, and then the other node would only send the order back.
            _ if cluster.claims.contains_key(&table) => cluster.me,
            Keeper::There(node) => node,
            _ if was_sent_here => cluster.me,
            _ => cluster.hosts(table).min_by_key(|&host| cluster.load(host)).ok_or(Refusal::Unavailable)?,
        };

        for account in order.deed.travellers() {
            cluster.travelling.entry(account).or_default().0 = now + IN_FLIGHT;
        }
        if node == cluster.me {
            self.claim(table).push(order);
        } else if let Deed::Attach { connection, .. } = order.deed {
            self.redirect(vec![connection], node);
        } else {
            if keeper == Keeper::Nobody {
                cluster.promises.insert(table, (node, now + IN_FLIGHT));
            }
            self.context.tell_cluster(Outbound::Say(Some(node), Word::Order(Box::new(order))));
        }
        Ok(())
    }

    /// Goes on with an order that has waited or travelled. Nobody is left to return a refusal to.
    pub(super) fn carry_on(&mut self, order: Order) {
        let (deed, askers) = (order.deed.clone(), order.askers.clone());

        match (self.dispatch(order), deed) {
            (Err(refusal), Deed::Attach { connection, .. }) => self.turn_away(connection, refusal),
            (Err(refusal), _) => {
                askers.into_iter().for_each(|asker| self.context.refuse(asker, Err(refusal)))
            }
            (Ok(_), _) => {}
        }
    }

    /// Tells whoever waits for an answer to this that none will come.
    pub(super) fn bounce(&mut self, word: Word) {
        let askers = match word {
            Word::Order(order) => order.askers,
            Word::Request(from, _) => vec![from],
            _ => return,
        };
        askers.into_iter().for_each(|asker| self.context.refuse(asker, Err(Refusal::Busy)));
    }

    /// Matching and tournaments are in one place.
    pub(crate) fn ask_hall(&mut self, from: Requester, request: LobbyRequest) -> Result<(), Refusal> {
        let Keeper::There(node) = self.keeper(HALL) else {
            return self.hall_request(from.connection, request);
        };

        self.context.tell_cluster(Outbound::Say(Some(node), Word::Request(from, request)));
        Ok(())
    }
}
