//! Gomoku (五子棋): the first to get five stones in a row wins.
//!
//! This is the model table game. Read `rules.rs` first: it is all that the server needs. `bot/` is
//! optional, and `view/` is what players see.
#![forbid(unsafe_code)]

mod board;
mod bot;
mod card;
mod grid;
mod hint;
mod rules;
mod settings;
mod variant;
mod view;

use yanwu_sdk::Manifest;

yanwu_sdk::export!(table: rules::Gomoku, view: view::TableView, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::table("gomoku", env!("CARGO_PKG_VERSION"), 2..=2)
        .with_option("rules", &["freestyle", "standard", "renju"])
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
        .with_prop(hint::prop())
}
