//! The land as it is drawn: surfaces with their transitions, and the shade under objects.

use yanwu_sdk::glam::{IVec2, UVec2, Vec2};
use yanwu_sdk::view::{self, Corner, Terrain};

use super::{Chunk, Map, Object, Surface, grid};

/// Land turns to shore up to this height above the water.
const SHORE_HEIGHT: f32 = 0.3;

impl Map {
    /// The ground at a place, as it is drawn: a surface that was painted there, or a transition.
    pub fn surface(&self, at: Vec2) -> &Surface {
        let point = self.outline().in_points(at).round().as_uvec2();
        &self.outline().surfaces[usize::from(self.blended(point))]
    }

    /// The land of a block of chunks. `wash` gives the shade that it has apart from its objects'.
    pub(super) fn terrain(&self, first: UVec2, last: UVec2, wash: impl Fn(Vec2) -> f32) -> Terrain {
        let outline = self.outline();
        let (first_point, last_point) =
            (first * Chunk::SIDE, ((last + 1) * Chunk::SIDE).min(outline.points - 1));

        let corner = |point: UVec2| Corner {
            height: self.height_of(point),
            surface: self.blended(point),
            shade: (wash(outline.place(point)) * 255.0) as u8,
        };
        let surfaces = outline.surfaces.iter().map(|Surface { colours: [a, b], .. }| view::Surface(a.0, b.0));
        let mut terrain = Terrain::new(
            outline.place(first_point),
            outline.spacing,
            last_point.x - first_point.x + 1,
            grid(first_point, last_point).map(corner).collect(),
            surfaces.collect(),
        );

        terrain.cliff = outline.peaks.rock.0;
        terrain.peak = (outline.peaks.top.0, outline.peaks.between);
        terrain.water = outline.water.as_ref().map(|water| {
            let [shallow, deep] = water.colours.map(|paint| paint.0);
            view::Water { level: water.level, shallow, deep }
        });

        for object in grid(first, last).flat_map(|index| self.chunk(index)).flat_map(Chunk::all_objects) {
            self.darken(&mut terrain, object, first_point, last_point);
        }
        terrain
    }

    fn darken(&self, terrain: &mut Terrain, object: &Object, first: UVec2, last: UVec2) {
        let outline = self.outline();
        let [reach, darkness] = outline.kinds[&object.kind].shade;
        let reach = reach * object.size;

        for footprint in
            object.footprints(outline).filter(|footprint| footprint.headroom <= 0.0 && reach > 0.0)
        {
            let (from, to) = footprint.bounds();
            let point_at = |at: Vec2| outline.in_points(at).as_uvec2().clamp(first, last);

            for point in grid(point_at(from - reach), point_at(to + reach)) {
                let nearness = (1.0 - footprint.distance(outline.place(point)).0 / reach).clamp(0.0, 1.0);
                let corner = &mut terrain.corners
                    [((point.y - first.y) * terrain.columns + point.x - first.x) as usize];

                corner.shade = corner.shade.max((darkness * nearness * 255.0) as u8);
            }
        }
    }

    fn height_of(&self, point: UVec2) -> f32 {
        self.tile(point / Chunk::SIDE).height_of(point % Chunk::SIDE)
    }

    fn blended(&self, point: UVec2) -> u8 {
        let outline = self.outline();
        let painted = |step: IVec2| {
            self.point(point.as_ivec2() + step).map_or(0, |(chunk, place)| chunk.surface[place])
        };
        let own = painted(IVec2::ZERO);

        let water = outline.water.as_ref().filter(|water| self.height_of(point) < water.level + SHORE_HEIGHT);
        let shore = water.and_then(|water| water.shore.as_ref());

        let edge = || {
            let neighbours = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(painted);
            let later = neighbours.into_iter().filter(|&other| other > own);
            later.filter_map(|other| outline.surfaces[usize::from(other)].edge.as_ref()).next()
        };
        shore.or_else(edge).and_then(|name| outline.surface_named(name)).unwrap_or(own)
    }
}
