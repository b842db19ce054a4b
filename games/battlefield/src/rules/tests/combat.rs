//! What the world adds to the table of cases in `world/damage.rs`.

use super::yard::{FENCE, FOOT_OF_HILL, WALL};
use super::*;
use crate::catalogue::Owner;

const HERE: Vec2 = Vec2::ZERO;
const NEXT: Vec2 = Vec2::new(2.0, 0.0);
const FAR: Vec2 = Vec2::new(-40.0, 10.0);

#[test]
fn every_skill_of_every_general_costs_its_qi_lands_after_its_wind_up_and_cools_down() {
    for element in Element::ALL {
        for skill in SKILLS.of(Owner::General(element)) {
            let mut trial = Trial::between(&[(element, HERE), (element, NEXT)]);
            trial.general(0).health = 500.0;

            let cast = trial.cast_at(0, &skill.name, 1);
            trial.intend(0, Intent::Cast(cast));
            assert!((trial.general(0).body.qi - (100.0 - skill.qi)).abs() < 0.5, "{}", skill.name);

            trial.wait(u32::from(skill.landing()) - 1);
            assert_eq!(trial.take_damage(), [0; 0], "{}", skill.name);
            trial.wait(3);

            let is_aided = trial.deeds().any(|deed| matches!(deed, Deed::Healed { .. }))
                || trial.general(0).body.conditions.seen().0 != 0;
            assert_eq!(
                trial.take_damage().first(),
                skill.is_harmful().then_some(&worth(&skill.name, 1.0)),
                "{}",
                skill.name
            );
            assert!(skill.on_foes.keys().all(|&condition| trial.general(1).body.conditions.has(condition)));
            assert!(
                is_aided != skill.is_harmful() && trial.general(0).body.skill_in(cast.slot).is_err(),
                "{}",
                skill.name
            );
        }
    }
}

#[test]
fn the_cycle_is_between_the_two_generals_elements() {
    let mut trial = Trial::between(&[(Metal, HERE), (Wood, NEXT)]);

    trial.strike(0, "sabre", 1);
    trial.strike(1, "arrow", 0);

    assert_eq!(trial.take_damage(), [worth("sabre", 1.3), worth("arrow", 0.8)]);
}

#[test]
fn an_ally_within_12_m_whose_element_feeds_yours_adds_a_tenth() {
    for (ally, distance, factor) in
        [(Earth, 11.9, 1.1), (Earth, 12.1, 1.0), (Water, 5.0, 1.0), (Metal, 5.0, 1.0)]
    {
        let mut trial =
            Trial::between(&[(Metal, HERE), (Metal, NEXT), (ally, Vec2::Y * distance), (Earth, -NEXT * 3.0)]);
        trial.strike(0, "sabre", 1);

        assert_eq!(trial.take_damage(), [worth("sabre", factor)], "{ally:?} at {distance}");
    }
}

#[test]
fn a_shot_from_3_m_higher_adds_a_tenth() {
    for (up_the_hill, factor) in [(5.5, 1.0), (6.5, 1.1)] {
        let mut trial = Trial::between(&[
            (Wood, FOOT_OF_HILL + Vec2::X * up_the_hill),
            (Wood, FOOT_OF_HILL - Vec2::X * 3.0),
        ]);

        for (archer, target) in [(0, 1), (1, 0)] {
            trial.strike(archer, "arrow", target);
        }
        assert_eq!(trial.take_damage(), [worth("arrow", factor), worth("arrow", 1.0)]);
    }
}

#[test]
fn a_high_obstacle_blocks_walking_sight_and_missiles_and_a_low_one_only_walking() {
    for (obstacle, is_high) in [(WALL, true), (FENCE, false)] {
        let mut trial = Trial::between(&[(Wood, obstacle - Vec2::X * 3.0), (Wood, obstacle + Vec2::X * 1.2)]);

        trial.walk(0, Vec2::X, 30);
        assert!(trial.general(0).body.position.x < obstacle.x - 1.0);

        // Aimed at him, then shot blind, and then placed on him.
        let blind = Cast { target: None, ..trial.cast_at(0, "willow-piercer", 1) };
        trial.strike(0, "arrow", 1);
        trial.intend(0, Intent::Cast(blind));
        trial.wait(30);
        trial.strike(0, "vine-snare", 1);

        assert_eq!(trial.take_damage().len(), if is_high { 0 } else { 3 });
    }
}

#[test]
fn each_feeding_pair_has_its_own_combined_skill_in_either_order() {
    let opening = |element| match element {
        Metal => "whirlwind",
        Wood => "vine-snare",
        Water => "undertow",
        Fire => "dragon-breath",
        Earth => "shield-bash",
    };
    let pairs = [
        (Wood, Fire, "wildfire"),
        (Fire, Earth, "eruption"),
        (Earth, Metal, "iron-forest"),
        (Metal, Water, "frost-blades"),
        (Water, Wood, "spring-flood"),
    ];

    for (first, second) in
        Element::ALL.into_iter().flat_map(|first| Element::ALL.map(|second| (first, second)))
    {
        let mut trial = Trial::between(&[(first, NEXT), (Metal, HERE), (second, -NEXT)]);
        trial.strike(0, opening(first), 1);
        trial.strike(2, opening(second), 1);

        let fired = trial.deeds().filter_map(|deed| {
            if let Deed::Combined { skill, .. } = deed { Some(skill.name.clone()) } else { None }
        });
        let expected =
            pairs.iter().filter(|pair| [(first, second), (second, first)].contains(&(pair.0, pair.1)));
        assert_eq!(
            Vec::from_iter(fired),
            Vec::from_iter(expected.map(|pair| pair.2)),
            "{first:?} and {second:?}"
        );
    }
}

#[test]
fn skills_combine_within_2_s_on_one_target_and_basic_attacks_never() {
    // The second lands on the given tick after the first.
    let combine = |second: &str, target: u32, gap: u16| {
        let mut trial = Trial::between(&[
            (Metal, NEXT),
            (Earth, HERE),
            (Water, Vec2::new(-3.0, 0.0)),
            (Earth, Vec2::new(-5.0, 0.0)),
        ]);
        let (first, second) = (SKILLS.named("whirlwind").unwrap(), SKILLS.named(second).unwrap());

        trial.strike(0, &first.name, 1);
        trial.wait((gap - first.recovery.0 - second.wind_up.0 - 1).into());
        trial.effects.clear();
        trial.general(2).body.position.x += 0.5;
        trial.strike(2, &second.name, target);
        trial.take_damage()
    };
    // Earth overcomes water, and the metal general feeds him.
    let [undertow, frost] = ["undertow", "frost-blades"].map(|skill| worth(skill, 0.8 * 1.1));

    assert_eq!(combine("undertow", 1, 40), [undertow, frost, frost]);
    assert_eq!(combine("undertow", 1, 41), [undertow]);
    assert_eq!(combine("undertow", 3, 20), [undertow]);
    assert_eq!(combine("twin-cut", 1, 20).len(), 1);
}

#[test]
fn stepping_out_of_a_wind_up_avoids_it_and_a_stun_cuts_it_short() {
    let mut trial = Trial::between(&[(Metal, HERE), (Earth, NEXT)]);
    let cleave = trial.cast_at(0, "horse-cutter", 1);
    trial.intend(0, Intent::Cast(cleave));
    trial.walk(1, Vec2::Y, 20);
    assert_eq!(trial.take_damage(), [0; 0]);

    trial.walk(1, Vec2::NEG_Y, 20);
    let splitter = trial.cast_at(0, "mountain-splitter", 1);
    trial.intend(0, Intent::Cast(splitter));
    trial.strike(1, "shield-bash", 0);
    trial.walk(0, Vec2::Y, 10);

    assert_eq!(
        (trial.take_damage().len(), trial.general(1).health, trial.general(0).body.position),
        (1, 1000.0, HERE)
    );
}

#[test]
fn burning_ground_wounds_twice_a_second_and_the_burn_outlasts_it() {
    let mut trial = Trial::between(&[(Fire, Vec2::X * 10.0), (Fire, HERE)]);
    trial.strike(0, "fire-pot", 1);
    trial.wait(200);

    let damage = trial.take_damage();
    let count = |of: u16| damage.iter().filter(|&&damage| damage == of).count();
    assert_eq!((count(worth("fire-pot", 1.0)), count(14), damage.len()), (8, 10, 18));
}

#[test]
fn in_a_crush_a_skill_touches_the_nearest_eight_and_two_grounds_of_a_kind_do_no_more_than_one() {
    // The Zheng stand back, and the Qing in a row from the origin.
    let place =
        |seat: u8| if seat.is_multiple_of(2) { Vec2::Y * 10.0 } else { Vec2::X * f32::from(seat) / 10.0 };
    let mut trial = Trial::between(&Vec::from_iter((0..20).map(|seat| (Wood, place(seat)))));

    trial.strike(0, "vine-snare", 1);
    assert_eq!([15, 17].map(|seat| trial.general(seat).health < 1000.0), [true, false]);

    for seat in [0, 2] {
        let rain = trial.cast_at(seat, "arrow-rain", 1);
        trial.intend(seat, Intent::Cast(rain));
    }
    trial.wait(90);
    assert_eq!(
        1000 - trial.general(1).health as u16,
        worth("vine-snare", 1.0) + 6 * worth("arrow-rain", 1.0)
    );
}

#[test]
fn a_blow_lands_where_its_player_saw_the_target_up_to_200_ms_ago() {
    for (lag, ticks_away, lands) in [(0.0, 2, false), (3.0, 2, true), (50.0, 4, true), (50.0, 6, false)] {
        let mut trial = Trial { lag, ..Trial::between(&[(Earth, HERE), (Earth, Vec2::X * 3.0)]) };
        let (bash, wind_up) =
            (trial.cast_at(0, "shield-bash", 1), SKILLS.named("shield-bash").unwrap().wind_up.0);

        trial.intend(0, Intent::Cast(bash));
        trial.walk(0, Vec2::ZERO, u32::from(wind_up) - 1 - ticks_away);
        trial.general(1).body.position.x += 1.9;
        trial.walk(0, Vec2::ZERO, 10);

        assert_eq!(trial.take_damage().len(), usize::from(lands), "{lag} {ticks_away}");
    }
}

#[test]
fn a_fallen_general_lies_for_15_s_and_returns_whole_at_camp() {
    let mut trial = Trial::between(&[(Metal, HERE), (Metal, NEXT)]);
    trial.fell(0, "sabre", 1);
    let Action::Fallen(lain) = trial.general(1).body.action else { panic!("he stands") };

    trial.walk(1, Vec2::Y, 299 - u32::from(lain));
    assert_eq!((trial.general(1).health, trial.general(1).body.position), (0.0, NEXT));

    trial.wait(1);
    assert_eq!(
        (trial.general(1).health, trial.general(1).body.position),
        (1000.0, yard::EMPTY.camp(Army::Qing))
    );
}

#[test]
fn an_ally_revives_him_in_3_s_unless_he_leaves_or_is_stunned() {
    type Meanwhile = fn(&mut Trial);
    let cases: [(Meanwhile, f32); 3] = [
        (|_| {}, 400.0),
        (|trial| trial.general(3).body.position = FAR, 0.0),
        (|trial| trial.strike(0, "shield-bash", 3), 0.0),
    ];

    for (meanwhile, health) in cases {
        let mut trial =
            Trial::between(&[(Earth, HERE), (Earth, NEXT), (Earth, FAR), (Earth, vec2(0.0, 2.0))]);
        trial.fell(0, "spear-jab", 1);

        // An enemy cannot.
        trial.intend(0, Intent::Interact);
        trial.intend(3, Intent::Interact);
        let began = trial.battle.world.tick;
        meanwhile(&mut trial);

        trial.wait(began + 59 - trial.battle.world.tick);
        assert_eq!(trial.general(1).health, 0.0);
        trial.wait(1);
        assert_eq!((trial.general(1).health, trial.general(1).body.position), (health, NEXT));
    }
}

#[test]
fn nobody_is_harmed_in_his_own_camp_or_harms_anyone_outside_from_it() {
    let mut archers = Trial::between(&[(Wood, Vec2::Y * 52.0), (Wood, Vec2::Y * 44.0)]);
    archers.strike(0, "arrow", 1);
    assert_eq!(archers.general(1).health, 1000.0);

    let camp = yard::EMPTY.camp(Army::Qing);
    let mut trial = Trial::between(&[(Metal, camp + NEXT), (Metal, camp)]);

    trial.strike(0, "sabre", 1);
    trial.strike(1, "sabre", 0);

    assert_eq!(
        [trial.general(0).health, trial.general(1).health],
        [1000.0 - f32::from(worth("sabre", 1.0)), 1000.0]
    );
}
