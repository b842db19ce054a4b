//! The one movement function, for the server and for a view's prediction.
//!
//! An actor goes a short stride at a time, and after each is put back outside whatever it has entered.
//! Rapier's character controller sweeps instead, and so hops on level ground and catches on walls.

use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{Ray, Vector};
use yanwu_sdk::glam::Vec3;

use super::contacts::{self, Contact};
use super::physics::Physics;
use super::placement::{is_within_reach, theirs};
use super::{Actor, ActorId, Ground, Moved, ObjectId, Thing};

/// An overlap or a gap that is smaller than this is a touch.
const SLACK: f32 = 0.002;

/// A longer move is cut short.
const MOST_STRIDES: f32 = 64.0;

/// After one stride.
const MOST_CORRECTIONS: usize = 8;

/// A platform that goes further in one move leaves its riders behind.
const LONGEST_CARRY: f32 = 1.0;

/// A dynamic body that an actor ran into, and the level direction in which it did.
pub type Bump = (ObjectId, Vec3);

pub fn slide(physics: &Physics, id: ActorId, actor: &Actor, by: Vec3, seconds: f32) -> (Moved, Vec<Bump>) {
    if !actor.is_sound() {
        let position = if is_within_reach(actor.position) { actor.position } else { Vec3::ZERO };
        return (Moved { position, ground: None, is_blocked: true }, Vec::new());
    }

    let by = if is_within_reach(actor.position + by) { by } else { Vec3::ZERO };
    let mut slider =
        Slider { physics, id, actor: *actor, contacts: Vec::new(), bumps: Vec::new(), is_blocked: false };

    // The world has moved since the actor last did.
    slider.actor.position += carry(physics, id, actor, seconds).unwrap_or_default();
    slider.get_clear();

    for stride in strides(by.with_y(0.0), actor) {
        let was_on_ground = by.y <= 0.0 && slider.ground().is_some();

        slider.advance(stride);
        if was_on_ground {
            slider.keep_to_ground();
        }
    }

    // Falling comes apart from walking, so that gravity neither slows a climb nor drags down a ramp.
    for stride in strides(Vec3::Y * by.y, actor) {
        if by.y > 0.0 || slider.ground().is_none() {
            slider.advance(stride);
        }
    }

    let moved =
        Moved { position: slider.actor.position, ground: slider.ground(), is_blocked: slider.is_blocked };
    (moved, slider.bumps)
}

fn strides(by: Vec3, actor: &Actor) -> impl Iterator<Item = Vec3> + use<> {
    let count = (by.length() / actor.stride()).ceil();

    std::iter::repeat_n(by / count, count.min(MOST_STRIDES) as usize)
}

/// How far a kinematic body under an actor's middle has taken it.
fn carry(physics: &Physics, id: ActorId, actor: &Actor, seconds: f32) -> Option<Vec3> {
    let near = actor.core().aabb(&actor.pose()).loosened(actor.rim() + LONGEST_CARRY);

    physics.queries(Some(id)).intersect_aabb_conservative(near).find_map(|(handle, collider)| {
        let owner = physics.owner(handle);
        let body = owner.carrier.filter(|_| !owner.is_dynamic)?;
        let carry = physics.motion(body)?.carried(actor.position, seconds);

        // On a slope, its middle is a little off the ground.
        let ray = Ray::new(theirs(actor.centre() + carry), Vector::NEG_Y);
        let reach = actor.height / 2.0 + actor.stride();

        let is_carried = carry != Vec3::ZERO && carry.length() <= LONGEST_CARRY;
        (is_carried && collider.shape().intersects_ray(collider.position(), &ray, reach)).then_some(carry)
    })
}

struct Slider<'a> {
    physics: &'a Physics,
    id: ActorId,
    actor: Actor,
    /// Where the actor is now.
    contacts: Vec<Contact>,
    bumps: Vec<Bump>,
    is_blocked: bool,
}

impl Slider<'_> {
    /// Takes a stride, unless that would wedge it into a place that is too narrow.
    fn advance(&mut self, stride: Vec3) {
        let (start, overlap) = (self.actor.position, self.overlap());

        self.actor.position += stride;
        self.get_clear();

        if self.overlap() > overlap.max(SLACK) {
            self.go_to(start);
            self.is_blocked = true;
        }
    }

    /// Follows ground that has dropped away by no more than it could climb.
    fn keep_to_ground(&mut self) {
        let start = self.actor.position;

        for _ in 0..MOST_CORRECTIONS {
            match self.deepest(|contact| contact.is_ground) {
                Some(ground) if ground.depth >= -SLACK => return,
                Some(ground) if start.y - self.actor.position.y - ground.depth <= self.margin() => {
                    self.actor.position.y += ground.depth;
                    self.get_clear();
                }
                _ => break,
            }
        }
        self.go_to(start);
    }

    fn get_clear(&mut self) {
        self.go_to(self.actor.position);

        for _ in 0..MOST_CORRECTIONS {
            let Some(contact) = self.deepest(|contact| contact.depth > SLACK) else { return };
            let level = contact.normal.with_y(0.0);

            let correction = if contact.is_ground {
                Vec3::Y * contact.depth
            } else if level.length() > contact.normal.y.abs() / 2.0 {
                // Straight out of a cliff would be partly up it.
                self.bump(contact, -level.normalize());
                level * contact.depth / level.length_squared()
            } else {
                self.is_blocked = true;
                contact.normal * contact.depth
            };
            self.go_to(self.actor.position + correction);
        }
    }

    fn bump(&mut self, contact: Contact, direction: Vec3) {
        self.is_blocked = true;

        if let Some(body) = contact.owner.carrier.filter(|_| contact.owner.is_dynamic)
            && self.bumps.iter().all(|&(known, _)| known != body)
        {
            self.bumps.push((body, direction));
        }
    }

    fn go_to(&mut self, position: Vec3) {
        self.actor.position = position;
        self.contacts = contacts::around(self.physics, self.id, &self.actor, self.margin());
    }

    /// How far the ground may drop in one stride.
    fn margin(&self) -> f32 {
        self.actor.step.max(self.actor.stride())
    }

    fn ground(&self) -> Option<Ground> {
        let contact = self.deepest(|contact| contact.is_ground && contact.depth >= -SLACK)?;

        match contact.owner.thing {
            Thing::Object(object) => Some(Ground { object, normal: contact.normal }),
            Thing::Actor(_) => None,
        }
    }

    fn overlap(&self) -> f32 {
        self.deepest(|_| true).map_or(0.0, |contact| contact.depth)
    }

    fn deepest(&self, is_wanted: impl FnMut(&Contact) -> bool) -> Option<Contact> {
        self.contacts
            .iter()
            .copied()
            .filter(is_wanted)
            .max_by(|first, second| first.depth.total_cmp(&second.depth))
    }
}
