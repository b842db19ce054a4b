//! Runs games and their bots on blocking threads. A game travels to a thread with each batch and comes
//! back with the effects, so a slow one holds up no other.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use std::{future, thread};

use tokio::sync::Semaphore;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until};
use yanwu_plugins::{Fault, Game, Tag};
use yanwu_protocol::RoomId;
use yanwu_rooms::{Input, Report, RunId};
use yanwu_sdk::live::{Effect, Event};
use yanwu_sdk::{Member, Pace};

use crate::Catalogue;
use crate::catalogue::Hosted;

/// In a table game the computer answers no sooner, so that a player sees their own move land first.
const COURTESY: Duration = Duration::from_millis(450);

pub struct Runner {
    games_by_room: HashMap<RoomId, Arc<Hosted>>,
    runs: HashMap<RunId, Slot>,
    jobs: JoinSet<Done>,
    thinkers: Arc<Semaphore>,
}

enum Slot {
    Idle(Option<Game>),
    /// The game is on a thread.
    Out {
        released: bool,
    },
}

enum Done {
    /// The game is missing if it could not be made.
    Batch(RunId, Option<Game>, Report),
    Other(Input),
}

impl Runner {
    pub fn new(catalogue: &Catalogue) -> Self {
        let rooms = catalogue.games().flat_map(|game| game.rooms.iter().map(|room| (room.id, game.clone())));

        Self {
            games_by_room: rooms.collect(),
            runs: HashMap::new(),
            jobs: JoinSet::new(),
            thinkers: Arc::new(Semaphore::new(thread::available_parallelism().map_or(1, usize::from))),
        }
    }

    pub fn run(&mut self, run: RunId, now: Duration, events: Vec<Event<Vec<u8>>>) {
        let hosted = self.hosted(run);
        let mut game = match self.runs.insert(run, Slot::Out { released: false }) {
            Some(Slot::Idle(game)) => game,
            _ => None,
        };

        self.jobs.spawn_blocking(move || {
            let mut report = Report::default();
            let made = game.take().map_or_else(|| hosted.create_game(run.table), Ok);
            let handled = made.and_then(|made| handle(game.insert(made), now, &events, &mut report.effects));

            if let Err(fault) = handled {
                log_failure(&hosted, run, &fault.0);
                report.failed = true;
            }
            Done::Batch(run, game, report)
        });
    }

    pub fn think(&mut self, run: RunId, member: Member, update: Vec<u8>) {
        let (hosted, thinkers) = (self.hosted(run), self.thinkers.clone());
        let courtesy = if hosted.plugin.manifest().pace == Pace::Turns { COURTESY } else { Duration::ZERO };
        let earliest = Instant::now() + courtesy;

        self.jobs.spawn(async move {
            let permit = thinkers.acquire_owned().await;
            let thought = spawn_blocking(move || {
                let _permit = permit;
                let thought = hosted.plugin.think(member, &update, rand::random());
                thought.inspect_err(|fault| log_failure(&hosted, run, &fault.0))
            });

            let Ok(Ok(request)) = thought.await else { return Done::Other(Input::ThinkingFailed(run)) };
            if request.is_some() {
                sleep_until(earliest).await;
            }
            Done::Other(Input::Thought { run, member, request })
        });
    }

    pub fn release(&mut self, run: RunId) {
        match self.runs.remove(&run) {
            Some(Slot::Out { .. }) => {
                self.runs.insert(run, Slot::Out { released: true });
            }
            slot => {
                // Dropping a game runs its code too.
                self.jobs.spawn_blocking(move || {
                    drop(slot);
                    Done::Other(Input::Released(run))
                });
            }
        }
    }

    pub fn report_overrun(&self, run: RunId, limit: &str) {
        log_failure(&self.hosted(run), run, limit);
    }

    /// Waits for the next job to finish. It is safe to cancel.
    pub async fn next(&mut self) -> Input {
        match self.jobs.join_next().await {
            Some(Ok(Done::Other(input))) => input,
            Some(Ok(Done::Batch(run, game, report))) => {
                if let Some(Slot::Out { released: true }) = self.runs.insert(run, Slot::Idle(game)) {
                    self.release(run);
                }
                Input::Ran(run, report)
            }
            Some(Err(error)) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            // There are no jobs, or the runtime is stopping.
            _ => future::pending().await,
        }
    }

    fn hosted(&self, run: RunId) -> Arc<Hosted> {
        self.games_by_room[&run.table.room].clone()
    }
}

/// Stops at a fault, or at the event that finishes the game.
fn handle(
    game: &mut Game,
    now: Duration,
    events: &[Event<Vec<u8>>],
    effects: &mut Vec<Effect<Vec<u8>>>,
) -> Result<(), Fault> {
    for event in events {
        let new = game.handle(now, event)?;
        let finished = new.iter().any(|effect| matches!(effect, Effect::Finish(_)));

        effects.extend(new);
        if finished {
            break;
        }
    }
    Ok(())
}

fn log_failure(hosted: &Hosted, run: RunId, cause: &str) {
    let Tag { game, table } = hosted.tag(run.table);
    tracing::error!(game, table, cause, "the game failed, so its table was closed");
}
