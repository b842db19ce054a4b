//! Scenery, sorted into square cells so that what is out of sight is passed over a cell at a time.

use std::collections::{BTreeMap, HashMap};

use yanwu_sdk::view::Handle;

use super::Placed;
use crate::bounds::Bounds;

const CELL_WIDTH: f32 = 32.0;

type Place = (i32, i32);

#[derive(Default)]
pub struct Grid {
    cells: BTreeMap<Place, Cell>,
    places: HashMap<Handle, Place>,
}

struct Cell {
    /// Round all that has been in it, which may reach past its square.
    bounds: Bounds,
    /// In the order of their handles.
    members: Vec<Placed>,
}

impl Grid {
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn get(&self, handle: Handle) -> Option<&Placed> {
        let cell = self.cells.get(self.places.get(&handle)?)?;
        cell.members.get(cell.find(handle).ok()?)
    }

    pub fn insert(&mut self, placed: Placed) {
        self.remove(placed.handle);
        let place = (placed.bounds.centre() / CELL_WIDTH).floor().as_ivec3();
        let cell = self
            .cells
            .entry((place.x, place.z))
            .or_insert(Cell { bounds: Bounds::EMPTY, members: Vec::new() });

        if !placed.bounds.is_empty() {
            cell.bounds = cell.bounds.union(placed.bounds);
        }
        self.places.insert(placed.handle, (place.x, place.z));
        let (Ok(index) | Err(index)) = cell.find(placed.handle);
        cell.members.insert(index, placed);
    }

    pub fn remove(&mut self, handle: Handle) -> Option<Placed> {
        let place = self.places.remove(&handle)?;
        let cell = self.cells.get_mut(&place)?;
        let removed = cell.members.remove(cell.find(handle).ok()?);

        if cell.members.is_empty() {
            self.cells.remove(&place);
        }
        Some(removed)
    }

    /// The members of each cell whose bounds pass the test.
    pub fn within(&self, test: impl Fn(Bounds) -> bool) -> impl Iterator<Item = &Placed> {
        self.cells.values().filter(move |cell| test(cell.bounds)).flat_map(|cell| &cell.members)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Placed> {
        self.cells.values_mut().flat_map(|cell| &mut cell.members)
    }
}

impl Cell {
    fn find(&self, handle: Handle) -> Result<usize, usize> {
        self.members.binary_search_by_key(&handle, |member| member.handle)
    }
}
