//! Every table's listing, and the pages of them that connections browse.
//!
//! Those who browse alike share a view. A change to a table is tried against each view of its room, and
//! reaches only those with that table on their page.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{
    GameListing, LobbyEvent, Person, Rating, Refusal, RoomId, Show, TABLES_PER_PAGE, TableFilter, TableId,
    TableListing, TableOptions, TablePage, TableQuery, Watching, search_key,
};
use yanwu_sdk::{Manifest, Pace};

use crate::ConnectionId;
use crate::table::Context;

const FEATURED: usize = 12;
const FEATURED_FOR: Duration = Duration::from_secs(2);
/// What each person at a table adds to its players' mean rating, in choosing those to feature.
const DRAW_PER_PERSON: i32 = 50;

#[derive(Default)]
pub struct Directory {
    rooms: BTreeMap<RoomId, Room>,
    /// With when they must be chosen again.
    featured: (Vec<TableListing>, Duration),
}

struct Room {
    manifest: Manifest,
    cards: BTreeMap<u16, Card>,
    views: BTreeMap<TableQuery, View>,
}

struct Card {
    listing: TableListing,
    /// The keys of its players' names.
    names: Vec<String>,
}

struct View {
    browsers: BTreeSet<ConnectionId>,
    /// The numbers of the tables that pass its filter, in order.
    matches: Vec<u16>,
}

impl Directory {
    pub fn describe(&mut self, game: &GameListing) {
        for id in game.rooms.iter().map(|room| room.id).chain(game.zones.iter().map(|zone| zone.id)) {
            let new =
                Room { manifest: game.manifest.clone(), cards: BTreeMap::new(), views: BTreeMap::new() };
            self.rooms.entry(id).and_modify(|room| room.manifest = game.manifest.clone()).or_insert(new);
        }
    }

    pub fn listing(&self, table: TableId) -> Option<&TableListing> {
        Some(&self.rooms.get(&table.room)?.cards.get(&table.number)?.listing)
    }

    pub fn listed_in(&self, room: RoomId) -> impl Iterator<Item = TableId> {
        self.rooms.get(&room).into_iter().flat_map(|room| room.cards.values()).map(|card| card.listing.id)
    }

    /// The query as it is kept, if it can be answered.
    pub fn check(&self, mut query: TableQuery) -> Result<TableQuery, Refusal> {
        let room = self.rooms.get(&query.room).ok_or(Refusal::NotFound)?;

        TableOptions { choices: query.filter.choices.clone(), ..Default::default() }.check(&room.manifest)?;
        query.filter.search = search_key(&query.filter.search)?;
        Ok(query)
    }

    pub fn browse(&mut self, connection: ConnectionId, query: &TableQuery, context: &mut Context) {
        let Some(Room { manifest, cards, views }) = self.rooms.get_mut(&query.room) else { return };

        let view = views.entry(query.clone()).or_insert_with(|| {
            let matches = cards.iter().filter(|(_, card)| card.passes(&query.filter, manifest));
            View { browsers: BTreeSet::new(), matches: matches.map(|(&number, _)| number).collect() }
        });
        view.browsers.insert(connection);

        let page = view.page(query);
        let listings = page.numbers.iter().map(|number| cards[number].listing.clone()).collect();
        context.inform([connection], LobbyEvent::Page(page));
        context.inform([connection], LobbyEvent::Tables(listings));
    }

    pub fn stop_browsing(&mut self, connection: ConnectionId, query: &TableQuery) {
        let Some(room) = self.rooms.get_mut(&query.room) else { return };
        let Some(view) = room.views.get_mut(query) else { return };

        view.browsers.remove(&connection);
        if view.browsers.is_empty() {
            room.views.remove(query);
        }
    }

    /// Another node may speak of a room before this one has heard of its game.
    pub fn browsers_of(&self, room: RoomId) -> impl Iterator<Item = ConnectionId> {
        let views = self.rooms.get(&room).into_iter().flat_map(|room| room.views.values());
        views.flat_map(|view| view.browsers.iter().copied())
    }

    /// Takes changed listings, which come sorted by table. A closing table has none.
    pub fn update(&mut self, mut changed: Vec<(TableId, Option<TableListing>)>, context: &mut Context) {
        for in_room in changed.chunk_by_mut(|(first, _), (second, _)| first.room == second.room) {
            let Some(room) = self.rooms.get_mut(&in_room[0].0.room) else { continue };

            for (id, listing) in in_room.iter_mut() {
                match listing.take() {
                    Some(listing) => room.cards.insert(id.number, Card::new(listing)),
                    None => room.cards.remove(&id.number),
                };
            }
            room.refresh_views(&in_room.iter().map(|(id, _)| id.number).collect::<Vec<_>>(), context);
        }
    }

    /// Each with its game's id.
    pub fn listings(&self) -> impl Iterator<Item = (&str, &TableListing)> {
        let rooms = self.rooms.values();
        rooms.flat_map(|room| room.cards.values().map(|card| (room.manifest.id.as_str(), &card.listing)))
    }

    pub fn featured(&mut self, now: Duration) -> Vec<TableListing> {
        if now >= self.featured.1 {
            let listings = self.rooms.values().flat_map(|room| room.cards.values()).map(|card| &card.listing);
            let mut best: Vec<_> = listings.filter(|listing| is_on_show(listing)).collect();

            best.sort_by_cached_key(|listing| Reverse(draw(listing)));
            self.featured = (best.into_iter().take(FEATURED).cloned().collect(), now + FEATURED_FOR);
        }
        self.featured.0.clone()
    }
}

impl Room {
    /// `changed` is in order.
    fn refresh_views(&mut self, changed: &[u16], context: &mut Context) {
        for (query, view) in &mut self.views {
            let before = view.page(query);

            for number in changed {
                let passes =
                    self.cards.get(number).is_some_and(|card| card.passes(&query.filter, &self.manifest));
                match view.matches.binary_search(number) {
                    Err(place) if passes => view.matches.insert(place, *number),
                    Ok(place) if !passes => mem::drop(view.matches.remove(place)),
                    _ => {}
                }
            }

            let page = view.page(query);
            let is_news =
                |number: &&u16| changed.binary_search(number).is_ok() || !before.numbers.contains(number);
            let news: Vec<_> = page
                .numbers
                .iter()
                .filter(is_news)
                .map(|number| self.cards[number].listing.clone())
                .collect();

            if page != before {
                context.inform(view.browsers.iter().copied(), LobbyEvent::Page(page));
            }
            if !news.is_empty() {
                context.inform(view.browsers.iter().copied(), LobbyEvent::Tables(news));
            }
        }
    }
}

impl View {
    fn page(&self, query: &TableQuery) -> TablePage {
        let last = self.matches.len().saturating_sub(1) / TABLES_PER_PAGE;
        let page = last.min(query.page.into());
        let numbers = self.matches[page * TABLES_PER_PAGE..].iter().take(TABLES_PER_PAGE).copied().collect();

        TablePage { room: query.room, page: page as u16, matches: self.matches.len() as u16, numbers }
    }
}

impl Card {
    fn new(listing: TableListing) -> Self {
        let names = listing.sitters().filter_map(|sitter| match &sitter.person {
            Person::Named(name) => search_key(name).ok(),
            _ => None,
        });
        Self { names: names.collect(), listing }
    }

    fn passes(&self, filter: &TableFilter, manifest: &Manifest) -> bool {
        let TableListing { id, options, playing, locked, tallies, .. } = &self.listing;
        let is_empty = self.listing.seated() == 0;

        let is_shown = match filter.show {
            Show::All => true,
            Show::Empty => is_empty,
            Show::Playing => *playing,
            Show::Waiting => {
                let admits = (!playing || manifest.pace != Pace::Turns) && options.tournament.is_none();
                !is_empty && admits && tallies.iter().any(|tally| tally.free() > 0)
            }
        };
        let is_sought = filter.search.is_empty()
            || filter.search.parse() == Ok(id.number)
            || self.names.iter().any(|name| name.contains(&filter.search));

        is_shown
            && is_sought
            && !(filter.without_password && *locked)
            && !(filter.without_stake && options.stake.0 > 0)
            && filter.choices.iter().all(|(key, value)| options.choice(key, manifest) == Some(value))
    }
}

fn is_on_show(listing: &TableListing) -> bool {
    let TableListing { playing, locked, options, .. } = listing;
    *playing && !locked && options.watching != Watching::Forbidden && options.zone().is_none()
}

/// How much a game is worth watching.
fn draw(listing: &TableListing) -> i32 {
    let computers = listing.sitters().filter(|sitter| sitter.account.is_none()).count();
    let people = listing.seated() - computers + usize::from(listing.spectators);

    let ratings: Vec<_> = listing.sitters().map(|sitter| sitter.rating.unwrap_or(Rating::FIRST)).collect();
    let mean = ratings.iter().sum::<i32>().checked_div(ratings.len() as i32).unwrap_or(Rating::FIRST);
    mean + DRAW_PER_PERSON * people as i32
}
