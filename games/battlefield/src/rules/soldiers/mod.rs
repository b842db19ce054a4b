//! The minds of soldiers: those of each general's squad, and the guards who hold the field against both armies.

mod duty;
mod marching;
mod scripts;
mod soldier;
#[cfg(test)]
mod tests;

use duty::Duty;
use scripts::Scripts;
pub use scripts::load_script;
pub use soldier::Posting;
use soldier::Soldier;
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Host;
use yanwu_world::map::{self, bearing, make_room};

use super::world::World;
use crate::catalogue::{Difficulty, People, SOLDIERS, SkillId};
use crate::field::BODY_RADIUS;
use crate::wire::{Army, Kind, UnitId, Update};

/// More than the losses that break them at any difficulty, so that some are left to flee.
const GUARDS_AT_A_POST: usize = 5;
/// Soldiers keep this much further from a general than from each other, so that he can be seen among them.
const RESPECT: f32 = 0.4;

pub struct Troops {
    soldiers: Vec<Soldier>,
    scripts: Scripts,
    /// How many losses a soldier can bear to see.
    nerve: u16,
}

/// All that a soldier can know on one tick.
struct Situation<'a> {
    world: &'a World,
    soldiers: &'a [Soldier],
    nerve: u16,
}

impl Troops {
    pub fn post_guards(
        world: &mut World,
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Result<Self, String> {
        let (mut soldiers, mut scripts) = (Vec::new(), Scripts::load(world.field, random)?);

        for (post, place) in
            world.field.posts.iter().flat_map(|post| (0..GUARDS_AT_A_POST).map(move |place| (post, place)))
        {
            let (posting, script) =
                (Posting::Guard(&post.spawn, place), post.spawn.script.as_ref().filter(|_| place == 0));
            let kind = if script.is_some() { Kind::Captain(post.people) } else { Kind::Soldier(post.people) };
            let id = world.add_soldier(None, kind, posting.station(world), bearing(post.spawn.facing));

            if let Some(name) = script {
                scripts.appoint(id, name, world.field, random)?;
            }
            soldiers.push(Soldier::new(id, posting));
        }
        Ok(Self { soldiers, scripts, nerve: SOLDIERS.losses[&difficulty] })
    }

    pub fn raise_squad(&mut self, general: UnitId, world: &mut World) {
        let (army, facing, first) =
            (world[general].army, world[general].body.facing, world.fighters.len() as u16);
        let people = if army == Some(Army::Zheng) { People::Ming } else { People::Qing };

        for place in 0..SOLDIERS.squad.places.len() {
            let id = world.add_soldier(army, Kind::Soldier(people), world.station(general, place), facing);
            self.soldiers.push(Soldier::new(id, Posting::Squad(general, place)));
        }
        world[general].squad.ranks = first..world.fighters.len() as u16;
    }

    pub fn enrol(&mut self, id: UnitId, posting: Posting, is_directed: bool) {
        let mut soldier = Soldier::new(id, posting);
        soldier.is_directed = is_directed;
        self.soldiers.push(soldier);
    }

    pub fn discharge(&mut self, id: UnitId) {
        self.soldiers.retain(|soldier| soldier.id != id);
    }

    /// He uses this skill as soon as he can.
    pub fn prompt(&mut self, id: UnitId, skill: SkillId) {
        self.soldiers
            .iter_mut()
            .filter(|soldier| soldier.id == id)
            .for_each(|soldier| soldier.prompt = Some(skill));
    }

    pub fn is_attacking(&self, id: UnitId) -> bool {
        self.soldiers
            .iter()
            .any(|soldier| soldier.id == id && matches!(soldier.duty.state(), Duty::Attack(_)))
    }

    /// Turns those who are near a place towards a threat.
    pub fn alarm(&mut self, at: Vec2, radius: f32, threat: Vec2, world: &World) {
        let near =
            self.soldiers.iter_mut().filter(|soldier| world[soldier.id].body.position.distance(at) < radius);
        near.for_each(|soldier| soldier.alert(threat, world));
    }

    /// Does one tick of everyone's duty.
    pub fn act(&mut self, world: &mut World, host: &mut Host<Update>) {
        for fallen in std::mem::take(&mut world.fallen) {
            self.soldiers.iter_mut().for_each(|soldier| soldier.witness(&world[fallen], world));
        }
        self.scripts.run(world, &mut self.soldiers, host);

        for index in 0..self.soldiers.len() {
            let mut soldier = self.soldiers[index].clone();

            if world[soldier.id].is_fighting_fit() {
                let step = soldier.act(&Situation { world, soldiers: &self.soldiers, nerve: self.nerve });
                soldier.show_mood(world);
                world.obey(soldier.id, step);
                self.soldiers[index] = soldier;
            }
        }

        if !self.soldiers.is_empty() {
            spread_out(world);
        }
    }
}

/// Nothing pushes a general, so his view can predict him.
fn spread_out(world: &mut World) {
    let standing: Vec<_> = world
        .present()
        .filter(|unit| unit.body.is_standing() && unit.body.speed > 0.0)
        .map(|unit| unit.id)
        .collect();
    let body = |&id: &UnitId| {
        let is_fixed = world[id].element().is_some();
        map::Body {
            at: world[id].body.position,
            radius: BODY_RADIUS + if is_fixed { RESPECT } else { 0.0 },
            is_fixed,
        }
    };

    let mut bodies: Vec<_> = standing.iter().map(body).collect();
    make_room(world.field, &mut bodies);
    standing.into_iter().zip(bodies).for_each(|(id, body)| world[id].body.position = body.at);
}
