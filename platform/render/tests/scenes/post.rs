//! Each post step, and the chain that runs them.

use crate::set::*;

const INVERT: &str = "fn post(uv: vec2f, numbers: vec4f) -> vec3f { return 1.0 - picture(uv); }";

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn outlines_ink_the_silhouette_and_creases_of_outlined_nodes_only() {
    for preset in [Preset::Medium, Preset::High] {
        let mut set = Set::with_floor();
        set.quality = Quality::new(preset);
        let cube = set.cube(Colour::WHITE).glowing(1.0);
        set.frame.nodes = vec![cube.at(Vec3::X * -2.0).outlined(1.0), cube.at(Vec3::X * 2.0)];

        let plain = set.shoot();
        let [thin, thick] = [1.0, 3.0].map(|width| set.shoot_through(&[Post::Outlines { width }]));

        assert!(thin.changes(&plain).iter().all(|pixel| pixel.x < SIZE.x / 2));
        assert!(thin.count(is_dark) > plain.count(is_dark) + 60);
        assert!(
            thick.count(is_dark) - plain.count(is_dark) > 2 * (thin.count(is_dark) - plain.count(is_dark))
        );
        // A glowing cube is one flat colour, so only its normals can show where its top meets its front.
        assert!(thick.at(-2.0, 2.0, 0.9)[0] < 220 && plain.at(-2.0, 2.0, 0.9)[0] == 255);
        assert_eq!(thick.at(-2.0, 1.0, 1.0), [255; 3]);
    }
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn bloom_spreads_only_light_that_is_brighter_than_white() {
    let mut set = Set::new();
    let cube = set.cube(Colour::WHITE);
    set.frame.nodes = vec![cube.glowing(1.0).at(Vec3::X * -3.0), cube.glowing(6.0).at(Vec3::X * 3.0)];

    let plain = set.shoot();
    let bloomed = set.shoot_through(&[Post::Bloom { strength: 1.0 }]);

    assert_eq!([plain.at(3.0, 2.2, -1.0), bloomed.at(-3.0, 2.2, -1.0)], [[0; 3]; 2]);
    assert!(bloomed.at(3.0, 2.2, -1.0)[0] > 80);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn tone_mapping_keeps_painted_colours_and_tells_apart_what_would_clip() {
    let mut set = Set::new();
    let (white, grey) = (set.cube(Colour::WHITE), set.cube(GREY));
    set.frame.nodes =
        vec![white.glowing(1.0).at(Vec3::X * -3.0), grey.glowing(1.0), white.glowing(3.0).at(Vec3::X * 3.0)];
    let fronts = |shot: Shot| [-3.0, 0.0, 3.0].map(|x| shot.at(x, 1.0, 1.0)[0]);

    assert_eq!(fronts(set.shoot()), [255, 0xB0, 255]);
    let [white, grey, brighter] = fronts(set.shoot_through(&[Post::ToneMap { exposure: 1.0 }]));
    assert!(grey == 0xB0 && white < brighter - 4);
    assert!(fronts(set.shoot_through(&[Post::ToneMap { exposure: 0.5 }]))[1] < 0x88);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn depth_of_field_blurs_what_is_far_behind_the_target_and_nothing_near() {
    let mut set = Set::new();
    set.quality = Quality::new(Preset::High);
    let cube = set.cube(Colour::WHITE).glowing(1.0);
    set.frame.nodes = vec![cube.at(Vec3::X * -3.0), cube.scaled(4.0).at(Vec3::new(12.0, -12.0, -30.0))];

    let changes = set.shoot().changes(&set.shoot_through(&[Post::DepthOfField { from: 5.0, to: 15.0 }]));

    let far = changes.iter().filter(|pixel| pixel.x > SIZE.x / 2).count();
    assert!(far > 300 && changes.len() - far < far / 10, "{far} of {}", changes.len());
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn anti_aliasing_puts_greys_along_a_slanted_edge_and_leaves_the_rest() {
    let mut set = Set::new();
    let cube = set.cube(Colour::WHITE).glowing(1.0).turned(Quat::from_rotation_z(0.3));
    set.frame.add(cube);
    let is_grey = |[red, ..]: [u8; 3]| (30..235).contains(&red);

    let (jagged, smooth) = (set.shoot(), set.shoot_through(&[Post::AntiAlias]));

    assert_eq!(jagged.count(is_grey), 0);
    assert!((100..500).contains(&smooth.count(is_grey)), "{}", smooth.count(is_grey));
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn steps_run_in_their_order_and_a_later_one_can_read_what_was_kept() {
    let mut set = Set::new();
    let cube = set.cube(RED).glowing(1.0);
    set.frame.nodes = vec![cube.at(Vec3::X * -2.0), cube.at(Vec3::X * 2.0)];
    let invert = Post::Shader(set.stage.add_shader("invert", INVERT), Vec4::ZERO);
    let wipe = "fn post(uv: vec2f, numbers: vec4f) -> vec3f { return select(picture(uv), kept(uv), uv.x < numbers.x); }";
    let wipe = Post::Shader(set.stage.add_shader("wipe", wipe), Vec4::X * 0.5);
    let blacken = Post::ToneMap { exposure: 0.0 };

    assert_eq!(set.shoot_through(&[blacken, invert]).at(2.0, 1.0, 1.0), [255; 3]);
    assert_eq!(set.shoot_through(&[invert, blacken]).at(2.0, 1.0, 1.0), [0; 3]);

    let wiped = set.shoot_through(&[Post::Keep, blacken, invert, invert, invert, wipe]);
    assert_eq!([wiped.at(-2.0, 1.0, 1.0), wiped.at(2.0, 1.0, 1.0)], [[0xC0, 0x20, 0x20], [255; 3]]);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_step_can_read_each_pixels_normal_and_depth() {
    let mut set = Set::new();
    set.frame.camera = Camera::new(Vec3::new(0.0, 1.0, 9.0), Vec3::Y, 0.8);
    let cube = set.cube(RED);
    set.frame.add(cube);
    let probe = "fn post(uv: vec2f, numbers: vec4f) -> vec3f {
        return vec3f(f32(normal_at(uv).z > 0.99), f32(abs(depth_at(uv) - 8.0) < 0.05), f32(depth_at(uv) > 1e4));
    }";
    let probe = set.stage.add_shader("probe", probe);

    let shot = set.shoot_through(&[Post::Shader(probe, Vec4::ZERO)]);

    assert_eq!(shot.at(0.5, 1.5, 1.0), [255, 255, 0]);
    assert_eq!(shot.at(3.0, 1.0, 0.0)[1..], [0, 255]);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_faulty_shader_is_reported_once_with_its_line_and_the_rest_is_drawn() {
    let faults = [
        ("\n\nfn post(uv: vec2f, numbers: vec4f) -> vec3f { return nonsense; }", ":3:"),
        ("fn something_else() {}", "post"),
        (
            "@group(3) @binding(0) var<uniform> mine: vec3f; fn post(uv: vec2f, numbers: vec4f) -> vec3f { return mine; }",
            "binding",
        ),
    ];
    let mut set = Set::new();
    let invert = Post::Shader(set.stage.add_shader("invert", &format!("\u{FEFF}{INVERT}\r\n")), Vec4::ZERO);

    for (wgsl, cause) in faults {
        let faulty = set.stage.add_shader("mine.wgsl", wgsl);
        set.stage.finish_with([invert, Post::Shader(faulty, Vec4::ZERO)]);

        let (shot, reports) = set.shoot_with_reports();

        assert!(
            matches!(&reports[..], [report] if report.subject == "mine.wgsl" && report.cause.contains(cause)),
            "{reports:?}"
        );
        assert_eq!([shot.at(0.0, 0.0, 0.0), set.shoot().at(0.0, 0.0, 0.0)], [[255; 3]; 2]);
    }
}
