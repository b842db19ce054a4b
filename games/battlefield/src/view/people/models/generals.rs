//! The five generals as they are under their armour, with all that they never take off.

use yanwu_craft::Model;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{HIPS, MISSILE, SKELETON, Side};
use super::anatomy::{
    WAIST, fitted, hose, in_hand, on_both_sides, on_chest, on_head, on_hips, shoe, sleeve, sole,
};
use super::colours::{ARMY, DEEP_ARMY, FELT, IRON, LEATHER};
use super::forms::{about_x, about_z, banded, cutout, moved, ribbon};
use super::{banners, faces};
use crate::catalogue::Element;

const CLAY: Colour = Colour::hex(0xB9794A);

/// How wide a general is, where a soldier is 1.
pub fn girth(element: Element) -> f32 {
    match element {
        Element::Metal => 1.08,
        Element::Wood => 0.86,
        Element::Water => 0.84,
        Element::Fire => 1.14,
        Element::Earth => 1.2,
    }
}

pub fn body(element: Element) -> Model {
    on_head(faces::head(element))
        .with(robe(element))
        .with(on_both_sides(|side| arm(side, element).with(leg(side, element))))
        .with(banners::banner(element))
        .with(belongings(element))
}

fn robe(element: Element) -> Model {
    let hem = match element {
        Element::Water => 0.5,
        Element::Metal | Element::Fire | Element::Earth => 0.46,
        Element::Wood => 0.42,
    };
    let flare = 0.26 + 0.36 * (WAIST - hem);
    let chest = Model::lathe(&[(0.25, 1.1), (0.26, 1.2), (0.1, 1.33)], 10, ARMY).dyed();
    let skirt = Model::lathe(&[(flare - 0.015, hem + 0.05), (0.285, 0.7), (0.22, WAIST)], 12, ARMY).dyed();
    let border =
        banded(&[(0.0, 0.66), (flare, hem), (flare - 0.015, hem + 0.05)], 12, &[FELT, palette::PAPER]);
    let scarf = Model::lathe(&[(0.2, 1.24), (0.235, 1.3), (0.14, 1.37)], 10, element.colour());

    on_chest(fitted(chest, girth(element)).with(scarf))
        .with(on_hips(fitted(skirt.with(border), girth(element))))
}

fn arm(side: Side, element: Element) -> Model {
    let thickness = girth(element);
    let sized = |profile: &[(f32, f32)]| -> Vec<_> {
        profile.iter().map(|&(radius, place)| (radius * thickness, place)).collect()
    };
    let cloth = sized(&[(0.0, -1.3), (0.1, -1.0), (0.11, -0.1), (0.11, 0.15), (0.06, 0.35)]);
    let bracer = sized(&[(0.095, 0.25), (0.07, 0.85)]);
    let (cuff, fist) = if element == Element::Metal { (FELT, IRON) } else { (FELT, faces::skin(element)) };

    sleeve(side, &cloth, 7, ARMY)
        .dyed()
        .with(sleeve(side, &bracer, 7, cuff))
        .with(in_hand(side, Model::ball(0.095 * thickness, 7, fist)))
}

fn leg(side: Side, element: Element) -> Model {
    let wide = 0.125 * girth(element);
    let trousers = hose(side, &[(0.8 * wide, -0.8), (wide, 0.0), (0.6 * wide, 0.35)], 6, DEEP_ARMY).dyed();
    let boot = hose(side, &[(0.85 * wide, 0.22), (0.07, 1.15)], 7, FELT);

    trousers.with(boot).with(shoe(side, 6, FELT)).with(sole(side))
}

fn belongings(element: Element) -> Model {
    match element {
        Element::Wood => SKELETON.bind(HIPS, quiver().turned(about_z(62.0)).at(-0.16, 0.72, -0.33)),
        Element::Water => on_chest(streamers(element.colour())),
        Element::Fire => {
            let slung = pot().at(0.2, 0.68, -0.38).mirrored();
            let in_palm = moved(pot(), SKELETON.rest(MISSILE) + Vec3::new(0.0, 0.15, 0.2));
            SKELETON.bind(HIPS, slung).with(SKELETON.bind(MISSILE, in_palm))
        }
        Element::Metal | Element::Earth => Model::default(),
    }
}

fn quiver() -> Model {
    let case = banded(
        &[(0.0, -0.3), (0.07, -0.28), (0.09, 0.2), (0.1, 0.27), (0.0, 0.25)],
        6,
        &[LEATHER, LEATHER, palette::GOLD],
    );
    let feather = cutout(
        &[(0.0, 0.22), (0.045, 0.38), (0.045, 0.54), (0.0, 0.5), (-0.045, 0.54), (-0.045, 0.38)],
        palette::PAPER,
    );

    case.with(feather.turned(about_x(12.0)).in_ring(3))
}

/// The long ends of a scarf.
fn streamers(colour: Colour) -> Model {
    let long = [[-0.08, 1.3, -0.2], [-0.3, 1.24, -0.45], [-0.5, 1.28, -0.7], [-0.8, 1.08, -0.9]];
    let short = [[-0.04, 1.3, -0.2], [-0.16, 1.12, -0.45], [-0.3, 1.02, -0.68], [-0.42, 0.78, -0.8]];
    ribbon(&long, 0.17, colour).with(ribbon(&short, 0.15, colour))
}

/// A clay pot of gunpowder, stopped with a rag.
fn pot() -> Model {
    let clay = Model::lathe(&[(0.0, -0.13), (0.12, -0.08), (0.135, 0.04), (0.05, 0.13)], 7, CLAY);
    clay.with(Model::lathe(&[(0.04, 0.12), (0.08, 0.18), (0.0, 0.24)], 5, Element::Fire.colour()))
}
