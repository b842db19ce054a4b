//! Sows grass and flowers on the green, fills cover with reeds or ferns, and strews stones on the roads.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::TAU;

use serde::Deserialize;
use yanwu_craft::Model;
use yanwu_sdk::glam::{IVec2, Quat, UVec2, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Handle, Material, Node, Part, Stage};
use yanwu_sdk::{Colour, Random};
use yanwu_world::map::{Map, Paint};

use super::art::Owned;
use super::patchiness;
use crate::view::models::{herbs, stone};

const FERN: Colour = Colour::hex(0x86B8A0);
const WORN: Colour = Colour::hex(0xD8DCDC);
const RIPE: Colour = Colour::hex(0xFFF4A0);

/// How far off low things are drawn. Reeds are seen from twice as far.
const SIGHT: f32 = 43.0;
/// The side of a square that is sown at once, in metres.
const BED: i32 = 24;
/// Beds are sown this many each way from the focus, and cleared when they are two further.
const BEDS: i32 = 3;
/// Nothing grows on the shore, below this height.
const SHORE: f32 = 0.3;
/// A road that is lower than this is about to become a bridge.
const LOWEST_STONES: f32 = 1.1;
/// Nobody comes near enough to see what grows further than this outside the field.
const VERGE: f32 = 6.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hues {
    /// What the colours of grass are multiplied by.
    grass: Paint,
    /// The colour of the slabs that level paving is laid with. With none, it is strewn with stones.
    slabs: Option<Paint>,
    petals: [Paint; 3],
}

pub struct Undergrowth {
    map: Map,
    petals: [Paint; 3],
    grass: Node,
    flowers: Node,
    reeds: Node,
    flagstones: Node,
    slab: Option<Node>,
    sown: BTreeMap<[i32; 2], Vec<Handle>>,
    /// Beds whose ground has been edited. They stand until they are sown again.
    stale: BTreeSet<[i32; 2]>,
}

impl Undergrowth {
    pub fn new(map: &Map, hues: Hues, owned: &mut Owned, stage: &mut Stage<impl Message>) -> Self {
        let mut node = |model: Model, sight: f32| {
            let part = Part::new(model).made_of(Material::default().shadowless()).within(sight);
            Node::new(owned.mesh([part], stage))
        };

        Self {
            map: map.clone(),
            petals: hues.petals,
            grass: node(herbs::grass(), SIGHT).tinted(hues.grass.0),
            flowers: node(herbs::flowers(), SIGHT),
            reeds: node(herbs::reeds(), SIGHT * 2.0).tinted(hues.grass.0),
            flagstones: node(stone::flagstones(), SIGHT).outlined(0.3),
            slab: hues.slabs.map(|paint| node(Model::sheet(Vec2::splat(0.92), 1, 1, paint.0), SIGHT)),
            sown: BTreeMap::new(),
            stale: BTreeSet::new(),
        }
    }

    /// Takes a map in which these chunks have been edited.
    pub fn adopt(&mut self, map: &Map, chunks: &[UVec2]) {
        let is_edited = |bed: &&[i32; 2]| {
            let mut corners = square(2).map(|step| ((IVec2::from(**bed) + step) * BED).as_vec2());
            corners.any(|corner| chunks.contains(&map.outline().chunk_at(corner)))
        };
        self.stale.extend(self.sown.keys().filter(is_edited));
        self.map = map.clone();
    }

    /// It fills bare ground at once, and after that sows one bed a call, nearest first.
    pub fn follow(&mut self, focus: Vec2, stage: &mut Stage<impl Message>) {
        let home = (focus / BED as f32).floor().as_ivec2();

        let left_behind =
            self.sown.extract_if(.., |&bed, _| home.chebyshev_distance(bed.into()) > BEDS as u32 + 1);
        left_behind.flat_map(|(_, plants)| plants).for_each(|plant| stage.free(plant));

        let near = square(2 * BEDS + 1).map(|step| home + step - BEDS);
        let is_due = |bed: [i32; 2]| !self.sown.contains_key(&bed) || self.stale.contains(&bed);
        let mut bare: Vec<_> = near.filter(|bed| is_due(bed.to_array())).collect();
        bare.sort_by_key(|bed| bed.manhattan_distance(home));
        if !self.sown.is_empty() {
            bare.truncate(1);
        }

        for bed in bare {
            let plants = self.sow(bed).map(|node| stage.add_scenery(node).into()).collect();
            let withered = self.sown.insert(bed.to_array(), plants).into_iter().flatten();

            withered.for_each(|plant| stage.free(plant));
            self.stale.remove(&bed.to_array());
        }
    }

    pub fn into_plants(self) -> impl Iterator<Item = Handle> {
        self.sown.into_values().flatten()
    }

    /// A bed bears the same plants each time that it comes near.
    fn sow(&self, bed: IVec2) -> impl Iterator<Item = Node> {
        let mut random =
            Random::seeded(u64::from(bed.x.cast_unsigned()) << 32 | u64::from(bed.y.cast_unsigned()));
        let places = square(BED).map(move |step| (bed * BED + step).as_vec2());

        let outline = self.map.outline();
        let is_seen = |place: &Vec2| {
            place.length() < outline.radius() + VERGE && place.clamp(outline.origin, outline.end()) == *place
        };

        places.filter(is_seen).filter_map(move |place| {
            if let Some(slab) = self.slab.filter(|_| self.map.surface(place).name == "paving") {
                return self.lay(slab, place, random.between(0.0, 1.0));
            }

            let at = place + Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
            let node = self.choose(at, random.between(0.0, 1.0))?.scaled(random.between(0.8, 1.25));
            let turn = Quat::from_rotation_y(random.between(0.0, TAU));

            let foot = Vec3::new(at.x, self.map.land(at), at.y);
            self.map.has_room(at, f32::EPSILON).then(|| node.turned(turn).at(foot))
        })
    }

    /// Slabs lie in staggered rows, and many have worn away.
    fn lay(&self, slab: Node, place: Vec2, roll: f32) -> Option<Node> {
        let at = place + Vec2::X * place.y.rem_euclid(2.0) / 2.0;
        let height = self.map.land(at);

        let mut sides = Vec2::AXES.into_iter().flat_map(|axis| [at + axis, at - axis]);
        let is_level = sides.all(|side| (self.map.land(side) - height).abs() < 0.05);
        let worn = Colour::WHITE.mix(WORN, roll * 2.0 - 0.4);

        (is_level && roll < 0.8 + patchiness(at, 9.0))
            .then(|| slab.tinted(worn).at(Vec3::new(at.x, height + 0.03, at.y)))
    }

    /// What a square metre bears, given a roll from 0 to 1. Plants crowd together where the soil is rich.
    fn choose(&self, at: Vec2, roll: f32) -> Option<Node> {
        let water_level = self.map.outline().water.as_ref().map_or(f32::MIN, |water| water.level);
        let (richness, height) = (patchiness(at, 7.0), self.map.land(at) - water_level);
        let chance = |least: f32, in_rich_soil: f32| roll < least + richness * in_rich_soil;

        match self.map.surface(at).name.as_str() {
            "paving" | "road" => (chance(0.12, 0.0) && height > LOWEST_STONES).then_some(self.flagstones),
            _ if height < SHORE => None,
            "reeds" => chance(0.8, 0.0).then_some(self.reeds),
            "crops" => chance(0.8, 0.0).then(|| self.reeds.scaled(0.4).tinted(RIPE)),
            "paddy" => chance(0.3, 0.0).then_some(self.grass),
            "woods" => chance(0.8, 0.0).then(|| self.grass.scaled(2.6).tinted(FERN)),
            "meadow" | "grass" if chance(-0.04, 0.3) => Some(self.flowers.dyed(self.petals_at(at))),
            "meadow" | "grass" | "moss" => chance(0.26, 0.45).then_some(self.grass),
            _ => None,
        }
    }

    /// Flowers of one colour grow together.
    fn petals_at(&self, at: Vec2) -> Colour {
        self.petals[((patchiness(at, 11.0) + 1.0) * 2.5) as usize % self.petals.len()].0
    }
}

fn square(side: i32) -> impl Iterator<Item = IVec2> {
    (0..side).flat_map(move |row| (0..side).map(move |column| IVec2::new(column, row)))
}
