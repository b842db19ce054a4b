//! A node, with all that follows from its place in the tree.

use std::rc::Rc;

use glam::{Affine3A, Vec3};
use yanwu_sdk::view::{Content, EffectId, Handle, Mount, Node};

use crate::bounds::Bounds;
use crate::particles::Identity;
use crate::resources::{Library, Model, Piece, Stance};

pub struct Placed {
    pub handle: Handle,
    pub node: Node,
    pub model: Option<Rc<Model>>,
    /// From its own space to the world's.
    pub world: Affine3A,
    /// It has no bones unless the model has.
    pub stance: Stance,
    /// In the world. It is empty if the node is not to be drawn.
    pub bounds: Bounds,
    /// Whether the node has changed since it was last settled.
    pub is_stale: bool,
}

impl Placed {
    pub fn new(handle: Handle, node: Node) -> Self {
        let (world, stance) = (Affine3A::IDENTITY, Stance::default());
        Self { handle, node, model: None, world, stance, bounds: Bounds::EMPTY, is_stale: true }
    }

    /// `parent` is what its mount names, if that exists.
    pub fn settle(&mut self, parent: Option<&Self>, library: &Library) {
        self.is_stale = false;
        self.model = match self.node.content {
            Content::Mesh(id) => library.models.get(id).cloned(),
            _ => None,
        };

        let carrier = match self.node.mount {
            Some(mount) => parent.and_then(|parent| parent.place_of(mount)).unwrap_or(Affine3A::NAN),
            None => Affine3A::IDENTITY,
        };
        self.world = carrier * Affine3A::from_mat4(self.node.transform);
        self.stand(parent);

        self.bounds = match (self.node.content, &self.model) {
            _ if !self.world.is_finite() => Bounds::EMPTY,
            (_, Some(model)) => model.bounds(&self.stance.joints).transformed(&self.world),
            (Content::Lamp(reach), _) => Bounds::around(self.world.translation, reach),
            (Content::Effect(_), _) => Bounds::around(self.world.translation, 0.0),
            _ => Bounds::EMPTY,
        };
    }

    pub fn is_mesh(&self) -> bool {
        matches!(self.node.content, Content::Mesh(_))
    }

    /// Whether it has bounds, and they pass the test.
    pub fn passes(&self, test: impl Fn(Bounds) -> bool) -> bool {
        test(self.bounds) && !self.bounds.is_empty()
    }

    /// Where in the world a mount on this node is.
    pub fn place_of(&self, mount: Mount) -> Option<Affine3A> {
        let Mount::Socket(_, name) = mount else { return Some(self.world) };
        let bone = self.model.as_ref()?.skeleton.as_ref()?.bone_named(name)?;

        Some(self.world * self.stance.bones[bone])
    }

    /// What tells its effect from others from frame to frame.
    pub fn identity(&self, effect: EffectId) -> Identity {
        match self.handle.index_in_frame() {
            Some(_) => Identity::InFrame(effect, self.node.key),
            None => Identity::Scenery(self.handle),
        }
    }

    /// The pieces of its finest level of detail.
    pub fn finest_pieces(&self) -> impl Iterator<Item = &Piece> {
        self.model.iter().flat_map(|model| model.pieces_at(0.0))
    }

    /// Where a piece's vertices are in the world.
    pub fn corners_of(&self, piece: &Piece) -> impl Iterator<Item = Vec3> {
        piece.points.iter().map(|point| self.world.transform_point3(point.moved(&self.stance.joints)))
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.finest_pieces().flat_map(|piece| self.corners_of(piece))
    }

    fn stand(&mut self, parent: Option<&Self>) {
        let Some(skeleton) = self.model.as_ref().and_then(|model| model.skeleton.as_ref()) else {
            return self.stance.joints.clear();
        };
        let shares_rig = |wearer: &&Self| {
            let other = wearer.model.as_ref().and_then(|model| model.skeleton.as_ref());
            matches!(self.node.mount, Some(Mount::Worn(_)))
                && other.is_some_and(|other| Rc::ptr_eq(skeleton, other))
        };

        match parent.filter(shares_rig) {
            Some(wearer) => {
                self.stance.bones.clone_from(&wearer.stance.bones);
                self.stance.joints.clone_from(&wearer.stance.joints);
            }
            None => skeleton.stand(self.node.pose.as_ref(), &mut self.stance),
        }
    }
}

pub fn parent_of(mount: Mount) -> Option<Handle> {
    match mount {
        Mount::Origin(parent) | Mount::Socket(parent, _) | Mount::Worn(parent) => Some(parent.into()),
        _ => None,
    }
}
