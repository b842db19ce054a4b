//! What marks the field: the three banners, the flags round a duel, the pickups, and a pointer over one's own general.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Frame, Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};

use super::models::{banners, spoils};
use super::present::Contest;
use crate::catalogue::Spoil;
use crate::wire::{Army, Request};

const RING_FLAGS: u8 = 10;
/// Pickups are drawn this near the camera.
const PICKUP_SIGHT: f32 = 55.0;

pub struct Standards {
    flag: MeshId,
    pointer: MeshId,
    spoils: [MeshId; Spoil::ALL.len()],
}

impl Standards {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let bright = Material::default().shadowless().glowing(0.5);

        let flag = Part::new(banners::banner()).made_of(Material::default().shadowless().glowing(0.3));
        let pointer = Model::lathe(&[(0.0, 0.0), (0.36, 0.6), (0.0, 0.75)], 4, Colour::hex(0xFFD84A));

        Self {
            flag: stage.add_parts([flag]),
            pointer: stage.add_parts([Part::new(pointer).made_of(bright.glowing(1.0))]),
            spoils: Spoil::ALL.map(|spoil| {
                stage.add_parts([Part::new(spoils::spoil(spoil)).made_of(bright).within(PICKUP_SIGHT)])
            }),
        }
    }

    pub fn draw(&self, present: &Contest, frame: &mut Frame) {
        self.draw_banners(present, frame);
        self.draw_pointer(present, frame);
        self.draw_rings(present, frame);
        self.draw_pickups(present, frame);
    }

    fn flag(&self, colour: Colour) -> Node {
        Node::new(self.flag).outlined(0.8).dyed(colour)
    }

    fn draw_banners(&self, present: &Contest, frame: &mut Frame) {
        let field = present.field;
        let size = 0.7 + field.radii.banner / 18.0;

        for (&at, banner) in field.banners.iter().zip(present.standing.banners) {
            let flag = self.flag(banner.holder.map_or(palette::GOLD, Army::colour));
            frame.nodes.push(flag.scaled(size).at(field.ground(at)).giving_way());
        }
    }

    fn draw_pointer(&self, present: &Contest, frame: &mut Frame) {
        let has_chosen = present.own.is_none_or(|own| own.has_chosen);
        let Some(subject) = present.subject().filter(|subject| subject.is_standing() && has_chosen) else {
            return;
        };

        let turn = Quat::from_rotation_y(present.seconds() * 2.0);
        let overhead = present.field.ground(subject.position) + Vec3::Y * 3.5;
        frame.nodes.push(Node::new(self.pointer).turned(turn).outlined(1.0).at(overhead));
    }

    fn draw_rings(&self, present: &Contest, frame: &mut Frame) {
        for ring in &present.rings {
            for place in 0..RING_FLAGS {
                let angle = TAU * f32::from(place) / f32::from(RING_FLAGS);
                let foot = present.surface(ring.centre + Vec2::from_angle(angle) * (ring.radius + 0.9));
                let flag = self.flag(Army::BOTH[usize::from(place % 2)].colour());

                frame.nodes.push(flag.scaled(0.42).turned(Quat::from_rotation_y(-angle)).at(foot));
            }
        }
    }

    fn draw_pickups(&self, present: &Contest, frame: &mut Frame) {
        for pickup in &present.standing.pickups {
            let Some(&at) = present.field.caches.get(usize::from(pickup.cache)) else { continue };
            let time = present.seconds() + f32::from(pickup.cache);
            let hovering = present.field.ground(at) + Vec3::Y * (1.3 + 0.15 * (time * 2.5).sin());
            let spoil = Node::new(self.spoils[pickup.spoil as usize]).scaled(1.4);

            frame.nodes.push(spoil.turned(Quat::from_rotation_y(time * 1.6)).at(hovering).outlined(1.0));
        }
    }
}
