//! The bag: wearing, eating, selling and dropping.

use yanwu_sdk::Text;
use yanwu_sdk::view::Choice;

use super::{Window, items, shop};
use crate::hero::{Hero, Serial, Stack};
use crate::lore::LORE;
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::fixtures::Role;
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::wording;
use crate::wire::{Ask, BagAsk};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bag {
    pub chosen: Option<Serial>,
    /// Whether the player is being asked if they mean it.
    pub is_dropping: bool,
}

impl Bag {
    pub fn draw(&self, hero: &Hero, outlook: Outlook, desk: &mut Desk) {
        let chosen = items::find(hero, self.chosen);

        desk.title(Text::new("control-bag"), Some(hero.silver));
        items::bag(hero, self.chosen, |stack| showing(stack, false), desk);
        items::card(chosen.map(|stack| &stack.item), "bag-advice", hero, desk);

        let choices = match chosen {
            Some(stack) if self.is_dropping => vec![
                desk.button(Text::new("bag-drop-yes"), Act::Ask(Ask::Bag(BagAsk::Discard(stack.lot()))))
                    .strong(),
                desk.button(Text::new("keep"), showing(stack, false)),
            ],
            Some(stack) => uses(stack, hero, outlook, desk),
            None => vec![desk.button(Text::new("close"), Act::Close)],
        };
        desk.buttons(choices);
    }
}

fn showing(stack: &Stack, is_dropping: bool) -> Act {
    Act::Show(Window::Bag(Bag { chosen: Some(stack.serial), is_dropping }))
}

fn uses(stack: &Stack, hero: &Hero, outlook: Outlook, desk: &mut Desk) -> Vec<Choice> {
    let (ask, here) = (|ask| Act::Ask(Ask::Bag(ask)), outlook.here().at);
    let mut choices = Vec::new();

    if let Some(wear) = &stack.item.wear {
        let button = desk.button(Text::new("bag-wear"), ask(BagAsk::Wear(stack.serial))).strong();
        let worn = hero.worn.get(&wear.place).map(|worn| wording::tip_of(&worn.item, desk.lexicon));
        choices
            .push(button.with_tip(
                worn.map_or(Text::new("bag-bare"), |worn| Text::new("bag-worn").with("tip", worn)),
            ));
    }
    if stack.item.is_edible() {
        choices.push(desk.button(Text::new("bag-eat"), ask(BagAsk::Eat(stack.serial))).strong());
    }

    let merchant = outlook
        .fixtures
        .nearest(here, |role| matches!(role, Role::Person(person) if !person.sells.is_empty()));
    choices.push(match merchant.filter(|merchant| merchant.at.distance(here) < LORE.tuning.reach.talk) {
        Some(merchant) if let Role::Person(person) = merchant.role => {
            shop::selling(stack, stack.count, person, desk)
        }
        _ => desk.button(Text::new("shop-sell"), Act::Complain("refused-no-merchant")),
    });
    choices.push(desk.button(Text::new("bag-drop"), showing(stack, true)));
    choices
}
