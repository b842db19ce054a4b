//! Choosing generals, the countdown, the fight, and the result.

use std::cmp::Ordering;

use yanwu_sdk::live::{Delivery, Host, Outcome};
use yanwu_sdk::{Member, Text};

use super::Battle;
use crate::catalogue::{TICKS_PER_SECOND, TUNING, Ticks};
use crate::wire::{Army, Phase, Update};

const SECOND: u16 = TICKS_PER_SECOND as u16;
/// The longest that the others wait for a player's choice.
pub const CHOOSING: Ticks = Ticks(60 * SECOND);
const COUNTDOWN: Ticks = Ticks(4 * SECOND);
/// The game goes on this long after it is decided, so that everyone sees it.
const CHEERING: Ticks = Ticks(3 * SECOND);

/// Stands for an army of bots that wins. With no winner at all, the players would have drawn.
const BOTS: Member = Member(0);

impl Battle {
    pub(super) fn advance_phase(&mut self, host: &mut Host<Update>) {
        let (tick, is_due) = (self.world.tick, self.world.tick >= self.deadline);

        (self.phase, self.deadline) = match self.phase {
            Phase::Choosing if is_due || self.has_everyone_chosen() => {
                (Phase::Countdown, COUNTDOWN.after(tick))
            }
            Phase::Countdown if is_due => {
                self.world.sound_the_advance();
                (Phase::Fighting, tick + u32::from(self.settings.seconds) * u32::from(SECOND))
            }
            Phase::Fighting if is_due || self.points().contains(&self.settings.points) => {
                self.world.sound_the_halt();
                host.broadcast(self.scoreboard(), Delivery::Reliable);
                (Phase::Over { winner: self.leader() }, CHEERING.after(tick))
            }
            Phase::Over { winner } if tick == self.deadline => return self.finish(winner, host),
            _ => return,
        };
    }

    pub(super) fn points(&self) -> [u16; 2] {
        self.world.fortunes.map(|fortunes| (fortunes.points as u16).min(self.settings.points))
    }

    fn has_everyone_chosen(&self) -> bool {
        let mut generals = self.players.values().map(|player| player.general);
        generals.all(|general| self.world[general].career.has_chosen || self.bots.contains_key(&general))
    }

    fn leader(&self) -> Option<Army> {
        let [zheng, qing] = self.points();

        match zheng.cmp(&qing) {
            Ordering::Greater => Some(Army::Zheng),
            Ordering::Less => Some(Army::Qing),
            Ordering::Equal => None,
        }
    }

    fn finish(&self, winner: Option<Army>, host: &mut Host<Update>) {
        let (rewards, mut winners) = (&TUNING.rewards, Vec::new());

        for (&member, player) in &self.players {
            let general = &self.world[player.general];
            let (merit, has_won) = (general.career.record.merit(), general.army == winner);
            let base = if has_won { rewards.winning } else { rewards.losing };

            host.set_score(member, merit as i32);
            // Sitting in camp earns nothing.
            if merit > 0 {
                host.reward(member, u32::from(base) + (merit as f32 * rewards.merit) as u32);
            }
            winners.extend(has_won.then_some(member));
        }

        if winner.is_some() && winners.is_empty() {
            winners.push(BOTS);
        }

        let [zheng, qing] = self.points();
        let (least, most) = (zheng.min(qing), zheng.max(qing));
        let key = winner.map_or("battle-drawn".to_owned(), |army| format!("battle-won-{}", army.name()));
        host.finish(Outcome { winners, reason: Text::new(&key).with("most", most).with("least", least) });
    }
}
