//! The seats on a table's card: around it, in a row for each side, or only counted. An empty one is a button.

use iced::widget::{Column, Row, button, column, container, row, space, text, tooltip};
use iced::{Center, Color, Element, Fill, Theme, border};
use yanwu_protocol::{SideId, Sitter, TableListing, Tally};
use yanwu_sdk::{Manifest, Pace, Seat, palette};
use yanwu_ui::parts::{banner, portrait, press, quiet};
use yanwu_ui::{Texts, style};

use super::Spot;
use crate::screen::pieces::{toned, within};
use crate::screen::say;

const SEAT: f32 = 36.0;
/// A table with more seats has no room for a name beside each.
const MOST_CAPTIONED: usize = 4;
const CAPTION_WIDTH: f32 = 78.0;

pub struct Seating<'s> {
    pub listing: &'s TableListing,
    pub manifest: &'s Manifest,
    pub texts: &'s Texts,
    pub game_texts: &'s Texts,
    pub may_sit: bool,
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
        column![first, self.top(44.0)].extend(sides).spacing(6).padding(iced::padding::top(4)).into()
    }

    /// The first two face each other across the ends, and the rest line the edges.
    fn around_the_table<'a>(&self) -> Element<'a, Spot> {
        let is_captioned = self.listing.seats.len() <= MOST_CAPTIONED;
        let caption =
            |sitter: Option<&Sitter>| sitter.filter(|_| is_captioned).map(|sitter| self.caption(sitter));
        let mut seats = self.listing.seats_of(SideId(0));

        let [left, right] = [seats.next(), seats.next()].map(|end| {
            let end = end.map(|(seat, sitter)| {
                column![self.seat(seat, sitter), caption(sitter).map(|words| words.align_x(Center))]
            });
            container(end.map(|end| end.align_x(Center))).center_x(if is_captioned {
                CAPTION_WIDTH
            } else {
                SEAT
            })
        });
        let mut edge = |count| {
            let seats = seats.by_ref().take(count).map(|(seat, sitter)| {
                row![self.seat(seat, sitter), caption(sitter)].spacing(4).align_y(Center).into()
            });
            (count > 0).then(|| Row::from_iter(seats).spacing(4).wrap())
        };
        let on_the_edges = self.listing.seats.len().saturating_sub(2);
        let (far, near) = (edge(on_the_edges.div_ceil(2)), edge(on_the_edges / 2));

        let ends = row![left, self.top(60.0), right].spacing(4).height(68).align_y(Center);
        let names = (!is_captioned).then(|| self.names(SideId(0)));
        column![names, far, ends, near].spacing(4).width(Fill).align_x(Center).into()
    }

    fn caption<'a>(&self, sitter: &Sitter) -> Column<'a, Spot> {
        let name = within(CAPTION_WIDTH, 12.0, &self.texts.sitter(sitter, self.listing));
        column![name, sitter.rating.map(|rating| quiet(rating.to_string()).size(11))]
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
        let join = press(text(self.texts.get("join")).size(14))
            .padding([8, 18])
            .style(style::tinted(colour))
            .on_press_maybe((self.may_sit && tally.free() > 0).then_some(Spot::Side(side)));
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
            sitters.map(|sitter| self.texts.sitter(sitter, self.listing).replace(' ', "\u{A0}")).collect();

        container(quiet(self.texts.names(&names, 0))).height(17).clip(true).into()
    }

    fn seat<'a>(&self, seat: Seat, sitter: Option<&Sitter>) -> Element<'a, Spot> {
        if let Some(sitter) = sitter {
            return self.sitter(sitter);
        }

        // Only a seat beside someone has an accent, so that the tables worth joining stand out.
        let side = SideId::of(seat, self.manifest).and_then(|side| side.described(self.manifest));
        let accent = side.map_or(style::ACCENT, |side| style::colour(side.colour));
        let has_company = self.listing.seated() > 0;
        let is_open = self.may_sit && (!self.listing.playing || self.manifest.pace != Pace::Turns);

        press(text(self.texts.get("sit")).size(13).center())
            .padding(0)
            .width(SEAT)
            .height(SEAT)
            .style(move |theme, status| empty_seat(theme, status, accent, has_company))
            .on_press_maybe(is_open.then_some(Spot::Seat(seat)))
            .into()
    }

    /// A portrait that opens the profile. The owner's has a gold ring.
    fn sitter<'a>(&self, sitter: &Sitter) -> Element<'a, Spot> {
        let is_owner = self.listing.owner == Some(sitter.member);
        let ring = move |theme: &Theme, _| button::Style {
            background: is_owner.then_some(style::tones(theme).gold.into()),
            border: border::rounded(SEAT / 2.0),
            ..button::Style::default()
        };
        let rim = if is_owner { 2.0 } else { 0.0 };
        let face = press(portrait(&sitter.person, SEAT - 2.0 * rim)).padding(rim).style(ring);

        let name = text(self.texts.sitter(sitter, self.listing)).size(13);
        let name = row![name, sitter.rating.map(|rating| quiet(rating.to_string()))].spacing(6);
        let name = container(name).padding(6).style(style::card);
        tooltip(face.on_press_maybe(sitter.account.map(Spot::Sitter)), name, tooltip::Position::Top).into()
    }

    /// The table's top, which says how things stand there.
    fn top<'a>(&self, height: f32) -> Element<'a, Spot> {
        let Self { listing, texts, .. } = self;
        let white: style::Tone = |_| Color::WHITE;
        let (key, cloth, ink): (_, style::Tone, style::Tone) = match listing.seated() {
            _ if listing.playing => ("table-playing", |_| style::colour(palette::AZURITE), white),
            0 => ("table-empty", |tones| tones.aged, |tones| tones.quiet),
            _ => ("table-waiting", |_| style::colour(palette::MALACHITE.mix(palette::PINE, 0.4)), white),
        };
        let watching =
            (listing.spectators > 0).then(|| say!(texts, "spectators", count = listing.spectators));

        let words =
            column![toned(texts.get(key), ink).size(14), watching.map(|words| toned(words, ink).size(11))];
        let frame =
            border::rounded(10).width(4).color(style::colour(palette::OCHRE.mix(palette::TIMBER, 0.45)));

        container(words.align_x(Center))
            .center_x(Fill)
            .center_y(height)
            .style(move |theme| container::background(cloth(style::tones(theme))).border(frame))
            .into()
    }
}

fn empty_seat(theme: &Theme, status: button::Status, accent: Color, has_company: bool) -> button::Style {
    let (round, tones) = (border::rounded(SEAT / 2.0), style::tones(theme));

    match status {
        button::Status::Active => button::Style {
            text_color: if has_company { tones.ink } else { tones.quiet },
            border: if has_company { round.width(2).color(accent) } else { round.width(1).color(tones.rule) },
            ..button::Style::default()
        }
        .with_background(tones.field),
        button::Status::Disabled => button::Style { border: round, ..style::primary(theme, status) },
        _ => button::Style { border: round, ..style::primary(theme, button::Status::Active) }
            .with_background(accent),
    }
}
