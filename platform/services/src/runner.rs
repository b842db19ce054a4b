//! Runs games and their bots on blocking threads. A game travels to a thread with each batch and comes
//! back with the effects, so a slow one holds up no other.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use std::{future, thread};

use foldhash::HashMap;
use metrics::Histogram;
use tokio::sync::Semaphore;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until, timeout};
use yanwu_plugins::{Fault, Game, Plugin, Tag};
use yanwu_rooms::{Handled, Input, Origin, Report, RunId};
use yanwu_sdk::live::{Effect, Event, Strength};
use yanwu_sdk::{Member, Pace};

use crate::Catalogue;
use crate::convoy::Convoy;
use crate::hosted::Hosted;
use crate::operator::TICK_SECONDS;

/// In a table game the computer answers no sooner, so that a player can follow what happens.
const COURTESY: Duration = Duration::from_millis(700);
/// Hundreds of times what the largest budget should take.
const THINK_WITHIN: Duration = Duration::from_secs(60);

pub struct Runner {
    catalogue: Catalogue,
    runs: HashMap<RunId, Slot>,
    thoughts: JoinSet<Input>,
    /// The batches and releases of table games, and then of live ones.
    moves: Convoy<Done>,
    ticks: Convoy<Done>,
    thinkers: Arc<Semaphore>,
}

struct Slot {
    subject: Arc<Subject>,
    /// There is none while it is on a thread.
    game: Option<State>,
    is_released: bool,
}

struct Subject {
    /// The build that started the game.
    plugin: Arc<Plugin>,
    tag: Tag,
    takes_turns: bool,
    tick_seconds: Histogram,
}

enum State {
    /// With the table's options.
    Unmade(Arc<Hosted>, BTreeMap<String, String>),
    Made(Game),
}

struct Done {
    run: RunId,
    /// A release has none.
    batch: Option<(State, Report)>,
}

impl Runner {
    pub fn new(catalogue: &Catalogue) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);

        Self {
            catalogue: catalogue.clone(),
            runs: HashMap::default(),
            thoughts: JoinSet::new(),
            moves: Convoy::new(1),
            ticks: Convoy::new(cores),
            thinkers: Arc::new(Semaphore::new(cores)),
        }
    }

    pub fn prepare(&mut self, run: RunId, choices: &BTreeMap<String, String>) {
        if let Some(hosted) = self.catalogue.host_of(run.table) {
            self.insert(run, hosted.plugin.clone(), State::Unmade(hosted, choices.clone()));
        }
    }

    /// Takes on a game that was restored.
    pub fn adopt(&mut self, run: RunId, plugin: Arc<Plugin>, game: Game) {
        self.insert(run, plugin, State::Made(game));
    }

    pub fn run(&mut self, run: RunId, now: Duration, events: Vec<Event<Vec<u8>>>) {
        let Some(Slot { subject, game, .. }) = self.runs.get_mut(&run) else { return };
        let Some(mut state) = game.take() else { return };
        let (subject, takes_turns) = (subject.clone(), subject.takes_turns);

        let batch = move || {
            let (Subject { plugin, tag, tick_seconds, .. }, mut report) = (&*subject, Report::default());
            let handled = state.make(plugin, tag, &mut report).and_then(|()| {
                let began = Instant::now();
                let handled = state.handle(now, events, &mut report);

                tick_seconds.record(began.elapsed());
                handled
            });

            if let Err(fault) = handled {
                log_failure(tag, &fault.0);
                report.failed = true;
            }
            Done { run, batch: Some((state, report)) }
        };
        self.start(takes_turns, batch);
    }

    pub fn think(&mut self, run: RunId, member: Member, update: Vec<u8>, strength: Strength) {
        let Some(Slot { subject, .. }) = self.runs.get(&run) else { return };
        let (plugin, tag, thinkers) = (subject.plugin.clone(), subject.tag.clone(), self.thinkers.clone());
        let earliest = Instant::now() + if subject.takes_turns { COURTESY } else { Duration::ZERO };

        self.thoughts.spawn(async move {
            // Held here and not by the thread, so that a bot that hangs gives its place back.
            let permit = thinkers.acquire_owned().await;
            let thinking = spawn_blocking(move || plugin.think(member, &update, rand::random(), strength));
            let thought = timeout(THINK_WITHIN, thinking).await.ok().and_then(Result::ok);
            drop(permit);

            match thought.unwrap_or_else(|| Err(Fault("its bot never answered".to_owned()))) {
                Ok(request) => {
                    if request.is_some() {
                        sleep_until(earliest).await;
                    }
                    Input::Thought { run, member, request }
                }
                Err(fault) => {
                    log_failure(&tag, &fault.0);
                    Input::ThinkingFailed(run)
                }
            }
        });
    }

    pub fn release(&mut self, run: RunId) {
        if let Some(slot) = self.runs.get_mut(&run).filter(|slot| slot.game.is_none()) {
            slot.is_released = true;
            return;
        }

        // Dropping a game runs its code too.
        let slot = self.runs.remove(&run);
        let takes_turns = slot.as_ref().is_none_or(|slot| slot.subject.takes_turns);
        self.start(takes_turns, move || {
            drop(slot);
            Done { run, batch: None }
        });
    }

    pub fn report_overrun(&self, run: RunId, limit: &str) {
        if let Some(slot) = self.runs.get(&run) {
            log_failure(&slot.subject.tag, limit);
        }
    }

    /// Waits for some jobs to finish. It is safe to cancel.
    pub async fn next(&mut self) -> Vec<Input> {
        let done = tokio::select! {
            moves = self.moves.next() => moves,
            ticks = self.ticks.next() => ticks,
            Some(thought) = self.thoughts.join_next() => match thought {
                Ok(input) => return vec![input],
                Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
                // The runtime is stopping.
                Err(_) => future::pending().await,
            },
        };
        done.into_iter().map(|done| self.take_back(done)).collect()
    }

    fn start(&mut self, takes_turns: bool, job: impl FnOnce() -> Done + Send + 'static) {
        let convoy = if takes_turns { &mut self.moves } else { &mut self.ticks };
        convoy.add(job);
    }

    fn take_back(&mut self, Done { run, batch }: Done) -> Input {
        let Some((state, report)) = batch else { return Input::Released(run) };

        let slot = self.runs.get_mut(&run).expect("a slot is kept while its game is out");
        slot.game = Some(state);
        if slot.is_released {
            self.release(run);
        }
        Input::Ran(run, report)
    }

    fn insert(&mut self, run: RunId, plugin: Arc<Plugin>, state: State) {
        if let Some(hosted) = self.catalogue.host_of(run.table) {
            let tag = hosted.tag(run.table);
            let tick_seconds = metrics::histogram!(TICK_SECONDS, "game" => tag.game.clone());
            let takes_turns = plugin.manifest().pace == Pace::Turns;
            let subject = Arc::new(Subject { plugin, tag, takes_turns, tick_seconds });

            self.runs.insert(run, Slot { subject, game: Some(state), is_released: false });
        }
    }
}

impl State {
    fn make(&mut self, plugin: &Plugin, tag: &Tag, report: &mut Report) -> Result<(), Fault> {
        if let Self::Unmade(hosted, choices) = self {
            let (setup, message_version) = (hosted.setup(choices), plugin.manifest().message_version);
            report.origin = Some(Origin { build: plugin.build(), message_version, setup: setup.clone() });
            *self = Self::Made(plugin.create_game(&setup, tag.clone())?);
        }
        Ok(())
    }

    /// Stops at a fault, or at the event that finishes the game.
    fn handle(
        &mut self,
        now: Duration,
        events: Vec<Event<Vec<u8>>>,
        report: &mut Report,
    ) -> Result<(), Fault> {
        let Self::Made(game) = self else { return Ok(()) };

        report.handled.reserve_exact(events.len());
        for event in events {
            let effects = game.handle(now, &event)?;
            let finished = effects.iter().any(|effect| matches!(effect, Effect::Finish(_)));

            report.handled.push(Handled { event, effects });
            if finished {
                break;
            }
        }
        Ok(())
    }
}

fn log_failure(Tag { game, table }: &Tag, cause: &str) {
    tracing::error!(game, table, cause, "the game failed, so its table was closed");
}
