//! What a view holds of the things that it has put on its stage.

use serde::{Deserialize, Serialize};

/// Anything that [`Stage::free`](super::Stage::free) takes. No two things on a stage have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Handle(pub(super) u32);

impl Handle {
    /// From here up they are a frame's nodes.
    pub(super) const FIRST_IN_FRAME: u32 = 1 << 31;

    /// For the window: its place among a frame's nodes, if it is one of them.
    #[doc(hidden)]
    pub fn index_in_frame(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_IN_FRAME).map(|index| index as usize)
    }
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub(super) Handle);

        impl From<$name> for Handle {
            fn from(id: $name) -> Self {
                id.0
            }
        }
    )*};
}

handles! {
    /// A piece of scenery, or one of this frame's nodes.
    NodeId,
    /// A mesh, of one part or several.
    MeshId,
    /// A skeleton with its clips.
    RigId,
    /// A texture.
    TextureId,
    /// A view's own WGSL.
    ShaderId,
    /// A particle effect.
    EffectId,
    /// A sound.
    SoundId,
    /// A sound that repeats until it is freed.
    AmbienceId,
    /// A picture for the HUD.
    PictureId,
}
