//! Where things are in the world, and which way they lie. Markers, click-to-walk and bots all ask here.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Trigger, bearing};

use super::{Craft, FoeKey, ItemKey, LORE, Node};
use crate::field::FieldId;

/// How far from a merchant his customers stand.
const COUNTER: f32 = 2.5;

/// A place in some zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub zone: FieldId,
    pub at: Vec2,
}

/// Walking into its trigger takes a general to another zone.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    pub trigger: &'static Trigger,
    pub to: FieldId,
}

impl Spot {
    /// Where to walk in a zone so as to get here: the place itself, or a border.
    pub fn approach(self, from: FieldId) -> Vec2 {
        if self.zone == from {
            return self.at;
        }
        // Every zone borders the hub.
        let border = Border::all_of(from).max_by_key(|border| border.to == self.zone);
        border.map_or(self.at, Border::centre)
    }

    /// The nearest of some places, where any in the same zone is nearer than any that is not.
    pub fn nearest(self, others: impl IntoIterator<Item = Self>) -> Option<Self> {
        let cost =
            |other: &Self| (other.zone != self.zone, other.approach(self.zone).distance(self.at) as u32);
        others.into_iter().min_by_key(cost)
    }

    /// Where one who falls here returns: in front of the merchant who is the shortest walk away.
    pub fn haven(self) -> Vec2 {
        let merchants =
            LORE.people.values().filter(|person| person.at.0 == self.zone && !person.sells.is_empty());
        let field = self.zone.get();
        let walk = |to| field.paths().route(self.at, to).map_or(u32::MAX, |route| route.length() as u32);

        let nearest = merchants.map(|person| person.at.spawn()).min_by_key(|spawn| walk(spawn.at));
        nearest.map_or(field.camps[0], |spawn| field.shift(spawn.at, bearing(spawn.facing) * COUNTER))
    }

    pub fn of_foe(foe: &FoeKey) -> impl Iterator<Item = Self> {
        LORE.zones.iter().flat_map(move |(&zone, lore)| {
            let posts = lore.foes.iter().filter(move |(_, band)| band.contains_key(foe));
            // A ship is fought from the shore.
            let kinds = posts.map(move |(site, _)| if foe.is_ship() { "cannon" } else { site.as_str() });
            kinds.flat_map(move |kind| Self::of_sites(zone, kind))
        })
    }

    pub fn of_station(craft: Craft) -> impl Iterator<Item = Self> {
        FieldId::ZONES.into_iter().flat_map(move |zone| Self::of_sites(zone, craft.station()))
    }

    /// Where an item grows, or else who drops it, or else who sells it.
    pub fn of_item(item: &ItemKey) -> Vec<Self> {
        let nodes = LORE.zones.iter().flat_map(|(&zone, lore)| {
            let nodes = Node::all_in(zone).filter(|node| lore.yields[&node.resource].contains_key(item));
            nodes.map(move |node| Self { zone, at: node.at })
        });
        let carriers = LORE.foes.iter().filter(|(_, foe)| foe.loot.contains_key(item));
        let sellers = LORE.people.values().filter(|person| person.sells.contains(item));

        let sources: [Vec<_>; 3] = [
            nodes.collect(),
            carriers.flat_map(|(foe, _)| Self::of_foe(foe)).collect(),
            sellers.map(|person| person.at.spot()).collect(),
        ];
        sources.into_iter().find(|spots| !spots.is_empty()).unwrap_or_default()
    }

    pub fn of_sites(zone: FieldId, kind: &str) -> impl Iterator<Item = Self> {
        zone.get().sites(kind).map(move |spawn| Self { zone, at: spawn.at })
    }
}

impl Border {
    pub fn all_of(zone: FieldId) -> impl Iterator<Item = Self> {
        let triggers = zone.get().outline().triggers.iter();
        triggers.filter_map(|trigger| {
            Some(Self { trigger, to: FieldId::named(&trigger.leads_to.as_ref()?.map)? })
        })
    }

    pub fn centre(self) -> Vec2 {
        self.trigger.corner + (self.trigger.sides[0] + self.trigger.sides[1]) / 2.0
    }

    /// Where one who crosses it stands.
    pub fn arrival(self) -> Option<Spot> {
        Spot::of_sites(self.to, &self.trigger.leads_to.as_ref()?.spawn).next()
    }
}
