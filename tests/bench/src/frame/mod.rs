//! `yanwu-bench frame`: the battlefield's real view and the real renderer, with 500 animated units in sight.
//!
//! Frames are drawn offscreen, and one at a time, so that building and drawing are timed apart.

mod army;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use army::{Throng, UNITS};
use indicatif::ProgressBar;
use yanwu_battlefield::catalogue::TICKS_PER_SECOND;
use yanwu_plugins::{Plugin, View};
use yanwu_render::{Cost, Preset, Quality, Scene, Studio};
use yanwu_sdk::boundary::Cue;
use yanwu_sdk::glam::UVec2;
use yanwu_sdk::{Member, codec};

use crate::report::Report;
use crate::server;

/// Frames that are drawn first and not counted, while shaders compile and meshes go to the adapter.
const WARM_UP: u32 = 4;
/// Ticks that pass before those, so that every unit is in its stride and particles are in the air.
const LEAD_IN: u32 = 20;
const UNDRAWN: u32 = 200;

struct Battle {
    view: View,
    army: Throng,
    scene: Scene,
    tick: u32,
    size: UVec2,
}

struct Samples {
    drawn: Vec<Sample>,
    /// Built and thrown away. A software adapter sweeps the CPU's caches as it draws, which a GPU does not.
    undrawn: Vec<Sample>,
}

struct Sample {
    building: Duration,
    drawing: Duration,
    cost: Cost,
}

pub fn run(frames: u32, picture: Option<&Path>) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let plugin = &server::bundled("battlefield", folder.path())?;
    let mut report = Report::default();

    for (name, preset, size) in
        [("low", Preset::Low, UVec2::new(1280, 720)), ("high", Preset::High, UVec2::new(1920, 1080))]
    {
        let mut studio = Studio::open(size)?;
        // Software takes seconds over each frame at the high preset.
        let frames =
            if studio.gpu.is_software() && preset == Preset::High { frames.div_ceil(8) } else { frames };
        let samples = measure(plugin, &mut studio, size, &Quality::new(preset), frames)?;

        if preset == Preset::Low {
            let seen = samples.drawn.iter().map(|sample| sample.cost.posed).min().unwrap_or(0);
            ensure!(seen >= UNITS.into(), "only {seen} units were in sight");
            report = report.with("adapter", studio.gpu.adapter.get_info().name).with("units_in_sight", seen);
        }
        if let Some(path) = picture.filter(|_| preset == Preset::Low) {
            studio.picture()?.save(path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        report = summarise(report, name, &samples);
    }
    Ok(report)
}

fn measure(
    plugin: &Plugin,
    studio: &mut Studio,
    size: UVec2,
    quality: &Quality,
    frames: u32,
) -> Result<Samples> {
    let mut battle = Battle {
        view: plugin.create_view(Member(0))?,
        army: Throng::muster(),
        scene: Scene::default(),
        tick: 0,
        size,
    };
    let progress = ProgressBar::new((WARM_UP + frames).into());

    let mut sample = |is_drawn: bool| {
        let cues = battle.next_cues();
        let began = Instant::now();
        battle.show(&cues)?;
        let (commands, cost) = studio.build(&mut battle.scene, quality);
        let building = began.elapsed();

        studio.finish(is_drawn.then_some(commands))?;
        progress.inc(is_drawn.into());
        Ok(Sample { building, drawing: began.elapsed() - building, cost })
    };
    let mut take = |count, is_drawn| (0..count).map(|_| sample(is_drawn)).collect::<Result<Vec<_>>>();

    take(LEAD_IN, false)?;
    take(WARM_UP, true)?;
    let samples = Samples { drawn: take(frames, true)?, undrawn: take(UNDRAWN, false)? };
    progress.finish_and_clear();

    let faults: Vec<_> = battle.scene.take_reports().iter().map(ToString::to_string).collect();
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(samples)
}

impl Battle {
    /// Each frame takes a whole snapshot, which is more than a window at 60 frames a second does.
    fn next_cues(&mut self) -> Vec<Cue> {
        self.tick += 1;
        let updates =
            self.army.updates(self.tick).into_iter().map(|update| Cue::Update(codec::encode(&update)));

        updates.chain([Cue::Frame { aspect: self.size.x as f32 / self.size.y as f32 }]).collect()
    }

    fn show(&mut self, cues: &[Cue]) -> Result<()> {
        let now = Duration::from_secs(self.tick.into()) / u32::from(TICKS_PER_SECOND);

        for cue in cues {
            self.view.handle(now, cue)?.into_iter().for_each(|change| self.scene.apply(change));
        }
        self.scene.advance(now);
        Ok(())
    }
}

fn summarise(report: Report, name: &str, Samples { drawn, undrawn }: &Samples) -> Report {
    let median = |samples: &[Sample], time: fn(&Sample) -> Duration| {
        let mut times: Vec<_> = samples.iter().map(time).collect();
        times.sort();
        times[times.len() / 2].as_micros() as f64 / 1000.0
    };
    let total: Duration = drawn.iter().map(|sample| sample.building + sample.drawing).sum();
    let costs = || drawn.iter().chain(undrawn).map(|sample| sample.cost);

    report
        .with(&format!("{name}_build_ms"), median(undrawn, |sample| sample.building))
        .with(&format!("{name}_build_after_draw_ms"), median(drawn, |sample| sample.building))
        .with(&format!("{name}_draw_ms"), median(drawn, |sample| sample.drawing))
        .with(&format!("{name}_fps"), (drawn.len() as f64 / total.as_secs_f64() * 10.0).round() / 10.0)
        .with(&format!("{name}_draw_calls"), costs().map(|cost| cost.draw_calls).max())
        .with(&format!("{name}_triangles"), costs().map(|cost| cost.triangles).max())
}
