//! Paints the land: what covers each corner of it, and how dark it lies under props.

use noise::{NoiseFn, Perlin};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Corner, Surface, Terrain, Water};
use yanwu_sdk::{Colour, palette};

use crate::field::{Disc, FIELD, Grid, Kind, Prop, WATER_LEVEL};

/// The banks are too steep for sand this near a waterfall.
const GORGE: f32 = 16.0;

/// Chosen so that the camp and the bridge lie in the light.
const WASH_OFFSET: Vec2 = Vec2::new(40.0, 8.0);

/// In the order of [`SURFACES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Grass,
    Meadow,
    Moss,
    Road,
    Sand,
    Paving,
    Crop,
}

const SURFACES: [Surface; 7] = [
    Surface(Colour::hex(0x6BA67C), Colour::hex(0x7DB07C)),
    Surface(Colour::hex(0x8DB878), Colour::hex(0xA3C27E)),
    Surface(Colour::hex(0x519679), Colour::hex(0x5FA07B)),
    Surface(Colour::hex(0xD0B88C), Colour::hex(0xDFCCA2)),
    Surface(Colour::hex(0xD8CCA4), Colour::hex(0xE8DDB8)),
    Surface(Colour::hex(0xB9B8AA), Colour::hex(0xCBC7B6)),
    Surface(Colour::hex(0xD6BF5C), Colour::hex(0xC3BB5E)),
];

pub fn terrain() -> Terrain {
    let survey = Survey::new();
    let shade = shade(&survey);
    let corners = Grid::corners().map(|at| Corner {
        height: FIELD.land.heights.at(at),
        surface: survey.ground(at) as u8,
        shade: (shade.at(at) * 255.0) as u8,
    });

    let mut terrain =
        Terrain::new(Grid::ORIGIN, Grid::SPACING, Grid::SIDE, corners.collect(), SURFACES.into());
    terrain.cliff = Colour::hex(0x7FA0A0);
    terrain.peak = (Colour::hex(0x4A9C9A), [6.0, 20.0]);
    terrain.water =
        Some(Water { level: WATER_LEVEL, shallow: palette::SHALLOWS, deep: Colour::hex(0x2B76A4) });
    terrain
}

/// Tells what covers the ground at any place.
pub struct Survey {
    perlin: Perlin,
    waterfalls: Vec<Vec2>,
}

impl Survey {
    pub fn new() -> Self {
        Self {
            perlin: Perlin::new(7),
            waterfalls: FIELD.waterfalls().map(|waterfall| waterfall.at).collect(),
        }
    }

    /// From about -1 to 1, in patches about `wavelength` across.
    pub fn patchiness(&self, at: Vec2, wavelength: f32) -> f32 {
        self.perlin.get((at / wavelength + 0.5).as_dvec2().to_array()) as f32
    }

    pub fn ground(&self, at: Vec2) -> Ground {
        let (land, cover) = (&FIELD.land, &FIELD.cover);
        let is_in = |discs: &[Disc]| discs.iter().any(|disc| disc.distance(at) < 0.0);

        let is_beach = land.to_water.at(at) < (0.6 + self.patchiness(at, 13.0)).max(0.0);

        if is_beach && self.waterfalls.iter().all(|waterfall| waterfall.distance(at) > GORGE) {
            Ground::Sand
        } else if is_in(&cover.paving) {
            Ground::Paving
        } else if land.to_road.at(at) < 0.0 || is_in(&cover.yards) {
            Ground::Road
        } else if is_in(&cover.crops) {
            Ground::Crop
        } else {
            self.greenery(at)
        }
    }

    /// Pale by the roads, and dark on the heights.
    fn greenery(&self, at: Vec2) -> Ground {
        let verge = (1.0 - FIELD.land.to_road.at(at) / 3.0).max(0.0);
        let dryness = self.patchiness(at, 16.0) + 0.35 * self.patchiness(at, 5.0) + 0.6 * verge
            - 0.07 * (FIELD.land.heights.at(at) - 3.0).max(0.0);

        match dryness {
            0.25.. => Ground::Meadow,
            ..-0.35 => Ground::Moss,
            _ => Ground::Grass,
        }
    }
}

/// From 0 in the open to 1 in the dark.
fn shade(survey: &Survey) -> Grid {
    // Broad washes, as of passing clouds, keep open ground from being all of one tone.
    let mut shade = Grid::new(|at| (survey.patchiness(at + WASH_OFFSET, 24.0) * 1.1).clamp(0.0, 0.35));

    for prop in FIELD.props() {
        let (reach, darkness) = gloom(prop);

        for footprint in prop.footprints() {
            let (centre, radius) = footprint.bounds();
            shade.change_near(centre, radius + reach, |at, shade| {
                shade.max(darkness * (1.0 - footprint.distance(at).0 / reach).clamp(0.0, 1.0))
            });
        }
    }
    shade
}

/// How far from its footprint a prop darkens the ground, and how much.
fn gloom(prop: &Prop) -> (f32, f32) {
    match prop.kind {
        Kind::Pine | Kind::Blossom | Kind::Maple | Kind::Bamboo => (3.6 * prop.size, 0.6),
        Kind::Tent | Kind::House | Kind::Hall | Kind::Pagoda | Kind::Wall | Kind::Tower | Kind::Gate => {
            (2.0, 0.6)
        }
        _ => (1.2, 0.35),
    }
}
