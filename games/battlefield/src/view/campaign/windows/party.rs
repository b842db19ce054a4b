//! The party: who is in it, inviting, dismissing and leaving.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Align;
use yanwu_sdk::{Text, palette};

use super::Window;
use super::paper::{self, WIDTH, faint, ink, leaf};
use crate::hero::{Hero, Name};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::view::hud::names;
use crate::view::hud::sheet::{HEALTH, Sheet};
use crate::wire::{Ask, Companion, PartyAsk};

const ROW: f32 = 46.0;
const DISMISS: Vec2 = Vec2::new(72.0, 26.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Party {
    /// Whom to invite.
    pub name: String,
}

impl Party {
    pub fn draw(&self, hero: &Hero, party: &[Companion], desk: &mut Desk) {
        let is_leader = party.first().is_some_and(|leader| leader.name == hero.name);
        let mut sheet = leaf(party.len().max(2) as f32 * ROW);

        desk.title(Text::new("control-party"), None);
        for (index, companion) in party.iter().enumerate() {
            member(companion, index, is_leader && index > 0, &mut sheet, desk);
        }
        if party.is_empty() {
            paper::write_empty("party-empty", &mut sheet);
        }
        desk.lay(sheet);

        let inviting = match Name::parse(&self.name) {
            Ok(name) => Act::Ask(Ask::Party(PartyAsk::Invite(name)))
                .and(Act::Tell("told-invited"))
                .and(Act::Show(Window::Party(Self::default()))),
            Err(refusal) => Act::Complain(refusal.key()),
        };
        desk.field("party-name", &self.name, Some(inviting.clone()));

        let choices = [
            desk.button(Text::new("party-invite"), inviting).strong().enabled(party.len() < Companion::MOST),
            desk.button(Text::new("party-leave"), Act::Ask(Ask::Party(PartyAsk::Leave)))
                .enabled(!party.is_empty()),
        ];
        desk.buttons(choices);
    }
}

fn member(companion: &Companion, index: usize, can_be_dismissed: bool, sheet: &mut Sheet, desk: &mut Desk) {
    let (top, name) =
        (index as f32 * ROW, names::with_level(Text::of(companion.name.as_str()), companion.level));

    desk.row(Vec2::Y * top, Vec2::new(WIDTH, ROW - 3.0), false, None, sheet);
    sheet.emblem(companion.element, (23.0, top + 21.5), 34.0);
    sheet.write(ink(name, (48.0, top + 14.0), 14.0));
    sheet.bar((48.0, top + 28.0), (110.0, 6.0), companion.health, HEALTH);
    sheet.write(faint(wording::zone(companion.spot.zone), (166.0, top + 31.0), 11.0));

    let corner = Vec2::new(WIDTH - DISMISS.x - 8.0, top + 8.5);
    let note = |key| ink(Text::new(key), corner + DISMISS / 2.0, 12.0).aligned(Align::Centre);
    if index == 0 {
        sheet.write(note("party-leader").coloured(palette::LACQUER));
    } else if can_be_dismissed {
        sheet.slab(corner, DISMISS, palette::AGED_PAPER);
        sheet.write(note("party-dismiss"));
        desk.area(corner, DISMISS, Act::Ask(Ask::Party(PartyAsk::Dismiss(companion.name.clone()))));
    }
}
