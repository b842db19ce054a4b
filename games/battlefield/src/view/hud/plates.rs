//! Words and bars that hang in the world: names, health, soldiers' moods, and what the interact key would do.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Emphasis, Frame, Label, Stage};
use yanwu_sdk::{Colour, Text, palette};

use super::Interest;
use super::names::Names;
use super::sheet::{BRIGHT_GOLD, HEALTH};
use crate::view::present::Present;
use crate::wire::{Army, Kind, Mood, Request, Unit};

/// In metres from the camera's subject.
const GENERAL_RANGE: f32 = 38.0;
const SOLDIER_RANGE: f32 = 12.0;
const PROMPT_RANGE: f32 = 14.0;
const MOST_PLATES: usize = 12;
/// With more generals near than this, a bot's plate is only a bar.
const MOST_NAMED: usize = 5;

pub fn hang(present: &Present, interest: Interest, names: &Names, stage: &Stage<Request>, frame: &mut Frame) {
    let distance = |unit: &Unit| unit.position.distance(present.focus);
    let label = |at: Vec2, height: f32, text, bar, colour| Label {
        at: present.field.ground(at) + Vec3::Y * height,
        text,
        bar,
        colour,
    };
    let colour = |unit: &Unit| match unit.army {
        Some(army) if Some(army) == present.army() => HEALTH,
        army => army.map_or(palette::OCHRE, Army::colour).mix(Colour::WHITE, 0.1),
    };
    let is_singled_out = |unit: &Unit| [interest.target, interest.pointed_at].contains(&Some(unit.id));

    let others = || present.units().filter(|unit| unit.is_standing() && !present.is_mine(unit.id));
    let mut officers: Vec<_> = others()
        .filter(|unit| !matches!(unit.kind, Kind::Soldier(_)) && distance(unit) < GENERAL_RANGE)
        .collect();
    officers
        .sort_by(|a, b| is_singled_out(b).cmp(&is_singled_out(a)).then(distance(a).total_cmp(&distance(b))));

    for unit in officers.iter().take(MOST_PLATES) {
        let is_named = officers.len() <= MOST_NAMED || names.is_player(unit.id) || is_singled_out(unit);
        let name = is_named.then(|| (names.of(unit.id, present), Emphasis::Quiet));
        frame.labels.push(label(unit.position, 3.3, name, Some(unit.health), colour(unit)));
    }

    for unit in
        others().filter(|unit| matches!(unit.kind, Kind::Soldier(_)) && distance(unit) < SOLDIER_RANGE)
    {
        let mood = match unit.mood {
            Mood::Fleeing => Some((Text::new("soldier-fleeing"), Emphasis::Quiet)),
            Mood::Alerted if unit.army.is_none() => Some((Text::new("soldier-alerted"), Emphasis::Strong)),
            _ => None,
        };
        frame.labels.extend(mood.map(|mood| label(unit.position, 2.6, Some(mood), None, BRIGHT_GOLD)));
        frame.labels.extend(
            is_singled_out(unit).then(|| label(unit.position, 2.4, None, Some(unit.health), colour(unit))),
        );
    }

    let prompt = |key: &str| Some((Text::new(key).with("key", stage.key_of("interact")), Emphasis::Normal));
    let fallen =
        present.units().filter(|unit| unit.is_general() && !unit.is_standing() && !present.is_mine(unit.id));
    let fallen = fallen
        .filter(|unit| unit.army == present.army())
        .take(3)
        .map(|ally| (ally.position, "prompt-revive".to_owned()));
    let pickups = present.standing.pickups.iter().filter_map(|pickup| {
        Some((
            *present.field.caches.get(usize::from(pickup.cache))?,
            format!("prompt-{:?}", pickup.spoil).to_lowercase(),
        ))
    });

    let near = fallen.chain(pickups).filter(|(at, _)| {
        present.own.is_some_and(|own| own.body.is_standing()) && at.distance(present.focus) < PROMPT_RANGE
    });
    frame.labels.extend(near.map(|(at, key)| label(at, 2.3, prompt(&key), None, BRIGHT_GOLD)));
}
