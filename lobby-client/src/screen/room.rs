//! One room's tables. The server filters them, and sends a page at a time.

use iced::widget::{Row, column, row, space};
use iced::{Center, Element};
use yanwu_protocol::{
    GameListing, NAME_LENGTH, Refusal, RoomId, Show, TableFilter, TableId, TablePage, TableQuery,
};
use yanwu_sdk::{GameOption, Pace, Seat};
use yanwu_ui::parts::{choices, field, many_choices, quiet, switch};
use yanwu_ui::style;

use super::dialog::Prompt;
use super::icons::Icon;
use super::pieces::{self, Pages, cut, empty, page, small, tab};
use super::{Anchor, Event, Surroundings, say, table};

#[derive(Clone, Debug)]
pub enum Message {
    Filter(TableFilter),
    Search(String),
    ToggleFilters,
    Page(u32),
    Event(Event),
}

pub struct Room {
    pub query: TableQuery,
    shows_all_filters: bool,
}

impl Room {
    pub fn new(id: RoomId) -> Self {
        Self { query: id.into(), shows_all_filters: false }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        let query = &mut self.query;

        match message {
            Message::Filter(filter) => (query.filter, query.page) = (filter, 0),
            Message::Page(page) => query.page = page.try_into().unwrap_or(u16::MAX),
            Message::Search(typed) => {
                (query.filter.search, query.page) = (cut(&typed, *NAME_LENGTH.end()), 0);
                return Some(Event::Typed);
            }
            Message::ToggleFilters => {
                self.shows_all_filters ^= true;
                return None;
            }
            Message::Event(event) => return Some(event),
        }
        Some(Event::Refresh)
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        let (texts, id) = (around.texts, self.query.room);
        let Some((game, room)) = around.state.room(id) else {
            let gone = empty(Icon::Gate, texts.refusal(Refusal::NotFound), pieces::back(around));
            return gone.map(Message::Event);
        };
        let game_id = &game.manifest.id;

        let rules = small(texts.get("show-rules"), style::outlined)
            .on_press(Event::Open(Prompt::Rules(game_id.clone())));
        let first_empty = Prompt::NewTable(TableId { room: id, number: 0 }, Seat(0));
        let title = format!("{} · {}", around.title(game_id), texts.room(room));
        let top = pieces::top(title, texts.get("room-hint"), around)
            .push(around.texts_of(game_id).has("rules").then_some(rules))
            .push(small(texts.get("make-table"), style::primary).on_press(Event::Open(first_empty)));

        let shown = around.state.page.as_ref().filter(|shown| shown.room == id);
        let top = column![
            Element::from(top).map(Message::Event),
            self.main_filters(shown, around),
            self.shows_all_filters.then(|| self.other_filters(game, around)),
            shown.and(around.feedback(Anchor::Screen)),
        ];
        let pages =
            shown.and_then(|shown| Pages::among(shown.page, shown.pages()).view(Message::Page, texts));

        page(top.spacing(8), self.tables(shown, around), pages)
    }

    fn tables<'a>(&self, shown: Option<&TablePage>, around: Surroundings<'a>) -> Element<'a, Message> {
        match shown {
            None => around.loading().map(Message::Event),
            Some(TablePage { matches: 0, .. }) => {
                let clear = small(around.texts.get("clear-filters"), style::outlined);
                let clear = clear.on_press(Message::Filter(TableFilter::default()));
                empty(Icon::Gate, around.texts.get("no-tables"), Some(clear))
            }
            Some(_) => {
                let listings: Vec<_> = around.state.tables.values().collect();
                table::cards(&listings, table::Setting::Room, around).map(Message::Event)
            }
        }
    }

    fn main_filters<'a>(&self, shown: Option<&TablePage>, around: Surroundings) -> Row<'a, Message> {
        let (texts, filter) = (around.texts, &self.query.filter);
        let shows = [Show::All, Show::Waiting, Show::Playing, Show::Empty];
        let others =
            filter.choices.len() + usize::from(filter.without_password) + usize::from(filter.without_stake);

        let shows = shows.map(|show| (show, texts.get(&format!("show-{show:?}"))));
        let count = shown.map(|shown| say!(texts, "table-count", count = shown.matches)).unwrap_or_default();
        let search = field(&texts.get("find-table"), &filter.search).on_input(Message::Search);

        row![
            choices(shows, filter.show, |show| self.filtered(|filter| filter.show = show)),
            tab(texts.get("more-filters"), others, self.shows_all_filters).on_press(Message::ToggleFilters),
            space::horizontal(),
            quiet(count),
            search.size(14).padding([6, 10]).width(160),
        ]
        .spacing(8)
        .align_y(Center)
    }

    fn other_filters<'a>(&self, game: &GameListing, around: Surroundings) -> Element<'a, Message> {
        let (texts, filter, manifest) = (around.texts, &self.query.filter, &game.manifest);

        let unlocked = switch(texts.get("without-password"), filter.without_password, |is_on| {
            self.filtered(|filter| filter.without_password = is_on)
        });
        let unstaked = switch(texts.get("without-stake"), filter.without_stake, |is_on| {
            self.filtered(|filter| filter.without_stake = is_on)
        });
        let options = manifest.options.iter().filter(|option| option.choices.len() > 1);

        let all = row![unlocked, (manifest.pace == Pace::Turns).then_some(unstaked)]
            .extend(options.map(|option| self.option_filter(option, &manifest.id, around)));
        pieces::card(all.spacing(16).align_y(Center).wrap().vertical_spacing(4)).padding(8).into()
    }

    fn option_filter<'a>(
        &self,
        option: &GameOption,
        game: &str,
        around: Surroundings,
    ) -> Element<'a, Message> {
        let (own, key) = (around.texts_of(game), &option.key);
        let values = option.choices.iter().map(|value| (Some(value), own.choice(key, value)));

        let choose = |value: Option<&String>| {
            self.filtered(|filter| {
                filter.choices.remove(key);
                filter.choices.extend(value.map(|value| (key.clone(), value.clone())));
            })
        };
        let values = [(None, around.texts.get("any"))].into_iter().chain(values);
        let values = many_choices(values, self.query.filter.choices.get(key), choose);

        row![quiet(own.get_or(&format!("option-{key}"), key)), values].spacing(8).align_y(Center).into()
    }

    fn filtered(&self, change: impl FnOnce(&mut TableFilter)) -> Message {
        let mut filter = self.query.filter.clone();
        change(&mut filter);
        Message::Filter(filter)
    }
}
