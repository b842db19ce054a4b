//! Generals who come to a battle from the campaign. It reads their records, and writes none.

use yanwu_sdk::live::{Host, Record};
use yanwu_sdk::{Account, Member};

use super::Battle;
use super::settings::Roster;
use crate::campaign::records::{self, Key};
use crate::hero::{Hero, Outfit};
use crate::wire::Update;

impl Battle {
    /// Listing needs no claim, so a general can be in a zone meanwhile.
    pub(super) fn send_for_veteran(&mut self, member: Member, account: Account, host: &mut Host<Update>) {
        if self.settings.generals == Roster::Own && account != Account::COMPUTER {
            self.sent_for.push_back(member);
            host.list(&Key::Roll(account).text(), "");
        }
    }

    /// A player who has no general in the campaign chooses one as usual.
    pub(super) fn receive_veteran(&mut self, found: &[Record]) {
        let player = self.sent_for.pop_front().and_then(|member| self.players.get_mut(&member));
        let hero = found.first().and_then(|record| records::roll(record).ok()?.heroes.into_iter().next());
        let Some((player, hero)) = player.zip(hero) else { return };

        let career = &mut self.world[player.general].career;
        (career.choice, career.has_chosen, player.is_veteran) = (hero.element, true, true);
        // Boons are for the road.
        self.world.dress(player.general, Hero { boons: Default::default(), ..hero }.outfit());

        if self.phase.is_mustering() {
            self.match_bots();
        }
    }

    /// Bots take the players' mean level, so that a young general has a fair fight.
    fn match_bots(&mut self) {
        let levels =
            self.players.values().map(|player| usize::from(self.world[player.general].career.outfit.level));
        let level = (levels.sum::<usize>() / self.players.len()) as u8;

        for &bot in self.bots.keys() {
            let career = &self.world[bot].career;
            if career.member.is_none() && career.outfit.level != level {
                self.world.dress(bot, Outfit::bare(level));
            }
        }
    }
}
