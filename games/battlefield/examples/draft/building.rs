//! Turns a plan's rows, and the settings of its spawns, into sites and level ground.

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Object, Outline, Spawn};

use crate::plan::{Groups, Mound, Plan, Row};
use crate::shape::{Core, Shape};

/// How far from a road the middle of a layout's object must be.
const VERGE: f32 = 1.5;

pub fn line_up_rows(plan: &mut Plan) {
    for row in &plan.rows {
        let objects = row.along.array_windows().flat_map(|&leg| line_up(row, leg));
        plan.sites.entry(row.site.clone()).or_default().extend(objects);
    }
}

pub fn surround_spawns(plan: &mut Plan, outline: &Outline, layouts: &Groups) -> Result<(), String> {
    for (index, spawn) in outline.spawns.iter().enumerate() {
        // `band-3` has the setting of `band`, unless it has its own.
        let family = spawn.kind.split('-').next().unwrap_or_default();
        let Some(setting) = plan.settings.get(&spawn.kind).or(plan.settings.get(family)) else { continue };
        let disc = |radius| Shape { core: Core::At(spawn.at), radius };

        let height = plan.land.inland(spawn.at);
        plan.land.terraces.extend(setting.clearing.map(|radius| Mound { shape: disc(radius), height }));
        plan.cover.yards.push(disc(setting.yard));

        if let Some(name) = &setting.layout {
            let layout = layouts.get(name).ok_or(format!("layouts.toml has no {name:?}"))?;
            let site = setting.site.clone().unwrap_or(format!("{family}-{index}"));
            let objects = layout.iter().map(|object| beside(spawn, object));
            let fits =
                |object: &Object| object.kind.ends_with("gate") || plan.land.to_road(object.at) > VERGE;

            plan.sites.entry(site).or_default().extend(objects.filter(fits));
        }
    }
    Ok(())
}

fn line_up(row: &Row, [from, to]: [Vec2; 2]) -> impl Iterator<Item = Object> {
    let count = (from.distance(to) / row.every).ceil();
    let facing = Vec2::NEG_Y.angle_to((to - from).perp()).to_degrees();

    (0..count as u16).map(move |step| {
        placed(&Object::new(&row.kind, from), from.lerp(to, (f32::from(step) + 0.5) / count), facing)
    })
}

/// A layout is drawn for a spawn at the origin that faces south.
fn beside(spawn: &Spawn, object: &Object) -> Object {
    let turn = spawn.facing - 180.0;
    placed(object, spawn.at + Vec2::from_angle(turn.to_radians()).rotate(object.at), object.facing + turn)
}

/// In round numbers, so that the files stay easy to read.
fn placed(object: &Object, at: Vec2, facing: f32) -> Object {
    let mut placed = object.moved_to((at * 10.0).round() / 10.0);
    placed.facing = facing.round().rem_euclid(360.0);
    placed
}
