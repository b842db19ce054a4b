//! A chunk as it is walked on: its land shaped, and all that is in the way sorted into small squares.

use yanwu_sdk::glam::{FloatExt, UVec2, Vec2};

use super::landforms::Landforms;
use super::{Bridge, Chunk, Footprint, Map, Obstacle, grid};

/// A tile has the first points of the next chunks too, so that it can blend up to them.
const POINTS: u32 = Chunk::SIDE + 1;
/// The squares along one side.
const SQUARES: u32 = 16;

pub(super) struct Tile {
    first: Vec2,
    spacing: f32,
    heights: Vec<f32>,
    pub bridges: Vec<Bridge>,
    pub solids: Vec<Solid>,
    /// For each square, the solids that lie within [`Map::FURTHEST`] of it.
    squares: Vec<Vec<u32>>,
}

pub(super) struct Solid {
    pub footprint: Footprint,
    /// Its object's name.
    pub gate: Option<String>,
}

impl Tile {
    pub fn work_out(map: &Map, index: UVec2) -> Self {
        let outline = map.outline();
        let (first, last) = outline.chunk_bounds(index);
        let landforms = Landforms::near(outline, first - Map::FURTHEST, last + Map::FURTHEST);

        let height = |point: UVec2| {
            let stored =
                map.point(point.as_ivec2()).map(|(chunk, place)| outline.height_of(chunk.heights[place]));
            landforms.shape(outline.place(point), stored.unwrap_or(0.0))
        };
        let mut tile = Self {
            first,
            spacing: outline.spacing,
            heights: grid(index * Chunk::SIDE, (index + 1) * Chunk::SIDE).map(height).collect(),
            bridges: landforms.bridges.iter().copied().cloned().collect(),
            solids: Vec::new(),
            squares: vec![Vec::new(); SQUARES.pow(2) as usize],
        };

        landforms.barriers().for_each(|footprint| tile.add(footprint, None));
        for neighbour in grid(index.saturating_sub(UVec2::ONE), (index + 1).min(outline.chunks() - 1)) {
            tile.add_chunk(map, neighbour);
        }
        tile
    }

    pub fn height_of(&self, point: UVec2) -> f32 {
        self.heights[(point.y * POINTS + point.x) as usize]
    }

    /// The land's height, and how much it rises in a metre to the east and to the south.
    pub fn land(&self, at: Vec2) -> (f32, Vec2) {
        let at = (at - self.first) / self.spacing;
        let cell = at.as_uvec2().min(UVec2::splat(Chunk::SIDE - 1));
        let within = at - cell.as_vec2();

        let [north_west, north_east, south_west, south_east] =
            [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|corner| self.height_of(cell + corner));
        let (north, south) = (north_west.lerp(north_east, within.x), south_west.lerp(south_east, within.x));

        let eastwards = (north_east - north_west).lerp(south_east - south_west, within.y);
        (north.lerp(south, within.y), Vec2::new(eastwards, south - north) / self.spacing)
    }

    pub fn solids_near(&self, at: Vec2) -> impl Iterator<Item = &Solid> {
        let square = self.square_at(at);
        self.squares[(square.y * SQUARES + square.x) as usize]
            .iter()
            .map(|&solid| &self.solids[solid as usize])
    }

    fn add_chunk(&mut self, map: &Map, index: UVec2) {
        let outline = map.outline();
        let Ok(chunk) = map.chunk(index) else {
            let (first, last) = outline.chunk_bounds(index);
            return self.add(Footprint::aligned(first, last, Obstacle::High), None);
        };

        for object in chunk.all_objects() {
            object.footprints(outline).for_each(|footprint| self.add(footprint, object.name.as_ref()));
        }

        // Each run of painted squares along a row is one box.
        let mut places = outline.places_in(index);
        let rows = chunk.obstacles.chunks(outline.chunk_points(index).x as usize);
        for run in rows.flat_map(|row| row.chunk_by(Obstacle::eq)) {
            let Some(last) = places.nth(run.len() - 1) else { break };
            let first = last - Vec2::X * self.spacing * (run.len() - 1) as f32;

            self.add(Footprint::aligned(first - self.spacing / 2.0, last + self.spacing / 2.0, run[0]), None);
        }
    }

    fn add(&mut self, footprint: Footprint, gate: Option<&String>) {
        let (first, last) = footprint.bounds();
        let (first, last) = (first - Map::FURTHEST, last + Map::FURTHEST);
        let end = self.first + self.spacing * Chunk::SIDE as f32;

        if footprint.blocks != Obstacle::None && first.cmple(end).all() && last.cmpge(self.first).all() {
            for square in grid(self.square_at(first), self.square_at(last)) {
                self.squares[(square.y * SQUARES + square.x) as usize].push(self.solids.len() as u32);
            }
            self.solids.push(Solid { footprint, gate: gate.cloned() });
        }
    }

    fn square_at(&self, at: Vec2) -> UVec2 {
        let side = self.spacing * (Chunk::SIDE / SQUARES) as f32;
        ((at - self.first) / side).as_uvec2().min(UVec2::splat(SQUARES - 1))
    }
}
