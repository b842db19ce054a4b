//! Health at a glance: the player's own, their target's, their allies', and that of whom a spectator follows.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Stage, Widget};
use yanwu_sdk::{Colour, Text, palette};

use super::names::{self, Names};
use super::plates;
use super::sheet::{BRIGHT_GOLD, FAINT, HEALTH, QI, Sheet, centred, left, right, tint_of};
use crate::catalogue::Element;
use crate::view::controls::Controls;
use crate::view::present::Present;
use crate::wire::{Army, FieldId, Own, Request, Row, Unit, UnitId};

const OWN: Vec2 = Vec2::new(278.0, 42.0);
const OTHER: Vec2 = Vec2::new(250.0, 46.0);
const ALLY: Vec2 = Vec2::new(164.0, 30.0);
const WOUNDED: f32 = 0.3;

/// One line of the list of the player's allies, or of their party.
pub struct Comrade {
    pub name: Text,
    pub element: Element,
    pub health: f32,
    pub note: Option<(Text, Colour)>,
}

pub fn own(own: &Own) -> Widget {
    let (mut sheet, most) = (Sheet::shaded(OWN), own.attributes);
    let (health, width) = (f32::from(own.health) / f32::from(most.health), OWN.x - 12.0);

    sheet.bar(
        (6.0, 6.0),
        (width, 17.0),
        health,
        if health < WOUNDED { palette::VERMILION } else { HEALTH.mix(palette::PINE, 0.3) },
    );
    sheet.bar((6.0, 25.0), (width, 12.0), own.body.qi / f32::from(most.qi), QI.mix(palette::AZURITE, 0.4));

    sheet.write(left(Text::new("health"), (10.0, 14.5), 12.0));
    sheet.write(right(Text::of(format!("{} / {}", own.health, most.health)), (width + 2.0, 14.5), 13.0));
    sheet.write(left(Text::new("qi"), (10.0, 31.0), 11.0));
    sheet.write(right(Text::of(own.body.qi as u16), (width + 2.0, 31.0), 11.0));
    sheet.into()
}

pub fn target(target: Option<UnitId>, names: &Names, present: &Present) -> Option<Widget> {
    let unit = present.find(target?)?;
    let mut sheet = other(unit, names, present);

    let (mine, his) = (present.subject().and_then(Unit::element), unit.element());
    let verdict = match mine.zip(his).filter(|_| unit.army != present.army()) {
        Some((mine, his)) if mine.overcomes() == his => Some(("target-weaker", BRIGHT_GOLD)),
        Some((mine, his)) if his.overcomes() == mine => Some(("target-stronger", tint_of(Some(Army::Zheng)))),
        _ => None,
    };
    if let Some((key, colour)) = verdict {
        sheet.write(right(Text::new(key), (OTHER.x - 8.0, 15.0), 12.0).coloured(colour));
    }
    Some(sheet.into())
}

/// For a spectator, with what their keys do.
pub fn followed(names: &Names, present: &Present, stage: &Stage<Request>) -> impl Iterator<Item = Widget> {
    let mut help = Sheet::shaded((480.0, 26.0));
    let is_lost = present.followed.is_some() && present.subject().is_none();
    let keys = if present.is_zone() { "watch-zone" } else { "watch-help" };

    help.write(centred(
        Controls::naming_keys(if is_lost { "watch-lost" } else { keys }, stage),
        (240.0, 13.0),
        13.0,
    ));
    present
        .subject()
        .map(|subject| other(subject, names, present))
        .into_iter()
        .chain([help])
        .map(Widget::from)
}

/// The other four of a battle's army.
pub fn allies(rows: &[Row], names: &Names, present: &Present) -> Option<Widget> {
    let own = present.own.filter(|_| present.field.id == FieldId::Battle)?;
    let rows = rows.iter().filter(|row| row.army == own.army && row.general != own.id);
    let mut allies: Vec<_> = rows.filter_map(|row| present.find(row.general)).collect();
    allies.sort_by_key(|ally| ally.id);

    let comrade = |ally: &Unit| {
        let element = ally.element().unwrap_or(Element::Metal);
        let note = note_on(element, ally.is_standing(), present);
        Comrade { name: names.of_general(ally.id), element, health: ally.health, note }
    };
    comrades(allies.into_iter().map(comrade).collect())
}

/// Whether an ally has fallen, or could combine skills with the player.
pub fn note_on(element: Element, is_standing: bool, present: &Present) -> Option<(Text, Colour)> {
    let mine = present.subject().and_then(Unit::element);

    match mine.and_then(|mine| mine.feeder_with(element)) {
        _ if !is_standing => Some((Text::new("ally-fallen"), tint_of(Some(Army::Zheng)))),
        feeder => feeder.map(|_| (Text::new("ally-partner"), BRIGHT_GOLD)),
    }
}

pub fn comrades(comrades: Vec<Comrade>) -> Option<Widget> {
    let mut sheet =
        (!comrades.is_empty()).then(|| Sheet::shaded((ALLY.x, ALLY.y * comrades.len() as f32 + 6.0)))?;

    for (Comrade { name, element, health, note }, index) in comrades.into_iter().zip(0_u8..) {
        let (top, room) = (3.0 + ALLY.y * f32::from(index), if note.is_some() { 84.0 } else { 122.0 });

        sheet.emblem(element, (18.0, top + ALLY.y / 2.0), 24.0);
        sheet.write(left(name, (35.0, top + 10.0), 12.0).within(room));
        sheet.bar((35.0, top + 20.0), (ALLY.x - 43.0, 5.0), health, HEALTH);
        if let Some((note, colour)) = note {
            sheet.write(right(note, (ALLY.x - 8.0, top + 10.0), 11.0).coloured(colour));
        }
    }
    Some(sheet.into())
}

fn other(unit: &Unit, names: &Names, present: &Present) -> Sheet {
    let mut sheet = Sheet::shaded(OTHER);
    if let Some(element) = unit.element() {
        sheet.emblem(element, (23.0, OTHER.y / 2.0), 34.0);
    }

    let start = if unit.element().is_some() { 46.0 } else { 10.0 };
    let kind = unit.element().map(names::element).unwrap_or(Text::of(""));

    let level = names.level(unit.id).map(|level| Text::new("level-short").with("level", level));
    let (room, colour) = if present.is_zone() {
        (OTHER.x - start - 48.0, palette::PAPER)
    } else {
        (120.0, tint_of(unit.army))
    };

    sheet.write(left(names.of(unit.id, present), (start, 15.0), 14.0).within(room).coloured(colour));
    if let Some(level) = level {
        sheet.write(right(level, (OTHER.x - 8.0, 15.0), 12.0));
    }
    sheet.bar(
        (start, 27.0),
        (OTHER.x - start - 8.0, 12.0),
        unit.health,
        plates::colour_of(unit.army, present),
    );
    sheet.write(left(kind, (start + 4.0, 33.0), 11.0).coloured(FAINT.mix(palette::PAPER, 0.8)));
    sheet
}
