//! Turns the marks of a drawing into inked polygons and discs.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use serde::Deserialize;
use yanwu_sdk::glam::{Affine2, FloatExt, Vec2};
use yanwu_sdk::{Colour, Picture, palette};

const ARC_STEPS: u8 = 14;

#[derive(Deserialize)]
pub struct Drawings {
    /// The width of an outline, on the sheet.
    ink: f32,
    #[serde(flatten)]
    named: BTreeMap<String, Vec<Mark>>,
}

/// The head of `data/icons.toml` explains its fields.
#[derive(Deserialize)]
struct Mark {
    #[serde(flatten)]
    figure: Figure,
    colour: Option<u32>,
    #[serde(default)]
    shade: f32,
    #[serde(default)]
    bare: bool,
    #[serde(default)]
    at: Vec2,
    size: Option<f32>,
    #[serde(default)]
    turn: f32,
    #[serde(default)]
    flip: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    Polygon(Vec<Vec2>),
    Mirrored(Vec<Vec2>),
    Disc(f32),
    Crescent(f32, f32, f32),
    Star(u8, f32, f32),
    Motif(String),
}

impl Drawings {
    pub fn parse(file: &str, text: &str) -> Self {
        toml::from_str(text).unwrap_or_else(|error| panic!("data/{file}: {error}"))
    }

    /// `usual` is for the marks that have no colour of their own.
    pub fn paint(&self, name: &str, middle: Vec2, usual: Colour, picture: &mut Picture) {
        self.paint_within(name, Affine2::from_translation(middle), usual, picture);
    }

    fn paint_within(&self, name: &str, frame: Affine2, usual: Colour, picture: &mut Picture) {
        for mark in self.named.get(name).into_iter().flatten() {
            let (place, colour) = (frame * mark.place(), mark.colour(usual));
            let mut fill = |corners: Vec<Vec2>| {
                let corners: Vec<_> =
                    corners.into_iter().map(|corner| place.transform_point2(corner)).collect();
                if !mark.bare {
                    picture.polygon(outset(&corners, self.ink), palette::INK);
                }
                picture.polygon(corners, colour);
            };

            match &mark.figure {
                Figure::Polygon(corners) => fill(corners.clone()),
                Figure::Mirrored(half) => fill(mirrored(half)),
                &Figure::Crescent(radius, degrees, width) => {
                    fill(crescent(radius, degrees.to_radians(), width))
                }
                &Figure::Star(points, outer, inner) => fill(star(points, outer, inner)),
                Figure::Motif(motif) => self.paint_within(motif, place, colour, picture),
                Figure::Disc(radius) => {
                    let radius = radius * place.matrix2.x_axis.length();
                    if !mark.bare {
                        picture.disc(place.translation, radius + self.ink, palette::INK);
                    }
                    picture.disc(place.translation, radius, colour);
                }
            }
        }
    }
}

impl Mark {
    fn colour(&self, usual: Colour) -> Colour {
        let towards = if self.shade < 0.0 { palette::INK } else { Colour::WHITE };
        self.colour.map_or(usual, Colour::hex).mix(towards, self.shade.abs())
    }
    fn place(&self) -> Affine2 {
        let scale = Vec2::new(if self.flip { -1.0 } else { 1.0 }, 1.0) * self.size.unwrap_or(1.0);
        Affine2::from_scale_angle_translation(scale, self.turn.to_radians(), self.at)
    }
}

fn mirrored(half: &[Vec2]) -> Vec<Vec2> {
    let other = half.iter().rev().filter(|corner| corner.x != 0.0).map(|corner| corner.with_x(-corner.x));
    half.iter().copied().chain(other).collect()
}

/// An arc over the origin, which is pointed at both ends.
fn crescent(radius: f32, sweep: f32, width: f32) -> Vec<Vec2> {
    let at = |step: u8, depth: f32| {
        let along = f32::from(step) / f32::from(ARC_STEPS);
        Vec2::from_angle((along - 0.5) * sweep).rotate(Vec2::NEG_Y) * (radius - depth * (along * PI).sin())
    };
    (0..=ARC_STEPS)
        .map(|step| at(step, 0.0))
        .chain((1..ARC_STEPS).rev().map(|step| at(step, width)))
        .collect()
}

fn star(points: u8, outer: f32, inner: f32) -> Vec<Vec2> {
    let corners = (0..points * 2).map(|corner| {
        let direction = Vec2::from_angle(f32::from(corner) / f32::from(points * 2) * TAU).rotate(Vec2::NEG_Y);
        direction * outer.lerp(inner, f32::from(corner % 2))
    });
    corners.collect()
}

/// Moves each edge outwards by the width of the ink.
fn outset(corners: &[Vec2], ink: f32) -> Vec<Vec2> {
    /// Keeps the ink at a sharp corner from running off the sheet.
    const LONGEST_POINT: f32 = 1.8;

    let count = corners.len();
    let edge = |index: usize| corners[(index + 1) % count] - corners[index % count];
    let winding = (0..count).map(|index| corners[index].perp_dot(edge(index))).sum::<f32>().signum();
    let outwards = |index| edge(index).normalize_or_zero().perp() * -winding;

    let moved = corners.iter().enumerate().map(|(index, &corner)| {
        let (before, after) = (outwards(index + count - 1), outwards(index));
        let mitre = (before + after) / (1.0 + before.dot(after)).max(0.01);
        corner + mitre.clamp_length_max(LONGEST_POINT) * ink
    });
    moved.collect()
}
