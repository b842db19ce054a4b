//! A PostgreSQL server. It has a random password, since its user could run anything as this one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::daemon::{Daemon, Launch};
use crate::free_port;
use crate::system::{command_in, find_program, hand_over};

const USER: &str = "yanwu";
/// Debian keeps each version's programs under here, and off `PATH`.
const VERSIONS: &str = "/usr/lib/postgresql";

pub struct Postgres {
    daemon: Daemon,
    programs: PathBuf,
    port: u16,
    password: String,
}

impl Postgres {
    pub fn start() -> io::Result<Self> {
        let program = find_program("postgres", newest_first(), "postgresql")?.canonicalize()?;
        let programs = program.with_file_name("");
        let (port, password) = (free_port()?, format!("{:032x}", rand::random::<u128>()));

        let arguments = vec![
            "-Ddata".into(),
            format!("--port={port}"),
            "--listen_addresses=127.0.0.1".into(),
            "--unix_socket_directories=".into(),
            "--max_connections=400".into(),
        ];
        let ready_line = "database system is ready to accept connections";
        let mut daemon = Daemon::new(Launch { program, arguments, ready_line })?;

        initialise(daemon.folder(), &programs, &password)?;
        daemon.restart()?;
        Ok(Self { daemon, programs, port, password })
    }

    /// Of the empty database that it starts with.
    pub fn url(&self) -> String {
        self.url_of("postgres")
    }

    /// Makes another empty database, which is far quicker than starting another server. Returns its URL.
    pub fn create_database(&self) -> io::Result<String> {
        let name = format!("yanwu_{:016x}", rand::random::<u64>());

        run(Command::new(self.programs.join("createdb"))
            .args(["--host=127.0.0.1", &format!("--port={}", self.port), "--username", USER, &name])
            .env_clear()
            .env("PGPASSWORD", &self.password))?;
        Ok(self.url_of(&name))
    }

    /// Closes every connection, and rolls back their transactions. It stays down until it is restarted.
    pub fn stop(&mut self) -> io::Result<()> {
        self.daemon.stop()
    }

    /// Returns once it is back at the same URL, with its data.
    pub fn restart(&mut self) -> io::Result<()> {
        self.daemon.restart()
    }

    fn url_of(&self, database: &str) -> String {
        format!("postgres://{USER}:{}@127.0.0.1:{}/{database}", self.password, self.port)
    }
}

fn newest_first() -> Vec<PathBuf> {
    let folders = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
    let mut versions: Vec<u32> =
        folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok()).collect();

    versions.sort_unstable();
    versions.iter().rev().map(|version| format!("{VERSIONS}/{version}/bin").into()).collect()
}

fn initialise(folder: &Path, programs: &Path, password: &str) -> io::Result<()> {
    fs::write(folder.join("password"), password)?;
    hand_over(&folder.join("password"))?;

    // An operator's server sorts text by some language, and not by bytes as SQLite does. Before 15, this cannot.
    let help = Command::new(programs.join("initdb")).arg("--help").output()?.stdout;
    let has_languages = String::from_utf8_lossy(&help).contains("--icu-locale");

    run(command_in(folder, programs.join("initdb"))?
        .args(["--locale-provider=icu", "--icu-locale=en-US"].iter().filter(|_| has_languages))
        .args(["--pgdata=data", "--username", USER, "--auth=password", "--pwfile=password"])
        .args(["--encoding=UTF8", "--locale=C", "--no-sync"]))
}

fn run(command: &mut Command) -> io::Result<()> {
    let output = command.output()?;

    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("{} failed: {complaint}", command.get_program().display())))
}
