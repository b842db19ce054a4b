//! A merchant's wares, and what he gives for the general's.

use yanwu_sdk::Text;
use yanwu_sdk::view::Choice;

use super::paper::COLUMNS;
use super::{Window, items};
use crate::hero::{Hero, Lot, Serial, Stack};
use crate::lore::{ItemKey, PersonKey};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::wire::{Ask, BagAsk};

/// What stacks can also be bought this many at once.
const SEVERAL: u16 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Shop {
    pub merchant: &'static PersonKey,
    tab: Tab,
}

/// Each has what is chosen on it.
#[derive(Clone, Debug, PartialEq)]
enum Tab {
    Buying(Option<&'static ItemKey>),
    Selling(Option<Serial>),
}

impl Shop {
    pub fn of(merchant: &'static PersonKey) -> Self {
        Self { merchant, tab: Tab::Buying(merchant.sells.first()) }
    }

    pub fn draw(&self, hero: &Hero, desk: &mut Desk) {
        let tabs = [("shop-buy", Self::of(self.merchant).tab), ("shop-sell", Tab::Selling(None))];

        desk.title(wording::person(self.merchant), Some(hero.silver));
        desk.tabs(
            tabs.map(|(name, tab)| (Text::new(name), self.showing(tab))),
            matches!(self.tab, Tab::Selling(_)).into(),
        );

        let mut choices = match self.tab {
            Tab::Buying(chosen) => self.wares(chosen, hero, desk),
            Tab::Selling(chosen) => self.belongings(chosen, hero, desk),
        };
        choices.push(desk.button(Text::new("close"), Act::Close));
        desk.buttons(choices);
    }

    fn showing(&self, tab: Tab) -> Act {
        Act::Show(Window::Shop(Self { merchant: self.merchant, tab }))
    }

    fn wares(&self, chosen: Option<&ItemKey>, hero: &Hero, desk: &mut Desk) -> Vec<Choice> {
        let wares = &self.merchant.sells;
        let cells = wares.iter().map(|item| {
            let cell = items::cell(item, Some(self.showing(Tab::Buying(Some(item)))), desk);
            items::priced(cell, item.price).chosen(chosen == Some(item))
        });
        items::grid(cells.collect(), wares.len().next_multiple_of(COLUMNS.into()), desk);
        items::card(chosen, "shop-advice", hero, desk);

        let Some(item) = chosen else { return Vec::new() };
        let buying = |count: u16| {
            let price = item.price.saturating_mul(count.into());
            let label = Text::new("shop-buy-for").with("count", count).with("silver", price);
            let ask = BagAsk::Buy { from: self.merchant.clone(), item: item.clone(), count };

            let button = desk.button(label, Act::Ask(Ask::Bag(ask)));
            if count == 1 { button.strong() } else { button }
        };
        [1, SEVERAL].into_iter().filter(|&count| count <= item.stack()).map(buying).collect()
    }

    fn belongings(&self, chosen: Option<Serial>, hero: &Hero, desk: &mut Desk) -> Vec<Choice> {
        let stack = items::find(hero, chosen);
        items::bag(hero, chosen, |stack| self.showing(Tab::Selling(Some(stack.serial))), desk);
        items::card(stack.map(|stack| &stack.item), "shop-advice", hero, desk);

        let Some(stack) = stack else { return Vec::new() };
        let all = (stack.count > 1).then(|| selling(stack, stack.count, self.merchant, desk));
        [selling(stack, 1, self.merchant, desk).strong()].into_iter().chain(all).collect()
    }
}

pub fn selling(stack: &Stack, count: u16, merchant: &PersonKey, desk: &mut Desk) -> Choice {
    let price = stack.item.resale().saturating_mul(count.into());
    let ask = BagAsk::Sell { to: merchant.clone(), lot: Lot { serial: stack.serial, count } };

    desk.button(
        Text::new("shop-sell-for").with("count", count).with("silver", price),
        Act::Ask(Ask::Bag(ask)),
    )
}
