//! A game's card, with every way into it.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, progress_bar, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{GameListing, LobbyRequest, MatchRequest, RoomListing};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{Picture, Text};
use yanwu_ui::parts::{Press, press, quiet, warning};
use yanwu_ui::style;

use crate::painting;
use crate::screen::dialog::Prompt;
use crate::screen::pieces::{self, Look, line};
use crate::screen::{Anchor, Event, Fetching, Route, Surroundings, person, say};

pub fn card<'a>(game: &'a GameListing, strength: Strength, around: Surroundings<'a>) -> Element<'a, Event> {
    let id = &game.manifest.id;
    let ways_in = match around.home.copy_of(game) {
        Ok(_) if around.home.downloads.has_other_build(game) => {
            let update = download(id, &Text::new("game-other-build"), around);
            column![ways_in(game, strength, around), update].spacing(4).into()
        }
        Ok(_) => ways_in(game, strength, around),
        Err(lack) if lack.can_download => download(id, &lack.reason, around),
        Err(lack) => warning(around.texts.say(&lack.reason)).into(),
    };

    let facts = [Some(seats(game, around)), own_rating(id, around)];
    let face = face(&game.manifest.picture, around.title(id), facts, around.texts_of(id).get("blurb"));
    pieces::card(column![face, ways_in, around.feedback(Anchor::Game(id.clone()))].spacing(8)).into()
}

/// The upper half of a card.
pub fn face<'a>(
    picture: &'a Picture,
    title: String,
    facts: [Option<String>; 2],
    blurb: String,
) -> Column<'a, Event> {
    let facts = facts.into_iter().flatten().map(|fact| line(quiet(fact)).into());
    let words = column![line(text(title).size(18))].extend(facts).width(Fill);

    column![
        row![painting::picture(picture, 120.0), words].spacing(8).align_y(Center),
        container(quiet(blurb)).height(35).clip(true)
    ]
    .spacing(8)
}

/// A button that shares the width of a card.
pub fn way_in<'a>(words: String, look: Look) -> Press<'a, Event> {
    press(text(words).size(14).wrapping(Wrapping::None).width(Fill).center())
        .padding([8, 2])
        .width(Fill)
        .style(look)
}

fn ways_in<'a>(game: &GameListing, strength: Strength, around: Surroundings) -> Element<'a, Event> {
    let (texts, manifest) = (around.texts, &game.manifest);
    let go = |request: LobbyRequest| Event::Go(Anchor::Game(manifest.id.clone()), request);

    let quick = match &around.state.search {
        Some(search) if search.game == manifest.id => way_in(texts.get("searching"), style::primary),
        _ => way_in(texts.get("quick-match"), style::primary)
            .on_press_maybe(around.leads().then(|| go(MatchRequest::Queue(manifest.id.clone()).into()))),
    };
    let alone = way_in(texts.get("play-computer"), style::outlined)
        .on_press(go(LobbyRequest::PlayComputer(manifest.id.clone(), strength)));

    let buttons = row![
        (*manifest.seats.end() > 1).then_some(quick),
        (manifest.has_bot || *manifest.seats.start() == 1).then_some(alone)
    ];
    column![buttons.spacing(4)]
        .extend(game.rooms.iter().map(|room| room_button(room, around)))
        .spacing(4)
        .into()
}

fn download<'a>(game: &str, reason: &Text, around: Surroundings) -> Element<'a, Event> {
    let texts = around.texts;
    let button =
        way_in(texts.get("download"), style::dark).on_press(Event::Open(Prompt::Download(game.to_owned())));

    let parts = match around.download.filter(|&(id, _)| id == game) {
        Some((_, &Fetching::Share(share))) => {
            column![
                quiet(texts.get("downloading")),
                progress_bar(0.0..=1.0, share).girth(8).style(style::gauge)
            ]
        }
        Some((_, Fetching::Failed(cause))) => column![button, warning(texts.say(cause))],
        None => column![button, quiet(texts.say(reason))],
    };
    parts.spacing(8).into()
}

fn room_button<'a>(room: &RoomListing, around: Surroundings) -> Element<'a, Event> {
    let people = around.state.crowds.get(&room.id).copied().unwrap_or(0);
    let summary = say!(around.texts, "room-summary", tables = room.tables, people = i64::from(people));

    let words =
        row![line(text(around.texts.room(room)).size(14)).width(Fill), text(summary).size(12), text("›")];
    press(words.spacing(8).align_y(Center))
        .padding([6, 12])
        .style(style::dark)
        .on_press(Event::Show(Route::Room(room.id)))
        .into()
}

fn seats(game: &GameListing, around: Surroundings) -> String {
    let manifest = &game.manifest;
    let most = manifest.more_seats.iter().map(|more| more.most).fold(*manifest.seats.end(), u16::max);
    let least = *manifest.seats.start();

    say!(
        around.texts,
        if least == most { "for-players" } else { "for-players-range" },
        least = least,
        most = most
    )
}

fn own_rating(game: &str, around: Surroundings) -> Option<String> {
    let career =
        around.state.career.as_ref().filter(|career| career.of.account == around.state.me.account)?;
    let rating = career.ratings.iter().find(|rating| rating.game == game)?;

    Some(say!(around.texts, "your-rating", rating = person::rating(rating)))
}
