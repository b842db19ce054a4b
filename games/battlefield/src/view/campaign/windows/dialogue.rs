//! Talking to a person: their greeting, what they offer, what is handed in to them, and their shop.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Choice};
use yanwu_sdk::{Text, palette};

use super::paper::{ENOUGH, MARGIN, WIDTH, faint, ink, leaf};
use super::shop::Shop;
use super::{Window, items};
use crate::hero::Hero;
use crate::lore::{Objective, PersonKey, QuestKey};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::pins::Business;
use crate::view::campaign::wording;
use crate::view::icons;
use crate::wire::{Ask, QuestAsk};

const PORTRAIT: f32 = 84.0;
const ROW: f32 = 26.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue {
    pub person: &'static PersonKey,
    /// Without one, or once it is dealt with, they speak of the first business that they have.
    pub topic: Option<QuestKey>,
}

impl Dialogue {
    pub fn draw(&self, hero: &Hero, desk: &mut Desk) {
        let mut others: Vec<_> = Business::all_with(self.person, hero).collect();
        let index = others.iter().position(|business| Some(business.quest()) == self.topic.as_ref());
        let business = (!others.is_empty()).then(|| others.remove(index.unwrap_or(0)));

        desk.title(wording::person(self.person), None);
        self.greeting(business.is_some(), desk);

        let mut choices = Vec::from_iter(business.map(|business| match business {
            Business::Offer(quest) => offer(quest, hero, desk),
            Business::Report(quest) => report(quest, hero, desk),
        }));
        self.topics(&others, desk);

        if !self.person.sells.is_empty() {
            let shop =
                desk.button(Text::new("dialogue-shop"), Act::Show(Window::Shop(Shop::of(self.person))));
            choices.push(if choices.is_empty() { shop.strong() } else { shop });
        }
        choices.push(desk.button(Text::new("dialogue-leave"), Act::Close));
        choices.iter().find(|choice| choice.is_enabled).inspect(|first| desk.answer_with(first));
        desk.buttons(choices);
    }

    fn greeting(&self, has_business: bool, desk: &mut Desk) {
        let (mut sheet, indent) = (leaf(PORTRAIT), PORTRAIT + 16.0);
        let greeting = Text::new(&format!("person-{}-greets", self.person));
        let words = if has_business { faint } else { ink };

        sheet.icon(icons::portrait(self.person.folk), (4.0 + PORTRAIT / 2.0, PORTRAIT / 2.0), PORTRAIT);
        sheet.write(words(greeting, (indent, PORTRAIT / 2.0), 14.0).wrapped(WIDTH - MARGIN - indent));
        desk.lay(sheet);
    }

    /// What else there is to speak of.
    fn topics(&self, others: &[Business], desk: &mut Desk) {
        let mut sheet = leaf(0.0);

        for business in others {
            let corner = Vec2::Y * sheet.size.y;
            let turning =
                Window::Dialogue(Self { person: self.person, topic: Some(business.quest().clone()) });

            desk.row(corner, Vec2::new(WIDTH, ROW - 2.0), false, Some(Act::Show(turning)), &mut sheet);
            business.paint(corner + Vec2::new(16.0, 12.0), &mut sheet);
            sheet.write(ink(wording::quest(business.quest()), corner + Vec2::new(32.0, 12.0), 13.0));
            sheet.size.y += ROW;
        }
        if !others.is_empty() {
            desk.lay(sheet);
        }
    }
}

/// The title of a quest, with its place in the story and the level that it is meant for.
pub fn introduce(quest: &QuestKey, hero: &Hero, desk: &mut Desk) {
    let kind = match quest.chapter {
        Some(chapter) => Text::new("kind-main").with("chapter", chapter),
        None => Text::new("kind-side"),
    };
    let colour = if quest.level > hero.level + 1 { palette::VERMILION } else { palette::LIGHT_INK };

    desk.heading(wording::quest(quest), Some((kind.with("level", quest.level), colour)));
}

fn offer(quest: &QuestKey, hero: &Hero, desk: &mut Desk) -> Choice {
    let mut sheet = leaf(0.0);

    introduce(quest, hero, desk);
    desk.paragraph(ink(Text::new(&format!("quest-{quest}-offer")), (MARGIN, 0.0), 14.0), &mut sheet);
    desk.lay(sheet);
    items::reward(&quest.reward, desk);

    desk.button(Text::new("accept"), Act::Ask(Ask::Quest(QuestAsk::Accept(quest.clone()))).and(Act::Close))
        .strong()
}

fn report(quest: &QuestKey, hero: &Hero, desk: &mut Desk) -> Choice {
    let step = hero.quests.get(quest).map_or(0, |progress| usize::from(progress.step));
    let brings = if let Some(Objective::Talk { brings, .. }) = hero.objective(quest) {
        brings
    } else {
        &Default::default()
    };
    let (is_ready, is_last) = (hero.bag.has(brings), step + 1 == quest.steps.len());

    let mut sheet = leaf(0.0);
    let speech = if is_ready {
        Text::new(&format!("quest-{quest}-says-{}", step + 1))
    } else {
        wording::step(quest, step)
    };
    introduce(quest, hero, desk);
    desk.paragraph(ink(speech, (MARGIN, 0.0), 14.0), &mut sheet);

    for (item, &count) in brings {
        let (middle, held) = (sheet.size.y + ROW / 2.0, hero.bag.count(item));
        let tally = ink(wording::fraction(held, count), (WIDTH - MARGIN, middle), 13.0).aligned(Align::Right);

        sheet.icon(items::picture(item), (MARGIN + 11.0, middle), 22.0);
        sheet.write(ink(
            Text::new("dialogue-brings").with("item", wording::item(item)),
            (MARGIN + 30.0, middle),
            13.0,
        ));
        sheet.write(tally.coloured(if held < count { palette::VERMILION } else { ENOUGH }));
        sheet.size.y += ROW;
    }
    desk.lay(sheet);
    if is_last {
        items::reward(&quest.reward, desk);
    }

    let reporting = Act::Ask(Ask::Quest(QuestAsk::Report(quest.clone())));
    let (label, act) =
        if is_last { ("dialogue-finish", reporting) } else { ("dialogue-go-on", reporting.and(Act::Close)) };
    desk.button(Text::new(label), act).strong().enabled(is_ready)
}
