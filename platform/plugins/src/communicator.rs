//! Collects the effects of one event. Nothing here may panic: the caller is across the boundary.

use std::time::Duration;

use abi_stable::std_types::RSlice;
use yanwu_abi::ICommunicator;
use yanwu_sdk::boundary::communicator_op;
use yanwu_sdk::live::{Delivery, Effect, Outcome};
use yanwu_sdk::{Member, codec};

use crate::Fault;

const MAX_MESSAGE_BYTES: usize = 256 << 10;
/// A page of results must fit in a frame.
const MAX_REASON_BYTES: usize = 8 << 10;
const MAX_EFFECTS: usize = 65_536;

#[derive(Default)]
pub struct Communicator {
    effects: Vec<Effect<Vec<u8>>>,
    fault: Option<String>,
}

impl Communicator {
    pub fn into_effects(self) -> Result<Vec<Effect<Vec<u8>>>, Fault> {
        self.fault.map_or(Ok(self.effects), |reason| Err(Fault(reason)))
    }

    fn queue(&mut self, effect: Result<Effect<Vec<u8>>, String>) {
        match effect {
            Ok(_) if self.effects.len() == MAX_EFFECTS => {
                self.fault = Some(format!("one event had more than {MAX_EFFECTS} effects"));
            }
            Ok(effect) => self.effects.push(effect),
            Err(reason) => self.fault = Some(reason),
        }
    }
}

impl ICommunicator for Communicator {
    fn send(&mut self, members: RSlice<'_, u32>, update: RSlice<'_, u8>, reliable: bool) {
        let members = members.iter().copied().map(Member).collect();
        self.queue(sized(update).map(|update| Effect::Send(members, update.to_vec(), delivery(reliable))));
    }

    fn broadcast(&mut self, update: RSlice<'_, u8>, reliable: bool) {
        self.queue(sized(update).map(|update| Effect::Broadcast(update.to_vec(), delivery(reliable))));
    }

    fn set_timer(&mut self, id: u32, delay_ms: u64) {
        self.queue(Ok(Effect::SetTimer(id, Duration::from_millis(delay_ms))));
    }

    fn cancel_timer(&mut self, id: u32) {
        self.queue(Ok(Effect::CancelTimer(id)));
    }

    fn finish(&mut self, outcome: RSlice<'_, u8>) {
        self.queue(read_outcome(outcome).map(Effect::Finish));
    }

    fn call(&mut self, op: u32, bytes: RSlice<'_, u8>) {
        self.queue(match op {
            communicator_op::SET_SCORE => {
                let score = codec::decode(&bytes).map_err(|error| error.to_string());
                score.map(|(member, score)| Effect::SetScore(member, score))
            }
            communicator_op::SHOW_SPECTATORS => {
                sized(bytes).map(|update| Effect::ShowSpectators(update.to_vec()))
            }
            communicator_op::RECORD => sized(bytes).map(|update| Effect::Record(update.to_vec())),
            communicator_op::UNCHANGED => Ok(Effect::Unchanged),
            communicator_op::UNRATE => Ok(Effect::Unrate),
            communicator_op::REWARD => {
                let reward = codec::decode(&bytes).map_err(|error| error.to_string());
                reward.map(|(member, coins)| Effect::Reward(member, coins))
            }
            _ => return,
        });
    }
}

fn read_outcome(bytes: RSlice<'_, u8>) -> Result<Outcome, String> {
    let outcome: Outcome = codec::decode(sized(bytes)?).map_err(|error| error.to_string())?;

    if codec::encode(&outcome.reason).len() > MAX_REASON_BYTES {
        return Err(format!("its outcome's reason is past the limit of {MAX_REASON_BYTES} bytes"));
    }
    Ok(outcome)
}

fn sized(message: RSlice<'_, u8>) -> Result<&[u8], String> {
    if message.len() > MAX_MESSAGE_BYTES {
        return Err(format!("a message of {} bytes is past the limit of {MAX_MESSAGE_BYTES}", message.len()));
    }
    Ok(message.as_slice())
}

fn delivery(reliable: bool) -> Delivery {
    if reliable { Delivery::Reliable } else { Delivery::Unreliable }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Text;

    use super::*;

    #[test]
    fn an_outcome_may_have_ten_thousand_winners_but_not_a_long_reason() {
        let finish = |winners, reason: &str| {
            let outcome = Outcome { winners: (0..winners).map(Member).collect(), reason: Text::new(reason) };
            read_outcome(codec::encode(&outcome)[..].into())
        };

        assert_eq!(finish(10_000, "won").unwrap().winners.len(), 10_000);
        assert!(finish(1, &"x".repeat(MAX_REASON_BYTES)).unwrap_err().contains("past the limit"));
    }
}
