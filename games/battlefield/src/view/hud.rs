//! Health, name plates, the objective and hints.

use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Anchor, Emphasis, Frame, Label, Widget};
use yanwu_sdk::{Member, Text, palette};

use super::timeline::Sighting;
use crate::field::FIELD;
use crate::tuning::TUNING;
use crate::wire::{Action, TICKS_PER_SECOND, Unit, UnitId};

/// The controls are shown this near the camp.
const HELP_RANGE: f32 = 18.0;
/// With this few soldiers left, each is marked wherever he is.
const STRAGGLERS: usize = 4;
const PLATE_RANGE: f32 = 16.0;

pub fn draw(sightings: &[Sighting], subject: Option<&Sighting>, me: Member, frame: &mut Frame) {
    let standing = || sightings.iter().map(|sighting| &sighting.unit).filter(|unit| unit.is_standing());
    let soldiers = standing().filter(|unit| !unit.id.is_general()).count();

    let objective = Text::new("objective").with("count", soldiers as i64);
    frame.widgets.push((Anchor::Top, Widget::Text(objective, Emphasis::Normal)));

    let Some(Sighting { unit: subject, .. }) = subject else { return };
    let is_plated = |unit: &&Unit| {
        unit.id != UnitId::General(me)
            && (unit.id.is_general() || soldiers <= STRAGGLERS || unit.distance_to(subject) < PLATE_RANGE)
    };
    frame.labels.extend(standing().filter(is_plated).map(plate));

    match subject.id {
        UnitId::General(member) if member != me => frame.widgets.extend([
            (Anchor::Bottom, Widget::Text(Text::new("following").with("name", member), Emphasis::Normal)),
            (Anchor::Bottom, hint("help-watch")),
        ]),
        _ => own_general(subject, &mut frame.widgets),
    }
}

fn own_general(general: &Unit, widgets: &mut Vec<(Anchor, Widget)>) {
    let health = Text::new("health").with("health", general.health).with("most", TUNING.general.health);
    let colour = if share_of_health(general) < 0.35 { palette::LACQUER } else { palette::HILL_GREEN };

    widgets.push((Anchor::BottomLeft, Widget::Text(health, Emphasis::Normal)));
    widgets.push((Anchor::BottomLeft, Widget::Bar(colour, share_of_health(general))));

    if let Action::Fallen(ticks) = general.action {
        let seconds = TUNING.respawn.saturating_sub(ticks).div_ceil(TICKS_PER_SECOND.into());
        widgets.push((Anchor::Centre, Widget::Text(Text::new("fallen"), Emphasis::Strong)));
        widgets.push((
            Anchor::Centre,
            Widget::Text(Text::new("returning").with("seconds", seconds), Emphasis::Normal),
        ));
    } else if general.position.distance(FIELD.camp) < HELP_RANGE {
        let hints = ["help-move", "help-strike", "help-look", "help-dodge"];
        widgets.extend(hints.map(|key| (Anchor::BottomRight, hint(key))));
    }
}

fn plate(unit: &Unit) -> Label {
    let (text, height, colour) = match unit.id {
        UnitId::General(member) => (Some((Text::of(member), Emphasis::Normal)), 3.3, palette::HILL_GREEN),
        UnitId::Soldier(_) => (None, 2.4, palette::VERMILION.mix(palette::DUSK, 0.15)),
    };
    Label {
        at: FIELD.ground(unit.position) + Vec3::Y * height,
        text,
        bar: Some(share_of_health(unit)),
        colour,
    }
}

fn hint(key: &str) -> Widget {
    Widget::Text(Text::new(key), Emphasis::Quiet)
}

fn share_of_health(unit: &Unit) -> f32 {
    f32::from(unit.health) / f32::from(unit.id.stats().health)
}
