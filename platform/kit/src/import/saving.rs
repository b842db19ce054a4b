//! Turns a sketch into a folder, which appears whole and checked, or not at all.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use yanwu_sdk::Parcel;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_world::map::{Fault, Map, Outline, Remark};

use super::footing;
use super::report::Report;
use super::sketch::Sketch;
use crate::artist::Artist;

/// The most that the editor and the server take.
const LARGEST_FOLDER: usize = Parcel::MOST_BYTES;
/// Along a side. Games may refuse more, since their tables for paths grow with the map.
const USUAL_POINTS: u32 = 1025;

type Texts = BTreeMap<String, String>;

pub fn ensure_free(folder: &Path) -> Result<()> {
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut inside| inside.next().is_none());

    ensure!(is_free, "{} already has something in it; give a new or empty folder", folder.display());
    Ok(())
}

pub fn save(sketch: &Sketch, out: &Path, artist: &mut Artist, report: &mut Report) -> Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    let folder = std::path::absolute(out).with_context(cannot_write)?;

    // The nearest folder that exists is on the same disk, as renaming needs.
    let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(&folder);
    let scratch = tempfile::tempdir_in(nearest).with_context(cannot_write)?;
    let staged = scratch.path().join("map");

    let mut files = sketch.files();
    write(&files, &staged).with_context(cannot_write)?;
    let map = Map::open(staged.clone()).and_then(|map| map.check().map(|()| map));
    let map = map.context("the map would break a limit of the format, so nothing was written")?;

    let mut outline = sketch.outline.clone();
    outline.spawns = footing::settle(&map, sketch.own_spawns, artist.palette.body_radius, report);
    files.insert(Outline::FILE.to_owned(), outline.text());
    fs::write(staged.join(Outline::FILE), outline.text()).with_context(cannot_write)?;

    review(&outline, &files, artist, report);
    move_in(&staged, &folder).with_context(cannot_write)?;

    let (UVec2 { x: columns, y: rows }, spacing) = (outline.points, outline.spacing);
    let Vec2 { x: east, y: south } = outline.end() - outline.origin;
    report.say(format!(
        "Wrote {}: {columns} by {rows} points, {spacing} m apart, which is {east} by {south} m.",
        out.display()
    ));
    Ok(())
}

/// With the whole path of its file.
pub fn located(mut fault: Fault, folder: &Path) -> Fault {
    fault.file = folder.join(&fault.file).display().to_string();
    fault
}

fn write(files: &Texts, folder: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)
    })
}

/// A folder that exists is kept, since the designer's shell may be in it.
fn move_in(staged: &Path, folder: &Path) -> io::Result<()> {
    if !folder.exists() {
        fs::create_dir_all(folder.parent().unwrap_or(folder))?;
        return fs::rename(staged, folder);
    }

    fs::read_dir(staged)?.try_for_each(|entry| {
        let name = entry?.file_name();
        fs::rename(staged.join(&name), folder.join(&name))
    })
}

/// Warns of what would keep the map from being edited, served or played on.
fn review(outline: &Outline, files: &Texts, artist: &mut Artist, report: &mut Report) {
    let bytes: usize = files.values().map(String::len).sum();

    if outline.points.max_element() > USUAL_POINTS {
        report.warn(format!(
            "A map of over {USUAL_POINTS} points a side may be too large to play on. Import a heightmap \
             again with --points {USUAL_POINTS} and a wider --spacing, or crop a Tiled map."
        ));
    }
    if bytes > LARGEST_FOLDER {
        let (size, most) = (bytes.div_ceil(1 << 20), LARGEST_FOLDER >> 20);
        return report.warn(format!("It takes {size} MiB, and the editor and the server take {most}."));
    }

    let shown = artist.show(files.iter().map(|(name, text)| (name.as_str(), Some(text.as_bytes()))));
    match shown.and_then(|_| artist.review()) {
        Ok(remarks) => remarks.into_iter().for_each(|Remark { at, text, .. }| {
            report.warn(at.map_or_else(|| text.clone(), |at| format!("At {at}: {text}")));
        }),
        Err(error) => report.warn(format!("The game could not look the map over: {error:#}")),
    }
}
