//! `yanwu-kit shell`: a table game's rules, through its library, a line at a time.

use std::io::{BufRead, ErrorKind, Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value, json};
use yanwu_plugins::{Game, Plugin, Tag};
use yanwu_sdk::boundary::{Query, Response, Setup};
use yanwu_sdk::{Pace, Seat};

pub const HELP: &str = "Commands:
  new {OPTIONS}   Start a game. OPTIONS are its settings as JSON, and \"seed\" and \"players\" if you like
  legal           Whose turn it is, and their actions
  play ACTION     Play one of those
  view SEAT       What a seat, or `spectator`, may see
  perft DEPTH     Count the series of this many actions";

const MAX_LINE: usize = 64 << 10;

struct Shell<'a> {
    plugin: &'a Plugin,
    game: Option<Game>,
}

pub fn run(plugin: &Plugin, mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    let manifest = plugin.manifest();
    ensure!(
        manifest.pace == Pace::Turns,
        "{} is a live game, and the shell plays only table games",
        manifest.id
    );
    let mut shell = Shell { plugin, game: None };

    while let Some(line) = read_line(&mut input).context("cannot read standard input")? {
        let answer = match line.as_deref().map(|line| line.trim_start_matches('\u{FEFF}').trim()) {
            Ok("") => continue,
            Ok(line) => shell.obey(line),
            Err(error) => Err(anyhow!("{error}")),
        };
        // `ok` comes first, for a person to read.
        let written = match answer {
            Ok(fields) => writeln!(output, "{{\"ok\":true{fields}}}"),
            Err(error) => writeln!(output, "{{\"ok\":false,\"error\":{}}}", json!(format!("{error:#}"))),
        };

        match written.and_then(|()| output.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.context("cannot write standard output")?,
        }
    }
    Ok(())
}

/// The inner error is about one line, and the shell goes on after it.
fn read_line(input: &mut impl BufRead) -> std::io::Result<Option<Result<String>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }

    if line.len() == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow!("a line may have at most {MAX_LINE} bytes"))));
    }
    Ok(Some(String::from_utf8(line).context("the line is not UTF-8 text")))
}

impl Shell<'_> {
    /// Returns the answer's other fields, each after a comma.
    fn obey(&mut self, line: &str) -> Result<String> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));

        let query = match (command.to_lowercase().as_str(), argument.trim()) {
            ("new", options) => return self.start(options).map(|()| String::new()),
            ("legal", "") => Query::Legal,
            ("legal", _) => bail!("`legal` takes nothing after it"),
            ("play", action) => Query::Play(action.to_owned()),
            ("view", viewer) if viewer.eq_ignore_ascii_case("spectator") => Query::View(None),
            ("view", seat) => Query::View(Some(Seat(
                seat.parse().ok().context("`view` takes a seat's number or `spectator`")?,
            ))),
            ("perft", depth) => {
                Query::Perft(depth.parse().ok().context("`perft` takes a small depth, such as 3")?)
            }
            _ => bail!("{command:?} is not a command; they are new, legal, play, view and perft"),
        };

        let game = self.game.as_mut().context("there is no game yet; start one with `new {}`")?;
        Ok(match game.query(&query)? {
            Response::Winners(winners) => {
                format!(",\"outcome\":{}", json!(winners.map(|seats| json!({ "winners": seats }))))
            }
            Response::Legal { seat, actions } => {
                format!(",\"seat\":{},\"actions\":{}", seat.0, json!(actions))
            }
            Response::View(view) => format!(",\"view\":{view}"),
            Response::Nodes(nodes) => format!(",\"nodes\":{nodes}"),
            Response::Leaks(_) => bail!("the game gave an answer to another question"),
        })
    }

    fn start(&mut self, options: &str) -> Result<()> {
        let manifest = self.plugin.manifest();
        let options = if options.is_empty() { "{}" } else { options };
        let mut settings: Map<String, Value> =
            serde_json::from_str(options).context("the options are not a JSON object")?;

        let seed = match settings.remove("seed") {
            Some(seed) => seed
                .as_u64()
                .or(seed.as_i64().map(i64::cast_unsigned))
                .context("the seed must be a whole number")?,
            None => rand::random(),
        };
        let (fewest, most) = (*manifest.seats.start(), *manifest.seats.end());
        let players =
            settings.remove("players").map_or(Some(fewest), |players| serde_json::from_value(players).ok());
        let players = players.filter(|count| manifest.seats.contains(count));
        let range = if fewest == most { most.to_string() } else { format!("from {fewest} to {most}") };
        let players = players.with_context(|| format!("the game takes {range} players"))?;

        let setup = Setup { settings, seed: crate::library::game_seed(seed) };
        let mut game =
            self.plugin.create_game(&setup, Tag { game: manifest.id.clone(), table: "shell".to_owned() })?;

        game.query(&Query::Start { players })?;
        self.game = Some(game);
        Ok(())
    }
}
