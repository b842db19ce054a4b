use yanwu_sdk::glam::Vec3Swizzles;

use super::*;
use crate::arena::ARENA;
use crate::tuning::TUNING;
use crate::wire::Pickup;

impl Trial {
    fn place_of(&self, name: &str) -> Vec3 {
        self.game.arena.placement(ARENA.scene.find(name).unwrap().id).position
    }
}

fn place_of(wanted: Pickup) -> Vec3 {
    ARENA.pickups.iter().find(|(pickup, _)| *pickup == wanted).unwrap().1
}

#[test]
fn crates_stand_until_a_blast_tumbles_them() {
    let mut trial = Trial::alone(Vec3::new(-8.5, 0.0, 2.0));
    let top = ARENA.scene.find("Crate.005").unwrap();

    trial.run(60);
    assert!(trial.place_of(&top.name).distance(top.placement.position) < 0.1);

    trial.shell(Vec3::new(-8.5, 0.0, -8.2));
    trial.run(60);
    let moved = trial.game.arena.motions().filter(|motion| (motion.placement.rotation * Vec3::Y).y < 0.5);

    assert!(moved.count() >= 2);
    assert!(trial.place_of(&top.name).y < 2.0, "{}", trial.place_of(&top.name));
}

#[test]
fn the_gate_opens_for_a_tank_and_shuts_behind_it() {
    let mut trial = Trial::alone(Vec3::new(21.5, 0.0, 16.0));
    assert_eq!(trial.place_of("South gate").y, 0.0);

    trial.drive(Vec2::NEG_Y, 75);
    trial.run(30);

    assert!(trial.tank(0).body.position.z < 2.5, "{}", trial.tank(0).body.position);
    assert!(trial.place_of("South gate").y.abs() < 0.01);
    assert!(trial.news().filter(|news| matches!(news, News::GateMoved(_))).count() >= 2);
    assert_eq!(trial.game.arena.faults().count(), 0);
}

#[test]
fn the_ferry_carries_a_tank_to_the_thunder_bomb_and_on_to_the_far_bank() {
    let mut trial = Trial::alone(Vec3::new(-18.0, 0.0, 10.0));

    trial.drive(Vec2::NEG_Y, 26);
    trial.run(170);
    assert_eq!(trial.tank(0).pickup(), Some(Pickup::Thunder));
    assert!(trial.tank(0).body.position.xz().distance(trial.place_of("Ferry").xz()) < 2.0);

    trial.drive(Vec2::NEG_Y, 30);
    assert!(
        trial.tank(0).body.position.z < -9.0 && !trial.tank(0).is_wrecked(),
        "{}",
        trial.tank(0).body.position
    );
}

#[test]
fn a_tank_that_is_blown_into_the_pond_sinks_and_its_attacker_scores() {
    let brink = Vec3::new(-13.9, 0.0, -4.0);
    let mut trial = Trial::duel([Vec3::new(-3.0, 1.5, -2.0), brink]);

    trial.shell(brink + Vec3::X);
    trial.run(30);

    assert!(
        trial.news().any(|news| news == News::Wrecked { tank: Slot(1), by: Some(Slot(0)), has_sunk: true })
    );
}

#[test]
fn a_ramp_leads_up_to_the_volley_which_wears_off_and_is_put_back() {
    let mut trial = Trial::alone(Vec3::new(0.0, 0.0, 13.0));

    trial.drive(Vec2::NEG_Y, 65);
    assert!((trial.tank(0).body.position.y - place_of(Pickup::Volley).y).abs() < 0.2);
    assert_eq!(trial.tank(0).pickup(), Some(Pickup::Volley));

    trial.put(0, OPEN);
    trial.run(TUNING.pickups.lasts.into());
    assert_eq!(trial.tank(0).pickup(), None);
    assert!(trial.states(Member(0)).next_back().unwrap().progress.stocked.contains(&false));

    trial.run((TUNING.pickups.restock - TUNING.pickups.lasts).into());
    assert!(!trial.states(Member(0)).next_back().unwrap().progress.stocked.contains(&false));
}

#[test]
fn a_repair_waits_for_a_tank_that_needs_it() {
    let mut trial = Trial::alone(place_of(Pickup::Repair));
    assert!(!trial.news().any(|news| matches!(news, News::Took(..))));

    trial.game.tanks[0].health = 20;
    trial.run(5);
    assert_eq!(trial.tank(0).health, 20 + TUNING.pickups.repair);
}

#[test]
fn rockets_make_a_tank_faster() {
    let distance = |power| {
        let mut trial = Trial::alone(OPEN);
        trial.game.tanks[0].power = power;
        trial.drive(Vec2::X, 45);
        trial.tank(0).body.position.x - OPEN.x
    };

    assert!(distance(Some((Pickup::Rockets, 100))) > distance(None) * 1.4 && distance(None) > 8.0);
}
