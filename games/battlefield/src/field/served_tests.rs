//! Maps that nobody made for a battle, as an operator or a hostile server might send them.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use yanwu_sdk::boundary::{Change, Cue, HudChange, SceneChange};
use yanwu_sdk::live::{Effect, Event, Host, LiveGame};
use yanwu_sdk::view::Widget;
use yanwu_sdk::{Account, MapId, Member, Parcel, Player, Random, Seat, codec};

use super::*;
use crate::catalogue::Element;
use crate::game::Game;
use crate::rules::Settings;
use crate::view::BattleView;
use crate::wire::{Phase, Request, Snapshot, Update};

const CAMPS: &str = r#"{ kind = "camp", at = [1010, 2005] }, { kind = "camp", at = [1050, 2055] }"#;
const BANNER: &str = r#"{ kind = "banner", at = [1030, 2030] }"#;
const BORDER: &str = r#"triggers = [{ name = "out", corner = [1000, 2000], sides = [[2, 0], [0, 2]], leads_to = { map = "hills", spawn = "camp" } }]"#;
const SCRIPTED: &str =
    r#"triggers = [{ name = "in", corner = [1000, 2000], sides = [[2, 0], [0, 2]], script = "broken" }]"#;

/// A flat square of 63 m, far from the origin, with these spawns and further keys.
fn moor(spawns: &[&str], keys: &str) -> Parcel {
    let outline = format!(
        r##"format = 1
        game = "battlefield"
        origin = [1000, 2000]
        points = [64, 64]
        spacing = 1
        heights = [-32, 32]
        steepest = 45
        surfaces = [{{ name = "grass", mark = ".", colours = ["#5E9C76", "#9DBB6F"] }}]
        spawns = [{}]
        {keys}"##,
        spawns.join(", ")
    );
    let files = [("map.toml", &*outline), ("chunks/0_0.toml", ""), ("scripts/broken.lua", "\nfunction (")];
    parcel(files.map(|(name, text)| (name.to_owned(), text.as_bytes().into())).into())
}

fn parcel(files: BTreeMap<String, std::sync::Arc<[u8]>>) -> Parcel {
    Parcel {
        name: "moor".into(),
        version: MapVersion(RandomState::new().hash_one(&files).to_be_bytes()),
        files,
    }
}

fn rewritten(map: Parcel, old: &str, new: &str) -> Parcel {
    let mut files = map.files;
    let outline = str::from_utf8(&files["map.toml"]).unwrap().replace(old, new);

    files.insert("map.toml".into(), outline.as_bytes().into());
    parcel(files)
}

fn remarks(map: Parcel) -> Vec<String> {
    review(&Map::open(map.files).unwrap()).into_iter().map(|(_, words)| words).collect()
}

fn start(map: Parcel) -> Result<Game, String> {
    Game::new(Settings { map: Some(map), ..Settings::default() }, Random::seeded(1))
}

/// The last snapshot of one player, who leaves his general to a bot for a while.
fn fight(map: Parcel) -> Snapshot {
    let (mut game, me) = (start(map).unwrap(), Member(1));
    let player = Player { member: me, seat: Seat(0), is_computer: false, account: Account(1) };

    let choice = Request::Choose { element: Element::Wood, is_final: true };
    let opening = [Event::Started(vec![player]), Event::Request(me, choice), Event::PlayerDisconnected(me)];
    let events = (opening.into_iter().chain(vec![Event::Tick; 400]))
        .chain([Event::PlayerReconnected(me), Event::Tick]);

    let mut host = Host::at(Duration::ZERO);
    events.for_each(|event| game.handle(event, &mut host));
    let snapshot = |effect| match effect {
        Effect::Send(_, Update::Snapshot(snapshot), _) => Some(*snapshot),
        _ => None,
    };
    host.into_effects().into_iter().rev().find_map(snapshot).unwrap()
}

fn view() -> impl FnMut(Cue) -> Vec<Change> {
    let mut view =
        yanwu_sdk::export::manager::<Game, BattleView>(crate::manifest, None).create_view(1).unwrap();
    // The SDK has silenced panics, and with them a failed assertion's message.
    drop(std::panic::take_hook());

    move |cue| codec::decode_list(&view.handle(0, codec::encode(&cue)[..].into()).unwrap()).unwrap()
}

#[test]
fn the_shipped_maps_draw_no_remark() {
    for field in FieldId::ALL.map(FieldId::get) {
        assert_eq!(review(field), [], "{:?}", field.id);
    }
}

#[test]
fn a_designer_is_told_what_a_battle_would_lack_or_ignore() {
    let camp = r#"{ kind = "camp", at = [1010, 2005] }"#;

    for (map, expected) in [
        (moor(&[CAMPS, BANNER], ""), &[][..]),
        (moor(&[camp], BORDER), &[]),
        (moor(&[], ""), &["no camp", "no banner"]),
        (moor(&[camp, BANNER], ""), &["only one camp"]),
        (moor(&[CAMPS, camp, BANNER], BORDER), &["first two camps", "does nothing in a battle"]),
    ] {
        let remarks = remarks(map);
        assert_eq!(remarks.len(), expected.len(), "{remarks:?}");
        assert!(remarks.iter().zip(expected).all(|(remark, words)| remark.contains(words)), "{remarks:?}");
    }
}

#[test]
fn the_rules_refuse_a_map_in_the_words_of_its_first_remark() {
    let many = |kind| moor(&[&*BANNER.replace("banner", kind); 65], "");

    for (map, cause) in [
        (moor(&[BANNER; 4], ""), "there are 4 banners, and a battle can have 3"),
        (many("cache"), "65 caches"),
        (many("dutch"), "65 guard posts"),
        (moor(&[], SCRIPTED), "scripts/broken.lua:2: "),
        (rewritten(moor(&[], ""), "[64, 64]", "[1026, 2]"), "too large"),
    ] {
        let (remark, refusal) = (remarks(map.clone()).remove(0), start(map).err().unwrap());
        assert!(remark.contains(cause) && refusal.ends_with(&remark), "{remark}; {refusal}");
    }
}

#[test]
fn bots_fight_for_a_single_banner_on_a_map_far_from_the_origin() {
    let snapshot = fight(moor(&[CAMPS, BANNER], ""));
    let field = snapshot.standing.field.field().unwrap();
    let generals: Vec<_> = snapshot.open().into_iter().filter(|unit| unit.is_general()).collect();

    assert_eq!(generals.len(), 10);
    assert!(generals.iter().any(|general| field.banner_at(general.position).is_some()));
    assert!(field.bounds().centre == Vec2::new(1031.5, 2031.5) && field.bounds().radius < 45.0);
}

#[test]
fn a_general_stands_alone_in_the_middle_of_a_map_with_no_spawns_and_his_view_shows_it() {
    for map in [moor(&[], ""), rewritten(moor(&[], ""), "[64, 64]", "[2, 2]")] {
        let snapshot = fight(map);
        let middle = snapshot.standing.field.field().unwrap().bounds().centre;

        assert_eq!(snapshot.standing.phase, Phase::Fighting);
        assert_eq!(snapshot.open().iter().filter(|unit| unit.is_general()).count(), 1);
        assert!(snapshot.own.unwrap().1.body.position.distance(middle) < 1.0);

        let mut view = view();
        view(Cue::Update(codec::encode(&Update::Snapshot(Box::new(snapshot)))));
        let looks_there = |change: &Change| matches!(change, Change::Scene(SceneChange::Camera(camera)) if (camera.target.x - middle.x).abs() < 2.0);
        assert!(view(Cue::Frame { aspect: 1.5 }).iter().any(looks_there));
    }
}

#[test]
fn a_view_asks_once_for_a_map_and_says_so_if_it_is_faulty() {
    let (mut view, map) = (view(), rewritten(moor(&[], ""), "[64, 64]", "[64, 65]"));
    let preview = || Cue::Preview([("map".to_owned(), map.name.clone())].into());

    assert!(view(preview()).contains(&Change::FetchMap(MapId::Named(map.name.clone()))));
    assert_eq!(view(preview()), []);
    view(Cue::Map(map));

    let [.., Change::Hud(HudChange::PutWidget(_, _, Widget::Text(text, _)))] =
        &view(Cue::Frame { aspect: 1.5 })[..]
    else {
        panic!("nothing is said")
    };
    assert!(format!("{text:?}").contains("chunks/0_1.toml: the file is missing"));
}
