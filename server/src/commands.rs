//! What each command does.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result, bail};
use yanwu_plugins::Loader;
use yanwu_protocol::SignUps;
use yanwu_sdk::Pace;
use yanwu_services::{Catalogue, Config, DataFolder, Limits, PluginError};

/// What `init` writes, unless it is given a name.
pub const USUAL_CONFIG: &str = "yanwu.toml";

pub fn read_config(path: Option<&Path>) -> Result<Config> {
    if path.is_none() && Path::new(USUAL_CONFIG).exists() {
        eprintln!("warning: {USUAL_CONFIG} is not being used; add `--config {USUAL_CONFIG}` if it should be");
    }
    Ok(path.map_or_else(Config::from_environment, Config::read)?)
}

pub fn make_data_folder(config: &Config) -> Result<()> {
    let unusable = || format!("cannot use {} as the data folder", config.data_dir.display());
    std::fs::create_dir_all(&config.data_dir).with_context(unusable)
}

pub fn serve(config: Config, config_file: Option<&Path>) -> Result<()> {
    yanwu_heap::trim_at_rest();
    make_data_folder(&config)?;
    crate::logging::start(&config)?;

    let (catalogue, errors) = load(&config, &config.data_dir)?;
    report(&errors)?;

    block_on(crate::admin::serve(&config, config_file.map(Path::to_owned), &catalogue))?
}

pub fn plugins(config: Config) -> Result<()> {
    let scratch = scratch_folder()?;
    let (catalogue, errors) = load(&config, scratch.path())?;

    for game in catalogue.games() {
        let manifest = game.plugin.manifest();
        let pace = match manifest.pace {
            Pace::Live { hz } => format!("live at {hz} Hz"),
            _ => "in turns".to_owned(),
        };
        let seats = match (manifest.seats.start(), manifest.seats.end()) {
            (fewest, most) if fewest == most => most.to_string(),
            (fewest, most) => format!("{fewest} to {most}"),
        };
        let tables: usize = game.rooms.iter().map(|room| usize::from(room.tables)).sum();
        let maps = match &game.map_names().collect::<Vec<_>>()[..] {
            [] => String::new(),
            names => format!("maps: {}; ", names.join(", ")),
        };

        println!(
            "{} {}: played {pace}; seats: {seats}; rooms: {}; tables: {tables}; {maps}from {}",
            manifest.id,
            manifest.version,
            game.rooms.len(),
            game.entry.source,
        );
    }
    report(&errors)
}

pub fn selftest(config: Config) -> Result<()> {
    let scratch = scratch_folder()?;
    let (catalogue, errors) = load(&config, scratch.path())?;
    report(&errors)?;

    // Only the plugins, the certificate and the choice of UDP are the operator's own.
    let config = Config {
        listen: (Ipv4Addr::LOCALHOST, 0).into(),
        websocket: None,
        public_address: None,
        registration: SignUps::Open,
        guests: true,
        data_dir: scratch.path().to_owned(),
        database: None,
        cluster: None,
        limits: Limits::default(),
        ..config
    };
    block_on(crate::selftest::run(&config, &catalogue))?
}

fn load(config: &Config, data_dir: &Path) -> Result<(Catalogue, Vec<PluginError>)> {
    let helper = std::env::current_exe().context("cannot find this program's own file")?;
    Ok(Catalogue::load(&config.plugins, &Loader { folder: DataFolder::libraries(data_dir), helper }))
}

/// One line for each plugin that did not load.
fn report(errors: &[PluginError]) -> Result<()> {
    if !errors.is_empty() {
        bail!(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"));
    }
    Ok(())
}

fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().context("cannot make a temporary folder")
}

pub fn block_on<T>(work: impl Future<Output = T>) -> Result<T> {
    let runtime = yanwu_services::runtime().context("cannot start threads")?;
    let done = runtime.block_on(work);

    // A game that hangs must not keep the process alive.
    runtime.shutdown_background();
    Ok(done)
}
