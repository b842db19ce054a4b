//! Views: what a member sees and hears, described as plain data for the game window to draw.
//!
//! Space is right-handed, with Y up.

mod handles;
pub(crate) mod hud;
mod input;
pub(crate) mod keys;
mod look;
mod mesh;
mod node;
mod pictures;
mod rig;
pub(crate) mod scene;
pub(crate) mod sound;
mod stage;
mod terrain;

use std::collections::BTreeMap;

pub use handles::*;
pub use hud::{Anchor, Choice, Emphasis, Field, Label, Plate, Widget};
pub use input::{Button, Input, Pick, Ray};
pub use look::{Camera, Lighting, Post};
pub use mesh::{Cover, Material, Mesh, Part, Texture, Vertex};
pub use node::{Content, Mount, Node};
pub use pictures::{Align, Canvas, Cell, Words};
pub use rig::{Bone, Clip, Easing, Keys, Name, Playhead, Pose, Rig, Track};
pub use sound::Sound;
pub use stage::{Frame, Reader, Stage};
pub use terrain::{Corner, Surface, Terrain, Water};

use crate::Parcel;
use crate::live::Message;

/// One member's picture of one game. The window makes a new view for each game and after each
/// reconnect, and shows it before the game starts too.
pub trait View: Sized + 'static {
    /// The game's request type.
    type Request: Message;
    /// The game's update type.
    type Update: Message;

    /// Makes the view, and puts its meshes, sounds and scenery on the stage.
    fn new(stage: &mut Stage<Self::Request>) -> Self;

    /// Takes the options chosen for the table, if it has to wait for its first update.
    fn preview(&mut self, options: &BTreeMap<String, String>, stage: &mut Stage<Self::Request>) {
        let _ = (options, stage);
    }

    /// Takes an update from the game.
    fn receive(&mut self, update: Self::Update, stage: &mut Stage<Self::Request>);

    /// Takes a map that was [asked for](Stage::fetch_map), perhaps by the view before this one. A server can
    /// send any files, so check them.
    fn receive_map(&mut self, map: Parcel, stage: &mut Stage<Self::Request>) {
        let _ = (map, stage);
    }

    /// The member has been [transferred](crate::live::Host::transfer), and [`Stage::me`] has changed. All
    /// that is on the stage is kept. No update of the old table comes after this, and no request that was
    /// sent before it reaches the new one.
    fn moved(&mut self, stage: &mut Stage<Self::Request>) {
        let _ = stage;
    }

    /// Takes the player's input.
    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>);

    /// Describes all that can move or change. It is called after updates and input, and again and
    /// again while the frame is `animating`. Only what differs from the last frame is redrawn.
    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame;
}
