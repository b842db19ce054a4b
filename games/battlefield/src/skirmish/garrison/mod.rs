//! The soldiers who hold the valley, as one body.

mod duty;
mod foes;
mod marching;
mod orders;
mod soldier;
mod temper;
#[cfg(test)]
mod tests;

use foes::Foes;
use orders::Orders;
pub use soldier::Soldier;
pub use temper::Difficulty;
use temper::TEMPER;
use yanwu_sdk::Random;
use yanwu_sdk::live::Host;
use yanwu_world::map::{Body, make_room};

use crate::field::FIELD;
use crate::movement::BODY_RADIUS;
use crate::wire::{Unit, Update};

/// Soldiers keep this much further from a general than from each other, so that he can be seen among them.
const RESPECT: f32 = 0.5;

pub struct Garrison {
    pub soldiers: Vec<Soldier>,
    foes: Foes,
    orders: Orders,
    /// How many losses a soldier can bear to see.
    nerve: u16,
    /// Whose fall has been seen, by their numbers.
    mourned: Vec<bool>,
}

/// All that a soldier can know on one tick.
struct Situation<'a> {
    tick: u32,
    foes: &'a Foes,
    /// Those who stand, as they were when the tick began.
    comrades: &'a [Soldier],
    nerve: u16,
}

impl Garrison {
    pub fn deploy(count: u16, difficulty: Difficulty, random: &mut Random) -> Result<Self, String> {
        Ok(Self {
            soldiers: (0..count).map(Soldier::new).collect(),
            foes: Foes::default(),
            orders: Orders::load(count, random)?,
            nerve: TEMPER.losses[&difficulty],
            mourned: vec![false; count.into()],
        })
    }

    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.soldiers.iter().map(|soldier| &soldier.unit)
    }

    /// Does one tick of everyone's duty, against the generals who are present. Returns those whose blows land.
    pub fn act(&mut self, tick: u32, generals: &[Unit], host: &mut Host<Update>) -> Vec<Unit> {
        self.foes.update(tick, generals);
        self.mourn();
        self.orders.carry_out(tick, generals, &mut self.soldiers, host);

        let comrades: Vec<_> =
            self.soldiers.iter().filter(|soldier| soldier.unit.is_standing()).cloned().collect();
        let situation = Situation { tick, foes: &self.foes, comrades: &comrades, nerve: self.nerve };
        let strikers =
            self.soldiers.iter_mut().filter_map(|soldier| soldier.act(&situation).then_some(soldier.unit));
        let strikers = strikers.collect();

        self.spread_out(generals);
        strikers
    }

    fn mourn(&mut self) {
        for number in 0..self.soldiers.len() {
            let fallen = self.soldiers[number].unit;

            if !fallen.is_standing() && !std::mem::replace(&mut self.mourned[number], true) {
                self.soldiers.iter_mut().for_each(|soldier| soldier.witness(fallen.position));
            }
        }
    }

    /// Nothing pushes a general, so his view can predict him.
    fn spread_out(&mut self, generals: &[Unit]) {
        let body = |unit: &Unit| {
            let is_fixed = unit.id.is_general();
            Body { at: unit.position, radius: BODY_RADIUS + if is_fixed { RESPECT } else { 0.0 }, is_fixed }
        };
        let mut bodies: Vec<_> =
            self.units().chain(generals).filter(|unit| unit.is_standing()).map(body).collect();
        make_room(&FIELD, &mut bodies);

        let standing = self.soldiers.iter_mut().filter(|soldier| soldier.unit.is_standing());
        standing.zip(bodies).for_each(|(soldier, body)| soldier.unit.position = body.at);
    }
}
