//! Soldiers of about 1660, each one mesh with hat and weapon, at three levels of detail.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{CHEST, HIPS, LEFT, RIGHT, SKELETON, Side};
use super::anatomy::{WAIST, fitted, hose, in_hand, on_both_sides, on_chest, on_head, on_hips, shoe, sleeve};
use super::colours::{ARMY, FELT, IRON, LEATHER, RATTAN, SILVER, STEEL};
use super::forms::{about_x, about_y, about_z, banded, boss, limb, outline};
use super::weapons::{BUTT, SHIELD_GAP, blade, shaft, spearhead, tassel};
use super::{Detail, hats};
use crate::catalogue::People;

pub fn soldier(people: People, detail: Detail) -> Model {
    on_head(hats::head(people, detail))
        .with(coat(people, detail))
        .with(on_both_sides(|side| arm(side, people, detail).with(leg(side, people, detail))))
        .with(arms(people, detail))
}

fn coat(people: People, detail: Detail) -> Model {
    let hem = match people {
        People::Ming | People::Qing => 0.5,
        People::Hill | People::Dutch => 0.56,
    };
    let cloth = |profile: &[_], sides| fitted(Model::lathe(profile, sides, ARMY).dyed(), 1.0);
    let belt =
        |sides| Model::lathe(&[(0.29, WAIST - 0.06), (0.27, WAIST + 0.05)], sides, belt_colour(people));
    let whole = |coat| SKELETON.blend(coat, |at| (HIPS, CHEST, if at.y > 1.0 { 1.0 } else { 0.0 }));

    match detail {
        Detail::Far => whole(cloth(&[(0.4, hem), (0.3, 1.22), (0.0, 1.42)], 5)),
        Detail::Middle => whole(cloth(&[(0.38, hem), (0.25, WAIST), (0.3, 1.21)], 6))
            .with(on_chest(fitted(mantle(people, 6), 1.0)))
            .with(on_hips(fitted(belt(6), 1.0))),
        Detail::Near => {
            let chest = cloth(&[(0.235, WAIST), (0.285, 1.12), (0.1, 1.34)], 8);

            let border = Model::lathe(&[(0.38, hem), (0.36, hem + 0.06)], 8, palette::PAPER);

            on_chest(chest.with(fitted(mantle(people, 8).with(insignia(people)), 1.0))).with(on_hips(
                cloth(&[(0.36, hem + 0.06), (0.25, WAIST)], 8).with(fitted(belt(8).with(border), 1.0)),
            ))
        }
    }
}

fn belt_colour(people: People) -> Colour {
    match people {
        People::Ming | People::Qing => FELT,
        People::Hill => palette::LACQUER,
        People::Dutch => LEATHER,
    }
}

/// What lies on the shoulders: a scarf, a padded yoke, a felt cloak or a linen collar.
fn mantle(people: People, sides: u32) -> Model {
    match people {
        People::Ming => Model::lathe(&[(0.34, 1.17), (0.14, 1.38)], sides, palette::GOLD),
        People::Qing => Model::lathe(&[(0.36, 1.19), (0.12, 1.38)], sides, FELT).stretched(1.25, 1.0, 1.0),
        People::Hill => Model::lathe(&[(0.4, 1.09), (0.33, 1.26), (0.12, 1.38)], sides, palette::AGED_PAPER)
            .stretched(1.15, 1.0, 0.95),
        People::Dutch => Model::lathe(&[(0.35, 1.16), (0.14, 1.38)], sides, Colour::WHITE),
    }
}

/// A roundel on the chest and on the back, the fringe of a cloak, or a musketeer's belt.
fn insignia(people: People) -> Model {
    let roundel = |colour| boss(0.11, 7, colour).turned(about_x(8.0)).at(0.0, 1.02, 0.255);
    match people {
        People::Ming => roundel(SILVER).in_ring(2),
        People::Qing => roundel(palette::PAPER).in_ring(2),
        People::Hill => {
            let tooth = Model::face(&outline(&[(-0.15, 0.0), (0.0, -0.14), (0.15, 0.0)]), palette::LACQUER);
            tooth.at(0.0, 1.095, 0.37).in_ring(8).stretched(1.15, 1.0, 0.95)
        }
        People::Dutch => {
            let loop_of_leather =
                Model::lathe(&[(0.29, -0.04), (0.29, 0.04)], 8, LEATHER).stretched(1.15, 1.0, 1.0);
            loop_of_leather.turned(about_z(35.0)).at(0.0, 1.04, 0.0)
        }
    }
}

fn arm(side: Side, people: People, detail: Detail) -> Model {
    let profile = detail.pick::<&[_]>([
        &[(0.0, -1.3), (0.1, -0.95), (0.1, 0.0), (0.07, 0.85)],
        &[(0.0, -1.35), (0.12, -0.9), (0.12, 0.0), (0.08, 0.85)],
        &[(0.0, -1.5), (0.15, 0.0), (0.0, 1.4)],
    ]);
    let sleeve = sleeve(side, profile, detail.pick([6, 3, 3]), ARMY).dyed();
    let fist = |sides| in_hand(side, Model::ball(0.1, sides, hats::skin(people)));

    sleeve.with(detail.pick([fist(6), fist(3), Model::default()]))
}

fn leg(side: Side, people: People, detail: Detail) -> Model {
    let (trousers, shins) = match people {
        People::Ming => (palette::ROOF_TILE, palette::PLASTER),
        People::Qing => (palette::ROOF_TILE, FELT),
        People::Hill => (FELT, palette::AGED_PAPER),
        People::Dutch => (LEATHER, palette::PLASTER),
    };
    match detail {
        Detail::Far => hose(side, &[(0.17, -0.6), (0.1, 1.35)], 3, trousers),
        Detail::Middle => hose(side, &[(0.12, -0.7), (0.12, 0.0), (0.09, 1.35)], 4, trousers),
        Detail::Near => hose(side, &[(0.09, -0.8), (0.115, 0.0), (0.09, 0.3)], 6, trousers)
            .with(hose(side, &[(0.09, 0.3), (0.065, 1.1)], 6, shins))
            .with(shoe(side, 5, FELT)),
    }
}

fn arms(people: People, detail: Detail) -> Model {
    match people {
        People::Ming => in_hand(RIGHT, spear(detail)).with(in_hand(LEFT, shield(detail))),
        People::Qing => in_hand(RIGHT, spear(detail).stretched(1.0, 1.1, 1.0)),
        People::Hill => in_hand(RIGHT, long_knife(detail)),
        People::Dutch => in_hand(RIGHT, musket(detail)),
    }
}

/// All that shows of a weapon from afar: three long triangles.
fn sliver(from: f32, to: f32, colour: Colour) -> Model {
    Model::lathe(&[(0.075, from), (0.0, to)], 3, colour)
}

fn spear(detail: Detail) -> Model {
    let pole = shaft(BUTT, 1.2, detail.pick([5, 3, 3]), palette::TIMBER);
    match detail {
        Detail::Far => sliver(BUTT, 1.7, palette::TIMBER),
        Detail::Middle => {
            pole.with(sliver(1.18, 1.62, STEEL)).with(tassel(3, palette::VERMILION).at(0.0, 1.2, 0.0))
        }
        Detail::Near => {
            pole.with(spearhead(0.42, STEEL).with(tassel(5, palette::VERMILION)).at(0.0, 1.18, 0.0))
        }
    }
}

fn shield(detail: Detail) -> Model {
    let sides = detail.pick([10, 7, 4]);
    let plain = Model::lathe(&[(0.0, 0.0), (0.38, 0.0), (0.0, 0.14)], sides, RATTAN);
    let disc = match detail {
        Detail::Near => banded(&[(0.0, 0.0), (0.37, 0.0), (0.17, 0.1)], sides, &[palette::OCHRE, RATTAN])
            .with(Model::lathe(&[(0.17, 0.1), (0.0, 0.15)], sides, ARMY).dyed()),
        Detail::Middle => plain.with(Model::lathe(&[(0.17, 0.085), (0.0, 0.15)], sides, ARMY).dyed()),
        Detail::Far => plain,
    };
    disc.turned(about_x(90.0)).at(0.0, 0.0, SHIELD_GAP)
}

fn long_knife(detail: Detail) -> Model {
    let handle = shaft(-0.3, 0.25, detail.pick([5, 3, 3]), palette::LACQUER);
    match detail {
        Detail::Far => sliver(0.0, 1.5, STEEL),
        Detail::Middle => {
            handle.with(blade(&[(0.2, -0.04, 0.06), (1.2, -0.08, 0.14), (1.45, -0.14, -0.14)], SILVER, STEEL))
        }
        Detail::Near => {
            let rows = [(0.22, -0.04, 0.05), (0.8, -0.04, 0.1), (1.22, -0.09, 0.13), (1.45, -0.16, -0.16)];
            let guard = Model::lathe(&[(0.0, 0.18), (0.1, 0.22), (0.0, 0.26)], 6, palette::GOLD);
            handle.with(blade(&rows, SILVER, STEEL)).with(guard)
        }
    }
}

/// A matchlock, whose butt drops towards +Z.
fn musket(detail: Detail) -> Model {
    let sides = detail.pick([5, 3, 3]);
    let barrel =
        Model::lathe(&[(0.034, 0.1), (0.034, 1.15), (0.055, 1.25)], sides, IRON).at(0.0, 0.0, -0.035);
    let stock = |points: &[_]| limb(points, sides, palette::TIMBER);
    match detail {
        Detail::Far => sliver(-0.4, 1.4, palette::TIMBER),
        Detail::Middle => stock(&[[0.0, -0.36, 0.06, 0.11], [0.0, 0.0, 0.0, 0.055], [0.0, 1.25, 0.0, 0.04]]),
        Detail::Near => {
            let wood = stock(&[
                [0.0, -0.37, 0.07, 0.0],
                [0.0, -0.36, 0.07, 0.1],
                [0.0, -0.06, 0.0, 0.048],
                [0.0, 0.85, 0.0, 0.04],
            ]);
            let lock = boss(0.06, 5, palette::GOLD).turned(about_y(-90.0)).at(-0.04, 0.16, 0.0);
            wood.with(barrel).with(lock)
        }
    }
}
