//! What stands about a zone and is not alive: places to gather at, loot, stalls, cannon and the signs of quests.
//! All of one kind share a mesh, and so a draw.

mod goods;
mod harvest;
mod signs;
#[cfg(test)]
mod tests;

use yanwu_craft::Model;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Cover, Frame, Material, MeshId, Node, Part, Stage};

use super::figures::stance;
use crate::catalogue::{Rarity, Resource};

/// All but beacons are drawn only this near the camera.
const SIGHT: f32 = 110.0;
/// A sign grows with its distance beyond this, and a beacon beyond the second, so that both can be seen from afar.
const LIFE_SIZE_WITHIN: (f32, f32) = (22.0, 50.0);
const BEACON_HEIGHT: f32 = 70.0;
/// A beacon has faded to nothing at the first distance from the camera's target, and is whole at the second.
const BEACON_FADE: (f32, f32) = (3.0, 18.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// Fish belong on the surface of the water.
    Resource(Resource),
    Spent(Resource),
    Loot(Rarity),
    Chest,
    Stall,
    Cannon,
    /// These two float just above their spot, which for someone's is the top of their head.
    Offer(Story),
    HandIn(Story),
    /// A column of light that stands on the ground.
    Goal(Story),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Main,
    Side,
}

/// Where a thing or a bystander is.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Vec3,
    pub facing: Vec2,
    /// What a click on it reports. Units have the keys up to `u16::MAX`.
    pub key: Option<u32>,
    /// If so, it is lit up.
    pub is_pointed_at: bool,
}

pub struct Things {
    resources: [MeshId; Resource::ALL.len()],
    spent: [MeshId; Resource::ALL.len()],
    bundle: MeshId,
    chest: MeshId,
    stall: MeshId,
    cannon: MeshId,
    offer: MeshId,
    hand_in: MeshId,
    pointer: MeshId,
    glint: MeshId,
    beam: MeshId,
}

impl Story {
    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Main => 0xFFC83A,
            Self::Side => 0x5CC8F5,
        })
    }
}

impl Spot {
    /// Facing +Z, and not to be clicked.
    pub fn at(at: Vec3) -> Self {
        Self { at, facing: Vec2::Y, key: None, is_pointed_at: false }
    }

    /// Gives a node this spot's key and highlight.
    pub(super) fn claim(&self, node: Node) -> Node {
        self.key.map_or(node, |key| node.keyed(key)).glowing(if self.is_pointed_at { 0.5 } else { 0.0 })
    }
}

impl Things {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let solid = Material::default().rimmed(0.4);
        let bright = Material::default().shadowless().glowing(0.85);
        let light = bright.glowing(1.1).covering(Cover::Translucent);

        let beam = stage.add_parts([Part::new(signs::beam()).made_of(light)]);
        let mut add =
            |model: Model, material| stage.add_parts([Part::new(model).made_of(material).within(SIGHT)]);

        Self {
            resources: Resource::ALL.map(|resource| add(harvest::full(resource), solid.glowing(0.2))),
            spent: Resource::ALL.map(|resource| add(harvest::spent(resource), solid.shadowless())),
            bundle: add(goods::bundle(), solid.glowing(0.3)),
            chest: add(goods::chest(), solid.glowing(0.2)),
            stall: add(goods::stall(), solid),
            cannon: add(goods::cannon(), solid),
            offer: add(signs::exclamation(), bright),
            hand_in: add(signs::question(), bright),
            pointer: add(signs::pointer(), bright),
            glint: add(signs::glint(), bright.glowing(1.4)),
            beam,
        }
    }

    /// The frame's camera must have been set, since signs turn to it.
    pub fn draw(&self, thing: Thing, spot: Spot, seconds: f32, frame: &mut Frame) {
        // Neighbours bob and twinkle out of time with each other.
        let time = seconds + spot.at.x + 0.7 * spot.at.z;
        let to_camera = frame.camera.eye - spot.at;
        let standing =
            |mesh| spot.claim(Node::new(mesh).outlined(1.0).transformed(stance(spot.at, spot.facing)));
        let sign = |mesh, story: Story| {
            let size = (to_camera.length() / LIFE_SIZE_WITHIN.0).max(1.0).sqrt();
            let place = stance(spot.at + Vec3::Y * (0.3 + 0.12 * (time * 3.0).sin()), to_camera.xz());
            spot.claim(Node::new(mesh).dyed(story.colour()).outlined(1.0).scaled(size).transformed(place))
        };

        match thing {
            Thing::Resource(resource) => {
                frame.nodes.push(standing(self.resources[resource as usize]));
                frame.nodes.extend(self.glints(spot.at, time));
            }
            Thing::Spent(resource) => frame.nodes.push(standing(self.spent[resource as usize])),
            Thing::Loot(rarity) => {
                let height = 2.2 + 1.4 * f32::from(rarity as u8);
                frame.nodes.push(standing(self.bundle).dyed(rarity.colour()));
                frame
                    .nodes
                    .push(self.beam(rarity.colour(), 0.3 + 0.03 * (time * 4.0).sin(), height).at(spot.at));
            }
            Thing::Chest => {
                frame.nodes.push(standing(self.chest));
                frame.nodes.extend(self.glints(spot.at, time));
            }
            Thing::Stall => frame.nodes.push(standing(self.stall).giving_way()),
            Thing::Cannon => frame.nodes.push(standing(self.cannon)),
            Thing::Offer(story) => frame.nodes.push(sign(self.offer, story)),
            Thing::HandIn(story) => frame.nodes.push(sign(self.hand_in, story)),
            Thing::Goal(story) => self.beacon(story, spot.at, time, frame),
        }
    }

    fn beacon(&self, story: Story, at: Vec3, time: f32, frame: &mut Frame) {
        let distance = frame.camera.target.distance(at);
        let opacity = ((distance - BEACON_FADE.0) / (BEACON_FADE.1 - BEACON_FADE.0)).clamp(0.0, 1.0);
        let width = 0.8 * (distance / LIFE_SIZE_WITHIN.1).max(1.0);
        let pointer = Node::new(self.pointer)
            .dyed(story.colour())
            .outlined(1.0)
            .turned(Quat::from_rotation_y(time * 1.5));

        frame.nodes.push(self.beam(story.colour().with_opacity(opacity), width, BEACON_HEIGHT).at(at));
        frame.nodes.push(pointer.at(at + Vec3::Y * (3.6 + 0.25 * (time * 2.5).sin())));
    }

    fn beam(&self, colour: Colour, radius: f32, height: f32) -> Node {
        let size = Mat4::from_scale(Vec3::new(radius, height, radius));
        Node::new(self.beam).tinted(colour).transformed(size)
    }

    /// Sparks that rise and go out, which say that a thing can be taken.
    fn glints(&self, at: Vec3, time: f32) -> [Node; 3] {
        [0.0, 1.0, 2.0].map(|index: f32| {
            let life = (time * 0.45 + index / 3.0).rem_euclid(1.0);
            let out = Vec2::from_angle(index * 2.1 + life) * 0.7;
            let size = 0.05 + 4.0 * life * (1.0 - life);

            Node::new(self.glint).scaled(size).at(at + Vec3::new(out.x, 0.8 + 1.3 * life, out.y))
        })
    }
}
