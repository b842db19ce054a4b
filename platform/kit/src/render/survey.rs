//! A map from the air: its land, and its layers as coloured shapes.

use std::f32::consts::TAU;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use yanwu_craft::Model;
use yanwu_render::Scene;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Frame, Handle, Lighting, Node, Post, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::{Dresser, Footprint, Map, Obstacle, Outline, Plot, Stream};

use super::{Arguments, framing};
use crate::import::located;

/// The renderer's land holds this many points to each side of its middle, with a chunk to spare.
const REACH: f32 = 1900.0;
/// From the map's middle towards the camera, so that north is up.
const VIEWPOINT: Vec3 = Vec3::new(0.0, 0.85, 0.5);
/// Above the map's corners, in metres.
const HEADROOM: f32 = 8.0;

/// The folder of the map that a path names, if it names one.
pub fn folder_of(path: &Path) -> Option<&Path> {
    let is_outline = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Outline::FILE));
    if is_outline { path.parent() } else { path.is_dir().then_some(path) }
}

pub fn scene(folder: &Path, arguments: &Arguments) -> Result<Scene> {
    ensure!(
        arguments.clip.is_none() && arguments.time.is_none(),
        "a map stands still; leave out --clip and --time"
    );
    let checked = Map::open(folder.to_owned()).and_then(|map| map.check().map(|()| map));
    let map = checked.map_err(|fault| located(fault, folder))?;

    let (first, last) = (map.outline().origin, map.outline().end());
    let (middle, across) = (first.midpoint(last), first.distance(last));
    let corners = [first, first.with_x(last.x), last, last.with_x(first.x)].map(|corner| map.ground(corner));
    // On a tiny map, what stands there is taller than the land is wide.
    let corners = [corners, corners.map(|corner| corner + Vec3::Y * HEADROOM)].concat();
    let camera =
        framing::nearest_camera(map.ground(middle), VIEWPOINT * across / 2.0, arguments.size, || {
            corners.iter().copied()
        });

    let mut stage = Stage::detached();
    stage.light(Lighting {
        visibility: across * 60.0,
        mist_height: 0.0,
        shadow_reach: across,
        ..Lighting::default()
    });
    stage.finish_with([Post::ToneMap { exposure: 1.0 }, Post::AntiAlias]);

    Stream::new(map.clone(), REACH * map.outline().spacing).follow(middle, &mut stage, &mut Solids);
    show(marks(&map, across / 600.0), &mut stage);

    let mut scene = Scene::default();
    stage.changes_for(Frame::new(camera)).into_iter().for_each(|change| scene.apply(change));
    scene.advance(Duration::ZERO);
    Ok(scene)
}

struct Solids;

impl Dresser<()> for Solids {
    fn dress(&mut self, plot: Plot, stage: &mut Stage<()>) -> Vec<Handle> {
        let decks = plot
            .bridges()
            .map(|bridge| line(plot.map, [bridge.from, bridge.to], bridge.width / 2.0, palette::TIMBER));
        let solids = plot.footprints().map(|footprint| prism(plot.map, footprint));

        show(solids.chain(decks).collect(), stage)
    }
}

fn show(model: Model, stage: &mut Stage<()>) -> Vec<Handle> {
    let mesh = yanwu_sdk::view::Mesh::from(model);
    if mesh.triangles.is_empty() {
        return Vec::new();
    }

    let mesh = stage.add_mesh(mesh);
    vec![stage.add_scenery(Node::new(mesh)).into(), mesh.into()]
}

fn prism(map: &Map, footprint: &Footprint) -> Model {
    const SIDES: u8 = 8;

    let (colour, height) = match footprint.blocks {
        Obstacle::High => (palette::LACQUER, footprint.height.unwrap_or(4.0)),
        _ => (palette::GOLD, 1.0),
    };
    let rim = (0..SIDES).map(|side| {
        let outwards = Vec2::from_angle(-TAU * (f32::from(side) + 0.5) / f32::from(SIDES));
        let corner = footprint.corners.into_iter().max_by(|a, b| a.dot(outwards).total_cmp(&b.dot(outwards)));
        map.ground(corner.unwrap_or_default() + outwards * footprint.rounded.max(0.3))
    });

    let ring = |lift: f32| rim.clone().map(|point| point + Vec3::Y * lift).collect::<Vec<_>>();
    let apex = ring(height).iter().sum::<Vec3>() / f32::from(SIDES);
    Model::loft(&[ring(footprint.headroom), ring(height), vec![apex; SIDES.into()]], colour).faceted()
}

/// Triggers, routes and spawns, in lines of this half width.
fn marks(map: &Map, width: f32) -> Model {
    let outline = map.outline();
    let circuit = |points: &[Vec2], colour| {
        let legs = points.iter().zip(points.iter().cycle().skip(1));
        legs.map(|(&from, &to)| line(map, [from, to], width, colour)).collect::<Model>()
    };

    let triggers = outline.triggers.iter().map(|trigger| {
        let [first, second] = trigger.sides;
        circuit(
            &[Vec2::ZERO, first, first + second, second].map(|side| trigger.corner + side),
            Colour::hex(0xC040E0),
        )
    });
    let routes = outline.routes.values().map(|route| circuit(route, Colour::WHITE));
    let spawns = outline.spawns.iter().map(|spawn| {
        let at = map.ground(spawn.at);
        Model::ball(width * 2.5, 8, palette::AZURE).at(at.x, at.y + width, at.z)
    });
    triggers.chain(routes).chain(spawns).collect()
}

/// A flat band that follows the ground.
fn line(map: &Map, [from, to]: [Vec2; 2], half_width: f32, colour: Colour) -> Model {
    let aside = (to - from).normalize_or_zero().perp() * half_width;

    Model::patch(12, 1, colour, |along, across| {
        let middle = map.ground(from.lerp(to, along));
        middle + Vec3::new(aside.x, 0.0, aside.y) * (1.0 - 2.0 * across) + Vec3::Y * 0.6
    })
}
