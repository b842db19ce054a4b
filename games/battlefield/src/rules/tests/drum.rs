//! The war drum.

use super::*;
use crate::catalogue::{Condition, TUNING};

/// Returns whether the prop was spent.
fn offer(trial: &mut Trial, seat: u32, key: &str) -> bool {
    trial.effects.clear();
    trial.handle(Event::PropUsed(Member(seat), key.to_owned()));
    trial.effects.contains(&Effect::AcceptProp)
}

fn beat(trial: &mut Trial, seat: u32) -> bool {
    offer(trial, seat, crate::drum::KEY)
}

/// Seat 0 has an enemy and an ally beside him, and another of each far off.
fn mustered() -> Trial {
    let places = [(-1.0, 0.0), (1.0, 0.0), (-1.0, 2.0), (0.0, -20.0), (-1.0, 15.0)];
    Trial::between(&places.map(|at| (Metal, at.into())))
}

fn rallied(trial: &mut Trial) -> [bool; 5] {
    [0, 1, 2, 3, 4].map(|seat| trial.general(seat).body.conditions.has(Condition::Enraged))
}

#[test]
fn the_drum_rallies_only_near_allies_briefly_and_then_must_rest() {
    let mut trial = mustered();

    assert!(!offer(&mut trial, 0, "egg") && beat(&mut trial, 0));
    trial.wait(1);
    assert_eq!(rallied(&mut trial), [true, false, true, false, false]);
    assert!(trial.deeds().any(|deed| deed == Deed::Rallied { general: trial.id(0) }));

    trial.wait(u32::from(TUNING.drum.again.0) - 2);
    assert!(!beat(&mut trial, 0));
    assert_eq!(rallied(&mut trial), [false; 5]);

    trial.wait(1);
    assert!(beat(&mut trial, 0));
}

#[test]
fn the_drum_is_refused_before_the_fight_and_from_the_fallen_or_a_spectator() {
    assert!(!beat(&mut Trial::seated(&yard::EMPTY, Settings::default(), 2), 0));

    let mut trial = mustered();
    trial.fell(1, "sabre", 0);
    assert_eq!([0, WATCHER.0, 1].map(|seat| beat(&mut trial, seat)), [false, false, true]);
}

#[test]
fn the_drum_is_not_heard_in_a_duel() {
    let mut trial = mustered();
    trial.intend(0, Intent::Challenge(trial.id(1)));
    trial.intend(1, Intent::Answer { accepts: true });

    assert_eq!([0, 2].map(|seat| beat(&mut trial, seat)), [false, true]);
    assert_eq!(rallied(&mut trial), [false, false, true, false, false]);
}
