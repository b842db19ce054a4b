//! Arena tournaments: organising them, entering them, and telling their followers.
//!
//! Only who organised and who entered is stored. Scores are worked out from the results, each of which names
//! its tournament, so no crash can part a game from its points.

mod contest;
mod pairing;

use std::collections::{BTreeMap, HashMap};
use std::mem;

use contest::Contest;
use yanwu_protocol::{
    AccountId, Person, Plan, Refusal, Stage, TableId, TournamentEvent, TournamentId, TournamentRequest,
};

use crate::{Charter, ConnectionId, Enrolment, KeptTournament, Output, Rooms, TournamentChange};

/// Under way or to come.
const MOST_OPEN: usize = 20;
const MOST_ENTRANTS: usize = 1000;

#[derive(Default)]
pub struct Tournaments {
    contests: BTreeMap<TournamentId, Contest>,
    /// Each with its page.
    followers: HashMap<ConnectionId, (TournamentId, u16)>,
}

impl Tournaments {
    pub fn is_idle(&self) -> bool {
        self.contests.values().all(Contest::is_at_rest)
    }

    pub fn unfollow(&mut self, connection: ConnectionId) {
        self.followers.remove(&connection);
    }

    /// The account is being deleted.
    pub fn retire(&mut self, account: AccountId) {
        self.contests.values_mut().for_each(|contest| contest.retire(account));
    }

    /// Those under way or to come.
    fn open(&self, now: i64) -> impl Iterator<Item = &Contest> {
        self.contests.values().filter(move |contest| !contest.is_over(now))
    }

    fn followers_of(&self, id: TournamentId) -> Vec<ConnectionId> {
        let followers = self.followers.iter().filter(|(_, (followed, _))| *followed == id);
        followers.map(|(&connection, _)| connection).collect()
    }

    /// Those under way, those to come, and then those that are over, each with the nearest in time first.
    fn in_order(&self, now: i64) -> Vec<&Contest> {
        let mut contests: Vec<_> = self.contests.values().collect();

        contests.sort_by_key(|contest| match contest.stage(now) {
            Stage::Running { seconds_left } => (0, seconds_left.into()),
            Stage::Coming { seconds_to_start } => (1, seconds_to_start.into()),
            Stage::Over { at } => (2, now - at),
        });
        contests
    }

    fn forget_old(&mut self, now: i64) {
        let over = self.in_order(now).into_iter().filter(|contest| contest.is_over(now));
        let old: Vec<_> = over.skip(KeptTournament::MOST_OVER).map(|contest| contest.charter.id).collect();

        self.contests.retain(|id, _| !old.contains(id));
    }
}

impl Rooms {
    /// Puts a tournament back as the store has it. Call it after restoring the tables.
    pub fn restore_tournament(&mut self, kept: KeptTournament) {
        // In a cluster, a node with its game may be yet to start.
        if !self.games.contains_key(&kept.charter.game) && self.cluster.is_none() {
            return;
        }
        let (id, mut contest) = (kept.charter.id, Contest::restore(kept));

        for (&account, runner) in &mut contest.runners {
            let table = self.lobby.place_of(account).filter(|place| place.seated).map(|place| place.table);
            let has_pairing = |&table: &TableId| match self.table_here(table) {
                Some(own) => own.has_pairing_in(id),
                None => {
                    self.listing(table).is_some_and(|own| own.playing && own.options.tournament == Some(id))
                }
            };
            if let Some(table) = table.filter(has_pairing) {
                runner.pair(table, None, self.context.now);
            }
        }
        self.tournaments.contests.insert(id, contest);
    }

    /// What the operator's plan would found. Unlike a player, they may organise several at a time.
    pub fn draft_charter(&mut self, plan: Plan) -> Result<Charter, Refusal> {
        self.charter(AccountId::OPERATOR, plan)
    }

    pub(crate) fn tournament_request(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        request: TournamentRequest,
    ) -> Result<(), Refusal> {
        match request {
            TournamentRequest::List => {}
            TournamentRequest::Organise(plan) => {
                let id = self.organise(account, plan)?;
                self.enrol(account, id)?;
                self.follow(connection, id, 0)?;
            }
            TournamentRequest::Join(id) => self.enrol(account, id)?,
            TournamentRequest::Pause(id) => self.pause(account, id),
            TournamentRequest::Follow(Some((id, page))) => return self.follow(connection, id, page),
            TournamentRequest::Follow(None) => {
                self.tournaments.unfollow(connection);
                return Ok(());
            }
        }

        let now = self.context.unix_time;
        let list = self.tournaments.in_order(now).into_iter().map(|contest| contest.listing(account, now));
        self.context.inform([connection], TournamentEvent::List(list.collect()));
        Ok(())
    }

    /// Called each second.
    pub(crate) fn advance_tournaments(&mut self) {
        let now = self.context.unix_time;

        for id in self.tournaments.contests.keys().copied().collect::<Vec<_>>() {
            self.pair_entrants(id);

            let contest = self.contest(id);
            contest.note_stage(now);
            if mem::take(&mut contest.is_changed) {
                contest.rank();
                for follower in self.tournaments.followers_of(id) {
                    self.send_standings(follower);
                }
            }
        }
    }

    fn charter(&mut self, organiser: AccountId, plan: Plan) -> Result<Charter, Refusal> {
        let name = plan.check(&self.game(&plan.game)?.manifest)?.as_str().to_owned();

        let now = self.context.unix_time;
        if self.tournaments.open(now).count() >= MOST_OPEN {
            return Err(Refusal::TooMany);
        }

        let Plan { game, options, seconds_to_start, seconds, .. } = plan;
        let (id, starts_at) = (TournamentId(self.context.new_id()), now + i64::from(seconds_to_start));
        Ok(Charter { id, name, game, options, organiser, starts_at, seconds })
    }

    fn organise(&mut self, account: AccountId, plan: Plan) -> Result<TournamentId, Refusal> {
        self.check_registered(account)?;
        let charter = self.charter(account, plan)?;
        let (id, now) = (charter.id, self.context.unix_time);
        if self.tournaments.open(now).any(|contest| contest.charter.organiser == account) {
            return Err(Refusal::TooMany);
        }

        self.context.output(Output::StoreTournament(TournamentChange::Founded(charter.clone())));
        self.tournaments.forget_old(now);
        self.tournaments.contests.insert(id, Contest::new(charter, self.lobby.contact(account).person));
        Ok(id)
    }

    fn enrol(&mut self, account: AccountId, id: TournamentId) -> Result<(), Refusal> {
        self.check_registered(account)?;
        let (contest, now) =
            (self.tournaments.contests.get(&id).ok_or(Refusal::NotFound)?, self.context.unix_time);

        if contest.is_over(now) {
            return Err(Refusal::TournamentOver);
        }
        if contest.runners.len() >= MOST_ENTRANTS && !contest.runners.contains_key(&account) {
            return Err(Refusal::TooMany);
        }
        let rating = self.lobby.rating(account, &contest.charter.game);

        let clashing = self.tournaments.contests.values().filter(|other| other.clashes_with(contest));
        for other in clashing.map(|other| other.charter.id).collect::<Vec<_>>() {
            self.pause(account, other);
        }

        let contact = self.lobby.contact(account);
        let rating = self.contest(id).enter(contact, rating);
        self.store_enrolment(id, Enrolment { account, rating, is_paused: false });
        Ok(())
    }

    fn pause(&mut self, account: AccountId, id: TournamentId) {
        if let Some(rating) =
            self.tournaments.contests.get_mut(&id).and_then(|contest| contest.pause(account))
        {
            self.store_enrolment(id, Enrolment { account, rating, is_paused: true });
        }
    }

    fn store_enrolment(&mut self, id: TournamentId, enrolment: Enrolment) {
        self.context.output(Output::StoreTournament(TournamentChange::Enrolled(id, enrolment)));
    }

    fn follow(&mut self, connection: ConnectionId, id: TournamentId, page: u16) -> Result<(), Refusal> {
        self.tournaments.contests.get(&id).ok_or(Refusal::NotFound)?;

        self.tournaments.followers.insert(connection, (id, page));
        self.send_standings(connection);
        Ok(())
    }

    fn send_standings(&mut self, follower: ConnectionId) {
        let (id, page) = self.tournaments.followers[&follower];
        let Some(reader) = self.lobby.account_on(follower) else { return };

        let standings = self.tournaments.contests[&id].standings(reader, page, self.context.unix_time);
        self.context.inform([follower], TournamentEvent::Standings(Box::new(standings)));
    }

    fn check_registered(&self, account: AccountId) -> Result<(), Refusal> {
        let is_registered = matches!(self.lobby.visitors()[&account].person, Person::Named(_));
        if is_registered { Ok(()) } else { Err(Refusal::NotRegistered) }
    }

    fn contest(&mut self, id: TournamentId) -> &mut Contest {
        self.tournaments.contests.get_mut(&id).expect("the tournament was just looked up")
    }
}
