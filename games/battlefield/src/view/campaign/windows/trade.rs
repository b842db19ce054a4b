//! A trade face to face: both offers, and both confirmations.

use yanwu_sdk::{Text, palette};

use super::paper::{COLUMNS, ENOUGH};
use super::{Window, items};
use crate::hero::{Hero, Lot, Serial, Stack};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::dossier::Dossier;
use crate::view::icons;
use crate::wire::{Ask, Offer, Trade, TradeAsk};

/// There is room for two rows of the bag, of which the last cell turns to the rest.
const SLOTS: usize = 2 * COLUMNS as usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trading {
    /// The stack that was last added to.
    chosen: Option<Serial>,
    /// As it is typed.
    silver: String,
    shows_rest: bool,
}

impl Trading {
    pub fn draw(&self, hero: &Hero, trade: &Trade, desk: &mut Desk) {
        desk.title(Text::new("trade-title").with("name", trade.partner.as_str()), Some(hero.silver));
        offer(Text::new("trade-theirs"), &trade.theirs, |_| None, desk);
        offer(
            Text::new("trade-mine"),
            &trade.mine,
            |stack| Some(self.offering(&trade.mine, stack.serial, 0)),
            desk,
        );

        desk.heading(Text::new("control-bag"), Some((Text::new("trade-advice"), palette::LIGHT_INK)));
        self.bag(hero, &trade.mine, desk);
        desk.field("trade-silver", &self.silver, None);

        let whole =
            items::find(hero, self.chosen).filter(|stack| offered(&trade.mine, stack.serial) < stack.count);
        let adding = whole.map_or(Act::Show(Window::Trade(self.clone())), |stack| {
            self.offering(&trade.mine, stack.serial, stack.count)
        });
        // Nobody confirms a sum other than the one that they have typed.
        let is_open = !trade.mine.is_confirmed && trade.mine.silver == self.silver();

        let confirming = Act::Ask(Ask::Trade(TradeAsk::Confirm(trade.revision)));
        let choices = [
            desk.button(Text::new("trade-add-all"), adding).enabled(whole.is_some()),
            desk.button(
                Text::new(if trade.mine.is_confirmed { "trade-waiting" } else { "trade-confirm" }),
                confirming,
            )
            .strong()
            .enabled(is_open),
            desk.button(Text::new("cancel"), Act::Close),
        ];
        desk.buttons(choices);
    }

    /// Offers as much of what is typed as the general has.
    pub fn put_up(&mut self, digits: String, dossier: &Dossier) -> Option<Act> {
        let (purse, mine) = (dossier.hero.as_ref()?.silver, &dossier.trade.as_ref()?.mine);
        let before = self.silver();

        self.silver = digits;
        if self.silver() > purse {
            self.silver = purse.to_string();
        }
        (self.silver() != before).then(|| self.asking(mine.stacks.iter().map(Stack::lot).collect()))
    }

    fn silver(&self) -> u32 {
        self.silver.parse().unwrap_or(0)
    }

    fn asking(&self, lots: Vec<Lot>) -> Act {
        Act::Ask(Ask::Trade(TradeAsk::Offer { lots, silver: self.silver() }))
    }

    /// Changes how many of one stack are offered.
    fn offering(&self, mine: &Offer, serial: Serial, count: u16) -> Act {
        let mut lots: Vec<_> = mine.stacks.iter().map(Stack::lot).collect();

        match lots.iter_mut().find(|lot| lot.serial == serial) {
            Some(lot) => lot.count = count,
            None => lots.push(Lot { serial, count }),
        }
        lots.retain(|lot| lot.count > 0);
        self.asking(lots).and(Act::Show(Window::Trade(Self { chosen: Some(serial), ..self.clone() })))
    }

    /// Each stack shows what is not yet offered of it.
    fn bag(&self, hero: &Hero, mine: &Offer, desk: &mut Desk) {
        let stacks = hero.bag.stacks();
        let has_rest = stacks.len() > SLOTS;
        let shown = if has_rest {
            stacks.chunks(SLOTS - 1).nth(self.shows_rest.into()).unwrap_or_default()
        } else {
            stacks
        };

        let mut cells = Vec::from_iter(shown.iter().map(|stack| {
            let offered = offered(mine, stack.serial);
            let (left, adding) =
                (stack.count.saturating_sub(offered), self.offering(mine, stack.serial, offered + 1));
            items::stack(&stack.item, left, Some(adding), desk)
                .enabled(left > 0)
                .chosen(self.chosen == Some(stack.serial))
        }));
        if has_rest {
            let turning = Act::Show(Window::Trade(Self { shows_rest: !self.shows_rest, ..self.clone() }));
            let caption = if self.shows_rest { "2/2" } else { "1/2" };
            cells.push(
                items::captioned(desk.cell(icons::page("bag"), Some(turning)), caption)
                    .with_tip(Text::new("trade-rest")),
            );
        }
        items::grid(cells, SLOTS, desk);
    }
}

fn offered(offer: &Offer, serial: Serial) -> u16 {
    offer.stacks.iter().find(|stack| stack.serial == serial).map_or(0, |stack| stack.count)
}

fn offer(heading: Text, offer: &Offer, on_press: impl Fn(&Stack) -> Option<Act>, desk: &mut Desk) {
    let (state, colour) = if offer.is_confirmed {
        ("trade-confirmed", ENOUGH)
    } else {
        ("trade-unconfirmed", palette::LIGHT_INK)
    };
    desk.heading(heading.with("silver", offer.silver), Some((Text::new(state), colour)));

    let cells =
        offer.stacks.iter().map(|stack| items::stack(&stack.item, stack.count, on_press(stack), desk));
    items::grid(cells.collect(), Offer::MOST_STACKS, desk);
}
