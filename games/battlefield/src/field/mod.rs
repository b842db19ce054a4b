//! The valley: its land and what stands on it, built from `data/valley.toml` on both sides.

mod bridge;
mod course;
mod footprint;
mod grid;
mod land;
mod plan;
mod planting;
mod props;

use std::sync::LazyLock;

pub use bridge::Bridge;
pub use footprint::Footprint;
pub use grid::Grid;
pub use land::{Land, WATER_LEVEL};
use plan::Plan;
pub use plan::{Backdrop, Cover, Disc, People, Post, Range, Station, bearing};
pub use props::{Kind, Prop};
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};

/// How far from the centre anyone can walk. Mountains rise beyond.
pub const RADIUS: f32 = 56.0;
/// Nobody sinks further into the water than this.
const WADING_DEPTH: f32 = 0.4;
/// How far anyone can wade out into the bay.
const WADING_REACH: f32 = 4.0;

pub static FIELD: LazyLock<Field> = LazyLock::new(|| {
    Field::new(toml::from_str(include_str!("../../data/valley.toml")).expect("data/valley.toml is valid"))
});

pub struct Field {
    pub camp: Vec2,
    pub posts: Vec<Post>,
    /// Where Ming soldiers keep watch in the camp.
    pub sentries: Vec<Station>,
    pub land: Land,
    pub cover: Cover,
    /// What was placed, in groups that stand together.
    pub sites: Vec<Vec<Prop>>,
    /// What was scattered in the groves.
    pub wild: Vec<Prop>,
    pub backdrop: Backdrop,
    pub footprints: Vec<Footprint>,
    bridges: Vec<Bridge>,
    gate: Prop,
}

impl Field {
    fn new(Plan { camp, posts, sentries, land, cover, groves, sites, backdrop }: Plan) -> Self {
        let sites: Vec<_> = sites.into_values().collect();
        let placed = || sites.iter().flatten();

        let gate = *placed().find(|prop| prop.kind == Kind::Gate).expect("the valley has a gate");
        let bridges: Vec<_> =
            placed().filter(|prop| prop.kind == Kind::Bridge).copied().map(Bridge).collect();
        let deep_water = Footprint::circle(land.bay.at, land.bay.radius - WADING_REACH);
        let footprints = placed().flat_map(Prop::footprints).chain([deep_water]).collect();

        let land = Land::shape(land, &bridges);
        let wild = Vec::new();
        let mut field =
            Self { camp, posts, sentries, land, cover, sites, wild, backdrop, footprints, bridges, gate };

        field.plant(&groves);
        field
    }

    pub fn props(&self) -> impl Iterator<Item = &Prop> {
        self.sites.iter().flatten().chain(&self.wild)
    }

    /// Where feet rest at this place: on the land, on a bridge, or knee-deep in water.
    pub fn ground(&self, at: Vec2) -> Vec3 {
        let decks = self.bridges.iter().filter_map(|bridge| bridge.deck_at(at));
        let height = decks.fold(self.land.heights.at(at).max(WATER_LEVEL - WADING_DEPTH), f32::max);

        Vec3::new(at.x, height, at.y)
    }

    /// Where a prop's model has its origin.
    pub fn footing(&self, prop: &Prop) -> Vec3 {
        let height = match prop.kind {
            Kind::Bridge | Kind::Junk | Kind::Waterfall => WATER_LEVEL,
            // On a slope it is bedded as deep as its lowest side.
            Kind::Rock => {
                let sides = Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]);
                sides
                    .map(|side| self.land.heights.at(prop.at + side * prop.size * 0.8))
                    .fold(f32::INFINITY, f32::min)
            }
            _ => self.land.heights.at(prop.at),
        };

        Vec3::new(prop.at.x, height, prop.at.y)
    }

    /// Where each flame starts.
    pub fn fires(&self) -> impl Iterator<Item = Vec3> {
        self.props().filter_map(|prop| Some(self.footing(prop) + Vec3::Y * prop.flame_height()?))
    }

    pub fn waterfalls(&self) -> impl Iterator<Item = &Prop> {
        self.props().filter(|prop| prop.kind == Kind::Waterfall)
    }

    /// A soldier's post, and how many were dealt to it before him. The first post has a lone sentry.
    pub fn post_of(&self, soldier: u16) -> (&Post, u16) {
        let others = self.posts.len() as u16 - 1;
        let (post, place) = soldier.checked_sub(1).map_or((0, 0), |rest| (1 + rest % others, rest / others));

        (&self.posts[usize::from(post)], place)
    }

    /// Where to head for a goal: to the gate first if the wall lies between, and round a bridge's rails.
    pub fn way_towards(&self, from: Vec2, goal: Vec2) -> Vec2 {
        let gate = self.gate.at;
        let (near, far) = (from - gate, goal - gate);

        let is_in_passage = |offset: Vec2| offset.abs().max_element() < 3.0;

        let goal = if is_in_passage(near) && !is_in_passage(far) {
            gate + Vec2::Y * 4.0_f32.copysign(far.y)
        } else if near.y * far.y > 0.0 {
            goal
        } else if near.x.abs() < 1.5 {
            gate + Vec2::Y * 4.0_f32.copysign(far.y)
        } else {
            gate + Vec2::Y * 4.0_f32.copysign(near.y)
        };

        let detours = self.bridges.iter().filter_map(|bridge| bridge.detour(from, goal));
        detours
            .min_by(|first, second| from.distance(*first).total_cmp(&from.distance(*second)))
            .unwrap_or(goal)
    }

    /// How far it is to the nearest obstacle; negative inside one.
    pub fn clearance(&self, at: Vec2) -> f32 {
        self.footprints.iter().map(|footprint| footprint.distance(at).0).fold(f32::INFINITY, f32::min)
    }

    /// Whether a point in the air is at least `margin` from the ground and from all that is solid.
    pub fn is_open(&self, point: Vec3, margin: f32) -> bool {
        let (at, height) = (point.xz(), point.y - self.ground(point.xz()).y);
        let is_in = |solid: &Footprint| height < solid.height && solid.distance(at).0 < margin;
        // The arch is round, and so lower at its sides.
        let headroom = props::GATE_HEADROOM - 0.32 * self.gate.to_local(at).x.powi(2);
        let is_over_arch = height > headroom && is_in(&self.gate.span());

        height > margin && !is_over_arch && !self.footprints.iter().any(is_in)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posts_and_sentries_stand_on_open_dry_land() {
        let posts = FIELD.posts.iter().map(|post| post.at);

        for at in posts.chain(FIELD.sentries.iter().map(|sentry| sentry.at)) {
            assert!(
                FIELD.clearance(at) > 0.5 && FIELD.ground(at).y > WATER_LEVEL && at.length() < RADIUS,
                "{at}"
            );
        }
    }

    #[test]
    fn every_people_has_soldiers_in_a_small_skirmish() {
        for people in [People::Qing, People::Hill, People::Dutch] {
            assert!((0..7).any(|soldier| FIELD.post_of(soldier).0.people == people));
        }
    }

    #[test]
    fn the_river_is_knee_deep_but_for_its_bridges() {
        for &at in &FIELD.land.river.points {
            let is_bridged = FIELD.bridges.iter().any(|bridge| bridge.deck_at(at).is_some());

            assert_eq!(FIELD.ground(at).y == WATER_LEVEL - WADING_DEPTH, !is_bridged, "{at}");
        }
    }

    #[test]
    fn a_bridge_has_no_step_from_bank_to_bank() {
        for Bridge(bridge) in &FIELD.bridges {
            let height = |tenths: i8| FIELD.ground(bridge.at + bridge.facing * f32::from(tenths) / 10.0).y;

            assert!((-100..100).all(|tenths| (height(tenths + 1) - height(tenths)).abs() < 0.08));
        }
    }
}
