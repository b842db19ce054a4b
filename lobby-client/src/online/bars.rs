//! The bars at the foot of every screen: the player's search for a game, and their table.

use iced::widget::{Row, column, container, row, text};
use iced::{Center, Element, Fill};
use yanwu_engine::child::Ending;
use yanwu_protocol::{LobbyRequest, MatchRequest, Occasion, Place, Search};
use yanwu_sdk::live::Strength;
use yanwu_ui::parts::{quiet, warning};
use yanwu_ui::{minutes_and_seconds, style};

use super::{Farewell, Message, Online};
use crate::screen::dialog::Prompt;
use crate::screen::pieces::{MARGIN, edged, small, tag};
use crate::screen::{Anchor, Event, Surroundings, say, spinner};

impl Online {
    pub(super) fn bars<'a>(&self, around: Surroundings<'a>) -> Option<Element<'a, Message>> {
        let search = self.state.search.as_ref().map(|search| search_bar(search, around).map(Message::Event));
        let place = self.state.place.map(|place| self.place_bar(place, around));
        let bars: Vec<_> = [search, place, around.feedback(Anchor::Bar)].into_iter().flatten().collect();

        (!bars.is_empty()).then(|| {
            let bars = container(column(bars).spacing(8)).padding([8.0, MARGIN]).width(Fill);
            container(bars.style(edged(Some(|tones| tones.pine)))).padding(4).into()
        })
    }

    fn place_bar<'a>(&self, place: Place, around: Surroundings) -> Element<'a, Message> {
        let (texts, is_in_world) = (around.texts, self.state.zone(place.table.room).is_some());
        let key = if place.seated { "place-seated" } else { "place-watching" };

        let ending = self.windows.ending();
        let status = match ending {
            None => quiet(texts.get("window-open")),
            Some(Ending::Closed) => quiet(texts.get("window-closed")),
            Some(Ending::Died) => warning(texts.get("window-died")),
            Some(Ending::NoGraphics) => warning(texts.get("window-no-graphics")),
        };
        let title = row![
            self.state.is_my_turn.then(|| tag(texts.get("your-turn"), |tones| tones.accent)),
            text(say!(texts, key, place = around.whereabouts(place))),
        ];

        let invite = Event::Open(Prompt::InviteWhom(Occasion::Table(place.table)));
        let reopen = Event::go(Anchor::Bar, LobbyRequest::Return);
        let leave = texts.get(if is_in_world { "leave-world" } else { "leave" });

        row![
            column![title.spacing(8).align_y(Center), status].width(Fill),
            (place.seated && !is_in_world)
                .then(|| small(texts.get("invite"), style::outlined).on_press(invite.into())),
            small(leave, style::outlined).on_press(Message::Ask(Farewell::LeaveTable)),
            ending.map(|_| small(texts.get("reopen"), style::primary).on_press(reopen.into())),
        ]
        .spacing(4)
        .align_y(Center)
        .into()
    }
}

fn search_bar<'a>(search: &Search, around: Surroundings) -> Element<'a, Event> {
    let (texts, rating) = (around.texts, i64::from(search.rating));

    let opponents = match search.range.map(i64::from) {
        Some(range) => say!(texts, "search-range", least = rating - range, most = rating + range),
        None => texts.get("search-anyone"),
    };
    let others = say!(texts, "search-others", count = i64::from(search.others));
    let title = say!(texts, "search-title", game = around.title(&search.game));

    let progress = row![
        spinner(28.0),
        column![text(title), quiet(format!("{opponents} · {others}"))].width(Fill),
        text(minutes_and_seconds(search.seconds.into())).size(22),
        small(texts.get("cancel"), style::outlined).on_press(Event::ask(Anchor::Bar, MatchRequest::Unqueue)),
    ];
    let offer = (search.offers_bots && around.leads()).then(|| {
        let take = |strength| Event::go(Anchor::Bar, MatchRequest::TakeBots(strength));
        let strengths =
            Strength::ALL.map(|one| small(texts.strength(one), style::dark).on_press(take(one)).into());

        row![text(texts.get("search-bots")).size(14).width(Fill), Row::from_iter(strengths).spacing(4)]
            .align_y(Center)
    });

    // The bar grows upwards, so this keeps Cancel under the pointer.
    column![container(offer), progress.spacing(12).align_y(Center)].spacing(4).into()
}
