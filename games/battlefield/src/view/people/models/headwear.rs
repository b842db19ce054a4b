//! What folk wear on their heads, modelled about the middle of the head.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::colours::{BRIGHT_GOLD, FELT, LEATHER, RATTAN, STEEL};
use super::forms::{about_x, about_y, about_z, arc, banded, boss, cutout, limb, outline, oval, ribbon};

const GAUZE: Colour = Colour::hex(0x2E2F3A);

/// Hair wound on the crown, with a pin through it.
pub fn topknot(hair: Colour, tie: Colour) -> Model {
    Model::ball(0.12, 8, hair)
        .at(0.0, 0.41, -0.04)
        .with(Model::lathe(&[(0.11, 0.28), (0.09, 0.35)], 8, tie).at(0.0, 0.0, -0.04))
        .with(limb(&[[-0.24, 0.39, -0.04, 0.0], [0.2, 0.43, -0.04, 0.025], [0.24, 0.43, -0.04, 0.0]], 4, tie))
}

/// Knotted behind, with its ends flying.
pub fn headband(colour: Colour) -> Model {
    let band = Model::lathe(&[(0.3, 0.07), (0.33, 0.11), (0.29, 0.18)], 14, colour).turned(about_x(-14.0));
    let end = ribbon(&[[0.02, 0.06, -0.32], [0.14, -0.04, -0.44], [0.2, -0.26, -0.5]], 0.11, colour);

    band.with(end.mirrored())
}

/// A cloth over the hair, tied above the brow.
pub fn kerchief(colour: Colour, border: Colour) -> Model {
    let cloth = Model::lathe(&[(0.33, 0.13), (0.28, 0.26), (0.15, 0.35), (0.0, 0.37)], 12, colour);
    let ear = limb(&[[0.0, 0.2, 0.27, 0.03], [0.1, 0.29, 0.3, 0.06], [0.2, 0.42, 0.28, 0.0]], 5, colour);

    cloth
        .with(Model::lathe(&[(0.32, 0.07), (0.34, 0.1), (0.33, 0.13)], 12, border))
        .with(ear.mirrored())
        .turned(about_x(-18.0))
}

/// Two coils of hair, with a flower and a dangling pin.
pub fn high_bun(hair: Colour, flower: Colour) -> Model {
    let pin = [
        [-0.12, 0.38, -0.06, 0.02],
        [-0.36, 0.47, -0.04, 0.018],
        [-0.38, 0.3, -0.04, 0.035],
        [-0.38, 0.24, -0.04, 0.0],
    ];

    Model::ball(0.18, 10, hair)
        .at(0.0, 0.33, -0.08)
        .with(Model::ball(0.12, 8, hair).at(0.03, 0.52, -0.1))
        .with(limb(&pin, 4, BRIGHT_GOLD))
        .with(bloom(flower).turned(about_z(-35.0)).turned(about_x(40.0)).at(0.21, 0.25, 0.12))
}

fn bloom(colour: Colour) -> Model {
    Model::ball(0.05, 5, colour)
        .at(0.0, 0.0, 0.06)
        .in_ring(5)
        .with(Model::ball(0.04, 5, BRIGHT_GOLD).at(0.0, 0.03, 0.0))
}

/// Black gauze with two stiff wings, as the Ming's great officers wore.
pub fn winged_cap() -> Model {
    let crown = Model::lathe(&[(0.33, 0.14), (0.29, 0.29), (0.0, 0.35)], 12, GAUZE);
    let back =
        Model::lathe(&[(0.23, 0.2), (0.21, 0.46), (0.12, 0.56), (0.0, 0.57)], 10, GAUZE).at(0.0, 0.0, -0.09);
    let wing = Model::extrude(&oval((0.46, 0.0), (0.24, 0.075), 10), 0.025, GAUZE).turned(about_z(8.0));

    crown
        .with(back)
        .with(wing.at(0.0, 0.24, -0.2).mirrored())
        .with(Model::lathe(&[(0.325, 0.1), (0.345, 0.13), (0.33, 0.17)], 12, BRIGHT_GOLD))
        .with(boss(0.06, 6, palette::MALACHITE).at(0.0, 0.22, 0.315))
}

/// Of six panels, with a button on top.
pub fn skullcap(colour: Colour) -> Model {
    let profile = [(0.33, 0.1), (0.33, 0.18), (0.27, 0.3), (0.14, 0.38), (0.0, 0.4)];

    banded(&profile, 12, &[colour, GAUZE, GAUZE, GAUZE])
        .with(Model::ball(0.06, 6, palette::VERMILION).at(0.0, 0.44, 0.0))
        .with(boss(0.05, 6, palette::MALACHITE).at(0.0, 0.14, 0.325))
        .turned(about_x(-8.0))
}

/// A scholar's, tall and square, with two ribbons behind.
pub fn square_cap() -> Model {
    let cap =
        Model::lathe(&[(0.0, 0.13), (0.4, 0.13), (0.34, 0.3), (0.39, 0.6), (0.0, 0.6)], 4, GAUZE).faceted();
    let tail = ribbon(&[[0.1, 0.3, -0.27], [0.18, 0.0, -0.42], [0.22, -0.45, -0.44]], 0.1, GAUZE);

    cap.with(boss(0.05, 4, palette::MIST).at(0.0, 0.22, 0.265)).turned(about_x(-8.0)).with(tail.mirrored())
}

pub fn bamboo_hat() -> Model {
    let weave = [(0.0, 0.24), (0.62, 0.1), (0.56, 0.15), (0.36, 0.27), (0.3, 0.31), (0.0, 0.55)];
    banded(&weave, 14, &[palette::OCHRE, palette::TIMBER, RATTAN, palette::OCHRE, RATTAN])
        .turned(about_x(-14.0))
}

/// The silver horns and fringe of the south-western hills.
pub fn silver_crown() -> Model {
    let horn = [(0.0, 0.22), (0.24, 0.27), (0.42, 0.46), (0.42, 0.8), (0.31, 0.52), (0.18, 0.42), (0.0, 0.4)];
    let ray = cutout(&[(0.0, 0.35), (0.035, 0.6), (0.0, 0.74), (-0.035, 0.6)], STEEL);
    let drop = Model::ball(0.028, 4, STEEL).stretched(1.0, 1.6, 1.0).at(0.0, 0.1, 0.325);

    banded(&[(0.33, 0.13), (0.32, 0.19), (0.3, 0.28), (0.0, 0.35)], 12, &[palette::LACQUER, STEEL, STEEL])
        .with(drop.in_ring(16))
        .with(Model::extrude(&outline(&horn), 0.03, STEEL).mirrored().with(ray).at(0.0, 0.0, 0.1))
}

/// Globe amaranths and marigolds among leaves, as the Siraya weave them.
pub fn wreath() -> Model {
    let flowers = |colour| Model::ball(0.07, 6, Colour::hex(colour)).at(0.0, 0.18, 0.31).in_ring(6);

    Model::lathe(&[(0.28, 0.1), (0.34, 0.16), (0.26, 0.23)], 12, palette::HILL_GREEN)
        .with(flowers(0xC2438C))
        .with(flowers(0xF5B335).turned(about_y(30.0)))
        .turned(about_x(-14.0))
}

/// With flaps against sparks.
pub fn leather_cap() -> Model {
    banded(&[(0.34, 0.1), (0.335, 0.17), (0.26, 0.31), (0.0, 0.39)], 10, &[FELT, LEATHER, LEATHER])
        .with(arc(&[(0.37, -0.2), (0.33, 0.12)], (72.0, 288.0), 8, LEATHER).backed())
        .with(boss(0.06, 6, palette::GOLD).at(0.0, 0.2, 0.31))
}

pub fn spectacles() -> Model {
    let mut rim = oval((0.112, -0.025), (0.085, 0.085), 10);
    rim.extend_from_within(..2);
    let path: Vec<_> = rim.iter().map(|point| (point.extend(0.3 - 0.25 * point.x), 0.012)).collect();

    Model::tube(&path, 3, palette::TIMBER).mirrored()
}
