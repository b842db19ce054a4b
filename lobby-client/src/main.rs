//! `yanwu`: the lobby. The same binary is also the game window and the probes, under hidden commands.

mod account;
mod app;
mod downloads;
mod entrance;
mod home;
mod hosting;
mod keyboard;
mod link;
mod online;
mod painting;
mod screen;
mod settings;
mod start;
#[cfg(test)]
mod testing;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use yanwu_engine::child;

/// The Yanwu lobby, with a server on this computer. With no display, it runs the server alone.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where settings, extra games and this computer's server keep their files [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Where this computer's server listens. A loopback address also keeps hosting for friends on this
    /// computer, and turns mDNS off [default: a free loopback port; with no display, 127.0.0.1:7420]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,

    #[command(subcommand)]
    helper: Option<Helper>,
}

#[derive(Subcommand)]
enum Helper {
    #[command(name = child::COMMAND, hide = true)]
    Window,
    #[command(name = start::DISPLAY_PROBE, hide = true)]
    ProbeDisplay,
}

fn main() -> ExitCode {
    if let Some(status) = yanwu_plugins::serve_as_helper() {
        return status;
    }
    let Arguments { data_dir, listen, helper } = Arguments::parse();
    yanwu_services::init_logging();

    let result = match helper {
        None => start::lobby(data_dir, listen),
        Some(Helper::Window) => return child::run_here(),
        Some(Helper::ProbeDisplay) => yanwu_engine::check_display().map_err(Into::into),
    };

    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
