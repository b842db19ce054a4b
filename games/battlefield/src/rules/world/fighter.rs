//! A general or a soldier, as the server knows him.

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::History;

use super::casting::Attempt;
use super::squads::Squad;
use crate::catalogue::{Attributes, Element, Physique, SkillId, TICKS_PER_SECOND, TUNING};
use crate::hero::Outfit;
use crate::wire::{Army, Body, Kind, Mood, Record, Row, Unit, UnitId};

#[derive(Debug)]
pub struct Fighter {
    pub id: UnitId,
    pub army: Option<Army>,
    pub kind: Kind,
    pub is_present: bool,
    pub body: Body,
    pub attributes: Attributes,
    pub health: f32,
    pub mood: Mood,
    pub velocity: Vec2,
    pub is_hidden: bool,
    /// Whom he is duelling.
    pub rival: Option<UnitId>,
    /// The moment that his player last saw, by which his blows are judged. A bot sees the present.
    pub seen: Option<f64>,
    pub career: Career,
    pub squad: Squad,

    pub(super) trail: History<Vec2>,
    pub(super) attempt: Attempt,
    /// Whom he is reviving.
    pub(super) patient: Option<UnitId>,
    /// The grounds that have lately worked on him, each with the tick when it may again.
    pub(super) pulsed: Vec<(SkillId, u32)>,
    /// Who set him burning.
    pub(super) burner: Option<UnitId>,
    /// For each army and element, the general who last hit him with a skill, and when.
    pub(super) marks: [[Option<(UnitId, u32)>; Element::ALL.len()]; 2],

    /// Each of these is a tick.
    pub(super) rested_from: u32,
    pub(super) hides_from: u32,
    pub(super) ambushes_until: u32,
    pub(super) combines_from: u32,
    pub(super) challenges_from: u32,
    pub(super) drums_from: u32,
}

/// What only a general has.
#[derive(Debug)]
pub struct Career {
    pub member: Option<Member>,
    /// Whom he becomes in camp.
    pub choice: Element,
    pub has_chosen: bool,
    pub outfit: Outfit,
    /// Where he returns after a fall, if not in his army's camp.
    pub haven: Option<Vec2>,
    pub record: Record,
    /// His place in camp.
    pub(super) rank: u16,
}

impl Fighter {
    pub(super) fn new(id: UnitId, army: Option<Army>, kind: Kind, body: Body) -> Self {
        Self {
            id,
            army,
            kind,
            is_present: true,
            body,
            attributes: Attributes::default(),
            health: 0.0,
            mood: Mood::Calm,
            velocity: Vec2::ZERO,
            is_hidden: false,
            rival: None,
            seen: None,
            career: Career {
                member: None,
                choice: Element::Metal,
                has_chosen: true,
                outfit: Outfit::default(),
                haven: None,
                record: Record::default(),
                rank: 0,
            },
            squad: Squad::default(),
            trail: History::new(TICKS_PER_SECOND),
            attempt: Attempt::default(),
            patient: None,
            pulsed: Vec::new(),
            burner: None,
            marks: Default::default(),
            rested_from: 0,
            hides_from: 0,
            ambushes_until: 0,
            combines_from: 0,
            challenges_from: 0,
            drums_from: 0,
        }
    }

    pub fn element(&self) -> Option<Element> {
        if let Kind::General(element, _) = self.kind { Some(element) } else { None }
    }

    pub fn is_fighting_fit(&self) -> bool {
        self.is_present && self.body.is_standing()
    }

    pub fn share_of_health(&self) -> f32 {
        self.health / f32::from(self.attributes.health)
    }

    pub fn distance_to(&self, other: &Self) -> f32 {
        self.body.position.distance(other.body.position)
    }

    /// Whether he may know that the other is there.
    pub fn perceives(&self, other: &Self) -> bool {
        !other.is_hidden || other.army == self.army || self.distance_to(other) <= TUNING.hiding.found_within
    }

    /// Whether anything of his can reach the other. Nothing crosses a duel's ring, either way.
    pub fn can_touch(&self, other: &Self) -> bool {
        let is_apart =
            self.id != other.id && self.rival != Some(other.id) && self.rival.or(other.rival).is_some();
        other.is_fighting_fit() && !is_apart
    }

    /// Whether he may aim at the other.
    pub fn can_fight(&self, other: &Self) -> bool {
        other.army != self.army && self.can_touch(other) && self.perceives(other)
    }

    pub fn unit(&self) -> Unit {
        Unit {
            id: self.id,
            army: self.army,
            kind: self.kind,
            position: self.body.position,
            facing: self.body.facing,
            health: self.share_of_health(),
            action: self.body.action,
            conditions: self.body.conditions.seen(),
            mood: self.mood,
            is_hidden: self.is_hidden,
            is_duelling: self.rival.is_some(),
            life: self.body.life,
        }
    }

    /// A soldier has none.
    pub fn row(&self) -> Option<Row> {
        Some(Row { general: self.id, army: self.army?, element: self.element()?, record: self.career.record })
    }

    /// Where he saw the other, up to 200 ms ago.
    pub(super) fn sighting_of(&self, other: &Self) -> Vec2 {
        self.seen.and_then(|seen| other.trail.at(seen)).unwrap_or(other.body.position)
    }

    /// His health keeps its share.
    pub(super) fn take_on(&mut self, Physique { speed, attributes }: Physique) {
        let share = if self.attributes.health > 0 { self.share_of_health() } else { 1.0 };

        (self.body.speed, self.attributes) = (speed, attributes);
        self.health = share * f32::from(attributes.health);
        self.body.qi = self.body.qi.min(attributes.qi.into());
    }

    /// Adds these shares of his whole health and qi, and returns the health that he gained.
    pub(super) fn restore(&mut self, health: f32, qi: f32) -> f32 {
        let (before, most_health, most_qi) =
            (self.health, f32::from(self.attributes.health), f32::from(self.attributes.qi));

        self.health = (self.health + health * most_health).min(most_health);
        self.body.qi = (self.body.qi + qi * most_qi).min(most_qi);
        self.health - before
    }
}
