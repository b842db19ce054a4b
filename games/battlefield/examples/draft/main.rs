//! Drafts each map's chunks from a short plan of its hills, roads, groves and sites.

mod adorning;
mod cover;
mod land;
mod plan;
mod planting;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use plan::Plan;
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{self, Chunk, Map, Outline};

const PLANS: [(&str, &str); 2] =
    [("fords", include_str!("fords.toml")), ("plain", include_str!("plain.toml"))];

fn main() -> Result<(), Box<dyn Error>> {
    for (name, plan) in PLANS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").join(name);
        draft(&toml::from_str::<Plan>(plan)?.completed(), &folder)?;
    }
    Ok(())
}

fn draft(plan: &Plan, folder: &Path) -> Result<(), Box<dyn Error>> {
    let outline = Outline::read(&folder.to_owned())?;

    // What stands on the land depends on how the rivers have cut it.
    let bare = Map::open(map::write(&outline, |index| heights(plan, &outline, index)))?;
    let mut groups = plan.sites.clone();
    groups.insert("wild".to_owned(), planting::plant(plan, &bare));

    let mut chunks = BTreeMap::new();
    for (name, objects) in groups {
        adorning::place_group(&name, objects, &bare, &mut chunks);
    }
    adorning::voice_rivers(&bare, &mut chunks);

    let files = map::write(&outline, |index| {
        let mut chunk = chunks.remove(&index.to_array()).unwrap_or_default();
        chunk.heights = heights(plan, &outline, index).heights;
        chunk.surface = outline.places_in(index).map(|at| cover::surface(plan, &bare, at)).collect();
        chunk
    });

    fs::create_dir_all(folder.join("chunks"))?;
    for (name, text) in files.iter().filter(|(name, _)| name.starts_with("chunks/")) {
        fs::write(folder.join(name), text)?;
    }
    Ok(Map::open(folder.to_owned())?.check()?)
}

fn heights(plan: &Plan, outline: &Outline, index: UVec2) -> Chunk {
    let mut chunk = Chunk::default();
    chunk.heights =
        outline.places_in(index).map(|at| outline.level_of(land::height(&plan.land, at))).collect();
    chunk
}
