//! Stalls. A zone holds a stall's record only for a moment, and commits it together with the customer's.

use std::collections::BTreeMap;

use yanwu_sdk::live::{Delivery, Level, Record};
use yanwu_sdk::{Account, Member};

use super::posts::Post;
use super::saving::Sequel;
use super::shelves::Shelves;
use super::{Answer, Out, Zone};
use crate::campaign::records::{self, Key, STALLS};
use crate::campaign::tell;
use crate::hero::{Name, Stall, Ware};
use crate::lore::{LORE, Spot};
use crate::wire::{MarketAsk, News, Notice, Refusal, Update};

/// The most errands that wait for one stall's record.
const LONGEST_QUEUE: usize = 256;

#[derive(Default)]
pub struct Market {
    pub pitches: Vec<(Account, Name)>,
    shelves: Shelves,
    /// By the stall whose record they wait for.
    errands: BTreeMap<Account, Vec<(Member, MarketAsk)>>,
}

impl Zone {
    /// Call it before anyone is let in. An empty zone has heard no posts, so it reads every stall afresh.
    pub(super) fn open_market(&mut self, host: &mut Out) {
        if self.has_market() && self.guests.is_empty() && self.arrivals.is_empty() && self.watchers.is_empty()
        {
            host.list(STALLS, "");
        }
    }

    pub(super) fn learn_stalls(&mut self, page: &[Record], host: &mut Out) {
        for record in page {
            if let (Some(Key::Stall(account)), Ok(stall)) = (Key::parse(&record.key), records::stall(record))
            {
                self.learn_stall(account, record.version, stall, host);
            }
        }
        if let Some(last) = page.get(Record::PAGE - 1) {
            host.list(STALLS, &last.key);
        }
    }

    pub(super) fn learn_stall(&mut self, account: Account, version: u64, stall: Stall, host: &mut Out) {
        if !self.has_market() || !self.market.shelves.learn(account, version, stall) {
            return;
        }
        if let Some(keeper) = self.guest_with(account) {
            self.show_stall(keeper, host);
        }

        let pitches: Vec<_> =
            self.market.shelves.keepers().take(self.world.field.sites("stall").count()).collect();
        if pitches != self.market.pitches {
            host.broadcast(Update::Campaign(News::Pitches(pitches.clone())), Delivery::Reliable);
            self.market.pitches = pitches;
        }
    }

    pub(super) fn note_sale(&self, account: Account, ware: Ware, host: &mut Out) {
        if let Some(keeper) = self.guest_with(account) {
            tell(keeper, News::Notice(Notice::Sold(ware)), host);
        }
    }

    pub(super) fn show_stall(&self, member: Member, host: &mut Out) {
        if self.has_market() {
            let stall = self.market.shelves.stall(self.guests[&member].account);
            tell(member, News::Stall(stall.cloned().unwrap_or_default()), host);
        }
    }

    pub(super) fn answer_market(&mut self, member: Member, ask: MarketAsk, host: &mut Out) -> Answer {
        self.require_near(member, Spot::of_sites(self.id, "market"), LORE.tuning.reach.market)?;

        let stall = match &ask {
            MarketAsk::Search(search) if search.items.len() > LORE.items.len() => return Err(Refusal::Gone),
            MarketAsk::Search(search) => {
                tell(member, self.market.shelves.search(search), host);
                return Ok(());
            }
            MarketAsk::Buy { stall, .. } => *stall,
            _ => self.guests[&member].account,
        };

        let queue = self.market.errands.entry(stall).or_default();
        if queue.len() >= LONGEST_QUEUE {
            return Err(Refusal::NotYet);
        }
        queue.push((member, ask));
        self.vault.claim(Key::Stall(stall), host);
        Ok(())
    }

    /// Runs the errands of those who are still here.
    pub(super) fn visit_stall(&mut self, account: Account, record: &Record, host: &mut Out) {
        let mut errands = self.market.errands.remove(&account).unwrap_or_default();
        errands.retain(|(member, _)| self.guests.contains_key(member));

        let found = records::stall(record).inspect_err(|cause| host.log(Level::Error, cause)).ok();
        let mut stall = found.clone();
        for (member, ask) in errands {
            let outcome = stall
                .as_mut()
                .ok_or(Refusal::Unreadable)
                .and_then(|stall| self.run_errand(member, stall, ask));
            if let Err(refusal) = outcome {
                tell(member, News::Refused(refusal), host);
            }
        }

        match stall {
            Some(stall) if Some(&stall) != found.as_ref() => {
                self.vault.write(Key::Stall(account), &stall);
                self.vault.then(Sequel::Publish(Post::Stall { account, version: record.version + 1, stall }));
            }
            Some(stall) if record.version > 0 => self.learn_stall(account, record.version, stall, host),
            _ => {}
        }
        self.release(&Key::Stall(account), host);
    }

    fn run_errand(&mut self, member: Member, stall: &mut Stall, ask: MarketAsk) -> Answer {
        let mut changed = stall.clone();

        self.change(member, |hero, random| match &ask {
            MarketAsk::Buy { ware, .. } => changed.sell_to(hero, ware),
            MarketAsk::Stock { lot, price } => changed.stock(hero, *lot, *price, random),
            MarketAsk::TakeBack(serial) => changed.take_back(hero, *serial),
            MarketAsk::Collect => changed.collect(hero),
            MarketAsk::Search(_) => Ok(()),
        })?;

        match ask {
            MarketAsk::Buy { stall: account, ware } => {
                self.vault.then(Sequel::Publish(Post::Sold(account, ware)))
            }
            MarketAsk::Stock { .. } => self.announce(member, [Notice::Stocked]),
            _ => {}
        }
        *stall = changed;
        Ok(())
    }

    fn has_market(&self) -> bool {
        Spot::of_sites(self.id, "market").next().is_some()
    }
}
