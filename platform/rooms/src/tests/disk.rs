//! Stands in for the runner and the store.

use std::collections::BTreeMap;

use yanwu_sdk::boundary::Setup;

use super::*;

#[derive(Default)]
pub struct Disk {
    rosters: BTreeMap<TableId, Option<Roster>>,
    pub committed: Vec<Progress>,
    /// What each game did with each event, for replaying it.
    handled: Vec<(RunId, Duration, Handled)>,
}

impl World {
    /// Takes the batch that is out, if one is.
    pub fn batch(&mut self) -> Option<(RunId, Vec<Event<Vec<u8>>>)> {
        let index = self.outputs.iter().position(|output| matches!(output, Output::Run { .. }))?;
        let Output::Run { run, events, .. } = self.outputs.remove(index) else { unreachable!() };
        Some((run, events))
    }

    pub fn batch_time(&self) -> Option<Duration> {
        self.outputs
            .iter()
            .find_map(|output| if let Output::Run { now, .. } = output { Some(*now) } else { None })
    }

    /// Answers the batch that is out, giving its last event these effects, and returns it.
    pub fn report(&mut self, effects: Vec<Effect<Vec<u8>>>) -> (RunId, Vec<Event<Vec<u8>>>) {
        let at = self.batch_time().expect("a batch is out");
        let (run, events) = self.batch().unwrap();

        let mut handled: Vec<_> =
            events.iter().map(|event| Handled { event: event.clone(), effects: Vec::new() }).collect();
        handled.last_mut().unwrap().effects = effects;
        self.disk.handled.extend(handled.iter().map(|handled| (run, at, handled.clone())));

        let is_first = events.iter().any(|event| matches!(event, Event::Started(_)));
        let setup = Setup { settings: Default::default(), seed: [0; 32] };
        let origin = is_first.then(|| Origin { build: "build".into(), message_version: 1, setup });

        self.input(Input::Ran(run, Report { origin, handled, failed: false }));
        (run, events)
    }

    /// Reports and commits.
    pub fn answer(&mut self, effects: Vec<Effect<Vec<u8>>>) -> (RunId, Vec<Event<Vec<u8>>>) {
        let batch = self.report(effects);
        self.commit();
        batch
    }

    /// Answers every batch with no effects, and returns their events.
    pub fn settle(&mut self) -> Vec<(TableId, Event<Vec<u8>>)> {
        let mut handled = Vec::new();

        while self.batch_time().is_some() {
            let (run, events) = self.answer(Vec::new());
            handled.extend(events.into_iter().map(|event| (run.table, event)));
        }
        handled
    }

    /// Has a player's game, with no other batch out, do this.
    pub fn act(&mut self, player: Visitor, effects: Vec<Effect<Vec<u8>>>) {
        self.ask(player, TableRequest::Game(Vec::new()));
        self.answer(effects);
    }

    pub fn break_down(&mut self, run: RunId) {
        self.input(Input::Ran(run, Report { failed: true, ..Report::default() }));
    }

    pub fn run_at(&self, table: TableId) -> RunId {
        self.rooms.tables[&table].run_id().unwrap()
    }

    /// Takes all that the store has been asked to do with records.
    pub fn record_tasks(&mut self) -> Vec<(RunId, RecordWork)> {
        let task = |output| match output {
            Output::WorkOnRecords(task) => (task.run, task.work),
            _ => unreachable!(),
        };
        self.outputs.extract_if(.., |output| matches!(output, Output::WorkOnRecords(_))).map(task).collect()
    }

    /// Stores all that is waiting. Returns how many games it moved on.
    pub fn commit(&mut self) -> usize {
        let writes = self
            .outputs
            .extract_if(.., |output| matches!(output, Output::Store(_) | Output::StoreRoster(..)));
        let before = self.disk.committed.len();

        for write in writes.collect::<Vec<_>>() {
            match write {
                Output::StoreRoster(table, roster) => drop(self.disk.rosters.insert(table, roster)),
                Output::Store(progress) => {
                    let receipt = progress
                        .result
                        .as_ref()
                        .map_or(Receipt::Journalled, |result| settled(progress.run, result));
                    self.input(Input::Stored(progress.run, receipt));
                    self.disk.committed.push(*progress);
                }
                _ => unreachable!(),
            }
        }
        self.disk.committed.len() - before
    }

    /// Those of each result so far.
    pub fn standings(&mut self) -> Vec<Vec<Standing>> {
        self.commit();
        let results = self.disk.committed.iter().filter_map(|progress| progress.result.as_ref());
        results.map(|result| result.players.iter().map(|player| player.standing).collect()).collect()
    }

    pub fn last_result(&self) -> &GameResult {
        self.disk.committed.iter().rev().find_map(|progress| progress.result.as_ref()).unwrap()
    }

    /// Loses all that was not committed. No game may have ended.
    pub fn restart(&mut self) {
        *self = Self { disk: std::mem::take(&mut self.disk), connections: self.connections, ..Self::new() };

        for (&table, roster) in &self.disk.rosters {
            let steps = || self.disk.committed.iter().filter(|progress| progress.run.table == table);
            let game = steps().next().map(|first| {
                let replayed = |entry: &Entry| {
                    let is_entry = |(run, at, handled): &&(_, _, Handled)| {
                        (*run, *at, &handled.event) == (first.run, entry.at, &entry.event)
                    };
                    (entry.at, self.disk.handled.iter().find(is_entry).unwrap().2.clone())
                };
                let history = steps().flat_map(|progress| &progress.entries).map(replayed).collect();
                RestoredGame::Running {
                    id: first.run.game,
                    opening: Box::new(first.opening.clone().unwrap()),
                    history,
                }
            });
            self.rooms.restore(table, Restored { roster: roster.clone().unwrap_or_default(), game });
        }
        self.wait(Duration::ZERO);
    }
}

fn settled(run: RunId, result: &GameResult) -> Receipt {
    let finisher = |&Participant { member, seat, standing, score, ref person, .. }: &Participant| Finisher {
        member,
        seat,
        person: person.clone(),
        standing,
        score,
        coins: Coins(0),
        rating: None,
    };
    let mut players: Vec<_> = result.players.iter().map(finisher).collect();
    let unlisted = if players.len() > 64 { players.split_off(10) } else { Vec::new() };

    let summary = Summary {
        id: run.game,
        game: result.game.clone(),
        ended_at: 0,
        reason: result.reason.clone(),
        players,
        unlisted: unlisted.len() as u32,
        has_replay: false,
    };
    let unlisted = unlisted.into_iter().map(|player| (player.member, player)).collect();
    Receipt::Settled(Settlement { summary, unlisted })
}
