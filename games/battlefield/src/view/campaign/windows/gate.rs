//! The gate: choosing, making and deleting generals.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Anchor;
use yanwu_sdk::{Text, palette};

use super::Window;
use crate::catalogue::{ConditionSet, Element, Gear};
use crate::hero::{Hero, Name, Roll};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::{hud, wording};
use crate::view::hud::sheet::{BRIGHT_GOLD, FAINT, Sheet, TROUGH, centred};
use crate::view::hud::{chooser, crier, names};
use crate::wire::{Action, Army, Ask, GateAsk, Kind, Mood, Unit, UnitId};

const CARD: Vec2 = Vec2::new(170.0, 136.0);
const HEADING: Vec2 = Vec2::new(440.0, 62.0);
const COMPLAINT: Vec2 = Vec2::new(440.0, 40.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gate {
    /// A place in the roll. Past its end, a new general is being made.
    chosen: usize,
    /// The new general's name as it is typed, and his place in [`Element::ALL`].
    pub name: String,
    element: usize,
    /// Whether the player is being asked if they mean it.
    is_deleting: bool,
}

impl Gate {
    /// The chosen general, or the one who is being made.
    pub fn general(&self, roll: &[Hero], position: Vec2, facing: Vec2) -> Unit {
        let kind = match roll.get(self.chosen) {
            Some(hero) => Kind::General(hero.element, hero.outfit().gear),
            None => Kind::General(Element::ALL[self.element], Gear::default()),
        };

        Unit {
            id: UnitId(0),
            army: Some(Army::Zheng),
            kind,
            position,
            facing,
            health: 1.0,
            action: Action::Ready,
            conditions: ConditionSet::default(),
            mood: Mood::Calm,
            is_hidden: false,
            is_duelling: false,
            life: 0,
        }
    }

    pub fn draw(&self, roll: &[Hero], complaint: Option<Text>, desk: &mut Desk) {
        let hero = roll.get(self.chosen);
        let (mut heading, mut strip) = (Sheet::shaded(HEADING), Sheet::clear(COMPLAINT));
        let warning = hero
            .filter(|_| self.is_deleting)
            .map(|hero| Text::new("gate-warning").with("name", hero.name.as_str()));

        desk.anchor = Anchor::Top;
        heading.write(centred(
            Text::new(if hero.is_some() { "choose" } else { "gate-new" }),
            (HEADING.x / 2.0, 21.0),
            22.0,
        ));
        heading.write(centred(Text::new("gate-motto"), (HEADING.x / 2.0, 46.0), 13.0).coloured(BRIGHT_GOLD));
        desk.put([heading.into()]);

        desk.anchor = Anchor::Bottom;
        if let Some(text) = complaint.or(warning) {
            crier::write_aside(hud::fitted(text, desk.lexicon), COMPLAINT / 2.0, &mut strip);
        }
        desk.put([strip.into()]);

        match hero {
            Some(hero) => self.draw_roll(hero, roll, desk),
            None => self.draw_new(!roll.is_empty(), desk),
        }
    }

    fn draw_roll(&self, hero: &Hero, roll: &[Hero], desk: &mut Desk) {
        let mut sheet = Sheet::shaded(CARD * Vec2::new(Roll::MOST as f32, 1.0));

        for index in 0..Roll::MOST {
            let corner = Vec2::X * CARD.x * index as f32;
            if index == self.chosen {
                sheet.slab(corner + 4.0, CARD - 8.0, BRIGHT_GOLD);
            }
            card(roll.get(index), corner, &mut sheet);
            desk.area(corner, CARD, showing(Self { chosen: index, ..Self::default() }));
        }
        desk.float(sheet);

        let ask = |ask: fn(Name) -> GateAsk| Act::Ask(Ask::Gate(ask(hero.name.clone())));
        let doubting = showing(Self { is_deleting: !self.is_deleting, ..self.clone() });
        let choices = match self.is_deleting {
            true => [
                desk.button(Text::new("gate-delete-yes"), ask(GateAsk::Delete)).strong(),
                desk.button(Text::new("keep"), doubting),
            ],
            false => [
                desk.button(Text::new("gate-enter"), ask(GateAsk::Enter)).strong(),
                desk.button(Text::new("gate-delete"), doubting),
            ],
        };
        desk.buttons(choices);
    }

    fn draw_new(&self, has_others: bool, desk: &mut Desk) {
        let element = Element::ALL[self.element];

        for (index, element) in Element::ALL.into_iter().enumerate() {
            let (corner, size) = chooser::place_of(element);
            desk.area(corner, size, showing(Self { element: index, ..self.clone() }));
        }
        desk.float(chooser::cards(element));

        let creating = match Name::parse(&self.name) {
            Ok(name) => Act::Ask(Ask::Gate(GateAsk::Create { name, element })),
            Err(refusal) => Act::Complain(refusal.key()),
        };
        desk.field("gate-name", &self.name, Some(creating.clone()));

        let creating = desk.button(Text::new("gate-create"), creating).strong();
        let back = has_others.then(|| desk.button(Text::new("back"), showing(Self::default())));
        desk.buttons([creating].into_iter().chain(back));
    }
}

fn showing(gate: Gate) -> Act {
    Act::Show(Window::Gate(gate))
}

fn card(hero: Option<&Hero>, corner: Vec2, sheet: &mut Sheet) {
    let at = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    sheet.slab(
        corner + 6.0,
        CARD - 12.0,
        if hero.is_some() { TROUGH } else { TROUGH.mix(palette::INK, 0.6) },
    );

    let Some(hero) = hero else {
        sheet.write(centred(Text::of("+"), at(52.0), 44.0).coloured(FAINT));
        return sheet.write(centred(Text::new("gate-new"), at(92.0), 14.0).coloured(FAINT));
    };
    let rank = names::with_level(names::general(hero.element), hero.level);

    sheet.emblem(hero.element, at(38.0), 50.0);
    sheet.write(centred(Text::of(hero.name.as_str()), at(78.0), 16.0).within(CARD.x - 16.0));
    sheet.write(centred(rank, at(98.0), 12.0).coloured(BRIGHT_GOLD));
    sheet.write(centred(wording::zone(hero.spot.zone), at(115.0), 12.0).coloured(FAINT));
}
