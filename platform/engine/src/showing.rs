//! A view's scene, and whether it needs drawing.

use yanwu_sdk::boundary::{Change, SceneChange};
use yanwu_sdk::view::Part;

use crate::lettering;

#[derive(Default)]
pub struct Showing {
    pub scene: yanwu_render::Scene,
    /// Whether anything has changed since it was last drawn.
    pub changed: bool,
    is_animating: bool,
}

impl Showing {
    pub fn apply(&mut self, change: Change) {
        self.changed = true;

        match change {
            Change::Animating(is_animating) => self.is_animating = is_animating,
            Change::AddLettering(id, characters) => {
                let parts = vec![Part::new(lettering::mesh(&characters))];
                self.scene.apply(SceneChange::AddMesh(id, parts, None).into());
            }
            change => self.scene.apply(change),
        }
    }

    /// Whether another frame should follow even if nothing happens.
    pub fn is_moving(&self) -> bool {
        self.is_animating || self.scene.is_settling()
    }
}
