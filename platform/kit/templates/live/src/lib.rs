//! A live game. `rules.rs` runs on the server, and `view.rs` is what players see.

#![forbid(unsafe_code)]

mod rules;
#[cfg(test)]
mod tests;
mod view;

use yanwu_sdk::{Assets, Manifest};

static ASSETS: Assets = yanwu_sdk::assets!();

yanwu_sdk::export!(live: rules::Game, view: view::Field, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::live(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), 2..=6, rules::HZ)
        .with_bot()
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
}
