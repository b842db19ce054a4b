use serde_json::json;
use yanwu_sdk::live::{Outcome, Strength};

use super::*;
use crate::tuning::TUNING;
use crate::wire::{TICK, TICKS_PER_SECOND};

impl Trial {
    fn outcome(&self) -> Option<&Outcome> {
        self.effects
            .iter()
            .find_map(|effect| if let Effect::Finish(outcome) = effect { Some(outcome) } else { None })
    }

    fn drivers(&self) -> Vec<Option<u32>> {
        self.game.tanks.iter().map(|tank| tank.member().map(|member| member.0)).collect()
    }
}

#[test]
fn the_first_to_the_target_wins() {
    let target = OPEN + Vec3::X * 16.0;
    let mut trial = Trial::duel([OPEN, target]);
    (trial.game.tanks[0].score, trial.game.tanks[1].health) = (trial.game.settings.score - 1, 1);

    trial.shell(target);
    assert_eq!(trial.outcome(), None);

    trial.run(60);
    assert_eq!(trial.outcome().unwrap().winners, [Member(0)]);
}

#[test]
fn when_time_runs_out_the_leader_wins_and_level_scores_draw() {
    for (scores, winners) in [([1, 2], vec![Member(1)]), ([2, 2], vec![])] {
        let mut trial = Trial::new(Settings { tanks: 2, seconds: 5, ..Settings::default() }, 2);
        [trial.game.tanks[0].score, trial.game.tanks[1].score] = scores;

        trial.run(5 * u32::from(TICKS_PER_SECOND));
        assert_eq!(trial.outcome(), None);

        trial.run(60);
        assert_eq!(trial.outcome().unwrap().winners, winners);
    }
}

#[test]
fn a_player_who_is_beaten_by_a_bot_neither_wins_nor_draws() {
    let mut trial = Trial::new(Settings { tanks: 2, score: 3, ..Settings::default() }, 1);
    trial.game.tanks[1].score = 3;
    trial.run(61);

    assert!(matches!(trial.outcome().unwrap().winners[..], [winner] if winner != Member(0)));
}

#[test]
fn a_latecomer_replaces_the_last_bot_and_a_bot_replaces_a_leaver() {
    let mut trial = Trial::new(Settings { tanks: 3, ..Settings::default() }, 1);
    (trial.game.tanks[1].score, trial.game.tanks[2].score) = (4, 2);

    trial.handle(Event::PlayerJoined(player(1)));
    assert_eq!(trial.drivers(), [Some(0), None, Some(1)]);
    assert_eq!(trial.tank(2).score, 0);

    (2..4).for_each(|number| trial.handle(Event::PlayerJoined(player(number))));
    trial.handle(Event::PlayerEscaped(Member(0)));
    trial.run(1);

    assert_eq!(trial.drivers(), [None, Some(2), Some(1), Some(3)]);
    assert!(trial.game.tanks.iter().all(|tank| !tank.is_wrecked()));
}

#[test]
fn nonsense_neither_moves_a_tank_nor_fires_it() {
    let sound = Controls { drive: Vec2::X, aim: Vec3::ZERO, is_firing: true };
    let nonsense = [
        Controls { drive: Vec2::NAN, ..sound },
        Controls { drive: Vec2::X * 50.0, ..sound },
        Controls { aim: Vec3::NAN, ..sound },
        Controls { aim: Vec3::INFINITY, ..sound },
        Controls { aim: Vec3::X * 1e30, ..sound },
    ];

    for controls in nonsense {
        let mut trial = Trial::alone(OPEN);
        trial.controls[0] = controls;
        trial.run(10);

        assert!(
            trial.tank(0).body.position.distance(OPEN) < 0.05 && trial.tank(0).aim.is_finite(),
            "{controls:?}"
        );
        assert_eq!(trial.tank(0).body.shots, 0);
    }
}

#[test]
fn a_flood_of_inputs_gains_no_speed() {
    let mut trial = Trial::alone(OPEN);
    let controls = Controls { drive: Vec2::X, ..Controls::default() };

    for burst in 1..=30 {
        trial.handle(Event::Request(Member(0), Request::new(burst * 100, f64::NAN, vec![controls; 100])));
        trial.handle(Event::Tick);
    }
    assert!((3.0..TUNING.tank.speed * TICK * 30.0).contains(&(trial.tank(0).body.position.x - OPEN.x)));
}

#[test]
fn settings_are_numbers_or_a_tables_words_and_are_checked() {
    let read = |value| serde_json::from_value::<Settings>(value).map_err(|error| error.to_string())?.check();

    assert_eq!(
        read(json!({ "tanks": "4", "score": 3 })).map(|settings| (settings.tanks, settings.score)),
        Ok((4, 3))
    );
    assert_eq!(read(json!({ "tanks": 9 })).unwrap_err(), "tanks must be from 2 to 8");
    assert_eq!(read(json!({ "bots": "hard" })).unwrap().bots, Strength::Hard);
    assert!(read(json!({ "seconds": "soon" })).is_err());
}
