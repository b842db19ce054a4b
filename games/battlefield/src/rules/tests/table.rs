//! Choosing, joining, dropping and leaving.

use std::collections::BTreeSet;

use yanwu_sdk::codec;

use super::*;

fn with_bots(seats: u16) -> Trial {
    Trial::seated(FieldId::Battle.get(), Settings::default(), seats)
}

fn choose(trial: &mut Trial, seat: u32, element: Element, is_final: bool) {
    trial.handle(Event::Request(Member(seat), Request::Choose { element, is_final }));
    trial.wait(2);
}

fn armies(trial: &Trial) -> [usize; 2] {
    let generals = || trial.battle.world.present().filter(|fighter| fighter.element().is_some());
    Army::BOTH.map(|army| generals().filter(|general| general.army == Some(army)).count())
}

#[test]
fn one_player_has_five_a_side_and_nobody_leaves_camp_until_all_have_chosen_and_the_countdown_ends() {
    let mut trial = with_bots(1);
    assert!(armies(&trial) == [5, 5] && trial.effects.contains(&Effect::Unrate));

    choose(&mut trial, 0, Fire, false);
    trial.walk(0, Vec2::NEG_Y, 100);
    assert_eq!((trial.battle.phase, trial.general(0).element()), (Phase::Choosing, Some(Fire)));

    choose(&mut trial, 0, Water, true);
    trial.walk(0, Vec2::NEG_Y, 78);
    assert!(trial.battle.phase == Phase::Countdown && trial.general(0).body.position.y > 48.0);

    trial.walk(0, Vec2::NEG_Y, 20);
    assert!(trial.battle.phase == Phase::Fighting && trial.general(0).body.position.y < 44.0);
}

#[test]
fn the_battle_does_not_wait_for_ever_and_with_no_bots_it_can_be_rated() {
    let mut trial = Trial::seated(&yard::EMPTY, Settings { bots: Bots::None, ..Settings::default() }, 3);
    trial.wait(1300);

    assert_eq!((trial.battle.phase, armies(&trial)), (Phase::Fighting, [2, 1]));
    assert!(!trial.effects.contains(&Effect::Unrate));
}

#[test]
fn a_change_of_general_waits_for_camp() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);

    choose(&mut trial, 0, Wood, true);
    assert_eq!(trial.general(0).element(), Some(Metal));

    trial.walk(0, Vec2::Y, 200);
    assert_eq!(
        (trial.general(0).element(), trial.general(0).body.skills[0]),
        (Some(Wood), SKILLS.named("arrow"))
    );
}

#[test]
fn a_latecomer_replaces_a_bot_of_their_army_and_a_bot_takes_over_again_when_they_leave() {
    let mut trial = with_bots(0);
    trial.wait(400);

    trial.handle(Event::PlayerJoined(player(3)));
    trial.wait(40);
    let (general, own) = (trial.id(3), trial.snapshot(Member(3)).own.unwrap().1);
    assert!(armies(&trial) == [5, 5] && own.army == Army::Qing && !own.has_chosen);
    assert!(FieldId::Battle.get().is_in_camp(Army::Qing, own.body.position));
    assert!(
        trial.updates(WATCHER).any(|update| *update == Update::Commanders(vec![(general, Some(Member(3)))]))
    );

    trial.handle(Event::PlayerEscaped(Member(3)));
    trial.wait(100);
    assert!(
        armies(&trial) == [5, 5]
            && trial.battle.world[general].body.position.distance(own.body.position) > 15.0
    );
}

#[test]
fn a_bot_minds_the_general_of_a_player_who_drops_until_they_return() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);

    trial.handle(Event::PlayerDisconnected(Member(0)));
    trial.wait(40);
    trial.handle(Event::PlayerReconnected(Member(0)));
    let returned_at = trial.general(0).body.position;
    trial.wait(40);

    assert!(returned_at.length() > 8.0);
    assert_eq!(trial.snapshot(Member(0)).own.unwrap().1.body.position, returned_at);
}

#[test]
fn a_whole_battle_fits_datagrams_and_every_unit_is_told_of() {
    let mut trial = with_bots(1);
    let mut told = BTreeSet::new();

    for _ in 0..4 {
        trial.wait(1);
        told.extend(trial.snapshot(WATCHER).open().iter().map(|unit| unit.id));
    }
    assert_eq!(told.len(), trial.battle.world.fighters.len());

    choose(&mut trial, 0, Fire, true);
    trial.wait(1500);
    assert!(
        trial
            .updates(Member(0))
            .filter(|update| matches!(update, Update::Snapshot(_)))
            .all(|update| codec::encode(update).len() <= 1100)
    );
}

#[test]
fn a_grand_battle_has_no_squads_and_tells_of_the_far_crowd_round_where_a_spectator_looks() {
    let field = FieldId::Grand.get();
    let mut trial = Trial::seated(field, Settings { field: FieldId::Grand, ..Settings::default() }, 1);
    trial.handle(Event::SpectatorRequest(WATCHER, Request::Look(field.camp(Army::Qing))));
    assert_eq!((armies(&trial), trial.battle.world.fighters.len()), ([500, 500], 1000));

    for (member, army) in [(Member(0), Army::Zheng), (WATCHER, Army::Qing)] {
        let (mut tracked, mut crowd) = (BTreeSet::new(), 0);

        for _ in 0..8 {
            trial.wait(1);
            let snapshot = trial.snapshot(member);

            assert!(
                codec::encode(snapshot).len() < 1100
                    && snapshot.open().iter().all(|unit| unit.army == Some(army))
            );
            tracked.extend(snapshot.open().iter().map(|unit| unit.id));
            crowd += snapshot
                .units
                .open(field.area)
                .unwrap()
                .crowds
                .iter()
                .flatten()
                .map(|crowd| usize::from(crowd.count))
                .sum::<usize>();
        }
        assert!(tracked.len() >= 100 && tracked.len() + crowd == 1000, "{} and {crowd}", tracked.len());
    }
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let refusal = Battle::new(Settings { level: 21, ..Settings::default() }, Random::seeded(1)).err();

    assert_eq!(refusal.as_deref(), Some("level must be from 1 to 20"));
}
