//! What `data/scenery/` says of a field: its sky, its undergrowth and its backdrop.

use serde::Deserialize;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Lighting, Post, Stage};
use yanwu_world::map::Paint;

use super::backdrop::Backdrop;
use super::undergrowth::Hues;
use crate::field::{Field, FieldId};

const SHADOW_REACH: f32 = 36.0;
/// The shares of the visibility at which the blur of distance begins, and is whole.
const BLUR: [f32; 2] = [0.36, 1.1];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The radius of the field that its distances are for, if several share it.
    drawn_for: Option<f32>,
    pub sky: Sky,
    pub undergrowth: Hues,
    pub backdrop: Backdrop,
}

/// As in [`Lighting`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    sun: Vec3,
    sunlight: Paint,
    shade: Paint,
    zenith: Paint,
    pub horizon: Paint,
    clouds: f32,
    visibility: f32,
    mist_height: f32,
    wind: Vec2,
    exposure: Option<f32>,
}

impl Look {
    pub fn of(field: FieldId) -> Self {
        let text = match field {
            FieldId::Battle | FieldId::Grand => include_str!("../../../data/scenery/battle.toml"),
            FieldId::Xiamen => include_str!("../../../data/scenery/xiamen.toml"),
            FieldId::Hills => include_str!("../../../data/scenery/hills.toml"),
            FieldId::Yangtze => include_str!("../../../data/scenery/yangtze.toml"),
            FieldId::Tayouan => include_str!("../../../data/scenery/tayouan.toml"),
        };
        toml::from_str(text).expect("a test reads every file of data/scenery")
    }

    /// What its distances are multiplied by.
    pub fn scale(&self, field: &Field) -> f32 {
        self.drawn_for.map_or(1.0, |radius| field.radii.field / radius)
    }

    pub fn light(&self, field: &Field, stage: &mut Stage<impl Message>) {
        let Sky { sun, clouds, mist_height, wind, .. } = self.sky;
        let visibility = self.sky.visibility * self.scale(field);

        stage.light(Lighting {
            sun,
            sunlight: self.sky.sunlight.0,
            shade: self.sky.shade.0,
            zenith: self.sky.zenith.0,
            horizon: self.sky.horizon.0,
            clouds,
            visibility,
            mist_height,
            shadow_reach: SHADOW_REACH,
            wind,
        });
        stage.finish_with([
            Post::Outlines { width: 1.5 },
            Post::DepthOfField { from: BLUR[0] * visibility, to: BLUR[1] * visibility },
            Post::Bloom { strength: 0.5 },
            Post::ToneMap { exposure: self.sky.exposure.unwrap_or(1.0) },
            Post::AntiAlias,
        ]);
    }
}
