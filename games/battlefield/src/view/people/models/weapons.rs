//! The generals' arms. Each is modelled with its grip at the origin, its length along Y and its edge
//! towards +Z.

use yanwu_craft::Model;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::Name;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{LEFT, MISSILE, RIGHT, SKELETON};
use super::super::styles::Style;
use super::anatomy::in_hand;
use super::colours::{ARMY, BRONZE, Finish, IRON, RATTAN, SILVER, STEEL};
use super::forms::{about_x, about_y, banded, boss, curve, cutout, limb, moved, outline, oval};
use crate::catalogue::{Element, Tier};

/// How far a pole reaches below the hand.
pub const BUTT: f32 = -0.72;
/// How far in front of the fist a shield is.
pub const SHIELD_GAP: f32 = 0.1;

/// A pair is skinned to both hands. Any other is in the space of the right hand's socket.
pub fn weapon(element: Element, tier: Tier) -> Model {
    let finish = Finish::of(element, tier);
    match element {
        Element::Metal => horse_cutter(finish, tier),
        Element::Wood => strung_bow(finish, tier),
        Element::Water => {
            in_hand(LEFT, willow_leaf(finish, tier)).with(in_hand(RIGHT, willow_leaf(finish, tier)))
        }
        Element::Fire => fire_lance(finish, tier),
        Element::Earth => in_hand(LEFT, tiger_shield(finish, tier)).with(in_hand(RIGHT, spear(finish, tier))),
    }
}

/// The hand that holds the weapon of a style, and where in that hand's space its tip is.
pub fn tip(style: Style) -> (Name, Vec3) {
    match style {
        Style::Sabre | Style::Rapier => (RIGHT.hand, Vec3::Y * 1.5),
        Style::Tool | Style::Clasped => (RIGHT.hand, Vec3::ZERO),
        Style::Bow => (LEFT.hand, Vec3::Z * 0.1),
        Style::Blades => (RIGHT.hand, Vec3::Y * 0.9),
        Style::Lance | Style::Shield => (RIGHT.hand, Vec3::Y * 1.6),
        Style::Musket => (RIGHT.hand, Vec3::Y * 1.25),
    }
}

/// A blade from rows of `(height, back, edge)`, the last two along Z. Its sharpened bevel is the brighter.
pub fn blade(rows: &[(f32, f32, f32)], flat: Colour, bevel: Colour) -> Model {
    const HALF_THICKNESS: f32 = 0.022;

    let last = rows.len() - 1;
    let strip = |lines: [(f32, f32); 2], colour| {
        Model::patch(1, last as u32, colour, |across, up| {
            let row = (up * last as f32).round() as usize;
            let ((height, back, edge), (share, thickness)) = (rows[row], lines[across.round() as usize]);
            let thickness = if row == last { 0.0 } else { thickness };
            Vec3::new(-thickness * HALF_THICKNESS, height, back + (edge - back) * share)
        })
    };
    strip([(0.0, 0.0), (0.6, 1.0)], flat).with(strip([(0.6, 1.0), (1.0, 0.0)], bevel)).mirrored()
}

pub fn shaft(from: f32, to: f32, sides: u32, colour: Colour) -> Model {
    Model::lathe(&[(0.036, from), (0.033, to)], sides, colour)
}

/// A skirt of horsehair, which hangs from the origin.
pub fn tassel(sides: u32, colour: Colour) -> Model {
    Model::lathe(&[(0.0, -0.24), (0.105, -0.15), (0.03, 0.0)], sides, colour)
}

pub fn spearhead(length: f32, colour: Colour) -> Model {
    Model::lathe(&[(0.02, 0.0), (0.22 * length, 0.3 * length), (0.0, length)], 4, colour)
        .turned(about_y(45.0))
        .stretched(1.0, 1.0, 0.45)
}

fn knob(radius: f32, colour: Colour) -> Model {
    Model::ball(radius, 6, colour)
}

fn pole_colour(tier: Tier) -> Colour {
    [palette::TIMBER, palette::INK, palette::LACQUER][tier as usize]
}

fn horse_cutter(finish: Finish, tier: Tier) -> Model {
    let rows = [
        (0.36, -0.06, 0.09),
        (0.7, -0.06, 0.13),
        (1.05, -0.09, 0.17),
        (1.32, -0.16, 0.13),
        (1.52, -0.25, -0.04),
        (1.62, -0.32, -0.32),
    ];
    let (breadth, flat) = [(0.95, SILVER), (1.15, IRON), (1.35, finish.trim)][tier as usize];
    let guard = banded(&[(0.03, 0.28), (0.14, 0.34), (0.0, 0.4)], 8, &[finish.trim]).stretched(0.7, 1.0, 1.1);
    let ring = cutout(&[(0.0, 0.0), (0.16, 0.14), (0.0, 0.17)], finish.trim).turned(about_y(90.0));
    let barbs = [0.5, 0.72, 0.94]
        .into_iter()
        .take([0, 1, 3][tier as usize])
        .map(|height| ring.clone().at(0.0, height, -0.04));

    blade(&rows, flat, STEEL)
        .stretched(1.0, 1.0, breadth)
        .with(barbs.collect())
        .with(guard)
        .with(tassel(6, ARMY).dyed().at(0.0, 0.33, 0.0))
        .with(shaft(-0.3, 0.3, 6, pole_colour(tier)))
        .with(knob(0.06, finish.trim).at(0.0, -0.32, 0.0))
}

fn willow_leaf(finish: Finish, tier: Tier) -> Model {
    let rows = [
        (0.12, -0.04, 0.05),
        (0.45, -0.04, 0.08),
        (0.72, -0.08, 0.08),
        (0.9, -0.14, -0.02),
        (0.99, -0.2, -0.2),
    ];
    let (breadth, flat) =
        [(1.1, SILVER.mix(finish.accent, 0.3)), (1.3, finish.plate), (1.55, finish.accent)][tier as usize];
    let guard =
        Model::lathe(&[(0.0, 0.07), (0.1, 0.11), (0.0, 0.15)], 6, finish.trim).stretched(0.6, 1.0, breadth);

    blade(&rows, flat, STEEL).stretched(1.0, 1.0, breadth).with(guard).with(Model::lathe(
        &[(0.0, -0.18), (0.05, -0.14), (0.025, -0.08)],
        5,
        finish.trim,
    ))
}

/// A recurved bow in the left hand. Its string and its arrow follow the missile's bone.
fn strung_bow(finish: Finish, tier: Tier) -> Model {
    const THICKNESS: [f32; 7] = [0.04, 0.058, 0.056, 0.048, 0.038, 0.034, 0.0];

    let span = [0.94, 1.0, 1.06][tier as usize];
    let at = curve(&[[0.0, 0.0, 0.0], [0.0, 0.3, 0.03], [0.0, 0.6, -0.18], [0.0, 0.8, -0.08]]);
    let path: Vec<_> = (0..)
        .zip(THICKNESS)
        .map(|(step, radius)| (at(step as f32 / 6.0) * Vec3::new(1.0, span, 1.0), radius))
        .collect();
    let leaves = [(0.0, 0.1), (0.2, 0.22), (0.09, 0.25), (0.17, 0.44), (0.0, 0.36)];
    let ornament = match tier {
        Tier::Plain => Model::default(),
        Tier::Fine => moved(knob(0.06, finish.trim), path[4].0),
        Tier::Heroic => cutout(&leaves, finish.accent)
            .turned(about_y(-90.0))
            .with(moved(knob(0.06, finish.accent), path[4].0)),
    };
    let upper =
        Model::tube(&path, 5, [palette::OCHRE, finish.accent, finish.trim][tier as usize]).with(ornament);

    let (hand, nock) = (SKELETON.rest(LEFT.hand), SKELETON.rest(MISSILE));
    let cord = |end: Vec3| Model::tube(&[(nock, 0.016), (hand + end, 0.02)], 3, palette::LIGHT_INK);
    let string = cord(path[4].0).with(cord(path[4].0 * Vec3::new(1.0, -1.0, 1.0)));
    // The string meets the bone at a point, so that it stays whole while the arrow is hidden.
    let string = SKELETON.blend(string, |at| (MISSILE, LEFT.hand, at.distance(nock) * 10.0 - 1.0));

    in_hand(LEFT, upper.clone().stretched(1.0, -1.0, 1.0).with(upper))
        .with(string)
        .with(SKELETON.bind(MISSILE, moved(arrow(finish).turned(about_x(90.0)), nock)))
}

fn arrow(finish: Finish) -> Model {
    let fletching = cutout(&[(0.0, 0.04), (0.07, 0.0), (0.06, 0.16), (0.0, 0.26)], finish.accent).in_ring(3);
    let shaft = Model::lathe(&[(0.018, 0.0), (0.018, 1.0)], 3, palette::SAND);
    shaft.with(fletching).with(spearhead(0.24, STEEL).at(0.0, 0.98, 0.0))
}

/// A bronze barrel on a pole, with a spike in its mouth.
fn fire_lance(finish: Finish, tier: Tier) -> Model {
    let (bore, metal) = [(0.85, BRONZE), (1.0, IRON), (1.2, finish.trim)][tier as usize];
    let hoop = [palette::TIMBER, finish.trim, palette::LACQUER][tier as usize];
    let profile = [
        (0.03, 0.78),
        (0.125, 0.88),
        (0.125, 0.98),
        (0.095, 1.04),
        (0.095, 1.22),
        (0.165, 1.36),
        (0.0, 1.28),
    ];
    let barrel =
        banded(&profile, 8, &[metal, hoop, metal, metal, hoop, finish.accent]).stretched(bore, 1.0, bore);
    let flame = cutout(&[(0.1, 1.0), (0.26, 1.14), (0.23, 1.26), (0.33, 1.5), (0.14, 1.32)], finish.accent);

    shaft(BUTT, 0.8, 6, pole_colour(tier))
        .with(barrel)
        .with(spearhead(0.42, STEEL).at(0.0, 1.3, 0.0))
        .with(tassel(6, ARMY).dyed().at(0.0, 0.82, 0.0))
        .with(knob(0.055, metal).at(0.0, BUTT, 0.0))
        .with(flame.in_ring([0, 2, 4][tier as usize]))
}

fn spear(finish: Finish, tier: Tier) -> Model {
    let prong =
        limb(&[[0.0, 1.2, 0.0, 0.03], [0.16, 1.26, 0.0, 0.035], [0.19, 1.5, 0.0, 0.0]], 4, finish.trim);
    let prongs = if tier == Tier::Heroic { prong.mirrored() } else { Model::default() };

    shaft(BUTT, 1.2, 5, pole_colour(tier))
        .with(spearhead([0.42, 0.55, 0.6][tier as usize], STEEL).at(0.0, 1.18, 0.0))
        .with(tassel(6, ARMY).dyed().at(0.0, 1.2, 0.0))
        .with(prongs)
}

/// Coiled rattan, painted with the face of a tiger to frighten horses.
fn tiger_shield(finish: Finish, tier: Tier) -> Model {
    const FACE: f32 = 0.1;

    let rim = if tier == Tier::Plain { palette::TIMBER } else { finish.trim };
    let back = [(0.0, 0.0), (0.2, 0.0), (0.3, -0.01), (0.41, -0.02), (0.46, -0.03)];
    let front = [(0.46, -0.03), (0.41, 0.04), (0.33, FACE), (0.0, FACE)];
    let disc = banded(&back, 14, &[RATTAN, palette::OCHRE, RATTAN, rim])
        .with(banded(&front, 14, &[rim, RATTAN, palette::GOLD]))
        .turned(about_x(90.0));

    let paint =
        |shape: &[_], layer: f32, colour| Model::face(shape, colour).at(0.0, 0.0, FACE + 0.004 * layer);
    let half_face = [
        paint(&outline(&[(0.04, 0.04), (0.13, 0.0), (0.22, 0.05), (0.24, 0.14)]), 1.0, Colour::WHITE),
        paint(&oval((0.14, 0.05), (0.035, 0.04), 5), 2.0, palette::INK),
        paint(&outline(&[(0.02, 0.05), (0.27, 0.15), (0.17, 0.17)]), 3.0, palette::INK),
        paint(&outline(&[(0.0, 0.19), (0.14, 0.23), (0.0, 0.25)]), 1.0, palette::INK),
        paint(&outline(&[(0.18, -0.05), (0.31, -0.09), (0.32, -0.01)]), 1.0, palette::INK),
        paint(&outline(&[(0.0, -0.1), (0.0, -0.26), (0.13, -0.23), (0.2, -0.11)]), 1.0, palette::LACQUER),
        paint(&outline(&[(0.06, -0.1), (0.11, -0.21), (0.15, -0.105)]), 2.0, Colour::WHITE),
    ];
    let nose = boss(0.055, 5, palette::INK).at(0.0, -0.04, FACE);
    let size = [0.92, 1.0, 1.08][tier as usize];

    disc.with(half_face.into_iter().collect::<Model>().mirrored())
        .with(nose)
        .stretched(size, size, 1.0)
        .at(0.0, 0.0, SHIELD_GAP)
}
