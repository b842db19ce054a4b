//! Inputs that are too many, illegal or malformed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_sdk::codec;

use super::yard::WALL;
use super::*;

const NORTH: Step = Step { heading: Vec2::NEG_Y, intent: None };

fn strides(trial: &mut Trial) -> f32 {
    (trial.general(0).body.position.length() / 0.3 * 100.0).round() / 100.0
}

#[test]
fn twenty_inputs_a_tick_move_a_general_no_faster() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);
    trial.walk(0, Vec2::ZERO, 1);
    trial.send(0, vec![Step::default(); 20]);
    trial.wait(1);

    for _ in 0..25 {
        trial.send(0, vec![NORTH; 20]);
        trial.wait(1);
    }
    assert_eq!(strides(&mut trial), 25.0);
}

#[test]
fn an_honest_burst_after_lag_still_counts_but_idling_banks_no_more_than_a_second() {
    for (sent, taken) in [(15, 15.0), (200, 20.0)] {
        let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);

        trial.handle(Event::PlayerReconnected(Member(0)));
        trial.send(0, vec![NORTH; sent]);
        trial.wait(1);

        assert_eq!(strides(&mut trial), taken);
    }
}

#[test]
fn time_spent_rooted_cannot_be_saved_up_and_run_off_afterwards() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO), (Wood, Vec2::X * 9.0)]);
    trial.strike(1, "vine-snare", 0);
    while !trial.general(0).body.can_walk() {
        trial.wait(1);
    }

    trial.send(0, vec![NORTH; 20]);
    trial.wait(1);
    assert_eq!(strides(&mut trial), 6.0);
}

#[test]
fn an_illegal_intent_changes_nothing() {
    type Case = (&'static str, fn(&mut Trial) -> Intent);
    let cases: [Case; 18] = [
        ("out of range", |trial| Intent::Cast(trial.cast_at(0, "arrow", 3))),
        ("placed out of range", |trial| Intent::Cast(trial.cast_at(0, "vine-snare", 3))),
        ("out of sight", |trial| Intent::Cast(trial.cast_at(0, "arrow", 5))),
        ("placed out of sight", |trial| Intent::Cast(trial.cast_at(0, "vine-snare", 5))),
        ("at an ally", |trial| Intent::Cast(trial.cast_at(0, "arrow", 2))),
        ("at nobody", |trial| {
            Intent::Cast(Cast { target: Some(UnitId(60_000)), ..trial.cast_at(0, "arrow", 1) })
        }),
        ("at no number", |trial| Intent::Cast(Cast { at: Vec2::NAN, ..trial.cast_at(0, "arrow", 1) })),
        ("with no scroll", |trial| {
            Intent::Cast(Cast { slot: Slot::SCROLL, ..trial.cast_at(0, "vine-snare", 1) })
        }),
        ("with too little qi", |trial| {
            trial.general(0).body.qi = 10.0;
            Intent::Cast(trial.cast_at(0, "vine-snare", 1))
        }),
        ("while cooling down", |trial| {
            trial.strike(0, "vine-snare", 1);
            Intent::Cast(trial.cast_at(0, "vine-snare", 1))
        }),
        ("while fallen", |trial| {
            trial.fell(1, "arrow", 0);
            Intent::Cast(trial.cast_at(0, "arrow", 1))
        }),
        ("reviving in the middle of a skill", |trial| {
            (trial.general(2).body.position, trial.general(2).body.action) =
                (WALL - Vec2::X * 4.0, Action::Fallen(0));
            let rain = trial.cast_at(0, "arrow-rain", 1);
            trial.intend(0, Intent::Cast(rain));
            Intent::Interact
        }),
        ("with nothing to take", |_| Intent::Interact),
        ("an order far off", |_| Intent::Command(Order::Charge, Vec2::splat(70.0))),
        ("challenging an ally", |trial| Intent::Challenge(trial.id(2))),
        ("challenging from afar", |trial| Intent::Challenge(trial.id(3))),
        ("challenging the wounded", |trial| {
            trial.general(1).health = 400.0;
            Intent::Challenge(trial.id(1))
        }),
        ("answering nobody", |_| Intent::Answer { accepts: true }),
    ];

    for (case, prepare) in cases {
        let outcome = |is_sent: bool| {
            let places = [(-3.0, 0.0), (-9.0, 0.0), (-3.0, 4.0), (-21.0, 0.0), (-50.0, 40.0), (3.0, 0.0)];
            let mut trial = Trial::between(&places.map(|place| (Wood, WALL + Vec2::from(place))));
            trial.general(0).squad.ranks = 1..2;

            let intent = prepare(&mut trial);
            trial.send(0, vec![Step { heading: Vec2::ZERO, intent: is_sent.then_some(intent) }]);
            trial.wait(30);
            (format!("{:?}", trial.battle.world.fighters), trial.effects)
        };
        assert!(outcome(true) == outcome(false), "{case}");
    }
}

#[test]
fn a_slot_that_does_not_exist_cannot_be_decoded() {
    assert_eq!([6, 7].map(|number: u8| codec::decode::<Slot>(&[number]).ok()), [Some(Slot::BOMB), None]);
}

fn any_point() -> impl Strategy<Value = Vec2> {
    let number = || prop_oneof![-8.0..8.0_f32, prop::num::f32::ANY, Just(f32::NAN), Just(f32::MIN_POSITIVE)];
    (number(), number()).prop_map(Vec2::from)
}

fn any_step() -> impl Strategy<Value = Step> {
    let unit = || (0..30_u16).prop_map(UnitId);
    let cast = (0..7_u8, any_point(), prop::option::of(unit()));
    let intent = prop_oneof![
        4 => cast.prop_map(|(slot, at, target)| Intent::Cast(Cast { slot: slot.try_into().unwrap(), at, target })),
        1 => Just(Intent::Interact),
        1 => (0..3_usize, any_point()).prop_map(|(order, at)| Intent::Command(Order::ALL[order], at)),
        1 => unit().prop_map(Intent::Challenge),
        1 => any::<bool>().prop_map(|accepts| Intent::Answer { accepts }),
    ];
    (any_point(), prop::option::of(intent)).prop_map(|(heading, intent)| Step { heading, intent })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 24, ..Default::default() })]

    /// They all start on one spot.
    #[test]
    fn no_run_of_inputs_puts_nan_in_the_world_or_overspends(steps in prop::collection::vec((0..5_u32, any_step()), 300)) {
        let mut trial = Trial::with_squads(&yard::EMPTY, Settings::default(), &Element::ALL.map(|element| (element, Vec2::ZERO)));

        for (seat, step) in steps {
            trial.send(seat, vec![step]);
            trial.wait(1);

            for Fighter { body, health, attributes, .. } in &trial.battle.world.fighters {
                prop_assert!(body.position.is_finite() && body.aim.is_finite() && body.facing.is_normalized(), "{body:?}");
                prop_assert!(body.qi >= 0.0 && (0.0..=attributes.health.into()).contains(health));
            }
        }
    }

    #[test]
    fn no_heading_breaks_the_speed_limit(heading in any_point()) {
        let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);
        trial.walk(0, heading, 1);

        prop_assert!(strides(&mut trial) <= 1.0);
    }
}
