//! Shapes that figures use again and again. Angles are in degrees.

use std::f32::consts::TAU;

use yanwu_craft::{Model, spline};
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::view::Vertex;
use yanwu_sdk::{Colour, palette};

/// Points of `(radius, height)` from the bottom up, as a lathe takes them.
pub type Profile = [(f32, f32)];

pub fn about_x(degrees: f32) -> Quat {
    Quat::from_rotation_x(degrees.to_radians())
}

pub fn about_y(degrees: f32) -> Quat {
    Quat::from_rotation_y(degrees.to_radians())
}

pub fn about_z(degrees: f32) -> Quat {
    Quat::from_rotation_z(degrees.to_radians())
}

pub fn moved(model: Model, offset: Vec3) -> Model {
    model.at(offset.x, offset.y, offset.z)
}

pub fn outline(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().copied().map(Vec2::from).collect()
}

pub fn oval(centre: (f32, f32), radii: (f32, f32), corners: u8) -> Vec<Vec2> {
    let angles = (0..corners).map(|corner| f32::from(corner) / f32::from(corners) * TAU);
    angles.map(|angle| Vec2::from(centre) + Vec2::from_angle(angle) * Vec2::from(radii)).collect()
}

/// A flat shape in the XY plane, seen from both sides.
pub fn cutout(points: &[(f32, f32)], colour: Colour) -> Model {
    Model::face(&outline(points), colour).backed()
}

/// A shallow dome that faces +Z.
pub fn boss(radius: f32, sides: u32, colour: Colour) -> Model {
    Model::lathe(&[(radius, 0.0), (0.0, 0.4 * radius)], sides, colour).turned(about_x(90.0))
}

/// A lathe whose colour changes sharply at each point, going round `colours`.
pub fn banded(profile: &Profile, sides: u32, colours: &[Colour]) -> Model {
    profile
        .windows(2)
        .zip(colours.iter().cycle())
        .map(|(band, &colour)| Model::lathe(band, sides, colour))
        .collect()
}

/// Part of a lathe, between two angles from the front towards the left.
pub fn arc(profile: &Profile, (from, to): (f32, f32), sides: u32, colour: Colour) -> Model {
    let rows = profile.len() as u32 - 1;
    Model::patch(sides, rows, colour, |across, up| {
        let (radius, height) = profile[(up * rows as f32).round() as usize];
        about_y(from.lerp(to, across)) * Vec3::new(0.0, height, radius)
    })
}

/// A tube through points of `[x, y, z, radius]`.
pub fn limb(points: &[[f32; 4]], sides: u32, colour: Colour) -> Model {
    let path: Vec<_> = points.iter().map(|&[x, y, z, radius]| (Vec3::new(x, y, z), radius)).collect();
    Model::tube(&path, sides, colour)
}

/// A smooth curve through evenly timed points, from 0 to 1.
pub fn curve(points: &[[f32; 3]]) -> impl Fn(f32) -> Vec3 + use<> {
    // A point beyond each end keeps the curve at speed there.
    let points: Vec<_> = points.iter().copied().map(Vec3::from).collect();
    let last = points.len() - 1;
    let padded =
        [&[2.0 * points[0] - points[1]], &points[..], &[2.0 * points[last] - points[last - 1]]].concat();
    let keys: Vec<_> = (-1_i8..).map(|index| f32::from(index) / last as f32).zip(padded).collect();

    move |along| spline(&keys, along)
}

/// A plume, a tassel or a lock of hair: it swells from its root and ends in a point.
pub fn tuft(points: &[[f32; 3]], radius: f32, colour: Colour) -> Model {
    const SWELL: [(f32, f32); 6] =
        [(0.0, 0.35), (0.18, 0.85), (0.4, 1.0), (0.62, 0.8), (0.82, 0.45), (1.0, 0.0)];

    let at = curve(points);
    Model::tube(&SWELL.map(|(along, share)| (at(along), radius * share)), 5, colour)
}

/// Lets the wind carry a thing by `rate` of its distance from where it is fastened.
pub fn fluttering(model: Model, root: [f32; 3], rate: f32) -> Model {
    model.swaying(|at| at.distance(root.into()) * rate)
}

/// A length of ribbon that flutters. It twists, so that it shows from every side.
pub fn ribbon(points: &[[f32; 3]], width: f32, colour: Colour) -> Model {
    let at = curve(points);
    let strip = Model::patch(1, 6, colour, |across, along| {
        let taper = if along < 1.0 { 0.5 + 0.7 * along } else { 0.0 };
        let twist = about_z(20.0 + 50.0 * along) * Vec3::new(1.0, 0.0, -0.4);
        at(along) + twist * (across - 0.5) * width * taper
    });
    fluttering(strip.backed().lit_as(skywards), points[0], 0.14)
}

/// Lights thin cloth much as if it faced the sky, since the sun shines through it.
pub fn skywards(vertex: &Vertex) -> Vec3 {
    vertex.normal * 0.8 + Vec3::Y
}

/// A row of `count` armour plates round part of a lathe, each with a point that overlaps the row below.
/// They darken towards the top, as if in the shadow of the row above.
pub fn lamellae([hem, top]: [(f32, f32); 2], (from, to): (f32, f32), count: u8, colour: Colour) -> Model {
    const PLATE: [(f32, f32); 5] = [(0.0, 1.0), (0.02, 0.1), (0.5, -0.3), (0.98, 0.1), (1.0, 1.0)];

    let (hem, top) = (Vec2::from(hem), Vec2::from(top));
    let slope = -(top - hem).perp();
    let (light, dark) = (colour.mix(Colour::WHITE, 0.14), colour.mix(palette::INK, 0.42));
    let plate = Model::face(&outline(&PLATE), colour).painted(|vertex| light.mix(dark, vertex.position.y));

    let row: Model = (0..count).map(|index| plate.clone().at(index.into(), 0.0, 0.0)).collect();
    let wrap = |at: Vec3| {
        let Vec2 { x: radius, y: height } = hem.lerp(top, at.y);
        let proud = 0.022 * (1.0 - at.y);
        about_y(from.lerp(to, at.x / f32::from(count))) * Vec3::new(0.0, height, radius + proud)
    };
    row.bent(wrap).lit_as(|vertex| vertex.position.with_y(0.0).normalize() * slope.x + Vec3::Y * slope.y)
}
