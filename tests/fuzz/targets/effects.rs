//! A particle effect's file. One that is accepted is played.
//!
//! The renderer's own source is compiled here, with stand-ins for the little that it uses, since the whole crate
//! would bring wgpu.
#![no_main]
#![allow(dead_code, unused_imports, reason = "only part of the renderer is here")]

#[path = "../../../platform/render/src/particles/mod.rs"]
mod particles;
#[path = "../../../platform/render/src/report.rs"]
mod report;

mod resources {
    pub fn linear(colour: yanwu_sdk::Colour) -> glam::Vec4 {
        colour.0.map(|byte| f32::from(byte) / 255.0).into()
    }
}

mod scene {
    pub struct Placed {
        pub world: glam::Affine3A,
        pub node: yanwu_sdk::view::Node,
    }
}

use std::rc::Rc;

use glam::{Affine3A, Vec2, Vec3};
use particles::{Effect, Identity, Particles, Source};
use yanwu_fuzz::{corpus, extremes};
use yanwu_sdk::view::{Node, Stage};

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_text(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let Some(effect) = str::from_utf8(input).ok().and_then(|text| Effect::parse(text).ok()) else { return };
    let (effect, mut particles) = (Rc::new(effect), Particles::default());
    let identity = Identity::InFrame(Stage::<()>::detached().add_effect("effect.toml", ""), None);

    particles.burst(effect.clone(), Affine3A::IDENTITY);
    for now in [0.0, 0.02, 0.5, 3.0] {
        let placed = scene::Placed { world: Affine3A::from_translation(Vec3::X * now), node: Node::empty() };
        particles.advance(now.into(), [(identity, Source::of(&placed, &effect))].into_iter());

        // A particle that is nowhere would be left out, with no word to its author.
        assert!(particles.sprites(Vec2::ONE, |sprite| !sprite.head.is_finite()).is_empty());
    }
});

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let folders = ["games/battlefield/data/effects", "games/tanks/data/effects"];
    folders.into_iter().flat_map(corpus::texts_in).map(String::into_bytes)
}
