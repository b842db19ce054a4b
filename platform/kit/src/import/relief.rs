//! A grid of heights, which can be resampled and measured.

use yanwu_sdk::glam::{UVec2, Vec2};

/// The slopes are sampled at about this many points along a side.
const SAMPLES: u32 = 256;

pub struct Relief {
    pub size: UVec2,
    /// Row by row from the north-west.
    pub levels: Vec<u16>,
}

/// The old points that make up one new point of a row or a column, each with its share.
type Blend = Vec<(usize, f32)>;

impl Relief {
    /// It needs memory for one row, where `image`'s own resizing takes 16 bytes a pixel.
    pub fn resampled(&self, size: UVec2) -> Self {
        let (across, width) = (blends(self.size.x, size.x), self.size.x as usize);
        let mut levels = Vec::with_capacity(size.element_product() as usize);

        for down in blends(self.size.y, size.y) {
            let mut row = vec![0.0; width];
            for (source, share) in down {
                for (sum, &level) in row.iter_mut().zip(&self.levels[source * width..]) {
                    *sum += f32::from(level) * share;
                }
            }

            let blend = |blend: &Blend| blend.iter().map(|&(source, share)| row[source] * share).sum::<f32>();
            levels.extend(across.iter().map(|own| blend(own).round() as u16));
        }
        Self { size, levels }
    }

    /// The rise from one point to the next that this share of the land stays within, where black to white is 1.
    pub fn usual_rise(&self, share: f32) -> f32 {
        let level = |x: u32, y: u32| f32::from(self.levels[(y * self.size.x + x) as usize]);
        let along = |side: u32| (0..side - 1).step_by(side.div_ceil(SAMPLES) as usize);

        let rise = |x, y| (Vec2::new(level(x + 1, y), level(x, y + 1)) - level(x, y)).length();
        let mut rises: Vec<_> =
            along(self.size.y).flat_map(|y| along(self.size.x).map(move |x| rise(x, y))).collect();
        rises.sort_by(f32::total_cmp);

        rises.get((rises.len() as f32 * share) as usize).map_or(0.0, |rise| rise / f32::from(u16::MAX))
    }
}

/// A tent filter, with the first and the last points kept at the ends.
fn blends(old: u32, new: u32) -> Vec<Blend> {
    let step = f64::from(old - 1) / f64::from(new - 1);
    let reach = step.max(1.0);

    let blend = |point: u32| {
        let centre = f64::from(point) * step;
        let sources = (centre - reach).ceil() as usize..=((centre + reach) as usize).min(old as usize - 1);
        let weight = |source: usize| 1.0 - (source as f64 - centre).abs() / reach;

        let total: f64 = sources.clone().map(weight).sum();
        sources.map(|source| (source, (weight(source) / total) as f32)).collect()
    };
    (0..new).map(blend).collect()
}
