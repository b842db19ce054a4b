//! Collects the effects of one event. Nothing here may panic: the caller is across the boundary.

use std::time::Duration;

use abi_stable::std_types::RSlice;
use yanwu_abi::ICommunicator;
use yanwu_sdk::boundary::communicator_op;
use yanwu_sdk::live::{ChatLine, Delivery, Effect, MOST_POST_BYTES, Message, Outcome, Passage, Record};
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
            communicator_op::SET_SCORE => read(&bytes).map(|(member, score)| Effect::SetScore(member, score)),
            communicator_op::SHOW_SPECTATORS => {
                sized(bytes).map(|update| Effect::ShowSpectators(update.to_vec()))
            }
            communicator_op::RECORD => sized(bytes).map(|update| Effect::Record(update.to_vec())),
            communicator_op::UNCHANGED => Ok(Effect::Unchanged),
            communicator_op::UNRATE => Ok(Effect::Unrate),
            communicator_op::REWARD => read(&bytes).map(|(member, coins)| Effect::Reward(member, coins)),
            communicator_op::CLAIM => read(&bytes).and_then(key).map(Effect::Claim),
            communicator_op::RELEASE => read(&bytes).map(Effect::Release),
            communicator_op::COMMIT => read(&bytes).map(Effect::Commit),
            communicator_op::LIST => {
                read(&bytes).and_then(|(prefix, after)| Ok(Effect::List(key(prefix)?, key(after)?)))
            }
            communicator_op::TRANSFER => read_transfer(&bytes),
            communicator_op::PUBLISH => {
                within(bytes.len(), MOST_POST_BYTES, "a post").map(|()| Effect::Publish(bytes.to_vec()))
            }
            communicator_op::RELAY => read_relay(&bytes),
            communicator_op::ACCEPT_PROP => Ok(Effect::AcceptProp),
            communicator_op::WAIT_FOR => read(&bytes).map(Effect::WaitFor),
            _ => return,
        });
    }
}

fn read<T: Message>(bytes: &[u8]) -> Result<T, String> {
    codec::decode_within::<T, { codec::TABLE_LIMIT }>(bytes).map_err(|error| error.to_string())
}

fn key(key: String) -> Result<String, String> {
    within(key.len(), Record::MOST_KEY_BYTES, "a key").map(|()| key)
}

fn read_transfer(bytes: &[u8]) -> Result<Effect<Vec<u8>>, String> {
    let (member, passage): (_, Passage) = read(bytes)?;

    within(passage.note.len(), Passage::MOST_NOTE_BYTES, "a passage's note")?;
    if passage.beside.len() > Passage::MOST_BESIDE {
        return Err(format!("a passage names more than {} accounts", Passage::MOST_BESIDE));
    }
    Ok(Effect::Transfer(member, passage))
}

fn read_relay(bytes: &[u8]) -> Result<Effect<Vec<u8>>, String> {
    let (members, line): (_, ChatLine) = read(bytes)?;

    within(line.channel.len() + line.speaker.len() + line.words.len(), ChatLine::MOST_BYTES, "a chat line")?;
    Ok(Effect::Relay(members, line))
}

fn read_outcome(bytes: RSlice<'_, u8>) -> Result<Outcome, String> {
    let outcome: Outcome = read(sized(bytes)?)?;

    if codec::encode(&outcome.reason).len() > MAX_REASON_BYTES {
        return Err(format!("its outcome's reason is past the limit of {MAX_REASON_BYTES} bytes"));
    }
    Ok(outcome)
}

fn sized(message: RSlice<'_, u8>) -> Result<&[u8], String> {
    within(message.len(), MAX_MESSAGE_BYTES, "a message").map(|()| message.as_slice())
}

fn within(bytes: usize, limit: usize, what: &str) -> Result<(), String> {
    if bytes > limit { Err(format!("{what} of {bytes} bytes is past the limit of {limit}")) } else { Ok(()) }
}

fn delivery(reliable: bool) -> Delivery {
    if reliable { Delivery::Reliable } else { Delivery::Unreliable }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Text;

    use super::*;

    #[test]
    fn a_key_a_note_a_post_or_a_line_past_its_limit_is_a_fault() {
        let call = |op, bytes: Vec<u8>| {
            let mut communicator = Communicator::default();
            communicator.call(op, bytes[..].into());
            communicator.into_effects()
        };

        for excess in [0, 1] {
            let filler = |limit: usize| "x".repeat(limit + excess);
            let passage = Passage { note: filler(Passage::MOST_NOTE_BYTES).into(), ..Passage::default() };
            let line = ChatLine {
                channel: "a".into(),
                speaker: "b".into(),
                account: None,
                words: filler(ChatLine::MOST_BYTES - 2),
            };

            for effects in [
                call(communicator_op::CLAIM, codec::encode(&filler(Record::MOST_KEY_BYTES))),
                call(communicator_op::TRANSFER, codec::encode(&(Member(1), passage))),
                call(communicator_op::PUBLISH, filler(MOST_POST_BYTES).into()),
                call(communicator_op::RELAY, codec::encode(&(vec![Member(1)], line))),
            ] {
                assert_eq!(effects.is_ok_and(|effects| effects.len() == 1), excess == 0);
            }
        }
    }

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
