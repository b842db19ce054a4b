//! The tree, skinning, culling, detail, picking, and freeing.

use crate::set::*;

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn figures_that_share_one_draw_each_keep_their_own_pose_and_shadow() {
    let mut set = Set::with_floor();
    set.stage.light(Lighting { sun: Vec3::new(0.0, 1.0, 0.01), ..lighting() });
    let rig = set.stage.add_rig(hinge());
    let figure = Node::new(set.stage.add_figure(rig, [arm(0.5, RED)]));
    set.frame.add(figure.at(Vec3::X * -3.0).posed(bent(0.0)));
    let alone = set.shoot();

    set.frame.add(figure.at(Vec3::X).posed(bent(1.0)));
    let pair = set.shoot();

    assert!(is_red(pair.at(-3.0, 2.8, 0.0)) && !is_red(pair.at(-1.2, 1.0, 0.0)));
    assert!(is_red(pair.at(2.8, 1.0, 0.0)) && !is_red(pair.at(1.0, 2.8, 0.0)));
    assert!(pair.at(2.5, 0.0, 0.0)[0] + 40 < alone.at(2.5, 0.0, 0.0)[0]);
    assert_eq!((pair.cost.draw_calls, pair.cost.posed), (alone.cost.draw_calls, 2));
}

#[test]
fn equipment_follows_its_socket_or_its_wearer_and_can_be_swapped() {
    let mut set = Set::new();
    let rig = set.stage.add_rig(hinge());
    let [body, armour] = [0.2, 0.6].map(|width| Node::new(set.stage.add_figure(rig, [arm(width, RED)])));
    let [short, long] =
        [0.5, 1.5].map(|length| set.node(Model::block(0.4, length, 0.4, GREEN)).at(Vec3::Y * 2.0));
    let key_at = |set: &mut Set, x| set.pick(Vec3::new(x, 1.0, 0.0)).and_then(|pick| pick.key);

    let body = set.frame.add(body.posed(bent(1.0)).at(Vec3::NEG_X).keyed(1));
    set.frame.add(short.on(Mount::Socket(body, Name::of("arm"))).keyed(2));
    assert_eq!([0.0, 1.3, 2.2].map(|x| key_at(&mut set, x)), [Some(1), Some(2), None]);

    set.frame.nodes[1] = long.on(Mount::Socket(body, Name::of("arm"))).keyed(3);
    set.frame.add(armour.on(Mount::Worn(body)).keyed(4));
    assert_eq!([0.0, 1.3, 2.2].map(|x| key_at(&mut set, x)), [Some(4), Some(3), Some(3)]);

    set.frame.nodes[0].pose = None;
    assert_eq!([0.0, 1.3, 2.2].map(|x| key_at(&mut set, x)), [None; 3]);
}

#[test]
fn a_camera_rides_on_a_node_that_rides_on_another() {
    let mut set = Set::new();
    let ship = set
        .stage
        .add_scenery(Node::empty().turned(Quat::from_rotation_y(90.0_f32.to_radians())).at(Vec3::X * 10.0));
    let mast = set.frame.add(Node::empty().at(Vec3::Y * 5.0).on(ship));
    set.frame.camera = Camera::new(Vec3::ZERO, Vec3::Z, 1.0).on(mast);

    let camera = set.settle().camera();

    assert!(
        camera.eye.distance(Vec3::new(10.0, 5.0, 0.0)) < 1e-4
            && camera.target.distance(Vec3::new(11.0, 5.0, 0.0)) < 1e-4
    );
}

#[test]
fn a_pick_is_the_nearest_keyed_surface_and_not_its_bounds() {
    let mut set = Set::new();
    set.frame.camera = Camera::new(Vec3::Z * 20.0, Vec3::ZERO, 0.8);
    let ball = set.node(Model::ball(1.0, 32, RED));
    set.stage.add_scenery(ball.scaled(3.0).at(Vec3::Z * -5.0).keyed(1));
    set.frame.nodes = vec![ball.keyed(2), ball.at(Vec3::Z * 5.0)];

    let front = set.pick(Vec3::new(0.01, 0.02, 0.0)).unwrap();

    assert!(front.key == Some(2) && front.at.distance(Vec3::Z) < 0.05);
    assert_eq!(set.pick(Vec3::new(0.9, 0.9, 0.0)).unwrap().key, Some(1));
    assert_eq!(set.pick(Vec3::new(5.0, 0.0, 0.0)), None);
}

#[test]
fn freeing_scenery_frees_what_is_mounted_on_it() {
    let mut set = Set::new();
    let cube = set.cube(RED);
    let [kept, freed] = [-3.0, 3.0].map(|x| set.stage.add_scenery(Node::empty().at(Vec3::X * x)));
    for parent in [kept, freed] {
        let between = set.stage.add_scenery(Node::empty().on(parent));
        set.stage.add_scenery(cube.on(between));
    }
    assert_eq!(set.settle().bounds().high.x, 4.0);

    set.stage.free(freed);

    assert_eq!(set.settle().bounds().high.x, -2.0);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn only_what_is_in_sight_is_drawn_and_far_things_coarsely() {
    let mut set = Set::new();
    set.stage.light(Lighting { shadow_reach: 0.0, ..lighting() });
    let bare = set.shoot().cost;
    let fine = Part::new(Model::ball(1.0, 16, RED)).within(30.0);
    let tree = Node::new(
        set.stage.add_parts([fine.clone(), Part::new(Model::block(4.0, 4.0, 4.0, GREEN)).beyond(30.0)]),
    );

    for step in 0..2000_u16 {
        set.stage.add_scenery(tree.at(Vec3::new(
            f32::from(step % 50) * 9.0 - 200.0,
            0.0,
            f32::from(step / 50) * 9.0 + 20.0,
        )));
    }
    assert_eq!(set.shoot().cost, bare);

    set.stage.add_scenery(tree);
    set.frame.nodes = [-9.0, 9.0].map(|x| tree.at(Vec3::new(x, 0.0, -40.0))).into();
    let shot = set.shoot();

    assert!(is_red(shot.at(0.0, 0.0, 0.0)) && is_green(shot.at(9.0, 2.0, -38.0)));
    assert_eq!(shot.cost.draw_calls, bare.draw_calls + 2);
    assert_eq!(shot.cost.triangles, bare.triangles + fine.mesh.triangles.len() as u64 + 2 * 16);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn translucent_things_blend_from_the_back_and_a_tree_gives_way_to_the_camera() {
    let mut set = Set::new();
    set.frame.camera = Camera::new(Vec3::new(0.0, 1.0, 9.0), Vec3::Y, 0.8);
    let pane = set.node(Model::block(2.0, 2.0, 0.01, Colour::WHITE)).glowing(1.0);
    let [front, back] =
        [(RED, 5.0), (GREEN, 0.0)].map(|(colour, z)| pane.tinted(colour.with_opacity(0.9)).at(Vec3::Z * z));

    for nodes in [[front, back], [back, front]] {
        set.frame.nodes = nodes.into();
        assert!(is_red(set.shoot().at(0.0, 1.0, 0.0)));
    }

    set.frame.nodes = vec![front.tinted(RED).giving_way(), back.tinted(GREEN)];
    assert!(set.shoot().at(0.0, 1.0, 0.0)[1] > 150);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn scenes_that_load_and_unload_leave_nothing_on_the_gpu_and_a_file_is_uploaded_once() {
    let mut set = Set::new();
    let held = |set: &mut Set| {
        set.shoot();
        let hub = set.studio().gpu.instance.generate_report().unwrap().hub;
        [hub.buffers, hub.bind_groups, hub.texture_views, hub.render_pipelines]
            .map(|kind| kind.num_kept_from_user)
    };
    let load = |set: &mut Set| {
        let texture = set.stage.add_texture(Texture::Pixels(2, vec![RED; 4]));
        let shader = set.stage.add_shader("plain", "fn paint(spot: Spot) -> vec4f { return spot.colour; }");
        let material = Material::default().textured(texture).shaded_by(shader);
        let mesh = set.stage.add_parts([Part::new(Model::ball(1.0, 8, GREY)).made_of(material)]);

        set.stage.add_scenery(Node::new(mesh));
        set.frame.nodes = vec![Node::new(mesh)];
        [Handle::from(texture), shader.into(), mesh.into()]
    };
    let empty = held(&mut set);

    let handles = load(&mut set);
    let loaded = held(&mut set);
    assert!(loaded.iter().zip(empty).all(|(&loaded, empty)| loaded >= empty) && loaded != empty);
    handles.into_iter().for_each(|handle| set.stage.free(handle));
    assert_eq!(held(&mut set), empty);

    load(&mut set);
    load(&mut set);
    assert_eq!(held(&mut set)[1], loaded[1]);
    set.stage.clear();
    assert_eq!(held(&mut set), empty);
}

#[test]
fn each_faulty_thing_is_reported_with_its_cause() {
    type Addition = fn(&mut Stage<()>);
    let cases: [(Addition, _); 6] = [
        (|stage| _ = stage.add_mesh(Mesh { vertices: vec![], triangles: vec![[0, 1, 2]] }), "past the last"),
        (|stage| _ = stage.add_mesh(Model::ball(1.0, 4, RED).at(f32::NAN, 0.0, 0.0)), "NaN"),
        (|stage| _ = stage.add_texture(Texture::Pixels(2, vec![RED; 3])), "whole rows"),
        (|stage| _ = stage.add_texture(Texture::File(b"GIF89a".into())), "PNG or JPEG"),
        (|stage| stage.finish_with([Post::Keep; 17]), "16 steps"),
        (
            |stage| {
                let rig = stage.add_rig(Rig { bones: hinge().bones[..1].into(), clips: vec![] });
                stage.add_figure(rig, [arm(1.0, RED)]);
            },
            "bone 1",
        ),
    ];

    for (add, cause) in cases {
        let mut set = Set::new();
        add(&mut set.stage);

        let reports = set.settle().take_reports();
        assert!(
            matches!(&reports[..], [report] if report.is_skipped && report.cause.contains(cause)),
            "{reports:?}"
        );
    }
}
