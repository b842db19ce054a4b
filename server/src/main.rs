//! `yanwu-server`: the command line around a node.

mod commands;
mod selftest;

use std::path::PathBuf;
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
    /// Load each configured plugin, and print one line for it
    Plugins,
    /// Have bots log in over real sockets and play each plugin, on throwaway data
    Selftest,
}

fn main() -> ExitCode {
    if let Some(status) = yanwu_plugins::serve_as_helper() {
        return status;
    }
    let Arguments { config, command } = Arguments::parse();
    yanwu_services::init_logging();

    let command = match command {
        None => commands::serve,
        Some(Command::Plugins) => commands::plugins,
        Some(Command::Selftest) => commands::selftest,
    };

    match commands::read_config(config.as_deref()).and_then(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
