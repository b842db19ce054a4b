//! Every field has its art, and a view crosses from one to the next without a leak.

use std::collections::BTreeSet;

use yanwu_sdk::boundary::{Change, SceneChange, SoundChange};
use yanwu_sdk::glam::UVec2;
use yanwu_sdk::view::{Frame, Handle};

use super::look::Look;
use super::*;

/// Keeps count of what is on a stage, and says whether the last frame showed or played anything new.
fn take_stock(stage: &mut Stage<()>, stock: &mut BTreeSet<Handle>) -> bool {
    let mut has_shown = false;

    for change in stage.changes_for(Frame::default()) {
        let (handle, shows): (Handle, _) = match change {
            Change::Scene(SceneChange::AddMesh(id, ..)) => (id.into(), false),
            Change::Scene(SceneChange::AddEffect { id, .. }) => (id.into(), false),
            Change::Scene(SceneChange::AddShader { id, .. }) => (id.into(), false),
            Change::Sound(SoundChange::Add(id, _)) => (id.into(), false),
            Change::Scene(SceneChange::PutNode(id, _)) => (id.into(), true),
            Change::Sound(SoundChange::AddAmbience { id, .. }) => (id.into(), true),
            Change::Free(handle) => {
                assert!(stock.remove(&handle), "{handle:?} is freed twice");
                continue;
            }
            _ => continue,
        };
        stock.insert(handle);
        has_shown |= shows;
    }
    has_shown
}

#[test]
fn every_field_has_a_look_and_art_for_all_that_its_map_names() {
    for field in FieldId::ALL.map(FieldId::get) {
        let (outline, chunks) = (field.outline(), field.outline().chunks());
        assert!(Look::of(outline).scale(outline) >= 1.0);

        for kind in outline.kinds.keys().chain(outline.bridges.iter().map(|bridge| &bridge.kind)) {
            assert!(kinds::shared(kind).is_some(), "{kind}");
        }

        let indices = (0..chunks.x * chunks.y).map(|index| UVec2::new(index % chunks.x, index / chunks.x));
        let chunks: Vec<_> = indices.map(|index| field.plot(index).unwrap().chunk).collect();
        let sounds = BTreeSet::from_iter(chunks.iter().flat_map(|chunk| &chunk.sounds).map(|own| &own.sound));
        let mut emitters = chunks.iter().flat_map(|chunk| &chunk.particles);

        assert!(sounds.iter().all(|sound| ambience::sound(sound).is_some()), "{sounds:?}");
        assert!(emitters.all(|emitter| ambience::effect(&emitter.effect).is_some()));
    }
}

#[test]
fn a_zone_is_prepared_unseen_and_crossing_into_it_makes_nothing_more_and_frees_the_last() {
    let (first, second) = (FieldId::Battle.get(), FieldId::Xiamen.get());
    let (mut stage, mut stock) = (Stage::detached(), BTreeSet::new());

    let mut scenery = Scenery::new(first, &mut stage);
    scenery.follow(first.camps[0], &mut stage);
    take_stock(&mut stage, &mut stock);
    let old = stock.clone();

    (0..200).for_each(|_| scenery.prepare(second, &mut stage));
    assert!(!take_stock(&mut stage, &mut stock) && stock.len() > old.len());
    let prepared = &stock - &old;

    scenery.cross(second, &mut stage);
    take_stock(&mut stage, &mut stock);
    // Only the backdrop is new, which in this zone is one node.
    assert!(stock.is_disjoint(&old) && stock.is_superset(&prepared) && stock.len() == prepared.len() + 1);

    scenery.follow(second.camps[0], &mut stage);
    assert!(take_stock(&mut stage, &mut stock));
}
