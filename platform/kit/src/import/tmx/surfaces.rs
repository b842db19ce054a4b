//! Fits all the ground that was painted into a map's eight surfaces.
//!
//! Ground becomes one of the game's surfaces by its name alone, since a game may give them rules. The rest is
//! sorted by colour into new surfaces, which take the places of those that the map does not use.

use std::collections::{BTreeMap, BTreeSet};

use yanwu_sdk::Colour;
use yanwu_sdk::glam::IVec3;
use yanwu_world::map::{Outline, Surface};

use super::meaning::{Ground, Rgb};
use crate::import::report::Report;

const MOST_SURFACES: usize = 8;
/// Colours with no name that are nearer than this, squared, are one surface.
const ALIKE: u64 = 20 * 20;
/// How much lighter a new surface's second colour is.
const MOTTLING: u8 = 10;

/// Sets the outline's surfaces, and gives each point's.
pub fn choose(
    ground: &[Ground],
    names: &BTreeMap<Rgb, String>,
    outline: &mut Outline,
    report: &mut Report,
) -> Vec<u8> {
    let runs = || ground.chunk_by(Ground::eq).map(|run| (run[0], run.len()));
    let mut areas = BTreeMap::<Ground, u64>::new();
    runs().for_each(|(ground, length)| *areas.entry(ground).or_default() += length as u64);

    let starter = outline.surfaces.clone();
    let shore = outline.water.as_ref().and_then(|water| water.shore.as_ref());
    let shore = starter.iter().position(|surface| Some(&surface.name) == shore).unwrap_or(0);
    let of_the_game = |ground: Ground| match ground {
        Ground::Surface(index) => Some(usize::from(index)),
        Ground::Shallows | Ground::Deep => Some(shore),
        Ground::Coloured(_) => None,
    };

    let mut kept: BTreeSet<_> = areas.keys().copied().filter_map(of_the_game).chain([0, shore]).collect();
    let colours = distinct(&areas, names, MOST_SURFACES - kept.len());
    let spare: Vec<_> = (0..starter.len()).filter(|index| !kept.contains(index)).collect();
    kept.extend(spare.into_iter().take(MOST_SURFACES - kept.len() - colours.len()));

    outline.surfaces = kept.iter().map(|&index| bordered(&starter, index, &kept)).collect();
    for colour in &colours {
        outline.surfaces.push(invent(*colour, names.get(colour), &outline.surfaces));
    }

    let index_of = |ground: Ground| match ground {
        Ground::Coloured(own) => {
            let nearest = (0..colours.len()).min_by_key(|&index| difference(own, colours[index]));
            nearest.map_or(0, |index| kept.len() + index)
        }
        _ => kept.iter().position(|&index| Some(index) == of_the_game(ground)).unwrap_or(0),
    };
    let indices: BTreeMap<_, _> = areas.keys().map(|&ground| (ground, index_of(ground))).collect();

    describe(&outline.surfaces, &areas, &indices, report);
    for (&ground, &index) in &indices {
        if let Ground::Coloured(colour) = ground
            && !colours.contains(&colour)
            && let Some(name) = names.get(&colour)
        {
            let why = format!(
                "a map has {MOST_SURFACES} surfaces, so this became {}",
                outline.surfaces[index].name
            );
            report.unused(format!("the ground {name:?}"), why);
        }
    }
    runs().flat_map(|(ground, length)| std::iter::repeat_n(indices[&ground] as u8, length)).collect()
}

/// Up to `most` colours that stand for the rest. Each in turn is the one that most land is furthest from.
fn distinct(areas: &BTreeMap<Ground, u64>, names: &BTreeMap<Rgb, String>, most: usize) -> Vec<Rgb> {
    let mut chosen = Vec::new();

    while chosen.len() < most {
        let worth = |(ground, area): (&Ground, &u64)| {
            let &Ground::Coloured(colour) = ground else { return None };
            let gap = chosen.iter().map(|&other| difference(colour, other)).min().unwrap_or(ALIKE);

            (gap >= ALIKE || (gap > 0 && names.contains_key(&colour))).then_some((gap * area, colour))
        };
        let Some((_, colour)) = areas.iter().filter_map(worth).max() else { break };
        chosen.push(colour);
    }
    chosen
}

/// One of the game's surfaces, without its edge if that has given up its place.
fn bordered(starter: &[Surface], index: usize, kept: &BTreeSet<usize>) -> Surface {
    let is_kept = |name: &String| kept.iter().any(|&index| starter[index].name == *name);
    let mut surface = starter[index].clone();

    surface.edge = surface.edge.filter(is_kept);
    surface
}

fn invent(colour: Rgb, name: Option<&String>, others: &[Surface]) -> Surface {
    let paint = |[red, green, blue]: Rgb| Colour::hex(u32::from_be_bytes([0, red, green, blue]));
    let mark = ('1'..='9').find(|&mark| others.iter().all(|other| other.mark != mark)).unwrap_or('0');

    let name = match name {
        Some(name) if others.iter().all(|other| other.name != *name) => name.clone(),
        _ => format!("ground {mark}"),
    };
    let lighter = colour.map(|channel| channel.saturating_add(MOTTLING));
    Surface::new(&name, mark, [paint(colour), paint(lighter)])
}

fn describe(
    surfaces: &[Surface],
    areas: &BTreeMap<Ground, u64>,
    indices: &BTreeMap<Ground, usize>,
    report: &mut Report,
) {
    let mut points = BTreeMap::<usize, u64>::new();
    areas.iter().for_each(|(ground, area)| *points.entry(indices[ground]).or_default() += area);

    let parts: Vec<_> =
        points.iter().map(|(&index, area)| format!("{} ({area})", surfaces[index].name)).collect();
    report.say(format!("Surfaces, with their points: {}", parts.join(", ")));
}

fn difference(a: Rgb, b: Rgb) -> u64 {
    IVec3::from(a.map(i32::from)).distance_squared(IVec3::from(b.map(i32::from))) as u64
}
