//! Dou dizhu (斗地主): a landlord and two peasants race to play out their cards.
#![forbid(unsafe_code)]

mod bot;
mod card;
mod cards;
mod combination;
mod props;
mod rules;
mod settings;
mod table;
mod view;

use yanwu_sdk::Manifest;

/// The landlord's loss at the highest bid, doubled twice.
const FULL_STAKE: u32 = 24;

yanwu_sdk::export!(table: rules::DouDizhu, view: view::TableView, manifest: manifest);

fn manifest() -> Manifest {
    Manifest::table("doudizhu", env!("CARGO_PKG_VERSION"), 3..=3)
        .with_full_stake(FULL_STAKE)
        .with_texts("en", include_str!("../locales/en.ftl"))
        .with_texts("zh-CN", include_str!("../locales/zh-CN.ftl"))
        .with_picture(card::picture())
        .with_prop(props::counter())
        .with_prop(props::doubler())
}
