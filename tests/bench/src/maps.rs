//! `maps`: how long a view takes to open a small map and a huge one, and to travel over the huge one.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{Frame, Handle, Node, Stage};
use yanwu_world::map::{self, Chunk, Dresser, Map, Object, Outline, Plot, Stream};

use crate::report::Report;

/// The small one is just large enough to fill a view's reach.
const SMALL: UVec2 = UVec2::new(704, 704);
const HUGE: UVec2 = UVec2::new(2560, 1920);
const START: Vec2 = Vec2::splat(352.0);
const REACH: f32 = 150.0;
const OPENINGS: usize = 9;

struct Bare;

impl Dresser<()> for Bare {
    fn dress(&mut self, plot: Plot, stage: &mut Stage<()>) -> Vec<Handle> {
        let nodes =
            plot.chunk.all_objects().map(|object| Node::empty().transformed(plot.map.placing(object)));
        nodes.map(|node| stage.add_scenery(node).into()).collect()
    }
}

pub fn run() -> Result<Report> {
    let (small, huge) = (tempfile::tempdir()?, tempfile::tempdir()?);
    write(small.path(), SMALL)?;
    write(huge.path(), HUGE)?;

    let (mut small_times, mut huge_times) = (Vec::new(), Vec::new());
    for _ in 0..OPENINGS {
        small_times.push(travel(small.path(), 1)?[0]);
        huge_times.push(travel(huge.path(), 1)?[0]);
    }
    let slowest_step = travel(huge.path(), 2000)?.into_iter().skip(1).max().unwrap_or_default();

    let began = Instant::now();
    let map = Map::open(huge.path().to_owned())?;
    map.check()?;
    let checked = began.elapsed();
    map.paths(0.5, 1.0)?;

    Ok(Report::default()
        .with("open_small_ms", median(small_times))
        .with("open_huge_ms", median(huge_times))
        .with("slowest_step_ms", milliseconds(slowest_step))
        .with("check_huge_ms", milliseconds(checked))
        .with("paths_huge_ms", milliseconds(began.elapsed() - checked)))
}

/// The time of each step of a metre to the east. The first opens the map.
fn travel(folder: &Path, steps: u16) -> Result<Vec<Duration>> {
    let mut began = Instant::now();
    let (mut stream, mut stage) = (Stream::new(Map::open(folder.to_owned())?, REACH), Stage::detached());

    let step = |east: u16| {
        stream.follow(START + Vec2::X * f32::from(east), &mut stage, &mut Bare);
        stage.changes_for(Frame::default());
        std::mem::replace(&mut began, Instant::now()).elapsed()
    };
    Ok((0..steps).map(step).collect())
}

/// Rolling land of two surfaces, with forty trees in each chunk.
fn write(folder: &Path, points: UVec2) -> Result<()> {
    fs::create_dir(folder.join("chunks"))?;
    fs::write(folder.join("map.toml"), format!("points = {points}\n{}", include_str!("maps.toml")))?;
    let outline = Outline::read(&folder.to_owned())?;

    let chunk = |index: UVec2| {
        let (places, mut chunk) = (|| outline.places_in(index), Chunk::default());
        let wave = |at: Vec2| (at.x / 23.0).sin() * (at.y / 31.0).cos();

        chunk.heights = places().map(|at| outline.level_of(8.0 * wave(at))).collect();
        chunk.surface = places().map(|at| u8::from(wave(at) > 0.5)).collect();
        chunk
            .objects
            .insert("wild".into(), places().step_by(103).map(|at| Object::new("tree", at)).collect());
        chunk
    };
    map::write(&outline, chunk).iter().try_for_each(|(name, text)| Ok(fs::write(folder.join(name), text)?))
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    milliseconds(times[times.len() / 2])
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e4).round() / 10.0
}
