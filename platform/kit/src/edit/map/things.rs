//! All that can be selected on a map. A thing is a plain value, and is found again by being equal.

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_world::map::{Bridge, Cliff, Emitter, Lamp, Map, Object, River, Sound, Spawn, Trigger};

use super::layers::Layer;
use crate::edit::form::rounded;

/// The group of objects that belong with no others.
pub const WILD: &str = "wild";

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    /// With its group.
    Object(String, Object),
    Emitter(Emitter),
    Sound(Sound),
    Lamp(Lamp),
    Spawn(Spawn),
    Trigger(Trigger),
    River(River),
    Cliff(Cliff),
    Bridge(Bridge),
    Route(String, Vec<Vec2>),
}

/// A turn and a change of size about a centre, and then a move.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub centre: Vec2,
    /// Clockwise.
    pub degrees: f32,
    pub factor: f32,
    pub by: Vec2,
}

impl Shift {
    pub const NONE: Self = Self { centre: Vec2::ZERO, degrees: 0.0, factor: 1.0, by: Vec2::ZERO };

    fn of(self, at: Vec2) -> Vec2 {
        self.centre
            + Vec2::from_angle(self.degrees.to_radians()).rotate(at - self.centre) * self.factor
            + self.by
    }
}

/// To the centimetre.
pub fn tidy(at: Vec2) -> Vec2 {
    at.map(|metres| rounded(metres, 2))
}

/// The middle of a box round them.
pub fn centre_of(things: &[Thing]) -> Option<Vec2> {
    let points = things.iter().flat_map(Thing::points);
    Some(points.clone().reduce(Vec2::min)?.midpoint(points.reduce(Vec2::max)?))
}

impl Thing {
    /// Those of the outline, and of each chunk that is within `reach` of a place.
    pub fn near(map: &Map, at: Vec2, reach: f32) -> impl Iterator<Item = Self> {
        let outline = map.outline();
        let (first, last) = (outline.chunk_at(at - reach), outline.chunk_at(at + reach));
        let plots = map.plots().filter(move |plot| plot.index.clamp(first, last) == plot.index);

        let in_chunks = plots.map(|plot| plot.chunk).flat_map(|chunk| {
            let groups = chunk.objects.iter();
            (groups.flat_map(|(group, own)| {
                own.iter().map(|object| Self::Object(group.clone(), object.clone()))
            }))
            .chain(chunk.particles.iter().cloned().map(Self::Emitter))
            .chain(chunk.sounds.iter().cloned().map(Self::Sound))
            .chain(chunk.lamps.iter().cloned().map(Self::Lamp))
        });
        (outline.spawns.iter().cloned().map(Self::Spawn))
            .chain(outline.triggers.iter().cloned().map(Self::Trigger))
            .chain(outline.rivers.iter().cloned().map(Self::River))
            .chain(outline.cliffs.iter().cloned().map(Self::Cliff))
            .chain(outline.bridges.iter().cloned().map(Self::Bridge))
            .chain(outline.routes.iter().map(|(name, points)| Self::Route(name.clone(), points.clone())))
            .chain(in_chunks)
    }

    pub fn all(map: &Map) -> impl Iterator<Item = Self> {
        Self::near(map, Vec2::ZERO, f32::INFINITY)
    }

    /// With its group.
    pub fn as_object(&self) -> Option<(&String, &Object)> {
        if let Self::Object(group, object) = self { Some((group, object)) } else { None }
    }

    pub fn layer(&self) -> Layer {
        match self {
            Self::Object(..) => Layer::Objects,
            Self::Emitter(_) => Layer::Particles,
            Self::Sound(_) => Layer::Sounds,
            Self::Lamp(_) => Layer::Lights,
            Self::Spawn(_) | Self::Route(..) => Layer::Spawns,
            Self::Trigger(_) => Layer::Triggers,
            Self::River(_) | Self::Cliff(_) | Self::Bridge(_) => Layer::Landforms,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Object(_, Object { kind, .. }) | Self::Spawn(Spawn { kind, .. }) => kind,
            Self::Emitter(emitter) => &emitter.effect,
            Self::Sound(sound) => &sound.sound,
            Self::Trigger(Trigger { name, .. }) | Self::Route(name, _) => name,
            Self::Lamp(_) => "light",
            Self::River(_) => "river",
            Self::Cliff(_) => "cliff",
            Self::Bridge(_) => "bridge",
        }
    }

    /// Where it stands, or each point of its shape. There is at least one.
    pub fn points(&self) -> Vec<Vec2> {
        match self {
            Self::Object(_, Object { at, .. }) | Self::Spawn(Spawn { at, .. }) => vec![*at],
            Self::Emitter(Emitter { at, .. })
            | Self::Sound(Sound { at, .. })
            | Self::Lamp(Lamp { at, .. }) => {
                vec![at.xz()]
            }
            &Self::Trigger(Trigger { corner, sides: [first, second], .. }) => {
                vec![corner, corner + first, corner + first + second, corner + second]
            }
            Self::Bridge(bridge) => vec![bridge.from, bridge.to],
            Self::River(River { through, .. })
            | Self::Cliff(Cliff { through, .. })
            | Self::Route(_, through) => through.clone(),
        }
    }

    /// The points of one that can have any number, and the fewest that it needs.
    pub fn line_mut(&mut self) -> Option<(&mut Vec<Vec2>, usize)> {
        match self {
            Self::River(River { through, .. }) | Self::Cliff(Cliff { through, .. }) => Some((through, 2)),
            Self::Route(_, through) => Some((through, 1)),
            _ => None,
        }
    }

    /// The place of one that hangs in the air.
    pub fn in_the_air(&self) -> Option<Vec3> {
        match self {
            Self::Emitter(Emitter { at, .. })
            | Self::Sound(Sound { at, .. })
            | Self::Lamp(Lamp { at, .. }) => Some(*at),
            _ => None,
        }
    }

    /// With one of its points elsewhere. What hangs in the air keeps its height above the land.
    pub fn bent(mut self, index: usize, to: Vec2, map: &Map) -> Self {
        let to = tidy(to);

        match &mut self {
            Self::Object(_, Object { at, .. }) | Self::Spawn(Spawn { at, .. }) => *at = to,
            Self::Emitter(Emitter { at, .. })
            | Self::Sound(Sound { at, .. })
            | Self::Lamp(Lamp { at, .. }) => {
                *at = Vec3::new(to.x, rounded(at.y - map.land(at.xz()) + map.land(to), 2), to.y);
            }
            Self::Trigger(trigger) => stretch(trigger, index, to),
            Self::Bridge(Bridge { from, to: end, .. }) => *(if index == 0 { from } else { end }) = to,
            Self::River(River { through, .. })
            | Self::Cliff(Cliff { through, .. })
            | Self::Route(_, through) => {
                through[index] = to;
            }
        }
        self
    }

    pub fn shifted(mut self, shift: Shift, map: &Map) -> Self {
        let turn = |facing: &mut f32| *facing = rounded(*facing + shift.degrees, 1).rem_euclid(360.0);
        let scale = |size: &mut f32| *size = rounded(*size * shift.factor, 2);

        match &mut self {
            Self::Object(_, Object { facing, size, .. }) | Self::Emitter(Emitter { facing, size, .. }) => {
                turn(facing);
                scale(size);
            }
            Self::Spawn(spawn) => turn(&mut spawn.facing),
            Self::Lamp(lamp) => scale(&mut lamp.reach),
            Self::Trigger(Trigger { corner, sides, .. }) => {
                *sides = sides.map(|side| tidy(shift.of(*corner + side) - shift.of(*corner)));
                *corner = tidy(shift.of(*corner));
                return self;
            }
            _ => {}
        }
        self.points()
            .into_iter()
            .enumerate()
            .fold(self, |thing, (index, at)| thing.bent(index, shift.of(at), map))
    }
}

/// Moves one corner. The opposite one stays, and so do the directions of the sides.
fn stretch(trigger: &mut Trigger, index: usize, to: Vec2) {
    let [first, second] = trigger.sides;
    let (area, offset) = (first.perp_dot(second), to - trigger.corner);
    let shares = Vec2::new(offset.perp_dot(second), first.perp_dot(offset)) / area;

    let is_far = [[false, false], [true, false], [true, true], [false, true]][index].into();
    let (start, end) = (Vec2::select(is_far, Vec2::ZERO, shares), Vec2::select(is_far, shares, Vec2::ONE));

    trigger.corner = tidy(trigger.corner + first * start.x + second * start.y);
    trigger.sides = [first * (end.x - start.x), second * (end.y - start.y)].map(tidy);
}
