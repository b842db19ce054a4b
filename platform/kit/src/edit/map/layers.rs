//! The parts of a map that can be hidden or locked.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use yanwu_world::map::{Chunk, Map, Outline};

use crate::edit::document::Files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Land,
    Surface,
    Landforms,
    Objects,
    Obstacles,
    Triggers,
    Particles,
    Sounds,
    Lights,
    Spawns,
    Water,
    Sky,
}

impl Layer {
    pub const ALL: [Self; 12] = [
        Self::Land,
        Self::Surface,
        Self::Landforms,
        Self::Objects,
        Self::Obstacles,
        Self::Triggers,
        Self::Particles,
        Self::Sounds,
        Self::Lights,
        Self::Spawns,
        Self::Water,
        Self::Sky,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Landforms => "Rivers, cliffs, bridges".to_owned(),
            Self::Objects => "Models".to_owned(),
            Self::Spawns => "Spawns, routes".to_owned(),
            Self::Sky => "Sun, sky, fog".to_owned(),
            _ => format!("{self:?}"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layers {
    pub hidden: BTreeSet<Layer>,
    pub locked: BTreeSet<Layer>,
}

impl Layers {
    pub fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    pub fn is_open(&self, layer: Layer) -> bool {
        self.shows(layer) && !self.locked.contains(&layer)
    }

    pub fn require(&self, layer: Layer) -> Result<()> {
        let state = if self.shows(layer) { "locked" } else { "hidden" };

        ensure!(self.is_open(layer), "The layer \"{}\" is {state}. Change that under Layers.", layer.name());
        Ok(())
    }

    /// Those of a map's files that `is_wanted`, as the game should see them: without what is hidden.
    pub fn veil(&self, map: &Map, files: &Files, is_wanted: impl Fn(&str) -> bool) -> Files {
        let wanted = files.iter().filter(|(name, _)| is_wanted(name));
        let mut veiled: Files = wanted.map(|(name, bytes)| (name.clone(), bytes.clone())).collect();
        if self.hidden.is_empty() {
            return veiled;
        }

        let outline = self.veil_outline(map.outline().clone());
        veiled
            .entry(Outline::FILE.to_owned())
            .and_modify(|bytes| *bytes = outline.text().into_bytes().into());

        for plot in map.plots() {
            let text = || self.veil_chunk(plot.chunk.clone()).text(&outline, plot.index);
            veiled.entry(Chunk::file(plot.index)).and_modify(|bytes| *bytes = text().into_bytes().into());
        }
        veiled
    }

    fn veil_outline(&self, mut outline: Outline) -> Outline {
        if !self.shows(Layer::Landforms) {
            (outline.rivers, outline.cliffs, outline.bridges) = Default::default();
        }
        if !self.shows(Layer::Sky) {
            outline.sky = Default::default();
            outline.sky.visibility = 1e5;
        }
        outline
    }

    fn veil_chunk(&self, mut chunk: Chunk) -> Chunk {
        for layer in &self.hidden {
            match layer {
                Layer::Surface => chunk.surface.clear(),
                Layer::Objects => chunk.objects.clear(),
                Layer::Particles => chunk.particles.clear(),
                Layer::Sounds => chunk.sounds.clear(),
                Layer::Lights => chunk.lamps.clear(),
                _ => {}
            }
        }
        chunk
    }
}
