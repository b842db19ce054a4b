//! The meshes of the arena. Each stands on the origin and faces +Z.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use yanwu_craft::Model;
use yanwu_craft::scenery::facade::Frame;
use yanwu_craft::scenery::masonry::{BRICK, DRESSED_STONE, battlement, blocks, damp};
use yanwu_craft::scenery::roof::Tiles;
use yanwu_craft::scenery::{Detail, arc, outline, panel, stick};
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, Random, palette};

pub const TERRACE: Vec3 = Vec3::new(12.0, 1.4, 10.0);
pub const RAMP: Vec2 = Vec2::new(6.0, 5.0);
pub const GATE_WIDTH: f32 = 5.4;
pub const CRATE: f32 = 1.25;

const FLAGSTONE: Colour = Colour::hex(0xC9C6B8);
const PLANKS: Colour = Colour::hex(0xC08C52);

/// Flagstones about two metres square, over a darker bed that shows in the joints.
pub fn paving(size: Vec2, seed: u64) -> Model {
    let mut random = Random::seeded(seed);
    let counts = (size / 2.0).round().max(Vec2::ONE);
    let stone = size / counts;

    let stones = (0..counts.element_product() as u16).map(f32::from).map(|index| {
        let centre = (Vec2::new(index % counts.x, (index / counts.x).floor()) + 0.5) * stone - size / 2.0;
        let weathering = [palette::SAND, palette::ROCK, palette::PAPER][random.below(3)];

        Model::sheet(stone - 0.12, 1, 1, FLAGSTONE.mix(weathering, random.between(0.05, 0.3)))
            .at(centre.x, 0.04, centre.y)
    });
    Model::sheet(size, 1, 1, FLAGSTONE.mix(palette::PINE, 0.3)).at(0.0, 0.02, 0.0).with(stones.collect())
}

/// The walls of a pond, with a paved quay round it.
pub fn quay(pond: Vec2) -> Model {
    let side = |length: f32, paved: f32, distance: f32| {
        let wall = damp(panel(length, 1.6, BRICK), 2.0).turned(Quat::from_rotation_y(PI)).at(0.0, -1.6, -0.1);
        let kerb = Model::block(length + 0.6, 0.3, 0.5, DRESSED_STONE).at(0.0, -0.2, 0.05);

        paving(Vec2::new(paved, 2.0), 3)
            .at(0.0, 0.0, 1.0)
            .with(wall)
            .with(kerb)
            .at(0.0, 0.0, distance)
            .in_ring(2)
    };
    side(pond.x, pond.x + 4.0, pond.y / 2.0)
        .with(side(pond.y, pond.y, pond.x / 2.0).turned(Quat::from_rotation_y(FRAC_PI_2)))
}

/// The drill master's dais, inlaid with the eight trigrams.
pub fn terrace() -> Model {
    let face = |width: f32, depth: f32| {
        let band = panel(width + 0.1, 0.26, palette::LACQUER).at(0.0, TERRACE.y - 0.26, 0.05);
        blocks(Vec2::new(width, 1.0), BRICK, 5, Detail::Fine).with(band).at(0.0, 0.0, depth / 2.0).in_ring(2)
    };
    let top = paving(Vec2::new(TERRACE.x, TERRACE.z) - 0.8, 1).with(trigrams().at(0.0, 0.06, 0.0));

    damp(Model::block(TERRACE.x, TERRACE.y, TERRACE.z, DRESSED_STONE), TERRACE.y)
        .with(face(TERRACE.x, TERRACE.z))
        .with(face(TERRACE.z, TERRACE.x).turned(Quat::from_rotation_y(FRAC_PI_2)))
        .with(top.stretched(1.0, 0.5, 1.0).at(0.0, TERRACE.y, 0.0))
}

fn trigrams() -> Model {
    let octagon =
        |radius: f32, height: f32, colour| Model::lathe(&[(radius, height), (0.0, height)], 8, colour);
    let line = |is_broken: bool| match is_broken {
        true => Model::sheet(Vec2::new(0.62, 0.2), 1, 1, palette::PAPER).in_row(2, 0.88),
        false => Model::sheet(Vec2::new(1.5, 0.2), 1, 1, palette::PAPER),
    };
    let lines = (0..24_u8).map(|index| {
        let (trigram, row) = (index / 3, index % 3);
        line(trigram >> row & 1 == 1)
            .at(0.0, 0.06, 2.3 + f32::from(row) * 0.36)
            .turned(Quat::from_rotation_y(f32::from(trigram) / 8.0 * TAU))
    });

    octagon(4.0, 0.0, palette::GOLD.mix(FLAGSTONE, 0.3))
        .with(octagon(3.75, 0.03, palette::AZURITE.mix(FLAGSTONE, 0.35)))
        .with(octagon(2.0, 0.06, palette::AGED_PAPER))
        .with(lines.collect())
}

/// It falls from the terrace's height towards +Z, and is ribbed for grip.
pub fn ramp() -> Model {
    let side = outline(&[(0.0, 0.0), (RAMP.y, 0.0), (0.0, TERRACE.y)]);
    let slope = Vec2::new(RAMP.y, TERRACE.y);
    let strip = |width: f32, colour| Model::sheet(Vec2::new(width, slope.length()), 1, 1, colour);

    let ribs =
        Model::sheet(Vec2::new(0.14, RAMP.x - 1.0), 1, 1, FLAGSTONE.mix(palette::PINE, 0.3)).in_row(8, 0.6);
    let markings = strip(0.4, DRESSED_STONE.mix(palette::PAPER, 0.5))
        .in_row(2, RAMP.x - 0.4)
        .with(ribs.turned(Quat::from_rotation_y(FRAC_PI_2)))
        .turned(Quat::from_rotation_x(slope.to_angle()));

    Model::extrude(&side, RAMP.x, FLAGSTONE).turned(Quat::from_rotation_y(-FRAC_PI_2)).with(markings.at(
        0.0,
        TERRACE.y / 2.0 + 0.02,
        RAMP.y / 2.0,
    ))
}

/// Whitewash under a tiled coping, along X, with a round window.
pub fn garden_wall(length: f32) -> Model {
    let coping = outline(&[(-0.62, 0.0), (0.62, 0.0), (0.62, 0.1), (0.1, 0.42), (-0.1, 0.42), (-0.62, 0.1)]);
    let rib = stick((0.0, 0.12, 0.64), (0.0, 0.44, 0.1), 0.07, Tiles::SLATE.tile.mix(palette::MIST, 0.25));
    let tiles = Model::extrude(&coping, length + 0.2, Tiles::SLATE.tile)
        .turned(Quat::from_rotation_y(FRAC_PI_2))
        .with(rib.in_row((length / 0.55) as u32, 0.55).in_ring(2))
        .with(Model::block(length + 0.3, 0.16, 0.22, Tiles::SLATE.ridge).at(0.0, 0.4, 0.0));

    let disc = |radius, colour| {
        Model::face(&Vec::from_iter(arc(Vec2::ZERO, radius, [0.0, TAU], 10).skip(1)), colour)
    };
    let window = disc(0.46, palette::LACQUER).with(disc(0.35, palette::PINE).at(0.0, 0.0, 0.02));

    Model::block(length, 1.6, 0.8, palette::PLASTER)
        .with(damp(Model::block(length + 0.1, 0.45, 0.9, BRICK), 0.6))
        .with(window.at(0.0, 1.0, 0.42).in_ring(2))
        .with(tiles.at(0.0, 1.6, 0.0))
}

/// The south wall, which is low so that it hides nothing.
pub fn parapet(length: f32) -> Model {
    damp(Model::block(length, 0.9, 1.6, BRICK), 0.9).with(battlement(length, BRICK).at(0.0, 0.9, 0.6))
}

/// Studded, lacquered boards.
pub fn door(width: f32, height: f32) -> Model {
    let row = panel(0.22, 0.22, palette::GOLD).in_row(6, width / 6.0);
    let studs: Model = (1..=(height / 0.7) as u8)
        .map(|level| row.clone().at(0.0, f32::from(level) * 0.7 - 0.2, 0.0))
        .collect();

    Model::block(width, height, 0.4, palette::LACQUER)
        .with(studs.with(panel(0.08, height, palette::INK)).at(0.0, 0.0, 0.22).in_ring(2))
        .with(Model::block(width, 0.14, 0.5, palette::GOLD).at(0.0, height, 0.0))
}

/// An arch of honour over a gate.
pub fn gateway() -> Model {
    let (span, height) = (GATE_WIDTH + 0.5, 4.0);
    let posts = Frame::LACQUERED.post(height, Detail::Fine).stretched(1.7, 1.0, 1.7).in_row(2, span);
    let beam = Frame::LACQUERED.beam(span + 1.0, Detail::Fine).in_ring(2);
    let roof = Tiles::GLAZED.hipped(Vec2::new(span + 3.4, 2.4), Vec2::X * (span + 1.0), 1.0, Detail::Coarse);

    posts.with(beam.at(0.0, height - 0.5, 0.0)).with(roof.stretched(0.8, 0.8, 0.7).at(0.0, height, 0.0))
}

/// A square raft whose deck is at the origin.
pub fn raft(size: f32) -> Model {
    let boards = (0..8_u8).map(|board| {
        let colour = PLANKS.mix(palette::TIMBER, f32::from(board * 3 % 4) * 0.1);
        Model::sheet(Vec2::new(size - 0.7, size / 8.0 - 0.07), 1, 1, colour).at(
            0.0,
            0.01,
            (f32::from(board) - 3.5) * size / 8.0,
        )
    });
    let gunwales = Model::block(0.35, 0.62, size, palette::LACQUER).in_row(2, size - 0.3);

    Model::block(size - 0.1, 0.6, size, palette::TIMBER)
        .with(gunwales)
        .at(0.0, -0.6, 0.0)
        .with(boards.collect())
}

/// It is centred on the origin, about which it tumbles.
pub fn wooden_crate() -> Model {
    /// The seal stands this far out from the frame. It must not swell the crate, whose collider is its bounds.
    const PROUD: f32 = 0.04;

    let batten = |turn: f32, length: f32| {
        panel(0.17, length, palette::TIMBER.mix(PLANKS, 0.3))
            .at(0.0, -length / 2.0, 0.0)
            .turned(Quat::from_rotation_z(turn))
    };
    let seal =
        panel(0.42, 0.42, palette::VERMILION).at(0.0, -0.21, PROUD).turned(Quat::from_rotation_z(PI / 4.0));
    let frame = batten(0.0, CRATE).in_row(2, CRATE - 0.17);
    let face = frame
        .clone()
        .with(frame.turned(Quat::from_rotation_z(FRAC_PI_2)))
        .with(batten(PI / 4.0, CRATE * 1.25))
        .with(seal)
        .at(0.0, 0.0, CRATE / 2.0 - PROUD);

    let core = CRATE - 0.03 - 2.0 * PROUD;
    Model::block(core, core, core, PLANKS)
        .at(0.0, -core / 2.0, 0.0)
        .with(face.clone().in_ring(4))
        .with(face.in_ring(2).turned(Quat::from_rotation_x(FRAC_PI_2)))
}

/// A raised bed for a tree.
pub fn planter() -> Model {
    Model::lathe(&[(1.5, 0.0), (1.4, 0.7), (1.55, 0.75), (1.55, 1.0), (1.2, 1.0)], 8, DRESSED_STONE)
        .with(Model::lathe(&[(1.2, 1.0), (0.0, 1.1)], 8, palette::MALACHITE))
        .faceted()
}
