//! Tanks (战车): iron-clad war carts lob shells at each other in a walled fort.
//!
//! The server runs `rules/`, and the window runs `view/`. They share the level (`arena.rs`), the one
//! movement function (`body.rs`), the shells' flight (`shell.rs`) and the messages (`wire/`).
#![forbid(unsafe_code)]

mod arena;
mod body;
mod bot;
mod card;
mod livery;
mod rules;
mod shell;
mod tuning;
mod view;
mod wire;

use yanwu_sdk::Manifest;

yanwu_sdk::export!(live: rules::Match, view: view::TanksView, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::live("tanks", env!("CARGO_PKG_VERSION"), 1..=wire::MOST_TANKS.into(), wire::TICKS_PER_SECOND)
        .with_bot()
        .with_option("tanks", &["6", "2", "4", "8"])
        .with_option("score", &["10", "3", "5", "20"])
        .with_option("seconds", &["300", "60", "180", "600"])
        .with_option("bots", &["normal", "easy", "hard"])
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
}
