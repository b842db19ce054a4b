//! The shape that a marching flock takes.

use glam::{Vec2, vec2};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use yanwu_ai::steering::{Agent, Flocking, FlockingSettings, chase};

const TICK: f32 = 0.05;
const PACE: f32 = 3.0;

/// Twelve soldiers start scattered over a square, and march east along a road for a minute.
fn march(view_degrees: f32, seed: u64) -> Vec<Vec2> {
    let settings = FlockingSettings {
        radius: 15.0,
        view_degrees,
        spacing: 2.0,
        cohesion: 3.0,
        alignment: 0.5,
        separation: 4.0,
    };
    let flocking = Flocking::try_from(settings).unwrap();

    let mut random = StdRng::seed_from_u64(seed);
    let mut scatter = || random.random_range(0.0..8.0);
    let mut flock =
        [(); 12].map(|()| Agent { position: vec2(scatter(), scatter()), velocity: Vec2::X * PACE });

    for _ in 0..1200 {
        flock = flock.map(|agent| {
            let along_the_road = chase(agent.position, vec2(agent.position.x + 40.0, 4.0)) * PACE;
            let pull = flocking.pull(agent, flock) + (along_the_road - agent.velocity) * 1.5;
            let velocity = agent.steered(pull, 5.0, TICK);
            Agent { position: agent.position + velocity * TICK, velocity }
        });
    }
    flock.map(|agent| agent.position).into()
}

/// Its length along the march and its width across it, in metres.
fn extent(flock: &[Vec2]) -> Vec2 {
    flock.iter().copied().fold(Vec2::MIN, Vec2::max) - flock.iter().copied().fold(Vec2::MAX, Vec2::min)
}

/// How far each soldier is from the nearest other.
fn gaps(flock: &[Vec2]) -> impl Iterator<Item = f32> {
    flock.iter().map(|one| {
        let others = flock.iter().filter(|other| !std::ptr::eq(one, *other));
        others.map(|other| one.distance(*other)).fold(f32::MAX, f32::min)
    })
}

#[test]
fn a_narrow_view_makes_a_file() {
    for seed in 0..8 {
        let flock = march(100.0, seed);
        let Vec2 { x: length, y: width } = extent(&flock);

        assert!(length > 15.0 && length > 7.0 * width, "seed {seed}: {length} by {width} m");
        assert!(gaps(&flock).all(|gap| (0.9..2.5).contains(&gap)), "seed {seed}: {flock:?}");
    }
}

#[test]
fn a_wide_view_makes_a_cluster() {
    for seed in 0..8 {
        let flock = march(330.0, seed);
        let Vec2 { x: length, y: width } = extent(&flock);

        assert!(length.max(width) < 8.0 && length < 3.0 * width, "seed {seed}: {length} by {width} m");
        assert!(gaps(&flock).all(|gap| (0.9..2.5).contains(&gap)), "seed {seed}: {flock:?}");
    }
}
