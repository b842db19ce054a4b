//! The sidebar's players: in one list, under their sides, or at a large table, counted.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Text as Words, button, column, container, row, scrollable, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Person, SideId, Sitter, TableListing, TableRequest, Tally};
use yanwu_sdk::Text;
use yanwu_ui::parts::{banner, portrait, quiet};
use yanwu_ui::style;

use super::{Hud, Message};
use crate::session::Session;

/// Two sides of five just fit.
const TALLEST: f32 = 240.0;

struct Seats<'s> {
    listing: &'s TableListing,
    hud: &'s Hud,
    session: &'s Session,
}

pub fn view<'a>(listing: &TableListing, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let seats = Seats { listing, hud, session };

    if session.manifest().sides.is_empty() && !listing.is_large() {
        seats.in_one_list()
    } else {
        seats.by_side()
    }
}

impl Seats<'_> {
    fn in_one_list<'a>(&self) -> Element<'a, Message> {
        let free = self.listing.seats.len() - self.listing.sitters().count();
        let sitters = Column::from_iter(self.listing.sitters().map(|sitter| self.seat(sitter, 28.0, 14.0)));

        column![
            container(scrollable(sitters.spacing(6)).spacing(4)).max_height(200),
            (free > 0)
                .then(|| quiet(self.hud.texts.say(&Text::new("seats-free").with("count", free as i64)))),
        ]
        .spacing(6)
        .into()
    }

    fn by_side<'a>(&self) -> Element<'a, Message> {
        let sides = self.listing.sides().map(|(side, tally)| {
            let own = self.session.table.sitter().filter(|_| self.listing.is_large() && self.is_own(side));
            let sitters = self.listing.seats_of(side).filter_map(|(_, sitter)| sitter).chain(own);

            let heading = container(self.heading(side, tally)).padding(iced::padding::bottom(2));
            column![heading].extend(sitters.map(|sitter| self.seat(sitter, 16.0, 13.0))).spacing(1).into()
        });

        container(scrollable(Column::from_iter(sides).spacing(6)).spacing(4)).max_height(TALLEST).into()
    }

    fn heading<'a>(&self, side: SideId, tally: Tally) -> Element<'a, Message> {
        let texts = &self.hud.texts;
        let name = match side.described(self.session.manifest()) {
            Some(side) => banner(side, &self.hud.game_texts),
            None => quiet(texts.get("players")).into(),
        };

        let change = (self.can_rearrange() && !self.is_own(side) && tally.free() > 0).then(|| {
            button(text(texts.get("change-side")).size(12).wrapping(Wrapping::None))
                .padding([1, 6])
                .style(style::outlined)
                .on_press(Message::Request(TableRequest::ChangeSide(side)))
        });
        let count = quiet(texts.tally(tally)).size(12).wrapping(Wrapping::None);

        row![name, container(count).width(Fill).clip(true), change].spacing(6).align_y(Center).into()
    }

    fn seat<'a>(&self, sitter: &Sitter, portrait_size: f32, text_size: f32) -> Element<'a, Message> {
        let texts = &self.hud.texts;
        let mut name = texts.person(&sitter.person);
        if sitter.member == self.session.table.me {
            name = texts.say(&Text::new("seat-you").with("name", name));
        }
        let name = container(text(name).size(text_size).wrapping(Wrapping::None)).width(Fill).clip(true);

        let remove = (matches!(sitter.person, Person::Computer(_)) && self.can_rearrange()).then(|| {
            button(text("×").size(text_size))
                .padding([0, 5])
                .style(style::plain)
                .on_press(Message::Request(TableRequest::Remove(sitter.member)))
        });

        let portrait = portrait(&sitter.person, texts, portrait_size);
        row![portrait, name, self.status(sitter), remove].spacing(6).align_y(Center).into()
    }

    fn status<'a>(&self, sitter: &Sitter) -> Option<Words<'a>> {
        let (texts, playing) = (&self.hud.texts, self.listing.playing);
        let is_computer = matches!(sitter.person, Person::Computer(_));

        match sitter {
            Sitter { away: true, .. } => Some(quiet(texts.get("seat-away"))),
            Sitter { score: Some(score), .. }
                if playing || (self.session.table.outcome.is_some() && (is_computer || !sitter.ready)) =>
            {
                Some(quiet(texts.say(&Text::new("seat-score").with("score", i64::from(*score)))))
            }
            _ if playing || is_computer => None,
            Sitter { ready: true, .. } => Some(quiet(texts.get("seat-ready")).color(style::PINE)),
            Sitter { ready: false, .. } => Some(quiet(texts.get("seat-not-ready"))),
        }
    }

    fn can_rearrange(&self) -> bool {
        !self.listing.playing && self.session.table.sitter().is_some() && self.session.can_act()
    }

    fn is_own(&self, side: SideId) -> bool {
        let side_of = |seat| SideId::of(seat, self.session.manifest()).unwrap_or(SideId(0));
        self.session.table.seat().map(side_of) == Some(side)
    }
}
