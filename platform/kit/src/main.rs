//! `yanwu-kit`: the author's tool.

mod library;
mod paths;
mod render;
mod shell;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Tools for writing and trying Yanwu games.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play a table game from standard input: one command a line in, one JSON object a line out
    #[command(after_help = shell::HELP)]
    Shell {
        /// A bundled game's id, or a library's path
        game: String,
    },
    /// Draw a glTF model, a map or a particle effect to a PNG file, with no display
    Render(render::Arguments),
    /// Print the shortest length for each row of a Moving AI scenario, one a line
    #[command(after_help = paths::HELP)]
    Paths {
        /// A Moving AI .map file
        map: PathBuf,
        /// A .scen file for that map
        #[arg(value_name = "SCEN")]
        scenario: PathBuf,
    },
    #[command(name = yanwu_plugins::PROBE_COMMAND, hide = true)]
    Probe { library: PathBuf },
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Shell { game } => library::load(&game)
            .and_then(|plugin| shell::run(&plugin, io::stdin().lock(), io::stdout().lock())),
        Command::Render(arguments) => render::run(&arguments),
        Command::Paths { map, scenario } => paths::run(&map, &scenario, io::stdout().lock()),
        Command::Probe { library } => return yanwu_plugins::probe(&library),
    };

    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
