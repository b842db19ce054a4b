//! `IGame` for any game.

use std::time::Duration;

use abi_stable::std_types::{RNone, ROption, RSlice, RSome, RVec};
use yanwu_abi::{CommunicatorRef, IGame, LogRef, Reply};

use super::guard::{Guarded, guarded};
use crate::boundary::{communicator_op, game_op};
use crate::codec;
use crate::live::{Delivery, Effect, Event, Host, LiveGame, Message};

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
            let event = codec::decode_within::<Event<Vec<u8>>, { codec::TABLE_LIMIT }>(&event);
            let Ok(event) = event.and_then(|event| event.try_map(|bytes| codec::decode(&bytes))) else {
                communicator.call(communicator_op::UNCHANGED, RSlice::EMPTY);
                return Ok(());
            };

            let mut host = Host::at(Duration::from_millis(now_ms));
            self.0.get().handle(event, &mut host);

            let mut buffer = Vec::new();
            for effect in host.into_effects() {
                forward(effect, &mut buffer, &mut communicator, &log);
            }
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

/// A tick can send thousands of updates, so they share one buffer.
fn forward<U: Message>(
    effect: Effect<U>,
    buffer: &mut Vec<u8>,
    communicator: &mut CommunicatorRef<'_>,
    log: &LogRef<'_>,
) {
    match effect {
        Effect::Send(members, update, delivery) => {
            let members: Vec<u32> = members.into_iter().map(|member| member.0).collect();

            buffer.clear();
            codec::append(&update, buffer);
            communicator.send(members[..].into(), buffer[..].into(), delivery == Delivery::Reliable);
        }
        Effect::Broadcast(update, delivery) => {
            communicator.broadcast(codec::encode(&update)[..].into(), delivery == Delivery::Reliable);
        }
        Effect::ShowSpectators(update) => {
            communicator.call(communicator_op::SHOW_SPECTATORS, codec::encode(&update)[..].into());
        }
        Effect::Record(update) => {
            communicator.call(communicator_op::RECORD, codec::encode(&update)[..].into())
        }
        Effect::Unchanged => communicator.call(communicator_op::UNCHANGED, RSlice::EMPTY),
        Effect::SetTimer(id, delay) => {
            communicator.set_timer(id, delay.as_millis().try_into().unwrap_or(u64::MAX));
        }
        Effect::CancelTimer(id) => communicator.cancel_timer(id),
        Effect::SetScore(member, score) => {
            communicator.call(communicator_op::SET_SCORE, codec::encode(&(member, score))[..].into());
        }
        Effect::Unrate => communicator.call(communicator_op::UNRATE, RSlice::EMPTY),
        Effect::Reward(member, coins) => {
            communicator.call(communicator_op::REWARD, codec::encode(&(member, coins))[..].into());
        }
        Effect::Claim(key) => communicator.call(communicator_op::CLAIM, codec::encode(&key)[..].into()),
        Effect::Release(key) => communicator.call(communicator_op::RELEASE, codec::encode(&key)[..].into()),
        Effect::Commit(records) => {
            communicator.call(communicator_op::COMMIT, codec::encode(&records)[..].into());
        }
        Effect::List(prefix, after) => {
            communicator.call(communicator_op::LIST, codec::encode(&(prefix, after))[..].into());
        }
        Effect::Transfer(member, passage) => {
            communicator.call(communicator_op::TRANSFER, codec::encode(&(member, passage))[..].into());
        }
        Effect::Publish(post) => communicator.call(communicator_op::PUBLISH, post[..].into()),
        Effect::Relay(members, line) => {
            communicator.call(communicator_op::RELAY, codec::encode(&(members, line))[..].into());
        }
        Effect::AcceptProp => communicator.call(communicator_op::ACCEPT_PROP, RSlice::EMPTY),
        Effect::WaitFor(players) => {
            communicator.call(communicator_op::WAIT_FOR, codec::encode(&players)[..].into());
        }
        Effect::Finish(outcome) => communicator.finish(codec::encode(&outcome)[..].into()),
        Effect::Log(level, line) => log.write(level as u8, line.as_bytes().into()),
    }
}
