//! The card at the top of the stage that says what the table is waiting for, or how the game ended.

use iced::widget::{column, container, opaque, progress_bar, row, text};
use iced::{Center, Element};
use yanwu_client::MapError;
use yanwu_protocol::{BadMap, MapListing, Pause, SideId, Standing, Summary, TableRequest};
use yanwu_sdk::{Side, Text};
use yanwu_ui::parts::{action, quiet, warning};
use yanwu_ui::style;

use super::{Hud, Message};
use crate::session::{Fetching, Session, Status};

pub fn view<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let note = |key| Element::from(text(hud.texts.get(key)));

    let content = match session.status {
        Status::Connecting => note("connecting"),
        Status::Reconnecting { has_stopped: false } => note("reconnecting"),
        Status::Reconnecting { has_stopped: true } => note("server-stopped"),
        Status::Lost(_) | Status::Unattached => return None,
        Status::Connected(_) if let Some(news) = awaited_map(hud, session) => news,
        Status::Connected(_) if !session.table.in_control => note("not-in-control"),
        Status::Connected(_) => {
            match session.table.listing.as_ref().filter(|_| session.playback.is_none())? {
                listing if listing.pause == Some(Pause::Storage) => note("paused-storage"),
                listing if listing.pause == Some(Pause::Resuming) => note("paused-resuming"),
                listing if listing.playing && session.table.sitter().is_none() => {
                    let seconds = i64::from(listing.options.delay_seconds());
                    let line = hud.texts.say(&Text::new("watching-late").with("seconds", seconds));
                    (seconds > 0 && !session.has_update()).then(|| text(line).into())?
                }
                listing if listing.playing => on_autopilot(hud, session)?,
                _ => between_games(hud, session),
            }
        }
    };

    let card = container(content).padding([6, 16]).max_width(560).style(style::card);
    Some(opaque(card))
}

/// The headline of a result, as this window's member sees it.
pub fn verdict(summary: &Summary, hud: &Hud, session: &Session) -> String {
    let (texts, winners) = (&hud.texts, summary.winners());
    let has_losers = summary.players.iter().any(|player| player.standing == Standing::Lost);

    match summary.player(session.table.me).map(|me| me.standing) {
        _ if summary.players.iter().all(|player| player.standing == Standing::Void) => texts.get("voided"),
        _ if winners.is_empty() && !has_losers => texts.get("drawn"),
        Some(Standing::Won) => texts.get("you-won"),
        Some(_) => texts.get("you-lost"),
        None if winners.is_empty() => texts.get("all-lost"),
        None => {
            let names: Vec<_> = match winning_side(summary, session) {
                Some(side) => vec![hud.game_texts.side(side)],
                None => winners.iter().map(|&winner| hud.say(&Text::of(winner), session)).collect(),
            };
            texts.say(&Text::new("winners").with("names", texts.names(&names, 0)))
        }
    }
}

/// The side that all the winners are on, if there is one.
fn winning_side<'a>(summary: &Summary, session: &'a Session) -> Option<&'a Side> {
    let winners = summary.players.iter().filter(|player| player.standing == Standing::Won);
    let mut sides = winners.map(|winner| SideId::of(winner.seat, session.manifest()));
    let first = sides.next()??;

    sides.all(|side| side == Some(first)).then_some(first)?.described(session.manifest())
}

/// It takes the place of the Ready button: a player who cannot see the game must not start it.
fn awaited_map<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let key = match &session.fetching {
        Fetching::Nothing => return None,
        Fetching::UnderWay(fetch) => return fetch.progress().map(|(map, bytes)| download(map, bytes, hud)),
        Fetching::Failed(MapError::NotServed) => "map-not-served",
        Fetching::Failed(MapError::Bad(BadMap::TooNew)) => "map-too-new",
        Fetching::Failed(MapError::Bad(BadMap::Damaged)) => "map-damaged",
    };
    Some(warning(hud.texts.get(key)).into())
}

fn download<'a>(map: &MapListing, bytes: u32, hud: &Hud) -> Element<'a, Message> {
    let [done, all] = [bytes, map.size].map(|bytes| i64::from(bytes.div_ceil(1 << 10)));
    let title = Text::new("map-fetching").with("name", hud.texts.map(&map.name));

    let card = column![
        text(hud.texts.say(&title)),
        progress_bar(0.0..=all as f32, done as f32).girth(8).style(style::gauge),
        quiet(hud.texts.say(&Text::new("map-fetched").with("done", done).with("all", all))),
    ];
    card.spacing(6).width(320).into()
}

fn on_autopilot<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    session.table.sitter().filter(|sitter| sitter.autopilot)?;
    let take_over = action(hud.texts.get("take-over"), style::primary)
        .on_press(Message::Request(TableRequest::Autopilot(false)));

    Some(row![text(hud.texts.get("on-autopilot")), take_over].spacing(16).align_y(Center).into())
}

fn between_games<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    let (texts, table) = (&hud.texts, &session.table);
    let sitters = table.listing.as_ref().map_or(0, |listing| listing.seated());
    let is_short = sitters < usize::from(*session.manifest().seats.start());
    let ready = table.sitter().map(|sitter| sitter.ready);

    // A tournament starts its own games.
    let is_paired = table.listing.as_ref().is_some_and(|listing| listing.options.tournament.is_some());

    let waiting_for = match ready {
        None => "prompt-spectator",
        Some(_) if is_paired => "prompt-others",
        Some(_) if is_short => "prompt-more-players",
        Some(true) => "prompt-others",
        Some(false) => "prompt-ready",
    };
    let summary = table.outcome.as_ref().filter(|_| ready != Some(true) || is_paired);
    let mine = summary.and_then(|summary| summary.player(table.me));

    let words = match summary {
        Some(summary) => column![
            text(verdict(summary, hud, session)).size(20),
            quiet(hud.say(&summary.reason, session)),
            mine.and_then(|mine| texts.winnings(mine)).map(|winnings| quiet(winnings).color(style::PINE)),
            mine.filter(|_| is_paired).map(|_| quiet(texts.get("prompt-next-pairing"))),
        ],
        // One width for every wording, so that the button stays under the pointer as others come and go.
        None if ready.is_some() => column![text(texts.get(waiting_for)).size(17).width(200)],
        None => column![text(texts.get(waiting_for)).size(17)],
    };

    let replay = summary.filter(|summary| summary.has_replay).map(|summary| {
        action(texts.get("replay"), style::outlined)
            .on_press(Message::Request(TableRequest::Replay(summary.id)))
    });
    let may_play = !is_paired && (mine.is_none() || session.manifest().has_rematches);
    let button = ready.filter(|_| may_play).map(|ready| {
        let (key, look) = match (ready, summary) {
            (true, _) => ("not-ready", style::outlined as fn(&_, _) -> _),
            (false, Some(_)) if !is_short => ("rematch", style::primary as _),
            (false, _) => ("ready", style::primary as _),
        };
        action(texts.get(key), look).on_press(Message::Request(TableRequest::Ready(!ready)))
    });
    row![container(words).max_width(250), row![replay, button].spacing(6)].spacing(16).align_y(Center).into()
}
