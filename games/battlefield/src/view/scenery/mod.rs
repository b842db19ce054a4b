//! The sky and the backdrop, and the art for each part of the field that comes near.

mod backdrop;
mod props;
mod undergrowth;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use noise::{NoiseFn, Perlin};
use props::Props;
use undergrowth::Seeds;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{EffectId, Handle, Lighting, Node, Post, SoundId, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::{Dresser, Plot, Stream};

pub use backdrop::Range;

use super::spectacle::sounds;
use crate::field::Field;
use crate::wire::Request;

/// In radii of the field. The far side of its mountains is in sight from anywhere in it.
const REACH: f32 = 2.7;
/// Chosen so that the camp and the bridge lie in the light.
const WASH_OFFSET: Vec2 = Vec2::new(40.0, 8.0);

const EFFECTS: [(&str, &str); 4] = [
    ("fire", include_str!("../../../data/effects/fire.toml")),
    ("smoke", include_str!("../../../data/effects/smoke.toml")),
    ("petals", include_str!("../../../data/effects/petals.toml")),
    ("waterfall", include_str!("../../../data/effects/waterfall.toml")),
];

pub struct Scenery {
    stream: Stream,
    art: Art,
}

struct Art {
    props: Props,
    seeds: Seeds,
    effects: BTreeMap<&'static str, EffectId>,
    sounds: BTreeMap<&'static str, SoundId>,
}

impl Scenery {
    pub fn new(field: &'static Field, stage: &mut Stage<Request>) -> Self {
        light(field, stage);
        backdrop::set_out(field, stage);

        let art = Art {
            props: Props::new(stage),
            seeds: Seeds::new(field, stage),
            effects: EFFECTS
                .map(|(name, text)| (name, stage.add_effect(&format!("{name}.toml"), text)))
                .into(),
            sounds: [("water", sounds::water()), ("fire", sounds::fire())]
                .map(|(name, sound)| (name, stage.add_sound(sound)))
                .into(),
        };
        Self { stream: Stream::new(field.map.clone(), REACH * field.radii.field), art }
    }

    pub fn follow(&mut self, focus: Vec2, stage: &mut Stage<Request>) {
        // The server has checked the same map, and would not have started on a faulty one.
        self.stream.follow(focus, stage, &mut self.art);
    }
}

impl Dresser<Request> for Art {
    fn dress(&mut self, plot: Plot, stage: &mut Stage<Request>) -> Vec<Handle> {
        let mut handles = self.props.set_out(plot, stage);

        let effects = plot.chunk.particles.iter().filter_map(|emitter| {
            let tint = emitter.tint.map_or(Colour::WHITE, |paint| paint.0);
            Some(
                Node::effect(*self.effects.get(&*emitter.effect)?)
                    .tinted(tint)
                    .transformed(emitter.placing()),
            )
        });
        handles.extend(effects.chain(self.seeds.sow(plot)).map(|node| Handle::from(stage.add_scenery(node))));

        for sound in &plot.chunk.sounds {
            let known = self.sounds.get(&*sound.sound);
            handles
                .extend(known.map(|&id| Handle::from(stage.add_ambience(id, Some(sound.at), sound.volume))));
        }
        handles
    }

    /// Broad washes, as of passing clouds, keep open ground from being all of one tone.
    fn wash(&self, at: Vec2) -> f32 {
        (patchiness(at + WASH_OFFSET, 24.0) * 1.1).clamp(0.0, 0.35)
    }
}

/// From about -1 to 1, in patches about `wavelength` across.
fn patchiness(at: Vec2, wavelength: f32) -> f32 {
    static PERLIN: LazyLock<Perlin> = LazyLock::new(|| Perlin::new(7));
    PERLIN.get((at / wavelength + 0.5).as_dvec2().to_array()) as f32
}

fn light(field: &Field, stage: &mut Stage<Request>) {
    let radius = field.radii.field;

    stage.light(Lighting {
        sun: Vec3::new(0.58, 0.74, 0.38),
        sunlight: Colour::hex(0xFFF8E8),
        shade: Colour::hex(0xA4B8D4),
        zenith: Colour::hex(0x58A8D8),
        horizon: palette::MIST.mix(palette::SHALLOWS, 0.1),
        clouds: 0.36,
        visibility: 11.0 * radius,
        mist_height: 16.0,
        shadow_reach: 36.0,
        wind: Vec2::new(0.8, 0.5),
    });
    stage.finish_with([
        Post::Outlines { width: 1.5 },
        Post::DepthOfField { from: 4.0 * radius, to: 12.0 * radius },
        Post::Bloom { strength: 0.5 },
        Post::ToneMap { exposure: 1.0 },
        Post::AntiAlias,
    ]);
}
