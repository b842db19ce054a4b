//! Words and bars that hang in the world: names, health, soldiers' moods, and what the interact key would do.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Emphasis, Frame, Label, Stage};
use yanwu_sdk::{Colour, Text, palette};

use super::Interest;
use super::names::Names;
use super::sheet::{BRIGHT_GOLD, HEALTH};
use crate::catalogue::Creature;
use crate::view::pilot::FETCHING;
use crate::view::present::Present;
use crate::wire::{Army, Kind, Mood, Request, Unit};

/// In metres from the camera's subject.
const GENERAL_RANGE: f32 = 38.0;
const SOLDIER_RANGE: f32 = 12.0;
const TAGGED_RANGE: f32 = 18.0;
const SHIP_RANGE: f32 = 110.0;
const MOST_PLATES: usize = 12;
/// With more generals near than this, a bot's plate is only a bar.
const MOST_NAMED: usize = 5;
/// Even so, the nearest few of a zone's foes are named.
const NEAREST_NAMED: usize = 2;

pub fn hang(present: &Present, interest: Interest, names: &Names, stage: &Stage<Request>, frame: &mut Frame) {
    let distance = |unit: &Unit| unit.position.distance(present.focus);
    let label = |at: Vec2, height: f32, text, bar, colour| Label {
        at: present.surface(at) + Vec3::Y * height,
        text,
        bar,
        colour,
    };
    let colour = |unit: &Unit| match unit.army {
        Some(army) if Some(army) == present.army() => HEALTH,
        army => colour_of(army, present).mix(Colour::WHITE, 0.1),
    };
    let is_singled_out = |unit: &Unit| [interest.target, interest.pointed_at].contains(&Some(unit.id));

    let others = || present.units().filter(|unit| unit.is_standing() && !present.is_mine(unit.id));
    let is_tagged = |unit: &Unit| names.tags.contains_key(&unit.id);
    let range = |unit: &Unit| match unit.kind {
        Kind::Creature(Creature::Warship) => SHIP_RANGE,
        Kind::Soldier(_) if !is_tagged(unit) => 0.0,
        Kind::Soldier(_) | Kind::Creature(Creature::Dummy) if !is_singled_out(unit) => TAGGED_RANGE,
        _ => GENERAL_RANGE,
    };
    let mut officers: Vec<_> = others().filter(|unit| distance(unit) < range(unit)).collect();
    officers
        .sort_by(|a, b| is_singled_out(b).cmp(&is_singled_out(a)).then(distance(a).total_cmp(&distance(b))));

    for (rank, unit) in officers.iter().take(MOST_PLATES).enumerate() {
        let has_room = officers.len() <= MOST_NAMED || (is_tagged(unit) && rank < NEAREST_NAMED);
        let is_named = has_room || names.is_player(unit.id) || is_singled_out(unit);
        let name = is_named.then(|| (names.in_full(unit.id, present), Emphasis::Quiet));
        frame.labels.push(label(unit.position, height_of(unit), name, Some(unit.health), colour(unit)));
    }

    for unit in
        others().filter(|unit| matches!(unit.kind, Kind::Soldier(_)) && distance(unit) < SOLDIER_RANGE)
    {
        let mood = match unit.mood {
            Mood::Fleeing => Some((Text::new("soldier-fleeing"), Emphasis::Quiet)),
            Mood::Alerted if unit.army.is_none() && !is_tagged(unit) => {
                Some((Text::new("soldier-alerted"), Emphasis::Strong))
            }
            _ => None,
        };
        frame.labels.extend(mood.map(|mood| label(unit.position, 2.6, Some(mood), None, BRIGHT_GOLD)));
        frame.labels.extend(
            (is_singled_out(unit) && !is_tagged(unit))
                .then(|| label(unit.position, 2.4, None, Some(unit.health), colour(unit))),
        );
    }

    let prompt = |key: &str| Some((Text::new(key).with("key", stage.key_of("interact")), Emphasis::Normal));
    let fallen = present.fallen_allies().take(3).map(|ally| (ally.position, "prompt-revive".to_owned()));
    let pickups = present.pickups.iter().map(|(at, spoil)| (*at, format!("prompt-{spoil:?}").to_lowercase()));

    let near = fallen.chain(pickups).filter(|(at, _)| {
        present.own.is_some_and(|own| own.body.is_standing()) && at.distance(present.focus) < FETCHING
    });
    frame.labels.extend(near.map(|(at, key)| label(at, 2.3, prompt(&key), None, BRIGHT_GOLD)));
}

/// A battle's guards are nobody's enemy in particular, but a zone's foes are everybody's.
pub fn colour_of(army: Option<Army>, present: &Present) -> Colour {
    match army {
        Some(_) if present.is_zone() => HEALTH,
        None if present.is_zone() => palette::VERMILION,
        army => army.map_or(palette::OCHRE, Army::colour),
    }
}

fn height_of(unit: &Unit) -> f32 {
    match unit.kind {
        Kind::Creature(creature) => creature.height(),
        Kind::Soldier(_) | Kind::Folk(_) => 2.5,
        Kind::General(..) | Kind::Captain(_) => 3.3,
    }
}
