//! How fast one connection may send.

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use yanwu_protocol::{ClientMessage, Refusal, TableRequest};

/// Each is a rate per second, and a burst.
const FRAMES: (u32, u32) = (150, 600);
const REQUESTS: (u32, u32) = (5, 30);
const CHAT: (u32, u32) = (1, 8);
/// A request for a game counts as one more frame for each of this many bytes.
const BYTES_PER_FRAME: usize = 1024;

pub struct Allowance {
    frames: DefaultDirectRateLimiter,
    /// Those that are not for the game itself: each can cost a commit, or a message to a whole room.
    requests: DefaultDirectRateLimiter,
    chat: DefaultDirectRateLimiter,
}

impl Allowance {
    pub fn new() -> Self {
        Self { frames: limiter(FRAMES), requests: limiter(REQUESTS), chat: limiter(CHAT) }
    }

    /// Whether to act on this message. An error is a flood, which ends the connection.
    pub fn permits(&self, message: &ClientMessage) -> Result<bool, Refusal> {
        let bulk = match message {
            ClientMessage::Table(TableRequest::Game(request)) => request.len() / BYTES_PER_FRAME,
            _ => 0,
        };
        let cost = NonZeroU32::MIN.saturating_add(bulk as u32);
        self.frames.check_n(cost).ok().and_then(Result::ok).ok_or(Refusal::TooFast)?;

        Ok(match message {
            ClientMessage::Ping
            | ClientMessage::Alive
            | ClientMessage::SignOut
            | ClientMessage::Table(TableRequest::Game(_) | TableRequest::Followed) => true,
            // At a table, a refusal does not say what it answers, so these are slowed down instead.
            ClientMessage::Table(TableRequest::FindMap(_) | TableRequest::FetchMap { .. }) => true,
            ClientMessage::Table(
                TableRequest::Chat(_) | TableRequest::SideChat(_) | TableRequest::Say { .. },
            ) => self.chat.check().is_ok(),
            _ => self.requests.check().is_ok(),
        })
    }
}

fn limiter((rate, burst): (u32, u32)) -> DefaultDirectRateLimiter {
    let positive = |count| NonZeroU32::new(count).expect("the limits above are not zero");
    RateLimiter::direct(Quota::per_second(positive(rate)).allow_burst(positive(burst)))
}
