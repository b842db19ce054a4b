//! Which cells are connected to which.
//!
//! Each square tile of the grid is flooded on its own, into pieces. Pieces that meet at a tile's edge are
//! then joined into regions. A repair floods only the tiles that changed, and joins the pieces again.
//!
//! A diagonal step needs both cells beside it, so straight steps alone decide what is connected.

use yanwu_sdk::glam::IVec2;

use super::cells::{Area, Cells};

const TILE: i32 = 64;

/// Counted from 1 within each tile.
type Piece = u16;

const CLOSED: Piece = 0;

/// The neighbours whose edges a tile keeps.
const ONWARD: [IVec2; 2] = [IVec2::X, IVec2::Y];

#[derive(Clone, PartialEq, Eq)]
pub struct Regions {
    pieces: Cells<Piece>,
    tiles: Cells<Tile>,
    /// The region of every piece, tile after tile.
    regions: Vec<u32>,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Tile {
    /// How many pieces the tiles before it have.
    before: u32,
    pieces: Piece,
    /// For each of `ONWARD`, this tile's pieces with the pieces that they meet.
    meetings: [Vec<(Piece, Piece)>; 2],
}

impl Tile {
    fn number(&self, piece: Piece) -> u32 {
        self.before + u32::from(piece) - 1
    }
}

impl Regions {
    pub fn new(open: &Cells<bool>, area: Area) -> Self {
        let tiles = Area::of_size((area.max + TILE) / TILE);
        let mut regions = Self {
            pieces: Cells::filled(area, CLOSED),
            tiles: Cells::filled(tiles, Tile::default()),
            regions: Vec::new(),
        };

        regions.renew(open, &tiles.cells().collect::<Vec<_>>());
        regions
    }

    pub fn repair(&mut self, open: &Cells<bool>, changed: &[IVec2]) {
        let mut tiles: Vec<_> = changed.iter().map(|cell| cell / TILE).collect();
        tiles.sort_unstable_by_key(IVec2::to_array);
        tiles.dedup();

        self.renew(open, &tiles);
    }

    /// False if either is closed or outside.
    pub fn connect(&self, one: IVec2, other: IVec2) -> bool {
        self.region(one).is_some_and(|region| self.region(other) == Some(region))
    }

    fn region(&self, cell: IVec2) -> Option<u32> {
        let piece = *self.pieces.get(cell).filter(|&&piece| piece != CLOSED)?;
        Some(self.regions[self.tiles[cell / TILE].number(piece) as usize])
    }

    fn renew(&mut self, open: &Cells<bool>, tiles: &[IVec2]) {
        for &tile in tiles {
            self.flood(open, tile);
        }

        for &tile in tiles {
            for (edge, onward) in ONWARD.into_iter().enumerate() {
                self.find_meetings(tile, edge);
                if self.tiles.area().contains(tile - onward) {
                    self.find_meetings(tile - onward, edge);
                }
            }
        }
        self.join();
    }

    fn area_of(&self, tile: IVec2) -> Area {
        Area { min: tile * TILE, max: (tile + 1) * TILE - 1 }.within(self.pieces.area())
    }

    fn flood(&mut self, open: &Cells<bool>, tile: IVec2) {
        let area = self.area_of(tile);
        area.cells().for_each(|cell| self.pieces[cell] = CLOSED);

        let mut piece = CLOSED;
        let mut front = Vec::new();
        for seed in area.cells() {
            if !open[seed] || self.pieces[seed] != CLOSED {
                continue;
            }
            piece += 1;
            self.pieces[seed] = piece;
            front.push(seed);

            while let Some(cell) = front.pop() {
                for next in [IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].map(|step| cell + step) {
                    if area.contains(next) && open[next] && self.pieces[next] == CLOSED {
                        self.pieces[next] = piece;
                        front.push(next);
                    }
                }
            }
        }
        self.tiles[tile].pieces = piece;
    }

    fn find_meetings(&mut self, tile: IVec2, edge: usize) {
        let mut rim = self.area_of(tile);
        rim.min[edge] = rim.max[edge];

        let mut meetings: Vec<_> = rim
            .cells()
            .filter_map(|cell| Some((self.pieces[cell], *self.pieces.get(cell + ONWARD[edge])?)))
            .filter(|&(ours, theirs)| ours != CLOSED && theirs != CLOSED)
            .collect();
        meetings.dedup();
        meetings.shrink_to_fit();

        self.tiles[tile].meetings[edge] = meetings;
    }

    /// Union-find over the pieces.
    fn join(&mut self) {
        let mut count = 0;
        for tile in self.tiles.area().cells() {
            self.tiles[tile].before = count;
            count += u32::from(self.tiles[tile].pieces);
        }

        let mut parents: Vec<_> = (0..count).collect();
        for tile in self.tiles.area().cells() {
            for (meetings, onward) in self.tiles[tile].meetings.iter().zip(ONWARD) {
                for &(ours, theirs) in meetings {
                    let ours = root(&mut parents, self.tiles[tile].number(ours));
                    let theirs = root(&mut parents, self.tiles[tile + onward].number(theirs));
                    parents[ours.max(theirs) as usize] = ours.min(theirs);
                }
            }
        }

        self.regions = (0..count).map(|piece| root(&mut parents, piece)).collect();
    }
}

fn root(parents: &mut [u32], mut piece: u32) -> u32 {
    while parents[piece as usize] != piece {
        let grandparent = parents[parents[piece as usize] as usize];
        parents[piece as usize] = grandparent;
        piece = grandparent;
    }
    piece
}
