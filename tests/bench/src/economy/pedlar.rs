//! One player, who goes on errands round Xiamen and over its border, and writes down what it is shown.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Error, Result};
use rand::seq::IndexedRandom;
use tokio::time::sleep;
use yanwu_battlefield::bot::Wayfarer;
use yanwu_battlefield::catalogue::{Element, TICKS_PER_SECOND};
use yanwu_battlefield::hero::{Hero, Name};
use yanwu_battlefield::lore::{Border, ItemKey, LORE, Site, Spot};
use yanwu_battlefield::wire::{Ask, BagAsk, FieldId, MarketAsk, News, Notice, Request, Search, TradeAsk};
use yanwu_client::{Endpoint, Lobby, Table};
use yanwu_protocol::{Credentials, Secret};

use super::{Testimony, lock};
use crate::traveller::{GAME, any_lot, haggle, listen, send};

const RETRY: Duration = Duration::from_millis(100);
/// After a kill a general must be back at a place where he stood within this many ticks of it.
const SETBACK: usize = 10 * TICKS_PER_SECOND as usize;
/// It asks for something once in this many ticks.
const PAUSE: u32 = 4;
const MERCHANT: &str = "xiamen-merchant";
/// What can be made from that merchant's goods alone.
const WARES: [&str; 3] = ["harbour-iron", "fish-congee", "rice-wine"];

pub struct Pedlar {
    server: Endpoint,
    ticket: Secret,
    /// Only its knowledge, and its way through the gate, are used.
    bot: Wayfarer,
    errand: Errand,
    /// Where it has lately been shown to stand.
    trail: VecDeque<Spot>,
    testimony: Arc<Mutex<Testimony>>,
}

#[derive(Clone)]
enum Errand {
    Make(ItemKey),
    /// With how many more things it does there.
    Market(u32),
    Abroad,
}

impl Pedlar {
    pub async fn sign_in(server: &Endpoint, number: u64, testimony: Arc<Mutex<Testimony>>) -> Result<Self> {
        let (pass, _) = Lobby::sign_in(server, Credentials::Guest).await?.enter_world(GAME).await?;
        let bot = Wayfarer::new(
            Name::try_from(format!("Pedlar{number}")).map_err(Error::msg)?,
            Element::Water,
            number,
        );

        Ok(Self {
            server: server.clone(),
            ticket: pass.ticket,
            bot,
            errand: Errand::any(),
            trail: VecDeque::new(),
            testimony,
        })
    }

    /// Ends only with an error that no restart explains.
    pub async fn peddle(mut self) -> Error {
        loop {
            match self.follow().await {
                Ok(()) => lock(&self.testimony).disconnects += 1,
                Err(error) if error.downcast_ref().is_some_and(yanwu_client::Error::is_transient) => {}
                Err(error) => return error,
            }
            sleep(RETRY).await;
        }
    }

    /// Returns when it drops its connection on purpose, as it confirms a trade or buys from a stall.
    async fn follow(&mut self) -> Result<()> {
        let (mut table, mut is_back) = (Table::attach(&self.server, &self.ticket).await?, true);

        loop {
            let (news, _) = listen(&mut table).await?;
            self.bot.knows.hear(&news);
            self.witness(&news, &mut is_back);

            let request = match news {
                News::Roll(_) => Some(self.bot.enter()),
                News::Snapshot(_) => self.think(),
                _ => None,
            };
            let Some(request) = request else { continue };
            send(&table, &request);

            if let Request::Campaign(Ask::Trade(TradeAsk::Confirm(_)) | Ask::Market(MarketAsk::Buy { .. })) =
                request
                && rand::random_bool(0.1)
            {
                sleep(Duration::from_millis(rand::random_range(0..5))).await;
                return Ok(());
            }
        }
    }

    fn witness(&mut self, news: &News, is_back: &mut bool) {
        let mut seen = lock(&self.testimony);

        match news {
            News::Hero(hero) => seen
                .serials
                .extend(hero.stacks().filter(|stack| stack.item.wear.is_some()).map(|stack| stack.serial)),
            News::Notice(Notice::Traded) => seen.trades += 1,
            News::Notice(Notice::Sold(_)) => seen.stall_sales += 1,
            News::Notice(Notice::Crafted(_)) => seen.crafts += 1,
            News::Snapshot(_) if let Some(here) = self.bot.knows.moment.map(|now| now.spot()) => {
                if std::mem::take(is_back) && !self.trail.is_empty() {
                    seen.returns += 1;
                    seen.violations.extend(
                        (!follows_on(&self.trail, here)).then(|| format!("a general came back at {here:?}")),
                    );
                }
                seen.crossings += u32::from(self.trail.back().is_some_and(|last| last.zone != here.zone));

                self.trail.push_back(here);
                self.trail.drain(..self.trail.len().saturating_sub(SETBACK));
            }
            _ => {}
        }
    }

    fn think(&mut self) -> Option<Request> {
        let (now, hero) = (self.bot.knows.moment?, self.bot.knows.hero.clone()?);
        let is_due = now.tick.0.is_multiple_of(PAUSE);

        if is_due && let Some(ask) = haggle(&mut self.bot.knows, 0.08, |_| true) {
            return Some(Request::Campaign(ask));
        }
        if self.bot.knows.trade.is_some() {
            return None;
        }

        let (goal, reach) = self.errand.goal(&hero);
        match now.towards(goal, reach) {
            Some(step) => Some(now.request(step)),
            None if is_due => self.do_errand(&hero).map(Request::Campaign),
            None => None,
        }
    }

    fn do_errand(&mut self, hero: &Hero) -> Option<Ask> {
        let (ask, next) = match self.errand.clone() {
            Errand::Make(item) if *hero.next_need(&item) == item => {
                (Some(Ask::Bag(BagAsk::Craft(item))), Errand::any())
            }
            Errand::Make(item) if hero.next_need(&item).price <= hero.silver => {
                let ask =
                    BagAsk::Buy { from: MERCHANT.into(), item: hero.next_need(&item).clone(), count: 1 };
                (Some(Ask::Bag(ask)), Errand::Make(item))
            }
            Errand::Market(left @ 1..) => (self.deal(hero).map(Ask::Market), Errand::Market(left - 1)),
            _ => (rand::random_bool(0.3).then_some(Ask::Retire), Errand::any()),
        };
        self.errand = next;
        ask
    }

    fn deal(&self, hero: &Hero) -> Option<MarketAsk> {
        let (knows, random) = (&self.bot.knows, &mut rand::rng());

        Some(match rand::random_range(0..8) {
            0 | 1 => {
                MarketAsk::Stock { lot: any_lot(hero.bag.stacks().iter())?, price: rand::random_range(1..10) }
            }
            2 => MarketAsk::TakeBack(knows.stall.wares.choose(random)?.stack.serial),
            3 => MarketAsk::Collect,
            4 | 5 => MarketAsk::Search(Search::default()),
            _ => knows
                .listings
                .choose(random)
                .map(|listing| MarketAsk::Buy { stall: listing.stall, ware: listing.ware.clone() })?,
        })
    }
}

impl Errand {
    fn any() -> Self {
        match rand::random_range(0..WARES.len() + 4) {
            0 => Self::Abroad,
            1..4 => Self::Market(30),
            ware => Self::Make(WARES[ware - 4].into()),
        }
    }

    /// Where it is done, and how near will do.
    fn goal(&self, hero: &Hero) -> (Spot, f32) {
        let (kind, zone, reach) = match self {
            Self::Make(item) if hero.next_need(item) == item => {
                (LORE.recipes[item].craft.station(), FieldId::Xiamen, 4.0)
            }
            Self::Make(_) => ("merchant", FieldId::Xiamen, 4.0),
            Self::Market(_) => ("market", FieldId::Xiamen, LORE.tuning.reach.market - 5.0),
            Self::Abroad => ("from-xiamen", FieldId::Hills, 4.0),
        };
        (Site(zone, kind.to_owned()).spot(), reach)
    }
}

/// Whether a place is on a trail, or a step past it, or across the border that it had come to.
fn follows_on(trail: &VecDeque<Spot>, here: Spot) -> bool {
    let is_near =
        |spot: Spot, place: Spot, margin| spot.zone == place.zone && spot.at.distance(place.at) < margin;
    let has_crossed = |&spot: &Spot| {
        let mut borders = Border::all_of(spot.zone).filter(|border| border.centre().distance(spot.at) < 10.0);
        borders.any(|border| border.arrival().is_some_and(|arrival| is_near(arrival, here, 1.0)))
    };

    trail.iter().any(|&spot| is_near(spot, here, 2.0)) || trail.back().is_some_and(has_crossed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_general_who_comes_back_somewhere_else_is_caught() {
        let site = |zone, kind: &str| Site(zone, kind.to_owned()).spot();
        let trail = VecDeque::from([site(FieldId::Xiamen, "market")]);

        assert!(follows_on(&trail, site(FieldId::Xiamen, "market")));
        assert!(!follows_on(&trail, site(FieldId::Xiamen, "start")));
        assert!(!follows_on(&trail, site(FieldId::Hills, "from-xiamen")));
    }
}
