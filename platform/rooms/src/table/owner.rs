//! Who decides who sits: a table's owner, or the tournament that it plays in.

use yanwu_protocol::{Departure, Refusal, TournamentId};
use yanwu_sdk::Member;

use super::{Context, Phase, Table};

impl Table {
    pub fn tournament(&self) -> Option<TournamentId> {
        self.options.tournament
    }

    /// Whether it was made for a game of this tournament that has yet to end.
    pub fn has_pairing_in(&self, tournament: TournamentId) -> bool {
        self.tournament() == Some(tournament) && self.last_game.is_none()
    }

    pub(super) fn owner(&self) -> Option<Member> {
        if self.is_large() || self.tournament().is_some() {
            return None;
        }
        self.seated().find(|(_, _, occupant)| occupant.account.is_some()).map(|(member, ..)| member)
    }

    pub(super) fn check_owner(&self, member: Member) -> Result<(), Refusal> {
        if self.owner() == Some(member) { Ok(()) } else { Err(Refusal::NotOwner) }
    }

    pub(super) fn turn_out(
        &mut self,
        owner: Member,
        member: Member,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.check_owner(owner)?;
        if matches!(self.phase, Phase::Playing(_)) {
            return Err(Refusal::GameUnderWay);
        }
        let occupant = self.occupants.get(&member).filter(|other| other.seat().is_some() && member != owner);

        self.unwelcome.extend(occupant.ok_or(Refusal::NotFound)?.account);
        self.remove(member, Departure::Removed, context);
        Ok(())
    }
}
