//! All that the campaign has told this view, apart from snapshots.

use std::time::Duration;

use yanwu_sdk::Account;

use crate::catalogue::Resource;
use crate::hero::{Hero, Name, Stack, Stall};
use crate::lore::LORE;
use crate::view::hud::names::Names;
use crate::wire::{Ask, Companion, Find, Listing, News, PartyAsk, SceneNews, Trade, TradeAsk, UnitId};

/// A `Duration` is when the news came.
#[derive(Default)]
pub struct Dossier {
    /// A spectator has none.
    pub hero: Option<Hero>,
    hero_came: Duration,
    pub names: Names,
    pub finds: Vec<Find>,
    pub spent: Vec<u16>,
    pub toil: Option<(Resource, Duration)>,
    pub scene: Option<SceneNews>,
    solicitor: Option<(UnitId, Duration)>,
    pub trade: Option<Trade>,
    inviter: Option<(Name, Duration)>,
    pub party: Vec<Companion>,
    /// There are none until a search has been answered.
    pub listings: Option<Listings>,
    pub stall: Stall,
    pub pitches: Vec<(Account, Name)>,
    /// Whom a spectator has come with, until the camera has been told.
    pub following: Option<UnitId>,
}

pub struct Listings {
    pub page: u16,
    pub pages: u16,
    pub listings: Vec<Listing>,
}

impl Dossier {
    pub fn learn(&mut self, news: News, now: Duration) {
        match news {
            News::Tags(tags) => self.names.tags.extend(tags),
            News::Hero(hero) => (self.hero, self.hero_came) = (Some(*hero), now),
            News::Finds(finds) => self.finds = finds,
            News::Spent(spent) => self.spent = spent,
            News::Toiling(resource) => self.toil = resource.map(|resource| (resource, now)),
            News::Scene(scene) => self.scene = scene,
            News::Solicited(general) => self.solicitor = Some((general, now)),
            News::Trade(trade) => (self.trade, self.solicitor) = (trade.map(|trade| *trade), None),
            News::Invited(name) => self.inviter = Some((name, now)),
            News::Party(party) => self.party = party,
            News::Listings { page, pages, listings } => {
                self.listings = Some(Listings { page, pages, listings })
            }
            News::Stall(stall) => self.stall = stall,
            News::Pitches(pitches) => self.pitches = pitches,
            News::Following(general) => self.following = Some(general),
            News::Roll(_) | News::Entered(_) | News::Snapshot(_) | News::Notice(_) | News::Refused(_) => {}
        }
    }

    /// A question goes away as it is answered.
    pub fn note(&mut self, ask: &Ask) {
        match ask {
            Ask::Party(PartyAsk::Answer { .. }) => self.inviter = None,
            Ask::Trade(TradeAsk::With(_) | TradeAsk::Cancel) => self.solicitor = None,
            _ => {}
        }
    }

    /// Keeps only what crosses a border with the general.
    pub fn leave_zone(&mut self) {
        let Self { hero, hero_came, party, .. } = std::mem::take(self);
        *self = Self { hero, hero_came, party, ..Self::default() };
    }

    pub fn solicitor(&self, now: Duration) -> Option<UnitId> {
        self.solicitor.filter(|&(_, since)| still_stands(since, now)).map(|(general, _)| general)
    }

    pub fn inviter(&self, now: Duration) -> Option<&Name> {
        self.inviter.as_ref().filter(|&&(_, since)| still_stands(since, now)).map(|(name, _)| name)
    }

    /// What is left of a boon that had so many seconds when the general was last sent.
    pub fn seconds_left(&self, seconds: u16, now: Duration) -> u16 {
        u64::from(seconds).saturating_sub(now.saturating_sub(self.hero_came).as_secs()) as u16
    }

    /// What in the bag restores the most.
    pub fn remedy(&self) -> Option<&Stack> {
        let remedies = self.hero.as_ref()?.bag.stacks().iter().filter(|stack| stack.item.restores > 0.0);
        remedies.max_by(|a, b| a.item.restores.total_cmp(&b.item.restores))
    }
}

fn still_stands(since: Duration, now: Duration) -> bool {
    now.saturating_sub(since).as_secs_f32() < LORE.tuning.times.answering.seconds()
}
