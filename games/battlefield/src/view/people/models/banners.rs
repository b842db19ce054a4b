//! The banner on a general's back: the army's colour, with the element's own shape and emblem.
//!
//! It leans to the left and flies outwards, so that it never hides the general from a camera behind them.

use yanwu_craft::Model;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::palette;

use super::super::skeleton::{BACK, SKELETON};
use super::colours::{ARMY, BRIGHT_GOLD};
use super::forms::{about_x, about_y, about_z, moved, outline, oval, skywards};
use crate::catalogue::Element;

const POLE: f32 = 1.5;
/// The gap between layers of cloth, which keeps them apart as the wind bends them.
const LAYER: f32 = 0.012;

pub fn banner(element: Element) -> Model {
    let pole = Model::lathe(&[(0.024, -0.15), (0.02, POLE)], 5, palette::TIMBER);
    let finial = Model::lathe(&[(0.0, -0.03), (0.05, 0.04), (0.0, 0.2)], 4, BRIGHT_GOLD).at(0.0, POLE, 0.0);
    let flag = flag(element).swaying(|at| at.x * 0.11).turned(about_y(18.0)).at(0.0, POLE - 0.04, 0.0);

    let leaning = pole.with(finial).with(flag).turned(about_z(-22.0)).turned(about_x(-15.0));
    SKELETON.bind(BACK, moved(leaning, SKELETON.rest(BACK)))
}

/// Hangs from the origin, and flies along X.
fn flag(element: Element) -> Model {
    let Cut { border, field, centre } = cut(element);
    let emblem: Model = emblem(element).iter().map(|shape| Model::face(shape, palette::PAPER)).collect();
    let edging = if element == Element::Fire { BRIGHT_GOLD } else { element.colour() };

    let front = Model::face(&border, edging)
        .with(Model::face(&field, ARMY).dyed().at(0.0, 0.0, LAYER))
        .with(emblem.at(centre.x, centre.y, 2.0 * LAYER));
    let cloth = front.clone().stretched(1.0, 1.0, -1.0).with(front);
    cloth.lit_as(skywards)
}

struct Cut {
    border: Vec<Vec2>,
    field: Vec<Vec2>,
    /// Where the emblem goes.
    centre: Vec2,
}

#[rustfmt::skip]
fn cut(element: Element) -> Cut {
    let cut = |border: &[_], field: &[_], centre: (f32, f32)| {
        Cut { border: outline(border), field: outline(field), centre: centre.into() }
    };
    match element {
        // A rounded tongue.
        Element::Metal => cut(
            &[
                (0.0, 0.0), (0.42, 0.0), (0.62, -0.1), (0.7, -0.29), (0.62, -0.48), (0.42, -0.58),
                (0.0, -0.58),
            ],
            &[
                (0.0, -0.06), (0.4, -0.06), (0.57, -0.14), (0.63, -0.29), (0.57, -0.44), (0.4, -0.52),
                (0.0, -0.52),
            ],
            (0.31, -0.29),
        ),
        // Tall, with a point below.
        Element::Wood => cut(
            &[(0.0, 0.0), (0.48, 0.0), (0.48, -0.62), (0.3, -0.86), (0.0, -0.66)],
            &[(0.0, -0.06), (0.42, -0.06), (0.42, -0.6), (0.28, -0.77), (0.0, -0.59)],
            (0.21, -0.35),
        ),
        // A swallow's tail.
        Element::Water => cut(
            &[(0.0, 0.0), (0.92, 0.02), (0.6, -0.27), (0.92, -0.56), (0.0, -0.54)],
            &[(0.0, -0.06), (0.75, -0.045), (0.51, -0.27), (0.75, -0.495), (0.0, -0.48)],
            (0.26, -0.27),
        ),
        // A pennant with teeth of flame.
        Element::Fire => cut(
            &[
                (0.0, 0.0), (0.24, 0.0), (0.21, -0.1), (0.46, -0.12), (0.42, -0.23), (0.68, -0.26),
                (0.63, -0.37), (0.98, -0.5), (0.66, -0.6), (0.68, -0.7), (0.44, -0.65), (0.44, -0.76),
                (0.22, -0.69), (0.2, -0.8), (0.0, -0.74),
            ],
            &[(0.0, -0.02), (0.76, -0.5), (0.0, -0.68)],
            (0.21, -0.42),
        ),
        // A square.
        Element::Earth => cut(
            &[(0.0, 0.0), (0.62, 0.0), (0.62, -0.62), (0.0, -0.62)],
            &[(0.0, -0.07), (0.55, -0.07), (0.55, -0.55), (0.0, -0.55)],
            (0.28, -0.31),
        ),
    }
}

/// A coin, a sprig of bamboo, waves, a flame and a mountain.
#[rustfmt::skip]
fn emblem(element: Element) -> Vec<Vec<Vec2>> {
    match element {
        Element::Metal => {
            let rim = oval((0.0, 0.0), (0.18, 0.18), 12);
            let hole = outline(&[(-0.07, 0.0), (-0.07, 0.07), (0.07, 0.07), (0.07, 0.0)]);
            let half = [&rim[..=6], &hole].concat();
            vec![half.iter().map(|&point| -point).collect(), half]
        }
        Element::Wood => vec![leaf(0.0, 0.46), leaf(0.55, 0.33), leaf(-0.55, 0.33)],
        Element::Water => vec![wave(0.075), wave(-0.075)],
        Element::Fire => vec![outline(&[
            (-0.03, 0.21), (-0.06, 0.04), (-0.12, 0.09), (-0.14, -0.06), (-0.06, -0.16), (0.06, -0.16),
            (0.14, -0.07), (0.14, 0.07), (0.07, 0.01), (0.05, 0.11),
        ])],
        Element::Earth => vec![outline(&[
            (0.0, 0.17), (-0.08, -0.01), (-0.13, 0.05), (-0.2, -0.14), (0.2, -0.14), (0.13, 0.05),
            (0.08, -0.01),
        ])],
    }
}

fn wave(height: f32) -> Vec<Vec2> {
    const HALF_WIDTH: f32 = 0.035;

    let middle =
        (-3..=3_i8).map(|step| f32::from(step) * 0.06).map(|x| Vec2::new(x, 0.035 * (x * 24.0).sin()));
    let top = middle.clone().map(|point| point + Vec2::Y * (height + HALF_WIDTH));
    let bottom = middle.rev().map(|point| point + Vec2::Y * (height - HALF_WIDTH));
    top.chain(bottom).collect()
}

/// One of a fan of leaves.
fn leaf(radians: f32, length: f32) -> Vec<Vec2> {
    const STALK: Vec2 = Vec2::new(0.0, -0.23);

    let blade = outline(&[(0.0, 0.06), (0.09, 0.4), (0.1, 0.65), (0.0, 1.0), (-0.1, 0.65), (-0.09, 0.4)]);
    blade.iter().map(|&point| STALK + Vec2::from_angle(radians).rotate(point * length)).collect()
}
