//! A player who marches on a post of its own, anywhere between the camps, and fights whomever it meets.

use yanwu_battlefield::wire::{Cast, Deed, FieldId, Hit, Intent, Own, Slot, Snapshot, Step, Unit, UnitId};
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;

use crate::battle::player::Mind;

/// How far east or west, and north or south, of the middle a post can be.
const FRONT: Vec2 = Vec2::new(120.0, 60.0);
/// It takes on an enemy who is this near.
const ENGAGING: f32 = 16.0;
/// It thinks on one request in this many, and holds its heading between.
const PAUSE: u32 = 3;
/// The odds that it tries a skill in place of a plain blow.
const ZEAL: f32 = 0.3;
/// A far unit is sent on one tick in this many, so a count of units takes as many packets.
const TURNS: u32 = 4;
/// It counts through one such run of packets in this many.
const COUNTING: u32 = 10;

pub struct Brawler {
    /// How many units it was told of singly, at each count.
    pub tracked: Vec<usize>,
    /// Those that it dealt, and those that it took.
    pub blows: [usize; 2],
    random: Random,
    post: Vec2,
    heading: Vec2,
    requests: u32,
    counted: (u32, Vec<UnitId>),
}

impl Brawler {
    pub fn new(number: u16) -> Self {
        let (mut random, field) = (Random::seeded(number.into()), FieldId::Grand.get());

        let post = loop {
            let post = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * FRONT;
            if field.paths().is_reachable(field.heart(), post) {
                break post;
            }
        };
        let (tracked, counted) = Default::default();
        Self { tracked, blows: [0; 2], random, post, heading: Vec2::ZERO, requests: number.into(), counted }
    }

    fn think(&mut self, snapshot: &Snapshot, own: &Own) -> Step {
        let (at, units) = (own.body.position, snapshot.open());
        let distance = |unit: &Unit| unit.position.distance(at);

        let foes = units.iter().filter(|unit| unit.army != Some(own.army) && unit.is_standing());
        match foes.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|foe| distance(foe) < ENGAGING) {
            Some(foe) => self.fight(own, foe),
            None => Step { heading: FieldId::Grand.get().steer(at, self.post), intent: None },
        }
    }

    /// It closes in, and then circles.
    fn fight(&mut self, own: &Own, foe: &Unit) -> Step {
        let (way, distance) = (foe.position - own.body.position).normalize_and_length();
        let skill = self.random.pick(&Slot::KIT).copied().filter(|_| self.random.between(0.0, 1.0) < ZEAL);

        let cast = skill.into_iter().chain([Slot::BASIC]).find_map(|slot| {
            let skill = own.body.skill_in(slot).ok().filter(|skill| distance < skill.reach())?;
            Some(Cast { slot, at: foe.position, target: skill.tracks.then_some(foe.id) })
        });
        let is_close = own.body.skills[Slot::BASIC.index()].is_some_and(|basic| distance < basic.range * 0.7);

        Step { heading: if is_close { way.perp() * 0.4 } else { way }, intent: cast.map(Intent::Cast) }
    }
}

impl Mind for Brawler {
    fn step(&mut self, snapshot: &Snapshot, own: &Own) -> Step {
        self.requests += 1;
        if !self.requests.is_multiple_of(PAUSE) || !own.body.can_act() {
            return Step { heading: self.heading, intent: None };
        }

        let step = self.think(snapshot, own);
        self.heading = step.heading;
        step
    }

    fn note_snapshot(&mut self, snapshot: &Snapshot, own: &Own) {
        let (tick, (packets, units)) = (snapshot.units.tick().0, &mut self.counted);
        if !(tick / TURNS + u32::from(own.id.0)).is_multiple_of(COUNTING) {
            *packets = 0;
            return units.clear();
        }

        *packets += 1;
        units.extend(snapshot.open().iter().map(|unit| unit.id));
        if *packets == TURNS {
            units.sort_unstable();
            units.dedup();
            self.tracked.push(units.len());
        }
    }

    fn note_deeds(&mut self, deeds: &[Deed], own: &Own) {
        for deed in deeds {
            if let Deed::Hit(Hit { striker, target, .. }) = deed {
                self.blows[0] += usize::from(*striker == own.id);
                self.blows[1] += usize::from(*target == own.id);
            }
        }
    }
}
