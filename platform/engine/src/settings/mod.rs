//! What the player has chosen for game windows.

mod file;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub use file::{Problem, SettingsFile};
use serde::{Deserialize, Serialize};
pub use yanwu_render::Preset;

use crate::audio::Channel;
use crate::keys::Bindings;

const VERSION: u32 = 1;
pub const RENDER_SCALES: RangeInclusive<f32> = 0.5..=2.0;

/// A key that is not known is an error, as saving would lose it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// With none, the window picks one for its adapter.
    pub quality: Option<Preset>,
    /// The scene's pixels to each of the window's, along a side. With none, the quality decides.
    pub render_scale: Option<f32>,
    pub full_screen: bool,
    /// In per cent.
    volume: BTreeMap<Channel, u8>,
    game: BTreeMap<String, GameSettings>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameSettings {
    pub switches: BTreeSet<u8>,
    /// Only those that the player has changed.
    pub keys: Bindings,
}

/// One change, which can be made again to what another window has saved meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Quality(Option<Preset>),
    RenderScale(Option<f32>),
    FullScreen(bool),
    Volume(Channel, u8),
    Keys(Bindings),
    ResetKeys,
    Switch(u8, bool),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            quality: None,
            render_scale: None,
            full_screen: false,
            volume: BTreeMap::new(),
            game: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// In per cent.
    pub fn volume(&self, channel: Channel) -> u8 {
        self.volume.get(&channel).copied().unwrap_or(100)
    }

    fn apply(&mut self, edit: Edit, game: &str) {
        match edit {
            Edit::Quality(quality) => self.quality = quality,
            Edit::RenderScale(scale) => self.render_scale = scale,
            Edit::FullScreen(is_on) => self.full_screen = is_on,
            Edit::Volume(channel, percent) => _ = self.volume.insert(channel, percent),
            Edit::Keys(keys) => self.game_mut(game).keys.extend(keys),
            Edit::ResetKeys => self.game_mut(game).keys.clear(),
            Edit::Switch(number, true) => _ = self.game_mut(game).switches.insert(number),
            Edit::Switch(number, false) => _ = self.game_mut(game).switches.remove(&number),
        }
    }

    fn game_mut(&mut self, game: &str) -> &mut GameSettings {
        self.game.entry(game.to_owned()).or_default()
    }

    fn check(&self) -> Result<(), &'static str> {
        if self.render_scale.is_some_and(|scale| !RENDER_SCALES.contains(&scale)) {
            return Err("render_scale must be from 0.5 to 2");
        }
        if self.volume.values().any(|&percent| percent > 100) {
            return Err("a volume must be from 0 to 100");
        }
        Ok(())
    }
}
