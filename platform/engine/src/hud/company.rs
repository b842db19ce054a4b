//! Who is at the table, and on what terms.

use iced::widget::{Row, column, container, scrollable, text};
use iced::{Element, Fill};
use yanwu_protocol::{Coins, Person, TableListing, TableRequest};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{GameOption, Manifest, Pace, Text};
use yanwu_ui::parts::{quiet, small_action};
use yanwu_ui::style;

use super::{Hud, Message, seats};
use crate::session::Session;

pub fn view<'a>(listing: &TableListing, hud: &Hud, session: &Session) -> Element<'a, Message> {
    if let Some(zone) = listing.options.zone() {
        return column![whereabouts(zone, listing, hud), spectators(listing, hud, session)].spacing(4).into();
    }

    let manifest = session.manifest();
    let has_room = listing.sitters().count() < listing.seats.len();
    // In a battle under way, one more on a side would decide it. Among a game's own bots, it would only replace one.
    let is_settled = (listing.playing && !manifest.sides.is_empty()) || seats::has_own_bots(listing);
    let may_add =
        has_room && !is_settled && manifest.has_bot && session.table.is_owner() && session.can_act();

    // During a table game, the players' plates are on the stage.
    let shows_seats = !listing.playing || manifest.pace != Pace::Turns;
    let seats = column![seats::view(listing, hud, session), may_add.then(|| add_computer(hud))];

    column![
        terms(listing, hud, session),
        shows_seats.then(|| seats.spacing(6)),
        spectators(listing, hud, session)
    ]
    .spacing(8)
    .into()
}

/// The zone, which copy of it if not the first, and how many play there.
fn whereabouts<'a>(zone: &str, listing: &TableListing, hud: &Hud) -> Element<'a, Message> {
    let copy = (listing.id.number > 1).then(|| Text::new("zone-copy").with("number", listing.id.number));
    let players = Text::new("zone-players").with("players", listing.seated());

    let mut parts = vec![hud.game_texts.zone(zone)];
    parts.extend(copy.iter().chain([&players]).map(|part| hud.texts.say(part)));
    quiet(parts.join(" · ")).color(style::PINE).into()
}

fn terms<'a>(listing: &TableListing, hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let (options, manifest) = (&listing.options, session.manifest());
    let mut terms = hud.game_texts.terms(options, manifest);
    terms.extend(listing.locked.then(|| hud.texts.get("table-locked")));

    terms.extend(rating(listing, manifest).map(|key| hud.texts.get(key)));

    (!terms.is_empty()).then(|| quiet(terms.join(" · ")).color(style::PINE).into())
}

pub fn is_rated(listing: &TableListing, manifest: &Manifest) -> bool {
    rating(listing, manifest) == Some("rated")
}

/// The key of what can be said about ratings. A live game decides for itself, once it knows who starts it.
fn rating(listing: &TableListing, manifest: &Manifest) -> Option<&'static str> {
    let is_live = manifest.pace != Pace::Turns;
    if listing.sitters().count() < 2 || (is_live && (listing.playing || !manifest.has_ratings)) {
        return None;
    }
    let are_registered = listing.sitters().all(|sitter| matches!(sitter.person, Person::Named(_)));

    Some(match are_registered && !listing.options.choices.contains_key(GameOption::POSITION) {
        true if is_live => "may-be-rated",
        true => "rated",
        false if listing.options.stake > Coins(0) => "unrated-and-unstaked",
        false => "unrated",
    })
}

fn spectators<'a>(listing: &TableListing, hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let texts = &hud.texts;
    let names: Vec<_> = session.table.spectators.iter().map(|person| texts.person(person)).collect();
    let line = Text::new("spectators-named")
        .with("count", listing.spectators)
        .with("names", names.join(&texts.get("name-separator")));

    (listing.spectators > 0)
        .then(|| container(scrollable(quiet(texts.say(&line))).spacing(4).width(Fill)).max_height(52).into())
}

fn add_computer<'a>(hud: &Hud) -> Element<'a, Message> {
    let add = |strength| {
        small_action(hud.texts.strength(strength), style::dark)
            .on_press(Message::Request(TableRequest::AddComputer(strength)))
            .into()
    };

    column![text(hud.texts.get("add-computer")).size(13), Row::from_iter(Strength::ALL.map(add)).spacing(4)]
        .spacing(4)
        .into()
}
