//! Sets out the land, the sky and all that stands still.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::time::Duration;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Frame, Lighting, Node, Stage};
use yanwu_sdk::{Colour, Random, palette};

use super::models::{buildings, land};
use crate::field::{FIELD, Kind, RADIUS};
use crate::wire::Request;

/// A tree or a flag this near the camera fades, so that it cannot fill the picture.
const LENS_CLEARANCE: f32 = 4.0;

pub struct Scenery {
    /// Each with its place, and whether it sways.
    near_lens: Vec<(Node, Vec3, bool)>,
}

impl Scenery {
    pub fn set_out(stage: &mut Stage<Request>) -> Self {
        stage.light(Lighting {
            sun: Vec3::new(-0.6, 0.68, 0.42),
            sunlight: Colour::hex(0xFFF6E2),
            shade: Colour::hex(0x9FB0C8),
            zenith: Colour::hex(0x86B9CF),
            horizon: palette::MIST.mix(palette::SHALLOWS, 0.2),
            visibility: 360.0,
            shadow_reach: 36.0,
            ..Lighting::default()
        });

        for model in [land::terrain(), land::road(), land::ridges(), land::grass()] {
            let mesh = stage.add_mesh(model);
            stage.add_scenery(Node::new(mesh));
        }

        let mut meshes = HashMap::new();
        let mut random = Random::seeded(2);
        let mut near_lens = Vec::new();

        for prop in &FIELD.props {
            let mesh = *meshes.entry(prop.kind).or_insert_with(|| stage.add_mesh(model_of(prop.kind)));
            let is_wild = matches!(prop.kind, Kind::Pine | Kind::Rock);
            let turn = Quat::from_rotation_y(if is_wild { random.between(0.0, TAU) } else { 0.0 });
            let node = Node::new(mesh).scaled(prop.size).turned(turn).outlined(1.2);

            match prop.kind {
                Kind::Pine => near_lens.push((node, FIELD.ground(prop.at), false)),
                Kind::MingBanner | Kind::QingBanner => near_lens.push((node, FIELD.ground(prop.at), true)),
                _ => _ = stage.add_scenery(node.at(FIELD.ground(prop.at))),
            }
        }

        // Woods on the mountains, out of everyone's way.
        let far_pine = stage.add_mesh(land::far_pine());
        for _ in 0..150 {
            let at = Vec2::from_angle(random.between(0.0, TAU)) * (RADIUS + random.between(2.0, 20.0));
            stage.add_scenery(Node::new(far_pine).scaled(random.between(0.7, 1.3)).at(FIELD.ground(at)));
        }
        Self { near_lens }
    }

    pub fn draw(&self, now: Duration, frame: &mut Frame) {
        let time = if frame.animating { now.as_secs_f32() } else { 0.0 };
        let lens = frame.camera.eye.lerp(frame.camera.target, 0.2);

        for &(node, at, sways) in &self.near_lens {
            let wind = if sways { 0.3 * (time * 1.7 + at.x * 0.2).sin() } else { 0.0 };
            let node = node.turned(Quat::from_rotation_y(wind)).at(at);
            let is_in_the_way = (at - lens).with_y(0.0).length() < LENS_CLEARANCE;

            frame.nodes.push(if is_in_the_way {
                node.tinted(Colour::WHITE.with_opacity(0.18))
            } else {
                node
            });
        }
    }
}

fn model_of(kind: Kind) -> Model {
    match kind {
        Kind::Pine => land::pine(),
        Kind::Rock => land::rock(),
        Kind::Tent => buildings::tent(),
        Kind::Wall => buildings::wall(),
        Kind::Gate => buildings::gate(),
        Kind::Pagoda => buildings::pagoda(),
        Kind::MingBanner => buildings::banner(palette::VERMILION),
        Kind::QingBanner => buildings::banner(palette::AZURE),
    }
}
