//! A serving process's log: on standard error, and as lines of JSON in files that are rotated by size.

use std::fs::{self, OpenOptions};
use std::io::{self, IsTerminal};
use std::sync::Mutex;

use anyhow::{Context, Result};
use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer, fmt};
use yanwu_services::{Config, LogFormat, LogLevel};

/// `RUST_LOG` overrides the config's level.
pub fn start(config: &Config) -> Result<()> {
    let usual = match config.log.level {
        LogLevel::Error => "error",
        LogLevel::Warn => "error,yanwu=warn",
        LogLevel::Info => "error,yanwu=info",
        LogLevel::Debug => "error,yanwu=debug",
    };
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(usual));

    let terminal = fmt::layer().with_writer(io::stderr);
    let terminal = match config.log.format {
        LogFormat::Text => terminal.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => terminal.json().flatten_event(true).boxed(),
    };
    let files = open_files(config)?;
    let files = files.map(|files| fmt::layer().json().flatten_event(true).with_writer(Mutex::new(files)));

    tracing_subscriber::registry().with(filter).with(terminal).with(files).init();
    Ok(())
}

fn open_files(Config { log, data_dir, .. }: &Config) -> Result<Option<FileRotate<AppendCount>>> {
    let Some(older) = log.files.checked_sub(1) else { return Ok(None) };
    let folder = log.dir.clone().unwrap_or_else(|| data_dir.join("logs"));
    let path = folder.join("yanwu.log");

    // `FileRotate` would panic at a folder that cannot be made, and say nothing of a file that cannot be opened.
    fs::create_dir_all(&folder)
        .and_then(|()| OpenOptions::new().create(true).append(true).open(&path))
        .with_context(|| format!("cannot write the log {}; set `dir` under [log]", path.display()))?;

    let limit = ContentLimit::BytesSurpassed(usize::from(log.file_mib.get()) << 20);
    Ok(Some(FileRotate::new(path, AppendCount::new(older.into()), limit, Compression::None, None)))
}
