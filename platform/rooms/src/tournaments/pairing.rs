//! Pairing a tournament's entrants as they come free, and scoring their games.

use std::time::Duration;

use yanwu_protocol::{
    AccountId, Departure, Finisher, SideId, Stage, Standing, TableListing, TableOptions, TournamentId,
};

use super::contest::{Contest, Runner};
use crate::Rooms;

/// How long the end of a game stays on screen.
const REST: Duration = Duration::from_secs(5);
/// Two who have just met meet again only if they have both waited this long for someone else.
const REMATCH_AFTER: Duration = Duration::from_secs(10);

impl Rooms {
    pub(crate) fn score(&mut self, id: TournamentId, account: AccountId, player: &Finisher) {
        let Some(contest) = self.tournaments.contests.get_mut(&id) else { return };
        let Some(runner) = contest.runners.get_mut(&account) else { return };

        runner.score(player.seat, player.standing);
        (runner.table, runner.busy_until, contest.is_changed) = (None, self.context.now + REST, true);
        if player.standing == Standing::Escaped {
            self.pause(account, id);
        }
    }

    pub(super) fn pair_entrants(&mut self, id: TournamentId) {
        self.give_up_on_absentees(id);

        let contest = &self.tournaments.contests[&id];
        if !matches!(contest.stage(self.context.unix_time), Stage::Running { .. }) || self.context.halted {
            return;
        }
        let (game, now) = (contest.charter.game.clone(), self.context.now);
        let options = TableOptions { tournament: Some(id), ..contest.charter.options.clone() };

        for pair in self.choose_pairs(contest) {
            let Ok(table) = self.convene(&game, &pair.map(|account| (account, SideId(0))), &options) else {
                // The tables at which they last played may be the only ones.
                pair.into_iter()
                    .for_each(|account| self.leave_tournament_table(account, id, Departure::Left));
                continue;
            };

            let contest = self.contest(id);
            for (account, opponent) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                contest.runners.entry(account).and_modify(|runner| runner.pair(table, Some(opponent), now));
            }
            contest.is_changed = true;
        }
    }

    /// Whoever has waited longest gets the nearest in the standings. The first of each pair moves first.
    fn choose_pairs(&self, contest: &Contest) -> Vec<[AccountId; 2]> {
        let now = self.context.now;
        let is_present = |(account, runner): &(&AccountId, &Runner)| {
            !runner.is_paused && self.lobby.visitors().contains_key(account)
        };
        let present: Vec<_> = contest.runners.iter().filter(is_present).collect();
        let are_only_two = present.len() == 2;

        let mut free: Vec<_> = present
            .into_iter()
            .filter(|&(&account, runner)| {
                runner.table.is_none() && runner.busy_until <= now && self.is_between_games(account, contest)
            })
            .collect();
        free.sort_by_key(|(_, runner)| std::cmp::Reverse(runner.busy_until));

        let mut pairs = Vec::new();
        while let Some((&account, runner)) = free.pop() {
            let may_meet = |other: &AccountId, rival: &Runner| {
                let have_waited = runner.busy_until.max(rival.busy_until) + REMATCH_AFTER <= now;
                runner.last_opponent != Some(*other) || are_only_two || have_waited
            };
            let rivals = free.iter().enumerate().filter(|(_, (other, rival))| may_meet(other, rival));

            if let Some((index, _)) = rivals.min_by_key(|(_, (_, rival))| rival.place.abs_diff(runner.place))
            {
                let (&other, rival) = free.remove(index);
                pairs.push(if runner.first_moves <= rival.first_moves {
                    [account, other]
                } else {
                    [other, account]
                });
            }
        }
        pairs
    }

    /// Someone who sits anywhere else is not taken from there.
    fn is_between_games(&self, account: AccountId, contest: &Contest) -> bool {
        let is_seated = self.lobby.place_of(account).is_some_and(|place| place.seated);
        !is_seated || self.tournament_table(account, contest.charter.id).is_some_and(|table| !table.playing)
    }

    /// Where the account is, if that table is this tournament's.
    fn tournament_table(&self, account: AccountId, id: TournamentId) -> Option<TableListing> {
        self.listing(self.lobby.place_of(account)?.table).filter(|table| table.options.tournament == Some(id))
    }

    /// Ends the pairings that have come to no game, and pauses whoever was not there.
    fn give_up_on_absentees(&mut self, id: TournamentId) {
        let overdue = self.tournaments.contests[&id].runners.iter().filter_map(|(&account, runner)| {
            // In a cluster, the pair may have been given another table than was chosen for them.
            let chosen = runner.table.filter(|_| runner.busy_until <= self.context.now)?;
            let table = self.tournament_table(account, id).or_else(|| self.listing(chosen));

            let has_game =
                table.as_ref().is_some_and(|own| own.playing && own.options.tournament == Some(id));
            let mut sitters = table.iter().flat_map(TableListing::sitters);
            (!has_game).then(|| (account, sitters.any(|own| own.account == Some(account) && !own.away)))
        });

        for (account, came) in overdue.collect::<Vec<_>>() {
            let contest = self.contest(id);
            contest.runners.entry(account).and_modify(|runner| runner.table = None);
            contest.is_changed = true;

            if !came {
                self.pause(account, id);
            }
            self.leave_tournament_table(
                account,
                id,
                if came { Departure::Left } else { Departure::TimedOut },
            );
        }
    }

    fn leave_tournament_table(&mut self, account: AccountId, id: TournamentId, departure: Departure) {
        if self.tournament_table(account, id).is_some() {
            // A table that cannot be reached gives up on them by itself.
            let _ = self.dismiss(account, departure);
        }
    }
}
