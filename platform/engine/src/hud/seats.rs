//! The sidebar's players: in one list, under their sides, or at a large table, counted.

use std::f32::consts::TAU;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Text as Words, button, column, container, row, scrollable, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Person, SideId, Sitter, TableListing, TableRequest, Tally};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Strength;
use yanwu_sdk::{GameOption, Picture, Text, palette};
use yanwu_ui::parts::{banner, quiet};
use yanwu_ui::style;

use super::widgets::with_tip;
use super::{Hud, Message, landmarks, sheet};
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

pub fn rating<'a>(sitter: &Sitter) -> Option<Words<'a>> {
    sitter.rating.map(|rating| quiet(rating.to_string()).size(12).wrapping(Wrapping::None))
}

/// Whether bots that have no seats are playing.
pub fn has_own_bots(listing: &TableListing) -> bool {
    let choice = listing.options.choices.get(GameOption::BOTS).filter(|_| listing.playing);
    choice.is_some_and(|choice| Strength::ALL.iter().any(|strength| strength.choice() == choice))
}

/// The owner's mark.
fn key() -> Picture {
    let bow = (0..=16).map(|step| Vec2::new(27.0, 50.0) + Vec2::from_angle(step as f32 * TAU / 16.0) * 17.0);
    let (mut key, brass) = (Picture::default(), palette::GOLD.mix(palette::TIMBER, 0.25));

    key.stroke(bow, 13.0, brass);
    key.stroke([(44.0, 50.0), (90.0, 50.0), (90.0, 72.0)], 13.0, brass);
    key.stroke([(69.0, 50.0), (69.0, 68.0)], 13.0, brass);
    key
}

impl Seats<'_> {
    fn in_one_list<'a>(&self) -> Element<'a, Message> {
        let free = self.listing.seats.len() - self.listing.sitters().count();
        let sitters = Column::from_iter(self.listing.sitters().map(|sitter| self.seat(sitter, 28.0, 14.0)));
        let room = Text::new(if has_own_bots(self.listing) { "seats-free-with-bots" } else { "seats-free" });

        column![
            container(scrollable(sitters.spacing(6)).spacing(4)).max_height(200),
            (free > 0).then(|| quiet(self.hud.texts.say(&room.with("count", free)))),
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
        let count = match has_own_bots(self.listing) && tally.free() > 0 {
            true => texts.say(&Text::new("seats-and-bots").with("count", tally.seated)),
            false => texts.tally(tally),
        };
        let count = quiet(count).size(12).wrapping(Wrapping::None);

        row![name, container(count).width(Fill).clip(true), change].spacing(6).align_y(Center).into()
    }

    fn seat<'a>(&self, sitter: &Sitter, portrait_size: f32, text_size: f32) -> Element<'a, Message> {
        let texts = &self.hud.texts;
        let mut name = self.hud.name(sitter.member, &sitter.person, self.session);
        if sitter.member == self.session.table.me {
            name = texts
                .say(&Text::new("seat-you").with("name", yanwu_ui::fonts::shortened(&name, 14.0, 112.0)));
        }
        let name = container(text(name).size(text_size).wrapping(Wrapping::None)).clip(true);
        // Beside a score, it would read as a prize.
        let key = (self.listing.owner == Some(sitter.member) && self.score(sitter).is_none())
            .then(|| with_tip(sheet::icon(key(), 16.0), Some(texts.get("seat-owner"))));
        let marks = row![key, rating(sitter), self.status(sitter)].spacing(6).align_y(Center);

        // A large portrait leaves room for a second line.
        let words: Element<_> = if portrait_size >= 2.0 * text_size {
            column![name.width(Fill), marks].into()
        } else {
            row![name.width(Fill), marks].spacing(6).align_y(Center).into()
        };

        let portrait = landmarks::portrait(sitter.member, &sitter.person, portrait_size, self.session);
        row![portrait, words, self.remove(sitter, text_size)].spacing(6).align_y(Center).into()
    }

    fn remove<'a>(&self, sitter: &Sitter, size: f32) -> Option<Element<'a, Message>> {
        let table = &self.session.table;

        (table.is_owner() && sitter.member != table.me && self.can_rearrange()).then(|| {
            let cross = button(text("×").size(size))
                .padding([0, 5])
                .style(style::plain)
                .on_press(Message::Request(TableRequest::Remove(sitter.member)));
            with_tip(cross.into(), Some(self.hud.texts.get("seat-remove")))
        })
    }

    fn status<'a>(&self, sitter: &Sitter) -> Option<Words<'a>> {
        let (texts, playing) = (&self.hud.texts, self.listing.playing);
        let is_computer = matches!(sitter.person, Person::Computer(_));

        match sitter {
            Sitter { away: true, .. } => Some(quiet(texts.get("seat-away"))),
            _ if let Some(score) = self.score(sitter) => {
                Some(quiet(texts.say(&Text::new("seat-score").with("score", score))))
            }
            _ if playing || is_computer => None,
            Sitter { ready: true, .. } => Some(quiet(texts.get("seat-ready")).color(style::PINE)),
            Sitter { ready: false, .. } => Some(quiet(texts.get("seat-not-ready"))),
        }
    }

    /// It stays after the game, until the player is ready for the next.
    fn score(&self, sitter: &Sitter) -> Option<i32> {
        let has_moved_on = sitter.ready && !matches!(sitter.person, Person::Computer(_));
        sitter
            .score
            .filter(|_| self.listing.playing || (self.session.table.outcome.is_some() && !has_moved_on))
    }

    fn can_rearrange(&self) -> bool {
        !self.listing.playing && self.session.table.sitter().is_some() && self.session.can_act()
    }

    fn is_own(&self, side: SideId) -> bool {
        let side_of = |seat| SideId::of(seat, self.session.manifest()).unwrap_or(SideId(0));
        self.session.table.seat().map(side_of) == Some(side)
    }
}
