//! The market: searching every stall, and buying.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Align;
use yanwu_sdk::{Account, Text, palette};

use super::paper::{self, MARGIN, WIDTH, faint, ink, leaf};
use super::stall::Stocking;
use super::{Window, items};
use crate::hero::{Hero, Name, Serial, Ware};
use crate::lore::LORE;
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::dossier::{Dossier, Listings};
use crate::view::campaign::lexicon::Lexicon;
use crate::view::campaign::wording;
use crate::view::hud::sheet::Sheet;
use crate::wire::{Ask, Listing, MarketAsk, Search};

const ROW: f32 = 35.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Market {
    /// Part of an item's name, as it is typed.
    words: String,
    /// The one stall that is being looked at, with its keeper.
    stall: Option<(Account, Name)>,
    page: u16,
    chosen: Option<Serial>,
}

impl Market {
    pub fn at_stall(account: Account, keeper: Name) -> Self {
        Self { stall: Some((account, keeper)), ..Self::default() }
    }

    pub fn look_for(&mut self, words: String) {
        (self.words, self.page) = (words, 0);
    }

    /// There is none if no item has such a name in the player's language.
    pub fn search(&self, lexicon: &Lexicon) -> Option<Search> {
        let words = self.words.trim().to_lowercase();
        let named = LORE.items.keys().filter(|item| {
            !words.is_empty() && lexicon.say(&wording::item(item)).to_lowercase().contains(&words)
        });
        let (items, stall): (Vec<_>, _) =
            (named.cloned().collect(), self.stall.as_ref().map(|&(account, _)| account));

        (words.is_empty() || !items.is_empty()).then_some(Search { items, stall, page: self.page })
    }

    pub fn draw(&self, hero: &Hero, dossier: &Dossier, desk: &mut Desk) {
        let title =
            self.stall.as_ref().map(|(_, keeper)| Text::new("stall-of").with("name", keeper.as_str()));
        heading(title, 0, hero, desk);
        desk.field("market-search", &self.words, None);

        let is_sought = self.search(desk.lexicon).is_some();
        let found = dossier.listings.as_ref().filter(|_| is_sought);
        let listings = found.map(|found| found.listings.as_slice()).unwrap_or_default();

        let mut sheet = leaf(Listing::PAGE as f32 * ROW);
        for (index, Listing { keeper, ware, .. }) in listings.iter().enumerate() {
            let serial = Some(ware.stack.serial);
            let (corner, choosing) =
                (Vec2::Y * ROW * index as f32, Window::Market(Self { chosen: serial, ..self.clone() }));

            desk.row(
                corner,
                Vec2::new(WIDTH, ROW - 2.0),
                self.chosen == serial,
                Some(Act::Show(choosing)),
                &mut sheet,
            );
            write_ware(ware, keeper, corner, hero, &mut sheet, desk);
        }
        match found {
            None if is_sought => paper::write_empty("market-searching", &mut sheet),
            _ if listings.is_empty() && self.words.is_empty() => {
                paper::write_empty("market-empty", &mut sheet)
            }
            _ if listings.is_empty() => paper::write_empty("market-no-match", &mut sheet),
            _ => {}
        }
        desk.lay(sheet);
        self.choices(found, dossier, desk);
    }

    fn choices(&self, found: Option<&Listings>, dossier: &Dossier, desk: &mut Desk) {
        let (page, pages) = found.map_or((0, 1), |found| (found.page, found.pages.max(1)));
        let turning = |page| Act::Show(Window::Market(Self { page, chosen: None, ..self.clone() }));
        let chosen = found.and_then(|found| {
            found.listings.iter().find(|listing| Some(listing.ware.stack.serial) == self.chosen)
        });

        let (label, act) = match chosen {
            Some(Listing { ware, .. }) if dossier.stall.wares.contains(ware) => {
                (Text::new("stall-take-back"), Act::Ask(Ask::Market(MarketAsk::TakeBack(ware.stack.serial))))
            }
            Some(Listing { stall, ware, .. }) => (
                Text::new("shop-buy-for").with("count", ware.stack.count).with("silver", ware.price),
                Act::Ask(Ask::Market(MarketAsk::Buy { stall: *stall, ware: ware.clone() })),
            ),
            None => (Text::new("shop-buy"), turning(page)),
        };
        let next = page.saturating_add(1);
        let choices = [
            desk.button(Text::new("market-back"), turning(page.saturating_sub(1))).enabled(page > 0),
            desk.button(wording::fraction(next, pages), turning(page)).enabled(false),
            desk.button(Text::new("market-on"), turning(next)).enabled(next < pages),
            desk.button(label, act).strong().enabled(chosen.is_some()),
        ];
        desk.buttons(choices);
    }
}

/// The title and the tabs that the market's three windows share.
pub fn heading(title: Option<Text>, tab: usize, hero: &Hero, desk: &mut Desk) {
    let tabs = [
        ("market-all", Window::Market(Market::default())),
        ("shop-sell", Window::Stocking(Stocking::default())),
        ("market-mine", Window::Stall),
    ];
    desk.title(title.unwrap_or(Text::new("market")), Some(hero.silver));
    desk.tabs(tabs.map(|(name, window)| (Text::new(name), Act::Show(window))), tab);
}

fn write_ware(ware: &Ware, keeper: &Name, corner: Vec2, hero: &Hero, sheet: &mut Sheet, desk: &Desk) {
    let (item, at) = (&ware.stack.item, |x: f32, y: f32| corner + Vec2::new(x, y));
    let price = ink(wording::silver(ware.price), at(WIDTH - MARGIN, 10.0), 13.0).aligned(Align::Right);

    sheet.icon(items::picture(item), at(18.0, 16.5), 28.0);
    sheet.write(
        ink(wording::counted(item, ware.stack.count), at(38.0, 10.0), 13.0).coloured(items::ink_of(item)),
    );
    sheet.write(faint(items::summary(item, desk), at(38.0, 24.0), 11.0).within(280.0));
    sheet.write(if ware.price > hero.silver { price.coloured(palette::VERMILION) } else { price });
    sheet.write(
        faint(Text::of(keeper.as_str()), at(WIDTH - MARGIN, 24.0), 11.0).aligned(Align::Right).within(96.0),
    );
}
