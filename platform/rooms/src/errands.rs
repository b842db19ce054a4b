//! What a table needs done beyond itself: with records, or at other tables.

use yanwu_protocol::{AccountId, Finisher, TableId, TournamentId};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Effect, Event, Passage};

use crate::{Rooms, RunId, Word};

pub enum Errand {
    /// A live game's claim, release, commit or list.
    Records(RunId, Effect<Vec<u8>>),
    Transfer(RunId, Member, Passage),
    Publish(RunId, Vec<u8>),
    /// A game is over, however it ended.
    Forget(RunId),
    /// A zone has failed or retired, and its members are still there.
    Evacuate(TableId),
    /// A game's result is stored, with these players in it.
    Settled(TableId, Option<TournamentId>, Vec<(AccountId, Finisher)>),
}

impl Rooms {
    /// In the order in which they were asked for.
    pub(crate) fn run_errands(&mut self) {
        while let Some(errand) = self.context.errands.pop_front() {
            match errand {
                Errand::Records(run, effect) => self.use_records(run, effect),
                Errand::Transfer(run, member, passage) => self.transfer(run, member, passage),
                Errand::Publish(run, post) => {
                    let game = self.tables[&run.table].game().to_owned();
                    self.context.broadcast(|| Word::Post(game.clone(), post.clone()));
                    self.post(&game, Some(run), &post);
                }
                Errand::Forget(run) => self.records.forget(run, &mut self.context),
                Errand::Evacuate(zone) => self.evacuate(zone),
                Errand::Settled(table, tournament, players) => {
                    let game = self.tables[&table].game().to_owned();
                    self.context.broadcast(|| Word::Settled(game.clone(), tournament, players.clone()));
                    self.note_result(&game, tournament, &players);
                }
            }
        }
    }

    /// Gives events to a game, if it is still running.
    pub(crate) fn inform(&mut self, run: RunId, events: impl IntoIterator<Item = Event<Vec<u8>>>) {
        self.at(run.table, |table, _| table.inform(run, events));
    }

    pub(crate) fn note_result(
        &mut self,
        game: &str,
        tournament: Option<TournamentId>,
        players: &[(AccountId, Finisher)],
    ) {
        for (account, player) in players {
            if let Some((visitor, (_, rating))) = self.lobby.visitor_mut(*account).zip(player.rating) {
                visitor.ratings.insert(game.to_owned(), rating);
                self.lobby.announce_sessions(*account, &mut self.context);
            }
            if let Some(tournament) = tournament {
                self.score(tournament, *account, player);
            }
        }
    }

    fn use_records(&mut self, run: RunId, effect: Effect<Vec<u8>>) {
        self.records.admit(run, self.tables[&run.table].game());

        match effect {
            Effect::Claim(key) => self.records.claim(run, key, &mut self.context),
            Effect::Release(key) => self.records.release(run, &key, &mut self.context),
            Effect::List(prefix, after) => self.records.list(run, prefix, after, &mut self.context),
            Effect::Commit(records) => {
                let refusals = self.records.commit(run, records, &mut self.context);
                self.inform(run, refusals);
            }
            _ => {}
        }
        if let Some(limit) = self.records.broken_limit(run) {
            self.at(run.table, |table, context| table.overrun(run, limit, context));
        }
    }

    /// `from` is the zone that published it, if that is on this node.
    pub(crate) fn post(&mut self, game: &str, from: Option<RunId>, post: &[u8]) {
        let zones = self.worlds.zones_of(game);
        let copies = zones.flat_map(|zone| self.tables_in(zone));

        let hearers = copies.filter_map(|copy| {
            copy.run_id()
                .filter(|&run| copy.is_occupied() || Some(run) == from || self.records.is_awaited_by(run))
        });
        for run in hearers.collect::<Vec<_>>() {
            self.inform(run, [Event::Post(post.to_vec())]);
        }
    }
}
