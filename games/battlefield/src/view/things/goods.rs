//! Made things. Each stands on the origin and faces +Z.

use yanwu_craft::Model;
use yanwu_craft::scenery::{Detail, lanterns, shares, stick};
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::{Colour, palette};

use crate::view::people::forms::{about_x, about_z, banded, boss, limb, skywards};
use crate::view::people::tools;

const GOLD: Colour = Colour::hex(0xF0C04A);
const PLANKS: Colour = Colour::hex(0xA5774A);
const BRONZE: Colour = Colour::hex(0xB98A48);
const IRON: Colour = Colour::hex(0x464C58);

/// A knotted cloth, which a node's dye colours.
pub fn bundle() -> Model {
    let cloth =
        Model::lathe(&[(0.0, -0.05), (0.34, 0.0), (0.42, 0.2), (0.3, 0.42), (0.08, 0.54)], 8, Colour::WHITE);
    let ear =
        limb(&[[0.0, 0.52, 0.0, 0.05], [0.16, 0.68, 0.0, 0.11], [0.36, 0.76, 0.0, 0.0]], 5, Colour::WHITE);
    let cord = Model::lathe(&[(0.11, 0.49), (0.14, 0.54), (0.09, 0.59)], 8, GOLD);

    cloth.with(ear.mirrored()).dyed().with(cord)
}

/// Lacquered and bound in brass, under a round lid.
pub fn chest() -> Model {
    let round = |radius: f32, width: f32, colour| {
        let profile = [(0.0, 0.0), (radius, 0.0), (radius, width), (0.0, width)];
        banded(&profile, 12, &[colour])
            .at(0.0, -width / 2.0, 0.0)
            .turned(about_z(90.0))
            .stretched(1.0, 0.75, 1.0)
            .at(0.0, 0.62, 0.0)
    };
    let strap = round(0.48, 0.14, GOLD).with(Model::block(0.14, 0.62, 0.96, GOLD));

    Model::block(1.4, 0.62, 0.9, palette::LACQUER)
        .with(round(0.45, 1.4, palette::VERMILION))
        .with(strap.in_row(2, 0.95))
        .with(Model::block(1.46, 0.07, 0.94, palette::INK).at(0.0, 0.58, 0.0))
        .with(Model::block(1.52, 0.3, 1.02, palette::TIMBER).at(0.0, -0.2, 0.0))
        .with(boss(0.17, 8, GOLD).with(boss(0.05, 4, palette::INK).at(0.0, 0.0, 0.06)).at(0.0, 0.56, 0.48))
}

/// A counter of wares under a striped awning.
pub fn stall() -> Model {
    let post = |z, height| stick((1.35, -0.3, z), (1.35, height, z), 0.06, palette::TIMBER);
    let counter = Model::block(2.5, 1.1, 0.9, PLANKS)
        .with(Model::block(2.75, 0.08, 1.1, palette::TIMBER).at(0.0, 1.1, 0.0))
        .with(Model::block(1.5, 0.62, 1.14, palette::AZURITE).at(0.0, 0.58, 0.0))
        .with(
            boss(0.2, 10, GOLD).with(boss(0.08, 4, palette::AZURITE).at(0.0, 0.0, 0.06)).at(0.0, 0.88, 0.57),
        );
    let lantern = lanterns::paper_lantern(Detail::Fine).stretched(0.7, 0.7, 0.7);

    counter
        .with(wares().at(0.0, 1.2, 0.0))
        .at(0.0, -0.2, 0.4)
        .with(post(0.9, 2.75).with(post(-0.9, 3.2)).mirrored())
        .with(awning())
        .with(lantern.at(1.55, 2.55, 1.1))
}

fn wares() -> Model {
    let bolt = |(x, y, colour)| Model::rod(Vec3::new(x, y, -0.35), Vec3::new(x, y, 0.4), 0.11, colour);
    let silks =
        [(-1.0, 0.1, palette::MALACHITE), (-0.77, 0.1, palette::DUSK), (-0.885, 0.29, palette::VERMILION)];
    let basket = Model::lathe(&[(0.22, 0.0), (0.34, 0.14), (0.0, 0.12)], 8, palette::SAND);
    let orange = Model::ball(0.1, 6, Colour::hex(0xF0902E));

    basket
        .with(orange.clone().at(0.0, 0.19, 0.16).in_ring(5))
        .with(orange.at(0.0, 0.3, 0.0))
        .with(silks.into_iter().map(bolt).collect())
        .with(tools::wine_jar().stretched(1.2, 1.2, 1.2).at(0.85, 0.0, 0.0))
}

fn awning() -> Model {
    const STRIPES: u8 = 7;
    const WIDTH: f32 = 3.2;
    /// The height and depth of each fold, from the valance to the back.
    const FOLDS: [(f32, f32); 4] = [(2.45, 1.25), (2.72, 1.22), (2.88, 0.1), (3.28, -1.05)];

    let stripes = shares(STRIPES).zip(0..STRIPES).map(|(left, index)| {
        let colour = if index % 2 == 0 { palette::VERMILION } else { palette::PAPER };
        Model::patch(2, 3, colour, |across, up| {
            let (height, depth) = FOLDS[(up * 3.0).round() as usize];
            let scallop = if (across, up) == (0.5, 0.0) { 0.12 } else { 0.0 };
            Vec3::new((-0.5).lerp(0.5, left + across / f32::from(STRIPES)) * WIDTH, height - scallop, depth)
        })
    });
    stripes.collect::<Model>().backed().lit_as(skywards).swaying(|at| (2.8 - at.y).max(0.0) * 0.2)
}

/// A bronze gun on a wheeled carriage, with its shot beside it.
pub fn cannon() -> Model {
    let profile = [
        (0.0, -1.15),
        (0.12, -1.08),
        (0.06, -0.95),
        (0.34, -0.85),
        (0.36, -0.7),
        (0.31, -0.68),
        (0.28, 0.2),
        (0.32, 0.22),
        (0.32, 0.34),
        (0.26, 0.36),
        (0.21, 1.45),
        (0.3, 1.68),
        (0.17, 1.7),
        (0.0, 1.4),
    ];
    let colours =
        [BRONZE, BRONZE, BRONZE, GOLD, GOLD, BRONZE, GOLD, GOLD, GOLD, BRONZE, GOLD, GOLD, palette::INK];
    let barrel = banded(&profile, 10, &colours).turned(about_x(83.0)).at(0.0, 1.15, 0.1);

    let rim = [
        (0.0, -0.07),
        (0.5, -0.07),
        (0.62, -0.08),
        (0.62, 0.08),
        (0.5, 0.07),
        (0.16, 0.07),
        (0.12, 0.2),
        (0.0, 0.2),
    ];
    let wheel = banded(&rim, 12, &[PLANKS, IRON, IRON, IRON, PLANKS, IRON, IRON]).turned(about_z(-90.0));
    let cheek = Model::block(0.16, 0.45, 2.3, palette::LACQUER).turned(about_x(-20.0)).at(0.36, 0.36, -0.55);
    let ball = Model::ball(0.17, 8, IRON);
    let shot = ball.clone().at(0.0, 0.14, 0.2).in_ring(3).with(ball.at(0.0, 0.4, 0.0));

    barrel
        .with(wheel.at(0.62, 0.6, 0.2).with(cheek).mirrored())
        .with(Model::block(1.2, 0.2, 0.22, palette::TIMBER).at(0.0, 0.5, 0.2))
        .with(Model::block(0.8, 0.25, 0.3, palette::TIMBER).at(0.0, 0.08, -1.45))
        .with(shot.at(1.3, 0.0, -0.7))
}
