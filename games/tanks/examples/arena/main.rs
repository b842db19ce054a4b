//! Writes `data/arena/arena.glb`. North is -Z, and the yard is 56 by 40 metres about the origin.

mod glb;
mod pieces;

use glb::Glb;
use pieces::{CRATE, GATE_WIDTH, RAMP, TERRACE};
use yanwu_craft::scenery::{Detail, defences};
use yanwu_sdk::glam::{Vec2, Vec3};

const POND: Vec2 = Vec2::new(8.0, 16.0);
const POND_X: f32 = -18.0;
const RAFT: f32 = 5.0;
const GATE_X: f32 = 21.5;

fn main() -> std::io::Result<()> {
    let mut glb = Glb::default();

    for add in [ground, ramparts, terrace, pond, garden, cover, crates, markers, outskirts] {
        add(&mut glb);
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/arena/arena.glb"), glb.into_bytes())
}

/// An unseen box between two corners.
fn solid(glb: &mut Glb, name: &str, low: impl Into<Vec3>, high: impl Into<Vec3>) {
    let (low, high) = (low.into(), high.into());
    glb.object(name, low.midpoint(high)).scaled((high - low) / 2.0).with("collider", "box");
}

/// Something from the modelling kit, which the view makes at its own levels of detail.
fn prop(glb: &mut Glb, kind: &str, at: impl Into<Vec3>, degrees: f32, size: f32) {
    glb.object("Prop", at).turned(degrees).scaled(Vec3::splat(size)).with("prop", kind);
}

fn ground(glb: &mut Glb) {
    let (west, east, south) = (POND_X - POND.x / 2.0, POND_X + POND.x / 2.0, POND.y / 2.0);

    glb.object("Yard", Vec3::ZERO).scaled((28.0, 1.0, 20.0));
    solid(glb, "Ground", (-50.0, -3.0, -40.0), (west, 0.0, 40.0));
    solid(glb, "Ground", (east, -3.0, -40.0), (50.0, 0.0, 40.0));
    solid(glb, "Ground", (west, -3.0, -40.0), (east, 0.0, -south));
    solid(glb, "Ground", (west, -3.0, south), (east, 0.0, 40.0));
    solid(glb, "Ground", (west, -3.0, -south), (east, -1.6, south));

    let avenue = glb.mesh("Avenue", pieces::paving(Vec2::new(RAMP.x, 10.0), 2));
    let path = glb.mesh("Path", pieces::paving(Vec2::new(4.0, 22.0), 4));
    glb.object("Avenue", (0.0, 0.0, 15.0)).showing(avenue);
    glb.object("Avenue", (0.0, 0.0, -15.0)).showing(avenue).turned(180.0);
    glb.object("Path", (GATE_X, 0.0, 0.0)).showing(path);
}

fn ramparts(glb: &mut Glb) {
    let wall = glb.mesh("Wall", defences::wall(Detail::Fine));
    let parapet = glb.mesh("Parapet", pieces::parapet(8.0));
    let door = glb.mesh("Door", pieces::door(5.6, 5.2));

    for side in [-1.0, 1.0] {
        for x in [11.0, 19.0, 27.0] {
            glb.object("Wall", (x * side, 0.0, -21.0)).showing(wall).turned(180.0);
        }
        for z in [-16.0, -8.0, 0.0, 8.0, 16.0] {
            glb.object("Wall", (29.0 * side, 0.0, z)).showing(wall).turned(90.0 * side);
        }
        prop(glb, "tower", (30.3 * side, 0.0, -22.3), 0.0, 1.0);
        prop(glb, "tower", (30.3 * side, -1.0, 22.3), 0.0, 1.0);
        prop(glb, "banner", (9.0 * side, 3.9, -20.8), 0.0, 0.9);
        prop(glb, "banner", (20.0 * side, 3.9, -20.8), 0.0, 0.9);
    }
    for x in -3..=3_i8 {
        glb.object("Parapet", (f32::from(x) * 8.0, 0.0, 20.8)).showing(parapet);
    }
    glb.object("Door", (0.0, 0.0, -20.6)).showing(door);
    prop(glb, "gatehouse", (0.0, 0.0, -22.5), 0.0, 1.0);

    solid(glb, "Rampart", (-30.0, 0.0, -22.0), (30.0, 5.0, -20.0));
    solid(glb, "Rampart", (-30.0, 0.0, 20.0), (30.0, 3.0, 22.0));
    solid(glb, "Rampart", (-30.0, 0.0, -20.0), (-28.0, 4.0, 20.0));
    solid(glb, "Rampart", (28.0, 0.0, -20.0), (30.0, 4.0, 20.0));
}

fn terrace(glb: &mut Glb) {
    let (terrace, ramp) = (glb.mesh("Terrace", pieces::terrace()), glb.mesh("Ramp", pieces::ramp()));
    glb.object("Terrace", Vec3::ZERO).showing(terrace).with("collider", "box");

    for (side, degrees) in [(1.0, 0.0), (-1.0, 180.0)] {
        glb.object("Ramp", (0.0, 0.0, side * TERRACE.z / 2.0))
            .showing(ramp)
            .turned(degrees)
            .with("collider", "hull");

        for x in [-5.3, 5.3] {
            let foot = Vec3::new(x, TERRACE.y, side * 4.3);
            prop(glb, "brazier", foot, 0.0, 1.0);
            solid(glb, "Brazier", foot - Vec3::new(0.4, 0.0, 0.4), foot + Vec3::new(0.4, 1.4, 0.4));
        }
    }
}

fn pond(glb: &mut Glb) {
    let (quay, raft) = (glb.mesh("Quay", pieces::quay(POND)), glb.mesh("Raft", pieces::raft(RAFT)));
    let crossing = POND.y - RAFT - 0.2;

    glb.object("Pond", (POND_X, -0.45, 0.0)).scaled((POND.x / 2.0, 1.0, POND.y / 2.0));
    glb.object("Quay", (POND_X, 0.0, 0.0)).showing(quay);
    glb.object("Ferry", (POND_X, 0.0, crossing / 2.0))
        .showing(raft)
        .with("collider", "box")
        .with("body", "kinematic")
        .with("script", "ferry.lua")
        .with("crossing", -crossing);

    for (x, z) in [(-3.2, -6.0), (3.2, -3.0), (-3.2, 2.0), (3.2, 6.2)] {
        prop(glb, "lotus", (POND_X + x, -0.42, z), z * 40.0, 1.0);
    }
}

fn garden(glb: &mut Glb) {
    let wall = glb.mesh("Garden wall", pieces::garden_wall(4.0));
    let gate = glb.mesh("Gate", pieces::door(GATE_WIDTH, 1.9));
    let gateway = glb.mesh("Gateway", pieces::gateway());
    let beside = GATE_WIDTH / 2.0 + 2.0;

    for z in [-6.0, -2.0, 2.0, 6.0] {
        glb.object("Garden wall", (15.0, 0.0, z)).showing(wall).turned(90.0).with("collider", "box");
    }
    for (name, z) in [("North gate", -8.0), ("South gate", 8.0)] {
        for x in [GATE_X - beside, GATE_X + beside] {
            glb.object("Garden wall", (x, 0.0, z)).showing(wall).with("collider", "box");
        }
        glb.object("Gateway", (GATE_X, 0.0, z)).showing(gateway);
        glb.object(name, (GATE_X, 0.0, z)).showing(gate).with("collider", "box").with("body", "kinematic");
        glb.object("Doormat", (GATE_X, 1.0, z))
            .scaled((3.5, 1.0, 4.0))
            .with("sensor", true)
            .with("script", "gate.lua")
            .with("opens", name);
    }
    for z in [-5.0, 0.5, 5.5] {
        prop(glb, "bamboo", (27.7, 0.0, z), z * 50.0, 0.8);
    }
    for (x, z) in [(17.0, -5.0), (17.5, 4.0), (25.5, -2.0), (25.5, 3.5), (17.0, -1.0)] {
        prop(glb, "flowers", (x, 0.0, z), z * 50.0, 1.6);
    }

    for (x, z) in [(-15.5, -14.5), (-11.5, -14.5), (11.5, 14.0), (15.5, 14.0)] {
        glb.object("Screen", (x, 0.0, z)).showing(wall).with("collider", "box");
    }
}

fn cover(glb: &mut Glb) {
    let planter = glb.mesh("Planter", pieces::planter());
    let trees =
        [("blossom", 13.0, -14.0), ("maple", -12.0, 14.0), ("pine", -26.5, -18.5), ("blossom", -26.5, 18.5)];

    for (kind, x, z) in trees {
        glb.object("Planter", (x, 0.0, z)).showing(planter).with("collider", "hull");
        prop(glb, kind, (x, 1.0, z), x * 20.0, 0.85);
    }
    for (kind, x) in [("rack", -9.5), ("drum", -5.2), ("drum", 5.2), ("rack", 9.5), ("stores", 26.5)] {
        prop(glb, kind, (x, 0.0, -19.3), 0.0, 1.2);
        solid(glb, "Clutter", (x - 1.2, 0.0, -20.0), (x + 1.2, 2.0, -18.8));
    }
}

fn crates(glb: &mut Glb) {
    let mesh = glb.mesh("Crate", pieces::wooden_crate());
    let pyramid = [(-1.05, 0.0), (0.0, 0.0), (1.05, 0.0), (-0.53, 1.0), (0.53, 1.0), (0.0, 2.0)];
    let heap = [(-0.54, 0.0), (0.54, 0.0), (0.0, 1.0)];
    let stacks = [(&pyramid[..], -8.5, -9.5), (&pyramid, 8.5, 9.0), (&heap, 9.0, -9.0), (&heap, -8.0, 10.0)];

    for (stack, x, z) in stacks {
        for (along, level) in stack {
            glb.object("Crate", (x + along * CRATE, (level + 0.5) * CRATE, z))
                .showing(mesh)
                .turned(level * 14.0)
                .with("collider", "box")
                .with("body", "dynamic")
                .with("mass", 40);
        }
    }
}

fn markers(glb: &mut Glb) {
    let spawns = [
        (0.0, 15.0),
        (0.0, -15.0),
        (23.0, 16.0),
        (-21.0, -15.0),
        (-19.0, 15.0),
        (22.0, -15.5),
        (10.5, 0.0),
        (-10.0, 0.0),
    ];
    let pickups = [
        ("volley", (0.0, TERRACE.y, 0.0)),
        ("thunder", (POND_X, 0.0, 0.0)),
        ("repair", (GATE_X, 0.0, 0.0)),
        ("repair", (-25.5, 0.0, 0.0)),
        ("rockets", (-6.5, 0.0, 16.5)),
        ("rockets", (7.0, 0.0, -15.0)),
    ];

    for (x, z) in spawns {
        glb.object("Spawn", (x, 0.0, z)).turned(f32::atan2(-x, -z).to_degrees());
    }
    for (kind, at) in pickups {
        glb.object("Pickup", at).with("pickup", kind);
    }
}

fn outskirts(glb: &mut Glb) {
    prop(glb, "pagoda", (-19.0, 0.0, -31.0), 0.0, 1.0);
    prop(glb, "hall", (20.0, 0.0, -31.0), 0.0, 1.2);
    prop(glb, "house", (37.0, 0.0, -4.0), -90.0, 1.1);
    prop(glb, "pavilion", (-37.0, 0.0, 2.0), 0.0, 1.0);
}
