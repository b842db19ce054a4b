//! What the player does.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Input that the HUD and the chat did not take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// The pointer moved.
    Pointer {
        /// What lies under it.
        ray: Ray,
        /// How far it moved, in logical pixels to the right and down.
        moved: Vec2,
    },
    /// The pointer left the scene.
    PointerLeft,
    /// A mouse button went down, with the pointer on this ray.
    ButtonDown(Button, Ray),
    /// A mouse button came up.
    ButtonUp(Button),
    /// The wheel turned this many notches away from the player.
    Wheel(f32),
    /// A key went down. Keys have their W3C `code` names, such as `KeyW`, `Space` and `ArrowUp`, which
    /// name a place on the keyboard whatever its layout.
    KeyDown(String),
    /// A key came up.
    KeyUp(String),
    /// The keyboard and mouse went elsewhere: treat all that was held as released.
    FocusLost,
    /// The HUD's button or cell with this id was pressed.
    Pressed(u32),
    /// The key of a [bound](super::Stage::bind) control went down or came up.
    Control {
        /// Which control.
        id: String,
        /// Whether it is held now.
        is_down: bool,
    },
    /// The player changed the text of a field.
    Typed {
        /// Which field.
        id: u32,
        /// All that it holds now.
        text: String,
    },
    /// The player pressed Enter in a field.
    Submitted {
        /// Which field.
        id: u32,
        /// All that it holds.
        text: String,
    },
    /// A mouse button went down on a canvas.
    Clicked {
        /// Which canvas.
        id: u32,
        /// Which button.
        button: Button,
        /// Where, in the units of its pictures.
        at: Vec2,
    },
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// The line from the camera through the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// A unit vector along it.
    pub direction: Vec3,
    /// The first thing on it that can be picked.
    pub pick: Option<Pick>,
}

/// Where a ray meets the terrain, or a mesh whose node has a key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    /// The node's [key](super::Node::key). The terrain has none.
    pub key: Option<u32>,
    /// The point.
    pub at: Vec3,
}

impl Ray {
    /// Where it meets the level plane at this height, if it does.
    pub fn at_height(self, height: f32) -> Option<Vec3> {
        let distance = (height - self.origin.y) / self.direction.y;
        (distance.is_finite() && distance >= 0.0).then(|| self.origin + self.direction * distance)
    }
}
