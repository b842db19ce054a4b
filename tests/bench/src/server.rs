//! A server in a process of its own. It is this program, running the node that `yanwu-server` runs, so
//! that the two can never be different builds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, Signal, System};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use yanwu_client::Endpoint;
use yanwu_plugins::{Loader, Plugin};
use yanwu_services::{Catalogue, Config, DataFolder, PluginEntry};

pub const COMMAND: &str = "serve";
pub const EVERY_BOT_FROM_ONE_ADDRESS: &str =
    "sign_ins_per_minute = 100000\nsign_ups_per_hour = 10000\nconnections_per_address = 20000";

/// The child's side.
pub fn run_here(config: &Path) -> Result<()> {
    yanwu_heap::trim_at_rest();
    yanwu_services::init_logging();
    let config = Config::read(config)?;
    let catalogue = load(&config.plugins, &config.data_dir)?;

    Ok(yanwu_services::runtime()?.block_on(yanwu_services::serve_until_stopped(&config, &catalogue))?)
}

pub fn load(entries: &[PluginEntry], folder: &Path) -> Result<Catalogue> {
    let loader = Loader { folder: DataFolder::libraries(folder), helper: std::env::current_exe()? };
    let (catalogue, mut errors) = Catalogue::load(entries, &loader);

    errors.pop().map_or(Ok(catalogue), |error| Err(error.into()))
}

/// Of this process, in bytes.
pub fn resident_memory() -> Result<usize> {
    Ok(memory_stats::memory_stats()
        .context("the system does not say how much memory is in use")?
        .physical_mem)
}

pub fn bundled(id: &str, folder: &Path) -> Result<Arc<Plugin>> {
    let catalogue = load(&PluginEntry::all_bundled(), folder)?;
    let game = catalogue.games().find(|game| game.plugin.manifest().id == id);

    game.map(|game| game.plugin.clone()).with_context(|| format!("{id} is not bundled"))
}

/// How to start a server with the bundled games.
pub struct Launch {
    /// A `yanwu-server` to run in place of this program.
    pub program: Option<PathBuf>,
    /// For its data and its log.
    pub folder: PathBuf,
    /// 0 picks a free one.
    pub port: u16,
    /// More lines for its config.
    pub settings: String,
}

impl Launch {
    pub fn spawn(&self) -> Result<Server> {
        self.spawn_under(&[], EVERY_BOT_FROM_ONE_ADDRESS)
    }

    /// `wrapper` is a command that ends by becoming its last arguments, and `limits` are lines for `[limits]`.
    pub fn spawn_under(&self, wrapper: &[String], limits: &str) -> Result<Server> {
        let Self { program, folder, port, settings } = self;
        let config = folder.join("yanwu.toml");
        fs::write(
            &config,
            format!("listen = '127.0.0.1:{port}'\ndata_dir = '.'\n{settings}\n[limits]\n{limits}"),
        )?;
        let log = File::options().create(true).append(true).open(folder.join("log"))?;

        let (program, word) = match program {
            Some(program) => (program.clone(), "--config"),
            None => (std::env::current_exe()?, COMMAND),
        };
        let mut command = Command::new(wrapper.first().map_or(&*program, Path::new));
        if let Some((_, arguments)) = wrapper.split_first() {
            command.args(arguments).arg(&program);
        }
        command.arg(word).arg(config).stdout(Stdio::piped()).stderr(log).kill_on_drop(true);

        let first = command.as_std().get_program().to_owned();
        let child = command.spawn().with_context(|| format!("cannot run {}", first.display()))?;
        Ok(Server { folder: folder.clone(), child })
    }
}

/// Dropping it kills it.
pub struct Server {
    folder: PathBuf,
    child: Child,
}

impl Server {
    /// On its own, with SQLite.
    pub fn spawn(folder: &Path, port: u16) -> Result<Self> {
        Launch { program: None, folder: folder.to_owned(), port, settings: String::new() }.spawn()
    }

    /// Waits until it listens, and returns where, with the port.
    pub async fn ready(&mut self) -> Result<(Endpoint, u16)> {
        let output = self.child.stdout.as_mut().context("the server has no output")?;
        let line = BufReader::new(output).lines().next_line().await?.unwrap_or_default();

        let Some(address) = line.strip_prefix("listening on ") else {
            bail!("the server did not start: {}", self.last_words(1)?);
        };
        let address: std::net::SocketAddr = address.parse()?;
        Ok((Endpoint { address: address.into(), fingerprint: None }, address.port()))
    }

    /// The last lines of its log.
    pub fn last_words(&self, count: usize) -> Result<String> {
        let log = fs::read_to_string(self.folder.join("log"))?;
        let lines = Vec::from_iter(log.lines());

        Ok(lines[lines.len().saturating_sub(count)..].join("\n"))
    }

    pub fn id(&self) -> Result<u32> {
        self.child.id().context("the server has stopped")
    }

    /// What all its threads have used.
    pub fn cpu_time(&self) -> Result<Duration> {
        self.with_process(|process| Duration::from_millis(process.accumulated_cpu_time()))
    }

    /// Resident, in bytes.
    pub fn memory(&self) -> Result<u64> {
        self.with_process(sysinfo::Process::memory)
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        let is_sent = self.with_process(|process| process.kill_with(signal))?;

        ensure!(is_sent == Some(true), "cannot send the signal {signal} to the server");
        Ok(())
    }

    /// Sends a signal, and waits for the end.
    pub async fn end(&mut self, signal: Signal) -> Result<ExitStatus> {
        self.signal(signal)?;
        Ok(self.child.wait().await?)
    }

    fn with_process<T>(&self, act: impl FnOnce(&sysinfo::Process) -> T) -> Result<T> {
        let (pid, mut system) = (Pid::from_u32(self.id()?), System::new());
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[pid]),
            true,
            ProcessRefreshKind::nothing().with_cpu().with_memory(),
        );

        system.process(pid).map(act).context("the server has stopped")
    }

    /// With SIGKILL.
    pub async fn kill(mut self) -> Result<()> {
        Ok(self.child.kill().await?)
    }
}
