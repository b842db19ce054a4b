//! A scene that a game's easel and the editor fill together.

use std::mem;
use std::time::Duration;

use yanwu_render::Scene;
use yanwu_sdk::boundary::Change;
use yanwu_sdk::view::{Frame, Stage};

pub struct Set {
    pub scene: Scene,
    /// The editor's own. What is put on it shows after the next [`Set::show`].
    pub stage: Stage<()>,
    sounds: Vec<Change>,
}

impl Set {
    /// It starts with nothing to be heard, and with these models to use.
    pub fn new(models: &[Change]) -> Self {
        let mut set =
            Self { scene: Scene::default(), stage: Stage::beside_a_view(), sounds: vec![Change::Clear] };

        set.take(models.iter().cloned());
        set
    }

    pub fn take(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            if let Change::Free(handle) = change {
                self.sounds.push(Change::Free(handle));
            }
            match change {
                Change::Sound(_) => self.sounds.push(change),
                _ => self.scene.apply(change),
            }
        }
    }

    pub fn show(&mut self, frame: Frame, now: Duration) {
        let changes = self.stage.changes_for(frame);

        self.take(changes);
        self.scene.advance(now);
    }

    pub fn hand_over(&mut self) -> (&mut Scene, Vec<Change>) {
        (&mut self.scene, mem::take(&mut self.sounds))
    }
}
