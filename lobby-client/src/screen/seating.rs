//! The seats on a table's card: around it, in a row for each side, or only counted. An empty one is a button.

use iced::widget::{Column, Row, button, column, container, row, space, text, tooltip};
use iced::{Center, Color, Element, Fill, Length, Theme, border};
use yanwu_protocol::{SideId, Sitter, TableListing, Tally};
use yanwu_sdk::{Manifest, Pace, Seat, Text, palette};
use yanwu_ui::parts::{banner, portrait, quiet};
use yanwu_ui::{Texts, style};

use super::room::Spot;

const SEAT: f32 = 36.0;

pub struct Seating<'s> {
    pub listing: &'s TableListing,
    pub manifest: &'s Manifest,
    pub texts: &'s Texts,
    pub game_texts: &'s Texts,
}

impl Seating<'_> {
    pub fn view<'a>(&self) -> Element<'a, Spot> {
        if self.manifest.sides.is_empty() && !self.listing.is_large() {
            return self.around_the_table();
        }

        // The first side faces the rest across the table.
        let mut sides = self.listing.sides().map(|(side, tally)| match self.listing.is_large() {
            true => self.counted_side(side, tally),
            false => self.listed_side(side),
        });
        let first = sides.next();
        column![first, self.top(Fill, 44.0)].extend(sides).spacing(6).padding(iced::padding::top(4)).into()
    }

    /// The first two face each other across the ends, and the rest line the edges.
    fn around_the_table<'a>(&self) -> Element<'a, Spot> {
        let mut seats = self.listing.seats_of(SideId(0)).map(|(seat, sitter)| self.seat(seat, sitter));

        let (left, right) = (seats.next(), seats.next());
        let mut edge =
            |count| (count > 0).then(|| Row::from_iter(seats.by_ref().take(count)).spacing(4).wrap());
        let on_the_edges = self.listing.seats.len().saturating_sub(2);
        let (far, near) = (edge(on_the_edges.div_ceil(2)), edge(on_the_edges / 2));

        let ends = row![left, self.top(120.into(), 64.0), right].spacing(6).align_y(Center);
        let furniture = column![far, ends, near].spacing(6).width(Fill).align_x(Center);
        column![self.names(SideId(0)), furniture].spacing(4).align_x(Center).into()
    }

    fn listed_side<'a>(&self, side: SideId) -> Element<'a, Spot> {
        let seats = self.listing.seats_of(side).map(|(seat, sitter)| self.seat(seat, sitter));
        let seats = container(Row::from_iter(seats).spacing(4).wrap()).center_x(Fill);
        let heading = row![self.label(side), self.names(side)].spacing(8).align_y(Center).width(Fill);

        // The seats are next to the table.
        let parts: [Element<_>; 2] =
            if side.0 == 0 { [heading.into(), seats.into()] } else { [seats.into(), heading.into()] };
        Column::from_iter(parts).spacing(6).into()
    }

    fn counted_side<'a>(&self, side: SideId, tally: Tally) -> Element<'a, Spot> {
        let colour = side.described(self.manifest).map_or(palette::VERMILION, |side| side.colour);
        let join = button(text(self.texts.get("join")).size(14))
            .padding([8, 18])
            .style(style::tinted(colour))
            .on_press_maybe((tally.free() > 0).then_some(Spot::Side(side)));
        let count = column![self.label(side), text(self.texts.tally(tally)).size(17)].spacing(2);

        row![count, space::horizontal(), join].height(61).align_y(Center).into()
    }

    fn label<'a>(&self, side: SideId) -> Element<'a, Spot> {
        let plain = || quiet(self.texts.get("players")).into();
        side.described(self.manifest).map_or_else(plain, |side| banner(side, self.game_texts))
    }

    fn names<'a>(&self, side: SideId) -> Element<'a, Spot> {
        let sitters = self.listing.seats_of(side).filter_map(|(_, sitter)| sitter);
        // With no break inside a name, one that does not fit goes to a second line, which is cut off.
        let names: Vec<_> =
            sitters.map(|sitter| self.texts.person(&sitter.person).replace(' ', "\u{A0}")).collect();

        container(quiet(self.texts.names(&names, 0))).height(17).clip(true).into()
    }

    fn seat<'a>(&self, seat: Seat, sitter: Option<&Sitter>) -> Element<'a, Spot> {
        if let Some(Sitter { person, .. }) = sitter {
            let name = container(text(self.texts.person(person)).size(13)).padding(6).style(style::card);
            return tooltip(portrait(person, self.texts, SEAT), name, tooltip::Position::Top).into();
        }

        // Only a seat beside someone has an accent, so that the tables worth joining stand out.
        let side = SideId::of(seat, self.manifest).and_then(|side| side.described(self.manifest));
        let accent = side.map_or(style::ACCENT, |side| style::colour(side.colour));
        let accent = (self.listing.seated() > 0).then_some(accent);
        let is_open = !self.listing.playing || self.manifest.pace != Pace::Turns;

        button(text(self.texts.get("sit")).size(13).center())
            .padding(0)
            .width(SEAT)
            .height(SEAT)
            .style(move |theme, status| empty_seat(theme, status, accent))
            .on_press_maybe(is_open.then_some(Spot::Seat(seat)))
            .into()
    }

    /// The table's top, which says how things stand there.
    fn top<'a>(&self, width: Length, height: f32) -> Element<'a, Spot> {
        let Self { listing, texts, .. } = self;
        let (key, cloth, ink) = match listing.seated() {
            _ if listing.playing => ("table-playing", palette::AZURITE, Color::WHITE),
            0 => ("table-empty", palette::SAND, style::LIGHT_INK),
            _ => ("table-waiting", palette::MALACHITE.mix(palette::PINE, 0.4), Color::WHITE),
        };
        let watching = (listing.spectators > 0)
            .then(|| texts.say(&Text::new("spectators").with("count", listing.spectators)));

        let words = column![
            text(texts.get(key)).size(14).color(ink),
            watching.map(|line| text(line).size(12).color(ink))
        ];
        let frame =
            border::rounded(10).width(4).color(style::colour(palette::OCHRE.mix(palette::TIMBER, 0.45)));

        container(words.align_x(Center))
            .center_x(width)
            .center_y(height)
            .style(move |_| container::background(style::colour(cloth)).border(frame))
            .into()
    }
}

fn empty_seat(theme: &Theme, status: button::Status, accent: Option<Color>) -> button::Style {
    let round = border::rounded(SEAT / 2.0);

    match status {
        button::Status::Active => button::Style {
            text_color: accent.unwrap_or(style::PINE),
            border: round.width(1.5).color(accent.unwrap_or(style::rule())),
            ..button::Style::default()
        }
        .with_background(style::FIELD),
        button::Status::Disabled => button::Style { border: round, ..style::primary(theme, status) },
        _ => button::Style { border: round, ..style::primary(theme, button::Status::Active) }
            .with_background(accent.unwrap_or(style::ACCENT)),
    }
}
