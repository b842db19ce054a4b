//! The quests in hand, and where the story goes on. A click on one walks there.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Text, palette};

use super::Attention;
use super::minimap::WIDTH;
use crate::hero::Hero;
use crate::lore::{LORE, Objective, QuestKey};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::journey::{Goal, need_of};
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::{pins, wording};
use crate::view::hud::is_narrow;
use crate::view::hud::sheet::{FAINT, SHADE, Sheet, left, right};

/// On a wide stage, on a narrow one, and in a fight on a narrow one.
const MOST: [usize; 3] = [4, 2, 1];
const MARGIN: f32 = 11.0;
const ROOM: f32 = WIDTH - MARGIN - 6.0;
const SIZE: f32 = 12.0;
const GAP: f32 = 3.0;
/// Within this many metres of where a quest leads, he is there.
const THERE: f32 = 8.0;
const NEEDED: Colour = Colour::hex(0xA8E6A0);

pub fn draw(hero: &Hero, Attention { journey, interest, .. }: Attention, outlook: Outlook, desk: &mut Desk) {
    let is_pursued =
        |quest: &QuestKey| journey.is_some_and(|journey| journey.goal == Goal::Quest(quest.clone()));
    let mut quests: Vec<_> = pins::tracked(hero).collect();
    quests.sort_by_key(|quest| (!quest.is_main(), quest.level));

    let mut sheet = Sheet::clear((WIDTH, 0.0));
    let crowding = if is_narrow(desk.stage) { 1 + usize::from(interest.target.is_some()) } else { 0 };

    for quest in quests.into_iter().take(MOST[crowding]) {
        entry(quest, hero, is_pursued(quest), outlook, &mut sheet, desk);
    }
    if sheet.size.y > 0.0 {
        desk.float(sheet);
    }
}

/// What is to be done for a quest now, even if that is only to take it.
pub fn task(quest: &QuestKey, hero: &Hero) -> Text {
    match hero.quests.get(quest) {
        Some(progress) => wording::step(quest, progress.step.into()),
        None => Text::new("tracker-offered").with("person", wording::person(&quest.giver)),
    }
}

fn entry(
    quest: &QuestKey,
    hero: &Hero,
    is_pursued: bool,
    outlook: Outlook,
    sheet: &mut Sheet,
    desk: &mut Desk,
) {
    let objective = hero.objective(quest);
    let need = objective.and_then(|objective| need(objective, hero)).map(|text| (text, NEEDED));
    let lines: Vec<_> = [(task(quest, hero), palette::PAPER)]
        .into_iter()
        .chain(need)
        .map(|(text, colour)| (desk.lexicon.height(&text, SIZE, ROOM), text, colour))
        .collect();

    let (top, height) = (sheet.size.y, 44.0 + lines.iter().map(|(height, ..)| height).sum::<f32>());
    sheet.size.y += height + GAP;
    sheet.slab((0.0, top), (WIDTH, height), if is_pursued { palette::PINE.mix(SHADE, 0.45) } else { SHADE });
    sheet.slab((0.0, top), (4.0, height), pins::colour_of(quest));
    desk.area((0.0, top), (WIDTH, height), Act::Go(Goal::Quest(quest.clone())));

    let count = objective.zip(hero.quests.get(quest)).filter(|(objective, _)| objective.count() > 1);
    let title = left(wording::quest(quest), (MARGIN, top + 13.0), 13.0).coloured(pins::colour_of(quest));
    sheet.write(title.within(ROOM - if count.is_some() { 36.0 } else { 0.0 }));
    if let Some((objective, progress)) = count {
        sheet.write(right(
            wording::fraction(progress.count, objective.count()),
            (WIDTH - 6.0, top + 13.0),
            SIZE,
        ));
    }

    let mut pen = Vec2::new(MARGIN, top + 24.0);
    for (height, text, colour) in lines {
        sheet.write(left(text, pen + Vec2::Y * height / 2.0, SIZE).coloured(colour).wrapped(ROOM));
        pen.y += height;
    }
    sheet
        .write(left(way(quest, is_pursued, outlook), pen + Vec2::Y * 9.0, 11.0).coloured(FAINT).within(ROOM));
}

/// The next thing to get or make, where the step's own line does not say it.
fn need(objective: &Objective, hero: &Hero) -> Option<Text> {
    let (item, need) = need_of(objective, hero)?;
    let wanted = match objective {
        Objective::Talk { brings, .. } if item == need => brings.get(item),
        _ => LORE.recipes.get(item).and_then(|recipe| recipe.needs.get(need)),
    };

    let text = match (LORE.recipes.get(need), wanted) {
        (Some(_), _) if item == need && matches!(objective, Objective::Gather { .. }) => {
            Text::new("need-nothing")
        }
        (Some(recipe), _) => Text::new("need-craft").with("verb", wording::verb(recipe.craft)),
        (None, Some(&wanted)) => {
            Text::new("need-count").with("count", wording::fraction(hero.bag.count(need), wanted))
        }
        (None, None) if item == need && matches!(objective, Objective::Gather { .. }) => return None,
        (None, None) => Text::new("need-item"),
    };
    Some(text.with("item", wording::item(need)))
}

/// How far it is, and what a click does.
fn way(quest: &QuestKey, is_pursued: bool, outlook: Outlook) -> Text {
    let (here, text) = (outlook.here(), Text::new(if is_pursued { "way-going" } else { "way-click" }));

    match outlook.goal(quest) {
        None => Text::new("way-bag"),
        Some(goal) if goal.zone != here.zone => text.with("where", wording::zone(goal.zone)),
        Some(goal) if goal.at.distance(here.at) < THERE => {
            Text::new(if is_pursued { "way-busy" } else { "way-there" })
        }
        Some(goal) => text.with("where", format!("{:.0} m", (goal.at.distance(here.at) / 5.0).ceil() * 5.0)),
    }
}
