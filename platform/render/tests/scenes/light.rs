//! Sunlight, shadows, lamps, air, wind and materials.

use std::collections::BTreeMap;

use crate::set::*;

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_cube_shades_the_floor_on_its_side_away_from_the_sun_at_every_preset() {
    for preset in [Preset::Low, Preset::Medium, Preset::High] {
        let mut set = Set::with_floor();
        set.quality = Quality::new(preset);
        let cube = set.cube(RED);
        set.frame.add(cube);
        let floor = |set: &mut Set| {
            let shot = set.shoot();
            [-2.0, 2.0].map(|x| shot.at(x, 0.0, 0.2)[0])
        };

        let [sunny, shaded] = floor(&mut set);
        assert!(shaded + 40 < sunny, "{preset:?}");

        set.stage.light(Lighting { sun: Vec3::new(1.0, 1.0, 0.3), ..lighting() });
        assert_eq!(floor(&mut set), [shaded, sunny]);

        set.frame.nodes[0] = Node::new(set.stage.add_parts([
            Part::new(Model::block(2.0, 2.0, 2.0, RED)).made_of(Material::default().shadowless()),
        ]));
        assert_eq!(floor(&mut set), [sunny; 2]);
    }
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_ball_is_lit_in_a_few_flat_bands() {
    let mut set = Set::new();
    let ball = set.node(Model::ball(3.0, 48, GREY));
    set.frame.add(ball.at(Vec3::Y));

    let mut tones = BTreeMap::<u8, usize>::new();
    for pixel in set.shoot().pixels.pixels().filter(|pixel| pixel[0] > 0) {
        *tones.entry(pixel[0] / 4).or_default() += 1;
    }

    let mut counts: Vec<_> = tones.into_values().collect();
    counts.sort_by(|first, second| second.cmp(first));
    assert!(
        counts.len() > 8 && counts[..5].iter().sum::<usize>() * 10 > counts.iter().sum::<usize>() * 7,
        "{counts:?}"
    );
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_lamp_lights_what_is_within_its_reach_in_its_colour() {
    let mut set = Set::with_floor();
    set.stage.light(Lighting { sunlight: BLACK, shade: BLACK, ..lighting() });
    set.frame.add(Node::lamp(RED, 2.5).glowing(3.0).at(Vec3::new(-3.0, 0.5, 0.0)));
    set.stage.add_scenery(Node::lamp(GREEN, 2.5).glowing(3.0).at(Vec3::new(3.0, 0.5, 0.0)));

    let shot = set.shoot();

    assert!(is_red(shot.at(-3.0, 0.0, 0.0)) && is_green(shot.at(3.0, 0.0, 0.0)));
    assert_eq!(shot.at(0.0, 0.0, 0.0), [0; 3]);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn far_things_fade_to_the_horizon_and_low_ones_first_in_mist() {
    let mut set = Set::new();
    set.frame.camera = Camera::new(Vec3::new(0.0, 10.0, 10.0), Vec3::Y * 10.0, 0.8);
    let cube = set.cube(BLACK);
    set.frame.nodes =
        vec![cube.at(Vec3::new(-3.0, 9.0, 0.0)), cube.scaled(10.0).at(Vec3::new(10.0, 0.0, -50.0))];
    let hazy = Lighting { horizon: GREEN, zenith: RED, visibility: 110.0, ..lighting() };
    let greens = |shot: Shot| {
        [shot.at(-3.0, 10.0, 1.0), shot.at(10.0, 19.0, -40.0), shot.at(10.0, 1.0, -40.0)]
            .map(|colour| colour[1])
    };

    set.stage.light(hazy);
    let [near, top, foot] = greens(set.shoot());
    assert!(near < 30 && top > 80 && top.abs_diff(foot) < 5);

    set.stage.light(Lighting { mist_height: 15.0, ..hazy });
    let shot = set.shoot();
    assert!(is_green(shot.at(-50.0, 10.0, -100.0)) && shot.at(-50.0, 54.0, -100.0)[0] > 150);
    assert!(matches!(greens(shot), [_, same, misty] if same == top && misty > foot + 30));
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn the_wind_leans_what_sways_and_keeps_it_moving() {
    let mut set = Set::new();
    let reed = set.node(Model::block(0.4, 3.0, 0.4, RED).swaying(|at| at.y));
    set.frame.add(reed);
    assert!(is_red(set.shoot().at(0.0, 2.8, 0.2)));

    set.stage.light(Lighting { wind: Vec2::X, ..lighting() });
    let leaning = set.shoot();
    set.seconds = 1.0;

    assert!(is_red(leaning.at(0.0, 0.1, 0.2)) && !is_red(leaning.at(0.0, 2.8, 0.2)));
    assert!(set.shoot().changes(&leaning).iter().filter(|pixel| pixel.x > SIZE.x / 2).count() > 200);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_meshs_parts_each_have_their_own_texture_cover_dye_and_shader() {
    let mut set = Set::new();
    let wall = set.node(Model::block(30.0, 9.0, 0.1, Colour::WHITE));
    set.stage.add_scenery(wall.glowing(1.0).at(Vec3::new(0.0, -4.0, -2.0)));

    let texture = set
        .stage
        .add_texture(Texture::Pixels(1, vec![RED, RED, GREEN.with_opacity(0.0), GREEN.with_opacity(0.0)]));
    let shader = set.stage.add_shader("swap", "fn paint(spot: Spot) -> vec4f { return spot.colour.grba; }");
    let pane = |x: f32, colour| Model::block(1.4, 2.0, 0.01, colour).at(x, 0.0, 0.0);
    let wrapped = |x| {
        let mut mesh = Mesh::from(pane(x, Colour::WHITE));
        mesh.vertices.iter_mut().for_each(|vertex| vertex.uv.y = 1.0 - vertex.position.y / 2.0);
        Part::new(mesh)
    };
    let plain = Material::default();
    let parts = [
        wrapped(-4.0).made_of(plain.textured(texture)),
        wrapped(-2.0).made_of(plain.textured(texture).covering(Cover::Cutout)),
        Part::new(pane(0.0, BLACK.with_opacity(0.5))).made_of(plain.covering(Cover::Translucent)),
        Part::new(pane(2.0, Colour::WHITE).dyed()),
        Part::new(pane(4.0, RED)).made_of(plain.shaded_by(shader)),
    ];
    set.frame.add(Node::new(set.stage.add_parts(parts)).glowing(1.0).dyed(RED));

    let shot = set.shoot();

    assert!(is_red(shot.at(-4.0, 1.5, 0.0)) && is_green(shot.at(-4.0, 0.5, 0.0)));
    assert!(is_red(shot.at(-2.0, 1.5, 0.0)) && shot.at(-2.0, 0.5, 0.0) == [255; 3]);
    assert!(shot.at(0.0, 1.0, 0.0)[0].abs_diff(188) < 3);
    assert!(is_red(shot.at(2.0, 1.0, 0.0)) && is_green(shot.at(4.0, 1.0, 0.0)));
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_part_with_a_faulty_shader_is_drawn_plain() {
    let mut set = Set::new();
    let faulty = set.stage.add_shader("mine.wgsl", "fn paint(spot: Spot) -> vec4f { return 1; }");
    let part = Part::new(Model::block(2.0, 2.0, 2.0, RED)).made_of(Material::default().shaded_by(faulty));
    set.frame.add(Node::new(set.stage.add_parts([part])));

    let (shot, reports) = set.shoot_with_reports();

    assert!(is_red(shot.at(0.0, 1.0, 1.0)));
    assert!(matches!(&reports[..], [report] if report.subject == "mine.wgsl"), "{reports:?}");
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_two_sided_sheet_is_lit_on_the_side_that_faces_the_sun() {
    let mut set = Set::new();
    set.stage.light(Lighting { sun: Vec3::Z, shade: BLACK, ..lighting() });
    let sheet = Part::new(Model::sheet(Vec2::splat(2.0), 1, 1, RED)).made_of(Material::default().two_sided());
    let sheet = Node::new(set.stage.add_parts([sheet]));
    set.frame.nodes = [1.0, -1.0]
        .map(|side| sheet.turned(Quat::from_rotation_x(1.57 * side)).at(Vec3::X * 2.0 * side))
        .into();

    let shot = set.shoot();

    assert!(is_red(shot.at(2.0, 0.0, 0.0)) && is_red(shot.at(-2.0, 0.0, 0.0)));
}
