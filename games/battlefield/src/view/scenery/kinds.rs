//! The model for each kind of object that a map names.

use yanwu_craft::Model;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Cover, Material, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::Object;

use super::art::Owned;
use crate::view::models::{
    Detail, bamboo, banners, bridge, camp, company, crags, defences, fort, halls, harbour, highland, junk,
    lanterns, minnan, nanjing, pagoda, palms, siraya, stockade, stone, tent, trades, trees, well, woods,
};
use crate::whim::whim;

pub const BUILDINGS_FINE_WITHIN: f32 = 47.0;
/// How far off each is drawn finely, and how far at all.
const TREES: [f32; 2] = [41.0, 420.0];
const SHRUBS: [f32; 2] = [41.0, 150.0];

type Maker = fn(Detail) -> Model;

const BUILDINGS: &[(&str, Maker)] = &[
    ("anvil", trades::anvil),
    ("archway", minnan::archway),
    ("awning", trades::awning),
    ("bastion", company::bastion),
    ("beacon", stockade::beacon),
    ("brazier", lanterns::brazier),
    ("brick-gate", company::gate),
    ("brick-wall", company::wall),
    ("bridge-roof", highland::bridge_roof),
    ("broken-wall", nanjing::broken_wall),
    ("camp-fire", lanterns::camp_fire),
    ("censer", trades::censer),
    ("chain", nanjing::chain),
    ("city-gate", nanjing::city_gate),
    ("covered-bridge", highland::covered_bridge),
    ("drum", camp::drum),
    ("drum-tower", highland::drum_tower),
    ("dutch-flag", |_| banners::tricolour(6.0)),
    ("dutch-house", company::house),
    ("dutch-tent", company::tent),
    ("fort", fort::fort),
    ("furnace", trades::furnace),
    ("gabions", company::gabions),
    ("gangway", harbour::gangway),
    ("gate", defences::gate),
    ("granary", siraya::granary),
    ("gun", company::gun),
    ("hall", halls::hall),
    ("haystack", trades::haystack),
    ("house", halls::house),
    ("hut", highland::hut),
    ("jars", trades::jars),
    ("junk", junk::junk),
    ("lantern", lanterns::lantern_post),
    ("lantern-line", harbour::lantern_line),
    ("logs", trades::logs),
    ("mansion", minnan::mansion),
    ("minnan-house", minnan::house),
    ("monastery", nanjing::monastery),
    ("nets", harbour::nets),
    ("pagoda", pagoda::pagoda),
    ("palisade", stockade::palisade),
    ("pavilion", halls::pavilion),
    ("qing-tent", |detail| tent::tent(tent::BLUE, detail)),
    ("quay", harbour::quay),
    ("rack", camp::rack),
    ("rampart", nanjing::rampart),
    ("sampan", harbour::sampan),
    ("shed", trades::shed),
    ("shop", minnan::shop),
    ("siraya-house", siraya::house),
    ("stakes", camp::stakes),
    ("stilt-house", highland::stilt_house),
    ("stockade-gate", stockade::gate),
    ("stone-bridge", bridge::bridge),
    ("stores", camp::stores),
    ("stove", trades::stove),
    ("target", trades::target),
    ("temple", minnan::temple),
    ("tent", |detail| tent::tent(tent::RED, detail)),
    ("tower", defences::tower),
    ("wall", defences::wall),
    ("watchtower", stockade::watchtower),
    ("waterfall", |_| stone::cliff()),
    ("well", well::well),
    ("winch-tower", nanjing::winch_tower),
];

/// A mesh of which there are many instances. Kinds that differ only in their dye have the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shared {
    Pine,
    Broadleaf,
    Crown,
    Banyan,
    Willow,
    Fir,
    Palm,
    Banana,
    Bamboo,
    Bush,
    Rock,
    Boulder,
    Crag,
    Banner,
    FallingWater,
    /// An index into [`BUILDINGS`], for one that stands in the wild.
    Building(usize),
}

pub fn building(kind: &str) -> Option<Maker> {
    BUILDINGS.iter().find(|&&(name, _)| name == kind).map(|&(_, model)| model)
}

/// Whether walkers pass under it, so that it must give way to the camera, and cannot be part of a site.
pub fn is_overhead(kind: &str) -> bool {
    matches!(kind, "archway" | "lantern-line" | "stockade-gate" | "bridge-roof")
}

pub fn shared(kind: &str) -> Option<Shared> {
    Some(match kind {
        "pine" => Shared::Pine,
        "blossom" | "maple" => Shared::Broadleaf,
        "camphor" | "ginkgo" | "tallow" => Shared::Crown,
        "banyan" => Shared::Banyan,
        "willow" => Shared::Willow,
        "fir" => Shared::Fir,
        "palm" => Shared::Palm,
        "banana" => Shared::Banana,
        "bamboo" => Shared::Bamboo,
        "bush" | "bracken" => Shared::Bush,
        "rock" => Shared::Rock,
        "boulder" => Shared::Boulder,
        "crag" => Shared::Crag,
        "ming-banner" | "qing-banner" | "hill-banner" => Shared::Banner,
        "waterfall" => Shared::FallingWater,
        _ => Shared::Building(BUILDINGS.iter().position(|&(name, _)| name == kind)?),
    })
}

/// Gives an instance its dye and its outline.
pub fn finish(object: &Object, node: Node) -> Node {
    let tall = node.outlined(0.8).giving_way();
    // No two neighbours have quite the same leaves.
    let leafy = |[first, second]: [u32; 2]| {
        let share = whim([object.at.x.to_bits(), object.at.y.to_bits(), 0]);
        tall.dyed(Colour::hex(first).mix(Colour::hex(second), share)).outlined(0.12)
    };

    match object.kind.as_str() {
        "blossom" => tall.dyed(Colour::hex(0xFBC4CE)).outlined(0.12),
        "maple" => tall.dyed(Colour::hex(0xEE8A48)).outlined(0.12),
        "camphor" | "bush" => leafy([0x4E9C68, 0x9CC466]),
        "banyan" => leafy([0x448C5C, 0x62A460]),
        "ginkgo" => leafy([0xF8D048, 0xE8A838]),
        "tallow" => leafy([0xD84830, 0xF08440]),
        "bracken" => leafy([0xB87848, 0xA8A050]),
        "bamboo" | "willow" | "palm" | "banana" => tall.outlined(0.0),
        "ming-banner" => tall.dyed(palette::VERMILION),
        "qing-banner" => tall.dyed(palette::AZURE),
        "hill-banner" => tall.dyed(palette::HILL_GREEN),
        "pine" | "fir" => tall,
        kind if is_overhead(kind) => tall,
        "crag" => node.outlined(0.45),
        "waterfall" => node,
        _ => node.outlined(0.8),
    }
}

impl Shared {
    pub fn parts(self, owned: &mut Owned, stage: &mut Stage<impl Message>) -> Vec<Part> {
        let plain = Material::default();

        match self {
            Self::Pine => levels(trees::pine, plain, TREES),
            Self::Broadleaf => levels(trees::broadleaf, plain, TREES),
            Self::Crown => levels(woods::crown, plain, TREES),
            Self::Banyan => levels(woods::banyan, plain, TREES),
            Self::Willow => levels(woods::willow, plain.two_sided(), TREES),
            Self::Fir => levels(woods::fir, plain, TREES),
            Self::Palm => levels(palms::palm, plain.two_sided(), TREES),
            Self::Banana => levels(palms::banana, plain.two_sided(), SHRUBS),
            Self::Bamboo => levels(bamboo::clump, plain.two_sided(), TREES),
            Self::Bush => vec![Part::new(woods::bush()).made_of(plain.shadowless()).within(SHRUBS[1])],
            Self::Rock => vec![Part::new(stone::rock()).made_of(plain.shadowless())],
            Self::Boulder => vec![Part::new(crags::boulder())],
            Self::Crag => vec![Part::new(crags::crag()).made_of(plain.shadowless())],
            Self::Banner => vec![Part::new(banners::banner())],
            Self::Building(index) => levels(BUILDINGS[index].1, plain, [BUILDINGS_FINE_WITHIN, TREES[1]]),
            Self::FallingWater => {
                let shader = owned.keep(stage.add_shader("waterfall.wgsl", include_str!("waterfall.wgsl")));
                let water = plain.shaded_by(shader).covering(Cover::Cutout).two_sided().shadowless();
                vec![Part::new(stone::falling_water()).made_of(water.glowing(0.6))]
            }
        }
    }
}

/// A model that is fine up to one distance, and then coarse and shadowless up to another.
pub fn levels(model: impl Fn(Detail) -> Model, material: Material, [near, far]: [f32; 2]) -> Vec<Part> {
    vec![
        Part::new(model(Detail::Fine)).made_of(material).within(near),
        Part::new(model(Detail::Coarse)).made_of(material.shadowless()).beyond(near).within(far),
    ]
}
