//! The battlefield (武将战场): generals grow in a shared campaign, and two armies of them fight for three banners.
//!
//! The server runs a battle's `rules/` and the `campaign/`, and the window runs `view/`. They share the data files
//! (`catalogue/` and `lore/`), the maps (`field/`), what is stored of a general (`hero/`), what a view predicts
//! (`body.rs`) and the messages (`wire/`). A `bot/` knows only those.
#![forbid(unsafe_code)]

mod body;
pub mod bot;
pub mod campaign;
mod card;
pub mod catalogue;
mod drum;
mod field;
mod game;
pub mod hero;
mod locales;
pub mod lore;
pub mod realm;
mod rules;
mod view;
mod whim;
pub mod wire;

use yanwu_sdk::{GameOption, Manifest};

use campaign::{Channel, Stop};
use wire::Army;

yanwu_sdk::export!(live: game::Game, view: view::BattleView, manifest: manifest, editor: view::Editor);

/// Raise it whenever a message in `wire/` changes its form.
const MESSAGE_VERSION: u32 = 2;
/// Any number of things that are each this far round from the last are spread evenly.
const GOLDEN_ANGLE: f32 = 2.4;

fn manifest() -> Manifest {
    let seats = 1..=rules::A_SIDE * 2;

    let mut manifest =
        Manifest::live("battlefield", env!("CARGO_PKG_VERSION"), seats, catalogue::TICKS_PER_SECOND)
            .with_bot()
            .with_sides(&Army::BOTH.map(|army| (army.name(), army.colour())))
            .with_option("field", &["battle", "grand"])
            .with_seats_for("field", "grand", rules::GRAND_PLACES)
            .with_option(GameOption::BOTS, &["normal", "easy", "hard", "none"])
            .with_option("difficulty", &["normal", "easy", "hard"])
            .with_option("generals", &["own", "even"])
            .with_zones(campaign::PLACES, &Vec::from_iter(Stop::all().map(Stop::name)))
            .with_channels(&Channel::ALL.map(|channel| (channel.key(), channel.colour())))
            .with_maps()
            .with_ratings()
            .with_spectator_requests()
            .with_picture(card::battle())
            .with_world_picture(card::harbour())
            .with_prop(drum::prop());
    manifest.message_version = MESSAGE_VERSION;

    locales::ALL
        .into_iter()
        .fold(manifest, |manifest, (language, texts)| manifest.with_texts(language, texts))
}
