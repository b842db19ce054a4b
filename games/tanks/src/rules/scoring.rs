//! Scores, the clock, and the end of the match.

use yanwu_sdk::live::{Host, Outcome};
use yanwu_sdk::{Member, Text};

use super::Match;
use crate::wire::{News, TICKS_PER_SECOND, Update};

/// The match goes on for this many ticks once it is decided, so that everyone sees the last wreck.
const AFTERMATH: u32 = 2 * TICKS_PER_SECOND as u32;
/// Stands for a bot that wins. It has no seat, so every player loses.
const BOT: Member = Member(u32::MAX);

impl Match {
    pub(super) fn seconds_left(&self) -> u16 {
        let gone = self.decided.unwrap_or(self.tick).0 / u32::from(TICKS_PER_SECOND);
        u32::from(self.settings.seconds).saturating_sub(gone) as u16
    }

    pub(super) fn publish_scores(&self, host: &mut Host<Update>) {
        for news in &self.news {
            if let News::Wrecked { by: Some(by), .. } = news
                && let victor = &self.tanks[by.index()]
                && let Some(member) = victor.member()
            {
                host.set_score(member, victor.score.into());
            }
        }
    }

    pub(super) fn judge(&mut self, host: &mut Host<Update>) {
        match self.decided {
            None if self.best_score() >= self.settings.score || self.seconds_left() == 0 => {
                self.decided = Some(self.tick);
            }
            Some(decided) if self.tick.0 == decided.0 + AFTERMATH => host.finish(self.outcome()),
            _ => {}
        }
    }

    fn best_score(&self) -> u8 {
        self.tanks.iter().map(|tank| tank.score).max().unwrap_or(0)
    }

    fn outcome(&self) -> Outcome {
        let best = self.best_score();
        let leaders: Vec<_> = self.tanks.iter().filter(|tank| tank.score == best).collect();

        let (winners, reason) = match leaders[..] {
            [winner] => (
                vec![winner.member().unwrap_or(BOT)],
                Text::new("won").with("name", winner.slot.name(winner.member())),
            ),
            _ => (Vec::new(), Text::new("drawn")),
        };
        Outcome { winners, reason: reason.with("score", best) }
    }
}
