//! What a game says about itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Colour, Picture, Prop};

/// All that a server and a lobby know about a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    /// Names the game for good: up to 32 of `a-z`, `0-9`, `-` and `_`.
    pub id: String,
    /// The version that operators see.
    pub version: String,
    /// Raise it whenever updates or requests change. A view must read its own version and every
    /// earlier one; a player whose view is older than the server's game is not seated.
    pub message_version: u32,
    /// How many must sit before the game starts, and how many can.
    pub seats: RangeInclusive<u16>,
    /// Whether it is a table game or a live one.
    pub pace: Pace,
    /// Whether the game's `think` can play a seat.
    pub has_bot: bool,
    /// Fluent sources by language tag. `en` is the fallback. Players are shown `title`, `blurb` and `rules`.
    pub texts: BTreeMap<String, String>,
    /// The picture on the game's card.
    pub picture: Picture,
    /// The settings that whoever makes a table may choose, unless the operator has set them.
    pub options: Vec<GameOption>,
    /// Whether the same players may play again without leaving the table.
    pub has_rematches: bool,
    /// For a game whose scores decide the coins: the points that cost a loser the whole stake. Without
    /// it, every loss does.
    pub full_stake: Option<u32>,
    /// The teams, if there are any. Seat `n` is on side `n % sides.len()`.
    #[serde(default)]
    pub sides: Vec<Side>,
    /// The settings that give a table more seats than [`Manifest::seats`].
    #[serde(default)]
    pub more_seats: Vec<MoreSeats>,
    /// Whether a live game can be rated. A table game always can.
    #[serde(default)]
    pub has_ratings: bool,
    /// Whether spectators' views may send requests.
    #[serde(default)]
    pub has_spectator_requests: bool,
    /// The zones of the game's world, if it has one. Everyone enters at the first.
    #[serde(default)]
    pub zones: Vec<String>,
    /// How many players one copy of a zone takes.
    #[serde(default)]
    pub zone_places: u16,
    /// The picture on the world's card.
    #[serde(default)]
    pub world_picture: Picture,
    /// The zones' chat channels. A window starts on the first.
    #[serde(default)]
    pub channels: Vec<Channel>,
    /// What the shop sells for this game.
    #[serde(default)]
    pub props: Vec<Prop>,
    /// Whether a live game can be played on an operator's maps.
    #[serde(default)]
    pub has_maps: bool,
}

/// One of the ways to speak in a zone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Channel {
    /// Its name is the message `channel-KEY`, and the chat field's placeholder is `channel-KEY-hint`.
    pub key: String,
    /// The colour of its lines.
    pub colour: Colour,
}

/// A team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Side {
    /// Its name is the message `side-KEY`.
    pub key: String,
    /// Marks its seats and its chat. White text should be legible on it.
    pub colour: Colour,
}

/// How many seats a table has while one setting has one value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoreSeats {
    /// The setting's name.
    pub key: String,
    /// Its value.
    pub value: String,
    /// The seats.
    pub most: u16,
}

/// One setting that can differ from table to table. Its value reaches the game as a string, and its
/// label is the message `option-KEY`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameOption {
    /// The setting's name.
    pub key: String,
    /// Its values, the default first, each labelled by the message `option-KEY-VALUE`. With none, it is typed.
    pub choices: Vec<String>,
}

impl GameOption {
    /// A table that starts from this setting is neither rated nor staked.
    pub const POSITION: &str = "position";
    /// "Play the computer" sets this to `easy`, `normal` or `hard`, if it is among the option's choices. While it
    /// is one of those, the window says that bots fill in for missing players.
    pub const BOTS: &str = "bots";
    /// A zone's game is made with this setting, its name, and with none of the table options.
    pub const ZONE: &str = "zone";
    /// The host adds this option to a game [with maps](Manifest::with_maps), if the operator serves any.
    pub const MAP: &str = "map";
    /// Its first choice, which means the game's own map. No folder's name has a capital.
    pub const OWN_MAP: &str = "Standard";
}

/// How time passes at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    /// Players act in turn. Seats are closed during a game, and move round one place for a rematch.
    Turns,
    /// The game ticks, and players can join while it runs.
    Live {
        /// Ticks a second, from 1 to 120.
        hz: u8,
    },
}

impl Manifest {
    /// The most that [`Manifest::seats`] may allow. A table with more is *large*: its players are
    /// counted rather than listed.
    pub const MOST_LISTED_SEATS: u16 = 32;

    /// The manifest of a table game. Every table game has a bot.
    pub fn table(id: &str, version: &str, seats: RangeInclusive<u16>) -> Self {
        Self {
            id: id.to_owned(),
            version: version.to_owned(),
            message_version: 1,
            seats,
            pace: Pace::Turns,
            has_bot: true,
            texts: BTreeMap::new(),
            picture: Picture::default(),
            options: Vec::new(),
            has_rematches: true,
            full_stake: None,
            sides: Vec::new(),
            more_seats: Vec::new(),
            has_ratings: false,
            has_spectator_requests: false,
            zones: Vec::new(),
            zone_places: 0,
            world_picture: Picture::default(),
            channels: Vec::new(),
            props: Vec::new(),
            has_maps: false,
        }
    }

    /// The manifest of a live game that ticks `hz` times a second.
    pub fn live(id: &str, version: &str, seats: RangeInclusive<u16>, hz: u8) -> Self {
        Self { pace: Pace::Live { hz }, has_bot: false, ..Self::table(id, version, seats) }
    }

    /// Declares that a live game implements [`think`](crate::live::LiveGame::think).
    pub fn with_bot(self) -> Self {
        Self { has_bot: true, ..self }
    }

    /// Adds the Fluent source for one language, such as `en` or `zh-CN`.
    pub fn with_texts(mut self, language: &str, source: &str) -> Self {
        self.texts.insert(language.to_owned(), source.to_owned());
        self
    }

    /// Lets a table choose a setting from `choices`, or if there are none, type it.
    pub fn with_option(mut self, key: &str, choices: &[&str]) -> Self {
        let choices = choices.iter().map(ToString::to_string).collect();
        self.options.push(GameOption { key: key.to_owned(), choices });
        self
    }

    /// Clears [`Manifest::has_rematches`].
    pub fn without_rematches(self) -> Self {
        Self { has_rematches: false, ..self }
    }

    /// Sets [`Manifest::full_stake`].
    pub fn with_full_stake(self, points: u32) -> Self {
        Self { full_stake: Some(points), ..self }
    }

    /// Divides the seats among 2 to 8 sides, each with a key and a colour. Seat `n` is on side
    /// `n % sides.len()`, and a side's name is the message `side-KEY`.
    pub fn with_sides(self, sides: &[(&str, Colour)]) -> Self {
        let sides = sides.iter().map(|&(key, colour)| Side { key: key.to_owned(), colour }).collect();
        Self { sides, ..self }
    }

    /// Gives a live table `most` seats, up to 10,000, when its option or the operator's setting `key` is `value`.
    pub fn with_seats_for(mut self, key: &str, value: &str, most: u16) -> Self {
        self.more_seats.push(MoreSeats { key: key.to_owned(), value: value.to_owned(), most });
        self
    }

    /// Has a live game rated when it starts with two or more players, all of them registered, unless it
    /// calls [`Host::unrate`](crate::live::Host::unrate).
    pub fn with_ratings(self) -> Self {
        Self { has_ratings: true, ..self }
    }

    /// Lets spectators' views send [`Event::SpectatorRequest`](crate::live::Event::SpectatorRequest).
    pub fn with_spectator_requests(self) -> Self {
        Self { has_spectator_requests: true, ..self }
    }

    /// Gives a live game a world of up to 64 zones, where everyone enters at the first. A copy of a zone
    /// takes `places` players, up to 8,000. A zone's name is the message `zone-NAME`, and the world has
    /// `world-title`, `world-blurb` and `world-rules`.
    pub fn with_zones(self, places: u16, names: &[&str]) -> Self {
        Self { zones: names.iter().map(ToString::to_string).collect(), zone_places: places, ..self }
    }

    /// Sets the picture on the world's card.
    pub fn with_world_picture(self, world_picture: Picture) -> Self {
        Self { world_picture, ..self }
    }

    /// Gives the zones up to 8 chat channels, each with a key and a colour. Without any, they have no chat.
    pub fn with_channels(self, channels: &[(&str, Colour)]) -> Self {
        let channels =
            channels.iter().map(|&(key, colour)| Channel { key: key.to_owned(), colour }).collect();
        Self { channels, ..self }
    }

    /// Lets a live game's tables choose among the operator's maps. Its settings then need the field
    /// `map: Option<Parcel>`, which is `None` for the game's own map: see [`Parcel`](crate::Parcel).
    pub fn with_maps(self) -> Self {
        Self { has_maps: true, ..self }
    }

    /// Puts a prop in the shop. A game may have up to 16.
    pub fn with_prop(mut self, prop: Prop) -> Self {
        self.props.push(prop);
        self
    }

    /// Sets the picture on the game's card.
    pub fn with_picture(self, picture: Picture) -> Self {
        Self { picture, ..self }
    }
}
