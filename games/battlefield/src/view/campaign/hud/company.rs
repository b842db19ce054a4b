//! Those round the player: their party, their target, a boss, a ward, and whoever waits for an answer.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Anchor, Widget};
use yanwu_sdk::{Text, palette};

use crate::catalogue::Creature;
use crate::hero::Hero;
use crate::lore::Objective;
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::outlook::Outlook;
use crate::view::campaign::wording;
use crate::view::hud::frames::{self, Comrade};
use crate::view::hud::names;
use crate::view::hud::sheet::{BRIGHT_GOLD, FAINT, HEALTH, Sheet, centred, left, right};
use crate::wire::{Ask, Companion, Kind, PartyAsk, Tag, TradeAsk, Unit, UnitId};

/// The nearest boss or rare beast has a bar when it is this near, or else the nearest ship.
const BOSS_RANGE: f32 = 32.0;
const SHIP_RANGE: f32 = 55.0;
const QUESTION: Vec2 = Vec2::new(250.0, 44.0);

/// Of a panel that is at the top where there is room, and otherwise at the left.
pub fn width(desk: &Desk) -> f32 {
    if desk.anchor == Anchor::Top { 400.0 } else { 270.0 }
}

pub fn party(hero: &Hero, outlook: Outlook) -> Option<Widget> {
    let comrade = |companion: &Companion| {
        let Companion { element, health, spot, .. } = *companion;
        let note = match spot.zone {
            zone if zone == outlook.here().zone => frames::note_on(element, health > 0.0, outlook.present),
            _ => Some((Text::new("ally-away"), FAINT)),
        };
        Comrade {
            name: names::with_level(Text::of(companion.name.as_str()), companion.level),
            element,
            health,
            note,
        }
    };
    frames::comrades(
        outlook.dossier.party.iter().filter(|companion| companion.name != hero.name).map(comrade).collect(),
    )
}

/// Another general's frame has what can be done with him.
pub fn target(target: Option<UnitId>, outlook: Outlook, desk: &mut Desk) {
    let Outlook { present, dossier, .. } = outlook;
    desk.put(frames::target(target, &dossier.names, present));

    let in_sight = target.filter(|&id| present.find(id).is_some());
    let Some((id, Tag::General { name, .. })) =
        in_sight.and_then(|id| Some((id, dossier.names.tags.get(&id)?)))
    else {
        return;
    };
    let is_stranger = dossier.party.iter().all(|companion| companion.name != *name);

    let trade = Act::Ask(Ask::Trade(TradeAsk::With(id))).and(Act::Tell("told-solicited"));
    let invite = Act::Ask(Ask::Party(PartyAsk::Invite(name.clone()))).and(Act::Tell("told-invited"));
    let choices = [
        desk.button(Text::new("target-trade"), trade),
        desk.button(Text::new("party-invite"), invite).enabled(is_stranger),
    ];
    desk.buttons(choices);
}

/// Returns whose bar it has drawn.
pub fn boss(outlook: Outlook, desk: &mut Desk) -> Option<UnitId> {
    let (present, names) = (outlook.present, &outlook.dossier.names);
    let distance = |unit: &Unit| unit.position.distance(present.focus);
    let range = |unit: &Unit| match unit.kind {
        Kind::Creature(Creature::Warship) if unit.health < 1.0 => SHIP_RANGE,
        Kind::Creature(Creature::Warship | Creature::Dummy) => 0.0,
        Kind::Creature(_) => BOSS_RANGE,
        _ => 0.0,
    };
    let near = present.units().filter(|unit| unit.is_standing() && distance(unit) < range(unit));
    let boss = near.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;

    let (width, percent) = (width(desk), (boss.health * 100.0).ceil() as u16);
    let mut sheet = Sheet::shaded((width, 48.0));
    sheet.write(centred(names.in_full(boss.id, present), (width / 2.0, 14.0), 15.0).coloured(BRIGHT_GOLD));
    sheet.slab((7.0, 26.0), (width - 14.0, 16.0), palette::GOLD);
    sheet.bar((9.0, 28.0), (width - 18.0, 12.0), boss.health, palette::VERMILION);
    sheet.write(centred(Text::of(format!("{percent}%")), (width / 2.0, 34.0), 11.0));

    desk.put([sheet.into()]);
    Some(boss.id)
}

/// An escort or a defence.
pub fn scene(outlook: Outlook, desk: &mut Desk) {
    let Some(scene) = &outlook.dossier.scene else { return };
    let objective = outlook.dossier.hero.as_ref().and_then(|hero| hero.objective(&scene.quest));
    let task = if matches!(objective, Some(Objective::Defend(_))) { "scene-defend" } else { "scene-escort" };

    let width = width(desk);
    let mut sheet = Sheet::shaded((width, 64.0));
    sheet.write(centred(wording::quest(&scene.quest), (width / 2.0, 13.0), 13.0).coloured(BRIGHT_GOLD));

    let bars =
        [(names::ward(scene.ward), scene.health, HEALTH), (Text::new(task), scene.progress, palette::GOLD)];
    for ((name, share, colour), top) in bars.into_iter().zip([26.0, 44.0]) {
        sheet.bar((8.0, top), (width - 16.0, 15.0), share, colour.mix(palette::INK, 0.3));
        sheet.write(left(name, (12.0, top + 7.5), 11.0));
        sheet.write(right(Text::of(format!("{:.0}%", share * 100.0)), (width - 12.0, top + 7.5), 11.0));
    }
    desk.put([sheet.into()]);
}

/// An invitation to a party, or to trade.
pub fn questions(outlook: Outlook, desk: &mut Desk) {
    let Outlook { present, dossier, .. } = outlook;

    if let Some(name) = dossier.inviter(present.now) {
        let answers = [true, false].map(|accepts| Ask::Party(PartyAsk::Answer { accepts }));
        question(Text::new("question-party").with("name", name.as_str()), answers, desk);
    }
    if let Some(general) = dossier.solicitor(present.now) {
        let answers = [TradeAsk::With(general), TradeAsk::Cancel].map(Ask::Trade);
        question(Text::new("question-trade").with("name", dossier.names.of(general, present)), answers, desk);
    }
}

fn question(text: Text, [yes, no]: [Ask; 2], desk: &mut Desk) {
    let mut sheet = Sheet::shaded(QUESTION);
    sheet.slab(Vec2::ZERO, (4.0, QUESTION.y), BRIGHT_GOLD);
    sheet.write(left(text, (14.0, QUESTION.y / 2.0), 14.0).wrapped(QUESTION.x - 22.0));
    desk.put([sheet.into()]);

    let choices = [
        desk.button(Text::new("accept"), Act::Ask(yes)).strong(),
        desk.button(Text::new("decline"), Act::Ask(no)),
    ];
    desk.buttons(choices);
}
