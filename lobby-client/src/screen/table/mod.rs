//! Tables on cards, each with its seats and its terms.

mod seating;

use iced::widget::{column, container, row, space, text};
use iced::{Center, Element};
use yanwu_protocol::{AccountId, GameListing, LobbyRequest, SideId, TableListing, Watching};
use yanwu_sdk::Seat;
use yanwu_ui::parts::warning;
use yanwu_ui::style;

use self::seating::Seating;
use super::dialog::Prompt;
use super::pieces::{self, edged, line, small, tag, tiles, toned, within};
use super::{Anchor, Event, Route, Surroundings, say};

const NARROWEST: f32 = 256.0;
const NOTE_WIDTH: f32 = 104.0;

/// What a table is listed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Room,
    Featured,
}

/// What can be clicked on a card.
#[derive(Clone, Copy, Debug)]
enum Spot {
    Seat(Seat),
    /// Any of its free seats.
    Side(SideId),
    Gallery,
    Sitter(AccountId),
}

pub fn cards<'a>(
    listings: &[&TableListing],
    setting: Setting,
    around: Surroundings<'a>,
) -> Element<'a, Event> {
    let cards = listings
        .iter()
        .filter_map(|listing| Some(card(listing, around.game_in(listing.id.room)?, setting, around)));

    // What made the server refuse may also have taken the table off the list.
    let stray = match around.progress {
        Some((&Anchor::Table(id), _)) if listings.iter().all(|listing| listing.id != id) => {
            around.feedback(Anchor::Table(id))
        }
        _ => None,
    };
    column![stray, tiles(cards, NARROWEST, around)].spacing(8).into()
}

fn card<'a>(
    listing: &TableListing,
    game: &GameListing,
    setting: Setting,
    around: Surroundings<'a>,
) -> Element<'a, Event> {
    let (texts, manifest) = (around.texts, &game.manifest);
    let (game_texts, lack) = (around.texts_of(&manifest.id), around.lack(game));
    let is_mine = around.state.place.is_some_and(|place| place.table == listing.id);
    let may_watch = lack.is_none() && !is_mine && listing.options.watching != Watching::Forbidden;

    let number = say!(texts, "table-number", number = listing.id.number);
    let (title, note, look): (_, _, pieces::Look) = match setting {
        Setting::Room => (number, host(listing, around), style::outlined),
        Setting::Featured => (around.title(&manifest.id), Some(number), style::primary),
    };
    let watch = small(texts.get("watch"), look).padding([3, 10]);
    let head = row![
        line(text(title)),
        within(NOTE_WIDTH, 12.0, &note.unwrap_or_default()).style(style::words(|tones| tones.quiet)),
        space::horizontal(),
        (listing.seated() > 0).then(|| watch.on_press_maybe(may_watch.then_some(Spot::Gallery))),
    ];

    let may_sit = lack.is_none() && listing.options.tournament.is_none();
    let seats = Seating { listing, manifest, texts, game_texts, may_sit }.view();

    let arena = listing.options.tournament.map(|_| texts.get("table-tournament"));
    let terms: Vec<_> = arena.into_iter().chain(game_texts.terms(&listing.options, manifest)).collect();
    let lock = listing.locked.then(|| tag(texts.get("table-locked"), |_| style::WARNING));
    let terms = row![lock, toned(terms.join(" · "), |tones| tones.good).size(12).center()];
    let terms = container(terms.spacing(6).align_y(Center)).height(32).clip(true);

    let content = column![
        head.spacing(6).height(25).align_y(Center),
        seats,
        terms,
        lack.map(warning),
        around.feedback(Anchor::Table(listing.id))
    ];
    let card = pieces::card(content.spacing(4).align_x(Center))
        .padding(iced::padding::all(12).bottom(4))
        .style(edged(is_mine.then_some(|tones| tones.gold)));

    let (table, needs_password, is_new) = (listing.id, listing.locked && !is_mine, listing.seated() == 0);
    Element::from(card).map(move |spot| {
        let request = match spot {
            Spot::Sitter(account) => return Event::Show(Route::Profile(account)),
            Spot::Seat(seat) if is_new => return Event::Open(Prompt::NewTable(table, seat)),
            Spot::Side(side) if is_new => return Event::Open(Prompt::NewTable(table, Seat(side.0.into()))),
            Spot::Seat(seat) => LobbyRequest::Sit { table, seat, password: None },
            Spot::Side(side) => LobbyRequest::Join { table, side, password: None },
            Spot::Gallery => LobbyRequest::Watch { table, password: None },
        };
        if needs_password {
            Event::Open(Prompt::Password(request))
        } else {
            Event::Go(Anchor::Table(table), request)
        }
    })
}

fn host(listing: &TableListing, around: Surroundings) -> Option<String> {
    let owner = listing.sitters().find(|sitter| Some(sitter.member) == listing.owner)?;
    Some(say!(around.texts, "table-host", name = around.texts.person(&owner.person)))
}
