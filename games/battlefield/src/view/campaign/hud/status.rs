//! The player's own general at a glance, and the cells that open the windows.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Cell, Stage, Widget};
use yanwu_sdk::{Text, palette};

use crate::hero::Hero;
use crate::lore::LORE;
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::dossier::Dossier;
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::windows::{Character, Window, items};
use crate::view::campaign::{sights, wording};
use crate::view::controls::{Command, Controls, Page};
use crate::view::hud::sheet::{BRIGHT_GOLD, FAINT, Sheet, centred, left, right};
use crate::view::hud::{clock, crier, is_narrow};
use crate::view::icons;
use crate::wire::{Own, Request};

const PLATE: Vec2 = Vec2::new(228.0, 58.0);
const TOIL: Vec2 = Vec2::new(200.0, 30.0);
const PAGES: [Page; 5] = [Page::Bag, Page::Character, Page::Journal, Page::Map, Page::Party];

/// His name, level, experience and silver.
pub fn plate(hero: &Hero, desk: &mut Desk) {
    let (mut sheet, edge) = (Sheet::shaded(PLATE), PLATE.x - 8.0);
    let level = Text::new("level-short").with("level", hero.level);

    sheet.emblem(hero.element, (29.0, PLATE.y / 2.0), 44.0);
    sheet.write(left(Text::of(hero.name.as_str()), (58.0, 15.0), 15.0).within(120.0));
    sheet.write(right(level, (edge, 15.0), 14.0).coloured(BRIGHT_GOLD));

    let share = hero.experience_needed().map_or(1.0, |needed| hero.experience as f32 / needed as f32);
    sheet.bar((58.0, 28.0), (edge - 58.0, 6.0), share, palette::GOLD);
    if let Some(needed) = hero.experience_needed() {
        sheet.write(left(wording::fraction(hero.experience, needed), (58.0, 46.0), 11.0).coloured(FAINT));
    }
    sheet.write(right(wording::silver(hero.silver), (edge, 46.0), 12.0));

    desk.area(Vec2::ZERO, PLATE, Act::Show(Window::Character(Character::default())));
    desk.float(sheet);
}

pub fn boons(hero: &Hero, outlook: Outlook, desk: &mut Desk) {
    let cells: Vec<_> = (hero.boons.iter())
        .map(|(item, &seconds)| {
            let left = outlook.dossier.seconds_left(seconds, outlook.present.now);
            items::captioned(items::cell(item, None, desk), clock::face(left.into()))
        })
        .collect();

    desk.put((!cells.is_empty()).then_some(Widget::Grid(4, cells)));
}

pub fn advice(own: &Own, stage: &Stage<Request>) -> Option<Text> {
    match crier::condition(own) {
        _ if !own.body.is_standing() => Some(Text::new("advice-fallen")),
        Some(_) if !own.is_hidden => Some(Controls::naming_keys("advice-wounded", stage)),
        condition => condition,
    }
}

/// How far a gathering has got.
pub fn toil(outlook: Outlook) -> Option<Widget> {
    let (resource, since) = outlook.dossier.toil?;
    let share =
        outlook.present.now.saturating_sub(since).as_secs_f32() / LORE.tuning.times.gathering.seconds();
    let mut sheet = Sheet::shaded(TOIL);

    sheet.bar(Vec2::splat(6.0), TOIL - 12.0, share, palette::MALACHITE);
    sheet.write(centred(Text::new(&format!("toil-{}", resource.key())), TOIL / 2.0, 13.0));
    Some(sheet.into())
}

/// What the interact key would do.
pub fn prompt(outlook: Outlook, desk: &Desk) -> Option<Widget> {
    let text = sights::prompt_of(&outlook.fixtures.at_hand(outlook.present)?.role);
    let mut sheet = Sheet::shaded((desk.lexicon.width(&text, 14.0) + 56.0, TOIL.y));

    sheet.slab((4.0, 4.0), (28.0, TOIL.y - 8.0), BRIGHT_GOLD);
    sheet.write(
        centred(desk.stage.key_of("interact"), (18.0, TOIL.y / 2.0), 14.0)
            .coloured(palette::INK)
            .within(28.0),
    );
    sheet.write(centred(text, (sheet.size.x / 2.0 + 15.0, TOIL.y / 2.0), 14.0));
    Some(sheet.into())
}

/// The cell after the skills, which eats.
pub fn remedy(dossier: &Dossier, desk: &mut Desk) -> Option<Cell> {
    let (item, hero) = (&dossier.remedy()?.item, dossier.hero.as_ref()?);
    let (id, key) = Controls::button(Command::Eat, desk.stage);

    let cell = Cell::new(id, items::picture(item)).with_tip(wording::tip_of(item, desk.lexicon));
    Some(items::captioned(cell.with_key(key), hero.bag.count(item)))
}

pub fn pages(open: Option<&Window>, stage: &Stage<Request>) -> Widget {
    let cell = |page: Page| {
        let (name, (id, key)) =
            (format!("{page:?}").to_lowercase(), Controls::button(Command::Toggle(page), stage));
        let cell =
            Cell::new(id, icons::page(&name)).with_key(key).with_tip(Text::new(&format!("control-{name}")));

        cell.chosen(open.and_then(Window::page) == Some(page))
    };
    Widget::Grid(if is_narrow(stage) { 2 } else { 5 }, PAGES.map(cell).into())
}
