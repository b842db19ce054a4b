//! What a card looks like. Shapes are drawn with X to the right and Y up, and then laid on the table.

use std::f32::consts::{FRAC_PI_2, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{MeshId, Node, Stage};
use yanwu_sdk::{Colour, palette};

use super::courts;
use crate::cards::{BIG_JOKER, Card, SMALL_JOKER};

pub const CARD_SIZE: Vec2 = Vec2::new(2.3, 3.2);
pub const IVORY: Colour = Colour::hex(0xFCF8EC);
/// One card lies this far above the one before it.
pub const THICKNESS: f32 = 0.024;

const RED: Colour = Colour::hex(0xC4281C);
const LAYER: f32 = THICKNESS / 4.0;
/// The middle of the strip that shows when cards overlap.
const INDEX: f32 = -0.72;
const JACK: usize = 8;
pub const RANK_NAMES: [&str; 13] = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];

pub struct Faces {
    blank: MeshId,
    back: MeshId,
    suits: [MeshId; 4],
    star: MeshId,
    /// The jack, the queen and the king.
    courts: [MeshId; 3],
    ranks: [MeshId; 13],
    joker: [MeshId; 5],
}

impl Faces {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let blank =
            flat(&rounded(CARD_SIZE + 0.06), palette::LIGHT_INK, 0).with(flat(&rounded(CARD_SIZE), IVORY, 1));
        let suit = |suit| suit_parts(suit).iter().map(|part| flat(part, Colour::WHITE, 0)).collect::<Model>();
        let points = (0..10_u8).map(|step| {
            Vec2::from_angle(FRAC_PI_2 + f32::from(step) * TAU / 10.0)
                * if step % 2 == 0 { 0.55 } else { 0.23 }
        });

        Self {
            back: stage.add_mesh(blank.clone().with(back())),
            blank: stage.add_mesh(blank),
            suits: [0, 1, 2, 3].map(|index| stage.add_mesh(suit(index))),
            star: stage.add_mesh(flat(&points.collect::<Vec<_>>(), Colour::WHITE, 0)),
            courts: courts::portraits().map(|portrait| stage.add_mesh(portrait)),
            ranks: RANK_NAMES.map(|name| stage.add_lettering(name)),
            joker: ["J", "O", "K", "E", "R"].map(|letter| stage.add_lettering(letter)),
        }
    }

    /// With no card, its back.
    pub fn nodes(&self, card: Option<Card>, transform: Mat4) -> Vec<Node> {
        let Some(card) = card else { return vec![Node::new(self.back).glowing(0.4).transformed(transform)] };
        let is_joker = card.rank() >= SMALL_JOKER;
        let ink = if card.rank() == BIG_JOKER {
            RED
        } else if is_joker {
            palette::INK
        } else {
            suit_colour(card.suit())
        };

        let print = |mesh, size: Vec2, x: f32, y: f32| {
            let placed = Mat4::from_scale_rotation_translation(
                Vec3::new(size.x, 1.0, size.y),
                Quat::IDENTITY,
                Vec3::new(x, 2.0 * LAYER, -y),
            );
            Node::new(mesh).tinted(ink).glowing(1.0).transformed(transform * placed)
        };
        let mut nodes = vec![Node::new(self.blank).glowing(0.85).transformed(transform)];

        if is_joker {
            let letters = self.joker.iter().zip(0_u8..);
            nodes.extend(letters.map(|(&letter, line)| {
                print(letter, Vec2::splat(0.58), INDEX, 1.22 - 0.48 * f32::from(line))
            }));
            nodes.push(print(self.star, Vec2::splat(1.25), 0.35, -0.6));
        } else {
            let width = if RANK_NAMES[card.rank()].len() > 1 { 0.66 } else { 0.95 };
            nodes.push(print(self.ranks[card.rank()], Vec2::new(width, 1.0), INDEX, 1.05));
            nodes.push(print(self.suits[card.suit()], Vec2::splat(0.52), INDEX, 0.27));

            nodes.push(match card.rank().checked_sub(JACK).and_then(|court| self.courts.get(court)) {
                Some(&portrait) => {
                    print(portrait, Vec2::new(0.9, 1.0), 0.42, -0.5).tinted(Colour::WHITE).dyed(ink)
                }
                None => print(self.suits[card.suit()], Vec2::splat(1.15), 0.38, -0.72),
            });
        }
        nodes
    }
}

pub fn suit_colour(suit: usize) -> Colour {
    if suit.is_multiple_of(2) { RED } else { palette::INK }
}

/// Outlines that together make a suit's sign, about 1 across.
pub fn suit_parts(suit: usize) -> Vec<Vec<Vec2>> {
    let corners = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect::<Vec<_>>();
    let stem = corners(&[(-0.19, -0.52), (0.19, -0.52), (0.0, 0.0)]);
    let heart = [
        circle(Vec2::new(-0.235, 0.2), 0.265),
        circle(Vec2::new(0.235, 0.2), 0.265),
        corners(&[(-0.44, 0.035), (0.0, -0.5), (0.44, 0.035), (0.0, 0.25)]),
    ];

    match suit {
        0 => vec![corners(&[(0.0, -0.54), (0.42, 0.0), (0.0, 0.54), (-0.42, 0.0)])],
        1 => [(0.0, 0.28), (-0.26, -0.1), (0.26, -0.1), (0.0, 0.02)]
            .map(|at| circle(at.into(), 0.235))
            .into_iter()
            .chain([stem])
            .collect(),
        2 => heart.to_vec(),
        _ => heart
            .map(|part| part.iter().map(|&at| Vec2::Y * 0.07 - at * 0.94).collect())
            .into_iter()
            .chain([stem])
            .collect(),
    }
}

/// A rectangle with round corners, anticlockwise about the origin.
pub fn rounded(size: Vec2) -> Vec<Vec2> {
    const RADIUS: f32 = 0.2;
    let corners =
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(Vec2::from).into_iter().zip(0_u8..);

    let arc = |(corner, quarter): (Vec2, u8)| {
        (0..=4_u8).map(move |step| {
            corner * (size / 2.0 - RADIUS)
                + Vec2::from_angle((f32::from(quarter) + f32::from(step) / 4.0) * FRAC_PI_2) * RADIUS
        })
    };
    corners.flat_map(arc).collect()
}

/// An outline that lies on the table, some layers up.
pub fn flat(outline: &[Vec2], colour: Colour, layer: u8) -> Model {
    let outline: Vec<_> = outline.iter().map(|at| (at.x, at.y)).collect();
    Model::plate(&outline, LAYER / 4.0, colour).turned(Quat::from_rotation_x(-FRAC_PI_2)).at(
        0.0,
        f32::from(layer) * LAYER,
        0.0,
    )
}

pub fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    (0..28_u8).map(|step| centre + Vec2::from_angle(f32::from(step) / 28.0 * TAU) * radius).collect()
}

/// Lacquer, with a string of old coins.
fn back() -> Model {
    let hole = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|corner| Vec2::from(corner) * 0.09);

    let coin = flat(&circle(Vec2::ZERO, 0.26), palette::GOLD, 2).with(flat(&hole, palette::LACQUER, 2).at(
        0.0,
        LAYER / 2.0,
        0.0,
    ));

    // They are narrow enough to be hidden under the next card of a hand.
    let coins = [-0.72, 0.0, 0.72].map(|along| coin.clone().at(0.0, LAYER / 2.0, along));
    [flat(&rounded(CARD_SIZE - 0.26), palette::LACQUER, 2)].into_iter().chain(coins).collect()
}
