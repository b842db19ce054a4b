//! How much work goes into a frame.

use glam::UVec2;
use serde::{Deserialize, Serialize};
use yanwu_sdk::view::Post;

use super::Gpu;
use super::targets::SAMPLES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    Low,
    Medium,
    High,
}

impl Preset {
    pub fn suited_to(gpu: &Gpu) -> Self {
        match gpu.adapter.get_info().device_type {
            wgpu::DeviceType::Cpu => Self::Low,
            wgpu::DeviceType::DiscreteGpu => Self::High,
            _ => Self::Medium,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    preset: Preset,
    /// The scene's pixels to each of the target's, along one side.
    pub render_scale: f32,
    pub(super) samples: u32,
    pub(super) shadow_size: u32,
    pub(super) shadow_taps: u32,
    /// Multiplies the reach of shadows.
    pub(super) shadow_reach: f32,
    /// Multiplies the distances at which detail is dropped.
    pub(super) detail: f32,
    /// Multiplies those again for the shadows of posed figures.
    pub(super) figure_shadow_detail: f32,
    pub(super) lamps: usize,
    /// Whether there are highlights and rims, and the land is lit pixel by pixel.
    pub(super) is_rich: bool,
}

impl Quality {
    pub fn new(preset: Preset) -> Self {
        let high = Self {
            preset,
            render_scale: 1.0,
            samples: SAMPLES,
            shadow_size: 4096,
            shadow_taps: 4,
            shadow_reach: 1.0,
            detail: 1.0,
            figure_shadow_detail: 1.0,
            lamps: 16,
            is_rich: true,
        };

        match preset {
            Preset::High => high,
            Preset::Medium => Self { samples: 1, shadow_size: 2048, detail: 0.8, lamps: 8, ..high },
            Preset::Low => Self {
                render_scale: 0.55,
                samples: 1,
                shadow_size: 768,
                shadow_taps: 1,
                shadow_reach: 0.55,
                detail: 0.5,
                figure_shadow_detail: 0.4,
                lamps: 0,
                is_rich: false,
                ..high
            },
        }
    }

    /// For a scene that is redrawn only when it changes, which can afford to be sharp at any preset.
    pub fn at_leisure(self) -> Self {
        let shadow_size = self.shadow_size.max(1536);
        Self {
            render_scale: self.render_scale.max(1.0),
            samples: SAMPLES,
            shadow_size,
            shadow_taps: self.shadow_taps.max(2),
            shadow_reach: 1.0,
            is_rich: true,
            lamps: self.lamps.max(4),
            ..self
        }
    }

    /// For an editor, whose camera may be this far from its target and must still show all that is there.
    pub fn for_editing(self, distance: f32) -> Self {
        /// Little is dropped for its distance within this.
        const NEAR: f32 = 35.0;

        Self {
            render_scale: 1.0,
            shadow_size: self.shadow_size.max(1024),
            shadow_reach: 1.0,
            detail: (distance / NEAR).max(1.0),
            lamps: self.lamps.max(4),
            ..self
        }
    }

    /// A scale above 1 stops short of more pixels than a 4K screen has, which would exhaust a GPU's memory.
    pub(super) fn scale_for(&self, target: UVec2) -> f32 {
        let room = (3840.0 * 2160.0 / target.as_vec2().element_product()).sqrt();
        self.render_scale.min(room.max(1.0))
    }

    pub(super) fn allows(&self, step: &Post) -> bool {
        match step {
            Post::DepthOfField { .. } => self.preset == Preset::High,
            Post::Bloom { .. } => self.preset > Preset::Low,
            // Several samples a pixel have smoothed the edges already, and more would only blur them.
            Post::AntiAlias => self.preset > Preset::Low && self.samples == 1,
            _ => true,
        }
    }
}
