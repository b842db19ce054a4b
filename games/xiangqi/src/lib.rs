//! Xiangqi (象棋), or Chinese chess, with repetitions judged by the Asian rules.
#![forbid(unsafe_code)]

mod bot;
mod card;
mod fen;
mod hint;
mod notation;
mod pgn;
mod piece;
mod position;
mod repetition;
mod rules;
mod square;
mod view;

use yanwu_sdk::{GameOption, Manifest};

yanwu_sdk::export!(table: rules::Xiangqi, view: view::TableView, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::table("xiangqi", env!("CARGO_PKG_VERSION"), 2..=2)
        .with_option(GameOption::POSITION, &[])
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
        .with_prop(hint::prop())
}
