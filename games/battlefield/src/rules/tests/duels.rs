//! Challenges.

use super::*;

/// Seats 0 and 1 face each other, and each has an ally beside him.
fn challenged() -> Trial {
    let mut trial = Trial::between(&[
        (Metal, vec2(-1.0, 0.0)),
        (Metal, vec2(1.0, 0.0)),
        (Metal, vec2(-1.0, 2.0)),
        (Metal, vec2(1.0, 2.0)),
    ]);

    trial.intend(0, Intent::Challenge(trial.id(1)));
    trial
}

fn duelling() -> Trial {
    let mut trial = challenged();

    trial.intend(1, Intent::Answer { accepts: true });
    trial
}

fn morale(trial: &Trial) -> [u8; 2] {
    trial.snapshot(WATCHER).standing.morale
}

#[test]
fn nothing_crosses_the_ring_either_way_and_neither_can_leave_it() {
    let mut trial = duelling();

    for seat in 0..4 {
        trial.strike(seat, "whirlwind", seat);
    }
    let lost = [0, 1, 2, 3].map(|seat| 1000 - trial.general(seat).health as u16);
    assert_eq!(lost, [worth("whirlwind", 1.0); 4]);

    trial.walk(0, Vec2::NEG_X, 80);
    let charge = Cast { slot: Slot::KIT[2], at: vec2(-18.0, 0.0), target: None };
    trial.intend(0, Intent::Cast(charge));
    trial.wait(20);
    assert!(trial.general(0).body.position.distance(vec2(-8.0, 0.0)) < 0.01);
}

#[test]
fn the_winners_army_gains_morale_and_the_ring_opens() {
    let mut trial = duelling();
    trial.fell(0, "sabre", 1);

    // 20 and -10 for the duel, and 2 either way for the fall. Points are 25 and 6.
    assert_eq!((morale(&trial), trial.snapshot(WATCHER).standing.points), ([72, 38], [31, 0]));
    assert!(trial.snapshot(WATCHER).rings.is_empty() && trial.general(0).body.bounds.is_none());
}

#[test]
fn refusing_or_staying_silent_for_7_s_costs_morale() {
    let (mut refused, mut ignored) = (challenged(), challenged());

    refused.intend(1, Intent::Answer { accepts: false });
    ignored.wait(139);
    assert_eq!([morale(&refused), morale(&ignored)], [[50, 42], [50, 50]]);

    ignored.wait(1);
    assert_eq!(morale(&ignored), [50, 42]);
}

#[test]
fn whoever_runs_from_a_challenge_has_refused_it_whatever_is_answered() {
    for (runner, expected) in [(1, [50, 42]), (0, [42, 50])] {
        let mut trial = challenged();

        trial.walk(runner, Vec2::NEG_Y, 70);
        trial.intend(1, Intent::Answer { accepts: true });

        assert_eq!((morale(&trial), trial.battle.world.duels.len()), (expected, 0));
    }
}

#[test]
fn after_30_s_the_healthier_wins_and_so_does_one_whose_rival_leaves() {
    let (mut timed, mut deserted) = (duelling(), duelling());

    timed.strike(1, "sabre", 0);
    timed.wait(600);
    deserted.handle(Event::PlayerEscaped(Member(0)));

    assert_eq!([timed, deserted].map(|mut trial| trial.general(1).career.record.duels_won), [1, 1]);
}

#[test]
fn only_the_one_called_out_can_answer_and_a_general_cannot_challenge_again_at_once() {
    let mut trial = challenged();

    for seat in [0, 2, 3] {
        trial.intend(seat, Intent::Answer { accepts: true });
    }
    assert!(trial.battle.world.duels.is_empty());

    trial.intend(1, Intent::Answer { accepts: false });
    trial.intend(0, Intent::Challenge(trial.id(3)));
    assert_eq!(trial.snapshot(Member(3)).own.unwrap().1.challenger, None);
}
