//! A table game. `rules.rs` is all that the server needs, and `view.rs` is what players see.

#![forbid(unsafe_code)]

mod rules;
#[cfg(test)]
mod tests;
mod view;

use yanwu_sdk::{Assets, Manifest};

static ASSETS: Assets = yanwu_sdk::assets!();

yanwu_sdk::export!(table: rules::Game, view: view::Board, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::table(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), 2..=2)
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
}
