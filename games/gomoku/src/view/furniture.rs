//! The meshes, the light and the sounds.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::{Model, Synth};
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Lighting, MeshId, Node, SoundId, Stage};
use yanwu_sdk::{Colour, Random, palette};

use super::layout::{BOARD_WIDTH, Layout, NEAR_BOWL, TABLE_HEIGHT};
use crate::board::{Point, Stone};

/// As a share of the grid's spacing.
pub const STONE_HEIGHT: f32 = 0.42;

const LINE_COLOUR: Colour = Colour::hex(0x4A3320);
const CELADON: Colour = Colour::hex(0x9CC2AC);
const TEA: Colour = Colour::hex(0xB9822E);

pub struct Furniture {
    stone: MeshId,
    heap: MeshId,
    /// A unit cube, and a flat disc of radius 1, for lines and marks.
    pub bar: MeshId,
    pub dot: MeshId,
    pub click: SoundId,
    pub flourish: SoundId,
}

impl Furniture {
    pub fn set_out(stage: &mut Stage<impl Message>) -> Self {
        stage.light(Lighting {
            sun: Vec3::new(-0.5, 0.85, -0.3),
            sunlight: Colour::hex(0xFFF7E8),
            shade: Colour::hex(0xA09AA8),
            zenith: palette::INK,
            horizon: Colour::hex(0x2A1D16),
            visibility: 150.0,
            shadow_reach: 17.0,
        });

        let bowls = [1.0, -1.0].map(|side| bowl().at(NEAR_BOWL.x * side, TABLE_HEIGHT, NEAR_BOWL.z * side));
        let tea = [
            teapot().at(11.6, TABLE_HEIGHT, -5.2),
            cup().at(10.0, TABLE_HEIGHT, -1.7),
            cup().at(-10.0, TABLE_HEIGHT, 3.6),
        ];
        let crockery = bowls.into_iter().chain(tea).collect::<Model>();

        for (model, gloss, outline) in [(table(), 0.0, 0.0), (board(), 0.0, 1.2), (crockery, 0.3, 1.2)] {
            let mesh = stage.add_mesh(model);
            stage.add_scenery(Node::new(mesh).glossy(gloss).outlined(outline));
        }

        Self {
            stone: stage.add_mesh(stone(24)),
            heap: stage.add_mesh(heap()),
            bar: stage.add_mesh(Model::block(1.0, 1.0, 1.0, Colour::WHITE)),
            dot: stage.add_mesh(Model::lathe(&[(1.0, 0.0), (0.0, 0.08)], 20, Colour::WHITE)),
            click: stage.add_sound(click()),
            flourish: stage.add_sound(flourish()),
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

fn polished(mesh: MeshId, stone: Stone) -> Node {
    let colour = if stone == Stone::Black { Colour::hex(0x2B2E35) } else { Colour::hex(0xF8F5EC) };
    Node::new(mesh).tinted(colour).glossy(0.55)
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
        stone(12).turned(tilt).at(radius * angle.cos(), 1.55 - 0.45 * radius, radius * angle.sin())
    });
    stones.collect()
}

/// Lighter and darker streaks, from 0 to 1, that run along Z.
fn grain(at: Vec3) -> f32 {
    let across = at.x + 0.22 * (at.z * 0.33 + at.x * 0.45).sin() + 0.05 * (at.z * 1.1).sin();
    0.5 + 0.2 * (across * 1.3).sin()
        + 0.17 * (across * 7.7 + 2.0 * (across * 2.1).sin()).sin()
        + 0.12 * (across * 19.0).sin()
}

fn board() -> Model {
    let (light, dark) = (Colour::hex(0xE8C585), Colour::hex(0xD3A45F));
    let top = Model::sheet(Vec2::splat(BOARD_WIDTH), 200, 12, light)
        .painted(|vertex| light.mix(dark, grain(vertex.position)));

    let corner = |inset: f32| (BOARD_WIDTH / 2.0 + inset) * 2.0_f32.sqrt();
    let profile = [(corner(0.1), TABLE_HEIGHT), (corner(0.1), -0.1), (corner(0.0), 0.0)];
    top.with(Model::lathe(&profile, 4, dark.mix(palette::TIMBER, 0.15)).faceted())
}

fn table() -> Model {
    const PLANK: f32 = 6.0;
    let (light, dark) = (palette::TIMBER, Colour::hex(0x4A2E20));

    let planks = (-6..=5_i8).map(f32::from).map(|index| {
        let plank = Model::sheet(Vec2::new(PLANK - 0.07, 90.0), 28, 14, light).at(index * PLANK, 0.0, 0.0);
        plank.painted(|vertex| light.mix(dark, grain(vertex.position * 0.6 + index * 7.0)))
    });
    planks.collect::<Model>().turned(Quat::from_rotation_y(FRAC_PI_2)).at(0.0, TABLE_HEIGHT, 0.0)
}

fn bowl() -> Model {
    let outside = [(1.0, 0.0), (1.55, 0.3), (1.85, 0.8), (1.85, 1.25), (1.68, 1.65), (1.58, 1.75)];
    let inside = [(1.48, 1.7), (1.55, 1.1), (0.0, 0.9)];

    Model::lathe(&[&outside[..], &inside].concat(), 36, palette::LACQUER)
        .painted(|vertex| if vertex.position.y > 1.68 { palette::GOLD } else { palette::LACQUER })
}

fn cup() -> Model {
    let profile = [(0.4, 0.0), (0.7, 0.35), (0.88, 0.9), (0.8, 0.9), (0.7, 0.6)];
    Model::lathe(&profile, 28, CELADON).with(Model::lathe(&[(0.74, 0.66), (0.0, 0.66)], 28, TEA))
}

fn teapot() -> Model {
    let body = [(0.9, 0.0), (1.45, 0.45), (1.6, 1.0), (1.35, 1.6), (0.85, 1.9), (0.0, 1.9)];
    let lid = [(0.82, 1.88), (0.8, 2.02), (0.2, 2.2), (0.16, 2.3), (0.27, 2.45), (0.0, 2.6)];
    let spout = Model::lathe(&[(0.42, 0.0), (0.3, 0.7), (0.2, 1.3), (0.17, 1.7), (0.0, 1.6)], 12, CELADON)
        .bent(|at| Vec3::new(at.x + 0.75 * at.y, at.y * 0.75, at.z));

    let circle = (0..=10_u8).map(|step| Vec2::from_angle(f32::from(step) * 0.628) * 0.14 + Vec2::X * 0.6);
    let handle = Model::lathe(&circle.map(Into::into).collect::<Vec<_>>(), 20, CELADON);

    Model::lathe(&body, 32, CELADON)
        .with(Model::lathe(&lid, 24, CELADON.mix(palette::PINE, 0.2)))
        .with(spout.at(1.2, 0.65, 0.0))
        .with(handle.turned(Quat::from_rotation_x(FRAC_PI_2)).at(-1.7, 1.1, 0.0))
        .turned(Quat::from_rotation_y(2.2))
}

/// Stone on wood.
fn click() -> Synth {
    Synth::default()
        .breath(0.9, 0.0, 0.015, 1.0)
        .ring(2650.0, 0.04, 0.6)
        .ring(1180.0, 0.07, 0.7)
        .ring(310.0, 0.13, 0.5)
}

/// Up the pentatonic scale.
fn flourish() -> Synth {
    let notes = [392.0, 440.0, 523.3, 587.3, 784.0].into_iter().zip(1_u8..);
    notes.fold(Synth::default(), |synth, (hz, beat)| synth.at(f32::from(beat) * 0.11).pluck(hz, 1.6, 1.0))
}
