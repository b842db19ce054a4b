//! Telling players when the game is waiting for them.

use std::collections::BTreeSet;
use std::mem;

use yanwu_protocol::{AccountId, TableEvent};
use yanwu_sdk::Member;

use super::{Context, Phase, Table, Tidings};

impl Table {
    pub fn is_waiting_for(&self, account: AccountId) -> bool {
        let member = self.occupants.member_for(account);
        matches!((&self.phase, member), (Phase::Playing(run), Some(member)) if run.awaited.contains(&member))
    }

    pub(super) fn wait_for(&mut self, players: Vec<Member>, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };

        // Someone for whom the computer is playing need not look up.
        let must_act =
            |member: &Member| self.occupants.get(member).is_some_and(|player| player.bot().is_none());
        let awaited: BTreeSet<_> = players.into_iter().filter(must_act).collect();
        let before = mem::replace(&mut run.awaited, awaited);

        for member in before.symmetric_difference(&run.awaited) {
            let Some(player) = self.occupants.get(member) else { continue };
            let is_theirs = run.awaited.contains(member);

            context.tell(player.connections.iter().copied(), TableEvent::Turn(is_theirs));
            context.tidings.extend(player.account.map(|account| (account, Tidings::Turn(is_theirs))));
        }
    }
}
