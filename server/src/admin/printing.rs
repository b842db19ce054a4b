//! The admin API's answers, for a person at a terminal.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use unicode_width::UnicodeWidthStr;
use yanwu_protocol::Sanction;
use yanwu_services::operator::{LoadedPlugin, Named, Outcome, PAGE, PastAction, Player, Report, TableInUse};

use super::api::ServerStatus;

/// A reader that has had enough, such as `head`, is no failure.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn status(ServerStatus { node, uptime_seconds }: ServerStatus, console: &str) -> String {
    let (tables, playing) = (node.total(|game| game.tables), node.total(|game| game.playing));
    let uptime = SignedDuration::from_secs(uptime_seconds.cast_signed());
    let lines = [
        ("server", format!("{}, version {}", node.name.as_deref().unwrap_or("Yanwu"), node.version)),
        ("condition", format!("{} on {}", node.condition, node.address)),
        ("uptime", format!("{uptime:#}")),
        ("players", node.players.to_string()),
        ("tables", format!("{tables} in use, {playing} playing")),
        ("console", format!("http://{console}/")),
    ];

    let nodes = node.nodes.iter().map(|own| {
        let marks = [(!own.entry, ", rooms only"), (own.draining, ", draining")];
        let marks: String = marks.into_iter().filter_map(|(is_so, mark)| is_so.then_some(mark)).collect();
        ("node", format!("{}, {} at its tables{marks}", own.address, own.people))
    });
    align(&Vec::from_iter(lines.into_iter().chain(nodes).map(|(label, value)| [label.to_owned(), value])))
}

pub fn plugins(plugins: Vec<LoadedPlugin>) -> String {
    let row = |plugin: LoadedPlugin| {
        [
            plugin.id,
            plugin.version,
            if plugin.enabled { "enabled" } else { "disabled" }.to_owned(),
            plugin.activity.tables.to_string(),
            plugin.activity.seated.to_string(),
            plugin.path.unwrap_or_else(|| "bundled".to_owned()),
            plugin.maps.join(", "),
        ]
    };
    list(
        ["GAME", "VERSION", "STATE", "TABLES", "SEATED", "FROM", "MAPS"],
        plugins,
        row,
        "no plugin is loaded",
    )
}

pub fn tables(tables: Vec<TableInUse>) -> String {
    let row = |table: TableInUse| {
        [
            table.table,
            if table.playing { "playing" } else { "waiting" }.to_owned(),
            table.seated.to_string(),
            table.spectators.to_string(),
            table.stake.to_string(),
            table.players.join(", "),
        ]
    };
    list(["TABLE", "STATE", "SEATED", "WATCHING", "STAKE", "PLAYERS"], tables, row, "nobody is at any table")
}

pub fn players(players: Vec<Player>) -> String {
    let row = |player: Player| {
        let sanctions = [("muted", player.mute), ("banned", player.ban)];
        let sanctions = sanctions.into_iter().filter_map(|(what, held)| Some(sanction(what, held?)));
        let elsewhere = || if player.online { "lobby" } else { "offline" }.to_owned();

        [
            player.name,
            format!("id:{}", player.id.0),
            player.table.unwrap_or_else(elsewhere),
            player.coins.to_string(),
            sanctions.collect::<Vec<_>>().join("; "),
        ]
    };
    list(["NAME", "ACCOUNT", "WHERE", "COINS", "SANCTIONS"], players, row, "there are no such players")
}

pub fn reports(reports: Vec<Report>) -> String {
    let named = |Named { id, name }| format!("{name} (id:{})", id.0);
    let row = |Report { id, at, reporter, accused, complaint, note }| {
        [id, moment(at), named(accused), format!("{complaint:?}").to_lowercase(), reporter.name, note]
    };
    list(["REPORT", "FILED", "ABOUT", "FOR", "BY", "NOTE"], reports, row, "there are no such reports")
}

pub fn actions(actions: Vec<PastAction>) -> String {
    let row = |PastAction { at, from, request, done, outcome }| {
        [moment(at), from, if done { outcome } else { format!("refused: {outcome}") }, request.to_string()]
    };
    list(["WHEN", "FROM", "OUTCOME", "REQUEST"], actions, row, "nothing has been done yet")
}

/// A password is alone on the last line, for a script.
pub fn outcome(Outcome { message, password }: Outcome) -> String {
    match password {
        Some(password) => format!("{message}; the new one is:\n{}", password.0),
        None => message,
    }
}

fn sanction(what: &str, Sanction { reason, until }: Sanction) -> String {
    let until = until.map_or_else(|| "lifted".to_owned(), moment);
    if reason.is_empty() {
        format!("{what} until {until}")
    } else {
        format!("{what} until {until} ({reason})")
    }
}

fn moment(at: i64) -> String {
    let time = Timestamp::from_second(at).map(|time| time.to_zoned(TimeZone::system()));
    time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

fn list<T, const N: usize>(
    headings: [&str; N],
    items: Vec<T>,
    row: impl Fn(T) -> [String; N],
    if_empty: &str,
) -> String {
    if items.is_empty() {
        return if_empty.to_owned();
    }
    let more = if items.len() == usize::from(PAGE) { "\nthe next --page may have more" } else { "" };

    let rows: Vec<_> = [headings.map(str::to_owned)].into_iter().chain(items.into_iter().map(row)).collect();
    align(&rows) + more
}

/// A cell may hold what a player or a plugin wrote, so none can steer the terminal.
fn align<const N: usize>(rows: &[[String; N]]) -> String {
    let rows: Vec<_> =
        rows.iter().map(|row| row.each_ref().map(|cell| cell.replace(char::is_control, " "))).collect();
    let widths: [_; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));

    let line = |row: &[String; N]| {
        let cells =
            row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width()));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_after_chinese_and_hold_no_escapes() {
        let rows = [["郑成功", "a"], ["Li", "\u{1b}[2Jb"]].map(|row| row.map(str::to_owned));

        assert_eq!(align(&rows), "郑成功  a\nLi       [2Jb");
    }
}
