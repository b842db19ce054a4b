//! What is over a map, and beyond its edge.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::Lighting;

use super::Paint;

/// The sun, the sky and the air. What is not described here is as in [`Lighting`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Lighting` describes them")]
pub struct Sky {
    pub sun: Vec3,
    pub sunlight: Paint,
    pub shade: Paint,
    pub zenith: Paint,
    pub horizon: Paint,
    pub clouds: f32,
    pub visibility: f32,
    pub mist_height: f32,
    pub wind: Vec2,
    /// For the game's tone mapping.
    pub exposure: f32,
}

/// What the game stands round a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Backdrop {
    /// The game's name for it.
    pub kind: String,
    /// See [`Outline::radius`](super::Outline::radius).
    pub radius: Option<f32>,
}

impl Backdrop {
    /// With no radius, it stands beyond the map's furthest corner.
    pub fn new(kind: &str, radius: Option<f32>) -> Self {
        Self { kind: kind.to_owned(), radius }
    }
}

impl Sky {
    /// With the usual reach of shadows.
    pub fn lighting(&self) -> Lighting {
        let Self { sun, clouds, visibility, mist_height, wind, .. } = *self;
        let [sunlight, shade, zenith, horizon] =
            [self.sunlight, self.shade, self.zenith, self.horizon].map(|paint| paint.0);

        Lighting {
            sun,
            sunlight,
            shade,
            zenith,
            horizon,
            clouds,
            visibility,
            mist_height,
            wind,
            ..Lighting::default()
        }
    }
}

impl Default for Sky {
    fn default() -> Self {
        let Lighting { sun, sunlight, shade, zenith, horizon, clouds, mist_height, wind, .. } =
            Lighting::default();
        let [sunlight, shade, zenith, horizon] = [sunlight, shade, zenith, horizon].map(Paint);

        Self {
            sun,
            sunlight,
            shade,
            zenith,
            horizon,
            clouds,
            visibility: 800.0,
            mist_height,
            wind,
            exposure: 1.0,
        }
    }
}
