//! The places where things are gathered, before and after.

use yanwu_craft::Model;
use yanwu_craft::scenery::stick;
use yanwu_sdk::{Colour, palette};

use crate::catalogue::Resource;
use crate::view::people::forms::{about_x, about_y, about_z, banded, limb, tuft};
use crate::view::people::tools;

const STONE: Colour = Colour::hex(0x666C7C);
const COPPER: Colour = Colour::hex(0xF09A4E);
const SOIL: Colour = Colour::hex(0x7A5C3E);
const LEAF: Colour = Colour::hex(0x3FA85C);
const HEARTWOOD: Colour = Colour::hex(0xEBCB8E);
const STRAW: Colour = Colour::hex(0xEFC850);

pub fn full(resource: Resource) -> Model {
    let crop = match resource {
        Resource::Ore => lode(),
        Resource::Herb => ginseng(),
        Resource::Timber => logs(),
        Resource::Grain => sheaf().turned(about_x(-9.0)).at(0.0, 0.0, 0.48).in_ring(3),
        Resource::Fish => shoal(),
    };
    spent(resource).with(crop)
}

pub fn spent(resource: Resource) -> Model {
    let mound = Model::lathe(&[(0.95, -0.2), (0.65, 0.08), (0.0, 0.14)], 9, SOIL);
    let stalks = |colour| {
        Model::lathe(&[(0.06, 0.0), (0.04, 0.3), (0.0, 0.28)], 4, colour).at(0.0, 0.0, 0.4).in_ring(7)
    };

    match resource {
        Resource::Ore => boulder(3).stretched(0.33, 0.25, 0.3).at(0.0, 0.0, 0.8).in_ring(5),
        Resource::Herb => mound.with(stalks(LEAF).stretched(0.4, 0.9, 0.4)),
        Resource::Timber => log(0.42, 0.8).at(-0.85, -0.25, 0.2),
        Resource::Grain => mound.with(stalks(palette::SAND)),
        Resource::Fish => weir(),
    }
}

fn boulder(seed: u32) -> Model {
    Model::lathe(&[(0.9, -0.5), (1.0, 0.4), (0.6, 1.1), (0.0, 1.25)], 6, STONE)
        .roughened(0.25, 0.9, seed)
        .faceted()
}

fn lode() -> Model {
    let crystal = |(turn, lean, size): (f32, f32, f32)| {
        Model::lathe(&[(0.13, 0.3), (0.17, 1.0), (0.0, 1.25)], 5, COPPER)
            .painted(|vertex| COPPER.mix(Colour::hex(0xFFE9A8), vertex.position.y * 2.0 - 1.6))
            .faceted()
            .stretched(size, size, size)
            .turned(about_x(lean))
            .turned(about_y(turn))
    };
    let crystals =
        [(20.0, 10.0, 1.25), (80.0, 42.0, 1.0), (170.0, 36.0, 1.05), (260.0, 48.0, 0.95), (340.0, 52.0, 0.9)];

    boulder(1)
        .stretched(0.75, 0.75, 0.7)
        .with(crystals.into_iter().map(crystal).collect::<Model>().at(0.0, 0.15, 0.0))
}

/// Two whorls of leaves under a head of red berries.
fn ginseng() -> Model {
    let leaf = |colour| {
        tuft(&[[0.0, 0.1, 0.0], [0.0, 0.5, 0.35], [0.0, 0.42, 0.9]], 0.07, colour).stretched(2.8, 1.0, 1.0)
    };
    let upper = leaf(palette::YOUNG_GRASS)
        .in_ring(5)
        .turned(about_y(36.0))
        .stretched(0.65, 1.0, 0.65)
        .at(0.0, 0.32, 0.0);
    let berry = Model::ball(0.09, 6, palette::VERMILION);
    let berries = berry.clone().at(0.0, 1.2, 0.12).in_ring(5).with(berry.at(0.0, 1.32, 0.0));

    leaf(LEAF)
        .in_ring(5)
        .with(upper)
        .with(stick((0.0, 0.0, 0.0), (0.0, 1.2, 0.0), 0.035, LEAF))
        .with(berries)
        .swaying(|at| at.y * 0.06)
}

/// Upright, with rings in both ends.
fn log(radius: f32, length: f32) -> Model {
    let profile =
        [(0.0, 0.0), (0.85, 0.0), (1.0, 0.0), (1.0, 1.0), (0.85, 1.0), (0.5, 1.0), (0.4, 1.0), (0.0, 1.0)];
    let bark = Colour::hex(0x8A5A3A);

    banded(&profile, 9, &[HEARTWOOD, bark, bark, bark, HEARTWOOD, palette::OCHRE, HEARTWOOD])
        .stretched(radius, length, radius)
}

/// A stack, and an axe in the stump beside it.
fn logs() -> Model {
    let lying = log(0.25, 1.7).turned(about_x(90.0)).at(0.4, 0.2, -0.85);
    let axe = Model::plate(&[(-0.14, -0.1), (0.14, -0.1), (0.07, 0.22), (-0.07, 0.22)], 0.06, palette::MIST)
        .with(stick((0.0, 0.16, 0.0), (-0.75, 0.24, 0.0), 0.04, palette::LACQUER));

    lying
        .clone()
        .in_row(3, 0.5)
        .with(lying.clone().in_row(2, 0.5).at(0.0, 0.43, 0.1))
        .with(lying.at(0.0, 0.86, -0.05))
        .with(axe.turned(about_z(-28.0)).at(-0.85, 0.6, 0.2))
}

fn sheaf() -> Model {
    let stalks = [(0.3, 0.0), (0.13, 0.6), (0.13, 0.7), (0.22, 1.0), (0.0, 1.1)];
    let ear = tuft(&[[0.0, 0.85, 0.08], [0.0, 1.28, 0.2], [0.0, 1.1, 0.46]], 0.075, STRAW);

    banded(&stalks, 8, &[STRAW, palette::LACQUER, STRAW, STRAW])
        .faceted()
        .with(ear.in_ring(6).swaying(|at| at.y * 0.04))
}

/// Stakes of bamboo in a ring of ripples.
fn weir() -> Model {
    let stake = |(x, z, height)| {
        limb(&[[x, -1.5, z, 0.05], [x, height, z, 0.045], [x, height, z, 0.0]], 5, palette::SAND)
    };
    let stakes = [(-0.9, -0.5, 1.3), (-0.5, -0.9, 1.0), (0.0, -1.05, 1.4)];

    ripple(1.25).with(stakes.into_iter().map(stake).collect())
}

fn ripple(radius: f32) -> Model {
    Model::lathe(&[(radius, 0.04), (radius - 0.05, 0.1), (radius - 0.1, 0.04)], 16, palette::MIST)
}

/// Carp, leaping.
fn shoal() -> Model {
    let carp =
        |colour, pitch: f32| tools::fish(Colour::hex(colour)).turned(about_y(90.0)).turned(about_z(pitch));

    carp(0xF0762E, -50.0)
        .at(-0.3, 0.65, 0.2)
        .with(carp(0x7FA8C8, -125.0).stretched(0.8, 0.8, 0.8).at(0.5, 0.4, -0.2))
        .swaying(|_| 0.15)
        .with(ripple(0.75))
}
