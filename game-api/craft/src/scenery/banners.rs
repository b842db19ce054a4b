//! Flags, which fly towards +X.

use std::f32::consts::TAU;

use yanwu_sdk::glam::{FloatExt, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{arc, outline, shares, stick};
use crate::Model;

const COMPANY_ORANGE: Colour = Colour::hex(0xE8872B);
const STAFF: f32 = 5.8;
const FLAMES: u8 = 6;

/// A pennant on a staff. A node's dye colours its field.
pub fn banner() -> Model {
    let cloth = flag(Colour::WHITE).stretched(2.5, 2.1, 2.5).swaying(|point| point.x * 0.22);
    let tassel = Model::lathe(&[(0.2, STAFF - 0.3), (0.05, STAFF + 0.1)], 5, palette::VERMILION);
    let spearhead =
        Model::lathe(&[(0.0, STAFF), (0.12, STAFF + 0.22), (0.0, STAFF + 0.75)], 4, palette::GOLD);

    Model::lathe(&[(0.08, -1.0), (0.05, STAFF)], 5, palette::TIMBER)
        .with(tassel)
        .with(spearhead)
        .with(cloth.at(0.0, STAFF - 2.45, 0.0))
}

/// A triangular flag with a flame edge and a pale disc, on a unit of staff.
pub fn flag(colour: Colour) -> Model {
    let edge = |along: f32, up: f32| Vec2::new(along, (along * 0.25).lerp(1.0 - along * 0.75, up));
    let field = Model::patch(FLAMES.into(), 1, colour, |along, up| edge(along, up).extend(0.0)).dyed();

    let flames = shares(FLAMES).take(FLAMES.into()).flat_map(|along| {
        let next = along + 1.0 / f32::from(FLAMES);
        [(0.0, Vec2::new(0.05, -0.1)), (1.0, Vec2::new(0.06, 0.11))].map(|(up, lick)| {
            Model::face(&[edge(along, up), edge(next, up), edge(next, up) + lick], palette::PAPER)
        })
    });
    let disc: Vec<_> = arc(Vec2::new(0.25, 0.44), 0.14, [0.0, TAU], 10).skip(1).collect();
    let emblem = Model::face(&disc, palette::PAPER).at(0.0, 0.0, 0.02);

    let both_emblems = rippled(emblem.clone()).with(rippled(emblem.stretched(1.0, 1.0, -1.0)));
    rippled(field.with(flames.collect())).backed().with(both_emblems)
}

/// The company's orange, white and blue, on a staff of this height.
pub fn tricolour(height: f32) -> Model {
    let stripes = [palette::AZURE, palette::PAPER, COMPANY_ORANGE].into_iter().zip(shares(3));
    let cloth = stripes.map(|(colour, foot)| {
        Model::patch(5, 1, colour, |along, up| Vec3::new(along * 1.5, foot + up / 3.0, 0.0))
    });
    let hoist = height * 0.23;
    let flag =
        rippled(cloth.collect()).backed().stretched(hoist, hoist, hoist).swaying(|point| point.x * 0.18);

    stick(Vec3::NEG_Y, Vec3::Y * height, 0.09, palette::TIMBER).with(flag.at(0.0, height - hoist, 0.0))
}

/// A long, thin streamer for a masthead.
pub fn streamer(colour: Colour) -> Model {
    let edge =
        outline(&[(0.0, 0.0), (0.9, 0.0), (1.7, 0.15), (2.6, 0.1), (1.7, 0.42), (0.9, 0.45), (0.0, 0.7)]);
    Model::face(&edge, colour).backed().swaying(|point| point.x * 0.25)
}

fn rippled(cloth: Model) -> Model {
    cloth.bent(|point| point + Vec3::Z * point.x * 0.1 * (point.x * 7.0).sin())
}
