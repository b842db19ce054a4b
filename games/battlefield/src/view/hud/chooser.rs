//! Choosing a general: five cards, and what the chosen one can do.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Anchor, Choice, Stage, Widget};
use yanwu_sdk::{Text, palette};

use super::sheet::{BRIGHT_GOLD, FAINT, Sheet, TROUGH, centred, tint_of};
use super::{clock, names, skills};
use crate::catalogue::{Element, Owner, SKILLS};
use crate::view::controls::{Command, Controls};
use crate::view::present::Contest;
use crate::wire::{Own, Phase, Request, Slot};

const CARD: Vec2 = Vec2::new(102.0, 92.0);
const SIZE: Vec2 = Vec2::new(CARD.x * 5.0, 142.0);

pub fn element_at(at: Vec2) -> Element {
    Element::ALL[((at.x / CARD.x) as usize).min(Element::ALL.len() - 1)]
}

pub fn widgets(own: &Own, present: &Contest, stage: &Stage<Request>) -> [(Anchor, Widget); 4] {
    let kit = Slot::all()
        .zip(SKILLS.of(Owner::General(own.choice)))
        .map(|(slot, skill)| skills::describing(slot, skill, stage));
    let (id, _) = Controls::button(Command::ToggleChooser, stage);
    let confirm =
        Choice::new(id, Text::new(if own.has_chosen { "choose-close" } else { "choose-confirm" })).strong();

    [
        (Anchor::Top, heading(own, present)),
        (Anchor::Bottom, Widget::Canvas(cards(own.choice).canvas(Controls::CHOOSER))),
        // Above the skills, so that the pointer is not left over a skill's tip when the battle begins.
        (Anchor::Bottom, Widget::Buttons(vec![confirm])),
        (Anchor::Bottom, Widget::Grid(Slot::COUNT as u8, kit.collect())),
    ]
}

fn heading(own: &Own, present: &Contest) -> Widget {
    let mut sheet = Sheet::shaded((400.0, 58.0));
    let seconds = clock::seconds(present.standing.ticks_left);

    let note = match present.standing.phase {
        _ if own.has_chosen => Text::new("choose-in-camp"),
        Phase::Choosing => Text::new("choose-time").with("seconds", seconds),
        _ => Text::new("choose-late"),
    };
    sheet.write(centred(Text::new("choose"), (200.0, 19.0), 22.0));
    sheet.write(
        centred(note.with("army", names::army(own.army)), (200.0, 43.0), 13.0)
            .coloured(tint_of(Some(own.army))),
    );
    sheet.into()
}

/// Where an element's card lies among the [`cards`]: its corner, and its size.
pub fn place_of(element: Element) -> (Vec2, Vec2) {
    (Vec2::X * CARD.x * f32::from(element as u8), CARD)
}

pub fn cards(chosen: Element) -> Sheet {
    let mut sheet = Sheet::shaded(SIZE);

    for (element, index) in Element::ALL.into_iter().zip(0_u8..) {
        let (corner, middle) =
            (Vec2::new(CARD.x * f32::from(index) + 4.0, 4.0), CARD.x * (f32::from(index) + 0.5));

        if element == chosen {
            sheet.slab(corner, CARD - 8.0, BRIGHT_GOLD);
        }
        sheet.slab(corner + 2.0, CARD - 12.0, TROUGH);
        sheet.emblem(element, (middle, 31.0), 44.0);
        sheet.write(centred(names::general(element), (middle, 63.0), 12.0));
        sheet.write(
            centred(Text::new(&format!("role-{}", element.name())), (middle, 78.0), 11.0).coloured(FAINT),
        );
    }

    let other = |is_it: &dyn Fn(Element) -> bool| {
        names::element(Element::ALL.into_iter().find(|&other| is_it(other)).unwrap_or(chosen))
    };
    let cycles = Text::new("choose-cycles")
        .with("element", names::element(chosen))
        .with("beats", names::element(chosen.overcomes()))
        .with("fears", other(&|other| other.overcomes() == chosen))
        .with("feeds", names::element(chosen.feeds()))
        .with("fed", other(&|other| other.feeds() == chosen));

    sheet.write(centred(Text::new(&format!("about-{}", chosen.name())), (SIZE.x / 2.0, 105.0), 14.0));
    sheet.write(centred(cycles, (SIZE.x / 2.0, 126.0), 13.0).coloured(BRIGHT_GOLD.mix(palette::PAPER, 0.4)));
    sheet
}
