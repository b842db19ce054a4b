//! Taking in what other nodes say, and saying the same of this one.

use yanwu_protocol::{
    AccountId, Departure, GameListing, Location, MatchEvent, Place, ServerMessage, TableId,
};

use super::{Cluster, Fact, HALL, Inbound, Keeper, NodeId, Outbound, Status, Topic, Word};
use crate::table::Table;
use crate::{ConnectionId, Rooms};

impl Cluster {
    /// With none, the account is nowhere.
    fn set_holder(&mut self, account: AccountId, holder: Option<(NodeId, u64)>) {
        let last = match holder {
            Some(holder) => self.holders.insert(account, holder),
            None => self.holders.remove(&account),
        };

        last.inspect(|(node, _)| *self.loads.entry(*node).or_default() -= 1);
        holder.inspect(|(node, _)| *self.loads.entry(*node).or_default() += 1);
    }

    fn locations(&self) -> Vec<Location> {
        self.nodes.values().filter_map(|peer| Some(peer.status.as_ref()?.location.clone())).collect()
    }
}

impl Rooms {
    pub(crate) fn take_from_cluster(&mut self, inbound: Inbound) {
        let Some(cluster) = &mut self.cluster else { return };

        match inbound {
            Inbound::Status(status) => {
                let me = cluster.me;
                self.context.tell_cluster(Outbound::Assert(Fact::Status(status.clone())));
                self.learn_status(me, status);
            }
            Inbound::Learnt(node, fact) => self.learn(node, *fact),
            Inbound::Forgot(node, topic) => self.forget(node, topic),
            Inbound::Heard(word) => self.hear(*word),
            Inbound::Unsent(word) => self.bounce(*word),
            Inbound::Lost(node) => {
                cluster.nodes.remove(&node);
                if cluster.owners.get(&HALL) == Some(&node) {
                    self.forget(node, Topic::Table(HALL));
                }
                self.name_nodes(self.all_connections());
            }
            Inbound::Orphans(tables) => self.adopt(tables),
            Inbound::Owned(table, owner) => self.take_owner(table, owner),
            Inbound::Restored(table, restored) => self.take_table(table, *restored),
            Inbound::Tournaments(tournaments) => self.take_hall(tournaments),
            Inbound::Leased(name, true) => self.records.leased(name, &mut self.context),
            Inbound::Leased(name, false) => _ = cluster.coveted.insert(name),
        }
    }

    /// Tells connections where else they can go, should this node fail them.
    pub(crate) fn name_nodes(&mut self, connections: impl IntoIterator<Item = ConnectionId>) {
        if let Some(cluster) = &self.cluster {
            self.context.send(connections, ServerMessage::Nodes(cluster.locations()));
        }
    }

    /// Says whether this node hosts a game, and with what.
    pub(crate) fn announce_game(&mut self, id: &str) {
        let Some(cluster) = &mut self.cluster else { return };
        let own = &mut cluster.nodes.entry(cluster.me).or_default().games;

        own.remove(id);
        own.extend(
            self.games.get(id).filter(|_| self.hosted.contains(id)).map(|game| (id.to_owned(), game.clone())),
        );
        self.context.tell_cluster(match own.get(id) {
            Some(game) => Outbound::Assert(Fact::Game(Box::new(game.clone()))),
            None => Outbound::Retract(Topic::Game(id.to_owned())),
        });
    }

    /// Another node's listing of a game, if any hosts it.
    pub(crate) fn hosted_elsewhere(&self, id: &str) -> Option<&GameListing> {
        self.cluster.as_ref()?.nodes.values().find_map(|peer| peer.games.get(id))
    }

    /// Says where each account is that has come to a table of this node's, or gone from one.
    pub(crate) fn announce_places(&mut self) {
        for account in self.lobby.take_moved() {
            let place = self.lobby.place_of(account).filter(|place| self.keeper(place.table) == Keeper::Here);
            let Some(cluster) = &mut self.cluster else { continue };
            let last = cluster.holders.get(&account).copied();

            if let Some(place) = place {
                // The clock only keeps a place ahead of those that every node has forgotten.
                let version =
                    last.map_or(0, |(_, version)| version + 1).max(self.context.unix_time as u64 * 1000);
                cluster.set_holder(account, Some((cluster.me, version)));
                self.context.tell_cluster(Outbound::Assert(Fact::Place(account, place, version)));
                self.arrive(account, place.table);
            } else {
                if last.is_some_and(|(node, _)| node == cluster.me) {
                    cluster.set_holder(account, None);
                }
                self.context.tell_cluster(Outbound::Retract(Topic::Place(account)));
            }
        }
    }

    fn learn(&mut self, node: NodeId, fact: Fact) {
        let Some(cluster) = &mut self.cluster else { return };

        match fact {
            Fact::Status(status) => self.learn_status(node, status),
            Fact::Game(game) => {
                cluster
                    .nodes
                    .entry(node)
                    .or_default()
                    .games
                    .insert(game.manifest.id.clone(), (*game).clone());
                if !self.hosted.contains(&game.manifest.id) {
                    self.list_game(*game);
                }
            }
            Fact::Session(connection, profile) => {
                let account = profile.contact.account;
                let is_new = self.context.homes.insert(connection, node).is_none();

                self.lobby.mirror(connection, *profile, &mut self.context);
                if is_new {
                    self.greet(connection, account);
                }
            }
            // A node that has been expelled may go on talking until it finds out.
            Fact::Table(table, _) if cluster.owners.get(&table) == Some(&cluster.me) => {}
            Fact::Table(table, listing) => {
                cluster.promises.remove(&table);
                if cluster.owners.insert(table, node).is_some_and(|last| last != node) && table == HALL {
                    self.lose_hall();
                }
                self.lobby.directory.update(vec![(table, listing)], &mut self.context);
            }
            Fact::Place(account, place, version) => self.learn_place(account, place, (node, version)),
        }
    }

    fn learn_status(&mut self, node: NodeId, status: Status) {
        let Some(cluster) = &mut self.cluster else { return };
        let known = cluster.locations();

        cluster.nodes.entry(node).or_default().status = Some(status);
        if cluster.locations() != known {
            self.name_nodes(self.all_connections());
        }
    }

    fn learn_place(&mut self, account: AccountId, place: Place, (node, version): (NodeId, u64)) {
        let Some(cluster) = &mut self.cluster else { return };
        let is_outranked = |&(other, theirs): &(NodeId, u64)| {
            cluster.nodes.contains_key(&other) && (theirs, other) > (version, node)
        };
        if cluster.holders.get(&account).is_some_and(is_outranked) {
            return;
        }
        cluster.set_holder(account, Some((node, version)));

        let last = self.lobby.place_of(account);
        if last != Some(place) {
            self.lobby.place(account, place, &mut self.context);
        }
        if let Some(last) =
            last.filter(|last| last.table != place.table && self.keeper(last.table) == Keeper::Here)
        {
            self.at(last.table, |table, context| table.leave(account, Departure::Left, context));
        }
        if place.seated && !self.worlds.is_zone(place.table.room) {
            self.end_search(account);
        }
        self.arrive(account, place.table);
    }

    fn forget(&mut self, node: NodeId, topic: Topic) {
        let Some(cluster) = &mut self.cluster else { return };

        match topic {
            Topic::Status => {}
            Topic::Game(id) => {
                cluster.nodes.get_mut(&node).and_then(|peer| peer.games.remove(&id));
                self.fading.insert(id);
            }
            Topic::Session(connection) => {
                self.close(connection);
                self.context.homes.remove(&connection);
            }
            Topic::Table(table) if cluster.owners.get(&table) == Some(&node) => {
                cluster.owners.remove(&table);
                if table == HALL {
                    self.lose_hall();
                }
                self.blank(table);
            }
            Topic::Place(account) if cluster.holders.get(&account).is_some_and(|&(own, _)| own == node) => {
                cluster.set_holder(account, None);
                self.lobby.unplace(account, Departure::GameFailed, &mut self.context);
            }
            Topic::Table(_) | Topic::Place(_) => {}
        }
    }

    fn hear(&mut self, word: Word) {
        match word {
            Word::Order(order) => self.carry_on(*order),
            Word::Request(from, request) => {
                let answer = self.hall_request(from.connection, request);
                self.context.refuse(from, answer);
            }
            Word::Deliver(connections, message) => self.context.send(connections, message),
            Word::Said(channel, line) => self.lobby.overhear(channel, line),
            Word::Post(game, post) => self.post(&game, None, &post),
            Word::Departed(account, table, departure) => {
                let is_there = self.lobby.place_of(account).is_some_and(|place| place.table == table);
                if is_there && self.keeper(table) != Keeper::Here {
                    self.lobby.unplace(account, departure, &mut self.context);
                }
            }
            Word::Settled(game, tournament, players) => self.note_result(&game, tournament, &players),
            Word::Circle(account, circle) => self.lobby.set_circle(account, *circle, &mut self.context),
            Word::Renamed(contact) => self.rename(contact),
            Word::Retired(account) => self.forget_account(account),
            Word::Decree(decree) => self.decree(decree),
        }
    }

    /// Shows a table as nobody's.
    pub(super) fn blank(&mut self, table: TableId) {
        let listing = self.tables.get(&table).and_then(Table::listing);
        self.lobby.directory.update(vec![(table, listing)], &mut self.context);
    }

    /// Searches and parties were only in its memory.
    fn lose_hall(&mut self) {
        for event in [MatchEvent::Search(None), MatchEvent::Party(Vec::new())] {
            self.lobby.tell_everyone(event.into(), &mut self.context);
        }
    }

    fn all_connections(&self) -> Vec<ConnectionId> {
        self.lobby.connections_here(&self.context).into_iter().chain(self.windows.keys().copied()).collect()
    }
}
