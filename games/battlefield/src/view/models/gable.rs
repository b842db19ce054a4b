//! Roofs of two slopes, with their ridges along X: the swallow-tailed tiles of Minnan, and plain tiles or thatch.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::roof::Tiles;
use super::{Detail, shares};

const OVERHANG: Vec2 = Vec2::new(0.45, 0.9);
const RIB_SPACING: f32 = 0.6;

pub struct Gable {
    /// Of the walls under it, whose tops are at a height of 0.
    pub plan: Vec2,
    pub rise: f32,
    /// How much higher the ends of the ridge are than its middle.
    pub sweep: f32,
    pub tiles: Tiles,
    /// The colour of the wall that fills each end.
    pub wall: Colour,
}

impl Gable {
    pub fn model(&self, detail: Detail) -> Model {
        let half = self.slope(detail).with(detail.trim(|| self.ribs())).with(self.verge().mirrored());
        half.with(self.end()).in_ring(2).with(self.ridge(detail).mirrored())
    }

    /// On the front slope. `across` runs from -1 to 1, and `up` from 0 to 1.
    fn point(&self, across: f32, up: f32) -> Vec3 {
        let eaves = self.plan / 2.0 + OVERHANG;
        let height = self.rise * up * (0.6 + 0.4 * up) + self.sweep * across * across * (0.35 + 0.65 * up);

        Vec3::new(eaves.x * across, height - 0.1, eaves.y * (1.0 - up))
    }

    fn slope(&self, detail: Detail) -> Model {
        let (Tiles { tile, fascia, .. }, columns) = (self.tiles, detail.pick(6, 4));
        let place = |right: f32, up: f32| self.point(right * 2.0 - 1.0, up);

        let surface = Model::patch(columns, 3, tile, place)
            .painted(|vertex| tile.mix(palette::MIST, 0.12).mix(tile, vertex.position.y / self.rise * 1.5));
        let edge =
            Model::patch(columns, 1, fascia, |right, up| place(right, 0.0) - Vec3::Y * (1.0 - up) * 0.2);
        let soffit = Model::patch(columns, 2, fascia, |right, up| place(right, 1.0 - up) - Vec3::Y * 0.2);
        surface.with(edge).with(soffit)
    }

    fn ribs(&self) -> Model {
        let count = (self.plan.x / RIB_SPACING) as u8;
        let rib = |share: f32| {
            Model::patch(2, 3, self.tiles.tile.mix(palette::MIST, 0.18), |right, up| {
                let crest = if right == 0.5 { 0.13 } else { 0.0 };
                self.point(share * 1.88 - 0.94, up) + Vec3::new((right - 0.5) * 0.28, crest, 0.0)
            })
        };
        shares(count).map(rib).collect()
    }

    fn verge(&self) -> Model {
        let path: Vec<_> = shares(3).map(|up| (self.point(1.0, up), 0.17)).collect();
        Model::tube(&path, 4, self.tiles.ridge)
    }

    /// The wall under one end of it.
    fn end(&self) -> Model {
        let eaves = self.plan / 2.0 + OVERHANG;
        let (across, lowest) = (self.plan.x / 2.0 / eaves.x, OVERHANG.y / eaves.y);

        let top = shares(2).map(|share| self.point(across, lowest + (1.0 - lowest) * share));
        let corners = [Vec2::ZERO, Vec2::X * self.plan.y / 2.0].into_iter();
        let outline: Vec<_> = corners.chain(top.map(|point| Vec2::new(point.z, point.y - 0.1))).collect();

        let wall = Model::face(&outline, self.wall).mirrored().at(0.0, 0.0, self.plan.x / 2.0);
        wall.turned(Quat::from_rotation_y(std::f32::consts::FRAC_PI_2))
    }

    /// Half of it. A ridge that sweeps ends in a forked tail, which is as long as the sweep is high.
    fn ridge(&self, detail: Detail) -> Model {
        let beam = shares(3).map(|across| (self.point(across, 1.0) + Vec3::Y * 0.18, 0.26));
        let end = self.point(1.0, 1.0) + Vec3::Y * 0.18;
        let reach = 0.25 + self.sweep;

        let tail = |aside: f32| {
            let path = [(0.0, 0.0, 0.26), (0.75, 0.4, 0.16), (1.5, 1.15, 0.0)]
                .map(|(out, up, radius)| (end + Vec3::new(out, up, aside * out) * reach, radius));
            Model::tube(&path, detail.pick(4, 3), self.tiles.ridge)
        };
        Model::tube(&Vec::from_iter(beam), 4, self.tiles.ridge).with(tail(0.16)).with(tail(-0.16))
    }
}
