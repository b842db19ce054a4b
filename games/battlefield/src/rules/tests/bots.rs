//! Bots, against generals who stand still.

use super::yard::REEDS;
use super::*;

/// The general of seat 0 is left to a bot.
fn minded(generals: &[(Element, Vec2)]) -> Trial {
    let mut trial = Trial::between(generals);

    trial.handle(Event::PlayerDisconnected(Member(0)));
    trial
}

#[test]
fn a_bot_does_the_same_wherever_a_hidden_enemy_is() {
    let course = |enemy: Vec2| {
        let mut trial = minded(&[(Wood, REEDS - Vec2::Y * 14.0), (Metal, enemy)]);
        trial.wait(40);
        trial.general(0).body
    };

    assert_eq!(course(REEDS), course(REEDS + Vec2::X * 4.0));
    assert_ne!(course(REEDS), course(REEDS - Vec2::Y * 8.0));
}

#[test]
fn each_bot_alone_fells_a_general_and_takes_every_banner() {
    for element in Element::ALL {
        let mut trial = minded(&[(element, Vec2::ZERO), (element, Vec2::Y * 12.0)]);
        trial.wait(3000);

        let record = trial.general(0).career.record;
        assert!(record.generals_felled == 1 && record.banners_taken >= 2, "{element:?}: {record:?}");
    }
}

#[test]
fn a_bot_that_is_losing_runs_for_camp() {
    let mut trial = minded(&[(Fire, Vec2::ZERO), (Metal, Vec2::X * 3.0)]);
    trial.general(0).health = 100.0;
    trial.wait(40);

    assert!(trial.general(0).body.position.y > 6.0);
}

#[test]
fn a_bot_revives_an_ally_and_answers_a_challenge() {
    let mut trial = Trial::between(&[(Metal, Vec2::Y * 12.0), (Metal, Vec2::X * 2.0), (Metal, Vec2::ZERO)]);
    trial.fell(1, "sabre", 2);
    trial.general(1).body.position = vec2(-50.0, 0.0);

    trial.handle(Event::PlayerDisconnected(Member(0)));
    trial.wait(110);
    assert!(trial.general(2).body.is_standing());

    trial.general(1).body.position = trial.general(0).body.position + Vec2::Y * 8.0;
    trial.intend(1, Intent::Challenge(trial.id(0)));
    trial.wait(50);
    assert!(trial.deeds().any(|deed| matches!(deed, Deed::Accepted { .. } | Deed::Refused { .. })));
}

#[test]
fn a_bot_in_hiding_lets_its_enemy_come_and_then_springs() {
    let mut trial = Trial::between(&[(Water, REEDS), (Water, REEDS - Vec2::Y * 15.0)]);
    trial.walk(1, Vec2::Y, 1);
    trial.handle(Event::PlayerDisconnected(Member(0)));

    trial.wait(40);
    assert_eq!(trial.general(0).body.position, REEDS);

    trial.walk(1, Vec2::Y, 25);
    trial.wait(30);
    assert_eq!(trial.general(0).career.record.ambushes, 1);
}
