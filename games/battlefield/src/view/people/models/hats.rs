//! The head of each people's soldier, under the hat that tells them apart at any distance.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::Detail;
use super::colours::{ARMY, BLACK_HAIR, BRONZED, DEEP_ARMY, FAIR, FELT, IRON, RATTAN, STEEL, TAN};
use super::faces::{distant_eyes, goatee, hair, moustache, simple_features, skull, smile};
use super::forms::{about_x, about_z, arc, boss, fluttering, limb, tuft};
use crate::catalogue::People;

const FLAXEN: Colour = Colour::hex(0xB9793A);

pub fn skin(people: People) -> Colour {
    match people {
        People::Ming | People::Qing => TAN,
        People::Hill => BRONZED,
        People::Dutch => FAIR,
    }
}

pub fn head(people: People, detail: Detail) -> Model {
    let locks = if people == People::Dutch { FLAXEN } else { BLACK_HAIR };
    let hat = match people {
        People::Ming => brimmed_hat(detail),
        People::Qing => banner_helmet(detail),
        People::Hill => turban(detail),
        People::Dutch => cocked_hat(detail),
    };

    if detail != Detail::Near {
        // From here, hair is only a darker back of the head.
        let paint = |depth: f32| if depth < -0.1 { locks } else { skin(people) };
        let head = skull(detail.pick([10, 6, 4]), locks).painted(|vertex| paint(vertex.position.z)).with(hat);
        return if detail == Detail::Middle { head.with(distant_eyes()) } else { head };
    }
    let mouth = match people {
        People::Ming | People::Hill => smile(),
        People::Qing => moustache(locks),
        People::Dutch => moustache(locks).with(goatee(locks)),
    };
    skull(10, skin(people)).with(hair(10, 3, locks)).with(simple_features(locks)).with(mouth).with(hat)
}

/// Wide and pale, with a tassel in the army's colour.
pub fn brimmed_hat(detail: Detail) -> Model {
    let profile = detail.pick::<&[_]>([
        &[(0.0, 0.16), (0.5, 0.09), (0.29, 0.2), (0.24, 0.33), (0.0, 0.4)],
        &[(0.0, 0.14), (0.52, 0.1), (0.0, 0.38)],
        &[(0.54, 0.08), (0.0, 0.42)],
    ]);
    let tassel = detail.pick([
        Model::lathe(&[(0.2, 0.345), (0.11, 0.46), (0.0, 0.55)], 7, ARMY),
        Model::lathe(&[(0.22, 0.27), (0.0, 0.55)], 7, ARMY),
        Model::lathe(&[(0.26, 0.27), (0.0, 0.55)], 3, ARMY),
    ]);
    Model::lathe(profile, detail.pick([12, 7, 5]), RATTAN).with(tassel.dyed()).turned(about_x(-8.0))
}

/// A tall spike with a red tuft, over flaps of quilted cloth.
pub fn banner_helmet(detail: Detail) -> Model {
    let sides = detail.pick([10, 6, 6]);
    let profile = detail.pick::<&[_]>([
        &[(0.33, 0.1), (0.3, 0.24), (0.14, 0.42), (0.03, 0.48), (0.0, 0.7)],
        &[(0.34, 0.1), (0.2, 0.38), (0.0, 0.52)],
        &[(0.42, 0.04), (0.0, 0.62)],
    ]);
    let bowl = Model::lathe(profile, sides, IRON);
    let tuft =
        Model::lathe(&[(0.0, 0.46), (0.12, 0.53), (0.0, 0.76)], detail.pick([6, 4, 3]), palette::VERMILION);
    let flaps = arc(&[(0.41, -0.24), (0.31, 0.12)], (62.0, 298.0), detail.pick([6, 4, 4]), ARMY).dyed();
    let band = Model::lathe(&[(0.37, 0.08), (0.325, 0.18)], sides, palette::GOLD);
    let helmet = bowl.with(tuft);
    match detail {
        Detail::Near | Detail::Middle => helmet.with(flaps.backed()).with(band),
        Detail::Far => helmet,
    }
}

/// Wound thick and crosswise, and drawn out over the brow into the "hero's knot" of the south-western hills.
pub fn turban(detail: Detail) -> Model {
    let cloth = |profile: &[_], sides, shade| Model::lathe(profile, sides, shade).dyed();
    let coil = |shade, slant: f32| {
        let profile = [(0.27, -0.12), (0.37, -0.06), (0.38, 0.06), (0.28, 0.14), (0.0, 0.15)];
        cloth(&profile, 9, shade).turned(about_z(slant)).at(0.0, 0.23, 0.0)
    };
    let (root, tip) = ([0.1, 0.28, 0.22, 0.1], [0.26, 0.72, 0.42, 0.0]);
    let knot = |points: &[_], sides| limb(points, sides, DEEP_ARMY).dyed();

    match detail {
        Detail::Near => {
            let brooch = boss(0.075, 6, STEEL).at(0.0, 0.2, 0.355);
            let horn = knot(&[root, [0.17, 0.48, 0.31, 0.05], tip], 5);
            coil(ARMY, 13.0).with(coil(DEEP_ARMY, -13.0)).with(horn).with(brooch).turned(about_x(-8.0))
        }
        Detail::Middle => cloth(&[(0.27, 0.06), (0.4, 0.16), (0.36, 0.36), (0.0, 0.41)], 6, ARMY)
            .with(knot(&[root, tip], 3)),
        Detail::Far => cloth(&[(0.0, -0.1), (0.42, 0.24), (0.0, 0.44)], 5, ARMY).with(knot(&[root, tip], 3)),
    }
}

/// Black felt, turned up on the right, with a feather.
pub fn cocked_hat(detail: Detail) -> Model {
    let sides = detail.pick([10, 6, 4]);
    if detail == Detail::Far {
        return Model::lathe(&[(0.58, 0.12), (0.3, 0.2), (0.0, 0.44)], sides + 1, FELT);
    }

    let brim = Model::lathe(&[(0.0, 0.14), (0.52, 0.14), (0.0, 0.19)], sides, FELT)
        .bent(|at| at.with_y(at.y + (-at.x - 0.2).max(0.0) * 0.75).with_x(at.x.max(-0.42)));
    let crown = Model::lathe(&[(0.31, 0.15), (0.24, 0.46), (0.0, 0.47)], sides, FELT);
    let root = [0.22, 0.22, 0.16];
    let trimmings = match detail {
        Detail::Near => fluttering(
            tuft(&[root, [0.32, 0.48, -0.06], [0.3, 0.42, -0.5]], 0.085, palette::PAPER),
            root,
            0.08,
        )
        .with(Model::lathe(&[(0.325, 0.16), (0.29, 0.27)], sides, ARMY).dyed()),
        _ => limb(&[[0.26, 0.3, 0.05, 0.1], [0.32, 0.5, -0.5, 0.0]], 3, palette::PAPER),
    };
    brim.with(crown).with(trimmings).turned(about_x(-8.0))
}
