//! How fast one account may address others, over all its connections.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use yanwu_protocol::{AccountId, ChatRequest, LobbyRequest, MatchRequest, PeopleRequest, Refusal};

/// Each is a rate per minute, and a burst.
const LINES: (u32, u32) = (60, 8);
const APPROACHES: (u32, u32) = (10, 20);
const SEARCHES: (u32, u32) = (120, 20);

pub struct Manners {
    lines: DefaultKeyedRateLimiter<AccountId>,
    /// Invitations, and requests to be friends.
    approaches: DefaultKeyedRateLimiter<AccountId>,
    searches: DefaultKeyedRateLimiter<AccountId>,
}

impl Manners {
    pub fn new() -> Self {
        Self { lines: limiter(LINES), approaches: limiter(APPROACHES), searches: limiter(SEARCHES) }
    }

    pub fn check(&self, account: AccountId, request: &LobbyRequest) -> Result<(), Refusal> {
        let limiter = match request {
            LobbyRequest::Chat(ChatRequest::Say(..)) => &self.lines,
            LobbyRequest::Match(MatchRequest::Invite(..))
            | LobbyRequest::People(PeopleRequest::Befriend(_)) => &self.approaches,
            LobbyRequest::People(PeopleRequest::Find(_)) => &self.searches,
            _ => return Ok(()),
        };
        limiter.check_key(&account).map_err(|_| Refusal::TooFast)
    }

    /// Forgets the accounts that have gone quiet.
    pub fn tidy(&self) {
        [&self.lines, &self.approaches, &self.searches].iter().for_each(|limiter| limiter.retain_recent());
    }
}

fn limiter((rate, burst): (u32, u32)) -> DefaultKeyedRateLimiter<AccountId> {
    let positive = |count| NonZeroU32::new(count).expect("the limits above are not zero");
    RateLimiter::keyed(Quota::per_minute(positive(rate)).allow_burst(positive(burst)))
}
