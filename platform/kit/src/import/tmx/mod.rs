//! Reads a Tiled map: its tiles become surfaces, water and obstacles, and its objects all that stands on them.

mod canvas;
mod cast;
mod cells;
mod layers;
mod layout;
mod legend;
mod meaning;
mod objects;
mod shapes;
mod surfaces;
mod swatches;
mod tiles;
mod vetting;
mod waters;

use std::path::Path;

use anyhow::{Result, ensure};
use tiled::LayerType;

use self::canvas::Canvas;
use self::cast::Cast;
use self::layout::Layout;
use self::legend::Legend;
use self::meaning::Glossary;
use super::Arguments;
use super::report::Report;
use super::sketch::Sketch;
use crate::artist::Artist;

/// A map in the making, and all that reading a layer into it takes.
struct Import<'a> {
    layout: Layout,
    glossary: &'a Glossary<'a>,
    legend: Legend<'a>,
    canvas: Canvas,
    cast: Cast<'a>,
    /// The id that the map gives to the first tile of each tileset.
    first_ids: Vec<u32>,
    report: &'a mut Report,
}

pub fn read(arguments: &Arguments, artist: &Artist, report: &mut Report) -> Result<Sketch> {
    ensure!(arguments.points.is_none(), "--points is for heightmaps; scale a Tiled map with --spacing");

    let (map, first_ids) = vetting::load(&arguments.file)?;
    let layout = Layout::of(&map, report)?;
    let layers = layers::flatten(&map, report);
    let (first, size) = tiles::bounds(&map, &layers, &layout)?;

    let outline = arguments.outline(artist, size);
    let glossary = Glossary::new(&outline, &artist.palette);
    let folder = arguments.file.parent().unwrap_or(Path::new(""));
    let mut import = Import {
        layout,
        glossary: &glossary,
        legend: Legend::new(&glossary),
        canvas: Canvas::new(first, &outline),
        cast: Cast::new(outline, &artist.palette, folder),
        first_ids,
        report,
    };

    for layer in &layers {
        match layer.content {
            LayerType::Tiles(ref tiles) => import.lay_tiles(layer, tiles),
            LayerType::Objects(objects) => import.place_objects(layer, objects),
            _ => import.report.unused(format!("layer {}", layer.title), "a map has no flat pictures"),
        }
    }

    let Import { legend, canvas, cast, report, .. } = import;
    let mut sketch = cast.finish(report);
    sketch.heights = waters::heights(&canvas.ground, &sketch.outline)?;
    sketch.surface = surfaces::choose(&canvas.ground, &legend.names, &mut sketch.outline, report);
    sketch.obstacles = canvas.obstacles;
    Ok(sketch)
}
