//! Health, name plates, the objective and hints.

use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Anchor, Emphasis, Frame, Label, Stage, Widget};
use yanwu_sdk::{Text, palette};

use super::figures::{element_of, key_of};
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::tuning::TUNING;
use crate::wire::{Action, Mood, Request, TICKS_PER_SECOND, Unit, UnitId};

/// The controls are shown this near the camp.
const HELP_RANGE: f32 = 16.0;
/// With this few soldiers left, each is marked wherever he is.
const STRAGGLERS: usize = 4;
/// An unhurt general who is this near needs no name to be found.
const COMPANY: f32 = 9.0;
/// A wounded soldier shows his health this near.
const PLATE_RANGE: f32 = 16.0;
/// And any soldier shows that he is alerted or fleeing.
const MOOD_RANGE: f32 = 24.0;

pub fn draw(
    sightings: &[Sighting],
    subject: Option<&Unit>,
    pointed_at: Option<u32>,
    stage: &Stage<Request>,
    frame: &mut Frame,
) {
    let standing = || sightings.iter().map(|sighting| &sighting.unit).filter(|unit| unit.is_standing());
    let soldiers = standing().filter(|unit| !unit.id.is_general()).count();

    let objective = Text::new("objective").with("count", soldiers as i64);
    frame.widgets.push((Anchor::Top, Widget::Text(objective, Emphasis::Normal)));

    let Some(subject) = subject else { return };
    let is_plated = |unit: &&Unit| match unit.id {
        UnitId::General(member) => {
            member != stage.me()
                && (pointed_at == Some(key_of(unit))
                    || share_of_health(unit) < 1.0
                    || unit.distance_to(subject) > COMPANY)
        }
        UnitId::Soldier(_) => {
            soldiers <= STRAGGLERS
                || pointed_at == Some(key_of(unit))
                || (share_of_health(unit) < 1.0 && unit.distance_to(subject) < PLATE_RANGE)
        }
    };
    frame.labels.extend(standing().filter(is_plated).map(plate));
    frame.labels.extend(standing().filter(|unit| unit.distance_to(subject) < MOOD_RANGE).filter_map(mood));

    match subject.id {
        UnitId::General(member) if member != stage.me() => frame.widgets.extend([
            (Anchor::Bottom, Widget::Text(Text::new("following").with("name", member), Emphasis::Normal)),
            (Anchor::Bottom, hint("help-watch", &["follow"], stage)),
        ]),
        _ => own_general(subject, stage, &mut frame.widgets),
    }
}

fn own_general(general: &Unit, stage: &Stage<Request>, widgets: &mut Vec<(Anchor, Widget)>) {
    let element = element_of(general);
    let name = Text::new(&format!("general-{element:?}").to_lowercase());
    let health = Text::new("health").with("health", general.health).with("most", TUNING.general.health);
    let colour = if share_of_health(general) < 0.35 { palette::LACQUER } else { palette::HILL_GREEN };

    let sheet = [
        Widget::Text(name, Emphasis::Normal),
        Widget::Bar(colour, share_of_health(general)),
        Widget::Text(health, Emphasis::Quiet),
    ];
    widgets.extend(sheet.map(|widget| (Anchor::BottomLeft, widget)));

    if let Action::Fallen(ticks) = general.action {
        let seconds = TUNING.respawn.saturating_sub(ticks).div_ceil(TICKS_PER_SECOND.into());
        widgets.push((Anchor::Centre, Widget::Text(Text::new("fallen"), Emphasis::Strong)));
        widgets.push((
            Anchor::Centre,
            Widget::Text(Text::new("returning").with("seconds", seconds), Emphasis::Normal),
        ));
    } else if general.position.distance(FIELD.camp) < HELP_RANGE {
        let hints = [
            hint("help-move", &["forward", "left", "back", "right"], stage),
            hint("help-strike", &["strike"], stage),
            hint("help-look", &["turn-left", "turn-right"], stage),
            hint("help-dodge", &[], stage),
        ];
        widgets.extend(hints.map(|hint| (Anchor::BottomRight, hint)));
    }
}

fn plate(unit: &Unit) -> Label {
    let (text, height, colour) = match unit.id {
        UnitId::General(member) => (Some((Text::of(member), Emphasis::Quiet)), 3.0, palette::HILL_GREEN),
        UnitId::Soldier(_) => (None, 2.5, palette::VERMILION.mix(palette::DUSK, 0.15)),
    };
    Label {
        at: FIELD.ground(unit.position) + Vec3::Y * height,
        text,
        bar: Some(share_of_health(unit)),
        colour,
    }
}

fn mood(unit: &Unit) -> Option<Label> {
    let (text, colour) = match unit.mood {
        Mood::Calm => return None,
        Mood::Alerted => ((Text::new("soldier-alerted"), Emphasis::Strong), palette::GOLD),
        Mood::Fleeing => ((Text::new("soldier-fleeing"), Emphasis::Normal), palette::PAPER),
    };
    Some(Label { at: FIELD.ground(unit.position) + Vec3::Y * 2.9, text: Some(text), bar: None, colour })
}

/// A message that names the player's own keys for these controls.
fn hint(key: &str, controls: &[&str], stage: &Stage<Request>) -> Widget {
    let text =
        controls.iter().fold(Text::new(key), |text, control| text.with(control, stage.key_of(control)));
    Widget::Text(text, Emphasis::Quiet)
}

fn share_of_health(unit: &Unit) -> f32 {
    f32::from(unit.health) / f32::from(unit.id.stats().health)
}
