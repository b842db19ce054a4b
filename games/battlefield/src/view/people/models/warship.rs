//! A Dutch three-master, square-rigged and high in the stern. Its origin is on the water, and its bow is towards +Z.

use std::f32::consts::PI;

use yanwu_craft::Model;
use yanwu_craft::scenery::{banners, panel, shares, stick};
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::{Colour, palette};

use super::colours::{BRIGHT_GOLD, FELT};
use super::forms::{about_y, banded, cutout, limb, moved, skywards};

const HALF_LENGTH: f32 = 8.5;
const HALF_BEAM: f32 = 2.9;
const OAK: Colour = Colour::hex(0x96643A);
const DECK: Colour = Colour::hex(0xD2B07A);
const GREEN: Colour = Colour::hex(0x2F6E62);
const CANVAS: Colour = Colour::hex(0xF6EEDA);
/// How far the yards are braced round, in degrees, so that the sails show from the side.
const BRACED: f32 = 58.0;

/// Each band of the hull, between two shares of the way from the keel to the rail.
const STRAKES: [(f32, f32, Colour); 7] = [
    (0.0, 0.3, palette::PLASTER),
    (0.3, 0.44, OAK),
    (0.44, 0.5, FELT),
    (0.5, 0.74, OAK),
    (0.74, 0.79, BRIGHT_GOLD),
    (0.79, 0.95, GREEN),
    (0.95, 1.0, palette::LACQUER),
];

/// Each mast's place from stern to bow, and its height.
const SQUARE_RIGGED: [(f32, f32); 2] = [(4.6, 13.5), (-0.4, 16.0)];
const MIZZEN: (f32, f32) = (-5.2, 12.0);

/// All but the sails.
pub fn warship() -> Model {
    let masts =
        SQUARE_RIGGED.into_iter().chain([MIZZEN]).map(|(along, height)| mast(height).at(0.0, 0.0, along));
    let stays = [
        ((0.0, 5.6, 12.6), (0.0, 12.6, 4.6)),
        ((0.0, 8.0, 4.6), (0.0, 15.0, -0.4)),
        ((0.0, 9.0, -0.4), (0.0, 11.5, -5.2)),
    ];

    hull()
        .with(stern())
        .with(beakhead())
        .with(masts.collect())
        .with(stays.into_iter().map(|(from, to)| stick(from, to, 0.04, FELT)).collect())
}

/// A point on the starboard side. `along` runs from the stern to the bow, and `up` from keel to rail.
fn side(along: f32, up: f32) -> Vec3 {
    let offset = along * 2.0 - 1.0;
    let (sheer, plan) =
        if offset < 0.0 { (2.8, 1.0 - 0.32 * offset * offset) } else { (1.2, (1.0 - offset.powi(4)).sqrt()) };
    // The sides lean in above the guns.
    let section = 0.55 + 0.45 * (up * 2.6).sin();
    let height = (-1.0).lerp(2.9 + sheer * offset * offset * up, up);

    Vec3::new(-HALF_BEAM * plan * section, height, offset * HALF_LENGTH * (0.86 + 0.14 * up))
}

fn hull() -> Model {
    const COLUMNS: u32 = 16;

    let to_middle = |point: Vec3, share: f32| point.with_x(point.x * (1.0 - share));
    let strakes = STRAKES.into_iter().map(|(low, high, colour)| {
        let planks = Model::patch(COLUMNS, 1, colour, |along, up| side(along, low.lerp(high, up)));
        planks.with(Model::patch(1, 1, colour, |right, up| {
            to_middle(side(0.0, low.lerp(high, up)), 1.0 - right)
        }))
    });
    let bulwark = Model::patch(COLUMNS, 1, palette::LACQUER, |along, down| {
        to_middle(side(along, 1.0 - 0.12 * down), 0.12 * down)
    });
    let deck =
        Model::patch(COLUMNS, 1, DECK, |along, inwards| to_middle(side(along, 0.88), 0.1.lerp(1.0, inwards)));
    let guns = shares(5).map(|share| moved(gun(), side(0.22 + 0.54 * share, 0.62)));

    strakes.chain(guns).collect::<Model>().with(bulwark).with(deck).mirrored()
}

/// Run out through its port, towards -X.
fn gun() -> Model {
    let barrel =
        [[0.0, 0.0, 0.0, 0.2], [-0.85, 0.05, 0.0, 0.16], [-0.95, 0.05, 0.0, 0.2], [-0.9, 0.05, 0.0, 0.0]];

    Model::block(0.3, 0.7, 0.8, palette::INK)
        .at(0.0, -0.35, 0.0)
        .with(Model::block(0.7, 0.08, 0.85, palette::VERMILION).at(-0.3, 0.42, 0.0))
        .with(limb(&barrel, 6, FELT))
}

/// The great cabin, with its windows, lanterns and ensign.
fn stern() -> Model {
    let window = panel(0.55, 0.7, Colour::hex(0xFFE9A0));
    let astern = window.clone().in_row(3, 0.85).turned(about_y(180.0)).at(0.0, 4.7, -8.43);
    let abeam = window.in_row(3, 1.0).turned(about_y(90.0)).at(1.63, 4.9, -6.7).mirrored();
    let lantern = banded(
        &[(0.0, 0.0), (0.28, 0.2), (0.34, 0.7), (0.0, 1.1)],
        6,
        &[BRIGHT_GOLD, palette::DUSK, BRIGHT_GOLD],
    );
    let crest =
        cutout(&[(0.0, 0.0), (1.7, 0.0), (1.3, 0.5), (0.6, 0.55), (0.0, 1.1)], BRIGHT_GOLD).mirrored();

    Model::block(3.2, 3.0, 3.6, GREEN)
        .at(0.0, 2.9, -6.6)
        .with(Model::block(3.6, 0.22, 4.0, palette::LACQUER).at(0.0, 5.9, -6.6))
        .with(Model::block(3.2, 0.05, 3.6, DECK).at(0.0, 6.12, -6.6))
        .with(astern.with(abeam))
        .with(crest.at(0.0, 6.1, -8.55))
        .with(lantern.in_row(2, 3.2).at(0.0, 6.1, -8.4))
        .with(banners::tricolour(4.5).turned(about_y(90.0)).at(0.0, 6.1, -8.3))
}

/// With the bowsprit, and a gilded head.
fn beakhead() -> Model {
    let beak = [[0.0, 1.2, 7.4, 0.9], [0.0, 1.9, 9.6, 0.5], [0.0, 2.6, 10.6, 0.2]];

    limb(&beak, 4, OAK).faceted().with(Model::ball(0.5, 6, BRIGHT_GOLD).at(0.0, 2.9, 10.6)).with(limb(
        &[[0.0, 3.2, 6.5, 0.22], [0.0, 5.7, 12.8, 0.09]],
        5,
        palette::TIMBER,
    ))
}

pub fn sails() -> Model {
    let square = SQUARE_RIGGED.map(|(along, height)| square_sails(height).at(0.0, 0.0, along));
    square.into_iter().collect::<Model>().with(lateen().at(0.0, 0.0, MIZZEN.0))
}

fn square_sails(height: f32) -> Model {
    let course = sail([0.52, 0.5], 0.28).at(0.0, 0.29, 0.0);
    let topsail = sail([0.5, 0.32], 0.28).at(0.0, 0.63, 0.0);

    course.with(topsail).stretched(height, height, height).turned(about_y(BRACED))
}

/// A three-cornered sail on a slanting yard.
fn lateen() -> Model {
    let cloth = cutout(&[(-2.0, 6.6), (3.4, 7.0), (3.0, 12.0)], CANVAS).lit_as(skywards);
    let yard = stick((-2.3, 6.3, 0.0), (3.3, 12.3, 0.0), 0.09, palette::TIMBER);

    cloth.with(yard).at(0.0, 0.0, 0.25).turned(about_y(80.0))
}

/// With its top, its shrouds and the company's flag.
fn mast(height: f32) -> Model {
    let top = Model::lathe(&[(0.2, 0.0), (0.7, 0.15), (0.75, 0.5), (0.0, 0.3)], 8, palette::TIMBER);
    let shrouds =
        [-1.4, -0.8, -0.2].map(|aft| stick((2.15, 2.9, aft), (0.2, 0.58 * height, 0.0), 0.035, FELT));
    let flag = banners::tricolour(6.0).turned(about_y(90.0));

    Model::lathe(&[(0.28, 2.0), (0.12, height - 1.0)], 6, palette::TIMBER)
        .with(top.at(0.0, 0.58 * height, 0.0))
        .with(shrouds.into_iter().collect::<Model>().mirrored())
        .with(flag.at(0.0, height - 5.0, 0.0))
}

/// Hangs from its yard, and bellies towards +Z. Its lengths are shares of the mast's height.
fn sail([foot, head]: [f32; 2], drop: f32) -> Model {
    let cloth = Model::patch(6, 4, CANVAS, |across, up| {
        let belly = (across * PI).sin() * 0.03 + (0.25.lerp(1.0, up) * PI).sin() * 0.06;
        let roach = 0.03 * (across * PI).sin() * (1.0 - up);
        Vec3::new((across - 0.5) * foot.lerp(head, up), up * drop + roach, 0.02 + belly)
    });
    let yard = stick((-0.56 * head, drop, 0.025), (0.56 * head, drop, 0.025), 0.008, palette::TIMBER);

    cloth
        .painted(|vertex| palette::SAND.mix(CANVAS, 0.3 + vertex.position.y / drop))
        .swaying(|at| (drop - at.y) * 0.6)
        .backed()
        .lit_as(skywards)
        .with(yard)
}
