//! `IGame` for any game.

use std::time::Duration;

use abi_stable::std_types::{RNone, ROption, RSlice, RSome, RVec};
use serde::Serialize;
use serde_bytes::ByteBuf;
use yanwu_abi::{CommunicatorRef, IGame, LogRef, Reply};

use super::guard::{Guarded, guarded};
use crate::boundary::{communicator_op, game_op};
use crate::codec;
use crate::live::{Delivery, Effect, Event, Host, LiveGame, Message};

/// Room for most updates.
const USUAL_BYTES: usize = 1000;

pub struct ExportedGame<G>(Guarded<G>);

impl<G> ExportedGame<G> {
    pub fn new(game: G) -> Self {
        Self(Guarded::new(game))
    }
}

impl<G: LiveGame> IGame for ExportedGame<G> {
    fn handle(
        &mut self,
        now_ms: u64,
        event: RSlice<'_, u8>,
        mut communicator: CommunicatorRef<'_>,
        log: LogRef<'_>,
    ) -> Reply<()> {
        guarded(|| {
            // An event from a newer host, or a player's malformed request, changes nothing.
            let event = codec::decode_within::<Event<ByteBuf>, { codec::TABLE_LIMIT }>(&event);
            let Ok(event) = event.and_then(|event| event.try_map(|bytes| codec::decode(&bytes))) else {
                communicator.call(communicator_op::UNCHANGED, RSlice::EMPTY);
                return Ok(());
            };

            let mut forwarder = Forwarder { communicator, log, bytes: Vec::new(), members: Vec::new() };
            let mut forward = |effect| forwarder.forward(effect);

            self.0.get().handle(event, &mut Host::with_outlet(Duration::from_millis(now_ms), &mut forward));
            Ok(())
        })
    }

    fn call(&mut self, op: u32, bytes: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>> {
        if op != game_op::QUERY {
            return RNone;
        }
        RSome(guarded(|| {
            let query = serde_json::from_slice(&bytes).map_err(|error| error.to_string())?;
            let response = self.0.get().query(query)?;
            serde_json::to_vec(&response).map(RVec::from).map_err(|error| error.to_string())
        }))
    }
}

/// Hands effects to the host. A tick can have thousands, so they share its buffers.
struct Forwarder<'a, 'b> {
    communicator: CommunicatorRef<'a>,
    log: LogRef<'b>,
    bytes: Vec<u8>,
    members: Vec<u32>,
}

impl Forwarder<'_, '_> {
    fn forward<U: Message>(&mut self, effect: Effect<U>) {
        use communicator_op::*;
        let Self { communicator, log, bytes, members } = self;

        match effect {
            Effect::Send(to, update, delivery) => {
                members.clear();
                members.extend(to.iter().map(|member| member.0));
                communicator.send(members[..].into(), encode(&update, bytes), delivery == Delivery::Reliable);
            }
            Effect::Broadcast(update, delivery) => {
                communicator.broadcast(encode(&update, bytes), delivery == Delivery::Reliable);
            }
            Effect::SetTimer(id, delay) => {
                communicator.set_timer(id, delay.as_millis().try_into().unwrap_or(u64::MAX));
            }
            Effect::CancelTimer(id) => communicator.cancel_timer(id),
            Effect::Finish(outcome) => communicator.finish(encode(&outcome, bytes)),
            Effect::Log(level, line) => log.write(level as u8, line.as_bytes().into()),
            Effect::Publish(post) => communicator.call(PUBLISH, post[..].into()),

            Effect::ShowSpectators(update) => self.call(SHOW_SPECTATORS, &update),
            Effect::Record(update) => self.call(RECORD, &update),
            Effect::Unchanged => self.call(UNCHANGED, &()),
            Effect::SetScore(member, score) => self.call(SET_SCORE, &(member, score)),
            Effect::Unrate => self.call(UNRATE, &()),
            Effect::Reward(member, coins) => self.call(REWARD, &(member, coins)),
            Effect::Claim(key) => self.call(CLAIM, &key),
            Effect::Release(key) => self.call(RELEASE, &key),
            Effect::Commit(records) => self.call(COMMIT, &records),
            Effect::List(prefix, after) => self.call(LIST, &(prefix, after)),
            Effect::Transfer(member, passage) => self.call(TRANSFER, &(member, passage)),
            Effect::Relay(members, line) => self.call(RELAY, &(members, line)),
            Effect::AcceptProp => self.call(ACCEPT_PROP, &()),
            Effect::WaitFor(players) => self.call(WAIT_FOR, &players),
        }
    }

    fn call(&mut self, op: u32, argument: &impl Serialize) {
        self.communicator.call(op, encode(argument, &mut self.bytes));
    }
}

fn encode<'a>(message: &impl Serialize, bytes: &'a mut Vec<u8>) -> RSlice<'a, u8> {
    bytes.clear();
    bytes.reserve(USUAL_BYTES);
    codec::append(message, bytes);
    bytes[..].into()
}
