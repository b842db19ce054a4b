//! The battlefield (武将战场): generals of Zheng Chenggong's army drive Qing soldiers from a valley.
//!
//! The server runs `skirmish/`, and the window runs `view/`. They share the map (`field.rs`), the one
//! movement function (`movement.rs`) and the messages (`wire.rs`).
#![forbid(unsafe_code)]

mod bot;
mod card;
mod field;
mod movement;
mod skirmish;
mod tuning;
mod view;
pub mod wire;

use yanwu_sdk::Manifest;

yanwu_sdk::export!(live: skirmish::Skirmish, view: view::BattleView, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::live("battlefield", env!("CARGO_PKG_VERSION"), 1..=8, wire::TICKS_PER_SECOND)
        .with_bot()
        .with_option("difficulty", &["normal", "easy", "hard"])
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
}
