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

/// One frame's plates.
struct Plates<'a> {
    present: &'a Present,
    interest: Interest,
    names: &'a Names,
}

pub fn hang(present: &Present, interest: Interest, names: &Names, stage: &Stage<Request>, frame: &mut Frame) {
    let plates = Plates { present, interest, names };

    plates.hang_names(frame);
    plates.hang_moods(frame);
    plates.hang_prompts(stage, frame);
}

impl Plates<'_> {
    /// Those who are singled out come first, and then the nearest.
    fn hang_names(&self, frame: &mut Frame) {
        let mut near: Vec<_> = self.others().filter(|unit| self.distance(unit) < self.range(unit)).collect();
        near.sort_by(|a, b| {
            let by_interest = self.is_singled_out(b).cmp(&self.is_singled_out(a));
            by_interest.then(self.distance(a).total_cmp(&self.distance(b)))
        });

        for (rank, unit) in near.iter().take(MOST_PLATES).enumerate() {
            let has_room = near.len() <= MOST_NAMED || (self.is_tagged(unit) && rank < NEAREST_NAMED);
            let is_named = has_room || self.names.is_player(unit.id) || self.is_singled_out(unit);
            let text = is_named.then(|| (self.names.in_full(unit.id, self.present), Emphasis::Quiet));

            frame.labels.push(Label { text, ..self.bar(unit, height_of(unit)) });
        }
    }

    /// A soldier who has no plate shows his health only while he is singled out.
    fn hang_moods(&self, frame: &mut Frame) {
        let soldiers = self.others().filter(|unit| matches!(unit.kind, Kind::Soldier(_)));

        for unit in soldiers.filter(|unit| self.distance(unit) < SOLDIER_RANGE) {
            let mood = match unit.mood {
                Mood::Fleeing => Some((Text::new("soldier-fleeing"), Emphasis::Quiet)),
                Mood::Alerted if unit.army.is_none() && !self.is_tagged(unit) => {
                    Some((Text::new("soldier-alerted"), Emphasis::Strong))
                }
                _ => None,
            };
            frame.labels.extend(mood.map(|mood| self.words(mood, unit.position, 2.6)));

            if self.is_singled_out(unit) && !self.is_tagged(unit) {
                frame.labels.push(self.bar(unit, 2.4));
            }
        }
    }

    fn hang_prompts(&self, stage: &Stage<Request>, frame: &mut Frame) {
        let present = self.present;
        if present.own.is_none_or(|own| !own.body.is_standing()) {
            return;
        }

        let fallen = present.fallen_allies().take(3).map(|ally| (ally.position, "prompt-revive".to_owned()));
        let pickups =
            present.pickups.iter().map(|(at, spoil)| (*at, format!("prompt-{spoil:?}").to_lowercase()));

        for (at, key) in fallen.chain(pickups).filter(|(at, _)| at.distance(present.focus) < FETCHING) {
            let prompt = Text::new(&key).with("key", stage.key_of("interact"));
            frame.labels.push(self.words((prompt, Emphasis::Normal), at, 2.3));
        }
    }

    fn bar(&self, unit: &Unit, height: f32) -> Label {
        let colour = match unit.army {
            Some(army) if Some(army) == self.present.army() => HEALTH,
            army => colour_of(army, self.present).mix(Colour::WHITE, 0.1),
        };

        Label { at: self.above(unit.position, height), text: None, bar: Some(unit.health), colour }
    }

    fn words(&self, text: (Text, Emphasis), at: Vec2, height: f32) -> Label {
        Label { at: self.above(at, height), text: Some(text), bar: None, colour: BRIGHT_GOLD }
    }

    fn above(&self, at: Vec2, height: f32) -> Vec3 {
        self.present.surface(at) + Vec3::Y * height
    }

    fn others(&self) -> impl Iterator<Item = &Unit> {
        self.present.units().filter(|unit| unit.is_standing() && !self.present.is_mine(unit.id))
    }

    /// How near a unit must be to have a plate.
    fn range(&self, unit: &Unit) -> f32 {
        match unit.kind {
            Kind::Creature(Creature::Warship) => SHIP_RANGE,
            Kind::Soldier(_) if !self.is_tagged(unit) => 0.0,
            Kind::Soldier(_) | Kind::Creature(Creature::Dummy) if !self.is_singled_out(unit) => TAGGED_RANGE,
            _ => GENERAL_RANGE,
        }
    }

    fn distance(&self, unit: &Unit) -> f32 {
        unit.position.distance(self.present.focus)
    }

    fn is_singled_out(&self, unit: &Unit) -> bool {
        [self.interest.target, self.interest.pointed_at].contains(&Some(unit.id))
    }

    fn is_tagged(&self, unit: &Unit) -> bool {
        self.names.tags.contains_key(&unit.id)
    }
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
