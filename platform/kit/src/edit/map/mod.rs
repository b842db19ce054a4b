//! The map editor. The game's own easel draws the map, and the editor adds its marks over that.

mod brushes;
mod contours;
mod gestures;
mod keys;
mod layers;
mod marks;
mod models;
mod overlaps;
mod overlay;
mod own_files;
mod panels;
mod picking;
mod playing;
mod problems;
mod scenery;
mod selection;
mod sheet;
#[cfg(test)]
mod tests;
mod things;
mod tools;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::{Context, Result, anyhow, ensure};
use gestures::{Gesture, Trail};
use layers::{Layer, Layers};
use models::Models;
use overlay::Mark;
pub use own_files::ADDABLE;
use playing::Playing;
use problems::{Findings, Inspection, Problem};
use scenery::Scenery;
use sheet::Sheet;
use things::Thing;
use tools::{Tool, Toolbox};
use yanwu_engine::workbench::Act;
use yanwu_sdk::glam::{UVec2, Vec2, Vec3};
use yanwu_sdk::{Parcel, Random};
use yanwu_world::map::{self, Chunk, Map, Outline, Revision};

use super::document::{Document, Files, difference};
use super::form::Memory;
use super::orbit::Orbit;
use super::set::Set;
use super::work::{Editor, Panels, Viewing};
use crate::artist::Artist;

/// How far off the camera stands from a problem, at most.
const CLOSE_LOOK: f32 = 45.0;
/// Likewise from a map that has just been opened.
const FIRST_LOOK: f32 = 500.0;

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    Tool(Tool),
    Toolbox(Box<Toolbox>),
    Layers(Layers),
    /// The one selected thing, as it should be.
    Thing(Box<Thing>),
    /// Likewise the outline, in a part that belongs to this layer.
    Outline(Layer, Box<Outline>),
    Selection(selection::Command),
    Visit(Problem),
    /// A designer's own file.
    Add(PathBuf),
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Tool,
    World,
    Layers,
    Problems,
}

pub struct MapEditor {
    /// What `map` was read from.
    files: Files,
    map: Map,
    scenery: Scenery,
    models: Models,
    orbit: Orbit,

    tab: Tab,
    toolbox: Toolbox,
    layers: Layers,
    selection: Vec<Thing>,
    clipboard: Vec<Thing>,
    gesture: Option<Gesture>,
    trail: Trail,
    /// The ground under the pointer.
    cursor: Option<Vec2>,
    marks: Vec<Mark>,
    random: Random,

    findings: Findings,
    is_inspected: bool,
    inspection: Option<JoinHandle<Findings>>,
    playing: Option<Playing>,
}

/// A level island, this many metres across.
pub fn blank(artist: &Artist, size: u16) -> Files {
    const HEIGHT: f32 = 1.5;
    const SEA_BED: f32 = -3.0;
    const SHORE: f32 = 9.0;

    let outline = artist.blank_outline(UVec2::splat(u32::from(size) + 1), 1.0);
    let height = |at: Vec2| {
        let from_edges = (at - outline.origin).min(outline.end() - at);
        let seaward = (1.0 - from_edges / SHORE).max(Vec2::ZERO).length().min(1.0);
        let seaward = if outline.water.is_some() { seaward } else { 0.0 };

        outline.level_of(HEIGHT + (SEA_BED - HEIGHT) * seaward * seaward)
    };

    let files = map::write(&outline, |index| {
        let mut chunk = Chunk::default();
        chunk.heights = outline.places_in(index).map(height).collect();
        chunk
    });
    files.into_iter().map(|(name, text)| (name, text.into_bytes().into())).collect()
}

impl MapEditor {
    pub fn open(artist: Artist, files: &Files) -> Result<Self> {
        let map = Map::open(files.clone())?;
        let chunks = map.outline().chunks();
        (0..chunks.element_product())
            .try_for_each(|own| map.plot(UVec2::new(own % chunks.x, own / chunks.x)).map(drop))?;

        let (middle, distance) = overview(&map);
        let mut editor = Self {
            files: files.clone(),
            models: Models::new(&artist),
            orbit: Orbit::new(middle, distance.min(FIRST_LOOK), 0.85),
            toolbox: Toolbox::new(&artist.palette),
            scenery: Scenery::new(artist),
            map,
            tab: Tab::Tool,
            layers: Layers::default(),
            selection: Vec::new(),
            clipboard: Vec::new(),
            gesture: None,
            trail: Trail::default(),
            cursor: None,
            marks: Vec::new(),
            random: Random::seeded(rand::random()),
            findings: Findings::default(),
            is_inspected: false,
            inspection: None,
            playing: None,
        };
        editor.models.follow(editor.map.outline(), files, &mut editor.scenery.set);
        editor.scenery.note(files.keys().cloned());
        Ok(editor)
    }

    fn edit<T>(&mut self, document: &mut Document, edit: impl FnOnce(&mut Sheet) -> Result<T>) -> Result<T> {
        let mut sheet = Sheet::new(&self.map, &self.files, &self.scenery.artist.palette);
        let outcome = edit(&mut sheet)?;

        document.change(&sheet.into_changes()?, |files| self.accept(files))?;
        Ok(outcome)
    }

    fn choose_tool(&mut self, tool: Tool) {
        (self.toolbox.tool, self.tab, self.trail) = (tool, Tab::Tool, Trail::default());
        self.selection.retain(|_| tool == Tool::Select);
    }

    fn visit(&mut self, problem: Problem) {
        if let Some(at) = problem.at {
            self.orbit.focus = self.map.ground(at);
            self.orbit.set_distance(self.orbit.distance().min(CLOSE_LOOK));
        }
        (self.toolbox.tool, self.selection) = (Tool::Select, problem.things);
        self.prune_selection();
    }

    fn add_file(&mut self, path: &Path, document: &mut Document) -> Result<()> {
        let mut toolbox = self.toolbox.clone();
        let added = self.edit(document, |sheet| own_files::add(path, sheet, &mut toolbox));

        added.with_context(|| format!("cannot add {}", path.file_name().unwrap_or_default().display()))?;
        self.choose_tool(toolbox.tool);
        self.toolbox = toolbox;
        Ok(())
    }

    fn play_or_stop(&mut self) -> Result<()> {
        if self.playing.take().is_none() {
            self.playing = Some(Playing::start(&self.files, &self.scenery.artist.source)?);
        }
        Ok(())
    }

    /// Looks for problems whenever the map is at rest. Returns whether there are new findings.
    fn inspect(&mut self, document: &Document) -> Result<bool> {
        if self.inspection.is_none() && !self.is_inspected && self.gesture.is_none() {
            let (palette, home) = (self.scenery.artist.palette.clone(), document.home().clone());

            self.inspection = Some(Inspection { map: self.map.clone(), palette, home }.start());
            self.is_inspected = true;
        }
        let Some(done) = self.inspection.take_if(|own| own.is_finished()) else { return Ok(false) };

        self.findings = done.join().map_err(|_| anyhow!("the search for problems failed"))?;
        self.scenery.catch_up(&self.map, &self.files, &self.layers)?;
        let remarks = self.scenery.artist.review()?.into_iter();

        self.findings.problems.splice(..0, remarks.map(|remark| Problem::remarked(remark, &self.map)));
        Ok(true)
    }
}

/// Its middle, and from how far off all of it shows.
fn overview(map: &Map) -> (Vec3, f32) {
    let (first, last) = (map.outline().origin, map.outline().end());
    let across = first.distance(last).min(2.0 * map.outline().radius());

    (map.ground(first.midpoint(last)), across * 1.1)
}

impl Editor for MapEditor {
    fn accept(&mut self, files: &Files) -> Result<()> {
        let changed: BTreeSet<_> = difference(&self.files, files).into_keys().collect();
        if changed.is_empty() {
            return Ok(());
        }
        let size: usize = files.values().map(|bytes| bytes.len()).sum();
        ensure!(size <= Parcel::MOST_BYTES, "A map can have at most {} MiB.", Parcel::MOST_BYTES >> 20);

        // The designer made the edit with the mouse, and has no use for a line of a file.
        let Revision { map, .. } =
            self.map.revise(files.clone(), &changed).map_err(|fault| anyhow!("Not done: {}", fault.cause))?;
        (self.map, self.files, self.is_inspected) = (map, files.clone(), false);

        self.models.follow(self.map.outline(), files, &mut self.scenery.set);
        self.scenery.note(changed);
        self.prune_selection();
        Ok(())
    }

    fn update(&mut self, message: super::Message, document: &mut Document) -> Result<()> {
        let super::Message::Map(message) = message else { return Ok(()) };

        match message {
            Message::Tab(tab) => self.tab = tab,
            Message::Tool(tool) => self.choose_tool(tool),
            Message::Toolbox(toolbox) => self.toolbox = *toolbox,
            Message::Layers(layers) => {
                if layers.hidden != self.layers.hidden {
                    self.scenery.note(self.files.keys().cloned());
                }
                self.layers = layers;
                self.prune_selection();
            }
            Message::Thing(thing) => self.replace_selection(vec![*thing], document)?,
            Message::Outline(layer, outline) => {
                self.layers.require(layer)?;
                self.edit(document, |sheet| {
                    sheet.outline = *outline;
                    Ok(())
                })?;
            }
            Message::Selection(command) => self.obey(command, document)?,
            Message::Visit(problem) => self.visit(problem),
            Message::Add(path) => self.add_file(&path, document)?,
            Message::Play => self.play_or_stop()?,
        }
        Ok(())
    }

    fn act(&mut self, act: Act, viewing: Viewing, document: &mut Document) -> Result<()> {
        self.aim(viewing);

        match act {
            Act::Drop(path) => self.add_file(&path, document),
            Act::Key(key) if key == "F5" => self.play_or_stop(),
            act => self.gesticulate(act, viewing, document),
        }
    }

    fn advance(&mut self, viewing: Viewing, document: &mut Document) -> Result<bool> {
        let ending = self.playing.as_mut().map(Playing::has_ended).filter(|own| !matches!(own, Ok(false)));
        self.playing.take_if(|_| ending.is_some());

        let has_thumbnails = self.toolbox.tool == Tool::Models && self.models.collect_thumbnails();
        let has_moved = self.keep_up(viewing, document)?;
        Ok(ending.transpose()?.is_some() | self.inspect(document)? | has_thumbnails | has_moved)
    }

    fn compose(&mut self, viewing: Viewing) -> Result<()> {
        let outline = self.map.outline();
        let focus = Vec2::new(self.orbit.focus.x, self.orbit.focus.z).clamp(outline.origin, outline.end());
        // Under a brush, the camera would ride up with the land.
        if self.gesture.is_none() {
            self.orbit.focus = self.map.ground(focus);
        }

        let ghost = self.ghost().and_then(|object| {
            Some(self.models.get(&object.kind)?.node.transformed(self.map.placing(&object)))
        });
        self.scenery.catch_up(&self.map, &self.files, &self.layers)?;
        self.scenery.draw(&self.map, &self.layers, &self.orbit, ghost, viewing.now)?;
        self.marks = marks::of(self, viewing);
        Ok(())
    }

    fn set(&mut self) -> &mut Set {
        &mut self.scenery.set
    }

    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn orbit_mut(&mut self) -> &mut Orbit {
        &mut self.orbit
    }

    fn panels<'a>(&'a self, memory: &'a Memory) -> Panels<'a> {
        panels::of(self, memory)
    }
}
