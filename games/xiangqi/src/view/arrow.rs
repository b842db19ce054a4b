//! The arrow with which a hint shows its move.

use yanwu_craft::Model;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{MeshId, Node, Stage};

use super::layout::{Layout, PIECE_HEIGHT, PIECE_RADIUS};
use crate::hint;
use crate::square::Move;

/// Just clear of the pieces that it passes over.
const HEIGHT: f32 = PIECE_HEIGHT + 0.1;
const HEAD: f32 = 0.7;

/// Each part points along +Z.
pub struct Arrow {
    shaft: MeshId,
    head: MeshId,
}

impl Arrow {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let lying = |profile: &[(f32, f32)]| {
            let turn = Quat::from_rotation_arc(Vec3::Y, Vec3::Z);
            Model::lathe(profile, 12, Colour::WHITE).turned(turn).stretched(1.0, 0.2, 1.0)
        };

        Self {
            shaft: stage.add_mesh(lying(&[(0.0, 0.0), (0.08, 0.0), (0.17, 1.0)])),
            head: stage.add_mesh(lying(&[(0.0, -HEAD), (0.45, -HEAD), (0.0, 0.0)])),
        }
    }

    pub fn nodes(&self, hint: Move, layout: Layout) -> [Node; 2] {
        let [from, to] = [hint.from, hint.to].map(|square| layout.position(square) + Vec3::Y * HEIGHT);
        let tail = from.move_towards(to, PIECE_RADIUS * 0.6);
        let turn = Quat::from_rotation_y(Vec2::new(to.z - from.z, to.x - from.x).to_angle());

        let shaft =
            Mat4::from_scale_rotation_translation(Vec3::new(1.0, 1.0, tail.distance(to) - HEAD), turn, tail);
        [(self.shaft, shaft), (self.head, Mat4::from_rotation_translation(turn, to))]
            .map(|(mesh, place)| Node::new(mesh).tinted(hint::COLOUR).glowing(1.0).transformed(place))
    }
}
