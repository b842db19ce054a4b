//! `backup`, `restore` and `copy-database`: a server's data leaves whole, and arrives only where there is none.

mod archive;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use archive::{Contents, folder_of};
use tempfile::NamedTempFile;
use yanwu_plugins::Copies;
use yanwu_services::{Config, DataFolder};
use yanwu_store::{Database, Store, UnixTime};

use crate::commands::block_on;

pub fn back_up(config: &Config, file: &Path) -> Result<()> {
    let rows = block_on(write_backup(config, file))?
        .with_context(|| format!("cannot back up {} to {}", config.database_name(), file.display()))?;

    println!("backed up {rows} rows to {}", file.display());
    Ok(())
}

pub fn restore(config: &Config, file: &Path) -> Result<()> {
    let rows = block_on(read_backup(config, file))?
        .with_context(|| format!("cannot restore {} into {}", file.display(), config.database_name()))?;

    println!("restored {rows} rows into {}", config.database_name());
    Ok(())
}

pub fn copy_database(config: &Config) -> Result<()> {
    let file = DataFolder::database(&config.data_dir);
    ensure!(
        config.database.is_some(),
        "the config names no PostgreSQL database; set `database` to an empty one"
    );

    let rows = block_on(copy_to_postgres(config, &file))?
        .with_context(|| format!("cannot copy {} into {}", file.display(), config.database_name()))?;

    println!("copied {rows} rows into {}; {} is no longer used", config.database_name(), file.display());
    Ok(())
}

async fn write_backup(config: &Config, file: &Path) -> Result<u64> {
    let sqlite = DataFolder::database(&config.data_dir);
    ensure!(!file.exists(), "that file exists; choose another name");
    ensure!(folder_of(file).is_dir(), "there is no folder {}; make it first", folder_of(file).display());
    if config.database.is_none() {
        DataFolder::check_sqlite(&config.data_dir)?;
        ensure!(sqlite.exists(), "there is no such database; check the config");
    }

    // Beside the backup, where there is likely to be room. Only its owner can read it.
    let snapshot = NamedTempFile::new_in(folder_of(file))?.into_temp_path();
    let copied = yanwu_store::copy(database_of(config, &sqlite), Database::Sqlite(&snapshot)).await?;

    // A cluster has its builds in the database too.
    let folder = DataFolder::libraries(&config.data_dir);
    let libraries = copied.builds.iter().map(|build| Copies(&folder).path_of(build));
    let (libraries, missing): (Vec<_>, Vec<_>) = libraries.partition(|library| library.exists());
    for library in missing.iter().filter(|_| config.cluster.is_none()) {
        tracing::warn!("{} is missing, so a restore may void the games that run on it", library.display());
    }

    let key = Some(DataFolder::identity(&config.data_dir)).filter(|key| key.exists());
    Contents { database: snapshot.to_path_buf(), key, libraries }.pack(file)?;
    Ok(copied.rows)
}

async fn read_backup(config: &Config, file: &Path) -> Result<u64> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let contents = Contents::unpack(file, &scratch)?;
    let key = contents.key.map(fs::read).transpose()?;

    // This refuses a newer one, and brings an older one up to date.
    let backup = Store::open_sqlite(&contents.database).await?;

    let sqlite = DataFolder::database(&config.data_dir);
    let target = database_of(config, &sqlite);
    let _held = check_target(config, target, key.as_deref()).await?;

    let folder = DataFolder::libraries(&config.data_dir);
    for library in &contents.libraries {
        Copies(&folder).keep(&fs::read(library)?)?;
    }
    gather_builds(&backup, &folder, config.database.is_some()).await?;
    backup.close().await;

    if let Some(key) = key {
        write_key(&key, &DataFolder::identity(&config.data_dir))?;
    }
    // The rows come last, so a restore that is cut short can be run again.
    Ok(yanwu_store::copy(Database::Sqlite(&contents.database), target).await?.rows)
}

/// Refuses a running server, data, or another key. No server can start while the folder is held.
async fn check_target(config: &Config, target: Database<'_>, key: Option<&[u8]>) -> Result<DataFolder> {
    // Locking makes the folder, which a refusal should not leave behind.
    let existing = config.data_dir.exists().then(|| DataFolder::lock(&config.data_dir)).transpose()?;
    yanwu_store::check_vacant(target).await?;

    let path = DataFolder::identity(&config.data_dir);
    if let Some(key) = key.filter(|_| path.exists()) {
        ensure!(fs::read(&path)? == key, "{} is another server's key; move it away", path.display());
    }
    Ok(existing.map_or_else(|| DataFolder::lock(&config.data_dir), Ok)?)
}

async fn copy_to_postgres(config: &Config, file: &Path) -> Result<u64> {
    ensure!(file.exists(), "there is no such file; check `data_dir`");
    let _held = DataFolder::lock(&config.data_dir)?;

    let copied = yanwu_store::copy(Database::Sqlite(file), database_of(config, file)).await?;

    let store = yanwu_services::open_store(config).await?;
    gather_builds(&store, &DataFolder::libraries(&config.data_dir), true).await?;
    store.close().await;
    Ok(copied.rows)
}

/// Puts each running game's build where a lone server looks for it, and if the store is to be shared, where
/// other nodes do.
async fn gather_builds(store: &Store, folder: &Path, is_shared: bool) -> Result<()> {
    for build in store.builds_in_play().await? {
        let path = Copies(folder).path_of(&build);

        if let Some(library) = store.build(&build).await? {
            Copies(folder).keep(&library)?;
        } else if !path.exists() {
            tracing::warn!(
                "the build {build} is missing, so its games are void unless a plugin is that build"
            );
        } else if is_shared {
            store.keep_build(&build, &fs::read(path)?, UnixTime::now()).await?;
        }
    }
    Ok(())
}

/// A temporary file is readable by its owner alone, and stays so when renamed.
fn write_key(key: &[u8], path: &Path) -> Result<()> {
    let mut file = NamedTempFile::new_in(folder_of(path))?;

    file.write_all(key)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn database_of<'a>(config: &'a Config, sqlite: &'a Path) -> Database<'a> {
    config.database.as_ref().map_or(Database::Sqlite(sqlite), |url| Database::Postgres(&url.0))
}
