//! Standing, walking, seeing and shooting on a map.

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};

use super::tile::Tile;
use super::{Footprint, Map, Object};
use crate::paths::{Paths, TooLarge};

/// A move that meets a slope or deep water is tried at these angles, in radians, before it is given up.
const DEFLECTIONS: [f32; 7] = [0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2];
/// How far a body may press into a solid, where two of them push it against each other.
const SQUEEZE: f32 = 0.02;
/// Radii, in metres.
const THINNEST_BODY: f32 = 0.1;
const WIDEST_BODY: f32 = Map::FURTHEST / 2.0;
/// In metres.
const LONGEST_MOVE: f32 = 100.0;
const LONGEST_LINE: f32 = 10_000.0;
/// A line that passes this near a solid hits it, so that none slips between two that touch.
const GRAZE: f32 = 0.05;

impl Map {
    /// The furthest that [`Map::clearance`] looks.
    pub const FURTHEST: f32 = 3.0;

    /// The land's height, under any water or bridge. Past an edge it is the height at that edge.
    pub fn land(&self, at: Vec2) -> f32 {
        let (tile, at) = self.tile_at(at);
        tile.land(at).0
    }

    /// Where feet rest: on the land, on a bridge, or at wading depth.
    pub fn ground(&self, at: Vec2) -> Vec3 {
        let (tile, on_map) = self.tile_at(at);
        let decks = tile.bridges.iter().filter_map(|bridge| bridge.deck(on_map));
        let afloat = self.outline().water.as_ref().map(|water| water.level - water.wading);

        Vec3::new(at.x, decks.chain(afloat).fold(tile.land(on_map).0, f32::max), at.y)
    }

    /// How far it is to the nearest thing that stops a walker; negative inside one.
    pub fn clearance(&self, at: Vec2) -> f32 {
        self.walls_near(at).map(|wall| wall.distance(at).0).fold(Self::FURTHEST, f32::min)
    }

    /// Whether a round body can stand here.
    pub fn has_room(&self, at: Vec2, radius: f32) -> bool {
        self.has_footing(at) && self.clearance(at) >= radius
    }

    /// Where a round body ends up that tries to move by this much. It slides along walls, slopes and deep
    /// water, and is put out of any solid that it starts in. A move that is no number is none.
    pub fn slide(&self, from: Vec2, by: Vec2, radius: f32) -> Vec2 {
        let radius = if radius.is_nan() { THINNEST_BODY } else { radius.clamp(THINNEST_BODY, WIDEST_BODY) };
        let by = if by.length().is_finite() { by.clamp_length_max(LONGEST_MOVE) } else { Vec2::ZERO };
        let strides = (by.length() / (radius * 0.9)).ceil().max(1.0);

        (0..strides as usize).fold(self.tile_at(from).1, |at, _| self.stride(at, by / strides, radius))
    }

    /// Whether a point in the air is at least `margin` from the ground and from all that is high.
    pub fn is_open(&self, point: Vec3, margin: f32) -> bool {
        self.headway(point).is_some_and(|(height, room)| height.min(room) > margin)
    }

    /// Where a missile that flies straight first meets the ground, a high obstacle or the map's edge. A line
    /// of over 10 km, or to no number, is stopped at its start.
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        let (direction, length) = (to - from).normalize_and_length();
        let mut flown = 0.0;

        if !(to - from).length().le(&LONGEST_LINE) {
            return Some(from);
        }

        loop {
            let point = from + direction * flown;
            let Some((_, room)) = self.headway(point).filter(|&(height, room)| height > 0.0 && room > GRAZE)
            else {
                return Some(point);
            };
            if flown >= length {
                return None;
            }
            flown = length.min(flown + room.min(self.outline().spacing / 2.0));
        }
    }

    /// Whether one point can be seen from another.
    pub fn can_see(&self, from: Vec3, to: Vec3) -> bool {
        self.first_hit(from, to).is_none()
    }

    /// The tables by which bodies of this radius find their way, with cells of this size. This reads the
    /// whole map.
    pub fn paths(&self, radius: f32, cell: f32) -> Result<Paths, TooLarge> {
        let (origin, end) = (self.outline().origin, self.outline().end());
        Paths::new(origin, cell, ((end - origin) / cell).ceil().as_uvec2(), |at| {
            self.is_passable(at, radius, cell)
        })
    }

    /// Opens or closes the objects that have this one's name, in this clone of the map alone. An open one is
    /// in the way of nothing. Follow it with [`Map::repair`].
    pub fn set_gate(&mut self, gate: &Object, is_open: bool) {
        let Some(name) = &gate.name else { return };

        if is_open {
            self.open_gates.insert(name.clone());
        } else {
            self.open_gates.remove(name);
        }
    }

    /// Puts right the tables that [`Map::paths`] made for this radius, round a gate that has moved.
    pub fn repair(&self, paths: &mut Paths, radius: f32, gate: &Object) {
        let cell = paths.cell();

        for (first, last) in gate.footprints(self.outline()).map(|footprint| footprint.bounds()) {
            paths.repair(first - radius, last + radius, |at| self.is_passable(at, radius, cell));
        }
    }

    fn stride(&self, from: Vec2, by: Vec2, radius: f32) -> Vec2 {
        // Whoever has been put where they cannot stand may walk out.
        let (is_stranded, least_room) = (!self.has_footing(from), self.clearance(from).min(radius - SQUEEZE));
        // Rounding a corner gains no speed.
        let furthest = if least_room < radius - SQUEEZE { f32::INFINITY } else { by.length() };

        let tries = DEFLECTIONS.into_iter().map(|angle| {
            let turn = Vec2::from_angle(angle);
            from.move_towards(self.pushed_out(from + turn.rotate(by) * turn.x, radius), furthest)
        });

        let mut on_footing = tries.filter(|&to| is_stranded || self.has_footing(to));
        on_footing.next().filter(|&to| self.clearance(to) >= least_room).unwrap_or(from)
    }

    /// The deepest overlap is undone first, so that a body does not catch on the seam between two boxes.
    fn pushed_out(&self, mut at: Vec2, radius: f32) -> Vec2 {
        for _ in 0..4 {
            let overlaps =
                self.walls_near(at).map(|wall| wall.distance(at)).filter(|&(gap, _)| gap < radius - 1e-4);
            let Some((gap, way_out)) = overlaps.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };

            at += way_out * (radius - gap);
        }
        self.tile_at(at).1
    }

    /// Whether a body can cross a cell. It slides off a wall in a corner, but a corner with no footing would catch it.
    fn is_passable(&self, centre: Vec2, radius: f32, cell: f32) -> bool {
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::ONE.perp(), Vec2::NEG_ONE.perp()];
        self.has_room(centre, radius)
            && corners.into_iter().all(|corner| self.has_footing(centre + corner * cell * 0.49))
    }

    /// Whether a place is on the map, and neither too steep nor too deep.
    fn has_footing(&self, at: Vec2) -> bool {
        let (tile, on_map) = self.tile_at(at);
        let (height, slope) = tile.land(on_map);
        // An angle is less than its tangent, so most ground needs none worked out.
        let (rise, steepest) = (slope.length(), self.outline().steepest.to_radians());
        let is_gentle = rise <= steepest || rise <= steepest.tan();

        let is_firm = match &self.outline().water {
            Some(water) if water.level - height > water.wading => water.level - height <= water.deepest,
            _ => is_gentle,
        };
        on_map == at && (is_firm || tile.bridges.iter().any(|bridge| bridge.deck(at).is_some()))
    }

    /// How far a point over the map is above the ground, and from the side of anything high.
    fn headway(&self, point: Vec3) -> Option<(f32, f32)> {
        let (at, height) = (point.xz(), point.y - self.ground(point.xz()).y);
        let gaps =
            self.solids_near(at).filter(|solid| solid.is_solid_at(height)).map(|solid| solid.distance(at).0);

        (self.tile_at(at).1 == at && height.is_finite())
            .then(|| (height, gaps.fold(Self::FURTHEST, f32::min)))
    }

    fn walls_near(&self, at: Vec2) -> impl Iterator<Item = &Footprint> {
        self.solids_near(at).filter(|solid| solid.stops_walkers())
    }

    fn solids_near(&self, at: Vec2) -> impl Iterator<Item = &Footprint> {
        let (tile, at) = self.tile_at(at);
        let closed = tile
            .solids_near(at)
            .filter(|solid| solid.gate.as_ref().is_none_or(|gate| !self.open_gates.contains(gate)));

        closed.map(|solid| &solid.footprint)
    }

    /// The nearest place on the map, and its tile.
    fn tile_at(&self, at: Vec2) -> (&Tile, Vec2) {
        let outline = self.outline();
        let at = if at.is_nan() { outline.origin } else { at.clamp(outline.origin, outline.end()) };

        (self.tile(outline.chunk_at(at)), at)
    }
}
