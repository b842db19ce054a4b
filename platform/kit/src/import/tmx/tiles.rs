//! Lays a layer of tiles on the map.

use anyhow::{Result, ensure};
use tiled::{ChunkData, LayerTile, LayerType, Map, TileLayer};
use yanwu_sdk::glam::{IVec2, UVec2};
use yanwu_world::map::{Object, Obstacle};

use super::Import;
use super::layers::Layer;
use super::layout::Layout;
use super::meaning::{Ground, Meaning};
use crate::import::MOST_POINTS;
use crate::import::report::Tally;
use crate::import::sketch::grid;

const MEANINGLESS: &str = "they have no picture or a mostly transparent one, and no name that means anything";

/// The first point and the size of a grid that holds every tile, and all of a finite map.
pub fn bounds(map: &Map, layers: &[Layer], layout: &Layout) -> Result<(IVec2, UVec2)> {
    let laid = layers.iter().filter(|layer| layer.is_used()).flat_map(|layer| {
        let LayerType::Tiles(tiles) = &layer.content else { return None };
        let shift = layout.shift(layer.offset).round().as_ivec2();

        Some(cells(tiles).map(move |(cell, _)| layout.corner(cell) + shift))
    });
    let laid = extent(laid.flatten());

    let last =
        UVec2::new(map.width, map.height).clamp(UVec2::ONE, UVec2::splat(MOST_POINTS + 1)).as_ivec2() - 1;
    let declared =
        [IVec2::ZERO, layout.corner(last)].into_iter().filter(|_| laid.is_none() || !map.infinite());
    let [first, last] = extent(laid.into_iter().flatten().chain(declared)).unwrap_or_default();

    let size = (last + layout.span - first).as_uvec2().max(UVec2::splat(2));
    ensure!(
        size.max_element() <= MOST_POINTS,
        "it is more than {} tiles across; crop it, or remove tiles that lie far from the rest",
        MOST_POINTS / 2
    );
    Ok((first, size))
}

impl Import<'_> {
    pub(super) fn lay_tiles(&mut self, layer: &Layer, tiles: &TileLayer) {
        let (mut count, mut flipped, mut id_sum, mut tally) = (0, 0, 0, Tally::default());
        let shift = self.layout.shift(layer.offset).round().as_ivec2();
        let (meaning, is_mask) = (self.glossary.meaning(&layer.labels), layer.is_mask());

        let (is_used, mut is_any_unused) = (layer.is_used(), false);
        for (cell, tile) in cells(tiles) {
            count += 1;
            flipped += usize::from(tile.flip_h || tile.flip_v || tile.flip_d);
            id_sum += u64::from(self.first_ids.get(tile.tileset_index()).unwrap_or(&0) + tile.id());

            let corner = self.layout.corner(cell) + shift;
            let went_to = match (is_used, is_mask) {
                (false, _) => None,
                (true, true) => self.lay(corner, |_| Meaning { ground: None, ..meaning }),
                (true, false) => self.lay_tile(corner, tile, layer, meaning),
            };
            is_any_unused |= went_to.is_none();
            tally.count(went_to.unwrap_or("nowhere"));
        }

        let title = &layer.title;
        self.report.say(format!(
            "Layer {title}: {count} tiles, {flipped} flipped, ids summing to {id_sum}; to {tally}"
        ));
        if !is_used {
            self.report.unused(format!("layer {title}"), "hidden");
        } else if is_any_unused {
            self.report.unused(format!("tiles of {title}"), MEANINGLESS);
        }
    }

    /// Says where it went.
    fn lay_tile(
        &mut self,
        corner: IVec2,
        tile: LayerTile,
        layer: &Layer,
        of_layer: Meaning,
    ) -> Option<&'static str> {
        let entry = self.legend.look_up(tile, self.report);

        if let Some(specimen) = entry.model {
            let at = self.canvas.nearest_place(corner.as_vec2() + self.layout.span.as_vec2() / 2.0);
            let added = self.cast.add_object(&layer.name, Object::new(&specimen.name, at), specimen);

            added.unwrap_or_else(|why| self.report.unused(format!("tiles of {}", layer.title), why));
            return Some("objects");
        }

        self.lay(corner, |step| {
            let quarter = entry.quarters[unflipped(step, tile)];
            let Meaning { ground, obstacle } = quarter.stated.or(of_layer);

            // Deep water stops walkers by itself, and should not stop arrows.
            let obstacle = obstacle.filter(|&own| ground != Some(Ground::Deep) || own == Obstacle::None);
            Meaning { ground: ground.or(quarter.seen), obstacle }
        })
    }

    /// Paints each point of a cell, and says where the first that means anything went.
    fn lay(&mut self, corner: IVec2, meaning_at: impl Fn(UVec2) -> Meaning) -> Option<&'static str> {
        grid(UVec2::ZERO, self.layout.span.as_uvec2()).fold(None, |went_to, step| {
            let meaning = meaning_at(step);

            self.canvas.paint(corner + step.as_ivec2(), meaning);
            went_to.or(meaning.destination())
        })
    }
}

/// Which quarter of a tile shows at this step from its corner. Tiled flips across the diagonal first.
fn unflipped(step: UVec2, tile: LayerTile) -> usize {
    let (is_east, is_south) = ((step.x == 1) != tile.flip_h, (step.y == 1) != tile.flip_v);
    let (is_east, is_south) = if tile.flip_d { (is_south, is_east) } else { (is_east, is_south) };

    2 * usize::from(is_south) + usize::from(is_east)
}

/// The cells that are not empty, in the same order on every run.
fn cells<'a, 'map>(tiles: &'a TileLayer<'map>) -> impl Iterator<Item = (IVec2, LayerTile<'map>)> + 'a {
    let (mut corners, size) = match tiles {
        TileLayer::Finite(whole) => (vec![IVec2::ZERO], UVec2::new(whole.width(), whole.height())),
        TileLayer::Infinite(parts) => {
            let size = UVec2::new(ChunkData::WIDTH, ChunkData::HEIGHT);
            (parts.chunks().map(|(index, _)| IVec2::from(index) * size.as_ivec2()).collect(), size)
        }
    };
    corners.sort_by_key(|corner| (corner.y, corner.x));

    let all = corners
        .into_iter()
        .flat_map(move |corner| grid(UVec2::ZERO, size).map(move |step| corner + step.as_ivec2()));
    all.filter_map(|cell| Some((cell, tiles.get_tile(cell.x, cell.y)?)))
}

fn extent(points: impl Iterator<Item = IVec2>) -> Option<[IVec2; 2]> {
    points.map(|point| [point; 2]).reduce(|[first, last], [point, _]| [first.min(point), last.max(point)])
}
