//! `yanwu-kit`: the author's tool.

mod artist;
mod check;
mod dev;
mod edit;
mod import;
mod library;
mod new;
mod pack;
mod paths;
mod play;
mod render;
mod sdk;
mod shell;
mod sitting;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use yanwu_engine::child;

/// Tools for writing and trying Yanwu games.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write a small, complete game to start from
    New(new::Arguments),
    /// Build a game, play it against bots, and do so again on every save
    Dev(dev::Arguments),
    /// Play seeded random games, and report what breaks the plugin's contract
    Check(check::Arguments),
    /// Sign a game's libraries, one for each system, into one file that players can download from a server
    Pack(pack::Arguments),
    /// Play a table game from standard input: one command a line in, one JSON object a line out
    #[command(after_help = shell::HELP)]
    Shell {
        /// A bundled game's id, or a library's path
        game: String,
    },
    /// Open the map editor or the particle editor
    Edit(edit::Arguments),
    /// Make a map from a heightmap or a Tiled map, or a heightmap from a map
    #[command(subcommand)]
    Map(import::Command),
    /// Draw a glTF model, a map or a particle effect to a PNG file, with no display
    Render(render::Arguments),
    /// Serve one map on this computer, and play on it against the computer
    Play(play::Arguments),
    /// Print the shortest length for each row of a Moving AI scenario, one a line
    #[command(after_help = paths::HELP)]
    Paths {
        /// A Moving AI .map file
        map: PathBuf,
        /// A .scen file for that map
        #[arg(value_name = "SCEN")]
        scenario: PathBuf,
    },
    #[command(name = child::COMMAND, hide = true)]
    Window,
}

fn main() -> ExitCode {
    if let Some(status) = yanwu_plugins::serve_as_helper() {
        return status;
    }
    let done = match Command::parse() {
        Command::New(arguments) => new::run(&arguments),
        Command::Dev(arguments) => dev::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Pack(arguments) => pack::run(&arguments),
        Command::Shell { game } => library::load(&game, None)
            .and_then(|(plugin, _copies)| shell::run(&plugin, io::stdin().lock(), io::stdout().lock())),
        Command::Edit(arguments) => edit::run(&arguments),
        Command::Map(command) => import::run(&command),
        Command::Render(arguments) => render::run(&arguments),
        Command::Play(arguments) => match play::run(&arguments) {
            Ok(status) => return status,
            Err(error) => Err(error),
        },
        Command::Paths { map, scenario } => paths::run(&map, &scenario, io::stdout().lock()),
        Command::Window => {
            yanwu_services::init_logging();
            return child::run_here();
        }
    };

    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
