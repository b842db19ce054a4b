//! Banners, points and pickups.

use super::*;
use crate::catalogue::{Gear, Spoil, Tier};

const BANNER: Vec2 = Vec2::new(0.0, -35.0);

fn holder(trial: &Trial) -> Option<Army> {
    trial.battle.world.banners[1].holder
}

#[test]
fn one_general_takes_a_banner_in_5_s_and_it_scores_a_point_a_second() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);
    trial.general(0).body.position = BANNER;

    trial.wait(99);
    assert_eq!(holder(&trial), None);
    trial.wait(2);
    assert_eq!(holder(&trial), Some(Army::Zheng));

    trial.general(0).body.position = Vec2::ZERO;
    trial.wait(205);
    assert_eq!(trial.battle.points(), [10, 0]);
}

#[test]
fn equal_numbers_stall_and_greater_ones_first_free_a_banner_and_then_take_it() {
    let mut trial =
        Trial::between(&[(Metal, BANNER), (Metal, Vec2::ZERO), (Metal, Vec2::Y), (Metal, Vec2::X)]);
    trial.wait(100);

    trial.general(1).body.position = BANNER;
    trial.wait(400);
    assert_eq!(trial.battle.world.banners[1].lean, 1.0);

    // Two against one go half as fast as one alone.
    trial.general(3).body.position = BANNER;
    let holders = [195, 10, 190, 10].map(|ticks| {
        trial.wait(ticks);
        holder(&trial)
    });
    assert_eq!(holders, [Some(Army::Zheng), None, None, Some(Army::Qing)]);
}

#[test]
fn the_battle_ends_at_the_goal_or_on_time_and_pays_those_who_fought() {
    let end = |points, seconds, at: Vec2| {
        let settings = Settings { points, seconds, ..Settings::default() };
        let mut trial = Trial::with_squads(&yard::EMPTY, settings, &[(Metal, at), (Metal, Vec2::Y * 20.0)]);
        trial.wait(400);

        let rewards: Vec<_> = trial
            .effects
            .iter()
            .filter_map(|effect| {
                if let Effect::Reward(member, coins) = effect { Some((member.0, *coins)) } else { None }
            })
            .collect();
        let outcome = trial
            .effects
            .into_iter()
            .find_map(|effect| if let Effect::Finish(outcome) = effect { Some(outcome) } else { None });
        outcome.map(|outcome| (outcome.winners, outcome.reason.key, rewards))
    };
    // 40 for winning, and a tenth of the 15 for a banner.
    let won = Some((vec![Member(0)], "battle-won-zheng".to_owned(), vec![(0, 41)]));

    assert_eq!(end(1000, 600, BANNER), None);
    assert_eq!([end(10, 600, BANNER), end(1000, 10, BANNER)], [won.clone(), won]);
    assert_eq!(end(1000, 10, -Vec2::Y * 10.0), Some((vec![], "battle-drawn".to_owned(), vec![])));
}

#[test]
fn no_blow_lands_once_the_battle_is_decided() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO), (Metal, Vec2::X * 2.0)]);
    trial.battle.deadline = trial.battle.world.tick + 3;

    trial.fell(0, "horse-cutter", 1);
    assert_eq!((trial.battle.phase, trial.battle.points()), (Phase::Over { winner: None }, [0, 0]));
}

#[test]
fn pickups_appear_at_free_caches_over_time() {
    let mut trial = Trial::between(&[(Metal, Vec2::ZERO)]);
    assert_eq!(trial.battle.world.pickups, []);

    trial.wait(5000);
    let mut caches: Vec<_> =
        trial.snapshot(Member(0)).standing.pickups.iter().map(|pickup| pickup.cache).collect();
    caches.sort();
    assert_eq!(caches, [0, 1]);
}

#[test]
fn what_a_pickup_gives_is_seen_by_others_and_outlasts_a_fall() {
    let cache = yard::EMPTY.caches[0];
    let mut trial = Trial::between(&[(Metal, cache), (Metal, cache + Vec2::X * 3.0)]);

    for spoil in [Spoil::Weapon, Spoil::Helmet, Spoil::Scroll, Spoil::Munitions] {
        trial.battle.world.pickups = vec![Pickup { cache: 0, spoil }];
        trial.general(0).attributes.fortune = if spoil == Spoil::Weapon { 100 } else { 0 };

        trial.intend(1, Intent::Interact);
        assert_eq!(trial.battle.world.pickups.len(), 1, "it is out of his reach");
        trial.intend(0, Intent::Interact);
        assert_eq!(trial.battle.world.pickups, []);
    }

    let bomb = trial.cast_at(0, "thunder-bomb", 1);
    trial.intend(0, Intent::Cast(bomb));
    trial.general(0).attributes.agility = 0;
    trial.fell(1, "sabre", 0);
    trial.wait(300);

    let (body, seen) = (trial.general(0).body, trial.snapshot(WATCHER).open()[0]);
    assert!(
        body.position == yard::EMPTY.camp(Army::Zheng)
            && body.skills[Slot::SCROLL.index()].is_some()
            && body.bombs == 2,
        "{body:?}"
    );
    assert_eq!(seen.kind, Kind::General(Metal, Gear([Tier::Heroic, Tier::Plain, Tier::Fine])));
}

#[test]
fn supplies_restore_a_general_and_fill_his_squad() {
    let mut trial = Trial::with_squads(&yard::EMPTY, Settings::default(), &[(Metal, yard::EMPTY.caches[0])]);
    trial.general(0).squad.soldiers().for_each(|soldier| trial.battle.world[soldier].is_present = false);
    (trial.general(0).health, trial.battle.world.pickups) =
        (100.0, vec![Pickup { cache: 0, spoil: Spoil::Supplies }]);

    trial.intend(0, Intent::Interact);

    let own = trial.snapshot(Member(0)).own.unwrap().1;
    assert!((700..705).contains(&own.health) && own.squad == Some(4), "{own:?}");
}
