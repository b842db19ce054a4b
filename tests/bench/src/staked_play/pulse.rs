//! When a player was shown each new move, and by which node.

use std::time::{Duration, Instant};

use yanwu_client::Address;
use yanwu_protocol::GameId;

#[derive(Default)]
pub struct Pulse {
    pub node: Option<Address>,
    latest: Option<(GameId, u64)>,
    beats: Vec<Instant>,
}

impl Pulse {
    /// A position that is only shown again after a reconnect is no sign that play goes on.
    pub fn shown(&mut self, game: GameId, ply: u64, now: Instant) {
        if self.latest.replace((game, ply)) != Some((game, ply)) {
            self.beats.push(now);
        }
    }

    pub fn beats_since(&self, since: Instant) -> &[Instant] {
        &self.beats[self.beats.partition_point(|&beat| beat < since)..]
    }

    pub fn longest_wait(&self, since: Instant) -> Duration {
        let beats = self.beats_since(since);
        let waits = [since].into_iter().chain(beats.iter().copied()).zip(beats).map(|(from, &to)| to - from);

        waits.max().unwrap_or_default()
    }
}

#[test]
fn a_wait_lasts_from_the_last_move_that_got_through_until_a_new_one() {
    let (start, mut pulse) = (Instant::now(), Pulse::default());
    let at = |second| start + Duration::from_secs(second);

    // The fault is at 30. One move was already on its way, and the next node repeats it.
    for (ply, second) in [(0, 0), (1, 29), (2, 31), (2, 35), (3, 42), (4, 43)] {
        pulse.shown(GameId(1), ply, at(second));
    }

    assert_eq!((pulse.longest_wait(at(30)), pulse.beats_since(at(30)).len()), (Duration::from_secs(11), 3));
    assert_eq!(pulse.longest_wait(at(40)), Duration::from_secs(2));
}
