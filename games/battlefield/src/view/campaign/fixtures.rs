//! The people and things of a zone that a general can walk up to and use.

use yanwu_sdk::Account;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::Ray;
use yanwu_world::map::{Spawn, bearing};

use super::desk::Act;
use super::dossier::Dossier;
use super::windows::{Dialogue, Market, Window, Workshop};
use crate::catalogue::{Creature, Resource};
use crate::field::Field;
use crate::hero::Name;
use crate::lore::{Craft, LORE, Node, PersonKey};
use crate::view::pilot::FETCHING;
use crate::view::present::Present;
use crate::wire::{Ask, Kind, Prize, Thing, Unit};

/// The interact key walks this far to a fixture.
const AT_HAND: f32 = 8.0;
/// A person is not shown while a ward who looks the same is this near.
const DOUBLE: f32 = 15.0;
/// What is to be picked up counts as this much nearer.
const EAGERNESS: f32 = 3.0;
/// The pointer is on a fixture when its ray passes through a ball of this radius that stands there.
const BULK: f32 = 1.15;

#[derive(Default)]
pub struct Fixtures(pub Vec<Fixture>);

pub struct Fixture {
    pub role: Role,
    pub at: Vec2,
    pub facing: Vec2,
}

pub enum Role {
    Person(&'static PersonKey),
    Node { number: u16, resource: Resource, is_spent: bool },
    Find(u32, Prize),
    Station(Craft),
    Market,
    Stall(Account, Name),
    Cannon(u8),
}

impl Fixture {
    /// To where a person's name goes.
    pub const PERSON_HEIGHT: f32 = 2.7;
}

impl Fixtures {
    pub fn of(present: &Present, dossier: &Dossier) -> Self {
        let field = present.field;
        let sited = |role, spawn: &Spawn| Fixture { role, at: spawn.at, facing: bearing(spawn.facing) };
        let lying = |role, at: Vec2| Fixture { role, at, facing: Vec2::from_angle(at.x + at.y) };

        let people = LORE.people.iter().filter(|(_, person)| {
            let is_double = |unit: &Unit| {
                unit.kind == Kind::Folk(person.folk) && unit.position.distance(person.at.spot().at) < DOUBLE
            };
            person.at.0 == field.id && !present.units().any(is_double)
        });
        let people = people.map(|(key, person)| sited(Role::Person(key), person.at.spawn()));

        let nodes = (0..).zip(Node::all_in(field.id)).map(|(number, Node { resource, at })| {
            lying(Role::Node { number, resource, is_spent: dossier.spent.contains(&number) }, at)
        });
        let stations = Craft::ALL.into_iter().flat_map(|craft| {
            field.sites(craft.station()).map(move |spawn| sited(Role::Station(craft), spawn))
        });
        let markets = field.sites("market").map(|spawn| sited(Role::Market, spawn));
        let stalls = (dossier.pitches.iter().zip(field.sites("stall")))
            .map(|((account, keeper), spawn)| sited(Role::Stall(*account, keeper.clone()), spawn));
        let cannon = (0..).zip(field.sites("cannon")).map(|(number, spawn)| Fixture {
            facing: aim_from(spawn.at, present).unwrap_or(bearing(spawn.facing)),
            ..sited(Role::Cannon(number), spawn)
        });
        let finds =
            dossier.finds.iter().map(|find| lying(Role::Find(find.number, find.prize.clone()), find.at));

        Self(
            people
                .chain(nodes)
                .chain(stations)
                .chain(markets)
                .chain(stalls)
                .chain(cannon)
                .chain(finds)
                .collect(),
        )
    }

    /// What the interact key would use. Reviving an ally comes first.
    pub fn at_hand(&self, present: &Present) -> Option<&Fixture> {
        let me = present.subject().filter(|me| present.own.is_some() && me.is_standing())?;
        let is_needed = present.fallen_allies().any(|ally| ally.distance_to(me) < FETCHING);

        let near = self.usable().filter(|fixture| !is_needed && fixture.at.distance(me.position) < AT_HAND);
        least(near, |fixture| {
            fixture.at.distance(me.position)
                - if matches!(fixture.role, Role::Find(..)) { EAGERNESS } else { 0.0 }
        })
    }

    /// A unit under the pointer comes first.
    pub fn pointed_at(&self, ray: Ray, field: &Field) -> Option<&Fixture> {
        let offset = |fixture: &Fixture| field.ground(fixture.at) + Vec3::Y * BULK - ray.origin;
        let miss = |fixture: &Fixture| offset(fixture).reject_from_normalized(ray.direction).length();
        let sight = ray.pick.map_or(f32::INFINITY, |pick| pick.at.distance(ray.origin) + 2.0 * BULK);

        let on_ray = self.usable().filter(|fixture| {
            miss(fixture) < BULK && (0.0..sight).contains(&offset(fixture).dot(ray.direction))
        });
        least(on_ray, miss).filter(|_| ray.pick.is_none_or(|pick| pick.key.is_none()))
    }

    /// The one that stands just there.
    pub fn at(&self, place: Vec2) -> Option<&Fixture> {
        self.0.iter().rev().find(|fixture| fixture.at.distance(place) < 0.01)
    }

    pub fn nearest(&self, to: Vec2, is_wanted: impl Fn(&Role) -> bool) -> Option<&Fixture> {
        least(self.usable().filter(|fixture| is_wanted(&fixture.role)), |fixture| fixture.at.distance(to))
    }

    pub fn nearest_cannon(&self, to: Vec2) -> Option<Vec2> {
        self.nearest(to, |role| matches!(role, Role::Cannon(_))).map(|cannon| cannon.at)
    }

    /// Whether one who stands here has just gathered something.
    pub fn is_by_spent_node(&self, place: Vec2) -> bool {
        let mut spent =
            self.0.iter().filter(|fixture| matches!(fixture.role, Role::Node { is_spent: true, .. }));
        spent.any(|node| node.at.distance(place) < node.role.reach())
    }

    fn usable(&self) -> impl Iterator<Item = &Fixture> {
        self.0.iter().filter(|fixture| fixture.role.is_usable())
    }
}

impl Role {
    pub fn is_usable(&self) -> bool {
        !matches!(self, Self::Node { is_spent: true, .. } | Self::Find(_, Prize::Beast(_)))
    }

    pub fn reach(&self) -> f32 {
        match self {
            Self::Node { .. } | Self::Find(..) | Self::Cannon(_) => LORE.tuning.reach.hand,
            Self::Person(_) | Self::Station(_) | Self::Market | Self::Stall(..) => LORE.tuning.reach.talk,
        }
    }

    /// What using it does.
    pub fn act(&self) -> Act {
        match self {
            Self::Person(person) => Act::Show(Window::Dialogue(Dialogue { person, topic: None })),
            Self::Node { number, .. } => Act::Ask(Ask::Use(Thing::Node(*number))),
            Self::Find(number, _) => Act::Ask(Ask::Use(Thing::Find(*number))),
            Self::Station(craft) => Act::Show(Window::Workshop(Workshop { craft: *craft, chosen: None })),
            Self::Market => Act::Show(Window::Market(Market::default())),
            Self::Stall(account, keeper) => {
                Act::Show(Window::Market(Market::at_stall(*account, keeper.clone())))
            }
            Self::Cannon(number) => Act::Ask(Ask::Use(Thing::Cannon(*number))),
        }
    }
}

/// A cannon is laid on the nearest ship that is afloat.
fn aim_from(cannon: Vec2, present: &Present) -> Option<Vec2> {
    let ships =
        present.units().filter(|unit| unit.kind == Kind::Creature(Creature::Warship) && unit.is_standing());
    ships.map(|ship| ship.position - cannon).min_by(|a, b| a.length().total_cmp(&b.length()))?.try_normalize()
}

fn least<'a>(
    fixtures: impl Iterator<Item = &'a Fixture>,
    cost: impl Fn(&Fixture) -> f32,
) -> Option<&'a Fixture> {
    fixtures.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
