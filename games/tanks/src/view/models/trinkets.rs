//! Small things: pickups, shells, lotuses, and marks on the ground.

use std::f32::consts::FRAC_PI_4;

use yanwu_craft::Model;
use yanwu_craft::scenery::stick;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{BRONZE, IRON};
use crate::wire::Pickup;

/// About a unit in radius, and centred on the origin.
pub fn pickup(pickup: Pickup) -> Model {
    match pickup {
        Pickup::Repair => gourd(),
        Pickup::Volley => bomb(BRONZE).stretched(0.45, 0.45, 0.45).at(0.0, 0.0, 0.55).in_ring(3),
        Pickup::Thunder => thunder_bomb(),
        Pickup::Rockets => rocket().turned(Quat::from_rotation_z(0.6)),
    }
}

pub fn colour_of(pickup: Pickup) -> Colour {
    match pickup {
        Pickup::Repair => Colour::hex(0x4CC86A),
        Pickup::Volley => Colour::hex(0xFFC83C),
        Pickup::Thunder => Colour::hex(0xF0562E),
        Pickup::Rockets => Colour::hex(0x3FA7E0),
    }
}

/// A ball of unit radius with a fuse.
pub fn bomb(colour: Colour) -> Model {
    Model::ball(1.0, 10, colour)
        .with(Model::lathe(&[(0.3, 0.9), (0.3, 1.2), (0.0, 1.2)], 5, palette::VERMILION))
        .with(stick((0.0, 1.2, 0.0), (0.25, 1.65, 0.0), 0.08, palette::PAPER))
}

fn gourd() -> Model {
    let profile = [
        (0.0, -0.9),
        (0.5, -0.78),
        (0.68, -0.4),
        (0.5, 0.0),
        (0.25, 0.14),
        (0.44, 0.45),
        (0.3, 0.75),
        (0.1, 0.88),
    ];

    Model::lathe(&profile, 10, colour_of(Pickup::Repair))
        .with(Model::lathe(&[(0.42, 0.04), (0.36, 0.24)], 8, palette::VERMILION))
        .with(Model::lathe(&[(0.12, 0.85), (0.18, 1.1), (0.0, 1.1)], 5, BRONZE))
        .turned(Quat::from_rotation_z(0.35))
}

fn thunder_bomb() -> Model {
    let spike = Model::lathe(&[(0.26, 0.9), (0.0, 1.45)], 4, colour_of(Pickup::Thunder));
    let spikes = [1.0, 2.0].map(|tilt| spike.clone().turned(Quat::from_rotation_x(tilt)).in_ring(5));

    bomb(IRON).with(spikes.into_iter().collect()).stretched(0.72, 0.72, 0.72)
}

/// It points up.
pub fn rocket() -> Model {
    let fin = Model::plate(&[(0.25, -0.75), (0.62, -1.0), (0.25, -0.15)], 0.07, BRONZE);

    Model::lathe(&[(0.0, -0.75), (0.3, -0.75), (0.3, 0.45)], 8, colour_of(Pickup::Rockets))
        .with(Model::lathe(&[(0.32, -0.15), (0.32, 0.1)], 8, palette::PAPER))
        .with(Model::lathe(&[(0.0, 0.45), (0.44, 0.45), (0.0, 1.15)], 8, palette::VERMILION))
        .with(fin.in_ring(3))
}

/// Three pads and a flower.
pub fn lotus() -> Model {
    let pad = |radius: f32| Model::lathe(&[(radius, 0.02), (0.0, 0.05)], 7, palette::MALACHITE);
    let petal = Model::ball(0.16, 4, Colour::hex(0xF7B2C4)).stretched(0.8, 1.7, 0.6).at(0.0, 0.24, 0.0);

    pad(0.55)
        .with(pad(0.4).at(0.3, 0.0, 0.95))
        .with(pad(0.3).at(-0.4, 0.0, -0.85))
        .with(petal.turned(Quat::from_rotation_x(0.7)).in_ring(6))
}

/// A flat white band from this radius out to 1.
pub fn ring(inner: f32) -> Model {
    Model::lathe(&[(1.0, 0.0), (inner, 0.0)], 28, Colour::WHITE).lit_as(|_| Vec3::Y)
}

/// A ring with four ticks and a dot, edged in ink so that it shows on any ground.
pub fn reticle() -> Model {
    let layer = |edge: f32, colour: Colour| {
        let band = |outer: f32, inner: f32| Model::lathe(&[(outer + edge, 0.0), (inner, 0.0)], 28, colour);
        let tick = Model::sheet(Vec2::new(0.08, 0.34) + edge * 2.0, 1, 1, colour).at(0.0, 0.0, 0.9);

        band(1.0, 0.92 - edge).with(band(0.08, 0.0)).with(tick.in_ring(4))
    };
    layer(0.035, palette::INK).with(layer(0.0, Colour::WHITE).at(0.0, 0.01, 0.0))
}

/// A ring with four arrowheads that point in at the origin.
pub fn pointers() -> Model {
    let arrowhead = Model::lathe(&[(0.26, 0.0), (0.0, 0.0)], 3, Colour::WHITE).at(0.0, 0.0, 1.12);
    arrowhead.in_ring(4).turned(Quat::from_rotation_y(FRAC_PI_4)).with(ring(0.92))
}

/// A ragged blot of unit radius.
pub fn scorch() -> Model {
    let rim = (0..18_u8).map(|step| {
        let radius = if step % 2 == 0 { 0.85 + 0.25 * f32::from(step).sin() } else { 0.55 };
        Quat::from_rotation_y((f32::from(step) * 20.0).to_radians()) * Vec3::Z * radius
    });
    Model::loft(&[rim.collect(), vec![Vec3::ZERO; 18]], Colour::hex(0x4A3A30))
}
