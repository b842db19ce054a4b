//! Gathers a map's models, spawns, triggers, routes and scripts, and turns away any that the format would.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, mem};

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Chunk, Map, Object, Outline, Palette, Spawn, Specimen, Trigger};

use super::meaning::slug;
use crate::import::report::Report;
use crate::import::sketch::Sketch;

/// The format's limits.
const MOST_ITEMS: usize = 4096;
const LONGEST_NAME: usize = 64;
const LARGEST_SCRIPT: u64 = 4 << 20;

/// The error says why a thing was not used.
pub type Outcome<T = ()> = Result<T, String>;

/// The route that a spawn asks for, which may not have been read yet.
pub enum Patrol {
    Object(u32),
    Named(String),
}

pub struct Cast<'a> {
    sketch: Sketch,
    palette: &'a Palette,
    /// The Tiled map's.
    folder: &'a Path,
    spawns: Vec<(Spawn, Option<Patrol>)>,
    starts: Vec<Vec2>,
    /// The name of the route that each object became, by its id.
    routes: BTreeMap<u32, String>,
    /// Of routes and triggers, each with its sort.
    names: BTreeSet<(&'static str, String)>,
}

impl<'a> Cast<'a> {
    pub fn new(starter: Outline, palette: &'a Palette, folder: &'a Path) -> Self {
        Self {
            sketch: Sketch::new(starter, Vec::new()),
            palette,
            folder,
            spawns: Vec::new(),
            starts: Vec::new(),
            routes: BTreeMap::new(),
            names: BTreeSet::new(),
        }
    }

    pub fn add_object(&mut self, group: &str, object: Object, specimen: &Specimen) -> Outcome {
        let outline = &mut self.sketch.outline;
        let corners = specimen.kind.footprints.iter().map(|own| own.bounds());
        let reach = corners.map(|(first, last)| first.abs().max(last.abs()).length()).fold(0.0, f32::max);

        require((0.01..=100.0).contains(&object.size), "a size is from 0.01 to 100")?;
        let leeway = Chunk::SIDE as f32 * outline.spacing - Map::FURTHEST;
        require(reach * object.size <= leeway, "too large for this --spacing")?;

        let groups = self.sketch.objects.entry(outline.chunk_at(object.at)).or_default();
        require_room(groups.values().map(Vec::len).sum())?;

        outline.kinds.entry(specimen.name.clone()).or_insert_with(|| specimen.kind.clone());
        groups.entry(slug(group)).or_default().push(object);
        Ok(())
    }

    pub fn add_spawn(&mut self, spawn: Spawn, patrol: Option<Patrol>) -> Outcome {
        require_room(self.spawns.len() + self.sketch.outline.spawns.len())?;
        self.spawns.push((spawn, patrol));
        Ok(())
    }

    /// The starter map's first kind of spawn is where players start. Each start moves one of those.
    pub fn add_start(&mut self, at: Vec2) -> Outcome {
        let starters = &self.sketch.outline.spawns;
        let places = starters.iter().filter(|spawn| spawn.kind == starters[0].kind).count();

        require(self.starts.len() < places, "the game has no more places to start from")?;
        self.starts.push(at);
        Ok(())
    }

    pub fn add_trigger(&mut self, mut trigger: Trigger) -> Outcome {
        let Trigger { sides, script, leads_to, .. } = &trigger;

        require(script.is_some() || leads_to.is_some(), "a trigger needs a property `script` or `leads_to`")?;
        require(sides[0].perp_dot(sides[1]).abs() > 0.01, "a trigger must cover some of the map")?;
        leads_to.iter().try_for_each(|exit| require_plain(&exit.map))?;
        require_room(self.sketch.outline.triggers.len())?;

        trigger.name = self.unique("trigger", &trigger.name);
        self.sketch.outline.triggers.push(trigger);
        Ok(())
    }

    pub fn add_route(&mut self, id: u32, name: &str, waypoints: Vec<Vec2>) -> Outcome {
        require_room(self.routes.len().max(waypoints.len()))?;

        let name = self.unique("route", &slug(name));
        self.routes.insert(id, name.clone());
        self.sketch.outline.routes.insert(name, waypoints);
        Ok(())
    }

    /// Takes a copy of a Lua file beside the map, or else of one of the game's. Gives its name.
    pub fn add_script(&mut self, script: &str) -> Outcome<String> {
        let path = self.folder.join(script).with_extension("lua");
        let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace(' ', "-");
        require_plain(&name)?;

        let is_fit = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_SCRIPT);
        let own = is_fit.then(|| fs::read_to_string(&path).ok()).flatten();
        let text = own.or_else(|| self.palette.scripts.get(&name).cloned());
        let text =
            text.ok_or_else(|| format!("the script {script:?} is neither beside the map nor the game's"))?;

        let kept = self.sketch.scripts.entry(name.clone()).or_insert_with(|| text.clone());
        require(*kept == text, "two scripts have one name")?;
        Ok(name)
    }

    /// The starter's spawns stay, but for each kind of which the file has its own.
    pub fn finish(mut self, report: &mut Report) -> Sketch {
        let mut spawns = Vec::new();
        for (spawn, patrol) in mem::take(&mut self.spawns) {
            spawns.push_mut(spawn).route = patrol.and_then(|own| self.route(own, report));
        }

        let mut starters = mem::take(&mut self.sketch.outline.spawns);
        let start = starters.first().map(|spawn| spawn.kind.clone());
        starters.retain(|starter| spawns.iter().all(|own| own.kind != starter.kind));

        for at in self.starts {
            match starters.iter().position(|starter| Some(&starter.kind) == start.as_ref()) {
                Some(index) => spawns.push_mut(starters.remove(index)).at = at,
                None => {
                    report.unused(format!("the start at {at}"), "the map has the game's own kind of start")
                }
            }
        }

        report.say(format!("Spawns: {} from the file, {} from the game", spawns.len(), starters.len()));
        self.sketch.own_spawns = spawns.len();
        self.sketch.outline.spawns = [spawns, starters].concat();
        self.sketch
    }

    fn route(&self, patrol: Patrol, report: &mut Report) -> Option<String> {
        let (route, asked) = match patrol {
            Patrol::Object(id) => (self.routes.get(&id).cloned(), format!("object {id}")),
            Patrol::Named(name) => {
                let route = Some(slug(&name)).filter(|name| self.sketch.outline.routes.contains_key(name));
                (route, format!("{name:?}"))
            }
        };

        if route.is_none() {
            report.unused(asked, "a spawn asks for this route, and there is none");
        }
        route
    }

    /// `guard`, then `guard-2`. What has no name is called after its sort.
    fn unique(&mut self, sort: &'static str, name: &str) -> String {
        let stem = if name.is_empty() { sort } else { name };
        let (mut name, mut number) = (stem.to_owned(), 1);

        while !self.names.insert((sort, name.clone())) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    }
}

fn require_plain(name: &str) -> Outcome {
    let is_plain = name.chars().all(|character| matches!(character, 'a'..='z' | '0'..='9' | '-' | '_'));
    let why = "the name of a script or a map is up to 64 of a-z, 0-9, - and _";

    require(is_plain && (1..=LONGEST_NAME).contains(&name.len()), why)
}

fn require_room(count: usize) -> Outcome {
    require(count < MOST_ITEMS, "a list in a map holds 4,096 at most")
}

fn require(holds: bool, why: &str) -> Outcome {
    if holds { Ok(()) } else { Err(why.to_owned()) }
}
