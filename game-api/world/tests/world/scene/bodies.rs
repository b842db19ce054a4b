//! Dynamic bodies, impulses and casts.

use serde_json::json;
use yanwu_sdk::glam::Vec3;
use yanwu_world::scene::{Cast, Motion, Thing};

use super::level::*;

#[test]
fn a_crate_falls_and_comes_to_rest_with_what_hangs_from_it() {
    let mut falling = crate_at([0.0, 3.0, 0.0], 10.0);
    falling["children"] = json!([2]);
    let mut simulation = simulate(&[floor(), falling, json!({ "name": "Label", "translation": [0, 1, 0] })]);

    wait(&mut simulation, 60);

    assert_near(position(&simulation, "Crate"), [0.0, 0.5, 0.0], 0.05);
    assert_near(
        simulation.transform(id(&simulation, "Label")).transform_point3(Vec3::X),
        [0.5, 1.0, 0.0],
        0.05,
    );
    assert!((height_at(&simulation, 0.0, 0.0).unwrap() - 1.0).abs() < 0.02);
}

#[test]
fn an_impulse_moves_a_body_by_its_mass() {
    let mut simulation = simulate(&[crate_at([0.0; 3], 40.0)]);

    simulation.push(id(&simulation, "Crate"), Vec3::X * 80.0, Vec3::ZERO);
    wait(&mut simulation, 30);

    assert!((position(&simulation, "Crate").x - 2.0).abs() < 0.01);
}

#[test]
fn a_blast_tumbles_near_crates_most_and_far_ones_not_at_all() {
    let crates = [[2.0, 0.0, 0.0], [-4.0, 0.0, 0.0], [0.0, 0.0, 6.0]].map(|centre| crate_at(centre, 10.0));
    let mut simulation = simulate(&crates);

    simulation.blast(Vec3::new(0.0, -0.5, 0.0), 5.0, 100.0);
    simulation.step(TICK);

    let [near, farther, beyond] = simulation.motions().collect::<Vec<_>>()[..] else { panic!() };
    assert!(near.velocity.x > 6.0 && near.spin.length() > 1.0, "{near:?}");
    assert!((-4.0..-2.0).contains(&farther.velocity.x), "{farther:?}");
    assert_eq!(beyond.velocity.z, 0.0);
}

#[test]
fn casts_meet_solids_and_actors_but_not_sensors() {
    let wall = block("Wall", [10.0, 1.0, 0.0], [1.0; 3], json!({}));
    let mut simulation = simulate(&[wall, block("Zone", [5.0, 1.0, 0.0], [1.0; 3], json!({ "sensor": 1 }))]);
    let shot = Cast::new(Vec3::new(-5.0, 0.7, 0.0), Vec3::new(20.0, 0.7, 0.0));

    simulation.put_actor(TANK, tank_at(0.0, 0.0, 0.0));
    assert_eq!(simulation.cast(shot).unwrap().thing, Thing::Actor(TANK));

    let hit = simulation.cast(shot.ignoring(TANK).radius(0.5)).unwrap();
    assert_eq!(hit.thing, Thing::Object(id(&simulation, "Wall")));
    assert_near(hit.point, [9.0, 0.7, 0.0], 0.01);
    assert_near(hit.normal, [-1.0, 0.0, 0.0], 0.01);
    assert!((hit.distance - 13.5).abs() < 0.01);

    simulation.remove_actor(TANK);
    assert_eq!(simulation.cast(shot).unwrap().distance, 14.0);
}

#[test]
fn no_nan_enters_from_the_game() {
    let mut simulation = simulate(&[floor(), crate_at([3.0, 0.5, 0.0], 1.0)]);
    let (target, motion) = (id(&simulation, "Crate"), simulation.motions().next().unwrap());
    simulation.put_actor(TANK, tank_at(0.0, 0.0, 0.0));

    for bad in [f32::NAN, f32::INFINITY, f32::MAX] {
        simulation.put_actor(TANK, tank_at(bad, 0.0, 0.0));
        simulation.move_actor(TANK, Vec3::splat(bad), bad);
        simulation.push(target, Vec3::splat(bad), Vec3::ZERO);
        simulation.push(target, Vec3::X, Vec3::splat(bad));
        simulation.blast(Vec3::ZERO, 9.0, bad);
        simulation.blast(Vec3::splat(bad), bad, 9.0);
        simulation.set_motions([Motion { velocity: Vec3::splat(bad), ..motion }]);
        simulation.step(bad);
        assert_eq!(simulation.cast(Cast::new(Vec3::Y, Vec3::splat(bad))), None);
    }
    wait(&mut simulation, 5);

    assert_near(simulation.actor(TANK).unwrap().position, [0.0; 3], 0.05);
    assert_near(position(&simulation, "Crate"), [3.0, 0.5, 0.0], 0.05);
}
