//! The three who hold the hostile zones. They share the rig of all people, at nearly twice the size.

use yanwu_craft::Model;
use yanwu_craft::scenery::banners;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{BACK, HIPS, LEFT, MISSILE, RIGHT, SKELETON};
use super::anatomy::{fitted, hose, in_hand, on_both_sides, on_chest, on_head};
use super::colours::{
    BLACK_HAIR, BRIGHT_GOLD, BRONZE, BRONZED, FELT, Finish, IRON, LEATHER, SILVER, STEEL, TAN,
};
use super::costume::{Costume, Cut};
use super::features::{Eyes, Whiskers, man};
use super::forms::{about_x, about_y, about_z, banded, cutout, fluttering, limb, moved, outline, tuft};
use super::weapons::{blade, shaft, tassel};
use super::{Detail, armour, hats, helmets, tools};
use crate::catalogue::{Element, Tier};

const PATINA: Colour = Colour::hex(0x4E9484);
const FLORID: Colour = Colour::hex(0xFFC9A4);
const AUBURN: Colour = Colour::hex(0xA8622E);

/// In lacquered hide and an indigo cape, under silver horns and pheasant plumes.
pub fn chieftain() -> Model {
    let horn =
        [[0.26, 0.26, 0.06, 0.1], [0.55, 0.36, 0.08, 0.09], [0.7, 0.62, 0.06, 0.06], [0.6, 0.92, 0.02, 0.0]];
    let plume = helmets::pheasant_feather(0.9, Finish::of(Element::Fire, Tier::Heroic)).at(0.0, 0.1, -0.15);
    let head = man(BRONZED, BLACK_HAIR, Eyes::Stern, Whiskers::Bushy)
        .with(hats::turban(Detail::Near))
        .with(limb(&horn, 6, STEEL).with(plume).mirrored());
    let slung = bronze_drum().turned(about_z(-28.0)).at(0.56, 0.42, 0.22);

    Costume::new(Cut::Vest, BRONZED, [0x25345E, 0x9E2B25], 1.18)
        .body()
        .with(armour::armour(Element::Fire, Tier::Heroic))
        .with(on_head(head))
        .with(SKELETON.bind(HIPS, slung))
        .with(in_hand(RIGHT, war_axe()))
}

/// Waisted, with a sun on its head and frogs round the rim. It stands on the origin.
fn bronze_drum() -> Model {
    let profile = [
        (0.0, 0.0),
        (0.29, 0.0),
        (0.27, 0.06),
        (0.2, 0.17),
        (0.27, 0.28),
        (0.3, 0.36),
        (0.28, 0.42),
        (0.2, 0.42),
        (0.0, 0.42),
    ];
    let ray = cutout(&[(-0.03, 0.0), (0.03, 0.0), (0.0, 0.18)], BRIGHT_GOLD).turned(about_x(90.0));
    let frog = Model::ball(0.04, 5, BRIGHT_GOLD).at(0.0, 0.44, 0.24);

    banded(&profile, 12, &[BRONZE, BRONZE, PATINA, PATINA, BRONZE, BRIGHT_GOLD, BRONZE, PATINA])
        .with(ray.at(0.0, 0.428, 0.0).in_ring(10))
        .with(frog.in_ring(4))
}

fn war_axe() -> Model {
    let bit = [
        (0.0, 0.98),
        (0.2, 0.94),
        (0.3, 0.68),
        (0.52, 0.88),
        (0.58, 1.14),
        (0.5, 1.42),
        (0.3, 1.58),
        (0.2, 1.3),
        (0.0, 1.26),
    ];
    let head = Model::bevelled(&outline(&bit), 0.08, 0.035, BRONZE)
        .painted(|vertex| IRON.mix(STEEL, vertex.position.x * 3.0 - 0.6));
    let beak = limb(&[[0.0, 1.12, 0.0, 0.11], [0.0, 1.12, -0.2, 0.08], [0.0, 1.0, -0.4, 0.0]], 4, IRON);
    let socket =
        Model::lathe(&[(0.04, 0.92), (0.085, 0.96), (0.085, 1.28), (0.04, 1.34), (0.0, 1.6)], 6, BRIGHT_GOLD);

    shaft(-0.33, 1.0, 6, palette::LACQUER)
        .with(head.turned(about_y(-90.0)))
        .with(beak)
        .with(socket)
        .with(tassel(6, palette::VERMILION).at(0.0, 0.92, 0.0))
}

/// In blue and gold, with a fan of flags at his back.
pub fn commander() -> Model {
    let spike = Model::lathe(&[(0.03, 0.6), (0.02, 0.95), (0.05, 1.0), (0.0, 1.14)], 5, BRIGHT_GOLD);
    let head = man(TAN, BLACK_HAIR, Eyes::Stern, Whiskers::Flowing)
        .with(hats::banner_helmet(Detail::Near))
        .with(helmets::wings(0.9, BRIGHT_GOLD))
        .with(spike.with(tassel(7, palette::VERMILION).at(0.0, 0.96, 0.0)));
    let flag = |lean: f32| {
        let cloth = banners::flag(Colour::WHITE).stretched(0.62, 0.58, 0.62).swaying(|at| at.x * 0.15);
        shaft(0.0, 1.45, 4, palette::TIMBER).with(cloth.at(0.0, 0.85, 0.0)).turned(about_z(-lean))
    };
    let flags = flag(20.0).with(flag(48.0)).mirrored().turned(about_x(-14.0));

    Costume::new(Cut::Gown, TAN, [0x24508C, 0xF0C04A], 1.04)
        .body()
        .with(armour::armour(Element::Metal, Tier::Heroic))
        .with(on_head(head))
        .with(SKELETON.bind(BACK, moved(flags, SKELETON.rest(BACK) - Vec3::Z * 0.08)))
        .with(in_hand(RIGHT, glaive()))
}

fn glaive() -> Model {
    let rows =
        [(1.05, -0.06, 0.09), (1.35, -0.06, 0.2), (1.65, -0.1, 0.22), (1.9, -0.2, 0.1), (2.08, -0.36, -0.36)];
    let spur = cutout(&[(0.04, 1.3), (0.26, 1.52), (0.07, 1.5)], BRIGHT_GOLD).turned(about_y(90.0));
    let collar = Model::lathe(&[(0.035, 0.88), (0.1, 0.98), (0.12, 1.08), (0.0, 1.1)], 6, BRIGHT_GOLD);

    shaft(-0.45, 1.0, 6, palette::INK)
        .with(blade(&rows, SILVER, STEEL))
        .with(spur)
        .with(collar)
        .with(tassel(6, palette::VERMILION).at(0.0, 0.92, 0.0))
}

/// In black, with a breastplate, a lace collar and the company's orange sash.
pub fn governor() -> Model {
    let costume = Costume::new(Cut::Jacket, FLORID, [0x34343F, 0xF3EAD3], 1.16);
    let curls = [(0.27, -0.02), (0.3, -0.16), (0.27, -0.29)].map(|(x, y)| {
        Model::ball(0.11, 6, AUBURN).at(x, y, -0.04).with(Model::ball(0.13, 6, AUBURN).at(0.4 * x, y, -0.22))
    });
    let root = [-0.1, 0.3, 0.25];
    let plume =
        tuft(&[root, [-0.2, 0.66, 0.02], [-0.2, 0.66, -0.4], [-0.24, 0.3, -0.72]], 0.13, Colour::WHITE)
            .dyed();
    let head = man(FLORID, AUBURN, Eyes::Stern, Whiskers::Goatee)
        .with(curls.into_iter().collect::<Model>().mirrored())
        .with(hats::cocked_hat(Detail::Near).stretched(1.2, 1.1, 1.1).turned(about_x(-10.0)))
        .with(fluttering(plume, root, 0.08));

    let breastplate =
        banded(&[(0.3, 0.82), (0.27, 0.88), (0.315, 1.04), (0.3, 1.2)], 12, &[BRIGHT_GOLD, SILVER, SILVER]);
    let boots = on_both_sides(|side| hose(side, &[(0.17, -0.05), (0.11, 0.3), (0.08, 1.15)], 8, LEATHER));
    let lace = tools::cape(Colour::WHITE, palette::PAPER)
        .at(0.0, -1.38, 0.0)
        .stretched(0.85, 0.55, 0.95)
        .at(0.0, 1.39, 0.0);

    costume
        .body()
        .with(on_chest(fitted(breastplate, 1.12).with(lace)))
        .with(costume.sash(0.11, [Colour::hex(0xE8872B), BRIGHT_GOLD]))
        .with(armour::cape(Element::Earth, Finish::of(Element::Earth, Tier::Heroic)))
        .with(boots)
        .with(on_head(head))
        .with(in_hand(RIGHT, rapier()))
        .with(SKELETON.bind(MISSILE, moved(grenade(), SKELETON.rest(LEFT.hand) + Vec3::Y * 0.16)))
}

fn rapier() -> Model {
    let cup = Model::lathe(&[(0.0, 0.1), (0.15, 0.08), (0.11, 0.17), (0.0, 0.22)], 8, BRIGHT_GOLD);
    let bow = [[0.0, 0.1, 0.14, 0.018], [0.0, -0.04, 0.17, 0.018], [0.0, -0.15, 0.0, 0.03]];

    Model::lathe(&[(0.04, 0.18), (0.03, 1.2), (0.0, 1.5)], 4, STEEL)
        .with(cup)
        .with(limb(&bow, 4, BRIGHT_GOLD))
        .with(Model::rod(Vec3::new(-0.24, 0.08, 0.0), Vec3::new(0.24, 0.08, 0.0), 0.02, BRIGHT_GOLD))
}

fn grenade() -> Model {
    Model::ball(0.14, 8, FELT).with(Model::lathe(
        &[(0.02, 0.12), (0.06, 0.2), (0.0, 0.3)],
        5,
        Element::Fire.colour(),
    ))
}
