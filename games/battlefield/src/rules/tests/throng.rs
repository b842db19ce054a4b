//! What each of many players is told in a grand battle.

use std::collections::BTreeSet;

use yanwu_sdk::codec;

use super::*;

const PLAYERS: u16 = 600;

/// Both armies stand mixed in the middle of the plain, a metre apart, in rows of 25.
fn throng() -> Trial {
    let settings = Settings { field: FieldId::Grand, bots: Bots::None, ..Settings::default() };
    let mut trial = Trial::seated(FieldId::Grand.get(), settings, PLAYERS);

    for seat in 0..PLAYERS {
        trial.general(seat.into()).body.position = vec2((seat % 25).into(), (seat / 25).into()) - 12.0;
    }
    trial
}

fn deeds_told(trial: &Trial, seat: u32) -> Vec<Deed> {
    let deeds =
        |update: &Update| if let Update::Deeds { deeds, .. } = update { deeds.clone() } else { Vec::new() };
    trial.updates(Member(seat)).flat_map(deeds).collect()
}

#[test]
fn all_who_join_within_a_tick_are_announced_together() {
    let mut trial = throng();
    trial.wait(1);

    let counts = trial.updates(Member(0)).filter_map(|update| match update {
        Update::Commanders(players) => Some(players.len()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(counts), [usize::from(PLAYERS)]);
}

#[test]
fn each_tracks_a_hundred_units_in_under_750_bytes_a_tick() {
    let mut trial = throng();
    trial.wait(4);

    for seat in [0, 311, 599] {
        let snapshots = trial.updates(Member(seat)).filter_map(|update| match update {
            Update::Snapshot(snapshot) => Some(snapshot),
            _ => None,
        });
        let snapshots = Vec::from_iter(snapshots);
        let tracked =
            BTreeSet::from_iter(snapshots.iter().flat_map(|snapshot| snapshot.open()).map(|unit| unit.id));

        assert!(tracked.len() >= 100, "{}", tracked.len());
        assert!(codec::encode(&snapshots).len() < 4 * 750);
    }
}

#[test]
fn each_hears_all_his_own_deeds_and_a_few_of_others_with_a_fall_before_a_blow() {
    let mut trial = throng();
    let ids: Vec<_> = (0..PLAYERS).map(|seat| trial.id(seat.into())).collect();
    let dodge = |striker: usize, target: usize| Deed::Dodged { striker: ids[striker], target: ids[target] };

    let own = [dodge(311, 0), dodge(311, 599), dodge(312, 311)];
    let (fall, capture) =
        (Deed::Felled { striker: ids[1], target: ids[236] }, Deed::Captured { banner: 0, army: Army::Qing });
    let others = (0..300).map(|target| dodge(1, target));
    trial.battle.world.deeds.extend(others.chain(own).chain([fall, capture]));
    trial.wait(1);

    let told = deeds_told(&trial, 311);
    assert_eq!(told[told.len() - 5..], [&own[..], &[fall, capture]].concat());
    assert_eq!(told.len(), 7);
    assert!(deeds_told(&trial, 313).contains(&capture) && deeds_told(&trial, 313).len() == 4);
}
