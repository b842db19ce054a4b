//! `yanwu-kit map`: what all imports have in common.

mod heightmaps;
mod objects;
mod tiles;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Map;

use crate::{complaint, kit, printed, reference};

/// A folder of a designer's files.
struct Desk(TempDir);

struct Imported {
    map: Map,
    folder: PathBuf,
    report: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, file: impl AsRef<Path>, out: &str) -> Command {
        let mut command = kit();
        command.current_dir(self.0.path()).args(["map", "import"]).arg(file.as_ref()).args(["--out", out]);
        command
    }

    fn import(&self, file: impl AsRef<Path>, flags: &[&str]) -> Imported {
        let out = format!("map-{}", self.count());
        let report = printed(self.command(file, &out).args(flags));

        let map = Map::open(self.path(&out)).unwrap();
        map.check().unwrap();
        Imported { map, folder: self.path(&out), report }
    }

    /// Checks that it is refused for this cause, and that nothing is left behind.
    #[track_caller]
    fn refuses(&self, file: &str, cause: &str) {
        let before = self.count();
        let message = complaint(&mut self.command(file, "maps/refused"));

        assert!(message.contains(file) && message.contains(cause), "{message}");
        assert_eq!((message.lines().count(), self.count()), (1, before), "{message}");
    }

    /// A Tiled map with tiles of 16 pixels.
    fn import_tiled(&self, size: [u32; 2], body: &str) -> Imported {
        self.write("map.tmx", tmx(size, r#"orientation="orthogonal""#, body));
        self.import("map.tmx", &[])
    }
}

impl Imported {
    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.report.contains(words), "no {words:?} in:\n{}", self.report);
    }

    /// The place of a point of the grid.
    fn point(&self, column: u32, row: u32) -> Vec2 {
        self.map.outline().origin + Vec2::new(column as f32, row as f32) * self.map.outline().spacing
    }

    fn spawns(&self, kind: &str) -> Vec<Vec2> {
        self.map.outline().spawns.iter().filter(|spawn| spawn.kind == kind).map(|spawn| spawn.at).collect()
    }

    fn is_playable(&self) -> bool {
        let has_room = self.map.outline().spawns.iter().all(|spawn| self.map.has_room(spawn.at, 0.55));
        has_room && (self.spawns("camp").len(), self.spawns("banner").len()) == (2, 3)
    }
}

fn tmx([width, height]: [u32; 2], attributes: &str, body: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" width="{width}" height="{height}" tilewidth="16" tileheight="16" {attributes}>
{body}
</map>"#
    )
}

#[test]
fn every_reference_map_imports_with_the_tiles_that_were_counted_in_it() {
    let Some(folder) = reference::find("tiled") else { return };
    let table = fs::read_to_string(folder.join("layers.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();

    let files = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    let maps = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "tmx"));
    let mut checked = 0;

    for file in maps {
        let imported = Desk::new().import(file.path(), &[]);
        let lines: Vec<_> = imported.report.lines().filter(|line| line.contains(" flipped, ")).collect();
        let own: Vec<_> = rows.iter().filter(|row| file.path().ends_with(row[0])).collect();
        assert_eq!(lines.len(), own.len(), "{}", imported.report);

        for (line, row) in lines.into_iter().zip(own) {
            let counts = format!(": {} tiles, {} flipped, ids summing to {}; to ", row[2], row[3], row[4]);
            assert!(
                line.starts_with(&format!("Layer {:?}", row[1])) && line.contains(&counts),
                "{row:?}: {line}"
            );
            checked += 1;
        }
        assert!(imported.is_playable(), "{}", imported.report);
    }
    assert_eq!(checked, rows.len());
}

#[test]
fn a_folder_with_something_in_it_is_left_alone_and_an_empty_or_missing_one_is_filled() {
    let desk = Desk::new();
    desk.write("map.tmx", tmx([4, 4], r#"orientation="orthogonal""#, ""));
    fs::create_dir(desk.path("taken")).unwrap();
    desk.write("taken/notes.txt", "mine");

    assert!(complaint(&mut desk.command("map.tmx", "taken")).contains("taken already has something in it"));
    assert_eq!(fs::read_dir(desk.path("taken")).unwrap().count(), 1);

    fs::create_dir(desk.path("empty")).unwrap();
    for out in ["empty", "not/there/yet"] {
        printed(&mut desk.command("map.tmx", out));
        Map::open(desk.path(out)).unwrap().check().unwrap();
        assert_eq!(fs::read_dir(desk.path(out)).unwrap().count(), 2);
    }
    assert_eq!(desk.count(), 4);
}

#[test]
fn a_file_that_is_missing_or_of_another_kind_is_refused() {
    let desk = Desk::new();

    desk.refuses("nowhere.png", "there is no file");
    desk.refuses("town.tmj", "save the map as a .tmx file");
    desk.refuses("notes.txt", "neither a .png heightmap nor a .tmx map");
}
