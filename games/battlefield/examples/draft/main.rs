//! Drafts the chunks of each map that is named, or of all, from a short plan of its hills, roads, groves and sites.

mod adorning;
mod building;
mod cover;
mod land;
mod plan;
mod planting;
mod shape;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use plan::Plan;
use serde::de::DeserializeOwned;
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{self, Chunk, Map, Obstacle, Outline};

const MAPS: [&str; 6] = ["fords", "plain", "xiamen", "hills", "yangtze", "tayouan"];
const GAME: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<(), Box<dyn Error>> {
    let mut names: Vec<_> = env::args().skip(1).collect();
    if names.is_empty() {
        names.extend(MAPS.map(str::to_owned));
    }

    for name in names {
        let folder = Path::new(GAME).join("maps").join(&name);
        let mut plan: Plan = read(&name)?;
        let outline = Outline::read(&folder)?;

        if plan.is_halved() {
            plan.add_other_half();
        }
        building::line_up_rows(&mut plan);
        building::surround_spawns(&mut plan, &outline, &read("layouts")?)?;
        draft(&plan, &outline, &folder)?;
    }
    Ok(())
}

fn read<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    let path = Path::new(GAME).join(format!("examples/draft/{name}.toml"));
    let blame = |cause: &dyn Error| format!("{}: {cause}", path.display());

    toml::from_str(&fs::read_to_string(&path).map_err(|cause| blame(&cause))?).map_err(|cause| blame(&cause))
}

fn draft(plan: &Plan, outline: &Outline, folder: &Path) -> Result<(), Box<dyn Error>> {
    // What stands on the land depends on how the rivers have cut it.
    let bare = Map::open(map::write(outline, |index| ground(plan, outline, index)))?;
    let mut groups = plan.sites.clone();
    groups.entry("wild".to_owned()).or_default().extend(planting::plant(plan, &bare));

    let mut chunks = BTreeMap::new();
    for (name, objects) in groups {
        adorning::place_group(&name, objects, &bare, &mut chunks);
    }
    adorning::voice_rivers(&bare, &mut chunks);
    plan.airs.iter().for_each(|air| adorning::fill_air(air, &bare, &mut chunks));

    let files = map::write(outline, |index| {
        let mut chunk = chunks.remove(&index.to_array()).unwrap_or_default();
        chunk.heights = ground(plan, outline, index).heights;
        chunk.surface = outline.places_in(index).map(|at| cover::surface(plan, &bare, at)).collect();
        chunk.obstacles = obstacles(plan, outline, index);
        chunk
    });

    fs::create_dir_all(folder.join("chunks"))?;
    for (name, text) in files.iter().filter(|(name, _)| name.starts_with("chunks/")) {
        fs::write(folder.join(name), text)?;
    }
    Ok(Map::open(folder.to_owned())?.check()?)
}

fn ground(plan: &Plan, outline: &Outline, index: UVec2) -> Chunk {
    let mut chunk = Chunk::default();
    chunk.heights = outline.places_in(index).map(|at| outline.level_of(plan.land.height(at))).collect();
    chunk
}

/// The layer is left out of a chunk that is all open.
fn obstacles(plan: &Plan, outline: &Outline, index: UVec2) -> Vec<Obstacle> {
    let obstacle = |at| if plan.land.is_barred(at) { Obstacle::Low } else { Obstacle::None };
    let layer: Vec<_> = outline.places_in(index).map(obstacle).collect();

    if layer.contains(&Obstacle::Low) { layer } else { Vec::new() }
}
