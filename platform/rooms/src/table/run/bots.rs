//! The computer's players. Each sees only the updates sent to its seat, and thinks about one at a time.

use std::collections::BTreeMap;

use yanwu_sdk::Member;
use yanwu_sdk::live::Strength;

use crate::table::Context;
use crate::{Output, RunId};

#[derive(Default)]
pub struct Bots(BTreeMap<Member, Mind>);

#[derive(Default)]
struct Mind {
    newest: Vec<u8>,
    is_unanswered: bool,
    is_thinking: bool,
}

impl Bots {
    pub fn show(&mut self, member: Member, update: &[u8]) {
        let mind = self.0.entry(member).or_default();

        update.clone_into(&mut mind.newest);
        mind.is_unanswered = true;
    }

    /// An earlier answer to the newest update may have been thrown away.
    pub fn think_again(&mut self, member: Member) {
        self.0.entry(member).and_modify(|mind| mind.is_unanswered = true);
    }

    pub fn done(&mut self, member: Member) {
        self.0.entry(member).and_modify(|mind| mind.is_thinking = false);
    }

    /// Sets each bot that is free to work. A seat that has no strength is being played by its owner.
    pub fn prod(
        &mut self,
        run: RunId,
        strength_of: impl Fn(Member) -> Option<Strength>,
        context: &mut Context,
    ) {
        for (&member, mind) in self.0.iter_mut().filter(|(_, mind)| mind.is_unanswered && !mind.is_thinking) {
            if let Some(strength) = strength_of(member) {
                (mind.is_unanswered, mind.is_thinking) = (false, true);
                context.output(Output::Think { run, member, update: mind.newest.clone(), strength });
            }
        }
    }
}
