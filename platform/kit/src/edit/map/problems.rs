//! What would spoil a game on a map. Finding it reads every chunk, so it is done on a thread of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::thread::{self, JoinHandle};

use yanwu_sdk::glam::{Vec2, Vec3Swizzles};
use yanwu_world::map::{Map, Object, Outline, Palette, Remark};
use yanwu_world::paths::Paths;

use super::overlaps::overlaps;
use super::things::Thing;
use crate::edit::document::Home;

/// A larger map's paths are found on coarser cells.
const MOST_CELLS_A_SIDE: f32 = 1600.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub text: String,
    pub at: Option<Vec2>,
    /// What to select.
    pub things: Vec<Thing>,
}

#[derive(Default)]
pub struct Findings {
    /// Overlaps come last.
    pub problems: Vec<Problem>,
    pub overlapping: Vec<Object>,
    pub paths: Option<Paths>,
    pub neighbours: Neighbours,
}

/// The maps beside this one, by name, with their kinds of spawn.
pub type Neighbours = BTreeMap<String, BTreeSet<String>>;

pub struct Inspection {
    pub map: Map,
    pub palette: Palette,
    pub home: Home,
}

impl Problem {
    fn of(thing: &Thing, text: String) -> Self {
        Self { text, at: Some(thing.points()[0]), things: vec![thing.clone()] }
    }

    /// The game's remarks are worded to follow a colon, and point to a place.
    pub fn remarked(Remark { text, at, .. }: Remark, map: &Map) -> Self {
        let mut letters = text.chars();
        let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        let spawn = map.outline().spawns.iter().find(|spawn| Some(spawn.at) == at);

        Self {
            text: format!("{first}{}.", letters.as_str()),
            at,
            things: spawn.cloned().map(Thing::Spawn).into_iter().collect(),
        }
    }
}

impl Inspection {
    pub fn start(self) -> JoinHandle<Findings> {
        thread::spawn(move || self.run())
    }

    pub fn run(&self) -> Findings {
        let outline = self.map.outline();
        let cell =
            (outline.spacing / 2.0).max((outline.end() - outline.origin).max_element() / MOST_CELLS_A_SIDE);
        let paths = self.map.paths(self.palette.body_radius, cell).ok();
        let (things, neighbours) = (Vec::from_iter(Thing::all(&self.map)), neighbours(&self.home));

        let fault = self.map.check().err().map(|fault| Problem {
            text: fault.to_string(),
            at: None,
            things: Vec::new(),
        });
        let complaints = things.iter().filter_map(|thing| {
            let complaint =
                self.naming(thing, &neighbours).or_else(|| self.standing(thing, paths.as_ref()?))?;
            Some(Problem::of(thing, complaint))
        });
        let mut problems: Vec<_> = fault.into_iter().chain(complaints).collect();

        let mut overlapping = BTreeSet::new();
        for pair @ [first, second] in overlaps(&things, outline) {
            let text = format!("This {} overlaps that {}.", things[first].name(), things[second].name());
            problems.push(Problem {
                things: pair.map(|own| things[own].clone()).into(),
                ..Problem::of(&things[first], text)
            });
            overlapping.extend(pair);
        }
        let overlapping =
            overlapping.into_iter().filter_map(|index| Some(things[index].as_object()?.1.clone()));
        Findings { problems, overlapping: overlapping.collect(), paths, neighbours }
    }

    /// Whether what it names exists. The map's own check finds its files.
    fn naming(&self, thing: &Thing, neighbours: &Neighbours) -> Option<String> {
        let (palette, name) = (&self.palette, thing.name());
        let (sort, name, is_known) = match thing {
            Thing::Object(..) => ("model", name, palette.models.iter().any(|own| own.name == name)),
            Thing::Emitter(_) => ("effect", name, palette.effects.contains_key(name)),
            Thing::Sound(_) => ("sound", name, palette.sounds.iter().any(|own| own == name)),
            Thing::Bridge(bridge) => ("bridge", &*bridge.kind, palette.bridges.contains(&bridge.kind)),
            Thing::Trigger(trigger) => {
                let exit = trigger.leads_to.as_ref()?;
                return match neighbours.get(&exit.map) {
                    Some(spawns) if spawns.contains(&exit.spawn) => None,
                    Some(_) => Some(format!(
                        "\"{name}\" leads to a spawn \"{}\", which {} lacks.",
                        exit.spawn, exit.map
                    )),
                    None => {
                        Some(format!("\"{name}\" leads to {}, which is no map beside this one.", exit.map))
                    }
                };
            }
            _ => return None,
        };
        (!is_known && !name.contains('.')).then(|| format!("The game has no {sort} \"{name}\"."))
    }

    fn standing(&self, thing: &Thing, paths: &Paths) -> Option<String> {
        let (map, name) = (&self.map, thing.name());
        let has_room = |at| map.has_room(at, self.palette.body_radius);

        match thing {
            // The game gives the others their meaning, and some belong at sea.
            Thing::Spawn(spawn) if self.palette.spawns.contains(&spawn.kind) => {
                let first = map.outline().spawns.iter().find(|own| has_room(own.at));

                match first.filter(|_| has_room(spawn.at)) {
                    None => Some(format!("Nobody can stand at this {name}.")),
                    Some(first) if paths.is_reachable(first.at, spawn.at) => None,
                    Some(first) => {
                        Some(format!("This {name} cannot be reached from the first {}.", first.kind))
                    }
                }
            }
            Thing::Route(_, points) => {
                let leg = points.array_windows().position(|&[from, to]| !paths.is_reachable(from, to))?;
                Some(format!("\"{name}\" has no way from waypoint {} to {}.", leg + 1, leg + 2))
            }
            Thing::Emitter(_) | Thing::Lamp(_) => {
                let at = thing.in_the_air()?;
                (at.y < map.land(at.xz()) - 1.0).then(|| format!("This {name} is under the ground."))
            }
            _ => None,
        }
    }
}

fn neighbours(home: &Home) -> Neighbours {
    let folders = fs::read_dir(home.surroundings()).into_iter().flatten().flatten();
    let maps = folders.filter(|entry| entry.path() != home.path()).filter_map(|entry| {
        let spawns = Outline::read(&entry.path()).ok()?.spawns.into_iter().map(|spawn| spawn.kind);
        Some((entry.file_name().into_string().ok()?, spawns.collect()))
    });
    maps.collect()
}
