//! What one dab of each brush does.

use anyhow::{Context, Result};
use yanwu_sdk::Random;
use yanwu_sdk::glam::{FloatExt, IVec2, Vec2};
use yanwu_world::map::{Map, Object, Obstacle};

use super::layers::Layer;
use super::overlaps::overlap;
use super::sheet::Sheet;
use super::things::{Thing, WILD, tidy};
use crate::edit::form::rounded;

/// How high a dab at full strength lifts its middle, as a share of its radius.
const LIFT: f32 = 0.15;
/// How many places a dab tries, for each object that it would scatter.
const TRIES: usize = 3;
const MOST_SCATTERED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// Up at 1, and down at -1.
    Lift(f32),
    Smooth,
    /// Towards this height.
    Flatten(f32),
    Surface(u8),
    Obstacle(Obstacle),
    /// Objects like this one, no closer than this to others of its kind.
    Scatter(Object, f32),
    /// Takes away objects: those of one kind, or any.
    Clear(Option<String>),
}

#[derive(Clone, Copy, Debug)]
pub struct Dab {
    pub at: Vec2,
    pub radius: f32,
    /// From 0 to 1.
    pub strength: f32,
}

impl Brush {
    pub fn layer(&self) -> Layer {
        match self {
            Self::Lift(_) | Self::Smooth | Self::Flatten(_) => Layer::Land,
            Self::Surface(_) => Layer::Surface,
            Self::Obstacle(_) => Layer::Obstacles,
            Self::Scatter(..) | Self::Clear(_) => Layer::Objects,
        }
    }

    pub fn apply(&self, dabs: &[Dab], sheet: &mut Sheet, random: &mut Random) -> Result<()> {
        let near = || {
            let objects = dabs.first().map(|dab| Thing::near(sheet.map, dab.at, reach_of(dabs)));
            objects.into_iter().flatten().filter(|thing| matches!(thing, Thing::Object(..)))
        };

        match self {
            Self::Scatter(like, gap) => scatter(like, *gap, dabs, near().collect(), sheet, random),
            Self::Clear(kind) => {
                let is_hit =
                    |thing: &Thing| dabs.iter().any(|dab| dab.at.distance(thing.points()[0]) <= dab.radius);
                let doomed =
                    near().filter(is_hit).filter(|thing| kind.as_ref().is_none_or(|own| own == thing.name()));
                Vec::from_iter(doomed).iter().try_for_each(|thing| sheet.remove(thing))
            }
            _ => dabs.iter().try_for_each(|&dab| self.paint(dab, sheet)),
        }
    }

    fn paint(&self, dab: Dab, sheet: &mut Sheet) -> Result<()> {
        // The smallest brush still reaches a point.
        let radius = dab.radius.max(sheet.outline.spacing * 0.71);
        let mut heights = Vec::new();

        for (point, distance) in sheet.points_near(dab.at, radius) {
            let force = dab.strength * (1.0 - (distance / radius).powi(2)).powi(2);
            let height = stored_height(sheet, point)?;

            let wanted = match *self {
                Self::Lift(way) => height + way * force * LIFT * radius,
                Self::Smooth => height.lerp(mean_round(sheet, point, radius)?, force),
                Self::Flatten(level) => height.lerp(level, (force * 2.0).min(1.0)),
                _ => height,
            };
            heights.push((point, wanted));
        }

        if let Self::Lift(_) = self {
            let wanted = heights.iter().map(|&(_, height)| height);
            let extremes = [wanted.clone().reduce(f32::min), wanted.reduce(f32::max)];
            extremes.into_iter().flatten().try_for_each(|height| sheet.make_room_for(height))?;
        }

        for (point, height) in heights {
            let level = sheet.outline.level_of(height);
            let (chunk, place) = sheet.point(point)?;
            match *self {
                Self::Surface(surface) => chunk.surface[place] = surface,
                Self::Obstacle(obstacle) => chunk.obstacles[place] = obstacle,
                _ => chunk.heights[place] = level,
            }
        }
        Ok(())
    }
}

fn reach_of(dabs: &[Dab]) -> f32 {
    const WIDEST_OBJECT: f32 = 30.0;

    dabs.iter().map(|dab| dab.at.distance(dabs[0].at) + dab.radius + WIDEST_OBJECT).fold(0.0, f32::max)
}

/// Before rivers and cliffs have shaped it.
fn stored_height(sheet: &mut Sheet, point: IVec2) -> Result<f32> {
    let level = sheet.point(point).map(|(chunk, place)| chunk.heights[place])?;
    Ok(sheet.outline.height_of(level))
}

/// A wide brush also looks further, or it would take an age to soften a hill.
fn mean_round(sheet: &mut Sheet, point: IVec2, radius: f32) -> Result<f32> {
    let far = (radius / sheet.outline.spacing / 4.0).ceil() as i32;
    let steps =
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter().flat_map(|step| [step, step * far]);

    let sum: Result<f32> = steps.chain([IVec2::ZERO]).map(|step| stored_height(sheet, point + step)).sum();
    Ok(sum? / 9.0)
}

/// Each has its own turn and size, and stands on dry land with its footprint clear of others.
fn scatter(
    like: &Object,
    gap: f32,
    dabs: &[Dab],
    mut near: Vec<Thing>,
    sheet: &mut Sheet,
    random: &mut Random,
) -> Result<()> {
    // Adding one is what gives the map its kind.
    let sample = Thing::Object(WILD.to_owned(), like.moved_to(sheet.outline.origin));
    sheet.add(&sample).and_then(|()| sheet.remove(&sample)).context("cannot scatter that")?;

    for dab in dabs {
        for _ in 0..((dab.radius / gap).powi(2) as usize).clamp(1, MOST_SCATTERED) * TRIES {
            let offset =
                Vec2::from_angle(random.between(0.0, 7.0)) * dab.radius * random.between(0.0, 1.0).sqrt();
            let mut object = like.moved_to(tidy(dab.at + offset));
            object.facing = random.below(360) as f32;
            object.size = rounded(like.size * random.between(0.8, 1.25), 2);

            let is_in_the_way = |thing: &Thing| {
                let Thing::Object(_, other) = thing else { return false };
                (other.kind == object.kind && other.at.distance(object.at) < gap)
                    || overlap(other, &object, &sheet.outline)
            };
            if is_dry(sheet.map, object.at) && !near.iter().any(is_in_the_way) {
                near.push(Thing::Object(WILD.to_owned(), object));
                sheet.add(&near[near.len() - 1])?;
            }
        }
    }
    Ok(())
}

fn is_dry(map: &Map, at: Vec2) -> bool {
    let outline = map.outline();
    at.clamp(outline.origin, outline.end()) == at
        && outline.water.as_ref().is_none_or(|own| map.land(at) > own.level)
}
