//! The card at the top of the stage that says what the table is waiting for, or how the game ended.

use iced::widget::{column, container, opaque, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::TableRequest;
use yanwu_sdk::Text;
use yanwu_sdk::live::Outcome;
use yanwu_ui::parts::{action, heading, quiet};
use yanwu_ui::style;

use super::{Hud, Message};
use crate::session::{Session, Status};

pub fn view<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let note = |key| Element::from(text(hud.texts.get(key)));

    let content = match session.status {
        Status::Connecting => note("connecting"),
        Status::Reconnecting => note("reconnecting"),
        Status::Lost(_) => return None,
        Status::Connected(_) if !session.table.in_control => note("not-in-control"),
        Status::Connected(_) if session.table.listing.as_ref()?.playing => return None,
        Status::Connected(_) => between_games(hud, session),
    };

    let card = container(content).padding([10, 20]).style(style::card);
    Some(container(opaque(card)).padding(12).center_x(Fill).into())
}

fn between_games<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    let (texts, table) = (&hud.texts, &session.table);
    let sitters = table.listing.iter().flat_map(|listing| listing.sitters()).count();
    let is_short = sitters < usize::from(*session.manifest().seats.start());
    let ready = table.sitter().map(|sitter| sitter.ready);

    let waiting_for = match ready {
        None => "prompt-spectator",
        Some(_) if is_short => "prompt-more-players",
        Some(true) => "prompt-others",
        Some(false) => "prompt-ready",
    };
    let outcome = table.outcome.as_ref().filter(|_| ready != Some(true));
    let words = match outcome {
        Some(outcome) => {
            column![heading(verdict(outcome, hud, session)), quiet(hud.say(&outcome.reason, session))]
        }
        None => column![text(texts.get(waiting_for)).size(17)],
    };

    let button = ready.map(|ready| {
        let (key, look) = match (ready, outcome) {
            (true, _) => ("not-ready", style::outlined as fn(&_, _) -> _),
            (false, Some(_)) if !is_short => ("rematch", style::primary as _),
            (false, _) => ("ready", style::primary as _),
        };
        action(texts.get(key), look).on_press(Message::Request(TableRequest::Ready(!ready)))
    });
    row![container(words).max_width(290), button].spacing(24).align_y(Center).into()
}

fn verdict(outcome: &Outcome, hud: &Hud, session: &Session) -> String {
    let texts = &hud.texts;

    if outcome.winners.is_empty() {
        texts.get("drawn")
    } else if outcome.winners.contains(&session.table.me) {
        texts.get("you-won")
    } else if session.table.sitter().is_some() {
        texts.get("you-lost")
    } else {
        let names: Vec<_> =
            outcome.winners.iter().map(|&winner| hud.say(&Text::of(winner), session)).collect();
        texts.say(&Text::new("winners").with("names", names.join(&texts.get("name-separator"))))
    }
}
