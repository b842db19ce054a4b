//! What the battlefield offers the map editor and the particle editor.

use std::collections::BTreeMap;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{Node, Pose};
use yanwu_world::map::{Atelier, EaselStage, Kind, Map, Object, Palette, Remark, Specimen};

use super::art::{Art, Owned};
use super::kinds::{self, Shared};
use super::{ambience, look};
use crate::catalogue::People;
use crate::field::{self, BODY_RADIUS, FieldId};
use crate::view::people::{Doing, Look, Motion, Wardrobe};
use crate::view::spectacle::EFFECTS;

const TEMPLATE: &str = include_str!("../../../data/new-map.toml");
const SPAWNS: [&str; 6] = ["camp", "banner", "cache", "lair", "hill", "dutch"];
const BRIDGES: [&str; 2] = ["stone-bridge", "covered-bridge"];
const SCRIPTS: [&str; 2] = ["alarm", "captain"];

/// Sown on each frame, so that the grass soon follows an edit.
const BEDS_A_FRAME: usize = 4;

impl Atelier for Art {
    fn palette(stage: &mut EaselStage) -> Palette {
        let effects = EFFECTS.files().filter_map(|file| {
            Some((file.path().file_stem()?.to_str()?.to_owned(), file.contents_utf8()?.to_owned()))
        });
        let script = |name: &str| Some((name.to_owned(), FieldId::Battle.get().script(name).ok()?.1));

        let mut palette = Palette::default();
        palette.template = TEMPLATE.to_owned();
        palette.models = specimens(stage);
        palette.bridges = BRIDGES.map(String::from).into();
        palette.backdrops = look::LOOKS.map(|(name, _)| name.to_owned()).into();
        palette.spawns = SPAWNS.map(String::from).into();
        palette.sounds = ambience::SOUNDS.map(|(name, _)| name.to_owned()).into();
        palette.effects = effects.collect();
        palette.scripts = SCRIPTS.into_iter().filter_map(script).collect();
        palette.runner = Some(runner(stage));
        palette.body_radius = BODY_RADIUS;
        palette
    }

    fn open(map: &Map, stage: &mut EaselStage) -> Self {
        let mut art = Self::new(map);

        art.unveil(stage);
        art
    }

    fn revise(&mut self, map: &Map, stale: &[UVec2], stage: &mut EaselStage) {
        self.adopt(map, stale, stage);
    }

    fn follow(&mut self, focus: Vec2, stage: &mut EaselStage) {
        (0..BEDS_A_FRAME).for_each(|_| self.sow(focus, stage));
    }

    fn review(map: &Map) -> Vec<Remark> {
        field::review(map).into_iter().map(|(at, text)| Remark::new(at, text)).collect()
    }
}

/// Every kind that stands in a shipped map, with the footprints that it has there.
fn specimens(stage: &mut EaselStage) -> Vec<Specimen> {
    let maps = FieldId::ALL.into_iter().rev().map(|id| id.get().outline());
    let known: BTreeMap<_, _> = maps.flat_map(|outline| &outline.kinds).collect();
    let (mut meshes, mut owned) = (BTreeMap::new(), Owned::default());

    let specimens = known.into_iter().filter_map(|(name, kind)| {
        let shared = kinds::shared(name)?;
        let mesh = *meshes.entry(shared).or_insert_with(|| {
            let parts = shared.parts(&mut owned, stage);
            stage.add_parts(parts)
        });
        let node = kinds::finish(&Object::new(name, Vec2::ZERO), Node::new(mesh));

        Some(Specimen::new(name, shelf(shared, kind), kind.clone(), node))
    });
    specimens.collect()
}

fn shelf(shared: Shared, kind: &Kind) -> &'static str {
    const LOWEST_BUILDING: f32 = 3.0;

    let mut heights = kind.footprints.iter().filter_map(|footprint| footprint.height);
    match shared {
        Shared::Banner | Shared::FallingWater => "Moving",
        Shared::Rock | Shared::Boulder | Shared::Crag => "Nature",
        Shared::Building(_) if heights.any(|height| height >= LOWEST_BUILDING) => "Buildings",
        Shared::Building(_) => "Props",
        _ => "Nature",
    }
}

fn runner(stage: &mut EaselStage) -> Node {
    const SPEED: f32 = 4.0;

    let people = People::ALL[0];
    let mut motion = Motion::new(Look::Soldier(people), 0);
    let running = (0..10).map(|_| motion.advance(0.1, 0.1 * SPEED, Doing::Ready)).last();
    let node = Wardrobe::new(stage).distant(people);

    running.map_or(node, |pose| node.posed(Pose::new(pose.body)))
}
