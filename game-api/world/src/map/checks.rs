//! What a map must keep to, beyond the shape of its files.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use yanwu_sdk::glam::{UVec2, Vec2};

use super::fault::{Fault, Source};
use super::{Chunk, Map, Object, Outline, Sky, Surface, Trigger};

const POINTS: RangeInclusive<u32> = 2..=8193;
const SPACING: RangeInclusive<f32> = 0.25..=16.0;
const SURFACES: RangeInclusive<usize> = 1..=8;
/// In any one list, and in the objects of one chunk.
const MOST_ITEMS: usize = 4096;
/// The points of all rivers and cliffs together.
const MOST_BENDS: usize = 16_384;
const MOST_FOOTPRINTS: usize = 16;
const SIZES: RangeInclusive<f32> = 0.01..=100.0;
const LONGEST_NAME: usize = 64;

type Checked = Result<(), String>;

pub(super) fn format(format: u32) -> Checked {
    require(format == Outline::FORMAT, || {
        format!("the map has format {format}, and this version of Yanwu reads format {}", Outline::FORMAT)
    })
}

/// A name that becomes a file's cannot lead out of its folder.
pub(super) fn name(name: &str) -> Checked {
    let is_plain = name.chars().all(|character| matches!(character, 'a'..='z' | '0'..='9' | '-' | '_'));

    require(is_plain && (1..=LONGEST_NAME).contains(&name.len()), || {
        format!("{name:?} cannot be a name: use up to {LONGEST_NAME} of a-z, 0-9, - and _")
    })
}

pub(super) fn outline(outline: &Outline, source: &Source) -> Result<(), Fault> {
    let Outline { points, heights: [low, high], .. } = *outline;

    source.blame(&[&"points"], within("points", points.x, POINTS).and(within("points", points.y, POINTS)))?;
    source.blame(&[&"spacing"], within("spacing", outline.spacing, SPACING))?;
    source.blame(&[&"heights"], require(low < high, || "the lower height comes first".into()))?;
    source.blame(&[&"steepest"], within("steepest", outline.steepest, 1.0..=89.0))?;

    sky(outline, source)?;
    surfaces(outline, source)?;
    landforms(outline, source)?;
    places(outline, source)?;

    for (name, kind) in &outline.kinds {
        let count = within("the number of footprints", kind.footprints.len(), 0..=MOST_FOOTPRINTS);
        source.blame(&[&"kinds", name], count.and(within("a shade's reach", kind.shade[0], 0.0..=16.0)))?;
        source.blame(&[&"kinds", name], within("scale", kind.scale.unwrap_or(1.0), 1e-5..=1e5))?;

        for (index, footprint) in kind.footprints.iter().enumerate() {
            let convex = require(footprint.is_convex(), || "the corners must go round a convex shape".into());
            let rounded = within("rounded", footprint.rounded, 0.0..=64.0);
            source.blame(&[&"kinds", name, &"footprints", &index], convex.and(rounded))?;
        }
    }
    Ok(())
}

fn sky(outline: &Outline, source: &Source) -> Result<(), Fault> {
    let Sky { sun, clouds, visibility, exposure, .. } = outline.sky;

    source.blame(&[&"sky", &"sun"], require(sun.y > 0.0, || "the sun must be above the horizon".into()))?;
    source.blame(&[&"sky", &"clouds"], within("clouds", clouds, 0.0..=1.0))?;
    source.blame(&[&"sky", &"visibility"], within("visibility", visibility, 10.0..=1e5))?;
    source.blame(&[&"sky", &"exposure"], within("exposure", exposure, 0.1..=10.0))?;

    let radius = outline.backdrop.as_ref().and_then(|backdrop| backdrop.radius);
    source.blame(&[&"backdrop"], radius.map_or(Ok(()), |radius| within("radius", radius, 1.0..=1e5)))
}

fn surfaces(outline: &Outline, source: &Source) -> Result<(), Fault> {
    let known = |name: &Option<String>| {
        let unknown = name.as_ref().filter(|name| outline.surface_named(name).is_none());
        unknown.map_or(Ok(()), |name| Err(format!("no surface is named {name:?}")))
    };
    let (mut names, mut marks) = (BTreeSet::new(), BTreeSet::new());

    source.blame(&[&"surfaces"], within("the number of surfaces", outline.surfaces.len(), SURFACES))?;
    each(source, "surfaces", &outline.surfaces, |Surface { name, mark, edge, .. }| {
        require(names.insert(name), || format!("two surfaces are named {name:?}"))?;
        require(mark.is_ascii_alphanumeric() || ".,:;~=+-*#".contains(*mark), || {
            "a mark is a letter, a digit, or one of .,:;~=+-*#".into()
        })?;
        require(marks.insert(mark.to_ascii_lowercase()), || format!("two surfaces have the mark {mark:?}"))?;
        known(edge)
    })?;
    source.blame(&[&"water", &"shore"], outline.water.as_ref().map_or(Ok(()), |water| known(&water.shore)))
}

fn landforms(outline: &Outline, source: &Source) -> Result<(), Fault> {
    let mut bends = 0;
    let mut line = |through: &[Vec2]| {
        bends += through.len();
        require(bends <= MOST_BENDS, || format!("rivers and cliffs have more than {MOST_BENDS} points"))?;
        require(through.len() >= 2, || "it must go through two points or more".into())
    };

    each(source, "rivers", &outline.rivers, |river| {
        require(outline.water.is_some(), || "a river needs the map to have water".into())?;
        line(&river.through).and(within("width", river.width, 0.5..=200.0))
    })?;
    each(source, "cliffs", &outline.cliffs, |cliff| {
        line(&cliff.through).and(within("depth", cliff.depth, 0.0..=200.0))
    })?;
    each(source, "bridges", &outline.bridges, |bridge| {
        within("its length", bridge.from.distance(bridge.to), 1.0..=500.0)?;
        within("width", bridge.width, 1.0..=50.0)
    })
}

fn places(outline: &Outline, source: &Source) -> Result<(), Fault> {
    let on_map = |&at: &Vec2| {
        let (first, last) = (outline.origin, outline.end());
        require(at.clamp(first, last) == at, || {
            format!("{at} is off the map, which runs from {first} to {last}")
        })
    };
    let mut names = BTreeSet::new();

    each(source, "triggers", &outline.triggers, |Trigger { name: own, sides, script, leads_to, corner }| {
        require(names.insert(own), || format!("two triggers are named {own:?}"))?;
        require(sides[0].perp_dot(sides[1]).abs() > 1e-3, || "its two sides enclose no ground".into())?;
        require(script.is_some() || leads_to.is_some(), || "it needs a `script` or a `leads_to`".into())?;
        on_map(corner)?;
        script.iter().chain(leads_to.iter().map(|exit| &exit.map)).try_for_each(|text| name(text))
    })?;
    each(source, "spawns", &outline.spawns, |spawn| {
        let unknown = spawn.route.as_ref().filter(|route| !outline.routes.contains_key(*route));
        unknown.map_or(Ok(()), |route| Err(format!("no route is named {route:?}")))?;
        on_map(&spawn.at).and(spawn.script.as_deref().map_or(Ok(()), name))
    })?;

    outline.routes.iter().try_for_each(|(name, waypoints)| {
        let count = within("the number of waypoints", waypoints.len(), 1..=MOST_ITEMS);
        source.blame(&[&"routes", name], count.and(waypoints.iter().try_for_each(on_map)))
    })
}

pub(super) fn chunk(chunk: &Chunk, source: &Source, outline: &Outline, index: UVec2) -> Result<(), Fault> {
    source
        .blame(&[&"objects"], within("the number of objects", chunk.all_objects().count(), 0..=MOST_ITEMS))?;

    for (group, objects) in &chunk.objects {
        for (place, own) in objects.iter().enumerate() {
            source.blame(&[&"objects", group, &place], object(own, outline, index))?;
        }
    }
    each(source, "particles", &chunk.particles, |emitter| within("size", emitter.size, SIZES))?;
    each(source, "sounds", &chunk.sounds, |sound| within("volume", sound.volume, 0.0..=1.0))?;
    each(source, "lamps", &chunk.lamps, |lamp| within("reach", lamp.reach, SIZES))
}

fn object(object: &Object, outline: &Outline, chunk: UVec2) -> Checked {
    require(outline.kinds.contains_key(&object.kind), || format!("map.toml has no kind {:?}", object.kind))?;
    within("size", object.size, SIZES)?;
    object.script.as_deref().map_or(Ok(()), name)?;

    require(object.at.clamp(outline.origin, outline.end()) == object.at, || {
        format!("{} is off the map", object.at)
    })?;

    // Collision looks for objects no further than the next chunk.
    let (first, last) = outline.chunk_bounds(chunk);
    let leeway = last.x - first.x - Map::FURTHEST;
    let mut corners =
        object.footprints(outline).flat_map(|own| <[_; 2]>::from(own.bounds())).chain([object.at]);

    require(corners.all(|corner| corner.clamp(first - leeway, last + leeway) == corner), || {
        let home = Chunk::file(outline.chunk_at(object.at));
        format!("it reaches more than {leeway} m outside this chunk; move it to {home}, or make it smaller")
    })
}

fn each<'a, T>(
    source: &Source,
    key: &str,
    items: &'a [T],
    mut check: impl FnMut(&'a T) -> Checked,
) -> Result<(), Fault> {
    source.blame(
        &[&key],
        require(items.len() <= MOST_ITEMS, || format!("there are more than {MOST_ITEMS} {key}")),
    )?;
    items.iter().enumerate().try_for_each(|(index, item)| source.blame(&[&key, &index], check(item)))
}

fn within<T: PartialOrd + Display>(what: &str, value: T, range: RangeInclusive<T>) -> Checked {
    require(range.contains(&value), || {
        format!("{what} must be from {} to {}, not {value}", range.start(), range.end())
    })
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(cause()) }
}
