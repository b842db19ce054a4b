//! Terrain that has been checked, and cut into pages.

use std::cell::OnceCell;

use glam::{FloatExt, IVec2, UVec2, Vec2, Vec3, Vec3A, Vec3Swizzles};
use yanwu_sdk::view::{Corner, Terrain};

use crate::bounds::Bounds;
use crate::report::{Cause, require};

/// The cells along one side of a page.
pub const PAGE: u32 = 32;
/// At each level of detail, a page's cells are twice as wide as at the last.
pub const LEVELS: u32 = 5;
const MOST_CORNERS: u32 = 4097;
const MOST_SURFACES: usize = 8;
/// A page nearer than this many cells is drawn in full.
const FULL_DETAIL: f32 = 30.0;

pub struct Land {
    pub terrain: Terrain,
    /// How many corners there are along X and Z.
    pub size: UVec2,
    /// And how many pages.
    pub pages: UVec2,
    page_bounds: Vec<Bounds>,
    bounds: Bounds,
    pub uploaded: OnceCell<wgpu::BindGroup>,
}

impl Land {
    pub fn new(terrain: Terrain) -> Result<Self, Cause> {
        let (count, surfaces) = (terrain.corners.len(), terrain.surfaces.len());
        let size = UVec2::new(terrain.columns, (count as u32).checked_div(terrain.columns).unwrap_or(0));

        require!(
            size.element_product() as usize == count,
            "{count} corners do not make whole rows of {}",
            size.x
        );
        require!(
            size.min_element() >= 2 && size.max_element() <= MOST_CORNERS,
            "it must have 2 to {MOST_CORNERS} corners a side"
        );
        require!(
            terrain.spacing >= 1e-3 && (terrain.origin + terrain.spacing).is_finite(),
            "its spacing must be at least 0.001, and its origin finite"
        );
        require!(surfaces <= MOST_SURFACES, "it has more than {MOST_SURFACES} surfaces");

        for (index, corner) in terrain.corners.iter().enumerate() {
            require!(corner.height.is_finite(), "corner {index} is at height {}", corner.height);
            require!(
                usize::from(corner.surface) < surfaces,
                "corner {index} has surface {}, which it lacks",
                corner.surface
            );
        }

        let pages = (size - 2) / PAGE + 1;
        let mut land = Self {
            terrain,
            size,
            pages,
            page_bounds: Vec::new(),
            bounds: Bounds::EMPTY,
            uploaded: OnceCell::new(),
        };
        land.page_bounds = grid(pages).map(|page| land.measure(page)).collect();
        land.bounds = land.page_bounds.iter().copied().fold(Bounds::EMPTY, Bounds::union);
        Ok(land)
    }

    /// Past an edge, it is the corner on that edge.
    pub fn corner(&self, at: IVec2) -> Corner {
        let at = at.clamp(IVec2::ZERO, self.size.as_ivec2() - 1).as_uvec2();
        self.terrain.corners[(at.y * self.size.x + at.x) as usize]
    }

    /// Every corner's place in the grid, in order.
    pub fn places(&self) -> impl Iterator<Item = IVec2> {
        grid(self.size).map(|place| place.as_ivec2())
    }

    pub fn all_pages(&self) -> impl Iterator<Item = (UVec2, Bounds)> {
        grid(self.pages).zip(self.page_bounds.iter().copied())
    }

    /// Past an edge, it is the level of the page on that edge.
    pub fn level(&self, page: IVec2, eye: Vec3A, detail: f32) -> u32 {
        let page = page.clamp(IVec2::ZERO, self.pages.as_ivec2() - 1).as_uvec2();
        let cells =
            self.page_bounds[(page.y * self.pages.x + page.x) as usize].distance(eye) / self.terrain.spacing;

        ((cells / (FULL_DETAIL * detail)).log2().ceil() as u32).min(LEVELS - 1)
    }

    /// How far along a ray it first goes under the ground.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let (enters, leaves) = self.bounds.span(origin.into(), direction.into())?;
        let stride = self.terrain.spacing / 2.0;
        let is_under = |distance: f32| {
            let point = origin + direction * distance;
            point.y <= self.height(point.xz())
        };

        let strides = (((leaves - enters) / stride) as u32).min(4 * MOST_CORNERS) + 1;
        let under =
            (0..=strides).map(|step| enters + step as f32 * stride).find(|&distance| is_under(distance))?;

        let halve = |(over, under): (f32, f32), _| {
            let middle = over.midpoint(under);
            if is_under(middle) { (over, middle) } else { (middle, under) }
        };
        Some((0..12).fold((under - stride, under), halve).1)
    }

    fn height(&self, at: Vec2) -> f32 {
        let at = (at - self.terrain.origin) / self.terrain.spacing;
        let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
        let height = |x, z| self.corner(cell.saturating_add(IVec2::new(x, z))).height;

        height(0, 0).lerp(height(1, 0), within.x).lerp(height(0, 1).lerp(height(1, 1), within.x), within.y)
    }

    fn measure(&self, page: UVec2) -> Bounds {
        let point = |within: UVec2| {
            let place = (page * PAGE + within).min(self.size - 1);
            let at = self.terrain.origin + place.as_vec2() * self.terrain.spacing;
            Bounds::around(Vec3::new(at.x, self.corner(place.as_ivec2()).height, at.y), 0.01)
        };
        grid(UVec2::splat(PAGE + 1)).map(point).fold(Bounds::EMPTY, Bounds::union)
    }
}

fn grid(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |row| (0..size.x).map(move |column| UVec2::new(column, row)))
}
