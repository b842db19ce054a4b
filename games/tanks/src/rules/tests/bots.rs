use yanwu_sdk::codec;
use yanwu_sdk::live::{Strength, Thinking};

use super::*;

#[test]
fn eight_bots_all_fight_and_none_sticks_and_the_state_fits_a_datagram() {
    let mut trial = Trial::new(Settings { tanks: 8, score: 100, ..Settings::default() }, 0);
    trial.handle(Event::SpectatorJoined(Member(9)));

    for _ in 0..12 {
        let starts: Vec<_> = trial.game.tanks.iter().map(|tank| tank.body.position).collect();
        let mut furthest = [0.0_f32; 8];

        for _ in 0..150 {
            trial.run(1);
            for (slot, tank) in trial.game.tanks.iter().enumerate() {
                furthest[slot] = furthest[slot].max(tank.body.position.distance(starts[slot]));
            }
        }
        assert!(furthest.iter().all(|&distance| distance > 2.0), "{furthest:?} from {starts:?}");
    }

    let count = |is_it: &dyn Fn(News) -> bool| trial.news().filter(|&news| is_it(news)).count();
    let wrecks = count(&|news| matches!(news, News::Wrecked { by: Some(_), .. }));
    let mishaps = count(&|news| matches!(news, News::Wrecked { by: None, .. }));
    let largest = trial.states(Member(9)).map(|state| codec::encode(state).len()).max().unwrap();
    println!("{wrecks} wrecks, {mishaps} mishaps, and states of up to {largest} bytes");

    assert!(wrecks >= 12 && mishaps <= 2);
    assert!((0..8).all(|slot| count(&|news| matches!(news, News::Hurt { by, .. } if by == Slot(slot))) > 0));
    assert!(count(&|news| matches!(news, News::Took(..))) >= 4);
    assert!(largest < 1000);
}

#[test]
fn a_seats_bot_finds_and_wrecks_an_idle_tank_from_its_updates_alone() {
    let mut trial = Trial::duel([Vec3::new(-25.0, 0.0, 12.0), Vec3::new(21.5, 0.0, -3.0)]);
    trial.controls.clear();

    for seed in 0..900 {
        let update = Update::State(trial.states(Member(0)).next_back().unwrap().clone());
        let request = Match::think(Member(0), &update, &mut Thinking::new(seed, Strength::Normal.budget()));

        trial.handle(Event::Request(Member(0), request.unwrap()));
        trial.run(1);
    }
    assert!(trial.tank(0).score > 0);
}
