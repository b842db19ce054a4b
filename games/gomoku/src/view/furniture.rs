//! The meshes and the sounds.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use yanwu_craft::{Model, Synth};
use yanwu_sdk::glam::{Mat4, Quat, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{MeshId, Node, SoundId, Stage};
use yanwu_sdk::{Colour, Random, palette};

use super::layout::{Layout, NEAR_BOWL};
use crate::grid::{Point, Stone};

/// As a share of the grid's spacing.
pub const STONE_HEIGHT: f32 = 0.42;

const LINE_COLOUR: Colour = Colour::hex(0x4A3320);

pub struct Furniture {
    stone: MeshId,
    heap: MeshId,
    /// A unit cube, a flat disc and a ring of radius 1, and a cross, for lines and marks.
    pub bar: MeshId,
    pub dot: MeshId,
    pub ring: MeshId,
    pub cross: MeshId,
    pub click: SoundId,
}

impl Furniture {
    pub fn set_out(stage: &mut Stage<impl Message>) -> Self {
        let bowls = [1.0, -1.0].map(|side| bowl().at(NEAR_BOWL.x * side, NEAR_BOWL.y, NEAR_BOWL.z * side));

        let bowls = stage.add_mesh(Model::from_iter(bowls));
        stage.add_scenery(Node::new(bowls).glossy(0.3).outlined(1.0));

        let stroke = Model::block(0.62, 0.02, 0.12, Colour::WHITE).turned(Quat::from_rotation_y(FRAC_PI_4));

        Self {
            stone: stage.add_mesh(stone(24)),
            heap: stage.add_mesh(heap()),
            bar: stage.add_mesh(Model::block(1.0, 1.0, 1.0, Colour::WHITE)),
            dot: stage.add_mesh(Model::lathe(&[(1.0, 0.0), (0.0, 0.08)], 20, Colour::WHITE)),
            ring: stage.add_mesh(Model::lathe(&[(1.0, 0.0), (0.85, 0.06), (0.7, 0.0)], 28, Colour::WHITE)),
            cross: stage.add_mesh(stroke.mirrored()),
            click: stage.add_sound(click()),
        }
    }

    pub fn stone(&self, stone: Stone) -> Node {
        polished(self.stone, stone).outlined(0.8)
    }

    /// The stones in a player's bowl.
    pub fn heap(&self, stone: Stone, layout: Layout) -> Node {
        polished(self.heap, stone).outlined(0.8).at(layout.bowl(stone))
    }

    /// The board's lines and star points.
    pub fn grid(&self, layout: Layout) -> Vec<Node> {
        let last = layout.size - 1;
        let length = layout.spacing() * f32::from(last);
        let ink = |mesh| Node::new(mesh).tinted(LINE_COLOUR);
        let mut nodes = Vec::new();

        for index in 0..=last {
            let width = if index == 0 || index == last { 0.075 } else { 0.04 };
            let line = ink(self.bar).transformed(Mat4::from_scale(Vec3::new(width, 0.004, length + width)));
            let line = line.at(layout.position(Point { column: index, row: 0 }) * Vec3::X);
            nodes.extend([line, line.turned(Quat::from_rotation_y(FRAC_PI_2))]);
        }

        let near = if layout.size < 13 { 2 } else { 3 };
        let far = last - near;
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        for (column, row) in corners.into_iter().chain(last.is_multiple_of(2).then_some((last / 2, last / 2)))
        {
            nodes.push(ink(self.dot).scaled(0.12).at(layout.position(Point { column, row })));
        }
        nodes
    }
}

pub fn colour(stone: Stone) -> Colour {
    if stone == Stone::Black { Colour::hex(0x2B2E35) } else { Colour::hex(0xF8F5EC) }
}

fn polished(mesh: MeshId, stone: Stone) -> Node {
    Node::new(mesh).tinted(colour(stone)).glossy(0.55)
}

fn stone(sides: u32) -> Model {
    Model::ball(0.5, sides, Colour::WHITE).stretched(0.93, STONE_HEIGHT, 0.93).at(
        0.0,
        STONE_HEIGHT / 2.0,
        0.0,
    )
}

fn heap() -> Model {
    let mut random = Random::seeded(5);

    // A sunflower's spiral spreads them evenly.
    let stones = (0..22_u8).map(f32::from).map(|index| {
        let (radius, angle) = (0.235 * index.sqrt(), index * 2.4);
        let tilt = Quat::from_rotation_x(random.between(-0.4, 0.4))
            * Quat::from_rotation_z(random.between(-0.4, 0.4));
        // Each is darker towards its rim, as no light gets between them.
        let shaded =
            stone(14).painted(|vertex| Colour::hex(0x8A8078).mix(Colour::WHITE, vertex.normal.y * 1.3 - 0.2));
        shaded.turned(tilt).at(radius * angle.cos(), 1.55 - 0.45 * radius, radius * angle.sin())
    });
    stones.collect()
}

fn bowl() -> Model {
    let outside = [(1.0, 0.0), (1.55, 0.3), (1.85, 0.8), (1.85, 1.25), (1.68, 1.65), (1.58, 1.75)];
    let inside = [(1.48, 1.7), (1.55, 1.1), (0.0, 0.9)];

    Model::lathe(&[&outside[..], &inside].concat(), 36, palette::LACQUER)
        .painted(|vertex| if vertex.position.y > 1.68 { palette::GOLD } else { palette::LACQUER })
}

/// Stone on wood.
fn click() -> Synth {
    Synth::default()
        .breath(0.9, 0.0, 0.015, 1.0)
        .ring(2650.0, 0.04, 0.6)
        .ring(1180.0, 0.07, 0.7)
        .ring(310.0, 0.13, 0.5)
}
