//! Pictures of the gifts that can be thrown at any table. A game draws its own props.

use std::f32::consts::{PI, TAU};

use yanwu_protocol::Gift;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

/// The peony's heart, and its rim.
pub const CRIMSON: Colour = Colour::hex(0xB8264B);
pub const BLUSH: Colour = Colour::hex(0xF7B9C4);
pub const SHELL: Colour = Colour::hex(0xF3D9B1);

/// On a square sheet whose side is [`Prop::SIZE`](yanwu_sdk::Prop::SIZE), like a prop's.
pub fn picture(gift: Gift) -> Picture {
    match gift {
        Gift::Flower => peony(),
        Gift::Egg => egg(),
    }
}

fn peony() -> Picture {
    const HEART: Vec2 = Vec2::new(50.0, 42.0);
    let mut picture = Picture::default();

    picture.stroke([(50.0, 60.0), (52.0, 76.0), (50.0, 88.0), (46.0, 96.0)], 4.0, palette::PINE);
    for (root, tip) in
        [((51.0, 84.0), (86.0, 82.0)), ((51.0, 80.0), (15.0, 82.0)), ((68.0, 58.0), (96.0, 62.0))]
    {
        leaf(&mut picture, root.into(), tip.into());
    }

    // Each whorl sits a little higher than the last, so that the bloom is seen from the side.
    for (whorl, (petals, length)) in (0_u8..).zip([(7_u8, 39.0), (6, 30.0), (5, 21.0), (4, 13.0)]) {
        let depth = f32::from(whorl);
        let (centre, colour) = (HEART - Vec2::Y * depth * 1.8, BLUSH.mix(CRIMSON, 0.12 + depth * 0.2));

        for index in 0..petals {
            let angle = TAU * f32::from(index) / f32::from(petals) + depth * 0.9;
            let outline = |length| petal(centre, angle, length, 4.6 / f32::from(petals));

            picture.polygon(outline(length + 1.2), CRIMSON.mix(palette::INK, 0.1 * depth));
            picture.polygon(outline(length), colour.mix(Colour::WHITE, 0.3));
            picture.polygon(outline(length * 0.84), colour);
        }
    }
    for index in 0..9_u8 {
        let out = Vec2::from_angle(f32::from(index) * 2.4) * f32::from(index).sqrt() * 1.9;
        picture.disc(HEART - Vec2::Y * 6.0 + out, 1.5, palette::GOLD.mix(Colour::WHITE, 0.3));
    }
    picture
}

/// A fan with a ruffled rim, which spreads `spread` radians to either side.
fn petal(root: Vec2, angle: f32, length: f32, spread: f32) -> impl Iterator<Item = Vec2> {
    let rim = (-12..=12_i8).map(move |step| {
        let across = f32::from(step) / 12.0;
        let reach = (1.0 - 0.4 * across.powi(4)) * (0.96 + 0.04 * (across * 3.5 * PI).cos());
        root + Vec2::from_angle(angle + across * spread) * Vec2::new(1.0, 0.88) * length * reach
    });
    rim.chain([root])
}

fn leaf(picture: &mut Picture, root: Vec2, tip: Vec2) {
    let edge = |bulge: f32| {
        (0..=10_u8).map(move |step| {
            let along = f32::from(step) / 10.0;
            root.lerp(tip, along) + (tip - root).perp() * bulge * (along * PI).sin()
        })
    };

    picture.polygon(edge(0.24), palette::MALACHITE);
    picture.polygon(edge(-0.24), palette::MALACHITE.mix(palette::PINE, 0.55));
    picture.stroke([root, root.lerp(tip, 0.85)], 1.0, palette::PINE);
}

fn egg() -> Picture {
    let mut picture = Picture::default();
    let shape = |shift: Vec2, size: f32| {
        (0..48_u8).map(move |step| {
            let round = Vec2::from_angle(TAU * f32::from(step) / 48.0);
            let upright = Vec2::new(round.x * (29.0 + 5.0 * round.y), round.y * 39.0);
            Vec2::splat(50.0) + shift + Vec2::from_angle(0.28).rotate(upright * size)
        })
    };

    picture.polygon(shape(Vec2::ZERO, 1.05), palette::TIMBER);
    picture.polygon(shape(Vec2::ZERO, 1.0), SHELL.mix(palette::OCHRE, 0.55));
    picture.polygon(shape(Vec2::new(-2.5, -3.0), 0.88), SHELL);
    picture.oval((42.0, 31.0), (4.5, 10.0), 0.65, SHELL.mix(Colour::WHITE, 0.8));

    for (x, y, radius) in [(58.0, 58.0, 1.4), (52.0, 68.0, 1.0), (64.0, 47.0, 0.9), (39.0, 64.0, 1.1)] {
        picture.disc((x, y), radius, palette::OCHRE);
    }
    picture
}
