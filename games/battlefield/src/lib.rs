//! The battlefield (武将战场): two armies of generals fight for three banners.
//!
//! The server runs `rules/`, and the window runs `view/`. They share the data files (`catalogue/`), the maps
//! (`field.rs`), what a view predicts (`body.rs`) and the messages (`wire/`). A `bot/` knows only those.
#![forbid(unsafe_code)]

mod body;
mod bot;
mod card;
pub mod catalogue;
mod field;
mod rules;
mod view;
mod whim;
pub mod wire;

use yanwu_sdk::{GameOption, Manifest};

use wire::Army;

yanwu_sdk::export!(live: rules::Battle, view: view::BattleView, manifest: manifest);

fn manifest() -> Manifest {
    let seats = 1..=rules::A_SIDE * 2;

    Manifest::live("battlefield", env!("CARGO_PKG_VERSION"), seats, catalogue::TICKS_PER_SECOND)
        .with_bot()
        .with_sides(&Army::BOTH.map(|army| (army.name(), army.colour())))
        .with_option("field", &["battle", "grand"])
        .with_seats_for("field", "grand", rules::GRAND_PLACES)
        .with_option(GameOption::BOTS, &["normal", "easy", "hard", "none"])
        .with_option("difficulty", &["normal", "easy", "hard"])
        .with_ratings()
        .with_spectator_requests()
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
}
