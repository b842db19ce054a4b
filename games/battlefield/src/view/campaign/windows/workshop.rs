//! Forging, cooking and brewing: a station's recipes, and what each needs.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Widget};
use yanwu_sdk::{Text, palette};

use super::paper::{COLUMNS, ENOUGH, MARGIN, WIDTH, faint, ink, leaf};
use super::{Window, items};
use crate::hero::Hero;
use crate::lore::{Craft, ItemKey, LORE, Recipe, Spot};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::journey::{Goal, need_of};
use crate::view::campaign::wording;
use crate::wire::{Ask, BagAsk};

const ROW: f32 = 32.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Workshop {
    pub craft: Craft,
    /// Without one, it is what a quest calls for, or else the first.
    pub chosen: Option<&'static ItemKey>,
}

impl Workshop {
    pub fn draw(&self, hero: &Hero, here: Spot, desk: &mut Desk) {
        let mut recipes: Vec<_> =
            LORE.recipes.iter().filter(|(_, recipe)| recipe.craft == self.craft).collect();
        recipes.sort_by_key(|(item, _)| item.price);

        let needs: Vec<_> = hero.objectives().filter_map(|(_, objective)| need_of(objective, hero)).collect();
        let is_called_for = |item: &ItemKey| needs.iter().any(|&(end, next)| end == item || next == item);
        let best = recipes.iter().min_by_key(|(item, _)| (self.chosen != Some(item), !is_called_for(item)));
        let Some(&(chosen, recipe)) = best else { return };

        desk.title(wording::station(self.craft), None);
        let cells = recipes.iter().map(|&(item, recipe)| {
            let choosing = Act::Show(Window::Workshop(Self { craft: self.craft, chosen: Some(item) }));
            let cell = items::cell(item, Some(choosing), desk).chosen(item == chosen);
            if batches(recipe, hero) > 0 {
                items::captioned(cell, format!("×{}", batches(recipe, hero)))
            } else {
                cell
            }
        });
        let grid = Widget::Grid(COLUMNS, cells.collect());
        desk.put([grid]);
        items::card(Some(chosen), "", hero, desk);

        let held = Text::new("workshop-held").with("count", hero.bag.count(chosen));
        desk.heading(Text::new("workshop-needs"), Some((held, palette::LIGHT_INK)));
        materials(recipe, hero, here, desk);

        let making =
            desk.button(wording::verb(self.craft), Act::Ask(Ask::Bag(BagAsk::Craft(chosen.clone()))));
        let choices = [
            making.strong().enabled(hero.bag.has(&recipe.needs)),
            desk.button(Text::new("close"), Act::Close),
        ];
        desk.buttons(choices);
    }
}

/// How many the bag has the makings of.
fn batches(recipe: &Recipe, hero: &Hero) -> u16 {
    recipe.needs.iter().map(|(item, &count)| hero.bag.count(item) / count.max(1)).min().unwrap_or(0)
}

/// A click on one that is lacking goes to fetch it.
fn materials(recipe: &Recipe, hero: &Hero, here: Spot, desk: &mut Desk) {
    let mut sheet = leaf(recipe.needs.len() as f32 * ROW);

    for ((item, &count), index) in recipe.needs.iter().zip(0_u8..) {
        let (top, held) = (f32::from(index) * ROW, hero.bag.count(item));
        let (middle, source) =
            (top + ROW / 2.0 - 1.0, (held < count).then(|| here.nearest(Spot::of_item(item))).flatten());
        let tally = ink(wording::fraction(held, count), (WIDTH - MARGIN, middle), 14.0).aligned(Align::Right);

        let fetching = source.map(|spot| Act::Go(Goal::Place(spot)).and(Act::Close));
        desk.row(Vec2::Y * top, Vec2::new(WIDTH, ROW - 2.0), false, fetching, &mut sheet);
        sheet.icon(items::picture(item), (17.0, middle), 24.0);
        sheet.write(ink(wording::item(item), (36.0, middle), 13.0).within(130.0));
        sheet.write(tally.coloured(if held < count { palette::VERMILION } else { ENOUGH }));

        if let Some(source) = source {
            let way = Text::new("way-click").with("where", wording::zone(source.zone));
            sheet.write(faint(way, (WIDTH - 64.0, middle), 11.0).aligned(Align::Right));
        }
    }
    desk.lay(sheet);
}
