//! What `data/scenery/` says of each kind of backdrop, and how a map is lit.

use serde::Deserialize;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Lighting, Post, Stage};
use yanwu_world::map::{Outline, Sky};

use super::backdrop::Backdrop;
use super::undergrowth::Hues;

const SHADOW_REACH: f32 = 36.0;
/// The shares of the visibility at which the blur of distance begins, and is whole.
const BLUR: [f32; 2] = [0.36, 1.1];

/// A map that names none of them has the first.
pub const LOOKS: [(&str, &str); 5] = [
    ("battle", include_str!("../../../data/scenery/battle.toml")),
    ("xiamen", include_str!("../../../data/scenery/xiamen.toml")),
    ("hills", include_str!("../../../data/scenery/hills.toml")),
    ("yangtze", include_str!("../../../data/scenery/yangtze.toml")),
    ("tayouan", include_str!("../../../data/scenery/tayouan.toml")),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The radius of the map that its distances are for.
    drawn_for: f32,
    pub undergrowth: Hues,
    pub backdrop: Backdrop,
}

impl Look {
    pub fn of(outline: &Outline) -> Self {
        let named = |kind: &str| LOOKS.into_iter().find(|&(name, _)| name == kind);
        let (_, text) = outline.backdrop.as_ref().and_then(|own| named(&own.kind)).unwrap_or(LOOKS[0]);

        toml::from_str(text).expect("a test reads every file of data/scenery")
    }

    /// What its distances are multiplied by.
    pub fn scale(&self, outline: &Outline) -> f32 {
        outline.radius() / self.drawn_for
    }
}

pub fn light(sky: &Sky, stage: &mut Stage<impl Message>) {
    stage.light(Lighting { shadow_reach: SHADOW_REACH, ..sky.lighting() });
    stage.finish_with([
        Post::Outlines { width: 1.5 },
        Post::DepthOfField { from: BLUR[0] * sky.visibility, to: BLUR[1] * sky.visibility },
        Post::Bloom { strength: 0.5 },
        Post::ToneMap { exposure: sky.exposure },
        Post::AntiAlias,
    ]);
}
