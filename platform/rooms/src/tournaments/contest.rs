//! One tournament: its entrants, their scores and their order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::{self, Discriminant};
use std::time::Duration;

use yanwu_protocol::{AccountId, Contact, Entrant, Person, Stage, Standing, Standings, TableId, Tournament};
use yanwu_sdk::Seat;

use crate::{Charter, Enrolment, KeptTournament};

const PER_PAGE: usize = 20;
const SHEET_SHOWN: usize = 20;
const WINS_FOR_STREAK: u32 = 2;
/// How long someone who has been paired has to come to the table.
const TURN_UP_WITHIN: Duration = Duration::from_secs(30);

pub struct Contest {
    pub charter: Charter,
    pub runners: BTreeMap<AccountId, Runner>,
    /// Whether its followers have yet to hear of something.
    pub is_changed: bool,
    organiser: Person,
    /// The leader first.
    order: Vec<AccountId>,
    /// As they last heard.
    stage: Option<Discriminant<Stage>>,
}

pub struct Runner {
    pub is_paused: bool,
    /// From their pairing until its result.
    pub table: Option<TableId>,
    pub last_opponent: Option<AccountId>,
    /// Until then, they are on their way to a game, or looking at how the last one ended.
    pub busy_until: Duration,
    /// How many more of their games they have started than not.
    pub first_moves: i32,
    /// From 0.
    pub place: usize,
    person: Person,
    rating: i32,
    sheet: Vec<u8>,
    wins_in_a_row: u32,
}

impl Contest {
    pub fn new(charter: Charter, organiser: Person) -> Self {
        Self {
            charter,
            organiser,
            runners: BTreeMap::new(),
            is_changed: false,
            order: Vec::new(),
            stage: None,
        }
    }

    pub fn restore(KeptTournament { charter, organiser, entrants, results }: KeptTournament) -> Self {
        let mut contest = Self::new(charter, organiser);

        for (person, Enrolment { account, rating, is_paused }) in entrants {
            contest.enter(Contact { account, person }, rating);
            contest.runners.entry(account).and_modify(|runner| runner.is_paused = is_paused);
        }
        for (account, seat, standing) in results {
            contest.runners.entry(account).and_modify(|runner| runner.score(seat, standing));
        }
        contest.rank();
        contest
    }

    pub fn stage(&self, now: i64) -> Stage {
        let (starts_at, ends_at) = (self.charter.starts_at, self.charter.ends_at());

        if now < starts_at {
            Stage::Coming { seconds_to_start: (starts_at - now) as u32 }
        } else if now < ends_at {
            Stage::Running { seconds_left: (ends_at - now) as u32 }
        } else {
            Stage::Over { at: ends_at }
        }
    }

    pub fn is_over(&self, now: i64) -> bool {
        now >= self.charter.ends_at()
    }

    /// Whether it is over, with every game finished and everything told.
    pub fn is_at_rest(&self) -> bool {
        self.stage == Some(mem::discriminant(&Stage::Over { at: 0 }))
            && !self.is_changed
            && self.runners.values().all(|runner| runner.table.is_none())
    }

    pub fn note_stage(&mut self, now: i64) {
        let stage = Some(mem::discriminant(&self.stage(now)));
        self.is_changed |= mem::replace(&mut self.stage, stage) != stage;
    }

    /// Whether it is another that runs at some of the same time.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let (own, other) = (&self.charter, &other.charter);
        own.id != other.id && own.starts_at < other.ends_at() && other.starts_at < own.ends_at()
    }

    /// Returns the rating with which they first entered.
    pub fn enter(&mut self, Contact { account, person }: Contact, rating: i32) -> i32 {
        let runner = self.runners.entry(account).or_insert_with(|| {
            self.order.push(account);
            Runner::new(person, rating, self.order.len() - 1)
        });

        (runner.is_paused, self.is_changed) = (false, true);
        runner.rating
    }

    /// Likewise, if they were entered and not paused.
    pub fn pause(&mut self, account: AccountId) -> Option<i32> {
        let runner = self.runners.get_mut(&account).filter(|runner| !runner.is_paused)?;

        (runner.is_paused, self.is_changed) = (true, true);
        Some(runner.rating)
    }

    pub fn retire(&mut self, account: AccountId) {
        if let Some(runner) = self.runners.get_mut(&account) {
            (runner.person, runner.is_paused, self.is_changed) = (Person::Departed, true, true);
        }
        if self.charter.organiser == account {
            self.organiser = Person::Departed;
        }
    }

    /// By points, then by the fewer games that they took, then by rating.
    pub fn rank(&mut self) {
        self.order.sort_by_cached_key(|account| {
            let runner = &self.runners[account];
            (Reverse(runner.points()), runner.sheet.len(), Reverse(runner.rating), *account)
        });

        for (place, &account) in self.order.iter().enumerate() {
            self.runners.entry(account).and_modify(|runner| runner.place = place);
        }
    }

    pub fn listing(&self, reader: AccountId, now: i64) -> Tournament {
        let Charter { id, name, game, options, organiser, seconds, .. } = self.charter.clone();
        let leader =
            self.order.first().map(|&leader| self.entrant(leader)).filter(|leader| leader.points > 0);

        Tournament {
            id,
            name,
            game,
            options,
            organiser: Contact { account: organiser, person: self.organiser.clone() },
            seconds,
            stage: self.stage(now),
            entrants: self.runners.len() as u32,
            leader: leader.map(|leader| leader.contact),
            is_joined: self.runners.get(&reader).is_some_and(|runner| !runner.is_paused),
        }
    }

    pub fn standings(&self, reader: AccountId, page: u16, now: i64) -> Standings {
        let pages = self.order.len().div_ceil(PER_PAGE).max(1) as u16;
        let page = page.min(pages - 1);
        let shown = self.order.iter().skip(usize::from(page) * PER_PAGE).take(PER_PAGE);

        Standings {
            tournament: self.listing(reader, now),
            page,
            pages,
            entrants: shown.map(|&account| self.entrant(account)).collect(),
            own: self.runners.contains_key(&reader).then(|| self.entrant(reader)),
        }
    }

    fn entrant(&self, account: AccountId) -> Entrant {
        let runner = &self.runners[&account];

        Entrant {
            rank: runner.place as u32 + 1,
            contact: Contact { account, person: runner.person.clone() },
            rating: runner.rating,
            points: runner.points(),
            sheet: runner.sheet[runner.sheet.len().saturating_sub(SHEET_SHOWN)..].to_vec(),
            is_on_streak: runner.is_on_streak(),
            is_paused: runner.is_paused,
            table: runner.table,
        }
    }
}

impl Runner {
    fn new(person: Person, rating: i32, place: usize) -> Self {
        Self {
            is_paused: false,
            table: None,
            last_opponent: None,
            busy_until: Duration::ZERO,
            first_moves: 0,
            place,
            person,
            rating,
            sheet: Vec::new(),
            wins_in_a_row: 0,
        }
    }

    pub fn pair(&mut self, table: TableId, opponent: Option<AccountId>, now: Duration) {
        (self.table, self.last_opponent, self.busy_until) = (Some(table), opponent, now + TURN_UP_WITHIN);
    }

    pub fn score(&mut self, seat: Seat, standing: Standing) {
        let points = match standing {
            Standing::Void => return,
            Standing::Won => 2,
            Standing::Drew => 1,
            Standing::Lost | Standing::Escaped => 0,
        };

        self.sheet.push(if self.is_on_streak() { 2 * points } else { points });
        self.wins_in_a_row = if standing == Standing::Won { self.wins_in_a_row + 1 } else { 0 };
        self.first_moves += if seat == Seat(0) { 1 } else { -1 };
    }

    fn is_on_streak(&self) -> bool {
        self.wins_in_a_row >= WINS_FOR_STREAK
    }

    fn points(&self) -> u32 {
        self.sheet.iter().copied().map(u32::from).sum()
    }
}
