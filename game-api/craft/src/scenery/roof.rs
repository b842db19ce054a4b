//! Tiled roofs, whose slopes sag and whose corners turn up.

use std::f32::consts::{FRAC_PI_2, PI};

use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{Detail, shares};
use crate::Model;

const RIB_SPACING: f32 = 0.62;
const THICKNESS: f32 = 0.2;

/// The colours of a roof.
#[derive(Clone, Copy)]
pub struct Tiles {
    /// The slopes.
    pub tile: Colour,
    /// The ridge and the hips.
    pub ridge: Colour,
    /// The ends of the rafters, under the eaves.
    pub fascia: Colour,
}

impl Tiles {
    /// Blue-grey, for most buildings.
    pub const SLATE: Self =
        Self { tile: Colour::hex(0x475C76), ridge: Colour::hex(0xC9CFCB), fascia: palette::TIMBER };
    /// Green and gold, for the grandest.
    pub const GLAZED: Self =
        Self { tile: Colour::hex(0x2F7F7C), ridge: palette::GOLD, fascia: palette::LACQUER };

    /// A roof of four slopes over eaves of this width and depth. They rise to `top`, which is a ridge if it
    /// has no depth, and otherwise the walls of another storey.
    pub fn hipped(self, eaves: Vec2, top: Vec2, height: f32, detail: Detail) -> Model {
        let (eaves, top) = (eaves / 2.0, top / 2.0);
        let lift = 0.3 + eaves.y * 0.13;
        let front = Slope { eaves, top, height, lift };
        let end = Slope { eaves: Vec2::new(eaves.y, eaves.x), top: Vec2::new(top.y, top.x), ..front };

        let slopes =
            front.model(self, detail).with(end.model(self, detail).turned(Quat::from_rotation_y(FRAC_PI_2)));
        let ridge =
            if top.y == 0.0 { self.ridge(top.x, detail).at(0.0, height, 0.0) } else { Model::default() };
        slopes.in_ring(2).with(ridge)
    }

    /// A roof of equal sides, whose eaves and top are this far from its axis.
    pub fn polygonal(self, sides: u32, [eaves, top]: [f32; 2], height: f32, detail: Detail) -> Model {
        let side = |distance: f32| Vec2::new((PI / sides as f32).tan(), 1.0) * distance;
        let slope = Slope { eaves: side(eaves), top: side(top), height, lift: 0.25 + eaves * 0.11 };

        slope.model(self, detail).in_ring(sides)
    }

    /// A beam along the top, which curls up into a swallow's tail at each end.
    fn ridge(self, half_length: f32, detail: Detail) -> Model {
        let path = [
            (Vec3::new(0.0, 0.05, 0.0), 0.2),
            (Vec3::new(half_length * 0.7, 0.1, 0.0), 0.2),
            (Vec3::new(half_length + 0.1, 0.28, 0.0), 0.24),
            (Vec3::new(half_length + 0.5, 0.65, 0.0), 0.15),
            (Vec3::new(half_length + 0.55, 1.15, 0.0), 0.0),
        ];
        let pearl = detail.trim(|| Model::ball(0.24, 6, self.ridge).at(0.0, 0.42, 0.0));

        Model::tube(&path, 4, self.ridge).mirrored().with(pearl)
    }
}

/// The side of a roof that faces +Z. Each edge is given by the X and Z of its right-hand end.
#[derive(Clone, Copy)]
struct Slope {
    eaves: Vec2,
    top: Vec2,
    height: f32,
    /// How far the corners turn up.
    lift: f32,
}

impl Slope {
    /// `across` runs from -1 to 1, and `up` from 0 to 1.
    fn point(&self, across: f32, up: f32) -> Vec3 {
        let edge = self.eaves.lerp(self.top, up);
        let sag = up * (0.4 + 0.6 * up);
        let curl = across.abs().powi(3) * (1.0 - up).powi(2);

        Vec3::new(edge.x * across, self.height * sag + self.lift * curl, edge.y)
    }

    /// How many straight lengths make up the sag.
    fn rows(&self, detail: Detail) -> u32 {
        if self.height > 1.5 { detail.pick(3, 2) } else { detail.pick(2, 1) }
    }

    fn model(&self, tiles: Tiles, detail: Detail) -> Model {
        let columns = if self.eaves.x > 2.5 { detail.pick(6, 4) } else { 4 };
        // The columns crowd towards the corners, where the curve is.
        let across = |right: f32| ((right - 0.5) * PI).sin();
        let under_eaves = |right: f32| self.point(across(right), 0.0) - Vec3::Y * THICKNESS;

        let weathered = tiles.tile.mix(palette::MIST, 0.1);
        let surface =
            Model::patch(columns, self.rows(detail), tiles.tile, |right, up| self.point(across(right), up))
                .painted(|vertex| weathered.mix(tiles.tile, vertex.position.y / self.height * 1.5));
        let fascia =
            Model::patch(columns, 1, tiles.fascia, |right, up| under_eaves(right) + Vec3::Y * up * THICKNESS);
        let soffit = Model::patch(columns, 1, tiles.fascia.mix(palette::OCHRE, 0.25), |right, up| {
            (self.point(across(right), 0.7).with_y(-THICKNESS)).lerp(under_eaves(right), up)
        });

        surface.with(fascia).with(soffit).with(self.hip(tiles, detail)).with(detail.trim(|| self.ribs(tiles)))
    }

    /// The ridge down the right-hand edge, which ends in a horn.
    fn hip(&self, tiles: Tiles, detail: Detail) -> Model {
        let corner = self.point(1.0, 0.0);
        let horn = corner + corner.with_y(0.0).normalize() * 0.4 + Vec3::Y * 0.5;

        let edge = shares(self.rows(detail) as u8).map(|up| (self.point(1.0, up) + Vec3::Y * 0.05, 0.14));
        let path: Vec<_> = [(horn, 0.0)].into_iter().chain(edge).collect();
        Model::tube(&path, detail.pick(4, 3), tiles.ridge)
    }

    /// Rolls of tile that run straight up from the eaves, until they meet the top or a hip.
    fn ribs(&self, tiles: Tiles) -> Model {
        let rib = |x: f32| {
            let reach = ((self.eaves.x - x) / (self.eaves.x - self.top.x)).min(1.0);

            Model::patch(
                2,
                (self.rows(Detail::Fine) as f32 * reach).ceil() as u32,
                tiles.tile.mix(palette::MIST, 0.2),
                |right, up| {
                    let middle = self.point(x / self.eaves.x.lerp(self.top.x, up * reach), up * reach);
                    middle + Vec3::new((right - 0.5) * 0.26, if right == 0.5 { 0.12 } else { 0.0 }, 0.0)
                },
            )
        };

        let count = (self.eaves.x / RIB_SPACING) as u8;
        (0..count).map(|index| rib((f32::from(index) + 0.5) * RIB_SPACING)).collect::<Model>().mirrored()
    }
}
