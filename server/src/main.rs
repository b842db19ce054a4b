//! `yanwu-server`: the command line around a node.

mod admin;
mod backup;
mod commands;
mod init;
mod invite;
mod logging;
mod selftest;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The Yanwu game server. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The config file. With none: SQLite in ./data, every bundled game, and 127.0.0.1:7420
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Ask a few questions, and write a commented config: yanwu.toml, or the file that --config names
    Init(init::Arguments),
    /// Print codes with which people can register. The server need not be running
    Invite(invite::Arguments),
    /// Load each configured plugin, and print one line for it
    Plugins,
    /// Have bots log in over real sockets and play each plugin, on throwaway data
    Selftest,
    /// Talk to a running server
    Admin(admin::Arguments),
    /// Write the database, the key and running games' libraries to one file. The server may be running
    Backup {
        /// A new file, such as yanwu.tar.zst
        file: PathBuf,
    },
    /// Put a backup into the config's data folder and database, which must have no data
    Restore { file: PathBuf },
    /// Copy the data folder's SQLite database into the empty PostgreSQL one that the config names
    CopyDatabase,
}

fn main() -> ExitCode {
    if let Some(status) = yanwu_plugins::serve_as_helper() {
        return status;
    }
    let Arguments { config, command } = Arguments::parse();
    // A server's own log waits for its config.
    match command {
        Some(Command::Selftest) => yanwu_services::init_quiet_logging(),
        Some(_) => yanwu_services::init_logging(),
        None => {}
    }

    match run(command, config.as_deref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>, path: Option<&Path>) -> anyhow::Result<()> {
    let config = || commands::read_config(path);

    match command {
        None => commands::serve(config()?, path),
        Some(Command::Init(arguments)) => init::run(path, arguments),
        Some(Command::Invite(arguments)) => commands::block_on(invite::run(config()?, arguments))?,
        Some(Command::Plugins) => commands::plugins(config()?),
        Some(Command::Selftest) => commands::selftest(config()?),
        Some(Command::Admin(arguments)) => admin::run(&config()?, arguments),
        Some(Command::Backup { file }) => backup::back_up(&config()?, &file),
        Some(Command::Restore { file }) => backup::restore(&config()?, &file),
        Some(Command::CopyDatabase) => backup::copy_database(&config()?),
    }
}
