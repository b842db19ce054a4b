//! Writes a map's files, with one thing on each line so that a change is a small diff.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::ser::ValueSerializer;
use yanwu_sdk::glam::UVec2;

use super::{Chunk, Outline, grid, layers};

const HAS_FORM: &str = "TOML has a form for every part of a map";

/// A map's files by their names. `chunk` gives the chunk in each column and row; a layer that it leaves
/// empty is left out.
pub fn write(outline: &Outline, mut chunk: impl FnMut(UVec2) -> Chunk) -> BTreeMap<String, String> {
    let chunks = grid(UVec2::ZERO, outline.chunks() - 1)
        .map(|index| (Chunk::file(index), chunk(index).text(outline, index)));

    chunks.chain([(Outline::FILE.to_owned(), outline.text())]).collect()
}

impl Outline {
    /// What its file holds.
    pub fn text(&self) -> String {
        let mut page = Page::default();

        page.line("format", &Outline::FORMAT);
        page.line("game", &self.game);
        page.line("origin", &self.origin);
        page.line("points", &self.points);
        page.line("spacing", &self.spacing);
        page.line("heights", &self.heights);
        page.line("steepest", &self.steepest);
        page.line("peaks", &self.peaks);
        self.water.iter().for_each(|water| page.line("water", water));
        self.backdrop.iter().for_each(|backdrop| page.line("backdrop", backdrop));

        page.list("surfaces", &self.surfaces);
        page.list("rivers", &self.rivers);
        page.list("cliffs", &self.cliffs);
        page.list("bridges", &self.bridges);
        page.list("triggers", &self.triggers);
        page.list("spawns", &self.spawns);

        page.0 += &format!("\n[sky]\n{}", toml::to_string(&self.sky).expect(HAS_FORM));
        page.section("routes", &self.routes, Page::line);
        page.section("kinds", &self.kinds, Page::line);
        page.0
    }
}

impl Chunk {
    /// What its file holds, in this column and row of a map.
    pub fn text(&self, outline: &Outline, index: UVec2) -> String {
        let mut page = Page::default();

        for (name, rows) in layers::write(self, outline, outline.chunk_points(index)) {
            if !rows.is_empty() {
                page.0 += &format!("{name} = '''\n{rows}'''\n");
            }
        }
        page.list("particles", &self.particles);
        page.list("sounds", &self.sounds);
        page.list("lamps", &self.lamps);
        page.section("objects", &self.objects, |page, group, objects| page.list(group, objects));
        page.0
    }
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn line<T: Serialize>(&mut self, key: &str, value: &T) {
        self.0 += &format!("{} = {}\n", quoted(key), inline(value));
    }

    fn list(&mut self, key: &str, items: &[impl Serialize]) {
        let lines: String = items.iter().map(|item| format!("    {},\n", inline(item))).collect();

        if !items.is_empty() {
            self.0 += &format!("\n{} = [\n{lines}]\n", quoted(key));
        }
    }

    fn section<T>(&mut self, name: &str, entries: &BTreeMap<String, T>, entry: impl Fn(&mut Self, &str, &T)) {
        if !entries.is_empty() {
            self.0 += &format!("\n[{name}]\n");
        }
        entries.iter().for_each(|(key, value)| entry(self, key, value));
    }
}

fn quoted(key: &str) -> String {
    if super::checks::name(key).is_ok() { key.to_owned() } else { inline(&key) }
}

fn inline(value: &impl Serialize) -> String {
    let mut text = String::new();
    value.serialize(ValueSerializer::new(&mut text)).expect(HAS_FORM);
    text
}
