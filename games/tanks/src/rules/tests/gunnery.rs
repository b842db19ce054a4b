use super::*;
use crate::tuning::TUNING;
use crate::wire::Pickup;

#[test]
fn a_shell_arcs_over_a_wall_and_lands_where_it_was_aimed() {
    let aim = Vec3::new(24.0, 0.0, 4.0);
    let mut trial = Trial::alone(Vec3::new(8.0, 0.0, 2.0));
    trial.shell(aim);

    assert_eq!(trial.bursts().len(), 1);
    assert!(trial.bursts()[0].distance(aim) < 0.4, "{:?}", trial.bursts());
}

#[test]
fn a_shell_aimed_too_far_falls_at_the_guns_range() {
    let mut trial = Trial::alone(OPEN);
    trial.shell(OPEN + Vec3::X * 60.0);

    assert!((trial.bursts()[0].distance(OPEN) - TUNING.gun.range[1]).abs() < 0.4, "{:?}", trial.bursts());
}

#[test]
fn a_blast_hurts_and_shoves_less_with_distance() {
    let target = OPEN + Vec3::X * 16.0;
    let after = |miss: f32| {
        let mut trial = Trial::duel([OPEN, target]);
        trial.shell(target - Vec3::X * miss);
        (TUNING.tank.health - trial.tank(1).health, trial.tank(1).body.position.x - target.x)
    };
    let [direct, near, wide] = [0.0, 3.0, 6.0].map(after);

    assert!(direct.0 > 33 && (5..30).contains(&near.0) && wide.0 == 0, "{direct:?} {near:?} {wide:?}");
    assert!(direct.1 > near.1 && near.1 > 0.1 && wide.1.abs() < 0.01, "{direct:?} {near:?} {wide:?}");
}

#[test]
fn a_held_trigger_fires_once_a_reload() {
    let mut trial = Trial::alone(OPEN);
    trial.controls[0] = Controls { aim: OPEN + Vec3::X * 15.0, is_firing: true, ..Controls::default() };
    trial.run(u32::from(TUNING.gun.reload) * 3);

    assert_eq!(trial.news().filter(|news| *news == News::Fired(Slot(0))).count(), 3);
}

#[test]
fn a_shell_sets_off_when_its_driver_saw_it_but_at_most_200_ms_ago() {
    for (lag, expected) in [(4.0, 4), (500.0, 6), (-500.0, 0)] {
        let mut trial = Trial::alone(OPEN);
        trial.run(10);

        let now = trial.game.tick.0 + 1;
        let controls = Controls { aim: OPEN + Vec3::X * 18.0, is_firing: true, ..Controls::default() };
        trial.handle(Event::Request(Member(0), Request::new(now, f64::from(now) - lag, vec![controls])));
        trial.handle(Event::Tick);

        assert_eq!(now - trial.game.shells[0].0.launched.0, expected);
    }
}

#[test]
fn a_wreck_scores_and_returns_under_protection_that_firing_ends() {
    let target = OPEN + Vec3::X * 16.0;
    let mut trial = Trial::duel([OPEN, target]);
    trial.game.tanks[1].health = 10;
    trial.shell(target);

    assert!(trial.tank(1).is_wrecked());
    assert!(trial.effects.contains(&Effect::SetScore(Member(0), 1)));

    while trial.tank(1).is_wrecked() {
        trial.run(1);
    }
    let protection = trial.tank(1).countdown;
    trial.put(1, target);
    trial.game.tanks[1].countdown = protection;
    trial.shell(target);
    assert_eq!(trial.tank(1).health, TUNING.tank.health);

    trial.controls[1] = Controls { aim: Vec3::new(24.0, 0.0, 12.0), is_firing: true, ..Controls::default() };
    trial.run(1);
    assert!(trial.tank(1).can_be_hurt());
}

#[test]
fn a_volley_is_three_shells_and_a_thunder_bomb_reaches_further() {
    let target = OPEN + Vec3::X * 17.0;
    let armed_with = |power: Option<Pickup>| {
        let mut trial = Trial::duel([OPEN, target]);
        trial.game.tanks[0].power = power.map(|power| (power, 100));
        trial.shell(target - Vec3::X * 5.0);
        trial
    };

    assert_eq!(armed_with(Some(Pickup::Volley)).bursts().len(), 3);
    assert_eq!(armed_with(None).tank(1).health, TUNING.tank.health);
    assert!(armed_with(Some(Pickup::Thunder)).tank(1).health < TUNING.tank.health - 10);
}
