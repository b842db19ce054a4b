//! Hiding, and what is sent about those who hide.

use yanwu_sdk::codec;

use super::yard::REEDS;
use super::*;

fn is_told_of(trial: &Trial, member: Member, seat: u32) -> bool {
    trial.snapshot(member).open().iter().any(|unit| unit.id == trial.id(seat))
}

#[test]
fn reeds_hide_a_general_from_enemies_more_than_6_m_away_and_from_spectators() {
    for (distance, is_found) in [(6.1, false), (5.9, true)] {
        let trial = Trial::between(&[
            (Water, REEDS),
            (Metal, REEDS + Vec2::X * distance),
            (Wood, Vec2::ZERO),
            (Wood, -REEDS),
        ]);
        let told = [Member(1), Member(2), Member(3), WATCHER].map(|member| is_told_of(&trial, member, 0));

        assert_eq!(told, [is_found, true, false, false]);
    }
}

#[test]
fn no_byte_sent_to_an_enemy_or_a_spectator_depends_on_a_hidden_general_or_his_squad() {
    for field in [FieldId::Battle, FieldId::Grand] {
        let sent = |way: Vec2, health: f32| {
            let generals = [(Water, REEDS), (Metal, REEDS - Vec2::Y * 24.0), (Wood, REEDS + Vec2::X * 9.0)];
            let mut trial =
                Trial::with_squads(&yard::EMPTY, Settings { field, ..Settings::default() }, &generals);
            trial.wait(5);
            trial.effects.clear();

            // He prowls, and stands in an ally's herbs.
            trial.general(0).health = health;
            let herbs = Cast { slot: Slot::KIT[2], at: REEDS, target: None };
            trial.intend(2, Intent::Cast(herbs));
            trial.walk(0, way, 12);
            trial.intend(0, Intent::Command(Order::Follow, REEDS + way));
            trial.wait(60);

            [Member(1), WATCHER, Member(2)]
                .map(|member| trial.updates(member).map(codec::encode).collect::<Vec<_>>())
        };
        let (first, second) = (sent(Vec2::Y, 1000.0), sent(Vec2::NEG_X, 300.0));

        assert!(first[0].len() > 70 && first[0] == second[0], "{field:?}: an enemy can tell");
        assert!(first[1].len() > 70 && first[1] == second[1], "{field:?}: a spectator can tell");
        assert!(first[2] != second[2], "{field:?}: an ally cannot tell");
    }
}

#[test]
fn only_the_first_blow_from_hiding_is_half_as_strong_again_and_it_gives_him_away_for_3_s() {
    let mut trial = Trial::between(&[(Wood, REEDS), (Wood, REEDS + Vec2::X * 10.0)]);

    trial.strike(0, "arrow", 1);
    assert!(is_told_of(&trial, Member(1), 0));
    trial.strike(0, "arrow", 1);
    assert_eq!(trial.take_damage(), [worth("arrow", 1.5), worth("arrow", 1.0)]);

    trial.wait(50);
    assert!(is_told_of(&trial, Member(1), 0));
    trial.wait(10);
    assert!(!is_told_of(&trial, Member(1), 0));
}

#[test]
fn a_sally_from_the_reeds_is_an_ambush_only_if_it_is_quick() {
    for (dawdling, factor) in [(15, 1.5), (30, 1.0)] {
        let mut trial = Trial::between(&[(Metal, REEDS + Vec2::X * 5.0), (Metal, REEDS + Vec2::X * 11.0)]);

        trial.walk(0, Vec2::X, 12);
        trial.wait(dawdling);
        trial.strike(0, "sabre", 1);

        assert_eq!(trial.take_damage(), [worth("sabre", factor)]);
    }
}

#[test]
fn a_hidden_general_cannot_be_aimed_at_but_can_be_hit_blind() {
    let mut trial = Trial::between(&[(Wood, REEDS + Vec2::X * 10.0), (Wood, REEDS)]);

    trial.strike(0, "arrow", 1);
    assert_eq!(trial.deeds().count(), 0);

    trial.strike(0, "vine-snare", 1);
    assert!(is_told_of(&trial, Member(0), 1));
    assert_eq!(trial.take_damage(), [worth("vine-snare", 1.0)]);
}

#[test]
fn a_missile_shot_blind_tells_nothing_of_a_veiled_general() {
    let sent = |at: Vec2| {
        let mut trial = Trial::between(&[(Wood, Vec2::ZERO), (Water, Vec2::X * 9.0)]);
        trial.strike(1, "mist-veil", 1);
        trial.general(1).body.position = at;
        trial.effects.clear();

        trial.intend(0, Intent::Cast(Cast { slot: Slot::BASIC, at: Vec2::X, target: None }));
        trial.wait(30);
        trial.updates(Member(0)).map(codec::encode).collect::<Vec<_>>()
    };

    assert!(sent(Vec2::X * 9.0) == sent(Vec2::Y * 9.0));
}

#[test]
fn the_veil_hides_him_in_the_open_until_he_strikes() {
    let mut trial = Trial::between(&[(Water, Vec2::ZERO), (Water, Vec2::X * 8.0)]);

    trial.strike(0, "mist-veil", 0);
    assert!(!is_told_of(&trial, Member(1), 0));

    trial.strike(0, "torrent", 1);
    assert!(is_told_of(&trial, WATCHER, 0));
    assert_eq!(trial.take_damage(), [worth("torrent", 1.5)]);
}
