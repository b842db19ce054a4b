//! Quick match: a search for players of a like rating, which grows less choosy as it goes on.

use std::collections::HashMap;
use std::time::Duration;

use yanwu_protocol::{AccountId, MatchEvent, Place, Refusal, Search, SideId, Sitter, TableOptions};
use yanwu_sdk::Manifest;
use yanwu_sdk::live::Strength;

use super::grouping::{Shape, group};
use super::usual_options;
use crate::Rooms;

const FIRST_RANGE: i32 = 100;
const WIDENING_PER_SECOND: i32 = 20;
const ANYONE_AFTER: Duration = Duration::from_secs(40);
const BOTS_AFTER: Duration = Duration::from_secs(15);
/// How long a search holds out for a full table, before it takes one with enough players.
const HOLD_OUT: Duration = Duration::from_secs(5);
/// Only so many of the nearest in rating are tried, so a long queue costs each search the same.
const CANDIDATES: usize = 64;

pub struct Ticket {
    game: String,
    members: Vec<AccountId>,
    rating: i32,
    since: Duration,
}

impl Ticket {
    fn range(&self, now: Duration) -> Option<i32> {
        let waited = now - self.since;
        (waited < ANYONE_AFTER).then(|| FIRST_RANGE + WIDENING_PER_SECOND * waited.as_secs() as i32)
    }

    fn accepts(&self, other: &Self, now: Duration) -> bool {
        self.range(now).is_none_or(|range| (self.rating - other.rating).abs() <= range)
    }
}

impl Rooms {
    pub(super) fn queue(&mut self, account: AccountId, game: String) -> Result<(), Refusal> {
        let members = self.party_of(account);
        if members[0] != account {
            return Err(Refusal::NotLeader);
        }
        if members.len() > shape(&self.game(&game)?.manifest).per_side() {
            return Err(Refusal::PartyTooLarge);
        }
        // The second click of two may come after the first has found a match.
        if self.is_travelling(account) || self.is_expected(account, &game) {
            return Ok(());
        }
        self.check_free(account)?;
        members.iter().try_for_each(|&member| self.check_free(member)).map_err(|_| Refusal::OthersPlaying)?;

        if self.matching.tickets.get(&account).is_none_or(|ticket| ticket.game != game) {
            let total: i32 = members.iter().map(|&member| self.lobby.rating(member, &game)).sum();
            let (rating, since) = (total / members.len() as i32, self.context.now);
            self.matching.tickets.insert(account, Ticket { game, members, rating, since });
        }

        self.report_searches(&[account]);
        self.try_to_match(account);
        Ok(())
    }

    pub(super) fn take_bots(&mut self, account: AccountId, strength: Strength) -> Result<(), Refusal> {
        if self.party_of(account)[0] != account {
            return Err(Refusal::NotLeader);
        }
        let ticket = self.matching.tickets.get(&account).ok_or(Refusal::NotQueued)?;
        let (game, members) = (ticket.game.clone(), ticket.members.clone());

        self.play_computer(&members, (&game, strength), self.summoned(members.clone())).map(drop)
    }

    /// Whether it was seated ready at a table of this game, with others, and has yet to come.
    fn is_expected(&self, account: AccountId, game: &str) -> bool {
        let is_of_game =
            |place: &Place| self.tables.get(&place.table).is_some_and(|table| table.game() == game);
        let listing =
            self.lobby.place_of(account).filter(is_of_game).and_then(|place| self.listing(place.table));
        let is_awaited = |sitter: &Sitter| sitter.account == Some(account) && sitter.ready && sitter.away;

        listing.is_some_and(|listing| listing.seated() > 1 && listing.sitters().any(is_awaited))
    }

    /// Of the account, or of its party.
    pub(crate) fn end_search(&mut self, account: AccountId) {
        if let Some(ticket) = self.matching.tickets.remove(&self.party_of(account)[0]) {
            self.lobby.tell_each(ticket.members, MatchEvent::Search(None), &mut self.context);
        }
    }

    pub(super) fn advance_queue(&mut self) {
        let mut leaders: Vec<_> = self.matching.tickets.keys().copied().collect();
        leaders.sort_by_key(|leader| self.matching.tickets[leader].since);

        // A game may have started at the table where one of them was waiting.
        for &leader in &leaders {
            if !self.is_free_to_play(&self.matching.tickets[&leader]) {
                self.end_search(leader);
            }
        }

        let mut has_table = HashMap::new();
        for &leader in &leaders {
            let Some(game) = self.matching.tickets.get(&leader).map(|ticket| ticket.game.clone()) else {
                continue;
            };
            if has_table.get(&game).is_none_or(|&has_table| has_table) {
                has_table.insert(game, self.try_to_match(leader));
            }
        }
        self.report_searches(&leaders);
    }

    /// Returns false if the game has no table for a match.
    fn try_to_match(&mut self, leader: AccountId) -> bool {
        let game = self.matching.tickets[&leader].game.clone();
        let Ok(manifest) = self.game(&game).map(|game| &game.manifest) else { return false };
        let (options, Some(mut players)) = (usual_options(manifest), self.find_players(leader, manifest))
        else {
            return true;
        };

        // The order decides who moves first.
        self.context.shuffle(&mut players);
        self.convene(&game, &players, &options).is_ok()
    }

    fn find_players(&self, leader: AccountId, manifest: &Manifest) -> Option<Vec<(AccountId, SideId)>> {
        let (own, now) = (&self.matching.tickets[&leader], self.context.now);
        let mut shape = shape(manifest);
        if now < own.since + HOLD_OUT {
            shape.least = shape.per_side() * shape.sides;
        }

        let others =
            self.matching.tickets.values().filter(|other| {
                other.game == own.game && other.members != own.members && self.agree(own, other)
            });
        let mut tickets: Vec<_> = others.filter(|other| self.is_free_to_play(other)).collect();
        tickets.sort_by_key(|other| ((other.rating - own.rating).abs(), other.since));
        tickets.truncate(CANDIDATES);
        tickets.insert(0, own);

        let sizes: Vec<_> = tickets.iter().map(|ticket| ticket.members.len()).collect();
        let chosen = group(shape, &sizes, |one, other| self.agree(tickets[one], tickets[other]))?;

        let seated =
            |(party, side): (usize, SideId)| tickets[party].members.iter().map(move |&member| (member, side));
        Some(chosen.into_iter().flat_map(seated).collect())
    }

    fn agree(&self, one: &Ticket, other: &Ticket) -> bool {
        let (now, blocks) = (self.context.now, &self.context.blocks);
        let is_shunned = |&member: &AccountId| other.members.iter().any(|&rival| blocks.part(member, rival));

        one.accepts(other, now) && other.accepts(one, now) && !one.members.iter().any(is_shunned)
    }

    fn is_free_to_play(&self, ticket: &Ticket) -> bool {
        ticket.members.iter().all(|&member| self.check_free(member).is_ok())
    }

    fn report_searches(&mut self, leaders: &[AccountId]) {
        let (tickets, now) = (&self.matching.tickets, self.context.now);

        let mut searching = HashMap::<_, usize>::new();
        for ticket in tickets.values() {
            *searching.entry(&ticket.game).or_default() += ticket.members.len();
        }

        for ticket in leaders.iter().filter_map(|leader| tickets.get(leader)) {
            let manifest = &self.games[&ticket.game].manifest;
            let search = Search {
                game: ticket.game.clone(),
                rating: ticket.rating,
                range: ticket.range(now),
                seconds: (now - ticket.since).as_secs() as u32,
                others: (searching[&ticket.game] - ticket.members.len()) as u32,
                offers_bots: now >= ticket.since + BOTS_AFTER
                    && (manifest.has_bot || *manifest.seats.start() == 1),
            };
            let members = ticket.members.iter().copied();
            self.lobby.tell_each(members, MatchEvent::Search(Some(search)), &mut self.context);
        }
    }
}

fn shape(manifest: &Manifest) -> Shape {
    let most = usize::from(TableOptions::default().seats(manifest));
    let least = usize::from(*manifest.seats.start()).max(2).min(most);

    Shape { sides: manifest.sides.len().max(1), least, most }
}
