//! What folk carry. A tool has its grip at the origin and its length along Y, and a load is modelled on the back.

use yanwu_craft::Model;
use yanwu_craft::scenery::{banners, camp};
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::colours::{BRIGHT_GOLD, BRONZE, IRON, RATTAN, SILVER};
use super::forms::{about_x, about_y, about_z, banded, cutout, limb, tuft};
use super::weapons::{shaft, tassel};

/// From the hand to the ground.
const FOOT: f32 = -0.88;

pub fn staff(head: Model) -> Model {
    shaft(FOOT, 1.05, 6, palette::TIMBER).with(head.at(0.0, 1.05, 0.0))
}

pub fn drill_staff() -> Model {
    staff(
        Model::lathe(&[(0.045, -0.1), (0.05, 0.25), (0.0, 0.27)], 6, BRIGHT_GOLD)
            .with(tassel(6, palette::VERMILION).at(0.0, -0.08, 0.0)),
    )
}

/// A monk's, whose rings warn small creatures out of his way.
pub fn ringed_staff() -> Model {
    let hoop =
        [[0.0, 0.0, 0.0, 0.025], [0.16, 0.1, 0.0, 0.025], [0.15, 0.26, 0.0, 0.025], [0.0, 0.4, 0.0, 0.03]];
    let ring = Model::lathe(&[(0.05, 0.0), (0.07, 0.015), (0.05, 0.03), (0.05, 0.0)], 6, BRIGHT_GOLD);

    staff(limb(&hoop, 4, BRIGHT_GOLD).with(ring.turned(about_x(90.0)).at(0.17, 0.03, 0.0)).mirrored())
}

pub fn crook_and_gourd() -> Model {
    let crook = [
        [0.0, -0.02, 0.0, 0.035],
        [0.05, 0.16, 0.0, 0.05],
        [-0.06, 0.3, 0.0, 0.065],
        [-0.22, 0.24, 0.0, 0.05],
        [-0.2, 0.12, 0.0, 0.0],
    ];
    let gourd =
        [(0.0, -0.42), (0.13, -0.35), (0.13, -0.25), (0.05, -0.17), (0.09, -0.1), (0.02, 0.0), (0.0, 0.12)];

    staff(
        limb(&crook, 5, palette::TIMBER)
            .with(Model::lathe(&gourd, 8, Colour::hex(0xE09A3C)).at(-0.2, 0.06, 0.0)),
    )
}

pub fn leafy_staff() -> Model {
    staff(sprig(palette::HILL_GREEN).with(tassel(6, palette::LACQUER)))
}

pub fn oar() -> Model {
    let blade = Model::plate(
        &[(-0.04, -0.2), (0.04, -0.2), (0.15, 0.0), (0.13, 0.6), (-0.13, 0.6), (-0.15, 0.0)],
        0.04,
        RATTAN,
    );
    staff(blade.with(Model::block(0.29, 0.1, 0.05, palette::LACQUER).at(0.0, 0.38, 0.0)))
}

pub fn spade() -> Model {
    staff(Model::plate(&[(-0.17, -0.1), (0.17, -0.1), (0.16, 0.2), (0.0, 0.36), (-0.16, 0.2)], 0.04, SILVER))
        .stretched(1.0, 0.85, 1.0)
}

/// With the catch still on its line.
pub fn fishing_rod() -> Model {
    let rod = [
        [0.0, FOOT, 0.0, 0.03],
        [0.0, 0.9, 0.0, 0.026],
        [-0.14, 1.45, 0.05, 0.02],
        [-0.45, 1.66, 0.14, 0.012],
    ];
    let line = limb(&[[-0.45, 1.66, 0.14, 0.008], [-0.45, 1.0, 0.14, 0.008]], 3, palette::LIGHT_INK);
    let catch = fish(SILVER).stretched(0.55, 0.55, 0.55).turned(about_y(90.0)).at(-0.45, 0.75, 0.14);

    limb(&rod, 5, RATTAN).with(line).with(catch)
}

/// A unit long, head up, and centred on the origin.
pub fn fish(colour: Colour) -> Model {
    let body = Model::lathe(&[(0.04, -0.3), (0.17, 0.0), (0.17, 0.25), (0.0, 0.5)], 8, colour)
        .painted(|vertex| colour.mix(Colour::WHITE, vertex.position.z * 5.0));
    let tail = cutout(&[(0.0, -0.24), (0.2, -0.52), (0.0, -0.43), (-0.2, -0.52)], colour);
    let fin = cutout(&[(0.14, 0.22), (0.28, 0.02), (0.1, -0.14)], colour);
    let eye = Model::ball(0.03, 4, palette::INK).at(0.065, 0.32, 0.0);

    body.stretched(0.6, 1.0, 1.0).with(tail.with(fin).turned(about_y(90.0))).with(eye.mirrored())
}

pub fn hammer() -> Model {
    shaft(-0.14, 0.55, 6, palette::TIMBER).with(Model::block(0.36, 0.2, 0.2, IRON).at(0.0, 0.46, 0.0))
}

pub fn ladle() -> Model {
    let bowl = Model::lathe(&[(0.0, -0.09), (0.11, -0.05), (0.15, 0.03), (0.0, -0.03)], 8, BRONZE);
    shaft(-0.12, 0.5, 5, RATTAN).with(bowl.turned(about_x(90.0)).at(0.0, 0.62, 0.0))
}

/// Sealed with red cloth, and standing on the origin.
pub fn wine_jar() -> Model {
    let glaze = [(0.0, 0.0), (0.11, 0.0), (0.2, 0.2), (0.18, 0.32), (0.08, 0.39)];
    let label = cutout(&[(0.0, -0.08), (0.08, 0.0), (0.0, 0.08), (-0.08, 0.0)], palette::VERMILION);

    Model::lathe(&glaze, 10, palette::TIMBER)
        .with(Model::lathe(&[(0.14, 0.35), (0.08, 0.41), (0.11, 0.48), (0.0, 0.5)], 8, palette::VERMILION))
        .with(label.at(0.0, 0.23, 0.2))
}

pub fn abacus() -> Model {
    let beads = |height| Model::ball(0.033, 4, palette::LACQUER).in_row(5, 0.075).at(0.0, height, 0.02);

    Model::block(0.48, 0.3, 0.03, palette::TIMBER)
        .with(Model::block(0.41, 0.24, 0.04, palette::SAND).at(0.0, 0.03, 0.0))
        .with([0.07, 0.13, 0.23].into_iter().map(beads).collect())
        .at(0.0, 0.04, 0.03)
}

pub fn fan() -> Model {
    let leaf = |index: i8| {
        let colour = if index % 2 == 0 { palette::PAPER } else { palette::AGED_PAPER };
        cutout(&[(0.0, 0.14), (0.022, 0.14), (0.07, 0.42), (-0.07, 0.42), (-0.022, 0.14)], colour)
            .with(cutout(&[(0.0, 0.0), (0.018, 0.14), (-0.018, 0.14)], palette::TIMBER))
            .turned(about_z(f32::from(index) * 18.5))
    };
    (-3..=3).map(leaf).collect()
}

pub fn book() -> Model {
    Model::block(0.26, 0.34, 0.08, palette::LACQUER)
        .with(Model::block(0.255, 0.35, 0.05, palette::PAPER).at(0.012, -0.005, 0.0))
        .with(Model::block(0.1, 0.14, 0.09, BRIGHT_GOLD).at(0.0, 0.14, 0.0))
}

pub fn signal_flag() -> Model {
    let flag = banners::flag(Colour::WHITE).stretched(-0.6, 0.5, 0.6);
    shaft(-0.12, 0.8, 5, palette::TIMBER).with(flag.at(0.0, 0.28, 0.0))
}

pub fn sprig(colour: Colour) -> Model {
    tuft(&[[0.0; 3], [0.04, 0.2, 0.0], [0.17, 0.36, 0.0]], 0.055, colour).in_ring(4)
}

/// Sheathed, at the left hip.
pub fn sword() -> Model {
    let profile = [
        (0.0, -0.75),
        (0.04, -0.7),
        (0.04, 0.0),
        (0.1, 0.03),
        (0.03, 0.07),
        (0.03, 0.24),
        (0.06, 0.28),
        (0.0, 0.33),
    ];
    let colours =
        [BRIGHT_GOLD, palette::INK, BRIGHT_GOLD, BRIGHT_GOLD, palette::LACQUER, BRIGHT_GOLD, BRIGHT_GOLD];

    banded(&profile, 6, &colours).turned(about_x(52.0)).at(0.42, 0.78, 0.1)
}

pub fn herb_basket() -> Model {
    let weave = [(0.0, 0.0), (0.15, 0.0), (0.19, 0.2), (0.2, 0.27), (0.24, 0.5), (0.0, 0.44)];

    banded(&weave, 8, &[palette::OCHRE, RATTAN, palette::TIMBER, RATTAN, palette::PINE])
        .with(sprig(palette::YOUNG_GRASS).stretched(1.8, 1.2, 1.4).at(0.0, 0.42, 0.0))
        .at(0.0, 0.75, -0.45)
}

/// Sacks of rice, piled on a frame.
pub fn load() -> Model {
    let sack = |(height, colour)| {
        let bag =
            [[-0.42, 0.0, 0.0, 0.0], [-0.32, 0.0, 0.0, 0.17], [0.32, 0.0, 0.0, 0.17], [0.42, 0.0, 0.0, 0.0]];
        let cord = limb(&[[0.14, 0.0, 0.0, 0.18], [0.18, 0.0, 0.0, 0.18]], 7, palette::TIMBER);
        limb(&bag, 7, colour).with(cord.mirrored()).at(0.0, height, -0.54)
    };
    let sacks =
        [(0.95, palette::SAND), (1.27, palette::AGED_PAPER), (1.59, palette::SAND), (1.9, palette::OCHRE)];
    let pole = Model::rod(Vec3::new(0.2, 0.65, -0.33), Vec3::new(0.24, 2.15, -0.38), 0.03, palette::TIMBER);

    sacks.into_iter().map(sack).collect::<Model>().with(pole.mirrored())
}

pub fn powder_keg() -> Model {
    let fuse = [[0.0, 0.6, 0.0, 0.02], [0.08, 0.78, 0.0, 0.02], [0.24, 0.8, 0.0, 0.02]];
    camp::barrel().stretched(0.6, 0.62, 0.6).with(limb(&fuse, 4, palette::VERMILION)).at(0.0, 0.82, -0.5)
}

/// A ragged cape of straw or felt, round the shoulders.
pub fn cape(colour: Colour, fringe: Colour) -> Model {
    let tooth = cutout(&[(-0.1, 0.02), (0.0, -0.2), (0.1, 0.02)], fringe).turned(about_x(-12.0));

    Model::lathe(&[(0.41, 1.1), (0.34, 1.26), (0.12, 1.38)], 14, colour)
        .with(tooth.at(0.0, 1.1, 0.39).in_ring(14))
        .stretched(1.15, 1.0, 0.9)
}

/// A string of beads, or of teeth, which hangs on the chest.
pub fn necklace(bead: Model) -> Model {
    bead.at(0.0, 0.0, 0.27).in_ring(14).turned(about_x(32.0)).at(0.0, 1.27, 0.07)
}
