//! Rebuilds tables from the store: all of them as a lone server starts, and in a cluster, each as it is claimed.
//!
//! An attempt on a game is counted on disk before it is made, since a bad library can take the process
//! with it. Games with a failure behind them go first and alone, so that only the culprit fails twice.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout;
use yanwu_plugins::{Game, Plugin, Tag};
use yanwu_protocol::{GameId, Replay, TableId};
use yanwu_rooms::{Entry, GameResult, Handled, Progress, Restored, RestoredGame, RunId};
use yanwu_sdk::boundary::Setup;
use yanwu_store::{Group, RunningGame, Store, StoreError, UnixTime};

use crate::Catalogue;
use crate::hosted::Hosted;

const ATTEMPTS: i64 = 2;
const REPLAY_WITHIN: Duration = Duration::from_secs(30);

struct Recovery<'a> {
    store: &'a Store,
    catalogue: &'a Catalogue,
    games: Vec<(RunId, Arc<Plugin>, Game)>,
    /// Libraries that are no longer the newest, by build.
    old_builds: HashMap<String, Arc<Plugin>>,
    resumed: HashMap<TableId, RestoredGame>,
}

pub struct Recovered {
    /// For the runner.
    pub games: Vec<(RunId, Arc<Plugin>, Game)>,
    /// In the order in which to restore them. One of which nothing is stored is left out.
    pub tables: Vec<(TableId, Restored)>,
}

/// Some tables, or with none, all.
pub async fn recover(
    store: &Store,
    catalogue: &Catalogue,
    only: Option<&[TableId]>,
) -> Result<Recovered, StoreError> {
    let mut recovery =
        Recovery { store, catalogue, games: Vec::new(), old_builds: HashMap::new(), resumed: HashMap::new() };
    recovery.resume_games(only).await?;

    let (mut tables, mut rosters) = (Vec::new(), store.rosters_at(only).await?);
    if !recovery.resumed.is_empty() {
        tracing::info!(games = recovery.resumed.len(), "restored the games that were under way");
    }

    // Those who are playing get their places first. A game whose last player had just left has no roster.
    for (table, game) in recovery.resumed {
        tables
            .push((table, Restored { roster: rosters.remove(&table).unwrap_or_default(), game: Some(game) }));
    }
    for (table, roster) in rosters {
        let game = match roster.game {
            Some(id) => ended(store, id).await?,
            None => None,
        };
        tables.push((table, Restored { roster, game }));
    }
    Ok(Recovered { games: recovery.games, tables })
}

impl Recovery<'_> {
    async fn resume_games(&mut self, tables: Option<&[TableId]>) -> Result<(), StoreError> {
        let games = self.store.running_games_at(tables).await?;
        let (suspects, others): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|game| game.failed_restores > 0);

        for game in suspects {
            self.last_attempt(game).await?;
        }

        let ids = |games: &[RunningGame]| games.iter().map(|game| game.run.game).collect::<Vec<_>>();
        self.store.set_failed_restores(&ids(&others), 1).await?;

        let (mut restored, mut failed) = (Vec::new(), Vec::new());
        for game in others {
            if self.attempt(&game).await {
                restored.push(game);
            } else {
                failed.push(game);
            }
        }
        self.store.set_failed_restores(&ids(&restored), 0).await?;

        // A table that has left the config keeps its second chance for the next start.
        for game in failed.into_iter().filter(|game| self.catalogue.host_of(game.run.table).is_some()) {
            self.last_attempt(game).await?;
        }
        Ok(())
    }

    async fn last_attempt(&mut self, game: RunningGame) -> Result<(), StoreError> {
        if game.failed_restores < ATTEMPTS {
            self.store.set_failed_restores(&[game.run.game], ATTEMPTS).await?;
            if self.attempt(&game).await {
                return self.store.set_failed_restores(&[game.run.game], 0).await;
            }
        }

        let (name, table) = (&game.opening.game, game.run.table.number);
        tracing::error!(game = name, table, "a game failed to restore twice, so it is void");

        let void = Progress::ending(game.run, GameResult::void(name, game.opening.players));
        self.store.commit(&Group { progress: vec![void], ..Group::default() }, UnixTime::now()).await?;
        Ok(())
    }

    async fn attempt(&mut self, game: &RunningGame) -> bool {
        let (name, table) = (&game.opening.game, game.run.table.number);
        let rebuilt = self.rebuild(game).await;

        rebuilt
            .inspect_err(|cause| tracing::error!(game = name, table, cause, "cannot restore a game"))
            .is_ok()
    }

    async fn rebuild(
        &mut self,
        RunningGame { run, opening, journal, .. }: &RunningGame,
    ) -> Result<(), String> {
        let hosted = self.catalogue.host_of(run.table).ok_or("the config no longer has its table")?;
        let journal = journal.clone().ok_or("its journal is damaged")?;
        let plugin = self.plugin(&hosted, &opening.origin.build).await?;

        let (library, setup, tag) = (plugin.clone(), opening.origin.setup.clone(), hosted.tag(run.table));
        let replayed =
            timeout(REPLAY_WITHIN, spawn_blocking(move || replay(&library, &setup, tag, journal))).await;
        let (game, history) = replayed.map_err(|_| "it hangs")?.map_err(|error| error.to_string())??;

        self.games.push((*run, plugin, game));
        self.resumed.insert(
            run.table,
            RestoredGame::Running { id: run.game, opening: Box::new(opening.clone()), history },
        );
        Ok(())
    }

    /// A game stays on the build that started it.
    async fn plugin(&mut self, newest: &Hosted, build: &str) -> Result<Arc<Plugin>, String> {
        if newest.plugin.build() == build {
            return Ok(newest.plugin.clone());
        }
        if !self.old_builds.contains_key(build) {
            let (loader, isolation, hash) =
                (self.catalogue.loader().clone(), newest.entry.isolation, build.to_owned());
            let shared = self.store.build(build).await.map_err(|error| error.to_string())?;

            let loading = spawn_blocking(move || match shared {
                Some(library) => loader.load_bytes(&library, isolation),
                None => loader.load_build(&hash, isolation),
            });
            let loaded = loading.await.map_err(|error| error.to_string())?;
            let plugin = loaded.map_err(|cause| format!("cannot load its library, {build}: {cause}"))?;
            self.old_builds.insert(build.to_owned(), Arc::new(plugin));
        }
        Ok(self.old_builds[build].clone())
    }
}

fn replay(
    plugin: &Plugin,
    setup: &Setup,
    tag: Tag,
    journal: Vec<Entry>,
) -> Result<(Game, Vec<(Duration, Handled)>), String> {
    let mut game = plugin.create_game(setup, tag).map_err(|fault| fault.0)?;
    let mut history = Vec::new();

    for Entry { at, event, .. } in journal {
        let effects = game.handle(at, &event).map_err(|fault| fault.0)?;

        // It changed the game the first time, so the rules depend on more than their events.
        if effects.contains(&yanwu_sdk::live::Effect::Unchanged) {
            return Err(format!("it now refuses event {} of its own journal", history.len()));
        }
        history.push((at, Handled { event, effects }));
    }
    Ok((game, history))
}

async fn ended(store: &Store, id: GameId) -> Result<Option<RestoredGame>, StoreError> {
    let replay = store.replay(id).await?.and_then(|packed| Replay::unpack(&packed.bytes).ok());
    let last_step = replay.and_then(|mut replay| replay.steps.pop()).map(|step| step.update);

    Ok(store.summary(id).await?.map(|summary| RestoredGame::Ended(summary, last_step)))
}
