//! A player who walks to a place of its own on the square, and wanders from there as in `crowd`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use yanwu_battlefield::wire::{Own, Snapshot, State, Step};
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{Packet, Tick};

use super::player::Mind;
use crate::accuracy::{Accuracy, LEAD_IN, UNHEARD_OF};
use crate::crowd::{AREA, SIDE, any_way, anywhere};

/// It has reached a place, or an edge, when it is this near.
const THERE: f32 = 2.0;

pub struct Walker {
    random: Random,
    goal: Option<Vec2>,
    heading: Vec2,
    /// Each packet, with its own id and true place.
    told: Vec<(Packet<State>, u16, Vec2)>,
}

impl Walker {
    pub fn new(number: u16) -> Self {
        let mut random = Random::seeded(number.into());
        Self { goal: Some(anywhere(&mut random)), heading: any_way(&mut random), told: Vec::new(), random }
    }
}

impl Mind for Walker {
    fn step(&mut self, _: &Snapshot, own: &Own) -> Step {
        let at = own.body.position;
        self.goal.take_if(|goal| goal.distance(at) < THERE);

        let turned = Vec2::from_angle(self.random.between(-0.14, 0.14)).rotate(self.heading);
        let inwards = turned.abs() * (SIDE / 2.0 - at).signum();
        self.heading = Vec2::select(at.min(SIDE - at).cmplt(Vec2::splat(THERE)), inwards, turned);

        Step { heading: self.goal.map_or(self.heading, |goal| (goal - at).normalize()), intent: None }
    }

    fn note_snapshot(&mut self, snapshot: &Snapshot, own: &Own) {
        self.told.push((snapshot.units.clone(), own.id.0, own.body.position));
    }
}

/// Compares what each was told of the others with what each of those was told of itself, on the same tick.
pub fn audit(walkers: &[&Walker]) -> Result<Accuracy> {
    let mut truths = BTreeMap::<Tick, Vec<Vec2>>::new();
    for (packet, id, place) in walkers.iter().flat_map(|walker| &walker.told) {
        let truth = truths.entry(packet.tick()).or_insert_with(|| vec![Vec2::NAN; walkers.len()]);
        *truth.get_mut(usize::from(*id)).context("there are more generals than players")? = *place;
    }

    let mut accuracy = Accuracy::default();
    for walker in walkers {
        let mut known = vec![UNHEARD_OF; walkers.len()];

        for ((packet, _, place), heard) in walker.told.iter().zip(1..) {
            for unit in packet.open(AREA).context("a packet cannot be read")?.units {
                *known.get_mut(usize::from(unit.id)).context("a packet tells of a stranger")? = unit.position;
            }
            if heard >= LEAD_IN {
                accuracy.check(*place, &known, &truths[&packet.tick()]);
            }
        }
    }
    Ok(accuracy)
}
