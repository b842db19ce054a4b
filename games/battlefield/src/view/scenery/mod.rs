//! Sets out the land, the sky and all that stands still.

mod ground;
mod props;
mod undergrowth;

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Cover, Lighting, Material, Node, Part, Post, Stage};
use yanwu_sdk::{Colour, Random, palette};

use super::models::{Detail, karst, mountains, stone};
use crate::field::{FIELD, WATER_LEVEL, bearing};
use crate::wire::Request;

const FIRELIGHT: Colour = Colour::hex(0xFF9A48);

pub fn set_out(stage: &mut Stage<Request>) {
    light(stage);
    stage.lay(ground::terrain());

    props::set_out(stage);
    undergrowth::set_out(stage);
    raise_towers(stage);
    paint_ridges(stage);
    kindle_fires(stage);
    pour_waterfalls(stage);
}

fn light(stage: &mut Stage<Request>) {
    stage.light(Lighting {
        sun: Vec3::new(0.58, 0.74, 0.38),
        sunlight: Colour::hex(0xFFF8E8),
        shade: Colour::hex(0xA4B8D4),
        zenith: Colour::hex(0x58A8D8),
        horizon: palette::MIST.mix(palette::SHALLOWS, 0.1),
        clouds: 0.36,
        visibility: 700.0,
        mist_height: 16.0,
        shadow_reach: 36.0,
        wind: Vec2::new(0.8, 0.5),
    });
    stage.finish_with([
        Post::Outlines { width: 1.5 },
        Post::DepthOfField { from: 220.0, to: 700.0 },
        Post::Bloom { strength: 0.5 },
        Post::ToneMap { exposure: 1.0 },
        Post::AntiAlias,
    ]);
}

fn paint_ridges(stage: &mut Stage<Request>) {
    let ridges = FIELD.backdrop.ridges.iter().zip(1..).map(|(range, seed)| mountains::ridge(range, seed));
    let clouds = FIELD.backdrop.clouds.iter().map(mountains::cloud);
    let wash = Material::default().shadowless().glowing(1.0);

    let mesh = stage.add_parts([Part::new(ridges.chain(clouds).collect::<Model>()).made_of(wash)]);
    stage.add_scenery(Node::new(mesh));
}

fn raise_towers(stage: &mut Stage<Request>) {
    const FINE_WITHIN: f32 = 150.0;

    // Half unlit, as the haze fills their shadows.
    let hazy = Material::default().shadowless().glowing(0.35);
    let massif = |detail| Part::new(karst::massif(detail)).made_of(hazy);
    let mesh = stage
        .add_parts([massif(Detail::Fine).within(FINE_WITHIN), massif(Detail::Coarse).beyond(FINE_WITHIN)]);
    let mut random = Random::seeded(9);

    for range in &FIELD.backdrop.towers {
        let [first, last] = range.bearings;

        for index in 0..range.count {
            let share = (f32::from(index) + random.between(0.3, 0.7)) / f32::from(range.count);
            let at = bearing(first.lerp(last, share)) * range.distance * random.between(0.94, 1.1);

            let node = Node::new(mesh)
                .scaled(range.height * random.between(0.75, 1.1))
                .turned(Quat::from_rotation_y(random.between(0.0, TAU)));
            stage.add_scenery(node.at(Vec3::new(at.x, WATER_LEVEL, at.y)).outlined(0.6));
        }
    }
}

fn kindle_fires(stage: &mut Stage<Request>) {
    let fire = stage.add_effect("fire.toml", include_str!("../../../data/effects/fire.toml"));
    let smoke = stage.add_effect("smoke.toml", include_str!("../../../data/effects/smoke.toml"));

    for hearth in FIELD.fires() {
        stage.add_scenery(Node::effect(fire).at(hearth));
        stage.add_scenery(Node::effect(smoke).at(hearth));
        stage.add_scenery(Node::lamp(FIRELIGHT, 4.0).glowing(0.6).at(hearth + Vec3::Y * 0.6));
    }
}

fn pour_waterfalls(stage: &mut Stage<Request>) {
    let spray = stage.add_effect("waterfall.toml", include_str!("../../../data/effects/waterfall.toml"));
    let shader = stage.add_shader("waterfall.wgsl", include_str!("waterfall.wgsl"));
    let water =
        Material::default().shaded_by(shader).covering(Cover::Cutout).two_sided().shadowless().glowing(0.6);
    let sheet = stage.add_parts([Part::new(stone::falling_water()).made_of(water)]);

    for waterfall in FIELD.waterfalls() {
        let placing = props::placing(waterfall);
        stage.add_scenery(Node::new(sheet).transformed(placing));
        stage.add_scenery(Node::effect(spray).at(stone::LIP).transformed(placing));
    }
}
