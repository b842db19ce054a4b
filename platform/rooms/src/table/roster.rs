//! A table across a restart. A live table is not kept: its game is void, and its players sit again.

use yanwu_sdk::Member;

use super::{Autopilot, Context, LastGame, Occupant, Phase, Run, Table};
use crate::stored::KeptOccupant;
use crate::{Output, Restored, RestoredGame, Roster, RunId, Settlement};

impl Table {
    pub fn restore(&mut self, Restored { roster, game }: Restored, context: &mut Context) {
        self.stored_roster = Some(roster.clone());
        (self.members_so_far, self.options, self.lock) = (roster.members_so_far, roster.options, roster.lock);
        self.changed = true;

        for KeptOccupant { member, account, person, seat, rating, asked_for_autopilot } in roster.occupants {
            // A newer build of the game may have fewer seats.
            let seat = seat.filter(|seat| seat.0 < self.seats());
            let is_running = matches!(game, Some(RestoredGame::Running { .. }));
            if account.is_none() && seat.is_none() {
                continue;
            }

            let mut occupant = Occupant::new(account, person, seat);
            occupant.rating = rating;
            occupant.autopilot = (asked_for_autopilot && is_running).then_some(Autopilot::Asked);
            self.occupants.insert(member, occupant);
            if account.is_some() {
                self.await_return(member, context);
            }
        }

        match game {
            Some(RestoredGame::Running { id, opening, history }) => {
                let mut run =
                    Run::new(RunId { table: self.id, game: id }, &self.manifest, &opening.options, context);
                run.restore(*opening, history, &self.occupants, context);
                self.phase = Phase::Playing(Box::new(run));
            }
            Some(RestoredGame::Ended(summary, last_step)) => {
                let settlement = Settlement { summary, unlisted: Default::default() };
                self.last_game =
                    Some(LastGame { settlement, last_step, last_witness: Member(self.members_so_far) });
            }
            None => {}
        }
    }

    pub(super) fn store_roster(&mut self, context: &mut Context) {
        let roster = (!self.occupants.is_empty() && !self.is_live()).then(|| self.roster());

        if roster != self.stored_roster {
            self.stored_roster = roster.clone();
            context.output(Output::StoreRoster(self.id, roster));
        }
    }

    fn roster(&self) -> Roster {
        let kept = |(&member, occupant): (&Member, &Occupant)| KeptOccupant {
            member,
            account: occupant.account,
            person: occupant.person.clone(),
            seat: occupant.seat(),
            rating: occupant.rating,
            asked_for_autopilot: occupant.autopilot == Some(Autopilot::Asked),
        };
        let game = match &self.phase {
            Phase::Playing(run) => Some(run.id.game),
            _ => self.last_game.as_ref().map(|last| last.settlement.summary.id),
        };

        Roster {
            game,
            occupants: self.occupants.iter().map(kept).collect(),
            members_so_far: self.members_so_far,
            options: self.options.clone(),
            lock: self.lock,
        }
    }
}
