//! Effects that are running, and when their particles are born and die.

pub mod effect;
mod particle;

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

pub use effect::Effect;
use effect::{Emitter, MOST_ALIVE};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use particle::Particle;
pub use particle::Sprite;
use yanwu_sdk::Random;
use yanwu_sdk::view::{EffectId, Handle};

use crate::resources::linear;
use crate::scene::Placed;

/// While this many are alive, none is born.
const MOST_PARTICLES: usize = 50_000;
/// Past this many bursts at once, new ones are dropped.
const MOST_BURSTS: usize = 1000;
/// How long an emitter with no duration runs in a burst, in seconds.
const BURST_DURATION: f32 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    Scenery(Handle),
    InFrame(EffectId, Option<u32>),
}

/// What an effect's node is like now.
pub struct Source {
    effect: Rc<Effect>,
    place: Affine3A,
    tint: Vec4,
}

pub struct Particles {
    /// Those that have a node. Nodes of one identity are told apart by their order.
    held: BTreeMap<(Identity, u32), Running>,
    /// Bursts, and those whose node has gone.
    loose: Vec<Running>,
    /// Bursts that begin with the next frame.
    due: Vec<Source>,
    now: f64,
    random: Random,
}

struct Running {
    source: Source,
    began: f64,
    /// Up to when it has emitted.
    reached: f64,
    /// When it stops emitting.
    ends: f64,
    /// One for each emitter.
    streams: Vec<Stream>,
}

#[derive(Default)]
struct Stream {
    /// From the oldest.
    particles: Vec<Particle>,
    /// The part of a particle that is owed.
    owed: f32,
    has_burst: bool,
}

impl Source {
    pub fn of(placed: &Placed, effect: &Rc<Effect>) -> Self {
        Self { effect: Rc::clone(effect), place: placed.world, tint: linear(placed.node.tint) }
    }
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            held: BTreeMap::new(),
            loose: Vec::new(),
            due: Vec::new(),
            now: 0.0,
            random: Random::seeded(0),
        }
    }
}

impl Particles {
    pub fn burst(&mut self, effect: Rc<Effect>, place: Affine3A) {
        if self.due.len() + self.loose.len() < MOST_BURSTS && place.is_finite() {
            self.due.push(Source { effect, place, tint: Vec4::ONE });
        }
    }

    pub fn advance(&mut self, now: f64, sources: impl Iterator<Item = (Identity, Source)>) {
        self.now = now;
        let alive: usize =
            self.all().flat_map(|running| &running.streams).map(|stream| stream.particles.len()).sum();
        let mut birth = Birth { now, room: MOST_PARTICLES.saturating_sub(alive), random: &mut self.random };
        let mut unclaimed = mem::take(&mut self.held);

        for (identity, source) in sources {
            // Scenery has been burning or flowing since before anyone came near.
            let head_start =
                if matches!(identity, Identity::Scenery(_)) { source.effect.longest_life() } else { 0.0 };
            let (place, tint) = (source.place, source.tint);

            let namesake = self.held.range((identity, 0)..=(identity, u32::MAX)).next_back();
            let identity = (identity, namesake.map_or(0, |((_, number), _)| number + 1));

            let running = unclaimed.remove(&identity);
            let mut running =
                running.unwrap_or_else(|| Running::new(source, now - f64::from(head_start), f64::INFINITY));
            running.source.tint = tint;
            running.advance(place, &mut birth);
            self.held.insert(identity, running);
        }

        self.loose
            .extend(unclaimed.into_values().map(|running| Running { ends: running.reached, ..running }));
        self.loose.extend(self.due.drain(..).map(|source| {
            let end_of = |emitter: &Emitter| {
                emitter.delay
                    + emitter.duration.unwrap_or(if emitter.rate > 0.0 { BURST_DURATION } else { 0.0 })
            };
            let length = source.effect.emitters.iter().map(end_of).fold(1e-3, f32::max);
            Running::new(source, now, now + f64::from(length) + 1e-3)
        }));

        self.loose.retain_mut(|running| {
            running.advance(running.source.place, &mut birth);
            now < running.ends || running.streams.iter().any(|stream| !stream.particles.is_empty())
        });
    }

    pub fn is_settling(&self) -> bool {
        !(self.loose.is_empty() && self.due.is_empty())
    }

    /// The particles that pass a test of their sprite, in no order.
    pub fn sprites(&self, wind: Vec2, is_wanted: impl Fn(&Sprite) -> bool) -> Vec<Sprite> {
        let mut sprites = Vec::new();

        for Running { source, streams, .. } in self.all() {
            for (emitter, stream) in source.effect.emitters.iter().zip(streams) {
                let mut before = None;
                for particle in &stream.particles {
                    let sprite = particle.sprite(emitter, self.now, wind, source.tint, before.as_ref());
                    sprites.extend(Some(sprite).filter(&is_wanted));
                    before = Some(sprite);
                }
            }
        }
        sprites
    }

    fn all(&self) -> impl Iterator<Item = &Running> {
        self.held.values().chain(&self.loose)
    }
}

/// What all emitters share during one frame.
struct Birth<'a> {
    now: f64,
    /// How many more particles may be born.
    room: usize,
    random: &'a mut Random,
}

impl Running {
    fn new(source: Source, began: f64, ends: f64) -> Self {
        let streams = source.effect.emitters.iter().map(|_| Stream::default()).collect();
        Self { source, began, reached: began, ends, streams }
    }

    /// Emits along the way from its last place to this one.
    fn advance(&mut self, place: Affine3A, birth: &mut Birth) {
        let (last, since, now) = (Vec3::from(self.source.place.translation), self.reached, birth.now);
        let travel = Vec3::from(place.translation) - last;
        let elapsed = (now - since).max(1e-6);

        for (emitter, stream) in self.source.effect.emitters.iter().zip(&mut self.streams) {
            let opens = self.began + f64::from(emitter.delay);
            let closes =
                emitter.duration.map_or(self.ends, |duration| self.ends.min(opens + f64::from(duration)));
            // What would already have died need not be born.
            let (from, to) = (since.max(opens).max(now - f64::from(emitter.life[1])), now.min(closes));

            let bursts = opens <= now.min(self.ends) && !mem::replace(&mut stream.has_burst, true);
            let each_second = emitter.rate + emitter.per_metre * travel.length() / elapsed as f32;
            stream.owed += each_second * (to - from).max(0.0) as f32;
            let flowed = (stream.owed as usize).min(MOST_ALIVE);
            stream.owed = stream.owed.fract();

            let births = std::iter::repeat_n(opens, if bursts { emitter.burst as usize } else { 0 })
                .chain((1..=flowed).map(|number| from + (to - from) * number as f64 / flowed as f64));

            stream.particles.retain(|particle| particle.is_alive(now));
            for born in births.take(birth.room.min(MOST_ALIVE - stream.particles.len())) {
                let translation = last + travel * ((born - since) / elapsed) as f32;
                let particle = Particle::new(
                    emitter,
                    &Affine3A { translation: translation.into(), ..place },
                    born,
                    birth.random,
                );

                stream.particles.extend(particle.is_alive(now).then_some(particle));
                birth.room -= 1;
            }
        }
        (self.source.place, self.reached) = (place, now);
    }
}
