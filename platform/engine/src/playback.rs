//! Steps through a finished game.

use std::time::{Duration, Instant};

use yanwu_protocol::{BadReplay, PackedReplay, Replay, Step, Summary};

pub const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
/// At normal speed, a step lasts as long as it did in the game, within these.
const SHORTEST: Duration = Duration::from_millis(900);
const LONGEST: Duration = Duration::from_millis(2400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Step(isize),
    Seek(usize),
    Speed(f32),
}

pub struct Playback {
    pub summary: Summary,
    pub speed: f32,
    /// There is at least one.
    steps: Vec<Step>,
    index: usize,
    /// When the step that is shown began, unless it is paused.
    playing_since: Option<Instant>,
}

impl Playback {
    /// `message_version` is the newest that the view can read.
    pub fn new(packed: PackedReplay, message_version: u32, now: Instant) -> Result<Self, BadReplay> {
        let Replay { steps, message_version: needed } = Replay::unpack(&packed.bytes)?;

        match steps.len() {
            0 => Err(BadReplay::Damaged),
            _ if needed > message_version => Err(BadReplay::TooNew),
            _ => Ok(Self { summary: packed.summary, speed: 1.0, steps, index: 0, playing_since: Some(now) }),
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn update(&self) -> Vec<u8> {
        self.steps[self.index].update.clone()
    }

    pub fn final_update(&self) -> Vec<u8> {
        self.steps[self.last()].update.clone()
    }

    /// When the next step is due, unless it is paused or at the end.
    pub fn due(&self) -> Option<Instant> {
        let gap = self.steps.get(self.index + 1)?.at_ms.saturating_sub(self.steps[self.index].at_ms);
        Some(self.playing_since? + Duration::from_millis(gap).clamp(SHORTEST, LONGEST).div_f32(self.speed))
    }

    /// Returns whether it has moved to another step.
    pub fn advance(&mut self, now: Instant) -> bool {
        let is_due = self.due().is_some_and(|due| due <= now);
        if is_due {
            (self.index, self.playing_since) = (self.index + 1, Some(now));
        }
        is_due
    }

    pub fn obey(&mut self, command: Command, now: Instant) {
        (self.index, self.playing_since) = match command {
            Command::PlayOrPause if self.index == self.last() => (0, Some(now)),
            Command::PlayOrPause => (self.index, self.due().is_none().then_some(now)),
            Command::Step(steps) => (self.index.saturating_add_signed(steps).min(self.last()), None),
            Command::Seek(index) => (index.min(self.last()), None),
            Command::Speed(speed) => return self.speed = speed,
        };
    }
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::GameId;
    use yanwu_sdk::Text;

    use super::*;

    fn playback(message_version: u32, now: Instant) -> Result<Playback, BadReplay> {
        let steps = [0, 10, 60_000].map(|at_ms| Step { at_ms, update: vec![at_ms as u8] }).to_vec();
        let summary = Summary {
            id: GameId(1),
            game: "a".into(),
            ended_at: 0,
            reason: Text::new("a"),
            players: vec![],
            unlisted: 0,
            has_replay: true,
        };

        Playback::new(
            PackedReplay { summary, bytes: Replay { message_version: 2, steps }.pack() },
            message_version,
            now,
        )
    }

    #[test]
    fn it_plays_at_its_speed_to_the_end_and_then_from_the_start() {
        let now = Instant::now();
        let mut playback = playback(2, now).unwrap();

        assert!(!playback.advance(now + SHORTEST / 2) && playback.advance(now + SHORTEST * 2));
        playback.obey(Command::Speed(4.0), now);
        assert_eq!(
            playback.due().map(|due| (due - now).as_millis()),
            Some((SHORTEST * 2 + LONGEST / 4).as_millis())
        );

        assert!(playback.advance(now + LONGEST * 2) && playback.due().is_none());
        playback.obey(Command::PlayOrPause, now);
        assert!(playback.index() == 0 && playback.due().is_some());
    }

    #[test]
    fn stepping_and_seeking_pause_and_stay_within_the_game() {
        let now = Instant::now();
        let mut playback = playback(3, now).unwrap();

        for (command, index) in
            [(Command::Step(-1), 0), (Command::Seek(99), 2), (Command::Step(1), 2), (Command::Step(-1), 1)]
        {
            playback.obey(command, now);
            assert_eq!((playback.index(), playback.due()), (index, None));
        }
        assert_eq!(playback.update(), [10]);
    }

    #[test]
    fn a_view_older_than_the_replay_is_not_given_it() {
        assert_eq!(playback(1, Instant::now()).err(), Some(BadReplay::TooNew));
    }
}
