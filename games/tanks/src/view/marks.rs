//! Shells and pickups, and what is drawn to help: the arc, the rings where shells will land, and scorches.

use std::collections::VecDeque;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::{EffectId, Frame, Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::scene::Simulation;

use super::mirror::Mirror;
use super::models::trinkets;
use super::pilot::Pilot;
use crate::arena::ARENA;
use crate::shell::{Flight, Shell};
use crate::tuning::TUNING;
use crate::wire::{Pickup, Request, Slot, TICK};

/// Marks float this far up, clear of the paving.
const LIFT: Vec3 = Vec3::new(0.0, 0.12, 0.0);
const RELOADING: Colour = Colour::hex(0x9A9CA4);
const SCORCH_SECONDS: f32 = 7.0;
/// No shell flies for more ticks than this.
const LONGEST_FLIGHT: u8 = 60;

pub struct Marks {
    shell: MeshId,
    dot: MeshId,
    ring: MeshId,
    disc: MeshId,
    reticle: MeshId,
    pointers: MeshId,
    scorch: MeshId,
    pickups: [MeshId; Pickup::ALL.len()],
    /// Each with when it was made.
    scorches: VecDeque<(Vec3, f32)>,
}

impl Marks {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let unlit = Material::default().shadowless().glowing(1.0);
        let [dot, ring, disc, reticle, pointers] = [
            Model::ball(1.0, 6, Colour::WHITE),
            trinkets::ring(0.88),
            trinkets::ring(0.0),
            trinkets::reticle(),
            trinkets::pointers(),
        ]
        .map(|model| stage.add_parts([Part::new(model).made_of(unlit)]));

        Self {
            shell: stage.add_mesh(trinkets::bomb(palette::INK)),
            dot,
            ring,
            disc,
            reticle,
            pointers,
            scorch: stage.add_mesh(trinkets::scorch()),
            pickups: Pickup::ALL.map(|pickup| stage.add_mesh(trinkets::pickup(pickup))),
            scorches: VecDeque::new(),
        }
    }

    pub fn scorch(&mut self, at: Vec3, time: f32) {
        self.scorches.retain(|(_, made)| time - made < SCORCH_SECONDS);
        self.scorches.push_back((at, time));
    }

    pub fn draw_scorches(&self, time: f32, frame: &mut Frame) {
        for &(at, made) in self.scorches.iter().filter(|(_, made)| time - made < SCORCH_SECONDS) {
            let tint = Colour::WHITE.with_opacity(0.42 * (1.0 - (time - made) / SCORCH_SECONDS));
            frame.add(
                Node::new(self.scorch)
                    .scaled(1.5)
                    .turned(Quat::from_rotation_y(made * 9.0))
                    .at(at + LIFT * 0.6)
                    .tinted(tint),
            );
        }
    }

    pub fn draw_pickups(&self, stocked: &[bool], time: f32, frame: &mut Frame) {
        for (&(pickup, at), _) in ARENA.pickups.iter().zip(stocked).filter(|(_, is_there)| **is_there) {
            let hover = Vec3::Y * (1.5 + 0.2 * (time * 3.0 + at.x).sin());
            let halo = trinkets::colour_of(pickup).mix(palette::PAPER, 0.3).with_opacity(0.5);
            let trinket = Node::new(self.pickups[pickup as usize]).turned(Quat::from_rotation_y(time * 1.8));

            frame.add(trinket.at(at + hover).outlined(1.0).glossy(0.6).glowing(0.45));
            frame.add(Node::new(self.disc).scaled(1.3).at(at + LIFT).tinted(halo));
        }
    }

    /// Those of anyone but `own` are given a warning ring, which fills as they fall.
    pub fn draw_shells(&self, mirror: &Mirror, own: Option<Slot>, trail: EffectId, frame: &mut Frame) {
        for (shell, age) in mirror.shells() {
            let (at, id) = (shell.flight.at(age), shell.id);
            let key = u32::from_le_bytes([id.owner.0, id.shot, id.lane.cast_unsigned(), 0]);
            let size = if shell.is_thunder { 0.6 } else { 0.33 };

            frame.add(
                Node::new(self.shell)
                    .scaled(size)
                    .turned(Quat::from_rotation_z(age * 9.0))
                    .at(at)
                    .glossy(1.0),
            );
            frame.add(
                Node::effect(trail)
                    .keyed(key)
                    .at(at)
                    .tinted(id.owner.livery().colour.mix(palette::PAPER, 0.25)),
            );

            if Some(id.owner) != own {
                let (radius, share) = (shell.blast().radius * 0.7, (age / shell.flight.seconds()).min(1.0));
                let warning = |mesh, radius: f32, opacity| {
                    let tint = palette::VERMILION.with_opacity(opacity);
                    Node::new(mesh).scaled(radius).at(shell.flight.to + LIFT).tinted(tint)
                };
                frame
                    .nodes
                    .extend([warning(self.ring, radius, 0.7), warning(self.disc, radius * share, 0.25)]);
            }
        }
    }

    /// The ring under the player's tank, and where its next shot would go. That greys while the gun reloads.
    pub fn draw_aim(&self, pilot: &Pilot, mirror: &Mirror, frame: &mut Frame) {
        let Some((flight, tank)) = pilot.flight.zip(mirror.tank(pilot.slot)) else { return };
        let loaded = 1.0 - f32::from(pilot.body().reload) / f32::from(TUNING.gun.reload);
        let colour = pilot.slot.livery().colour;
        let tint = if loaded < 1.0 { RELOADING } else { Colour::WHITE };

        frame.add(Node::new(self.pointers).scaled(2.1).at(tank.position + LIFT));

        for shell in Shell::salvo(pilot.slot, 0, Default::default(), flight, tank.looks.pickup()) {
            let (seconds, landing) = landing(shell.flight, pilot.slot, &mirror.arena);
            let radius = shell.blast().radius * 0.7;

            let times = (2..).map(|dot| dot as f32 * 0.06).take_while(|&time| time < seconds);
            frame.nodes.extend(times.map(|time| {
                Node::new(self.dot).scaled(0.17).at(shell.flight.at(time)).tinted(tint).outlined(1.0)
            }));

            frame.add(Node::new(self.reticle).scaled(radius).at(landing + LIFT * 1.3).tinted(tint));
            frame.add(
                Node::new(self.disc)
                    .scaled(radius * loaded)
                    .at(landing + LIFT)
                    .tinted(colour.with_opacity(0.28)),
            );
        }
    }
}

/// When and where a shell would come down, as things stand.
fn landing(flight: Flight, owner: Slot, arena: &Simulation) -> (f32, Vec3) {
    let mut times = (1..LONGEST_FLIGHT).map(|tick| f32::from(tick) * TICK);
    let struck = times.find_map(|time| Some((time, flight.strike(time, owner, arena)?.point)));
    let (seconds, at) = struck.unwrap_or((flight.seconds(), flight.to));

    (seconds, at.with_y(at.y.max(ARENA.pond.centre.y)))
}
