//! What goes into a viewer's packet.

use std::collections::BTreeSet;

use proptest::prelude::*;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Random, codec};
use yanwu_world::net::{Area, Audience, Budget, Crowd, Entry, Interest, Packet, Sight, Tick, Unit, Viewer};

const SIZE: Vec2 = Vec2::new(2560.0, 1920.0);
const AREA: Area = Area::covering(Vec2::ZERO, SIZE);
const MIDDLE: Viewer = Viewer { position: Vec2::new(1284.0, 964.0), side: Some(0), also: &[] };

fn scatter(ids: std::ops::Range<u16>, seed: u64, spread: f32) -> Vec<Entry<u8>> {
    let mut random = Random::seeded(seed);

    let entry = |id| {
        let offset = Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5)) * SIZE * spread;
        let unit = Unit { id, position: SIZE / 2.0 + offset, state: random.below(256) as u8 };
        Entry { unit, side: (id / 7 % 2) as u8, audience: Audience::Everyone }
    };
    ids.map(entry).collect()
}

/// The packets of four ticks in a row.
fn packets(entries: &[Entry<u8>], budget: Budget, viewer: Viewer) -> [Packet<u8>; 4] {
    [0, 1, 2, 3].map(|tick| Interest::new(AREA, budget, Tick(tick), entries.iter().copied()).packet(viewer))
}

fn sights(entries: &[Entry<u8>], budget: Budget, viewer: Viewer) -> [Sight<u8>; 4] {
    packets(entries, budget, viewer).map(|packet| packet.open(AREA).unwrap())
}

fn tracked(sights: &[Sight<u8>]) -> BTreeSet<u16> {
    sights.iter().flat_map(|sight| &sight.units).map(|unit| unit.id).collect()
}

/// One tick in eight has them.
fn crowds(entries: &[Entry<u8>], budget: Budget) -> Vec<Crowd> {
    let packet = |tick| Interest::new(AREA, budget, Tick(tick), entries.iter().copied()).packet(MIDDLE);
    let told = Vec::from_iter((0..8).filter_map(|tick| packet(tick).open(AREA).unwrap().crowds));

    let [crowds] = told.try_into().unwrap();
    crowds
}

#[test]
fn when_everything_fits_it_is_all_sent_every_tick_at_six_bytes_and_its_state() {
    let entries = scatter(0..130, 1, 1.0);

    for packet in packets(&entries, Budget::default(), MIDDLE) {
        let sight = packet.open(AREA).unwrap();
        assert!(sight.is_complete && sight.units.len() == 130 && codec::encode(&packet).len() < 130 * 7 + 10);

        for (told, Entry { unit, .. }) in sight.units.iter().zip(&entries) {
            assert!(told.state == unit.state && told.position.distance(unit.position) < 0.03);
        }
    }
}

#[test]
fn of_ten_thousand_the_nearest_come_every_tick_the_next_every_fourth_and_the_rest_as_crowds() {
    let mut entries = scatter(0..10_000, 2, 1.0);
    let budget = Budget { crowds: 64, bytes: 2000, ..Budget::default() };
    let sights = sights(&entries, budget, MIDDLE);
    let times_sent = |entry: &Entry<u8>| {
        sights.iter().filter(|sight| sight.units.iter().any(|unit| unit.id == entry.unit.id)).count()
    };
    entries.sort_by_key(|entry| entry.unit.position.distance(MIDDLE.position) as u32);

    assert!(entries[..15].iter().all(|entry| times_sent(entry) == 4));
    assert!(entries[..120].iter().all(|entry| times_sent(entry) >= 1));
    assert!((195..=200).contains(&tracked(&sights).len()));

    let crowds = crowds(&entries, budget);
    assert_eq!(
        crowds.iter().map(|crowd| usize::from(crowd.count)).sum::<usize>(),
        10_000 - tracked(&sights).len()
    );
    for Entry { unit, side, .. } in entries.iter().filter(|entry| times_sent(entry) == 0) {
        let holds = |min: Vec2, max| unit.position.clamp(min, max).distance(unit.position) < 0.03;
        assert!(crowds.iter().any(|crowd| crowd.side == *side && holds(crowd.min, crowd.max)));
    }
}

#[test]
fn ranges_save_bytes_and_leave_out_nobody_within_them() {
    let entries = scatter(0..10_000, 5, 1.0);
    let budget = Budget { near_range: 20.0, range: 80.0, ..Budget::default() };

    for corner in [Vec2::new(-3.9, -3.9), Vec2::new(3.9, 3.9)] {
        let viewer = Viewer { position: MIDDLE.position + corner, ..MIDDLE };
        let sights = sights(&entries, budget, viewer);
        let within = |range| {
            let units = entries.iter().map(|entry| entry.unit);
            BTreeSet::from_iter(
                units.filter(|unit| unit.position.distance(viewer.position) <= range).map(|unit| unit.id),
            )
        };

        assert!(sights.chunks(1).all(|sight| tracked(sight).is_superset(&within(20.0))));
        assert!(tracked(&sights).is_superset(&within(80.0)) && tracked(&sights).len() < 130);
    }
}

#[test]
fn when_all_in_range_fit_exactly_those_are_sent_and_the_rest_are_crowds() {
    let entries = scatter(0..10_000, 6, 1.0);
    let budget = Budget {
        near: 1,
        crowds: 200,
        bytes: 2000,
        cell: 0.0,
        near_range: 50.0,
        range: 120.0,
        ..Budget::default()
    };
    let sights = sights(&entries, budget, MIDDLE);

    for Entry { unit, .. } in &entries {
        let times_sent =
            sights.iter().filter(|sight| sight.units.iter().any(|told| told.id == unit.id)).count();

        match unit.position.distance(MIDDLE.position) {
            ..49.9 => assert_eq!(times_sent, 4),
            50.1..119.9 => assert_eq!(times_sent, 1),
            120.1.. => assert_eq!(times_sent, 0),
            _ => {}
        }
    }
    let in_crowds: usize = crowds(&entries, budget).iter().map(|crowd| usize::from(crowd.count)).sum();
    assert_eq!(in_crowds + tracked(&sights).len(), 10_000);
}

#[test]
fn an_army_with_every_second_id_is_spread_over_all_four_ticks() {
    let mut entries = scatter(0..2000, 7, 0.1);
    entries.retain(|entry| entry.unit.id.is_multiple_of(2));

    let sights = sights(&entries, Budget { near: 0, ..Budget::default() }, MIDDLE);
    assert!(sights.iter().all(|sight| sight.units.len() > 25));
}

#[test]
fn a_far_unit_that_is_hastened_is_sent_out_of_turn() {
    let (entries, budget) =
        (scatter(0..10_000, 6, 1.0), Budget { near_range: 0.0, range: 120.0, ..Budget::default() });
    let [first, second, ..] = sights(&entries, budget, MIDDLE);
    let late = second.units.iter().find(|unit| !first.units.contains(unit)).unwrap();

    let mut interest = Interest::new(AREA, budget, Tick(0), entries);
    interest.hasten(|id| id == late.id);

    let units = interest.packet(MIDDLE).open(AREA).unwrap().units;
    assert!(units.contains(late) && units.len() == first.units.len() + 1);
}

#[test]
fn a_heap_on_one_spot_or_on_none_still_fills_a_packet() {
    for spot in [SIZE / 2.0, Vec2::NAN, Vec2::INFINITY] {
        let mut entries = scatter(0..3000, 3, 0.0);
        entries.iter_mut().for_each(|entry| entry.unit.position = spot);
        let sights = sights(&entries, Budget::default(), Viewer { position: spot, ..MIDDLE });

        assert!(tracked(&sights).len() > 150 && sights[0].units[0].position.is_finite());
    }
}

#[test]
fn a_hidden_unit_goes_to_its_side_and_to_whoever_has_found_it() {
    let mut entries = scatter(0..3, 4, 0.01);
    (entries[1].audience, entries[2].audience) = (Audience::Side, Audience::Nobody);
    let mut interest = Interest::new(AREA, Budget::default(), Tick(0), entries);

    let cases: [(_, &[u16], &[u16]); 5] = [
        (Some(0), &[], &[0, 1]),
        (Some(1), &[1, 0, 99], &[0, 1]),
        (Some(1), &[], &[0]),
        (None, &[], &[0]),
        (Some(0), &[2], &[0, 1, 2]),
    ];
    for (side, also, told) in cases {
        let sight = interest.packet(Viewer { side, also, ..MIDDLE }).open(AREA).unwrap();
        assert_eq!(sight.units.iter().map(|unit| unit.id).collect::<Vec<_>>(), told);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn worlds_that_differ_only_in_what_a_viewer_may_not_see_give_the_same_bytes(
        seed: u64, seen in 0..500_u16, hidden in 1..300_u16, side in prop::option::of(Just(0_u8)),
    ) {
        let open = scatter(0..seen, seed, 0.05);
        let lurkers = scatter(1000..1000 + hidden, !seed, 0.05).into_iter().map(|entry| Entry {
            audience: if entry.side == 0 { Audience::Nobody } else { Audience::Side },
            ..entry
        });
        let ambush: Vec<_> = lurkers.chain(open.iter().copied()).collect();

        let bytes = |world| codec::encode(&packets(world, Budget::default(), Viewer { side, ..MIDDLE }));
        prop_assert_eq!(bytes(&open), bytes(&ambush));
    }

    #[test]
    fn no_packet_breaks_its_budget(
        seed: u64, count in 0..600_u16, bytes in 20..1100_usize, party in 0..40_u16,
        range in prop_oneof![Just(f32::INFINITY), 10.0..150.0_f32],
    ) {
        let also: Vec<_> = (0..party).collect();
        let budget = Budget { bytes, near_range: range / 2.0, range, ..Budget::default() };

        for packet in packets(&scatter(0..count, seed, 0.1), budget, Viewer { also: &also, ..MIDDLE }) {
            prop_assert!(codec::encode(&packet).len() <= bytes && packet.open(AREA).is_some());
        }
    }
}
