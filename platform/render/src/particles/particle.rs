//! One particle. Its path is a formula of its age, so it looks the same at any frame rate.

use std::f32::consts::TAU;
use std::ops::{Add, Mul};

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};
use yanwu_sdk::Random;

use super::effect::{Blend, Emitter, Facing, Figure, Shape};

pub struct Particle {
    born: f64,
    life: f32,
    /// Where its emitter was, which it swirls round.
    centre: Vec3,
    offset: Vec3,
    velocity: Vec3,
    /// That of its node.
    scale: f32,
    /// From 0 to 1, for whatever else sets it apart.
    seed: f32,
}

/// Mirrors `Sprite` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sprite {
    pub head: Vec3,
    pub size: f32,
    /// It is drawn out from here to its head.
    tail: Vec3,
    angle: f32,
    /// Multiplied by its opacity. What adds its light has an alpha of 0.
    colour: [f32; 4],
    figure: u32,
    lies_flat: u32,
}

impl Particle {
    pub fn new(emitter: &Emitter, place: &Affine3A, born: f64, random: &mut Random) -> Self {
        let start = point_in(emitter.shape, random);
        let aim = within_cone(emitter.direction.normalize_or(Vec3::Y), emitter.spread.to_radians(), random);
        let velocity = aim * random.between(emitter.speed[0], emitter.speed[1])
            + start.normalize_or_zero() * emitter.outwards;

        Self {
            born,
            life: random.between(emitter.life[0], emitter.life[1]),
            centre: place.transform_point3(emitter.offset),
            offset: place.transform_vector3(start),
            velocity: place.transform_vector3(velocity),
            scale: place.matrix3.y_axis.length(),
            seed: random.between(0.0, 1.0),
        }
    }

    pub fn is_alive(&self, now: f64) -> bool {
        ((now - self.born) as f32) < self.life
    }

    /// A ribbon runs back to the particle that came `before`.
    pub fn sprite(
        &self,
        emitter: &Emitter,
        now: f64,
        wind: Vec2,
        tint: Vec4,
        before: Option<&Sprite>,
    ) -> Sprite {
        let age = (now - self.born) as f32;
        let head = self.position(emitter, age, wind);
        let tail = match emitter.sprite {
            Figure::Ribbon => before.map_or(head, |before| before.head),
            _ if emitter.stretch > 0.0 => self.position(emitter, (age - emitter.stretch).max(0.0), wind),
            _ => head,
        };

        let colour = along(&emitter.colour, age / self.life, |paint| paint.0) * tint;
        let covers = if emitter.blend == Blend::Add { 0.0 } else { colour.w };
        let is_upright = emitter.sprite == Figure::Flame;

        Sprite {
            head,
            size: along(&emitter.size, age / self.life, |&size| size) * self.scale,
            tail,
            angle: if is_upright { 0.0 } else { self.seed * TAU }
                + emitter.spin * age * (self.seed * 2.0 - 1.0),
            colour: (colour.truncate() * colour.w * emitter.glow).extend(covers).into(),
            figure: emitter.sprite as u32,
            lies_flat: (emitter.facing == Facing::Up).into(),
        }
    }

    fn position(&self, emitter: &Emitter, age: f32, wind: Vec2) -> Vec3 {
        let force = (emitter.gravity + Vec3::new(wind.x, 0.0, wind.y) * emitter.wind) * self.scale;

        // How far a speed of 1, and a force of 1, have carried it against the drag.
        let (coasted, pushed) = match emitter.drag {
            ..0.05 => (age, age * age / 2.0),
            drag => {
                let coasted = -(-drag * age).exp_m1() / drag;
                (coasted, (age - coasted) / drag)
            }
        };
        self.centre
            + Quat::from_rotation_y(emitter.swirl * age) * (self.offset + self.velocity * coasted)
            + force * pushed
    }
}

/// The value at `progress`, from 0 to 1, of a curve through evenly spaced keys.
fn along<K, T: Add<Output = T> + Mul<f32, Output = T>>(
    keys: &[K],
    progress: f32,
    value: impl Fn(&K) -> T,
) -> T {
    let last = keys.len() - 1;
    let place = progress.clamp(0.0, 1.0) * last as f32;
    let (before, share) = (place as usize, place.fract());

    value(&keys[before]) * (1.0 - share) + value(&keys[(before + 1).min(last)]) * share
}

fn point_in(shape: Shape, random: &mut Random) -> Vec3 {
    let round = Quat::from_rotation_y(random.between(0.0, TAU)) * Vec3::X;
    let share = random.between(0.0, 1.0);

    match shape {
        Shape::Point => Vec3::ZERO,
        Shape::Ball(radius) => within_cone(Vec3::Y, TAU / 2.0, random) * radius * share.cbrt(),
        Shape::Disc(radius) => round * radius * share.sqrt(),
        Shape::Ring(radius) => round * radius,
        Shape::Box(size) => size * Vec3::from([(); 3].map(|()| random.between(-0.5, 0.5))),
    }
}

/// Any direction within `angle` of `axis`, each as likely as the next.
fn within_cone(axis: Vec3, angle: f32, random: &mut Random) -> Vec3 {
    let height = random.between(angle.cos(), 1.0);
    let across = Vec2::from_angle(random.between(0.0, TAU)) * (1.0 - height * height).max(0.0).sqrt();
    let (right, forward) = axis.any_orthonormal_pair();

    axis * height + right * across.x + forward * across.y
}
