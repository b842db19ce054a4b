//! A show's meshes: how they are laid out, and how they move. Each pose is a formula of the time.

use std::f32::consts::TAU;
use std::time::Duration;

use serde::Deserialize;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{EulerRot, FloatExt, Mat4, Quat, Vec3};
use yanwu_sdk::view::{Camera, Node};

use super::forms::{Form, Forms};
use super::setting::Setting;

/// Multiples of either spread evenly from 0 to 1, and the two sequences are unrelated.
const GOLDEN: f32 = 0.618_034;
const SILVER: f32 = 0.414_214;

/// One or more copies of a form. `data/spectacle/README.md` explains each key.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prop {
    form: Form,
    colour: Option<u32>,
    count: u8,
    layout: Layout,
    offset: Vec3,
    angles: Vec3,
    faces_camera: bool,
    size: Vec3,
    fills: bool,
    vary: f32,
    delay: f32,
    stagger: f32,
    life: f32,
    repeats: bool,
    grow: Curve,
    rise: Curve,
    advance: Curve,
    opacity: Curve,
    spin: f32,
    orbit: f32,
}

/// Radii are shares of the setting's reach.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Layout {
    Ring(f32),
    Scatter(f32),
    Fan,
    Path,
    Caster,
    Thrown,
}

/// Values at evenly spaced moments of a life.
#[derive(Deserialize)]
struct Curve(Vec<f32>);

/// One copy, at one moment.
#[derive(Clone, Copy)]
struct Moment {
    copy: u8,
    /// How many lives it has had before this one.
    round: f32,
    progress: f32,
}

/// What props are drawn with in one frame.
#[derive(Clone, Copy)]
pub struct Easel<'a> {
    forms: &'a Forms,
    towards_camera: Quat,
}

impl<'a> Easel<'a> {
    pub fn new(forms: &'a Forms, camera: &Camera) -> Self {
        let back = camera.eye - camera.target;
        Self { forms, towards_camera: Quat::from_rotation_y(back.x.atan2(back.z)) }
    }
}

/// A show's props are drawn at these shares of their size: the first, or if they last this many seconds, the second.
const STATURES: (f32, f32) = (0.85, 0.62);
const LINGERS: f32 = 1.0;

impl Prop {
    /// The age at which the last copy has gone.
    pub fn ends(&self, setting: &Setting) -> f32 {
        self.delay + self.stagger + self.life + if self.repeats { setting.lasts } else { 0.0 }
    }

    pub fn played(&self, age: f32, setting: &Setting, easel: Easel) -> impl Iterator<Item = Node> {
        (0..self.count).filter_map(move |copy| {
            let start = self.delay + self.stagger * self.share(copy);
            let lives = (age - start) / self.life;
            let rounds =
                if self.repeats { ((setting.lasts - start) / self.life).round().max(1.0) } else { 1.0 };

            let moment = Moment { copy, round: lives.floor(), progress: lives.fract() };
            // What stays must not bury the fighters.
            let stature = if self.repeats || self.life >= LINGERS { STATURES.1 } else { STATURES.0 };

            (0.0..rounds)
                .contains(&lives)
                .then(|| self.node(moment, stature, setting, easel))?
                .map(Node::giving_way)
        })
    }

    /// Round the origin, repeating for ever.
    pub fn held(&self, now: Duration, easel: Easel) -> impl Iterator<Item = Node> {
        let phase = (now.as_secs_f64() / f64::from(self.life)).fract() as f32;

        (0..self.count).filter_map(move |copy| {
            let progress = (phase + self.stagger * self.share(copy) / self.life).fract();
            self.node(Moment { copy, round: 0.0, progress }, 1.0, &Setting::at(Vec3::ZERO), easel)
        })
    }

    fn share(&self, copy: u8) -> f32 {
        f32::from(copy) / f32::from(self.count)
    }

    fn node(&self, moment: Moment, stature: f32, setting: &Setting, easel: Easel) -> Option<Node> {
        let progress = moment.progress;
        let stunting = self.vary * (f32::from(moment.copy) * SILVER).fract();
        let growth = self.grow.at(progress) * (1.0 - stunting);
        let spread =
            if self.fills { Vec3::new(setting.reach, 1.0, setting.reach) } else { Vec3::splat(stature) };

        let (spot, facing) = self.spot(moment, setting);
        let travel = Vec3::new(0.0, self.rise.at(progress), self.advance.at(progress) * setting.reach);
        let [turn, pitch, roll] = self.angles.to_array().map(f32::to_radians);
        let attitude = Quat::from_euler(EulerRot::YXZ, turn, pitch, roll)
            * Quat::from_rotation_y((self.spin * progress).to_radians());

        let rotation = if self.faces_camera { easel.towards_camera } else { facing } * attitude;
        let local = Mat4::from_scale_rotation_translation(
            self.size * spread * growth,
            rotation,
            facing * (self.offset + travel) * Vec3::new(1.0, stature, 1.0),
        );
        let place = Mat4::from_translation(spot) * setting.shear() * local;

        let node = easel
            .forms
            .node(self.form)
            .transformed(place)
            .dyed(self.colour.map_or(setting.colour, Colour::hex));
        (growth > 0.01).then(|| node.tinted(Colour::WHITE.with_opacity(self.opacity.at(progress))))
    }

    /// Where on the ground a copy belongs, and which way is forwards there.
    fn spot(&self, Moment { copy, round, progress }: Moment, setting: &Setting) -> (Vec3, Quat) {
        let (share, chance) = (self.share(copy), (f32::from(copy) * GOLDEN + round * SILVER).fract());
        let middle = share + 0.5 / f32::from(self.count);
        let turned =
            |angle: f32| setting.facing * Quat::from_rotation_y(angle + (self.orbit * progress).to_radians());
        let out = |angle, radius: f32| {
            let level = turned(angle) * Vec3::Z * radius * setting.reach;
            (setting.centre + setting.shear().transform_vector3(level), turned(angle))
        };

        match self.layout {
            Layout::Ring(radius) => out(share * TAU, radius),
            Layout::Scatter(radius) => out(chance * TAU, radius * middle.sqrt()),
            Layout::Fan => out((chance - 0.5) * setting.angle, 0.25.lerp(0.95, middle.sqrt())),
            Layout::Path => (setting.caster.lerp(setting.target, middle), turned(0.0)),
            Layout::Caster => (setting.caster, turned(share * TAU)),
            Layout::Thrown => (setting.caster.lerp(setting.target, progress), turned(0.0)),
        }
    }
}

impl Default for Prop {
    fn default() -> Self {
        Self {
            form: Form::Ring,
            colour: None,
            count: 1,
            layout: Layout::Ring(0.0),
            offset: Vec3::ZERO,
            angles: Vec3::ZERO,
            faces_camera: false,
            size: Vec3::ONE,
            fills: false,
            vary: 0.0,
            delay: 0.0,
            stagger: 0.0,
            life: 0.4,
            repeats: false,
            grow: Curve(vec![1.0]),
            rise: Curve(vec![0.0]),
            advance: Curve(vec![0.0]),
            opacity: Curve(vec![1.0]),
            spin: 0.0,
            orbit: 0.0,
        }
    }
}

impl Curve {
    fn at(&self, progress: f32) -> f32 {
        let place = progress * self.0.len().saturating_sub(1) as f32;
        let key = |index: usize| self.0.get(index).or(self.0.last()).copied().unwrap_or_default();

        key(place as usize).lerp(key(place as usize + 1), place.fract())
    }
}
