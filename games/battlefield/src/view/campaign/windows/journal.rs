//! The journal: quests in hand and on offer, and the pages of history that side quests have unlocked.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Text, palette};

use super::paper::{self, ENOUGH, MARGIN, WIDTH, faint, ink, leaf};
use super::{Window, dialogue, items};
use crate::hero::Hero;
use crate::lore::{LORE, QuestKey};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::journey::Goal;
use crate::view::campaign::pins::{self, Business};
use crate::view::campaign::{hud, wording};
use crate::view::hud::sheet::Sheet;
use crate::wire::{Ask, QuestAsk};

const ENTRY: Vec2 = Vec2::new(WIDTH / 2.0 - 1.0, 23.0);
const EMPTY_HEIGHT: f32 = 96.0;
const STEPS_RECALLED: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    is_history: bool,
    /// Without one, it is the first in the list.
    chosen: Option<QuestKey>,
    /// Whether the player is being asked if they mean it.
    is_abandoning: bool,
}

impl Journal {
    pub fn draw(&self, hero: &Hero, desk: &mut Desk) {
        let tab = |name, is_history| {
            (Text::new(name), Act::Show(Window::Journal(Self { is_history, ..Self::default() })))
        };

        desk.title(Text::new("control-journal"), None);
        desk.tabs([tab("journal-quests", false), tab("journal-history", true)], self.is_history.into());
        if self.is_history { self.history(hero, desk) } else { self.quests(hero, desk) }
    }

    fn showing(&self, quest: &QuestKey, is_abandoning: bool) -> Act {
        Act::Show(Window::Journal(Self {
            is_history: self.is_history,
            chosen: Some(quest.clone()),
            is_abandoning,
        }))
    }

    fn choice<'a>(&self, quests: impl Iterator<Item = &'a QuestKey>) -> Option<&'a QuestKey> {
        quests.min_by_key(|&quest| self.chosen.as_ref() != Some(quest))
    }

    fn quests(&self, hero: &Hero, desk: &mut Desk) {
        let mut quests: Vec<_> = hero.quests.keys().chain(hero.offers()).collect();
        quests.sort_by_key(|quest| (!quest.is_main(), !hero.quests.contains_key(quest), quest.level));
        let Some(chosen) = self.choice(quests.iter().copied()) else {
            return empty("journal-no-quests", desk);
        };

        let mut sheet = leaf(0.0);
        for (index, &quest) in quests.iter().enumerate() {
            let start = entry(index, quest == chosen, Some(self.showing(quest, false)), &mut sheet, desk);
            match hero.quests.contains_key(quest) {
                true => pins::paint_goal(quest, start + Vec2::X * 13.0, &mut sheet),
                false => Business::Offer(quest).paint(start + Vec2::X * 13.0, &mut sheet),
            }
            sheet.write(ink(wording::quest(quest), start + Vec2::X * 26.0, 13.0).within(ENTRY.x - 30.0));
        }
        desk.lay(sheet);

        dialogue::introduce(chosen, hero, desk);
        steps(chosen, hero, desk);
        items::reward(&chosen.reward, desk);
        self.choices(chosen, hero.quests.contains_key(chosen), desk);
    }

    fn choices(&self, quest: &QuestKey, is_taken: bool, desk: &mut Desk) {
        let abandoning =
            Act::Ask(Ask::Quest(QuestAsk::Abandon(quest.clone()))).and(self.showing(quest, false));
        let going = Act::Go(Goal::Quest(quest.clone())).and(Act::Close);

        let choices = match self.is_abandoning {
            true => [
                desk.button(Text::new("journal-abandon-yes"), abandoning).strong(),
                desk.button(Text::new("keep"), self.showing(quest, false)),
            ],
            false => [
                desk.button(Text::new("journal-go"), going).strong(),
                desk.button(Text::new("journal-abandon"), self.showing(quest, true)).enabled(is_taken),
            ],
        };
        desk.buttons(choices);
    }

    fn history(&self, hero: &Hero, desk: &mut Desk) {
        let mut pages: Vec<_> = LORE.quests.keys().filter(|quest| !quest.is_main()).collect();
        pages.sort_by_key(|quest| quest.level);
        let chosen = self.choice(pages.iter().copied().filter(|quest| hero.done.contains(quest)));
        let title = |quest: &QuestKey| Text::new(&format!("page-{quest}"));

        let mut sheet = leaf(0.0);
        for (index, &quest) in pages.iter().enumerate() {
            let opening = hero.done.contains(quest).then(|| self.showing(quest, false));
            let (words, name) = match opening {
                Some(_) => (palette::INK, title(quest)),
                None => (palette::LIGHT_INK.with_opacity(0.6), Text::new("journal-locked")),
            };
            let start = entry(index, Some(quest) == chosen, opening, &mut sheet, desk);
            sheet.write(ink(name, start + Vec2::X * 8.0, 13.0).coloured(words).within(ENTRY.x - 12.0));
        }
        desk.lay(sheet);

        let Some(quest) = chosen else { return empty("journal-no-pages", desk) };
        let mut page = leaf(0.0);
        desk.heading(title(quest), None);
        desk.paragraph(ink(Text::new(&format!("page-{quest}-text")), (MARGIN, 0.0), 13.0), &mut page);

        desk.lay(page);
    }
}

/// Lays the ground of one entry of a list in two columns, and returns the middle of its left edge.
fn entry(index: usize, is_chosen: bool, act: Option<Act>, sheet: &mut Sheet, desk: &mut Desk) -> Vec2 {
    let corner = Vec2::new((index % 2) as f32, (index / 2) as f32) * (ENTRY + 2.0);

    sheet.size.y = corner.y + ENTRY.y;
    desk.row(corner, ENTRY, is_chosen, act, sheet);
    corner + Vec2::Y * ENTRY.y / 2.0
}

fn empty(advice: &str, desk: &mut Desk) {
    let mut sheet = leaf(EMPTY_HEIGHT);
    paper::write_empty(advice, &mut sheet);
    desk.lay(sheet);
}

/// The last few that are done, and the present one. The rest would give the story away.
fn steps(quest: &QuestKey, hero: &Hero, desk: &mut Desk) {
    let (mut sheet, progress) = (leaf(0.0), hero.quests.get(quest).copied().unwrap_or_default());

    for step in (progress.step.saturating_sub(STEPS_RECALLED)..progress.step).map(usize::from) {
        sheet.picture.disc((MARGIN + 4.0, sheet.size.y + 8.0), 3.5, ENOUGH);
        desk.paragraph(faint(wording::step(quest, step), (MARGIN + 16.0, 0.0), 12.0), &mut sheet);
    }
    pins::paint_goal(quest, Vec2::new(MARGIN + 4.0, sheet.size.y + 9.0), &mut sheet);
    desk.paragraph(ink(hud::task(quest, hero), (MARGIN + 16.0, 0.0), 14.0), &mut sheet);

    if let Some(count) = hero.objective(quest).map(|objective| objective.count()).filter(|&count| count > 1) {
        let share = f32::from(progress.count) / f32::from(count);
        sheet.bar((MARGIN + 16.0, sheet.size.y + 4.0), (160.0, 6.0), share, palette::GOLD);
        sheet.write(ink(
            wording::fraction(progress.count, count),
            (MARGIN + 184.0, sheet.size.y + 7.0),
            12.0,
        ));
        sheet.size.y += 16.0;
    }

    desk.lay(sheet);
}
