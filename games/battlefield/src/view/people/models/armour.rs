//! A general's armour. Each tier has more plates and brighter trim, and the last has a cape.

use std::f32::consts::PI;

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Vec2, Vec3};

use super::super::skeleton::{CAPE, CHEST, HIPS, SKELETON, Side};
use super::anatomy::{DEPTH, WAIST, fitted, on_both_sides, on_chest, on_hips};
use super::colours::{ARMY, DEEP_ARMY, Finish};
use super::forms::{about_y, about_z, arc, banded, boss, lamellae, limb, moved};
use super::generals::girth;
use crate::catalogue::{Element, Tier};

pub fn armour(element: Element, tier: Tier) -> Model {
    let (finish, girth) = (Finish::of(element, tier), girth(element));
    let shoulders = on_both_sides(|side| pauldron(side, element, tier));

    let suit = on_chest(fitted(cuirass(finish, tier), girth))
        .with(SKELETON.bind(HIPS, fitted(belt(finish), girth)))
        .with(on_hips(fitted(tasset(finish, tier).mirrored(), girth)))
        .with(shoulders);
    if tier == Tier::Heroic { suit.with(cape(element, finish)) } else { suit }
}

/// Rows of plates, with a mirror over the heart and another that holds the banner.
fn cuirass(finish: Finish, tier: Tier) -> Model {
    let rows = [(0.245, 0.91), (0.27, 1.01), (0.283, 1.11), (0.27, 1.2)];
    let lining = Model::lathe(&[(0.23, WAIST), (0.275, 1.11), (0.26, 1.2)], 12, finish.shadow());
    let plates = rows.windows(2).map(|row| lamellae([row[0], row[1]], (0.0, 360.0), 14, finish.plate));
    let yoke = Model::lathe(&[(0.288, 1.19), (0.262, 1.23)], 12, finish.trim);

    let radius = if tier == Tier::Plain { 0.095 } else { 0.125 };
    let jewel = boss(0.6 * radius, 8, finish.accent).at(0.0, 0.0, 0.2 * radius);
    let mirrors = boss(radius, 8, finish.trim).with(jewel).at(0.0, 1.05, 0.305).in_ring(2);

    lining.with(plates.collect()).with(yoke).with(mirrors)
}

fn belt(finish: Finish) -> Model {
    let sash = Model::lathe(&[(0.27, WAIST - 0.07), (0.285, WAIST), (0.25, WAIST + 0.07)], 10, finish.accent);
    sash.with(boss(0.08, 6, finish.trim).at(0.0, WAIST, 0.275))
}

/// The plates over the left thigh.
fn tasset(finish: Finish, tier: Tier) -> Model {
    const SPAN: (f32, f32) = (28.0, 146.0);
    const BINDING: f32 = 7.0;

    let rows: u8 = if tier == Tier::Plain { 2 } else { 3 };
    let edge = |row: f32| (0.29 + 0.048 * row, WAIST - 0.05 - 0.095 * row);
    let seams: Vec<_> = (0..=rows).rev().map(|row| edge(row.into())).collect();
    let plates = seams.windows(2).map(|row| lamellae([row[0], row[1]], SPAN, 6, finish.plate));

    let (front, back) = ((SPAN.0 - BINDING, SPAN.0), (SPAN.1, SPAN.1 + BINDING));
    let hem = arc(&[edge(f32::from(rows) + 0.6), seams[0]], (front.0, back.1), 6, finish.trim);
    let bindings = [front, back].map(|span| arc(&seams, span, 1, finish.trim));
    let lining = arc(&seams, SPAN, 5, finish.shadow()).stretched(0.97, 1.0, 0.97);

    plates.chain(bindings).chain([hem, lining]).collect()
}

/// A dome of plates that goes half way with the arm. The finest sweeps up like the eaves of a roof.
fn pauldron(side: Side, element: Element, tier: Tier) -> Model {
    let finish = Finish::of(element, tier);
    let breadth = if element == Element::Metal { 1.22 } else { girth(element).min(1.05) };
    let size = breadth * if tier == Tier::Plain { 1.0 } else { 1.15 };

    let rim = banded(&[(0.0, 0.0), (0.2, -0.05), (0.12, 0.07)], 8, &[finish.shadow(), finish.trim]);
    let dome = lamellae([(0.16, 0.01), (0.115, 0.085)], (0.0, 360.0), 9, finish.plate).with(Model::lathe(
        &[(0.135, 0.075), (0.0, 0.135)],
        8,
        finish.plate,
    ));
    let ornament = match tier {
        Tier::Plain => Model::default(),
        Tier::Fine => Model::lathe(&[(0.06, 0.1), (0.0, 0.17)], 6, finish.accent),
        Tier::Heroic => {
            limb(&[[0.03, 0.06, 0.0, 0.08], [0.15, 0.14, 0.0, 0.05], [0.16, 0.3, 0.0, 0.0]], 5, finish.trim)
        }
    };

    let left = rim.with(dome).with(ornament).turned(about_z(-32.0)).stretched(size * side.sign, size, size);
    let placed = moved(left, SKELETON.rest(side.shoulder) + side.place(0.06, 0.015, 0.0));
    SKELETON.blend(placed, |_| (CHEST, side.shoulder, 0.3))
}

pub fn cape(element: Element, finish: Finish) -> Model {
    const TOP: f32 = 1.27;
    const LENGTH: f32 = 0.86;

    // It falls in folds, which deepen towards a hem that dips in the middle.
    let drape = |across: f32, down: f32| {
        let fold = 0.06 * down * (across * 8.0 * PI).cos();
        let radii = Vec2::new(0.27, 0.33 * DEPTH).lerp(Vec2::new(0.47, 0.5), down.max(0.0).powf(0.7));
        let radii = radii * girth(element).powf(0.7) + fold;
        let way = about_y(122.0.lerp(238.0, across)) * Vec3::Z;
        let drop = LENGTH * down * (0.82 + 0.18 * (across * PI).sin());
        Vec3::new(way.x * radii.x, TOP - drop, way.z * radii.y - 0.03)
    };
    let strip = |top: f32, bottom: f32, rows, colour| {
        Model::patch(8, rows, colour, |across, up| drape(across, bottom.lerp(top, up)))
    };
    let cloth = strip(0.0, 0.8, 2, ARMY).dyed().with(strip(0.8, 0.86, 1, finish.accent));
    let lining = Model::patch(8, 2, DEEP_ARMY, |across, down| drape(across, down) + Vec3::Z * 0.02).dyed();

    let cape =
        cloth.with(strip(0.86, 0.9, 1, ARMY).dyed()).with(strip(0.9, 1.0, 1, finish.trim)).with(lining);
    SKELETON.blend(cape.swaying(|at| (TOP - at.y) * 0.06), |at| (CHEST, CAPE, (TOP - at.y) * 1.6))
}
