//! Heads, hair and features, modelled about the middle of the head. Features are drawn on the left half of
//! the face, as seen from the front, and mirrored.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Vec2, Vec3};
use yanwu_sdk::view::Vertex;
use yanwu_sdk::{Colour, palette};

use super::colours::{BLACK_HAIR, BRONZED, FAIR, IRON, SILVER, TAN};
use super::forms::{about_y, fluttering, limb, outline, oval, skywards, tuft};
use crate::catalogue::Element;

const RADII: Vec3 = Vec3::new(0.285, 0.27, 0.27);
pub const WHITE_HAIR: Colour = Colour::hex(0xF4F1EA);
pub const RUDDY: Colour = Colour::hex(0xE39C74);
pub const BLUSH: Colour = Colour::hex(0xF4B19E);
const INDIGO: Colour = Colour::hex(0x25345E);
const EYE: (f32, f32) = (0.112, -0.025);

pub fn skull(sides: u32, skin: Colour) -> Model {
    Model::ball(1.0, sides, skin).stretched(RADII.x, RADII.y, RADII.z).lit_as(uplifted)
}

/// Lights a face as if it were raised to the sun, so that no band of shadow cuts across it.
fn uplifted(vertex: &Vertex) -> Vec3 {
    vertex.position * Vec3::new(0.6, 0.5, 1.0) + Vec3::Y * 0.2
}

/// Hair from the crown down to a line that is high at the brow and low at the nape.
pub fn hair(sides: u32, rows: u32, colour: Colour) -> Model {
    let ring = |row: u32| {
        let points = (0..sides).map(|side| {
            let around = (side as f32 + 0.5) / sides as f32 * TAU;
            let from_front = around.min(TAU - around).to_degrees();
            let hairline = 52.0.lerp(128.0, (from_front / 110.0).min(1.0).powf(1.4)).to_radians();
            let down = hairline * (1.0 - row as f32 / rows as f32);
            Vec3::new(down.sin() * around.sin(), down.cos(), down.sin() * around.cos()) * (RADII + 0.035)
        });
        points.collect()
    };
    Model::loft(&(0..=rows).map(ring).collect::<Vec<_>>(), colour)
}

/// Paints an outline on the face. Higher layers cover lower ones.
pub fn mark(outline: &[Vec2], layer: u8, colour: Colour) -> Model {
    let radii = RADII + 0.003 * f32::from(layer + 1);
    let depth = |at: Vec3| radii.z * (1.0 - (at / radii).length_squared()).max(0.0).sqrt();

    Model::face(outline, colour).bent(|at| at.with_z(depth(at))).lit_as(uplifted)
}

pub fn stroke(points: &[(f32, f32)], colour: Colour) -> Model {
    mark(&outline(points), 3, colour).mirrored()
}

/// Two dots under level brows.
pub fn simple_features(brows: Colour) -> Model {
    let eyes = mark(&oval(EYE, (0.028, 0.045), 6), 0, palette::INK).mirrored();
    eyes.with(stroke(&[(0.055, 0.045), (0.175, 0.052), (0.15, 0.085)], brows))
}

/// Eyes for a head of few sides, whose face lies well inside a round one's.
pub fn distant_eyes() -> Model {
    Model::face(&oval(EYE, (0.04, 0.06), 4), palette::INK).at(0.0, 0.0, 0.225).mirrored()
}

pub fn smile() -> Model {
    stroke(&[(0.0, -0.125), (0.0, -0.148), (0.055, -0.12)], palette::TIMBER)
}

pub fn moustache(colour: Colour) -> Model {
    stroke(&[(0.0, -0.085), (0.0, -0.115), (0.07, -0.14), (0.14, -0.1)], colour)
}

pub fn goatee(colour: Colour) -> Model {
    limb(&[[0.0, -0.17, 0.18, 0.055], [0.0, -0.34, 0.26, 0.0]], 4, colour)
}

/// Bright eyes this far open, under lids that rise by `slant` towards the temples.
pub fn eyes(height: f32, slant: f32) -> Model {
    let (x, y) = EYE;
    let top = y + height;
    let lid = [
        (x - 0.062, top - 0.022 - slant),
        (x, top - 0.012),
        (x + 0.06, top - 0.024 + slant),
        (x + 0.085, top + 0.004 + slant),
        (x - 0.005, top + 0.012),
    ];
    let eye = mark(&oval(EYE, (0.058, height), 8), 0, Colour::WHITE)
        .with(mark(&oval((x - 0.008, y), (0.036, height * 0.92), 8), 1, palette::INK))
        .with(mark(&oval((x + 0.004, y + 0.012), (0.012, 0.012), 4), 2, Colour::WHITE));

    eye.mirrored().with(stroke(&lid, palette::INK))
}

pub fn nose(size: f32, skin: Colour) -> Model {
    Model::ball(size, 6, skin).at(0.0, -0.075, RADII.z - 0.015)
}

pub fn ears(skin: Colour) -> Model {
    Model::ball(0.06, 5, skin).stretched(0.7, 1.2, 0.8).at(RADII.x + 0.015, -0.04, 0.03).mirrored()
}

pub fn skin(element: Element) -> Colour {
    match element {
        Element::Metal => TAN,
        Element::Wood | Element::Water => FAIR,
        Element::Fire => RUDDY,
        Element::Earth => BRONZED,
    }
}

/// A general's whole head, without a helmet.
pub fn head(element: Element) -> Model {
    match element {
        Element::Metal => iron_mask(),
        Element::Wood => archer(),
        Element::Water => duellist(),
        Element::Fire => firebrand(),
        Element::Earth => veteran(),
    }
}

/// The painted mask of Koxinga's iron men.
fn iron_mask() -> Model {
    let sockets = outline(&[(0.03, -0.02), (0.1, -0.075), (0.185, -0.045), (0.22, 0.065), (0.11, 0.035)]);
    let glare = outline(&[(0.065, -0.022), (0.14, -0.035), (0.18, 0.022)]);
    let fangs = [(0.02, -0.142), (0.05, -0.19), (0.075, -0.138)];
    let jaw = outline(&[(0.0, -0.135), (0.0, -0.185), (0.085, -0.19), (0.125, -0.125)]);
    let ridge = limb(&[[0.0, -0.1, 0.25, 0.0], [0.0, -0.085, 0.26, 0.05], [0.0, 0.1, 0.25, 0.015]], 4, IRON);

    skull(14, SILVER)
        .with(mark(&sockets, 1, palette::INK).with(mark(&jaw, 1, palette::INK)).mirrored())
        .with(mark(&glare, 3, Colour::hex(0xFFE9A0)).mirrored())
        .with(stroke(&fangs, Colour::WHITE))
        .with(stroke(&[(0.03, 0.01), (0.11, 0.05), (0.2, 0.085), (0.1, 0.095)], palette::VERMILION))
        .with(stroke(&[(0.12, -0.095), (0.17, -0.15), (0.23, -0.06)], palette::VERMILION))
        .with(ridge.faceted())
}

/// What the two women share: a fringe, and locks before the ears and at the nape.
fn young_woman() -> Model {
    let fringe = tuft(&[[0.0, 0.17, 0.2], [0.14, 0.115, 0.2], [0.255, -0.02, 0.14]], 0.048, BLACK_HAIR);
    let lock = [[0.25, 0.08, 0.1, 0.05], [0.27, -0.12, 0.11, 0.045], [0.23, -0.3, 0.14, 0.0]];
    let nape = [[0.0, 0.02, -0.22, 0.07], [0.0, -0.14, -0.21, 0.085], [0.0, -0.28, -0.27, 0.0]];
    let napes = [17.0, 50.0].map(|degrees| limb(&nape, 4, BLACK_HAIR).turned(about_y(degrees)));
    let locks: Model = napes.into_iter().chain([fringe, limb(&lock, 4, BLACK_HAIR)]).collect();

    skull(14, FAIR).with(hair(14, 5, BLACK_HAIR).painted(sheen)).with(locks.mirrored())
}

/// Black hair catches the sky where it faces up.
fn sheen(vertex: &Vertex) -> Colour {
    BLACK_HAIR.mix(Colour::hex(0x68658A), 1.0 - 3.0 * (vertex.normal.y - 0.7).abs())
}

/// A high ponytail, swept to the side that the banner leaves free.
fn archer() -> Model {
    let root = [0.0, 0.24, -0.14];
    let ponytail =
        tuft(&[root, [-0.04, 0.4, -0.33], [-0.2, 0.18, -0.46], [-0.42, -0.26, -0.46]], 0.12, BLACK_HAIR);
    let cheeks = mark(&oval((0.165, -0.11), (0.04, 0.022), 6), 0, BLUSH).mirrored();

    young_woman()
        .with(fluttering(ponytail.painted(sheen), root, 0.08))
        .with(eyes(0.056, 0.004))
        .with(cheeks)
        .with(stroke(&[(0.055, 0.062), (0.17, 0.078), (0.11, 0.086)], BLACK_HAIR))
        .with(stroke(&[(0.0, -0.125), (0.0, -0.15), (0.026, -0.142), (0.048, -0.116)], palette::LACQUER))
}

/// Twin buns, and a veil for the ambush.
fn duellist() -> Model {
    let bun = Model::ball(0.125, 8, BLACK_HAIR).painted(sheen).at(0.25, 0.24, -0.06);
    let veil = Model::patch(6, 2, INDIGO, |across, up| {
        let to_middle = 1.0 - (2.0 * across - 1.0).abs();
        let (top, hem) = (-0.1 + 0.025 * to_middle, -0.2 - 0.17 * to_middle);
        about_y((-72.0).lerp(72.0, across)) * Vec3::new(0.0, hem.lerp(top, up), 0.25.lerp(0.282, up))
    });

    let fading = |vertex: &Vertex| INDIGO.mix(palette::AZURITE, -4.0 * (vertex.position.y + 0.1));

    young_woman()
        .with(bun.mirrored())
        .with(veil.painted(fading).lit_as(skywards))
        .with(eyes(0.047, 0.018))
        .with(stroke(&[(0.05, 0.045), (0.175, 0.085), (0.11, 0.08)], BLACK_HAIR))
}

/// A beard that bristles all round, like flames.
fn firebrand() -> Model {
    let bristle = |degrees: f32| {
        let way = Vec2::from_angle(degrees.to_radians());
        let jut = 0.09 * way.y * way.y;
        let [root, swell, tip] = [0.17, 0.27, 0.43].map(|distance| way * distance);
        let points = [
            [root.x, root.y, 0.12, 0.06],
            [swell.x, swell.y, 0.13 + jut, 0.085],
            [tip.x, tip.y + 0.05, 0.18 + 2.0 * jut, 0.0],
        ];
        limb(&points, 4, BLACK_HAIR)
    };
    let beard: Model = [-22.0, -49.0, -76.0].into_iter().map(bristle).collect();
    let grin = outline(&[(0.0, -0.135), (0.0, -0.18), (0.06, -0.172), (0.095, -0.125)]);

    skull(14, RUDDY)
        .with(hair(14, 3, BLACK_HAIR))
        .with(beard.with(mark(&grin, 1, Colour::WHITE)).mirrored())
        .with(eyes(0.045, 0.016))
        .with(stroke(&[(0.03, 0.02), (0.13, 0.055), (0.225, 0.12), (0.12, 0.11), (0.04, 0.065)], BLACK_HAIR))
        .with(moustache(BLACK_HAIR))
        .with(nose(0.045, RUDDY.mix(palette::VERMILION, 0.25)))
}

/// Smiling eyes, and a long white beard.
fn veteran() -> Model {
    let root = [0.0, -0.13, 0.15];
    let beard =
        tuft(&[root, [0.0, -0.3, 0.27], [0.0, -0.62, 0.36]], 0.1, WHITE_HAIR).stretched(1.7, 1.0, 1.0);
    let whisker =
        limb(&[[0.0, -0.11, 0.26, 0.02], [0.1, -0.135, 0.25, 0.04], [0.2, -0.27, 0.24, 0.0]], 4, WHITE_HAIR);
    let brow =
        limb(&[[0.04, 0.05, 0.26, 0.0], [0.14, 0.07, 0.24, 0.036], [0.29, -0.01, 0.19, 0.0]], 4, WHITE_HAIR);
    let eye = [(0.055, -0.04), (0.11, -0.022), (0.17, -0.045), (0.14, -0.002), (0.085, 0.0)];

    skull(14, BRONZED)
        .with(hair(14, 3, WHITE_HAIR))
        .with(fluttering(beard, root, 0.04))
        .with(whisker.with(brow).mirrored())
        .with(stroke(&eye, palette::INK))
        .with(nose(0.045, BRONZED))
        .with(ears(BRONZED))
}
