//! A zone's copy of every stall, kept for searching. It may be a moment old, so nothing is sold from it.

use std::collections::BTreeMap;

use yanwu_sdk::Account;

use crate::hero::{Name, Serial, Stall, Ware};
use crate::lore::ItemKey;
use crate::wire::{Listing, News, Search};

#[derive(Default)]
pub struct Shelves {
    /// Each with its record's version.
    stalls: BTreeMap<Account, (u64, Stall)>,
    /// For each item, the cheapest first.
    listings: BTreeMap<ItemKey, BTreeMap<(u64, Serial), Listing>>,
}

impl Shelves {
    pub fn stall(&self, account: Account) -> Option<&Stall> {
        self.stalls.get(&account).map(|(_, stall)| stall)
    }

    /// The stalls that have something to sell.
    pub fn keepers(&self) -> impl Iterator<Item = (Account, Name)> {
        let stocked = self.stalls.iter().filter(|(_, (_, stall))| !stall.wares.is_empty());
        stocked.filter_map(|(&account, (_, stall))| Some((account, stall.keeper.clone()?)))
    }

    /// Returns whether it was news.
    pub fn learn(&mut self, account: Account, version: u64, stall: Stall) -> bool {
        if self.stalls.get(&account).is_some_and(|&(known, _)| known >= version) {
            return false;
        }

        for ware in self.stalls.remove(&account).into_iter().flat_map(|(_, old)| old.wares) {
            self.listings.entry(ware.stack.item.clone()).or_default().remove(&rank(&ware));
        }
        for listing in listings_of(account, &stall) {
            self.listings
                .entry(listing.ware.stack.item.clone())
                .or_default()
                .insert(rank(&listing.ware), listing);
        }
        self.stalls.insert(account, (version, stall));
        true
    }

    pub fn search(&self, search: &Search) -> News {
        let is_wanted = |item: &ItemKey| search.items.is_empty() || search.items.contains(item);

        if let Some(account) = search.stall {
            let wares = self.stall(account).into_iter().flat_map(|stall| listings_of(account, stall));
            let found: Vec<_> = wares.filter(|listing| is_wanted(&listing.ware.stack.item)).collect();
            return page(search.page, found.len(), found.iter());
        }
        let shelves = self.listings.iter().filter(|(item, _)| is_wanted(item)).map(|(_, shelf)| shelf);
        page(search.page, shelves.clone().map(BTreeMap::len).sum(), shelves.flat_map(BTreeMap::values))
    }
}

fn listings_of(account: Account, stall: &Stall) -> impl Iterator<Item = Listing> {
    let listing = move |ware: &Ware| {
        Some(Listing { stall: account, keeper: stall.keeper.clone()?, ware: ware.clone() })
    };
    stall.wares.iter().filter_map(listing)
}

/// By the price of a thousand.
fn rank(Ware { stack, price }: &Ware) -> (u64, Serial) {
    (u64::from(*price) * 1000 / u64::from(stack.count.max(1)), stack.serial)
}

/// A page past the end gives the last.
fn page<'a>(wanted: u16, total: usize, found: impl Iterator<Item = &'a Listing>) -> News {
    let pages = total.div_ceil(Listing::PAGE).clamp(1, u16::MAX.into()) as u16;
    let page = wanted.min(pages - 1);

    News::Listings {
        page,
        pages,
        listings: found.skip(usize::from(page) * Listing::PAGE).take(Listing::PAGE).cloned().collect(),
    }
}
