//! The events that wait for a game's next batch.

use std::mem;

use yanwu_sdk::live::Event;

/// With this many events waiting, players' requests are refused.
const BUSY: usize = 1024;
/// With this many, the game has hung.
const MOST: usize = 8192;
/// Towards the first, a request counts once more for each of this many bytes.
const BYTES_PER_EVENT: usize = 1024;
/// A large table has both of those for each of this many seats.
const SEATS_PER_SHARE: usize = 256;

pub struct Backlog {
    events: Vec<Event<Vec<u8>>>,
    /// What the long requests among them count for, besides one each.
    bulk: usize,
    /// What the limits are multiplied by.
    scale: usize,
    /// Whether [`Event::Closing`] has been queued.
    is_closed: bool,
    /// Whether anything but a request has been queued since it was last empty.
    has_news: bool,
}

impl Backlog {
    pub fn new(seats: u16) -> Self {
        Self {
            events: Vec::new(),
            bulk: 0,
            scale: usize::from(seats).div_ceil(SEATS_PER_SHARE),
            is_closed: false,
            has_news: false,
        }
    }

    /// Only answers about records can follow [`Event::Closing`].
    pub fn push(&mut self, event: Event<Vec<u8>>) {
        if !self.is_closed || matches!(event, Event::Claimed(_) | Event::Committed(_) | Event::Listed(_)) {
            self.is_closed |= event == Event::Closing;
            self.has_news |= !matches!(event, Event::Request(..) | Event::SpectatorRequest(..));
            self.bulk += bulk(&event);
            self.events.push(event);
        }
    }

    pub fn withdraw(&mut self, is_unwanted: impl Fn(&Event<Vec<u8>>) -> bool) {
        self.events.retain(|event| !is_unwanted(event));
    }

    /// Timers and claimed records only ever open a batch, so that the events before them can still cancel
    /// the one or release the other.
    pub fn take_batch(&mut self) -> Vec<Event<Vec<u8>>> {
        let is_break = |pair: &[Event<Vec<u8>>]| match pair {
            [Event::Claimed(_), Event::Claimed(_)] => false,
            _ => matches!(pair, [_, Event::Timer(_) | Event::Claimed(_)]),
        };
        let last = self.events.windows(2).position(is_break);
        let rest = last.map(|last| self.events.split_off(last + 1)).unwrap_or_default();

        self.has_news = !rest.is_empty();
        self.bulk = rest.iter().map(bulk).sum();
        mem::replace(&mut self.events, rest)
    }

    /// A large table's requests wait for its next tick, since a batch costs far more than a request does.
    pub fn can_await_tick(&self) -> bool {
        self.scale > 1 && !self.has_news && !self.is_half_busy()
    }

    pub fn has(&self, is_sought: impl Fn(&Event<Vec<u8>>) -> bool) -> bool {
        self.events.iter().any(is_sought)
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn is_half_busy(&self) -> bool {
        self.events.len() + self.bulk >= BUSY * self.scale / 2
    }

    pub fn is_busy(&self) -> bool {
        self.events.len() + self.bulk >= BUSY * self.scale
    }

    pub fn is_overfull(&self) -> bool {
        self.events.len() > MOST * self.scale
    }
}

impl Extend<Event<Vec<u8>>> for Backlog {
    fn extend<I: IntoIterator<Item = Event<Vec<u8>>>>(&mut self, events: I) {
        events.into_iter().for_each(|event| self.push(event));
    }
}

fn bulk(event: &Event<Vec<u8>>) -> usize {
    match event {
        Event::Request(_, request) | Event::SpectatorRequest(_, request) => request.len() / BYTES_PER_EVENT,
        _ => 0,
    }
}

#[test]
fn a_mebibyte_of_requests_makes_it_busy_until_they_are_taken() {
    let mut backlog = Backlog::new(2);

    backlog.extend(vec![Event::Request(yanwu_sdk::Member(1), vec![0; 16 << 10]); 64]);
    assert!(backlog.is_busy());

    backlog.take_batch();
    assert!(!backlog.is_half_busy());
}
