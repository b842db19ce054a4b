//! Listing, loading, reloading and disabling plugins. What is done here lasts until the server restarts.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;
use yanwu_sdk::Pace;

use super::{Activity, Operator, OperatorError, Result, status};
use crate::hosted::Hosted;
use crate::{Config, PluginEntry, Source, reloading};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadedPlugin {
    pub id: String,
    pub version: String,
    /// Whether it takes new games.
    pub enabled: bool,
    /// Whether it runs on a tick, rather than in turns.
    pub live: bool,
    pub isolated: bool,
    /// A bundled game has none.
    pub path: Option<String>,
    pub maps: Vec<String>,
    #[serde(flatten)]
    pub activity: Activity,
}

impl Operator {
    pub async fn plugins(&self) -> Vec<LoadedPlugin> {
        let (catalogue, activity) =
            (&self.shared.catalogue, self.shared.hub.ask(|rooms| status::activity(rooms)).await);

        let describe = |hosted: Arc<Hosted>| LoadedPlugin {
            id: hosted.id().to_owned(),
            version: hosted.plugin.manifest().version.clone(),
            enabled: catalogue.is_enabled(hosted.id()),
            live: hosted.plugin.manifest().pace != Pace::Turns,
            isolated: hosted.entry.isolation.is_some(),
            path: match &hosted.entry.source {
                Source::Path(path) => Some(path.display().to_string()),
                Source::Bundled(_) => None,
            },
            maps: hosted.map_names().map(str::to_owned).collect(),
            activity: activity.get(hosted.id()).copied().unwrap_or_default(),
        };
        catalogue.all().map(describe).collect()
    }

    pub(super) async fn load(&self, game: &str) -> Result<String> {
        let catalogue = &self.shared.catalogue;
        let _turn = catalogue.take_turn().await;

        let entry = match catalogue.find(game) {
            Some(_) if catalogue.is_enabled(game) => {
                return Err(OperatorError::Invalid(format!(
                    "{game} is loaded already; reload it for a new build"
                )));
            }
            Some(disabled) => disabled.entry.clone(),
            None => PluginEntry::new(source_of(game)?),
        };
        Ok(format!("loaded {}", self.install(entry, None).await?))
    }

    pub(super) async fn reload(&self, game: &str) -> Result<String> {
        let _turn = self.shared.catalogue.take_turn().await;
        let old = self.enabled(game)?;

        Ok(format!("reloaded {}", self.install(old.entry.clone(), Some(old)).await?))
    }

    pub(super) async fn disable(&self, game: &str) -> Result<String> {
        let _turn = self.shared.catalogue.take_turn().await;
        let (hosted, catalogue) = (self.enabled(game)?, self.shared.catalogue.clone());

        let withdraw = move |rooms: &mut yanwu_rooms::Rooms| {
            rooms.withdraw(hosted.id());
            catalogue.disable(hosted.id());
        };
        self.shared.hub.ask(withdraw).await;
        Ok(format!("disabled {game}; games under way will finish"))
    }

    fn enabled(&self, game: &str) -> Result<Arc<Hosted>> {
        match self.shared.catalogue.find(game) {
            Some(hosted) if self.shared.catalogue.is_enabled(game) => Ok(hosted),
            Some(_) => Err(OperatorError::Invalid(format!("{game} is disabled; load it to offer it again"))),
            None => Err(OperatorError::NotFound(format!("no loaded plugin has the id {game:?}"))),
        }
    }

    /// The config's entry for the same library, if it has one now, takes this one's place. Returns the id and version.
    async fn install(&self, entry: PluginEntry, replaced: Option<Arc<Hosted>>) -> Result<String> {
        let (catalogue, config_file) = (self.shared.catalogue.clone(), self.config_file.clone());

        let loading = spawn_blocking(move || {
            let listed = config_file.as_deref().map(Config::read).transpose()?.map(|config| config.plugins);
            let listed = listed.into_iter().flatten().find(|listed| is_same(&listed.source, &entry.source));

            Ok::<_, OperatorError>(catalogue.load_afresh(&listed.unwrap_or(entry), replaced)?)
        });
        let hosted = loading.await.map_err(|error| OperatorError::Invalid(error.to_string()))??;

        let name = format!("{} {}", hosted.id(), hosted.plugin.manifest().version);
        reloading::offer(hosted, &self.shared).await;
        Ok(name)
    }
}

/// No game's id has a dot or a slash.
fn source_of(game: &str) -> Result<Source> {
    match Path::new(game) {
        path if path.is_absolute() => Ok(Source::Path(path.to_owned())),
        _ if game.contains(['.', '/', '\\']) => Err(OperatorError::Invalid(format!(
            "give the absolute path of {game:?}, on the server's machine"
        ))),
        _ => Ok(Source::Bundled(game.to_owned())),
    }
}

fn is_same(one: &Source, other: &Source) -> bool {
    match (one, other) {
        (Source::Path(one), Source::Path(other)) => {
            one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
        }
        _ => one == other,
    }
}
