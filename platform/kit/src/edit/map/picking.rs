//! What is under the pointer, and where things appear on the screen.

use yanwu_render::Lens;
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};
use yanwu_sdk::view::{Frame, Ray};
use yanwu_world::map::{Map, bearing};

use super::things::{Thing, centre_of};
use super::tools::Tool;
use super::{MapEditor, scenery};
use crate::edit::work::{Editor, Viewing};

/// How near the pointer must be, in pixels.
const GRASP: f32 = 9.0;
/// From the middle of a selection to its knobs, as a share of the camera's distance.
const KNOB_REACH: f32 = 0.065;
/// No model reaches further from its place than this, at its own size.
const WIDEST_MODEL: f32 = 25.0;

/// A part of the selection that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Turn,
    Scale,
    Point(usize),
    /// Dragging it adds a point with this index.
    Between(usize),
}

/// Unlike the lens's own, it goes on past the picture's edges.
pub fn pixel(lens: &Lens, point: Vec3) -> Option<Vec2> {
    let clip = lens.matrix * point.extend(1.0);
    (clip.w > clip.z).then(|| (clip.xy() / clip.w * Vec2::new(1.0, -1.0) + 1.0) / 2.0 * lens.size)
}

/// On the land, or on the water where that is higher.
pub fn surface(map: &Map, at: Vec2) -> Vec3 {
    let (ground, water) = (map.ground(at), map.outline().water.as_ref());
    ground.with_y(water.map_or(ground.y, |water| ground.y.max(water.level)))
}

/// Where its mark is drawn.
pub fn place_of(thing: &Thing, map: &Map) -> Vec3 {
    thing.in_the_air().unwrap_or_else(|| surface(map, thing.points()[0]))
}

/// The line that stands for it, if it is more than a point.
pub fn line_of(thing: &Thing) -> Vec<Vec2> {
    let points = thing.points();

    match thing {
        Thing::River(river) => river.course(),
        Thing::Trigger(_) | Thing::Route(..) => [&points[..], &points[..1]].concat(),
        _ => points,
    }
}

/// Where a ray first meets the surface. Past the map's edge, that goes on as it is there.
fn landing(map: &Map, ray: Ray, distance: f32) -> Option<Vec2> {
    const STEPS: u16 = 600;

    let point = |along: f32| ray.origin + ray.direction * along;
    let is_under = |along: &f32| point(*along).y < surface(map, point(*along).xz()).y;
    let step = distance / 100.0;

    let under = (1..=STEPS).map(|count| f32::from(count) * step).find(is_under)?;
    let halve = |(over, under): (f32, f32), _| {
        let middle = over.midpoint(under);
        if is_under(&middle) { (over, middle) } else { (middle, under) }
    };
    Some(point((0..12).fold((under - step, under), halve).1).xz())
}

impl MapEditor {
    pub(super) fn aim(&mut self, viewing: Viewing) {
        let ray = viewing.pointer.map(|pixel| self.lens(viewing.stage).ray(pixel));
        self.cursor = ray.and_then(|ray| landing(&self.map, ray, self.orbit.distance()));
    }

    /// Those that are drawn, on layers that are shown.
    pub(super) fn things_in_sight(&self) -> impl Iterator<Item = Thing> {
        let near = Thing::near(&self.map, self.orbit.focus.xz(), scenery::reach(&self.map, &self.orbit));
        near.filter(|thing| self.layers.shows(thing.layer()))
    }

    pub(super) fn knobs(&self) -> Vec<(Knob, Vec2)> {
        let Some(centre) = centre_of(&self.selection).filter(|_| self.toolbox.tool == Tool::Select) else {
            return Vec::new();
        };
        let facing = match &self.selection[..] {
            [Thing::Object(_, object)] => object.facing,
            [Thing::Spawn(spawn)] => spawn.facing,
            [Thing::Emitter(emitter)] => emitter.facing,
            [Thing::Sound(_) | Thing::Lamp(_)] => return Vec::new(),
            [line] => {
                let points = line.points();
                let middles = points
                    .array_windows()
                    .zip(1..)
                    .map(|([from, to], own)| (Knob::Between(own), from.midpoint(*to)));
                let middles: Vec<_> =
                    middles.filter(|_| !matches!(line, Thing::Trigger(_) | Thing::Bridge(_))).collect();
                return points
                    .into_iter()
                    .enumerate()
                    .map(|(own, at)| (Knob::Point(own), at))
                    .chain(middles)
                    .collect();
            }
            _ => 180.0,
        };

        let arm = bearing(facing) * self.orbit.distance() * KNOB_REACH;
        vec![(Knob::Turn, centre + arm), (Knob::Scale, centre - arm.perp())]
    }

    pub(super) fn knob_at(&self, viewing: Viewing) -> Option<Knob> {
        let (lens, pointer) = (self.lens(viewing.stage), viewing.pointer?);
        let is_held =
            |at| pixel(&lens, surface(&self.map, at)).is_some_and(|own| own.distance(pointer) < GRASP);

        self.knobs().into_iter().find(|&(_, at)| is_held(at)).map(|(knob, _)| knob)
    }

    /// Marks come before models, and models before the ground that a trigger covers.
    pub(super) fn thing_at(&mut self, viewing: Viewing) -> Option<Thing> {
        let (lens, pointer) = (self.lens(viewing.stage), viewing.pointer?);
        let open = self.things_in_sight().filter(|thing| self.layers.is_open(thing.layer()));
        let (objects, marked): (Vec<_>, Vec<_>) = open.partition(|thing| matches!(thing, Thing::Object(..)));

        let nearest = |things: &[Thing]| {
            let measured =
                things.iter().filter_map(|thing| Some((self.pixels_to(thing, &lens, pointer)?, thing)));
            let nearest = measured.min_by(|first, second| first.0.total_cmp(&second.0));
            nearest.filter(|&(pixels, _)| pixels < GRASP).map(|(_, thing)| thing.clone())
        };
        let (mark, foot) = (nearest(&marked), nearest(&objects));
        let is_entered = |thing: &Thing| matches!((thing, self.cursor), (Thing::Trigger(own), Some(at)) if own.contains(at));
        let trigger = marked.iter().find(|thing| is_entered(thing)).cloned();

        mark.or_else(|| self.model_on(lens.ray(pointer), objects, viewing)).or(foot).or(trigger)
    }

    /// A line counts as a little further off than it is, so that a mark on it can still be picked.
    fn pixels_to(&self, thing: &Thing, lens: &Lens, pointer: Vec2) -> Option<f32> {
        let line = line_of(thing);
        if line.len() == 1 {
            return Some(pixel(lens, place_of(thing, &self.map))?.distance(pointer));
        }

        let cursor = self.cursor?;
        let nearest = line.array_windows().map(|&[from, to]| {
            let share = (cursor - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
            from.lerp(to, share.clamp(0.0, 1.0))
        });
        let pixels = nearest.filter_map(|at| Some(pixel(lens, surface(&self.map, at))?.distance(pointer)));
        Some(pixels.reduce(f32::min)? + GRASP / 3.0)
    }

    /// The easel's scenery cannot be picked, so twins of those near the ray stand in for a moment.
    fn model_on(&mut self, ray: Ray, objects: Vec<Thing>, viewing: Viewing) -> Option<Thing> {
        let set = &mut self.scenery.set;
        let twins = objects.iter().zip(0..).filter_map(|(thing, key)| {
            let Thing::Object(_, object) = thing else { return None };
            let placing = self.map.placing(object);
            let aside = (placing.w_axis.truncate() - ray.origin).cross(ray.direction).length();

            let node = self.models.get(&object.kind).filter(|_| aside < WIDEST_MODEL * object.size)?.node;
            Some(set.stage.add_scenery(node.transformed(placing).keyed(key)))
        });
        let twins: Vec<_> = twins.collect();

        set.show(Frame::new(self.orbit.camera()), viewing.now);
        let key = set.scene.pick(ray).pick.and_then(|pick| pick.key);

        twins.into_iter().for_each(|twin| set.stage.free(twin));
        objects.into_iter().nth(key? as usize)
    }
}
