//! The character sheet: attributes, what is worn, and the secret skills.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Widget};
use yanwu_sdk::{Text, palette};

use super::paper::{self, CARD, COLUMNS, MARGIN, WIDTH, faint, ink, leaf};
use super::{Window, items};
use crate::catalogue::SKILLS;
use crate::hero::Hero;
use crate::lore::Place;
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::view::hud::{names, skills};
use crate::view::icons;
use crate::wire::{Ask, BagAsk};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Character {
    chosen: Option<Place>,
}

impl Character {
    pub fn draw(&self, hero: &Hero, desk: &mut Desk) {
        desk.title(Text::of(hero.name.as_str()), Some(hero.silver));
        standing(hero, desk);
        attributes(hero, desk);

        desk.heading(Text::new("character-worn"), None);
        self.worn(hero, desk);
        let ready =
            hero.secrets.first().map(|name| Text::new("character-ready").with("skill", names::skill(name)));
        desk.heading(Text::new("character-secrets"), ready.map(|ready| (ready, palette::INK)));
        secrets(hero, desk);

        let taking_off = self.chosen.filter(|place| hero.worn.contains_key(place)).map(|place| {
            desk.button(Text::new("character-take-off"), Act::Ask(Ask::Bag(BagAsk::TakeOff(place)))).strong()
        });
        let retiring = desk.button(Text::new("character-retire"), Act::Ask(Ask::Retire));
        desk.buttons(taking_off.into_iter().chain([retiring]));
    }

    fn worn(&self, hero: &Hero, desk: &mut Desk) {
        let (mut sheet, size) = (leaf(2.0 * items::TILE.y + 4.0), items::TILE);

        for (place, index) in Place::ALL.into_iter().zip(0_u8..) {
            let corner = Vec2::new((index % 2).into(), (index / 2).into()) * (size + 4.0);
            let [upper, lower] = [16.0, 33.0].map(|y| corner + Vec2::new(size.y, y));
            let item = hero.worn.get(&place).map(|stack| &stack.item);

            let choosing = item.map(|_| Act::Show(Window::Character(Self { chosen: Some(place) })));
            desk.row(corner, size, item.is_some() && self.chosen == Some(place), choosing, &mut sheet);

            if let Some(item) = item {
                items::tile(item, 1, corner, &mut sheet, desk);
            } else {
                sheet.slab(corner + 5.0, Vec2::splat(size.y - 10.0), palette::AGED_PAPER);
                sheet.write(faint(wording::place(place), upper, 13.0));
                sheet.write(faint(Text::new("character-bare"), lower, 11.0));
            }
        }
        desk.lay(sheet);
    }
}

fn standing(hero: &Hero, desk: &mut Desk) {
    let (mut sheet, edge) = (leaf(50.0), WIDTH - MARGIN);
    let rank = Text::new("character-rank")
        .with("level", hero.level)
        .with("general", names::general(hero.element))
        .with("element", names::element(hero.element));
    let needed = hero.experience_needed();

    sheet.emblem(hero.element, (28.0, 25.0), 46.0);
    sheet.write(ink(rank, (60.0, 14.0), 15.0));
    sheet.bar(
        (60.0, 32.0),
        (edge - 60.0, 8.0),
        needed.map_or(1.0, |needed| hero.experience as f32 / needed as f32),
        palette::GOLD,
    );
    if let Some(needed) = needed {
        sheet.write(
            faint(wording::fraction(hero.experience, needed), (edge, 16.0), 12.0).aligned(Align::Right),
        );
    }
    desk.lay(sheet);
}

fn attributes(hero: &Hero, desk: &mut Desk) {
    let size = Vec2::new(WIDTH / 4.0 - 3.0, 42.0);
    let mut sheet = leaf(2.0 * size.y + 4.0);
    let bonuses = wording::attributes(hero.outfit().bonus).map(|(_, bonus)| bonus);

    for (((name, figure), bonus), index) in
        wording::attributes(hero.attributes()).into_iter().zip(bonuses).zip(0_u8..)
    {
        let corner = Vec2::new((index % 4).into(), (index / 4).into()) * (size + 4.0);
        let at = |x: f32, y: f32| corner + Vec2::new(x, y);

        sheet.slab(corner, size, CARD);
        sheet.write(faint(name, at(8.0, 12.0), 11.0));
        sheet.write(ink(Text::of(figure), at(8.0, 29.0), 16.0));
        if bonus > 0 {
            let gain = ink(Text::of(format!("+{bonus}")), at(size.x - 8.0, 30.0), 12.0);
            sheet.write(gain.coloured(paper::ENOUGH).aligned(Align::Right));
        }
    }
    desk.lay(sheet);
}

/// A click makes one the skill that is ready.
fn secrets(hero: &Hero, desk: &mut Desk) {
    if hero.secrets.is_empty() {
        let mut sheet = leaf(50.0);
        paper::write_empty("character-no-secrets", &mut sheet);
        return desk.lay(sheet);
    }

    let cells = SKILLS.all().filter(|skill| hero.secrets.contains(&skill.name)).map(|skill| {
        let preparing = Act::Ask(Ask::Bag(BagAsk::Prepare(skill.name.clone())));
        let cell = desk.cell(icons::skill(skill), Some(preparing)).with_tip(skills::tip_of(skill));
        cell.chosen(hero.secrets.first() == Some(&skill.name))
    });
    let grid = Widget::Grid(COLUMNS, cells.collect());
    desk.put([grid]);
}
