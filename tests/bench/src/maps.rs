//! `maps`: how long a view takes to open a small map and a huge one, and to travel over the huge one; and what
//! each costs a server.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use cpu_time::ThreadTime;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{Frame, Handle, Node, Stage};
use yanwu_world::map::{self, Chunk, Dresser, Map, Object, Outline, Plot, Stream};

use crate::apart;
use crate::report::{Report, rounded};
use crate::server::resident_memory;

/// The small one is just large enough to fill a view's reach, and has a tenth of the area.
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

#[derive(clap::Args)]
pub struct Arguments {
    /// Only load this map as a server does.
    #[arg(long, hide = true)]
    load: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    if let Some(folder) = &arguments.load {
        return load(folder);
    }

    let (small, huge) = (tempfile::tempdir()?, tempfile::tempdir()?);
    write(small.path(), SMALL)?;
    write(huge.path(), HUGE)?;

    let (mut small_times, mut huge_times) = (Vec::new(), Vec::new());
    for _ in 0..OPENINGS {
        small_times.push(travel(small.path(), 1)?[0]);
        huge_times.push(travel(huge.path(), 1)?[0]);
    }
    let slowest_step = travel(huge.path(), 2000)?.into_iter().skip(1).max().unwrap_or_default();

    let ([small_ms, small_mb], [huge_ms, huge_mb]) = (load_apart(small.path())?, load_apart(huge.path())?);

    Ok(Report::default()
        .with("open_small_ms", median(small_times))
        .with("open_huge_ms", median(huge_times))
        .with("slowest_step_ms", milliseconds(slowest_step))
        .with("load_huge_ms", huge_ms.round())
        .with("load_huge_mb", huge_mb.round())
        .with("cpu_growth", rounded(huge_ms / small_ms, 1))
        .with("memory_growth", rounded(huge_mb / small_mb, 1)))
}

/// Checks every chunk, and makes the tables for paths.
fn load(folder: &Path) -> Result<Report> {
    let (began, before) = (ThreadTime::now(), resident_memory()?);
    let map = Map::open(folder.to_owned())?;
    map.check()?;
    let _paths = map.paths(0.5, 1.0)?;

    let megabytes = resident_memory()?.saturating_sub(before) as f64 / 1e6;
    Ok(Report::default().with("ms", milliseconds(began.elapsed())).with("mb", megabytes))
}

/// The milliseconds of CPU, and the megabytes.
fn load_apart(folder: &Path) -> Result<[f64; 2]> {
    apart::figures([OsStr::new("maps"), OsStr::new("--load"), folder.as_os_str()], ["ms", "mb"])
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
