//! What is written down about a game: its players, its journal, its replay and its result.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use yanwu_protocol::{
    AccountId, Coins, Person, Replay, Standing, Step, TableOptions, TournamentId, Watching,
};
use yanwu_sdk::live::{Effect, Event, Outcome};
use yanwu_sdk::{Account, GameOption, Manifest, Member, Pace, Player};

use crate::table::Occupant;
use crate::{Entry, GameResult, Handled, Opening, Origin, Participant};

const MAX_ENTRIES: u32 = 200_000;
/// For one player in one game.
const MAX_REWARD: i64 = 1000;

pub struct Chronicle {
    manifest: Arc<Manifest>,
    options: TableOptions,
    players: BTreeMap<Member, Participant>,
    /// Those whom a live game will rate, as things stand.
    rated: BTreeSet<Member>,
    rewards: BTreeMap<Member, Coins>,
    state: State,
    /// These two are a table game's.
    is_rated: bool,
    is_staked: bool,
    entries: u32,
    replay: Replay,
    replay_bytes: usize,
    last_step: Option<Vec<u8>>,
}

enum State {
    /// The store has not heard of the game.
    Unwritten,
    Open,
    /// It is taken from here to the store.
    Closed(Option<Box<GameResult>>),
}

impl Chronicle {
    pub fn new(manifest: Arc<Manifest>, options: TableOptions) -> Self {
        Self {
            manifest,
            options,
            players: BTreeMap::new(),
            rated: BTreeSet::new(),
            rewards: BTreeMap::new(),
            state: State::Unwritten,
            is_rated: false,
            is_staked: false,
            entries: 0,
            replay: Replay::default(),
            replay_bytes: 0,
            last_step: None,
        }
    }

    /// Notes a new player. Returns nothing for a spectator.
    pub fn enlist(&mut self, member: Member, occupant: &Occupant) -> Option<Player> {
        let (seat, account, person) = (occupant.seat()?, occupant.account, occupant.person.clone());

        self.players.insert(
            member,
            Participant { member, seat, account, person, standing: Standing::Void, score: None },
        );
        Some(Player {
            member,
            seat,
            is_computer: account.is_none(),
            account: account.map_or(Account::COMPUTER, Account::from),
        })
    }

    /// For a zone, which has no result, and would otherwise remember everyone who ever came.
    pub fn forget(&mut self, member: Member) {
        self.players.remove(&member);
    }

    /// Takes those enlisted so far as the ones who start the game.
    pub fn note_starters(&mut self) {
        let are_registered = self.players().all(|player| matches!(player.person, Person::Named(_)));

        if self.manifest.has_ratings
            && self.manifest.pace != Pace::Turns
            && are_registered
            && self.players.len() > 1
        {
            self.rated = self.players.keys().copied().collect();
        }
    }

    pub fn player(&self, member: Member) -> Option<&Participant> {
        self.players.get(&member)
    }

    pub fn has_player(&self, member: Member) -> bool {
        self.players.contains_key(&member)
    }

    pub fn players(&self) -> impl Iterator<Item = &Participant> {
        self.players.values()
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        self.options.tournament
    }

    /// As things stand.
    pub fn is_rated(&self) -> bool {
        self.is_rated || !self.rated.is_empty()
    }

    pub fn staked_accounts(&self) -> impl Iterator<Item = AccountId> {
        self.players().filter_map(|player| player.account).filter(|_| self.is_staked)
    }

    /// Whether the game has its result.
    pub fn is_closed(&self) -> bool {
        matches!(self.state, State::Closed(_))
    }

    pub fn is_too_long(&self) -> bool {
        self.entries > MAX_ENTRIES
    }

    /// Only a table game has an opening, and a journal.
    pub fn open(&mut self, origin: Origin) -> Option<Opening> {
        if origin.setup.settings.contains_key(GameOption::POSITION) {
            self.rated.clear();
        }

        let (game, options) = (self.manifest.id.clone(), self.options.clone());
        let opening = Opening { game, origin, options, players: self.players().cloned().collect() };

        (self.manifest.pace == Pace::Turns).then(|| {
            self.reopen(&opening);
            opening
        })
    }

    pub fn reopen(&mut self, opening: &Opening) {
        self.players = opening.players.iter().map(|player| (player.member, player.clone())).collect();
        self.state = State::Open;
        (self.is_rated, self.is_staked) = (opening.is_rated(), opening.stake().0 > 0);
        self.replay.message_version = opening.origin.message_version;
    }

    /// Takes note of an event, and drops any effects after the end. Returns its entry, if it needs one.
    pub fn note(&mut self, at: Duration, Handled { event, effects }: &mut Handled) -> Option<Entry> {
        let is_journalled = matches!(self.state, State::Open) && !effects.contains(&Effect::Unchanged);

        if let Event::PlayerEscaped(member) = event {
            self.players.entry(*member).and_modify(|player| player.standing = Standing::Escaped);
        }
        effects.retain_mut(|effect| !self.is_closed() && self.note_effect(at, effect));

        // An ended game has its result in place of a journal.
        (is_journalled && !self.is_closed()).then(|| {
            self.entries += 1;
            Entry { sequence: self.entries - 1, at, event: event.clone() }
        })
    }

    /// Numbers new entries after the ones that the store has.
    pub fn continue_after(&mut self, entries: usize) {
        self.entries = entries as u32;
    }

    pub fn take_result(&mut self) -> Option<GameResult> {
        if let State::Closed(result) = &mut self.state { result.take().map(|result| *result) } else { None }
    }

    pub fn take_last_step(&mut self) -> Option<Vec<u8>> {
        self.last_step.take()
    }

    /// The result for a game that is given up, if the store expects one.
    pub fn void(&self) -> Option<GameResult> {
        matches!(self.state, State::Open)
            .then(|| GameResult::void(&self.manifest.id, self.players().cloned()))
    }

    /// Returns whether the table needs the effect too.
    fn note_effect(&mut self, at: Duration, effect: &mut Effect<Vec<u8>>) -> bool {
        match effect {
            Effect::Record(update) => self.record(at, mem::take(update)),
            Effect::Finish(outcome) => self.close(at, outcome),
            Effect::Unrate => self.rated.clear(),
            Effect::Reward(member, coins) => self.reward(*member, *coins),
            Effect::SetScore(member, score) => {
                self.players.entry(*member).and_modify(|player| player.score = Some(*score));
                return true;
            }
            _ => return true,
        }
        false
    }

    fn reward(&mut self, member: Member, coins: u32) {
        if self.player(member).is_some_and(|player| player.account.is_some()) {
            let Coins(total) = self.rewards.entry(member).or_default();
            *total = MAX_REWARD.min(*total + i64::from(coins));
        }
    }

    fn record(&mut self, at: Duration, update: Vec<u8>) {
        let size = |step: &Step| size_of::<Step>() + step.update.len();
        let step = Step { at_ms: at.as_millis() as u64, update };

        self.replay_bytes += size(&step);
        self.replay.steps.push(step);

        while self.replay_bytes > Replay::MAX_BYTES {
            self.replay.thin();
            self.replay_bytes = self.replay.steps.iter().map(size).sum();
        }
    }

    fn close(&mut self, length: Duration, outcome: &Outcome) {
        let winners: BTreeSet<_> = outcome.winners.iter().collect();
        let is_alone = self.players().filter(|player| player.account.is_some()).count() < 2;
        let placed = |player: &Participant| {
            let standing = match player.standing {
                // Nobody was left waiting.
                Standing::Escaped if is_alone => Standing::Lost,
                Standing::Escaped => Standing::Escaped,
                _ if winners.contains(&player.member) => Standing::Won,
                _ if winners.is_empty() => Standing::Drew,
                _ => Standing::Lost,
            };
            Participant { standing, ..player.clone() }
        };

        self.rewards.retain(|member, _| self.players[member].standing != Standing::Escaped);
        self.last_step = self.replay.steps.last().map(|step| step.update.clone());
        self.state = State::Closed(Some(Box::new(GameResult {
            game: self.manifest.id.clone(),
            length,
            reason: outcome.reason.clone(),
            players: self.players.values().map(placed).collect(),
            full_stake: self.manifest.full_stake,
            sides: self.manifest.sides.len() as u16,
            rated: mem::take(&mut self.rated),
            rewards: mem::take(&mut self.rewards),
            replay: mem::take(&mut self.replay),
            tournament: self.options.tournament,
            is_private: self.options.watching == Watching::Forbidden,
        })));
    }
}
