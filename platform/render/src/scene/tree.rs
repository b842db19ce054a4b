//! The nodes of a scene. A node's parent always comes before it, so one pass in order settles them all.

use std::collections::HashMap;

use glam::Affine3A;
use yanwu_sdk::view::{Content, Handle, Mount, Node};

use super::grid::Grid;
use super::placed::{Placed, parent_of};
use crate::bounds::Bounds;
use crate::report::{Cause, require};
use crate::resources::Library;

const MOST_SCENERY: usize = 1_000_000;
const MOST_IN_FRAME: usize = 100_000;

#[derive(Default)]
pub struct Tree {
    scenery: Scenery,
    /// The scenery that is mounted on each piece of scenery.
    children: HashMap<Handle, Vec<Handle>>,
    frame: Vec<Placed>,
}

/// It is settled as it is added. Meshes are many, and the search for lamps and effects passes them by.
#[derive(Default)]
struct Scenery {
    meshes: Grid,
    others: Grid,
}

impl Scenery {
    fn get(&self, handle: Handle) -> Option<&Placed> {
        self.meshes.get(handle).or_else(|| self.others.get(handle))
    }
}

impl Tree {
    pub fn put(&mut self, handle: Handle, node: Node, library: &Library) -> Result<(), Cause> {
        let Some(index) = handle.index_in_frame() else { return self.add_scenery(handle, node, library) };
        require!(index != MOST_IN_FRAME, "a frame has more than {MOST_IN_FRAME} nodes");

        if let Some(placed) = self.frame.get_mut(index) {
            (placed.node, placed.is_stale) = (node, true);
        } else if index == self.frame.len() {
            self.frame.push(Placed::new(handle, node));
        }
        Ok(())
    }

    pub fn keep(&mut self, count: usize) {
        self.frame.truncate(count);
    }

    /// Removes a piece of scenery, and all that is mounted on it.
    pub fn remove(&mut self, handle: Handle) {
        let parent = self.scenery.get(handle).and_then(|placed| parent_of(placed.node.mount?));
        if let Some(siblings) = parent.and_then(|parent| self.children.get_mut(&parent)) {
            siblings.retain(|&sibling| sibling != handle);
        }

        let mut doomed = vec![handle];
        while let Some(handle) = doomed.pop() {
            self.scenery.meshes.remove(handle);
            self.scenery.others.remove(handle);
            doomed.extend(self.children.remove(&handle).into_iter().flatten());
        }
    }

    /// Lets go of a mesh that has been freed.
    pub fn forget(&mut self, mesh: Handle) {
        let shows_it =
            |placed: &&mut Placed| matches!(placed.node.content, Content::Mesh(id) if mesh == id.into());
        self.scenery
            .meshes
            .all_mut()
            .chain(&mut self.frame)
            .filter(shows_it)
            .for_each(|placed| placed.model = None);
    }

    /// The frame's nodes stay, since a view sends only what differs from them, but show nothing.
    pub fn clear(&mut self) {
        (self.scenery, self.children) = Default::default();
        self.frame.iter_mut().for_each(|placed| placed.model = None);
    }

    pub fn settle(&mut self, library: &Library) {
        for index in 0..self.frame.len() {
            let (earlier, [placed, ..]) = self.frame.split_at_mut(index) else { return };

            if placed.is_stale || placed.node.mount.is_some() {
                let parent =
                    placed.node.mount.and_then(|mount| find(parent_of(mount)?, earlier, &self.scenery));
                placed.settle(parent, library);
            }
        }
    }

    pub fn place_of(&self, mount: Mount) -> Option<Affine3A> {
        find(parent_of(mount)?, &self.frame, &self.scenery)?.place_of(mount)
    }

    /// The meshes whose bounds pass the test.
    pub fn meshes(&self, test: impl Fn(Bounds) -> bool + Copy) -> impl Iterator<Item = &Placed> {
        let in_frame = self.frame.iter().filter(|placed| placed.is_mesh());
        self.scenery.meshes.within(test).chain(in_frame).filter(move |placed| placed.passes(test))
    }

    /// The lamps and effects whose bounds do.
    pub fn sources(&self, test: impl Fn(Bounds) -> bool + Copy) -> impl Iterator<Item = &Placed> {
        let in_frame = self.frame.iter().filter(|placed| !placed.is_mesh());
        self.scenery.others.within(test).chain(in_frame).filter(move |placed| placed.passes(test))
    }

    fn add_scenery(&mut self, handle: Handle, node: Node, library: &Library) -> Result<(), Cause> {
        require!(
            self.scenery.meshes.len() + self.scenery.others.len() < MOST_SCENERY,
            "there are more than {MOST_SCENERY} pieces of scenery"
        );
        let parent = node.mount.map(|mount| {
            parent_of(mount)
                .and_then(|parent| self.scenery.get(parent))
                .ok_or("scenery can be mounted only on scenery")
        });
        let parent = parent.transpose()?;

        let mut placed = Placed::new(handle, node);
        placed.settle(parent, library);

        if let Some(parent) = parent {
            self.children.entry(parent.handle).or_default().push(handle);
        }
        let grid = if placed.is_mesh() { &mut self.scenery.meshes } else { &mut self.scenery.others };
        grid.insert(placed);
        Ok(())
    }
}

fn find<'a>(handle: Handle, frame: &'a [Placed], scenery: &'a Scenery) -> Option<&'a Placed> {
    handle.index_in_frame().map_or_else(|| scenery.get(handle), |index| frame.get(index))
}
