//! Draws the tanks: wheels that roll, hulls that lean, guns that recoil, and wrecks that burn.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Mat4, Quat, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Cover, Frame, Material, MeshId, Node, NodeId, Part, Stage};
use yanwu_world::scene::{Cast, Simulation};

use super::effects::Effects;
use super::models::{cart, trinkets};
use crate::arena::{ARENA, direction_of, heading_of};
use crate::body::turn_between;
use crate::livery::LIVERIES;
use crate::shell::{Flight, GUN_HEIGHT};
use crate::tuning::TUNING;
use crate::wire::{MOST_TANKS, Pickup, Request, Seen, Slot};

const CHARRED: Colour = Colour::hex(0x5A5458);
const SHIELD: Colour = Colour::hex(0xBFF0FF);

pub struct Carts {
    hull: MeshId,
    axle: MeshId,
    turret: MeshId,
    barrel: MeshId,
    rocket: MeshId,
    bubble: MeshId,
    pennants: [MeshId; MOST_TANKS as usize],
    springs: [Springs; MOST_TANKS as usize],
}

/// All of a tank's motion that is only for show.
#[derive(Clone, Copy, Default)]
struct Springs {
    position: Vec3,
    /// How far its wheels have rolled.
    travelled: f32,
    lean: Quat,
    traverse: f32,
    /// These fall from 1 to 0.
    recoil: f32,
    flash: f32,
}

impl Carts {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let mut rimmed = |model| stage.add_parts([Part::new(model).made_of(Material::default().rimmed(0.5))]);
        let [hull, axle, turret, barrel, rocket] =
            [cart::hull(), cart::axle(), cart::turret(), cart::barrel(), trinkets::rocket()].map(&mut rimmed);
        let pennants = LIVERIES.map(cart::pennant).map(rimmed);

        let glass = Material::default().covering(Cover::Translucent).rimmed(1.0).glowing(0.9);
        let bubble = stage.add_parts([Part::new(Model::ball(2.1, 16, SHIELD)).made_of(glass)]);
        Self { hull, axle, turret, barrel, rocket, bubble, pennants, springs: Default::default() }
    }

    /// Kicks a tank's gun back, and gives the place and direction of its muzzle.
    pub fn recoil(&mut self, tank: &Seen) -> Mat4 {
        self.springs_of(tank.slot).recoil = 1.0;

        let gun = Quat::from_rotation_y(heading_of(tank.looks.aim.xz())) * elevation(tank);
        Mat4::from_rotation_translation(
            gun,
            tank.position + Vec3::Y * GUN_HEIGHT + gun * Vec3::Z * cart::BARREL,
        )
    }

    pub fn flash(&mut self, slot: Slot) {
        self.springs_of(slot).flash = 1.0;
    }

    pub fn advance(&mut self, tanks: &[Seen], arena: &Simulation, elapsed: f32) {
        let eased = |rate: f32| 1.0 - (-rate * elapsed).exp();

        for tank in tanks {
            let springs = self.springs_of(tank.slot);
            let under = Cast::new(tank.position + Vec3::Y * 0.5, tank.position - Vec3::Y * 0.6);
            let up =
                arena.cast(under.ignoring(tank.slot.actor())).map(|hit| hit.normal).filter(|up| up.y > 0.8);

            springs.travelled +=
                (tank.position - springs.position).xz().dot(direction_of(tank.looks.heading));
            springs.position = tank.position;
            springs.lean =
                springs.lean.slerp(Quat::from_rotation_arc(Vec3::Y, up.unwrap_or(Vec3::Y)), eased(12.0));
            springs.traverse += turn_between(springs.traverse, heading_of(tank.looks.aim.xz())) * eased(20.0);
            springs.recoil *= 1.0 - eased(7.0);
            springs.flash = (springs.flash - elapsed * 5.0).max(0.0);
        }
    }

    pub fn draw(&self, tank: &Seen, effects: &Effects, frame: &mut Frame) {
        let (looks, springs) = (tank.looks, self.springs[tank.slot.index() % self.springs.len()]);
        let tint = if looks.is_wrecked() { CHARRED } else { Colour::WHITE };
        let paint = |mesh| {
            let node = Node::new(mesh).dyed(tank.slot.livery().colour).tinted(tint);
            node.outlined(1.0).glossy(0.35).glowing(springs.flash * 3.0)
        };

        let kick = Quat::from_scaled_axis(
            Quat::from_rotation_y(springs.traverse) * Vec3::X * springs.recoil * -0.16,
        );
        let rumble = Quat::from_rotation_z((springs.travelled * 3.1).sin() * 0.025);
        let slump = Quat::from_rotation_z(if looks.is_wrecked() { 0.2 } else { 0.0 });
        let attitude = kick * springs.lean * Quat::from_rotation_y(looks.heading) * rumble * slump;
        let hull = frame.add(paint(self.hull).turned(attitude).at(tank.position));

        for z in [-cart::AXLE, cart::AXLE] {
            let roll = Quat::from_rotation_x(springs.travelled / cart::WHEEL_RADIUS);
            frame.add(paint(self.axle).turned(roll).at(Vec3::new(0.0, cart::WHEEL_RADIUS, z)).on(hull));
        }

        let traverse = Quat::from_rotation_y(springs.traverse - looks.heading);
        let turret = frame.add(paint(self.turret).turned(traverse * slump * slump).on(hull));
        let droop = if looks.is_wrecked() { Quat::from_rotation_x(0.4) } else { elevation(tank) };
        frame.add(
            paint(self.barrel)
                .at(Vec3::Z * springs.recoil * -0.6)
                .turned(droop)
                .at(Vec3::Y * GUN_HEIGHT)
                .on(turret),
        );

        if !looks.is_wrecked() {
            let pennant = Node::new(self.pennants[tank.slot.index() % self.pennants.len()]).outlined(0.6);
            frame.add(pennant.turned(Quat::from_rotation_x(-0.3)).at(tank.position + attitude * cart::STAFF));
        }
        self.draw_condition(tank, hull, effects, frame);
    }

    /// Dust, smoke, fire, rockets and the bubble.
    fn draw_condition(&self, tank: &Seen, hull: NodeId, effects: &Effects, frame: &mut Frame) {
        let looks = tank.looks;
        // A new life has new keys, so that no trail is drawn from the wreck to the spawn.
        let key = |part: u8| u32::from_le_bytes([tank.slot.0, looks.life, part, 0]);

        if ARENA.is_under_water(tank.position) {
            return;
        }
        if looks.is_wrecked() {
            frame.add(Node::effect(effects.flames).keyed(key(0)).scaled(2.0).at(Vec3::Y * 2.0).on(hull));
        } else {
            frame.add(Node::effect(effects.dust).keyed(key(0)).on(hull));
        }
        if looks.health < TUNING.tank.health / 3 {
            frame.add(Node::effect(effects.smoke).keyed(key(0)).on(hull));
        }

        if looks.pickup() == Some(Pickup::Rockets) {
            for (part, x) in [(1, -0.95), (2, 0.95)] {
                let lying = Node::new(self.rocket).scaled(0.8).turned(Quat::from_rotation_x(FRAC_PI_2));
                let rocket = frame.add(lying.at(Vec3::new(x, 1.5, -0.6)).outlined(1.0).on(hull));
                let exhaust = Node::effect(effects.flames)
                    .keyed(key(part))
                    .turned(Quat::from_rotation_x(FRAC_PI_2 * 2.0));
                frame.add(exhaust.at(Vec3::NEG_Y).on(rocket));
            }
        }
        if looks.is_protected() {
            let opacity = (f32::from(looks.countdown) * 0.02).min(0.3);
            frame.add(
                Node::new(self.bubble).tinted(Colour::WHITE.with_opacity(opacity)).at(Vec3::Y * 0.9).on(hull),
            );
        }
    }

    fn springs_of(&mut self, slot: Slot) -> &mut Springs {
        &mut self.springs[slot.index() % usize::from(MOST_TANKS)]
    }
}

fn elevation(tank: &Seen) -> Quat {
    let velocity = Flight::aimed(tank.position, tank.position + tank.looks.aim).velocity();
    Quat::from_rotation_x(-velocity.y.atan2(velocity.xz().length()))
}
