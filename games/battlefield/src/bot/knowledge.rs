//! What a player of the campaign has been told, for those who play it with no window.

use std::collections::BTreeMap;

use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{Receipt, Tick};

use crate::hero::{Hero, Stall};
use crate::lore::Spot;
use crate::wire::{
    Companion, FieldId, Find, Listing, News, Own, Request, SceneNews, Step, Tag, Trade, Unit, UnitId,
};

/// A far unit is in one snapshot of every few, and is forgotten after this many ticks without one.
const MEMORY: u32 = 6;

#[derive(Default)]
pub struct Knowledge {
    /// The account's generals, while it is at the gate.
    pub roll: Option<Vec<Hero>>,
    pub hero: Option<Hero>,
    /// There is none until a zone's first snapshot.
    pub moment: Option<Moment>,
    pub tags: BTreeMap<UnitId, Tag>,
    pub finds: Vec<Find>,
    pub spent: Vec<u16>,
    pub is_toiling: bool,
    pub scene: Option<SceneNews>,
    pub solicitor: Option<UnitId>,
    pub trade: Option<Trade>,
    pub party: Vec<Companion>,
    pub listings: Vec<Listing>,
    pub stall: Stall,
    /// Each with the tick on which it was last seen.
    seen: BTreeMap<UnitId, (Unit, u32)>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub zone: FieldId,
    pub tick: Tick,
    pub own: Own,
    receipt: Receipt,
}

impl Knowledge {
    pub fn hear(&mut self, news: &News) {
        match news.clone() {
            News::Roll(heroes) => *self = Self { roll: Some(heroes), ..Self::default() },
            News::Entered(_) => *self = Self::default(),
            News::Snapshot(snapshot) => {
                let (zone, tick) = (snapshot.standing, snapshot.units.tick());

                self.moment = snapshot.own.map(|(receipt, own)| Moment { zone, tick, own, receipt });
                self.seen
                    .extend(snapshot.open_on(zone.get()).into_iter().map(|unit| (unit.id, (unit, tick.0))));
                self.seen.retain(|_, (_, seen)| tick.0 < *seen + MEMORY);
            }
            News::Tags(tags) => self.tags.extend(tags),
            News::Hero(hero) => self.hero = Some(*hero),
            News::Finds(finds) => self.finds = finds,
            News::Spent(nodes) => self.spent = nodes,
            News::Toiling(toil) => self.is_toiling = toil.is_some(),
            News::Scene(scene) => self.scene = scene,
            News::Solicited(unit) => self.solicitor = Some(unit),
            News::Trade(trade) => (self.trade, self.solicitor) = (trade.map(|trade| *trade), None),
            News::Party(party) => self.party = party,
            News::Listings { listings, .. } => self.listings = listings,
            News::Stall(stall) => self.stall = stall,
            News::Notice(_) | News::Refused(_) | News::Invited(_) | News::Pitches(_) | News::Following(_) => {
            }
        }
    }

    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.seen.values().map(|(unit, _)| unit)
    }
}

impl Moment {
    pub fn spot(&self) -> Spot {
        Spot { zone: self.zone, at: self.own.body.position }
    }

    pub fn request(&self, step: Step) -> Request {
        super::request(step, self.tick, self.receipt)
    }

    /// A step on the way to a place, across borders if need be. There is none once it is near enough.
    pub fn towards(&self, goal: Spot, near_enough: f32) -> Option<Step> {
        let (from, to): (Vec2, Vec2) = (self.own.body.position, goal.approach(self.zone));
        let is_far = goal.zone != self.zone || from.distance(to) > near_enough;

        is_far.then(|| Step { heading: self.zone.get().steer(from, to), intent: None })
    }
}
