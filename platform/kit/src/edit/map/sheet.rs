//! One edit to a map, made on copies of the parts that it touches, and then written as changes to the files.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use yanwu_sdk::glam::{IVec2, UVec2, Vec2};
use yanwu_world::map::{Chunk, Map, Outline, Palette};

use super::things::Thing;
use crate::edit::document::{Changes, Files, amend};

/// In metres.
const LEAST_HEADROOM: f32 = 32.0;

pub struct Sheet<'a> {
    /// As it was before.
    pub map: &'a Map,
    pub outline: Outline,
    files: &'a Files,
    palette: &'a Palette,
    chunks: BTreeMap<[u32; 2], Chunk>,
    others: Changes,
}

impl<'a> Sheet<'a> {
    pub fn new(map: &'a Map, files: &'a Files, palette: &'a Palette) -> Self {
        Self {
            map,
            outline: map.outline().clone(),
            files,
            palette,
            chunks: BTreeMap::new(),
            others: Changes::new(),
        }
    }

    pub fn put_file(&mut self, name: String, bytes: Vec<u8>) {
        self.others.insert(name, Some(bytes.into()));
    }

    /// The points of the heightmap within `radius` of a place, each with its distance.
    pub fn points_near(&self, at: Vec2, radius: f32) -> Vec<(IVec2, f32)> {
        let Outline { origin, spacing, points, .. } = self.outline;
        let point_at =
            |at: Vec2| ((at - origin) / spacing).round().as_ivec2().clamp(IVec2::ZERO, points.as_ivec2() - 1);
        let (first, last) = (point_at(at - radius), point_at(at + radius));

        let square =
            (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| IVec2::new(column, row)));
        let measured = square.map(|point| (point, (origin + point.as_vec2() * spacing).distance(at)));
        measured.filter(|&(_, distance)| distance <= radius).collect()
    }

    /// The chunk of a point, and its place in that chunk's layers. A point off the map is taken to be at its edge.
    pub fn point(&mut self, point: IVec2) -> Result<(&mut Chunk, usize)> {
        let point = point.clamp(IVec2::ZERO, self.outline.points.as_ivec2() - 1).as_uvec2();
        let (index, within) = (point / Chunk::SIDE, point % Chunk::SIDE);
        let columns = (self.outline.points.x - index.x * Chunk::SIDE).min(Chunk::SIDE);

        Ok((self.chunk(index)?, (within.y * columns + within.x) as usize))
    }

    /// Widens the range of heights that the map can store, if it must, to take in this one.
    pub fn make_room_for(&mut self, height: f32) -> Result<()> {
        let (before, [low, high]) = (self.outline.clone(), self.outline.heights);
        let spare = (high - low).max(LEAST_HEADROOM);

        self.outline.heights = match height {
            _ if height < low => [(height - spare).floor(), high],
            _ if height > high => [low, (height + spare).ceil()],
            _ => return Ok(()),
        };
        let after = self.outline.clone();
        for plot in self.map.plots() {
            self.chunk(plot.index)?
                .heights
                .iter_mut()
                .for_each(|own| *own = after.level_of(before.height_of(*own)));
        }
        Ok(())
    }

    pub fn add(&mut self, thing: &Thing) -> Result<()> {
        self.provide_for(thing)?;
        self.splice(self.outline.chunk_at(thing.points()[0]), None, Some(thing))
    }

    pub fn remove(&mut self, thing: &Thing) -> Result<()> {
        self.splice(self.home_of(thing)?, Some(thing), None)
    }

    /// The new one takes the old one's place in its list, where it can.
    pub fn replace(&mut self, old: &Thing, new: &Thing) -> Result<()> {
        let [from, to] = [old, new].map(|thing| self.outline.chunk_at(thing.points()[0]));
        let is_in_outline = old.in_the_air().is_none() && !matches!(old, Thing::Object(..));
        let is_regrouped = matches!((old, new), (Thing::Object(was, _), Thing::Object(is, _)) if was != is);

        if is_in_outline || (from == to && !is_regrouped) {
            self.provide_for(new)?;
            return self.splice(self.home_of(old)?, Some(old), Some(new));
        }
        self.remove(old).and_then(|()| self.add(new))
    }

    pub fn into_changes(self) -> Result<Changes> {
        let mut changes = self.others;
        let mut rewrite = |name: String, old: String, new: String| {
            let bytes = self.files.get(&name).map(|written| amend(written, &old, &new).into());
            changes.insert(name, bytes);
        };

        for (&index, chunk) in &self.chunks {
            let old = self.map.plot(index.into())?;
            if old.chunk != chunk {
                let [before, after] = [old.chunk, chunk].map(|own| own.text(&self.outline, old.index));
                rewrite(Chunk::file(old.index), before, after);
            }
        }
        if self.outline != *self.map.outline() {
            rewrite(Outline::FILE.to_owned(), self.map.outline().text(), self.outline.text());
        }
        Ok(changes)
    }

    fn chunk(&mut self, index: UVec2) -> Result<&mut Chunk> {
        let original = self.map.plot(index)?.chunk;
        Ok(self.chunks.entry(index.to_array()).or_insert_with(|| original.clone()))
    }

    /// A file may list a thing that stands in another chunk.
    fn home_of(&self, thing: &Thing) -> Result<UVec2> {
        let holds = |chunk: &Chunk| match thing {
            Thing::Object(group, object) => chunk.objects.get(group).is_some_and(|own| own.contains(object)),
            Thing::Emitter(emitter) => chunk.particles.contains(emitter),
            Thing::Sound(sound) => chunk.sounds.contains(sound),
            Thing::Lamp(lamp) => chunk.lamps.contains(lamp),
            _ => true,
        };
        let likeliest = self.map.plot(self.outline.chunk_at(thing.points()[0]))?;
        let mut plots = [likeliest].into_iter().chain(self.map.plots());

        let home = plots.find(|plot| holds(self.chunks.get(&plot.index.to_array()).unwrap_or(plot.chunk)));
        Ok(home.with_context(|| format!("The {} is no longer there.", thing.name()))?.index)
    }

    /// Gives the map the game's kind or script that a thing names, if it lacks that.
    fn provide_for(&mut self, thing: &Thing) -> Result<()> {
        let (first, last) = (self.outline.origin, self.outline.end());
        let at = thing.points()[0];
        let may_run_off = matches!(thing, Thing::River(_) | Thing::Cliff(_) | Thing::Bridge(_));
        ensure!(may_run_off || at.clamp(first, last) == at, "That is off the map.");

        let script = match thing {
            Thing::Object(_, object) => {
                if let Some(specimen) = self.palette.models.iter().find(|own| own.name == object.kind) {
                    self.outline.kinds.entry(object.kind.clone()).or_insert_with(|| specimen.kind.clone());
                }
                &object.script
            }
            Thing::Spawn(spawn) => &spawn.script,
            Thing::Trigger(trigger) => &trigger.script,
            _ => &None,
        };

        let stock = script
            .as_ref()
            .and_then(|name| Some((format!("scripts/{name}.lua"), self.palette.scripts.get(name)?)));
        if let Some((file, text)) = stock.filter(|(file, _)| !self.files.contains_key(file)) {
            self.put_file(file, text.clone().into_bytes());
        }
        Ok(())
    }

    /// Takes one thing out of its list, and puts one of the same sort there, or else at the end.
    fn splice(&mut self, home: UVec2, old: Option<&Thing>, new: Option<&Thing>) -> Result<()> {
        macro_rules! within {
            ($list:expr, $pattern:pat => $own:expr) => {{
                let [old, new] =
                    [old, new].map(|thing| if let Some($pattern) = thing { Some($own) } else { None });
                splice($list, old, new);
            }};
        }

        match old.or(new) {
            Some(Thing::Object(group, _)) => {
                let groups = &mut self.chunk(home)?.objects;
                within!(groups.entry(group.clone()).or_default(), Thing::Object(_, own) => own);
                groups.retain(|name, objects| name != group || !objects.is_empty());
            }
            Some(Thing::Emitter(_)) => within!(&mut self.chunk(home)?.particles, Thing::Emitter(own) => own),
            Some(Thing::Sound(_)) => within!(&mut self.chunk(home)?.sounds, Thing::Sound(own) => own),
            Some(Thing::Lamp(_)) => within!(&mut self.chunk(home)?.lamps, Thing::Lamp(own) => own),
            Some(Thing::Spawn(_)) => within!(&mut self.outline.spawns, Thing::Spawn(own) => own),
            Some(Thing::Trigger(_)) => within!(&mut self.outline.triggers, Thing::Trigger(own) => own),
            Some(Thing::River(_)) => within!(&mut self.outline.rivers, Thing::River(own) => own),
            Some(Thing::Cliff(_)) => within!(&mut self.outline.cliffs, Thing::Cliff(own) => own),
            Some(Thing::Bridge(_)) => within!(&mut self.outline.bridges, Thing::Bridge(own) => own),
            Some(Thing::Route(..)) => self.reroute(old, new)?,
            None => {}
        }
        Ok(())
    }

    /// Those who patrol a route follow its new name, or stand still once it has gone.
    fn reroute(&mut self, old: Option<&Thing>, new: Option<&Thing>) -> Result<()> {
        let Outline { routes, spawns, .. } = &mut self.outline;

        if let Some(old) = old {
            routes.remove(old.name());
            for spawn in spawns.iter_mut().filter(|spawn| spawn.route.as_deref() == Some(old.name())) {
                spawn.route = new.map(|new| new.name().to_owned());
            }
        }
        if let Some(new) = new {
            let twin = routes.insert(new.name().to_owned(), new.points());
            ensure!(twin.is_none(), "There is already a route named {:?}.", new.name());
        }
        Ok(())
    }
}

fn splice<T: Clone + PartialEq>(list: &mut Vec<T>, old: Option<&T>, new: Option<&T>) {
    let place = old.and_then(|old| list.iter().position(|own| own == old));
    list.splice(place.map_or(list.len()..list.len(), |place| place..place + 1), new.cloned());
}

/// `wanted`, or else that with the first number after it that is free.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.trim_end_matches(|own: char| own.is_ascii_digit()).trim_end_matches('-');
    let mut names =
        [wanted.to_owned()].into_iter().chain((2..).map(|number: u32| format!("{stem}-{number}")));

    names.find(|name| !is_taken(name)).expect("there are more numbers than names")
}
