//! The cells that a player presses: skills with their cooldowns, the squad's orders, and the challenge.

use yanwu_sdk::Text;
use yanwu_sdk::view::{Cell, Stage, Widget};

use super::{clock, names};
use crate::catalogue::{SkillId, TUNING, Ticks};
use crate::view::controls::{Command, Controls};
use crate::view::icons;
use crate::wire::{Order, Own, Request, Slot};

/// A cooldown's shade moves in this many steps, so that a cell is not painted afresh on every frame.
const SHADES: f32 = 32.0;

/// `last` follows the skills.
pub fn bar(own: &Own, last: Option<Cell>, stage: &Stage<Request>) -> Widget {
    let body = &own.body;
    let held = Slot::all().filter_map(|slot| Some((slot, body.skills[slot.index()]?)));

    let cells = held.filter(|&(slot, _)| slot != Slot::BOMB || body.bombs > 0).map(|(slot, skill)| {
        let cell = describing(slot, skill, stage).enabled(body.qi >= skill.qi && body.is_standing());

        match body.cooldowns[slot.index()] {
            ticks if ticks > 0 && !skill.is_basic() => cooling(cell, ticks, skill.cooldown),
            _ if slot == Slot::BOMB => cell.with_caption(Text::new("bombs").with("count", body.bombs)),
            _ => cell,
        }
    });
    Widget::Grid(Slot::COUNT as u8, cells.chain(last).collect())
}

pub fn orders(own: &Own, is_narrow: bool, stage: &Stage<Request>) -> Widget {
    let pressing = |command, picture, tip: &str| {
        let (id, key) = Controls::button(command, stage);
        Cell::new(id, picture).with_key(key).with_tip(Text::new(tip))
    };
    let order = |order: Order| {
        let cell = pressing(
            Command::Order(order),
            icons::order(order as usize),
            &format!("order-{order:?}").to_lowercase(),
        );
        if order == own.order {
            cell.chosen(true).with_caption(Text::of(own.squad.unwrap_or(0)))
        } else {
            cell
        }
    };

    let challenge = pressing(Command::Challenge, icons::challenge(), "challenge-tip");
    let challenge = if own.challenge_cooldown > 0 {
        cooling(challenge, own.challenge_cooldown, TUNING.duels.again)
    } else {
        challenge
    };

    let orders = Order::ALL.into_iter().filter(|_| own.squad.is_some()).map(order);
    Widget::Grid(if is_narrow { 2 } else { 4 }, orders.chain([challenge]).collect())
}

/// A skill's picture, key and tip.
pub fn describing(slot: Slot, skill: SkillId, stage: &Stage<Request>) -> Cell {
    let (id, key) = Controls::button(Command::Use(slot), stage);
    Cell::new(id, icons::skill(skill)).with_key(key).with_tip(tip_of(skill))
}

pub fn tip_of(skill: SkillId) -> Text {
    Text::new(if skill.qi > 0.0 { "skill-tip" } else { "attack-tip" })
        .with("name", names::skill(&skill.name))
        .with("about", Text::new(&format!("about-{}", skill.name)))
        .with("qi", skill.qi as u16)
        .with("seconds", skill.cooldown.seconds() as u16)
}

fn cooling(cell: Cell, ticks: u16, whole: Ticks) -> Cell {
    let share = (f32::from(ticks) / f32::from(whole.0) * SHADES).ceil() / SHADES;
    cell.with_cooldown(share).with_caption(Text::of(clock::seconds(ticks)))
}
