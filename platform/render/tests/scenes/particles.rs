//! Effects: fixed, in bursts, and on bones.

use std::fs;
use std::path::Path;

use crate::set::*;

fn effect(set: &mut Set, keys: &str) -> EffectId {
    set.stage
        .add_effect("test", &format!("version = 1\n[[emitter]]\nsprite = \"disc\"\nsize = [0.5]\n{keys}"))
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_burst_flies_changes_colour_is_hidden_by_walls_and_ends() {
    let mut set = Set::new();
    let spark = effect(
        &mut set,
        "burst = 1\nspeed = [3, 3]\ncolour = [\"#C02020\", \"#C02020\", \"#20C020\", \"#20C020\"]",
    );
    let wall = set.cube(GREY).scaled(2.0).at(Vec3::new(3.0, 0.0, 3.0));
    set.stage.add_scenery(wall);
    [-2.0, 3.0].into_iter().for_each(|x| set.stage.burst(spark, Mat4::from_translation(Vec3::X * x)));

    let born = set.shoot();
    assert!(is_red(born.at(-2.0, 0.0, 0.0)) && !is_red(born.at(3.0, 0.0, 0.0)));

    set.seconds = 0.9;
    let risen = set.shoot();
    assert!(is_green(risen.at(-2.0, 2.7, 0.0)) && risen.count(is_red) == 0 && set.scene.is_settling());

    set.seconds = 1.1;
    assert!(set.shoot().count(is_green) == 0 && !set.scene.is_settling());
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn added_particles_brighten_each_other_and_covering_ones_do_not() {
    let mut set = Set::new();
    for (blend, x) in [("add", -2.0), ("cover", 2.0)] {
        let pile = effect(&mut set, &format!("burst = 4\nblend = \"{blend}\"\ncolour = [\"#606060\"]"));
        set.stage.burst(pile, Mat4::from_translation(Vec3::X * x));
    }

    let shot = set.shoot();

    assert!(shot.at(-2.0, 0.0, 0.0)[0] > 0xB0 && shot.at(2.0, 0.0, 0.0)[0] == 0x60);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_trail_on_a_bone_marks_its_path_and_outlives_its_node() {
    let mut set = Set::new();
    let trail = "version = 1\n[[emitter]]\nsprite = \"ribbon\"\nper_metre = 10\nlife = [2, 2]\nsize = [0.4]";
    let trail = set.stage.add_effect("trail", trail);
    let rig = set.stage.add_rig(hinge());
    let figure = Node::new(set.stage.add_figure(rig, [arm(0.1, GREY)]));

    for step in 0..=10_u8 {
        set.seconds = f32::from(step) / 10.0;
        set.frame.nodes.clear();
        let body = set.frame.add(figure.posed(bent(set.seconds)));
        set.frame
            .add(Node::effect(trail).tinted(RED).at(Vec3::Y * 2.0).on(Mount::Socket(body, Name::of("arm"))));
        set.settle();
    }
    set.frame.nodes.clear();
    let shot = set.shoot();

    for angle in [0.2_f32, 0.7, 1.3] {
        assert!(is_red(shot.at(2.0 * angle.sin(), 1.0 + 2.0 * angle.cos(), 0.0)), "{angle}");
    }
    assert!(!is_red(shot.at(0.8, 1.8, 0.0)));

    set.seconds = 3.1;
    assert_eq!(set.shoot().count(is_red), 0);
}

#[test]
fn a_plume_is_the_same_at_any_frame_rate_and_as_scenery_is_there_from_the_start() {
    let plume = |frames: u16, is_scenery: bool| {
        let mut set = Set::new();
        set.stage.light(Lighting { wind: Vec2::X, ..lighting() });
        let smoke =
            Node::effect(effect(&mut set, "rate = 200\nlife = [2, 2]\nspeed = [3, 3]\ndrag = 0.5\nwind = 1"));
        if is_scenery {
            set.stage.add_scenery(smoke)
        } else {
            set.frame.add(smoke)
        };

        for frame in 0..=frames {
            set.seconds = f32::from(frame) / f32::from(frames.max(1)) * 5.0;
            set.settle();
        }
        Vec3::from(set.scene.bounds().high)
    };
    // After 2 s against this drag, a speed of 1 has gone 1.264, and a force of 1 has pushed 1.472.
    let expected = Vec3::new(1.472, 3.0 * 1.264, 0.0) + 0.25;

    for reach in [plume(300, false), plume(3, false), plume(0, true)] {
        assert!(reach.distance(expected) < 0.03, "{reach}");
    }
}

#[test]
fn two_nodes_of_one_effect_both_run_even_with_no_keys() {
    let mut set = Set::new();
    let jet = Node::effect(effect(&mut set, "rate = 50\nspeed = [2, 2]"));
    set.frame.nodes = vec![jet.at(Vec3::NEG_X), jet.at(Vec3::X)];

    for step in 0..10_u8 {
        set.seconds = f32::from(step) / 10.0;
        set.settle();
    }

    let bounds = set.scene.bounds();
    assert!(bounds.low.x == -1.25 && bounds.high.x == 1.25 && bounds.high.y > 1.9, "{bounds:?}");
}

#[test]
fn every_bundled_effect_loads_and_shows_something() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/battlefield/data/effects");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 11);

    for file in files {
        let mut set = Set::new();
        let effect = Node::effect(set.stage.add_effect("effect", &fs::read_to_string(&file).unwrap()));
        for step in [0.0, 1.0, 2.0] {
            (set.frame.nodes, set.seconds) = (vec![effect.at(Vec3::X * step)], step * 0.15);
            set.settle();
        }

        assert_eq!(set.scene.take_reports(), []);
        assert!(!set.scene.bounds().is_empty(), "{file:?}");
    }
}
