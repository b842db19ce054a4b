//! A map's files, and its packed form. A map that is accepted is walked on, searched, drawn and written back.
#![no_main]

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use sha2::{Digest, Sha256};
use yanwu_fuzz::pieces::{self, tagged, untagged};
use yanwu_fuzz::{corpus, extremes};
use yanwu_protocol::{Fingerprint, MapListing};
use yanwu_sdk::codec;
use yanwu_sdk::glam::{UVec2, Vec2, Vec3};
use yanwu_sdk::view::{Handle, Stage};
use yanwu_world::map::{Chunk, Dresser, Map, Outline, Plot, Stream, Visits};

const FILES: usize = 0;
const PACKED: usize = 1;
/// As [`PACKED`], before it is deflated, since a mutation of deflated bytes seldom inflates.
const ENCODED: usize = 2;
const BODY_RADIUS: f32 = 0.4;

type Files = BTreeMap<String, Arc<[u8]>>;

struct Bare;

impl Dresser<()> for Bare {
    fn dress(&mut self, _: Plot, _: &mut Stage<()>) -> Vec<Handle> {
        Vec::new()
    }
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_text(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let files = match untagged(input) {
        Some((FILES, texts)) => Some(named(pieces::split(texts))),
        Some((PACKED, packed)) => unpack(packed),
        Some((ENCODED, encoded)) => unpack(&pack(encoded)),
        _ => None,
    };
    let Some(map) = files.and_then(|files| Map::open(files).ok()) else { return };

    // A faulty chunk is still walked up to, in a view.
    let _ = map.check();
    walk(&map);
    write_back(&map);
});

fn named<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Files {
    let names = [Outline::FILE.to_owned(), Chunk::file(UVec2::ZERO)];
    names.into_iter().zip(texts.map(Arc::from)).collect()
}

fn pack(encoded: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(vec![1], Compression::none());
    encoder.write_all(encoded).and_then(|()| encoder.finish()).unwrap()
}

/// Whoever sends a map also gives its hash.
fn unpack(packed: &[u8]) -> Option<Files> {
    let sha256 = Fingerprint(Sha256::digest(packed).into());
    let listing = MapListing { name: "moor".into(), sha256, size: packed.len() as u32 };

    listing.unpack(packed).ok().map(|parcel| parcel.files)
}

fn walk(map: &Map) {
    let outline = map.outline();
    let (start, goal) = (outline.origin + outline.spacing, outline.origin + outline.spacing * 6.0);

    let end = map.slide(start, Vec2::splat(3.0), BODY_RADIUS);
    assert!(map.ground(end).is_finite());
    map.first_hit(map.ground(start) + Vec3::Y, map.ground(goal) + Vec3::Y);
    map.surface(goal);
    Visits::default().place(map, 0, goal);

    if outline.points.max_element() <= 16 {
        map.paths(BODY_RADIUS, outline.spacing / 2.0).unwrap().route(start, goal);
        Stream::new(map.clone(), 1.0).follow(start, &mut Stage::detached(), &mut Bare);
    }
}

/// The editor saves what it has read, and must be able to read that.
fn write_back(map: &Map) {
    let mut texts = BTreeMap::from([(Outline::FILE.to_owned(), map.outline().text())]);
    let outline = Outline::read(&texts).unwrap();

    if let Ok(Plot { chunk, .. }) = map.plot(UVec2::ZERO) {
        texts.insert(Chunk::file(UVec2::ZERO), chunk.text(&outline, UVec2::ZERO));
        Chunk::read(&texts, &outline, UVec2::ZERO).unwrap();
    }
}

/// The battlefield's maps, with so few points so far apart that each is one small chunk.
fn seeds() -> Vec<Vec<u8>> {
    let folders = std::fs::read_dir(corpus::in_repository("games/battlefield/maps")).unwrap();
    let mut seeds = Vec::new();

    for folder in folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let map = Map::open(folder).unwrap();
        let (mut outline, middle) = (map.outline().clone(), map.outline().chunks() / 2);
        let mut chunk = map.plot(middle).unwrap().chunk.clone();

        (outline.origin, outline.points, outline.spacing) = (Vec2::splat(-120.0), UVec2::splat(16), 16.0);
        shrink(&mut outline, &mut chunk);

        let texts = [outline.text(), chunk.text(&outline, UVec2::ZERO)].map(String::into_bytes);
        let files = named(texts.iter().map(Vec::as_slice));
        Map::open(files.clone()).and_then(|map| map.plot(UVec2::ZERO).map(drop)).unwrap();

        let encodable = BTreeMap::from_iter(files.iter().map(|(name, bytes)| (name, &bytes[..])));
        seeds.push(tagged(ENCODED, &codec::encode(&encodable)));
        seeds.push(tagged(PACKED, &MapListing::pack("moor", &files).1));
        seeds.push(tagged(FILES, &pieces::join(texts)));
    }
    seeds
}

/// Keeps one or two of everything.
fn shrink(outline: &mut Outline, chunk: &mut Chunk) {
    let (first, last) = (outline.origin, outline.end());
    let is_on_map = |at: &Vec2| at.clamp(first, last) == *at;

    outline.rivers.iter_mut().for_each(|river| river.through.truncate(3));
    outline.cliffs.iter_mut().for_each(|cliff| cliff.through.truncate(3));
    outline.routes.retain(|_, waypoints| waypoints.iter().all(is_on_map));
    outline.spawns.retain(|spawn| is_on_map(&spawn.at) && spawn.route.is_none());
    outline.triggers.retain(|trigger| is_on_map(&trigger.corner));
    outline.rivers.truncate(1);
    outline.cliffs.truncate(1);
    outline.bridges.truncate(1);
    outline.spawns.truncate(2);
    outline.triggers.truncate(1);

    let objects = Vec::from_iter(chunk.all_objects().filter(|object| is_on_map(&object.at)).take(2).cloned());
    outline.kinds.retain(|name, _| objects.iter().any(|object| object.kind == *name));
    chunk.objects = [("all".to_owned(), objects)].into();

    let points = outline.points.element_product() as usize;
    chunk.heights.truncate(points);
    chunk.surface.truncate(points);
    chunk.obstacles.truncate(points);
    chunk.particles.truncate(1);
    chunk.sounds.truncate(1);
    chunk.lamps.truncate(1);
}
