//! Paints a gift at one moment. Lengths are in pixels, and times in seconds.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use yanwu_protocol::Gift;
use yanwu_sdk::{Colour, Picture, Prop, Shape, palette};
use yanwu_ui::wares;

pub const FLIGHT: f32 = 0.7;
pub const LANDING: f32 = 1.9;
/// The end of a landing, in which it dwindles away.
const FADE: f32 = 0.35;

const SIZE: f32 = 44.0;
const YOLK: Colour = Colour::hex(0xF5A81C);
/// Spreads any number of things evenly round a circle.
const GOLDEN_ANGLE: f32 = 2.4;

/// Along a curve from the first point to the last. It tumbles, and is largest at the top of its arc.
pub fn flight(picture: &mut Picture, gift: Gift, [from, bend, to]: [Vec2; 3], age: f32) {
    let along = age / FLIGHT;
    let at = from.lerp(bend, along).lerp(bend.lerp(to, along), along);
    let turns = if gift == Gift::Egg { 2.0 } else { 1.0 };

    place(picture, gift, at, SIZE * (1.0 + 0.8 * (along * PI).sin()), along * turns * TAU);
}

pub fn landing(picture: &mut Picture, gift: Gift, at: Vec2, age: f32) {
    let left = ((LANDING - age) / FADE).min(1.0);

    match gift {
        Gift::Flower => bloom(picture, at, age, left),
        Gift::Egg => splat(picture, at, age, left),
    }
}

/// It springs open and sways, while petals drift down round it.
fn bloom(picture: &mut Picture, at: Vec2, age: f32, left: f32) {
    for index in (0..14_u8).map(f32::from) {
        let reach = (44.0 + 9.0 * (index % 4.0)) * settling(age, 4.0);
        let drift = Vec2::new(7.0 * (age * 4.0 + index).sin(), 16.0 * age * age);
        let centre = at + Vec2::from_angle(index * GOLDEN_ANGLE) * reach + drift;
        let radii = Vec2::new(7.5, 3.0 + 1.8 * (age * 6.0 + index).sin().abs()) * left;

        picture.oval(centre, radii + 0.8 * left, index + age * 2.0, wares::CRIMSON);
        picture.oval(centre, radii, index + age * 2.0, wares::BLUSH.mix(wares::CRIMSON, index % 3.0 * 0.2));
    }

    let spring = 1.0 - (-5.0 * age).exp() * (14.0 * age).cos();
    place(picture, Gift::Flower, at, SIZE * (1.0 + 0.5 * spring) * left, 0.14 * (age * 5.0).sin());
}

/// The shell flies apart, the white spreads and drips, and the yolk slides down it.
fn splat(picture: &mut Picture, at: Vec2, age: f32, left: f32) {
    let spread = (0.5 + 0.5 * settling(age, 24.0)) * left;
    let sag = 9.0 * age;

    for (margin, colour) in [(1.5 * left, palette::OCHRE), (0.0, Colour::WHITE)] {
        let rim = (0..56_u8).map(|step| {
            let angle = TAU * f32::from(step) / 56.0;
            let radius = 25.0 + 4.5 * (angle * 7.0).sin() + 3.0 * (angle * 3.0 + 1.0).sin();
            at + Vec2::from_angle(angle) * (radius * spread + margin)
        });
        picture.polygon(rim, colour);

        for (across, speed) in [(-13.0, 1.5), (2.0, 2.8), (14.0, 1.0)] {
            let [top, tip] = [8.0, 20.0 + sag * speed].map(|down| at + Vec2::new(across, down) * spread);
            picture.stroke([top, tip], 6.0 * spread + 2.0 * margin, colour);
            picture.disc(tip, 4.5 * spread + margin, colour);
        }
    }

    let yolk = at + Vec2::Y * (sag * 0.7 - 3.0) * spread;
    picture.oval(yolk, Vec2::new(11.5, 11.0 + age) * spread, 0.0, YOLK);
    picture.disc(yolk - 4.0 * spread, 3.0 * spread, YOLK.mix(Colour::WHITE, 0.7));

    for index in (0..7_u8).map(f32::from) {
        let way = Vec2::from_angle(index * GOLDEN_ANGLE);
        let centre = at + way * (14.0 + 50.0 * settling(age, 4.0)) + Vec2::Y * 190.0 * age * age;
        let turn = Vec2::from_angle(index + age * 9.0) * (1.0 - age * age).max(0.0);
        let shard = [(-7.0, -4.0), (-1.0, -7.0), (7.0, -3.0), (3.0, 5.0), (0.0, 1.0), (-4.0, 6.0)];

        for (size, colour) in [(1.25, palette::TIMBER), (1.0, wares::SHELL)] {
            picture.polygon(shard.map(|corner| centre + turn.rotate(corner.into()) * size), colour);
        }
    }
}

/// Rises from 0 towards 1, quickly at first.
fn settling(age: f32, rate: f32) -> f32 {
    1.0 - (-rate * age).exp()
}

fn place(picture: &mut Picture, gift: Gift, centre: Vec2, size: f32, angle: f32) {
    let scale = size / Prop::SIZE;
    let moved = |at: Vec2| centre + Vec2::from_angle(angle).rotate(at - Prop::SIZE / 2.0) * scale;

    for (shape, colour) in wares::picture(gift).0 {
        match shape {
            Shape::Polygon(corners) => picture.polygon(corners.into_iter().map(moved), colour),
            Shape::Disc(at, radius) => picture.disc(moved(at), radius * scale, colour),
            _ => {}
        }
    }
}
