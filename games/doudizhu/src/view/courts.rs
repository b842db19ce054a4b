//! The court cards' portraits: a guardsman, an empress and an emperor. Their robes take the suit's colour.

use std::f32::consts::{FRAC_PI_2, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2};
use yanwu_sdk::{Colour, palette};

const SKIN: Colour = Colour::hex(0xF6D3AE);
/// All of a portrait's layers fit under the next card.
const LAYER: f32 = 0.0007;

/// Each is about 1.5 wide and 2 high, and lies flat.
pub fn portraits() -> [Model; 3] {
    [guardsman(), empress(), emperor()].map(|layers| {
        let stacked =
            layers.into_iter().zip(0_u8..).map(|(layer, index)| layer.at(0.0, 0.0, f32::from(index) * LAYER));
        stacked.collect::<Model>().turned(Quat::from_rotation_x(-FRAC_PI_2))
    })
}

fn guardsman() -> Vec<Model> {
    let helmet = halves(
        &[(0.0, 0.26), (0.36, 0.24), (0.44, -0.12), (0.52, 0.3), (0.34, 0.56), (0.05, 0.72), (0.0, 1.05)],
        palette::ROCK,
    );
    let plume = oval((0.0, 0.8), (0.17, 0.11), palette::VERMILION);

    bust([helmet, plume, halves(&[(0.0, 0.26), (0.46, 0.24), (0.44, 0.35), (0.0, 0.37)], palette::GOLD)])
}

fn empress() -> Vec<Model> {
    let hair =
        halves(&[(0.0, 0.38), (0.26, 0.2), (0.36, -0.1), (0.5, 0.2), (0.38, 0.52), (0.0, 0.6)], palette::INK);
    let crown = halves(
        &[(0.0, 0.48), (0.34, 0.44), (0.62, 0.78), (0.3, 0.68), (0.26, 0.92), (0.1, 0.76), (0.0, 1.02)],
        palette::GOLD,
    );
    let jewels = oval((0.56, 0.34), (0.06, 0.16), palette::AZURE).mirrored().with(oval(
        (0.0, 0.64),
        (0.08, 0.08),
        palette::AZURE,
    ));

    bust([hair, crown, jewels.with(oval((0.0, -0.16), (0.07, 0.04), palette::VERMILION))])
}

fn emperor() -> Vec<Model> {
    let beard =
        halves(&[(0.0, -0.66), (0.12, -0.22), (0.3, -0.26), (0.16, -0.09), (0.0, -0.06)], palette::INK);
    let crown = halves(
        &[(0.0, 0.28), (0.35, 0.26), (0.28, 0.72), (0.66, 0.72), (0.66, 0.85), (0.0, 0.85)],
        palette::INK,
    );
    let beads = oval((0.0, 0.0), (0.04, 0.04), palette::GOLD)
        .in_row(4, 0.12)
        .turned(Quat::from_rotation_z(FRAC_PI_2));
    let band = halves(&[(0.0, 0.3), (0.34, 0.28), (0.33, 0.4), (0.0, 0.42)], palette::GOLD);

    bust([
        beard,
        crown,
        band.with(beads.clone().at(0.46, 0.48, 0.0).with(beads.at(0.6, 0.48, 0.0)).mirrored()),
    ])
}

/// The robe and the face, under what is one figure's own.
fn bust(own: [Model; 3]) -> Vec<Model> {
    let robe =
        halves(&[(0.0, -0.95), (0.72, -0.95), (0.62, -0.48), (0.2, -0.28), (0.0, -0.28)], Colour::WHITE)
            .dyed();
    let collar = halves(&[(0.0, -0.82), (0.34, -0.35), (0.2, -0.28), (0.0, -0.6)], palette::GOLD);
    let eyes = oval((0.14, 0.08), (0.06, 0.03), palette::INK).mirrored();

    [robe, collar, oval((0.0, 0.06), (0.35, 0.4), SKIN), eyes].into_iter().chain(own).collect()
}

/// The right half of a shape, anticlockwise, with its mirror image.
fn halves(outline: &[(f32, f32)], colour: Colour) -> Model {
    Model::face(&outline.iter().copied().map(Vec2::from).collect::<Vec<_>>(), colour).mirrored()
}

fn oval(centre: (f32, f32), radii: (f32, f32), colour: Colour) -> Model {
    let point =
        |step: u8| Vec2::from(centre) + Vec2::from_angle(f32::from(step) / 16.0 * TAU) * Vec2::from(radii);
    Model::face(&(0..16).map(point).collect::<Vec<_>>(), colour)
}
