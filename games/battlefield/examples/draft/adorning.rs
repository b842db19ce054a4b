//! Beds objects into the land, and gives them their fires, petals and sounds.

use std::collections::BTreeMap;

use yanwu_craft::scenery::stone;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::map::{Chunk, Emitter, Lamp, Map, Object, Paint, Sound};

use crate::plan::Air;

const FIRELIGHT: Colour = Colour::hex(0xFF9A48);
/// A river is heard from this many points along it.
const REACHES: usize = 5;

pub type Chunks = BTreeMap<[u32; 2], Chunk>;

/// A site stays in the chunk of its first object, as far as a chunk may reach. Wild things go where they stand.
pub fn place_group(name: &str, objects: Vec<Object>, map: &Map, chunks: &mut Chunks) {
    let site = objects.first().filter(|_| name != "wild").map(|first| first.at);

    let (origin, side) = (map.outline().origin, Chunk::SIDE as f32 * map.outline().spacing);
    let middle = |at| origin + (map.outline().chunk_at(at).as_vec2() + 0.5) * side;

    for mut object in objects {
        let reaches = |&site: &Vec2| (object.at - middle(site)).abs().max_element() < side;
        let home = site.filter(reaches).unwrap_or(object.at);
        let chunk = chunks.entry(map.outline().chunk_at(home).to_array()).or_default();
        object.lift = rounded(Vec3::Y * (object.lift + footing(&object, map) - map.land(object.at))).y;

        adorn(&object, map, chunk);
        chunk.objects.entry(name.to_owned()).or_default().push(object);
    }
}

pub fn voice_rivers(map: &Map, chunks: &mut Chunks) {
    for course in map.outline().rivers.iter().map(|river| river.course()) {
        for &at in course.iter().step_by(course.len().div_ceil(REACHES)) {
            let chunk = chunks.entry(map.outline().chunk_at(at).to_array()).or_default();
            chunk.sounds.push(Sound::new("water", rounded(map.ground(at)), 0.16));
        }
    }
}

pub fn fill_air(air: &Air, map: &Map, chunks: &mut Chunks) {
    for &place in &air.at {
        let chunk = chunks.entry(map.outline().chunk_at(place).to_array()).or_default();
        let at = rounded(map.ground(place));

        chunk.sounds.extend(air.sound.as_ref().map(|sound| Sound::new(sound, at, air.volume)));
        chunk.particles.extend(air.effect.as_ref().map(|effect| Emitter::new(effect, at)));
    }
}

fn footing(object: &Object, map: &Map) -> f32 {
    match object.kind.as_str() {
        // Their origins are on the water.
        "junk" | "sampan" | "chain" | "quay" | "bridge-roof" | "gangway" | "waterfall" => 0.0,
        // On a slope it lies as deep as its lowest side.
        "rock" | "boulder" => {
            let sides = Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]);
            sides.map(|side| map.land(object.at + side * object.size * 0.8)).fold(f32::INFINITY, f32::min)
        }
        _ => map.land(object.at),
    }
}

fn adorn(object: &Object, map: &Map, chunk: &mut Chunk) {
    let place = |point: Vec3| rounded(map.placing(object).transform_point3(point));
    let emitter = |effect: &str, at: Vec3, tint: Option<u32>| {
        let mut emitter = Emitter::new(effect, place(at));
        (emitter.facing, emitter.size) = (object.facing, object.size);
        emitter.tint = tint.map(|rgb| Paint(Colour::hex(rgb)));
        emitter
    };

    match object.kind.as_str() {
        kind @ ("camp-fire" | "brazier") => {
            let flame = Vec3::Y * if kind == "brazier" { 1.35 } else { 0.25 };
            let light = place(flame + Vec3::Y * 0.6);

            chunk.particles.extend(["fire", "smoke"].map(|effect| emitter(effect, flame, None)));
            chunk.lamps.push(Lamp::new(light, FIRELIGHT, 4.0, 0.6));
            chunk.sounds.push(Sound::new("fire", place(flame), 0.2));
        }
        "waterfall" => {
            chunk.particles.push(emitter("waterfall", stone::LIP, None));
            chunk.sounds.push(Sound::new("water", place(Vec3::ZERO), 0.9));
        }
        "furnace" | "stove" => chunk.particles.push(emitter("smoke", Vec3::new(0.0, 2.0, -0.3), None)),
        "beacon" => {
            for effect in ["fire", "smoke"] {
                chunk.particles.push_mut(emitter(effect, Vec3::Y * 7.4, None)).size = 3.0;
            }
        }
        "blossom" => chunk.particles.push(emitter("petals", Vec3::ZERO, Some(0xFBC4CE))),
        "maple" => chunk.particles.push(emitter("petals", Vec3::ZERO, Some(0xEE8A48))),
        _ => {}
    }
}

/// To the centimetre, so that the files stay easy to read.
fn rounded(at: Vec3) -> Vec3 {
    (at * 100.0).round() / 100.0
}
