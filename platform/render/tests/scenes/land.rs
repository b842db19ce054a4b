//! Terrain and water.

use yanwu_sdk::Random;

use crate::set::*;

/// A square of `side` corners, 1 apart and centred on the origin, that is red to the west and green to the east.
fn land(side: u16, mut height: impl FnMut(Vec2) -> f32) -> Terrain {
    let origin = Vec2::splat(f32::from(side - 1) / -2.0);
    let places =
        (0..side).flat_map(|row| (0..side).map(move |column| origin + Vec2::new(column.into(), row.into())));
    let corners =
        places.map(|at| Corner { height: height(at), surface: if at.x > 0.0 { 7 } else { 0 }, shade: 0 });

    let surfaces = (0..8).map(|index| if index == 0 { Surface(RED, RED) } else { Surface(GREEN, GREEN) });
    Terrain::new(origin, 1.0, side.into(), corners.collect(), surfaces.collect())
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn rough_land_shows_no_crack_where_levels_of_detail_meet() {
    let mut set = Set::new();
    let mut random = Random::seeded(1);
    set.stage.lay(land(700, |_| random.between(0.0, 2.0)));

    for turn in 0..8_u8 {
        let eye = Vec3::new(f32::from(turn) * 7.0, 20.0, 0.0);
        let ahead = Quat::from_rotation_y(f32::from(turn) * 0.8) * Vec3::new(0.0, -20.0, 38.0);
        set.frame.camera = Camera::new(eye, eye + ahead, 0.75);

        let shot = set.shoot();

        assert_eq!(shot.count(|colour| colour == [0; 3]), 0, "the sky shows through on turn {turn}");
        // In full, the pages in sight have over ten times as many.
        assert!(shot.cost.triangles < 30_000 && (5..=7).contains(&shot.cost.draw_calls), "{:?}", shot.cost);
    }
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn surfaces_blend_and_water_deepens_from_a_foaming_shore() {
    let mut set = Set::new();
    set.frame.camera = Camera::new(Vec3::new(0.0, 22.0, 4.0), Vec3::ZERO, 0.8);
    let mut terrain = land(41, |at| -at.y * 0.4);
    terrain.water = Some(Water { level: 0.0, shallow: Colour::hex(0x60C0C0), deep: Colour::hex(0x102080) });
    set.stage.lay(terrain);

    let shot = set.shoot();

    assert!(is_red(shot.at(-3.0, 2.0, -5.0)) && is_green(shot.at(3.0, 2.0, -5.0)));
    assert!(shot.count(|[red, green, blue]| red > 100 && green > 100 && blue < 60) > 30, "no blend");
    assert!(shot.at(4.0, 0.0, 0.05).iter().all(|&channel| channel > 190), "no foam");
    assert!(shot.at(4.0, 0.0, 1.4)[1] > shot.at(4.0, 0.0, 7.0)[1] + 60);

    set.seconds = 1.0;
    let moved = set.shoot().changes(&shot);
    assert!(moved.len() > 100 && moved.iter().all(|pixel| pixel.y + 2 >= SIZE.y / 2));
}

#[test]
fn a_pick_meets_the_near_side_of_a_hill_and_not_what_is_behind_it() {
    let mut set = Set::new();
    set.stage.lay(land(41, |at| (3.0 - at.length()).max(0.0)));
    let cube = set.cube(RED).scaled(0.3).keyed(1);
    set.frame.nodes = vec![cube.at(Vec3::Z * -4.0), cube.at(Vec3::X * 4.0)];

    let slope = Vec3::new(0.0, 2.0, 1.0);
    assert!(set.pick(slope).is_some_and(|pick| pick.key.is_none() && pick.at.distance(slope) < 0.01));
    assert_eq!(set.pick(Vec3::new(0.0, 0.3, -4.0)).unwrap().key, None);
    assert_eq!(set.pick(Vec3::new(4.0, 0.3, 0.0)).unwrap().key, Some(1));
}

#[test]
fn faulty_terrain_is_reported_with_its_cause() {
    let cases: [(fn(&mut Terrain), _); 5] = [
        (|terrain| terrain.columns = 0, "whole rows"),
        (|terrain| terrain.columns = 9, "2 to 4097"),
        (|terrain| terrain.spacing = f32::NAN, "spacing"),
        (|terrain| terrain.corners[4].height = f32::INFINITY, "corner 4"),
        (|terrain| terrain.surfaces.truncate(7), "surface 7"),
    ];

    for (spoil, cause) in cases {
        let (mut set, mut terrain) = (Set::new(), land(3, |_| 0.0));
        spoil(&mut terrain);
        set.stage.lay(terrain);

        assert!(set.settle().take_reports()[0].cause.contains(cause), "{cause}");
    }
}
