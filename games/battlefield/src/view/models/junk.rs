//! A war junk under three battened sails. Its origin is on the water, and its bow is towards +Z.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::facade::{Bay, Frame};
use super::roof::Tiles;
use super::{Detail, arc, banners, lanterns, shares, stick};

const LENGTH: f32 = 14.0;
const HALF_BEAM: f32 = 2.3;
const HULL: Colour = Colour::hex(0x7A5034);
const DECK: Colour = Colour::hex(0xC9A36B);
const SAIL: Colour = Colour::hex(0xD65E36);
const PANELS: u8 = 6;

/// Each band of the hull, between two shares of the way from the keel to the rail.
const STRAKES: [(f32, f32, Colour); 5] = [
    (0.0, 0.42, palette::PLASTER),
    (0.42, 0.66, HULL),
    (0.66, 0.72, palette::GOLD),
    (0.72, 0.93, palette::LACQUER),
    (0.93, 1.0, palette::INK),
];

pub fn junk(detail: Detail) -> Model {
    // Each mast's place from stern to bow, the height of its foot, its own height, and its rake.
    let masts = [(-5.9, 2.6, 6.4, -0.08), (0.3, 0.8, 12.0, 0.0), (4.9, 1.0, 8.8, 0.15)];
    let rig = masts.map(|(along, foot, height, rake)| {
        mast(height, detail).turned(Quat::from_rotation_x(rake)).at(0.0, foot, along)
    });

    hull(detail).with(cabin(detail).at(0.0, 1.5, -3.7)).with(rig.into_iter().collect())
}

/// A point on the starboard side. `along` runs from the stern to the bow, and `up` from keel to rail.
fn side(along: f32, up: f32) -> Vec3 {
    let offset = along * 2.0 - 1.0;
    let (sheer, taper) = if offset < 0.0 { (2.1, 0.3) } else { (1.4, 0.66) };
    let width = HALF_BEAM * (1.0 - taper * offset * offset) * (0.45 + 0.55 * up.sqrt());
    let height = (-0.6).lerp(1.6 + sheer * offset * offset, up);

    Vec3::new(-width, height, offset * LENGTH / 2.0 * (0.72 + 0.28 * up))
}

fn hull(detail: Detail) -> Model {
    let columns = detail.pick(10, 6);
    let to_middle = |point: Vec3, share: f32| point.with_x(point.x * (1.0 - share));

    let strakes = STRAKES.into_iter().map(|(low, high, colour)| {
        let planks = Model::patch(columns, 1, colour, |along, up| side(along, low.lerp(high, up)));
        let bow = Model::patch(1, 1, colour, |right, up| to_middle(side(1.0, low.lerp(high, up)), right));
        let stern =
            Model::patch(1, 1, colour, |right, up| to_middle(side(0.0, low.lerp(high, up)), 1.0 - right));
        planks.with(bow).with(stern)
    });
    let deck = Model::patch(columns, 1, DECK, |along, inwards| to_middle(side(along, 0.97), inwards));

    strakes.collect::<Model>().with(deck).with(eye()).mirrored()
}

/// So that the ship can see its way.
fn eye() -> Model {
    let disc = |radius, colour| {
        Model::face(&arc(Vec2::ZERO, radius, [0.0, TAU], 8).skip(1).collect::<Vec<_>>(), colour)
    };
    let place = side(0.88, 0.8);

    disc(0.42, palette::PAPER)
        .with(disc(0.2, palette::INK).at(0.08, 0.0, 0.04))
        .turned(Quat::from_rotation_y(0.3 - FRAC_PI_2))
        .at(place.x - 0.14, place.y, place.z)
}

fn cabin(detail: Detail) -> Model {
    Frame::LACQUERED
        .room(Vec2::new(3.0, 2.6), 2.2, &[Bay::Window; 2], detail)
        .with(Tiles::GLAZED.hipped(Vec2::new(4.2, 3.8), Vec2::X * 1.6, 1.0, detail).at(0.0, 2.2, 0.0))
        .with(lanterns::paper_lantern(detail).in_row(2, 3.0).at(0.0, 3.2, -3.4))
        .with(stick((1.5, 2.0, -3.0), (1.5, 3.3, -3.45), 0.05, palette::TIMBER).mirrored())
}

fn mast(height: f32, detail: Detail) -> Model {
    let set_sail = sail(detail)
        .stretched(height * 0.55, height * 0.72, height * 0.55)
        .swaying(|point| point.x.abs() * 0.04);

    Model::lathe(&[(0.2, 0.0), (0.08, height)], 5, palette::TIMBER)
        .with(set_sail.at(0.0, height * 0.3, 0.2).turned(Quat::from_rotation_y(FRAC_PI_2 - 0.25)))
        .with(
            banners::streamer(palette::GOLD).lit_as(|_| Vec3::Y).turned(Quat::from_rotation_y(FRAC_PI_2)).at(
                0.0,
                height - 0.7,
                0.0,
            ),
        )
}

/// A lugsail about a unit high, whose battens fan out from the luff towards +X.
fn sail(detail: Detail) -> Model {
    let point = |aft: f32, up: f32| {
        let luff = Vec2::new(-0.2, up * 0.72);
        let leech = Vec2::new(0.68 + 0.2 * (up * PI).sin() - 0.25 * up * up, 0.03 + up * 1.05);
        luff.lerp(leech, aft).extend(0.09 * (aft * PI).sin())
    };

    let panels = (0..PANELS).map(|panel| {
        let cloth =
            Model::patch(3, 1, SAIL, |aft, up| point(aft, (f32::from(panel) + up) / f32::from(PANELS)));
        cloth
            .painted(|vertex| SAIL.mix(palette::DUSK, vertex.position.y * 0.3 + f32::from(panel % 2) * 0.12))
            .backed()
            // The sun shines through it, so that neither side is dark.
            .lit_as(|vertex| vertex.normal * 0.4 + Vec3::Y)
    });
    let battens = shares(PANELS).map(|up| {
        let path: Vec<_> = shares(3).map(|aft| (point(aft, up), detail.pick(0.011, 0.015))).collect();
        Model::tube(&path, 3, palette::TIMBER.mix(palette::INK, 0.4))
    });
    panels.chain(battens).collect()
}
