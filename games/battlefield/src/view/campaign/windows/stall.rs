//! The player's own stall: stocking it, taking wares back, and collecting what it has earned.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Align;
use yanwu_sdk::{Text, palette};

use super::paper::{self, WIDTH, ink, leaf};
use super::{Window, items, market};
use crate::hero::{Hero, Lot, Serial, Stack, Stall};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::wire::{Ask, MarketAsk};

const ROW: f32 = 29.0;
const TAKE_BACK: Vec2 = Vec2::new(78.0, 21.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stocking {
    chosen: Option<Serial>,
    /// For one, as it is typed.
    pub price: String,
}

impl Stocking {
    pub fn draw(&self, hero: &Hero, stall: &Stall, desk: &mut Desk) {
        let choosing = |stack: &Stack| {
            Act::Show(Window::Stocking(Self {
                chosen: Some(stack.serial),
                price: stack.item.price.to_string(),
            }))
        };
        let chosen = items::find(hero, self.chosen);
        let used = wording::fraction(stall.wares.len() as u32, Stall::MOST_WARES as u32);
        let advice = chosen.map_or(Text::new("stall-advice"), |stack| {
            Text::new("stall-price-of").with("item", wording::item(&stack.item))
        });

        market::heading(None, 1, hero, desk);
        items::bag(hero, self.chosen, choosing, desk);
        desk.heading(advice, Some((Text::new("stall-used").with("used", used), palette::LIGHT_INK)));
        desk.field("stall-price", &self.price, None);

        let Some(stack) = chosen else {
            let closing = desk.button(Text::new("close"), Act::Close);
            return desk.buttons([closing]);
        };
        let mut stocking = |count: u16| {
            let price = self.price.parse::<u32>().unwrap_or(0).saturating_mul(count.into());
            let ask = MarketAsk::Stock { lot: Lot { serial: stack.serial, count }, price };
            desk.button(
                Text::new("stall-stock").with("count", count).with("silver", price),
                Act::Ask(Ask::Market(ask)),
            )
        };
        let one = (stack.count > 1).then(|| stocking(1));
        let all = stocking(stack.count).strong();
        desk.buttons([all].into_iter().chain(one));
    }
}

pub fn draw(hero: &Hero, stall: &Stall, desk: &mut Desk) {
    let mut sheet = leaf(Stall::MOST_WARES as f32 * ROW);
    market::heading(None, 2, hero, desk);

    for (ware, index) in stall.wares.iter().zip(0_u8..) {
        let (top, item) = (f32::from(index) * ROW, &ware.stack.item);
        let (middle, corner) = (top + ROW / 2.0 - 1.0, Vec2::new(WIDTH - TAKE_BACK.x - 4.0, top + 3.0));

        desk.row(Vec2::Y * top, Vec2::new(WIDTH, ROW - 2.0), false, None, &mut sheet);
        sheet.icon(items::picture(item), (15.0, middle), 22.0);
        sheet.write(
            ink(wording::counted(item, ware.stack.count), (32.0, middle), 13.0).coloured(items::ink_of(item)),
        );
        sheet.write(ink(wording::silver(ware.price), (corner.x - 10.0, middle), 13.0).aligned(Align::Right));

        sheet.slab(corner, TAKE_BACK, palette::AGED_PAPER);
        sheet.write(ink(Text::new("stall-take-back"), corner + TAKE_BACK / 2.0, 12.0).aligned(Align::Centre));
        desk.area(corner, TAKE_BACK, Act::Ask(Ask::Market(MarketAsk::TakeBack(ware.stack.serial))));
    }
    if stall.wares.is_empty() {
        paper::write_empty("stall-empty", &mut sheet);
    }
    desk.lay(sheet);

    let label = Text::new("stall-collect").with("silver", stall.takings);
    let collecting =
        desk.button(label, Act::Ask(Ask::Market(MarketAsk::Collect))).strong().enabled(stall.takings > 0);
    desk.buttons([collecting]);
}
