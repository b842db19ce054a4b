//! What surrounds the hall and the rooms: the player's name, notices, and the bar for their table.

use iced::widget::{column, container, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Person, Place};
use yanwu_sdk::Text;
use yanwu_ui::parts::{action, dialog, portrait, quiet, warning};
use yanwu_ui::{Texts, style};

use super::{Farewell, Message, Notice, Online, Window};
use crate::game_window::Ending;
use crate::screen::{Page, Surroundings, career, hall};

impl Online {
    pub fn view<'a>(&'a self, texts: &'a Texts) -> Page<'a, Message> {
        let around =
            Surroundings { state: &self.state, home: &self.home, texts, game_texts: &self.game_texts };
        let me = &self.state.me.person;

        let (screen, question) = match &self.room {
            _ if self.career_page.is_some() => (career::view(around).map(Message::Career), None),
            Some(room) => (
                room.view(around).map(Message::Room),
                room.dialog(around).map(|asked| asked.map(Message::Room)),
            ),
            None => (hall::view(self.strength, around).map(Message::Hall), None),
        };
        let bars =
            column![self.notice(texts), self.state.place.and_then(|place| self.place_bar(place, around))];

        let sign_out = action(texts.get("sign-out"), style::plain).on_press(Message::Ask(Farewell::SignOut));
        let my_games =
            action(texts.get("my-games"), style::plain).on_press(Message::Career(career::Message::Page(0)));
        let coins = self.state.career.as_ref().filter(|_| matches!(me, Person::Named(_)));
        let coins = coins.map(|career| quiet(texts.say(&Text::new("coins").with("coins", career.coins.0))));

        let who = column![text(texts.person(me)), coins];
        let account = row![portrait(me, texts, 28.0), who, my_games, sign_out].spacing(8).align_y(Center);
        Page {
            // Without a ground of its own, iced's software renderer leaves the name undrawn.
            header: Some(container(account).style(style::fill(style::PAPER, 0.0)).into()),
            body: column![screen, container(bars)].into(),
            dialog: self.confirming.map(|farewell| confirmation(farewell, texts)).or(question),
        }
    }

    fn notice(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        let (words, can_close) = match self.notice {
            _ if self.sender.is_none() => (texts.get("reconnecting"), false),
            Some(Notice::Refused(refusal)) => (texts.refusal(refusal), true),
            Some(Notice::Departed(departure)) => (texts.departure(departure)?, true),
            Some(Notice::ReplayFailed) => (texts.get("replay-failed"), true),
            None => return None,
        };

        let close = can_close.then(|| action(texts.get("close"), style::plain).on_press(Message::Dismiss));
        let line = row![warning(words).size(15).width(Fill), close].align_y(Center);
        Some(container(line).padding([0, 24]).center_y(52).style(style::fill(style::CARD, 0.0)).into())
    }

    fn place_bar(&self, place: Place, around: Surroundings) -> Option<Element<'_, Message>> {
        let texts = around.texts;
        let whereabouts = whereabouts(place, around)?;
        let leave = if self.state.zone(place.table.room).is_some() { "leave-world" } else { "leave" };

        let (status, can_reopen) = match self.window {
            _ if self.awaiting_pass => (quiet(texts.get("connecting")), false),
            Window::Open { .. } => (quiet(texts.get("window-open")), false),
            Window::Ended(Ending::Closed) => (quiet(texts.get("window-closed")), true),
            Window::Ended(Ending::Died) => (warning(texts.get("window-died")), true),
            Window::Ended(Ending::NoGraphics) => (warning(texts.get("window-no-graphics")), true),
        };

        let line = row![
            column![text(texts.say(&whereabouts)), status].width(Fill),
            action(texts.get(leave), style::outlined).on_press(Message::Ask(Farewell::LeaveTable)),
            can_reopen.then(|| action(texts.get("reopen"), style::primary).on_press(Message::Reopen)),
        ];
        Some(
            container(line.spacing(8).align_y(Center))
                .padding([12, 24])
                .style(style::fill(style::AGED_PAPER, 0.0))
                .into(),
        )
    }
}

fn whereabouts(place: Place, around: Surroundings) -> Option<Text> {
    if let Some((game, zone)) = around.state.zone(place.table.room) {
        let (key, texts) =
            (if place.seated { "place-in-zone" } else { "place-watching-zone" }, around.texts_of(game));
        return Some(Text::new(key).with("world", texts.world()).with("zone", texts.zone(&zone.name)));
    }

    let (game, _) = around.state.room(place.table.room)?;
    let key = if place.seated { "place-seated" } else { "place-watching" };
    Some(Text::new(key).with("game", around.texts_of(game).get("title")).with("number", place.table.number))
}

fn confirmation<'a>(farewell: Farewell, texts: &Texts) -> Element<'a, Message> {
    let go = action(texts.get("leave-yes"), style::primary).on_press(Message::Depart(farewell));
    let stay = action(texts.get("leave-no"), style::dark).on_press(Message::Dismiss);

    let question = match farewell {
        Farewell::LeaveTable => "leave-question",
        Farewell::SignOut => "sign-out-question",
        Farewell::Quit => "quit-question",
    };
    dialog(texts.get(question), text(texts.get("leave-warning")), [go, stay])
}
