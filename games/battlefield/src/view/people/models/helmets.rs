//! What generals wear on their heads. Each keeps its wearer's outline, and grows grander with its tier.

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::{Colour, palette};

use super::anatomy::above_neck;
use super::colours::{ARMY, BRIGHT_GOLD, Finish, RATTAN};
use super::forms::{
    Profile, about_x, about_y, about_z, arc, banded, boss, curve, cutout, fluttering, lamellae, limb, moved,
    outline, ribbon, skywards, tuft,
};
use crate::catalogue::{Element, Tier};

/// In the space of the head's socket.
pub fn helmet(element: Element, tier: Tier) -> Model {
    let design = match element {
        Element::Metal => iron_helm,
        Element::Wood => pheasant_crown,
        Element::Water => wave_circlet,
        Element::Fire => flame_helm,
        Element::Earth => rattan_hat,
    };
    above_neck(design(Finish::of(element, tier), tier))
}

/// Gives `model` only from some tier up.
fn from_tier(least: Tier, tier: Tier, model: Model) -> Model {
    if tier >= least { model } else { Model::default() }
}

fn brow_band(colour: Colour) -> Model {
    Model::lathe(&[(0.27, 0.1), (0.335, 0.1), (0.32, 0.175), (0.29, 0.18)], 12, colour)
}

/// Rows of plates round the back of the neck.
fn neck_guard(finish: Finish) -> Model {
    const SPAN: (f32, f32) = (76.0, 284.0);

    let rows = [(0.375, -0.11), (0.345, 0.0), (0.32, 0.11)];
    let plates = rows.windows(2).map(|row| lamellae([row[0], row[1]], SPAN, 10, finish.plate));
    let hem = (0.39, -0.18);
    let cheek = arc(&[hem, rows[2]], (SPAN.0 - 6.0, SPAN.0), 1, finish.trim);
    let border = arc(&[hem, (0.368, -0.11)], SPAN, 10, finish.trim).with(cheek.mirrored());
    let lining = arc(&[(0.37, -0.17), (0.31, 0.11)], SPAN, 6, finish.shadow()).backed();

    border.with(lining).with(plates.collect())
}

/// A dome, with ribs that run up it.
fn bowl(profile: &Profile, finish: Finish) -> Model {
    let raised: Vec<_> = profile.iter().map(|&(radius, height)| (radius + 0.008, height + 0.008)).collect();
    let ribs = arc(&raised, (-5.0, 5.0), 1, finish.trim).in_ring(6);

    Model::lathe(profile, 12, finish.plate).with(ribs).with(brow_band(finish.trim))
}

/// Three feathers of metal at each temple.
pub fn wings(size: f32, colour: Colour) -> Model {
    let feathers = [
        (0.0, -0.08),
        (0.15, -0.02),
        (0.1, 0.03),
        (0.24, 0.14),
        (0.14, 0.15),
        (0.25, 0.36),
        (0.04, 0.2),
        (-0.03, 0.05),
    ];
    cutout(&feathers, colour)
        .stretched(size, size, size)
        .turned(about_y(25.0))
        .at(0.32, 0.12, 0.06)
        .mirrored()
}

fn iron_helm(finish: Finish, tier: Tier) -> Model {
    let spike = Model::lathe(&[(0.07, 0.4), (0.025, 0.47), (0.04, 0.56), (0.0, 0.72)], 5, finish.trim);
    let lock = |x: f32| [[0.0; 3], [0.4 * x, 0.13, -0.2], [0.8 * x, 0.03, -0.44], [x, -0.3, -0.56]];
    let size = [0.8, 1.0, 1.15][tier as usize];
    let plume =
        tuft(&lock(0.0), 0.11, ARMY).with(tuft(&lock(0.2), 0.08, ARMY).stretched(1.0, 0.8, 0.8).mirrored());
    let cloud = [(0.0, 0.0), (0.15, 0.0), (0.19, 0.09), (0.1, 0.11), (0.1, 0.19), (0.0, 0.29)];
    let crest =
        cutout(&cloud, finish.trim).mirrored().with(boss(0.055, 6, palette::LACQUER).at(0.0, 0.1, 0.0));

    bowl(&[(0.32, 0.17), (0.275, 0.29), (0.16, 0.38), (0.04, 0.42)], finish)
        .with(neck_guard(finish))
        .with(spike)
        .with(fluttering(plume.dyed(), [0.0; 3], 0.1).stretched(size, size, size).at(0.0, 0.48, 0.0))
        .with(from_tier(Tier::Fine, tier, wings(if tier == Tier::Heroic { 1.15 } else { 0.85 }, finish.trim)))
        .with(from_tier(Tier::Heroic, tier, crest.at(0.0, 0.14, 0.335)))
}

/// A band round the hair, tipped back as a crown is worn.
fn circlet(colour: Colour) -> Model {
    Model::lathe(&[(0.3, 0.085), (0.322, 0.11), (0.28, 0.155)], 14, colour).turned(about_x(-16.0))
}

/// A barred tail feather, which arches up and out.
pub fn pheasant_feather(length: f32, finish: Finish) -> Model {
    const BARS: u8 = 7;

    let root = [0.07, 0.27, 0.1];
    let at = curve(&[[0.0; 3], [0.14, 0.4, -0.1], [0.44, 0.6, -0.32], [0.82, 0.38, -0.56]]);
    let vane = |from: f32, to: f32, colour| {
        Model::patch(2, 1, colour, |across, up| {
            let along = from.lerp(to, up) / f32::from(BARS);
            let width = 0.085 * (0.35 + along) * (1.0 - along).max(0.0).sqrt();
            let sideways = about_z(-115.0 * along) * Vec3::new(1.0, 0.0, 0.3);
            // The quill runs ahead of the edges, which makes each bar a chevron.
            let quill = if across == 0.5 { -0.04 * (1.0 - along) } else { 0.0 };
            at(along + quill) * length + sideways * width * (2.0 * across - 1.0)
        })
    };
    let bar = |index: u8| {
        let (from, colour) = (f32::from(index), if index < BARS - 3 { RATTAN } else { finish.accent });
        vane(from, from + 0.3, palette::TIMBER).with(vane(from + 0.3, from + 1.0, colour))
    };

    let feather = (0..BARS).map(bar).collect::<Model>().backed().lit_as(skywards);
    fluttering(moved(feather, root.into()), root, 0.1)
}

fn pheasant_crown(finish: Finish, tier: Tier) -> Model {
    let leaf = cutout(&[(0.0, 0.0), (0.06, 0.1), (0.0, 0.24), (-0.06, 0.1)], finish.trim);
    let spray =
        leaf.clone().with(leaf.turned(about_z(-48.0)).mirrored()).turned(about_x(-14.0)).at(0.0, 0.19, 0.27);
    let tie = limb(&[[0.0, 0.26, -0.16, 0.1], [0.0, 0.33, -0.22, 0.105]], 6, finish.accent);
    let length = [0.8, 0.95, 1.15][tier as usize];

    circlet(finish.trim)
        .with(tie)
        .with(blossom(finish).turned(about_y(150.0)).at(0.17, 0.05, -0.29))
        .with(boss(0.045, 6, finish.accent).at(0.0, 0.2, 0.28))
        .with(pheasant_feather(length, finish).mirrored())
        .with(from_tier(Tier::Fine, tier, spray))
        .with(from_tier(Tier::Heroic, tier, wings(0.7, finish.trim)))
}

/// Fastens a circlet behind. It faces +Z.
fn blossom(finish: Finish) -> Model {
    let petal =
        Model::face(&outline(&[(0.0, 0.0), (0.05, 0.08), (0.0, 0.125), (-0.05, 0.08)]), palette::PAPER);
    let petals = petal.turned(about_x(-80.0)).in_ring(5).turned(about_x(90.0));

    petals.with(boss(0.04, 5, finish.trim).at(0.0, 0.0, 0.012))
}

fn wave_circlet(finish: Finish, tier: Tier) -> Model {
    let wrap = Model::lathe(&[(0.125, -0.06), (0.145, -0.03), (0.135, 0.02)], 8, finish.accent)
        .turned(about_z(-48.0));
    let tail = ribbon(
        &[[0.32, 0.18, -0.1], [0.46, 0.04, -0.18], [0.48, -0.14, -0.26], [0.6, -0.3, -0.34]],
        0.1,
        finish.accent,
    );
    let pin = limb(
        &[
            [0.2, 0.2, -0.06, 0.02],
            [0.47, 0.42, -0.06, 0.018],
            [0.51, 0.45, -0.06, 0.045],
            [0.58, 0.5, -0.06, 0.0],
        ],
        4,
        finish.trim,
    );
    let crest =
        [(0.0, 0.0), (0.17, 0.0), (0.22, 0.14), (0.12, 0.08), (0.12, 0.22), (0.05, 0.14), (0.0, 0.34)];
    let tiara = cutout(&crest, finish.trim).mirrored().turned(about_x(-12.0)).at(0.0, 0.2, 0.25);

    circlet(if tier == Tier::Plain { finish.accent } else { finish.trim })
        .with(wrap.at(0.25, 0.24, -0.06).with(tail).mirrored())
        .with(blossom(finish).turned(about_y(180.0)).at(0.0, 0.04, -0.335))
        .with(
            boss(0.05, 6, if tier == Tier::Plain { palette::PAPER } else { finish.accent })
                .at(0.0, 0.2, 0.28),
        )
        .with(from_tier(Tier::Fine, tier, pin.mirrored()))
        .with(from_tier(Tier::Heroic, tier, tiara))
}

fn flame_helm(finish: Finish, tier: Tier) -> Model {
    let height = [0.8, 1.0, 1.2][tier as usize];
    let tongue = |lean: f32, size: f32, colour| {
        let flame =
            tuft(&[[0.0; 3], [0.03, 0.2, -0.03], [-0.02, 0.38, -0.02], [0.04, 0.56, -0.14]], 0.12, colour);
        flame.stretched(size, size * height, size).turned(about_z(lean)).at(0.0, 0.32, 0.0)
    };
    let flames = tongue(0.0, 1.0, BRIGHT_GOLD).with(tongue(-32.0, 0.8, finish.accent).mirrored());
    let visor = arc(&[(0.45, 0.15), (0.32, 0.13)], (-62.0, 62.0), 5, finish.trim).backed();

    bowl(&[(0.32, 0.17), (0.27, 0.29), (0.15, 0.36), (0.0, 0.38)], finish)
        .with(neck_guard(finish))
        .with(fluttering(flames, [0.0, 0.32, 0.0], 0.1))
        .with(from_tier(Tier::Fine, tier, visor.with(boss(0.07, 6, finish.accent).at(0.0, 0.23, 0.31))))
        .with(from_tier(Tier::Heroic, tier, wings(1.0, finish.accent)))
}

fn rattan_hat(finish: Finish, tier: Tier) -> Model {
    let rim = if tier == Tier::Plain { palette::TIMBER } else { finish.trim };
    let weave = [(0.0, 0.2), (0.5, 0.11), (0.46, 0.16), (0.37, 0.22), (0.29, 0.29), (0.2, 0.37), (0.0, 0.46)];
    let cone = banded(&weave, 14, &[palette::TIMBER, rim, RATTAN, palette::OCHRE, RATTAN, finish.plate]);
    let tassel = Model::lathe(&[(0.19, 0.385), (0.11, 0.5), (0.0, 0.53)], 7, ARMY).dyed();
    let knob = Model::lathe(&[(0.03, 0.5), (0.07, 0.58), (0.025, 0.64), (0.0, 0.76)], 5, finish.trim);
    let peaks = outline(&[
        (-0.17, 0.0),
        (0.17, 0.0),
        (0.15, 0.2),
        (0.07, 0.11),
        (0.0, 0.32),
        (-0.07, 0.11),
        (-0.15, 0.2),
    ]);
    let crest = Model::face(&peaks, finish.trim).backed().at(0.0, 0.22, 0.35);

    let rib = arc(&[(0.465, 0.165), (0.375, 0.227), (0.205, 0.377)], (-2.0, 2.0), 1, palette::TIMBER);

    cone.with(tassel)
        .with(rib.turned(about_y(180.0 / 14.0)).in_ring(7))
        .with(from_tier(Tier::Fine, tier, knob))
        .with(from_tier(Tier::Heroic, tier, crest))
        .turned(about_x(-9.0))
}
