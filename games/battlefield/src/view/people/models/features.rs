//! A head put together from a choice of eyes and whiskers, modelled about its middle.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::faces::{BLUSH, ears, eyes, goatee, hair, mark, moustache, nose, skull, smile, stroke};
use super::forms::{fluttering, limb, oval, tuft};

#[derive(Clone, Copy)]
pub enum Eyes {
    Open,
    Stern,
    Smiling,
}

#[derive(Clone, Copy)]
pub enum Whiskers {
    None,
    Moustache,
    Goatee,
    Bushy,
    Flowing,
}

pub fn man(skin: Colour, locks: Colour, gaze: Eyes, whiskers: Whiskers) -> Model {
    let beard = match whiskers {
        Whiskers::None => smile(),
        Whiskers::Moustache => moustache(locks),
        Whiskers::Goatee => moustache(locks).with(goatee(locks)),
        Whiskers::Bushy => bushy_beard(locks),
        Whiskers::Flowing => flowing_beard(locks),
    };
    head(skin, locks, gaze).with(beard).with(nose(0.04, skin)).with(ears(skin))
}

pub fn woman(skin: Colour, locks: Colour, gaze: Eyes) -> Model {
    let fringe = tuft(&[[0.0, 0.19, 0.19], [0.15, 0.135, 0.19], [0.27, -0.05, 0.1]], 0.055, locks);
    let cheek = mark(&oval((0.165, -0.11), (0.04, 0.024), 6), 0, BLUSH.mix(skin, 0.2));
    let lips = stroke(&[(0.0, -0.125), (0.0, -0.155), (0.028, -0.146), (0.052, -0.116)], palette::LACQUER);

    head(skin, locks, gaze).with(fringe.with(cheek).mirrored()).with(lips)
}

fn head(skin: Colour, locks: Colour, gaze: Eyes) -> Model {
    let arched = stroke(&[(0.05, 0.06), (0.18, 0.058), (0.12, 0.092)], locks);
    let eyes = match gaze {
        Eyes::Open => eyes(0.05, 0.002).with(arched),
        Eyes::Stern => {
            eyes(0.04, 0.014).with(stroke(&[(0.035, 0.025), (0.2, 0.085), (0.13, 0.1), (0.04, 0.062)], locks))
        }
        Eyes::Smiling => {
            let closed = [(0.055, -0.04), (0.11, -0.022), (0.17, -0.045), (0.14, -0.002), (0.085, 0.0)];
            stroke(&closed, palette::INK).with(arched)
        }
    };
    skull(14, skin).with(hair(14, 4, locks)).with(eyes)
}

fn bushy_beard(colour: Colour) -> Model {
    let jaw = [
        [0.27, 0.0, 0.06, 0.03],
        [0.22, -0.15, 0.11, 0.07],
        [0.1, -0.24, 0.16, 0.085],
        [0.0, -0.26, 0.18, 0.09],
    ];
    let point = limb(&[[0.0, -0.24, 0.18, 0.1], [0.0, -0.42, 0.27, 0.0]], 5, colour);

    limb(&jaw, 5, colour).mirrored().with(point).with(moustache(colour))
}

fn flowing_beard(colour: Colour) -> Model {
    let root = [0.0, -0.15, 0.16];
    let beard = tuft(&[root, [0.0, -0.34, 0.29], [0.0, -0.72, 0.34]], 0.085, colour).stretched(1.6, 1.0, 1.0);
    let whisker = [[0.0, -0.11, 0.26, 0.018], [0.1, -0.135, 0.25, 0.032], [0.17, -0.34, 0.26, 0.0]];

    fluttering(beard, root, 0.05).with(limb(&whisker, 4, colour).mirrored())
}
