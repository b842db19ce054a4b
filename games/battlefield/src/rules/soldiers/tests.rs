//! Scenes from a soldier's life.

use std::sync::LazyLock;

use yanwu_sdk::Member;
use yanwu_sdk::glam::{Vec2, vec2};
use yanwu_sdk::live::Event;

use super::duty::Duty;
use super::*;
use crate::catalogue::Element::Metal;
use crate::field::Field;
use crate::rules::settings::Settings;
use crate::rules::tests::{Trial, yard};
use crate::wire::{Action, Deed, Intent, Mood, Order};

const AWAY: Vec2 = Vec2::new(0.0, 60.0);

/// Ten guards who patrol from the origin, and 14 m west of it, a captain, who is the eleventh, and his four.
static POSTED: LazyLock<Field> = LazyLock::new(|| {
    yard::with_posts(
        r#"{ kind = "hill", at = [0, 0], route = "square" }, { kind = "hill", at = [0, 0], route = "square" },
           { kind = "hill", at = [-14, 0], script = "captain", facing = 0 },"#,
    )
});

impl Trial {
    /// These guards at these places, facing the origin, and one general far off. The rest were never there.
    fn guards(difficulty: Difficulty, guards: impl IntoIterator<Item = (u16, (f32, f32))>) -> Self {
        let mut trial =
            Self::with_squads(&POSTED, Settings { difficulty, ..Settings::default() }, &[(Metal, AWAY)]);
        trial.dismiss_squads();
        trial.battle.world.fighters[..15].iter_mut().for_each(|guard| guard.is_present = false);

        for (id, at) in guards {
            let guard = &mut trial.battle.world[UnitId(id)];
            (guard.is_present, guard.body.position, guard.body.facing) =
                (true, at.into(), (-Vec2::from(at)).normalize_or(Vec2::Y));
        }
        trial.general(0).attributes.defence = 10_000;
        trial
    }

    fn at(places: &[(f32, f32)]) -> Self {
        Self::guards(Difficulty::Normal, (0..).zip(places.iter().copied()))
    }

    fn band(&self) -> impl Iterator<Item = &Soldier> {
        self.battle.troops.soldiers.iter().filter(|soldier| self.battle.world[soldier.id].is_fighting_fit())
    }

    fn duties(&self) -> Vec<Duty> {
        self.band().map(|soldier| soldier.duty.state()).collect()
    }

    fn moods(&self) -> Vec<Mood> {
        self.band().map(|soldier| self.battle.world[soldier.id].mood).collect()
    }

    fn fell_one(&mut self) {
        let id = self.band().next().unwrap().id;

        self.battle.world[id].body.action = Action::Fallen(0);
        self.battle.world.fallen.push(id);
    }

    /// The mean distance of the band from a place, or from its own middle.
    fn spread(&self, from: Option<Vec2>) -> f32 {
        let places: Vec<_> = self.band().map(|soldier| self.battle.world[soldier.id].body.position).collect();
        let from = from.unwrap_or(places.iter().sum::<Vec2>() / places.len() as f32);

        places.iter().map(|place| place.distance(from)).sum::<f32>() / places.len() as f32
    }

    fn is_home(&self) -> bool {
        let world = &self.battle.world;
        self.band().all(|soldier| {
            soldier.duty.state() == Duty::Patrol
                && world[soldier.id].body.position.distance(soldier.posting.station(world)) < 1.5
        })
    }

    /// Waits for the last tick of a patrol's leg.
    fn finish_leg(&mut self) {
        self.wait(220 - (self.battle.world.tick + 1) % 220);
    }
}

const SIX: [(f32, f32); 6] = [(0.0, -1.0), (1.5, -1.0), (-1.5, -1.0), (0.0, -2.5), (1.5, -2.5), (-1.5, -2.5)];

#[test]
fn a_patrol_reaches_each_of_its_waypoints_in_turn() {
    let mut trial = Trial::at(&SIX[..3]);

    for &waypoint in POSTED.outline().routes["square"].iter().cycle().take(5) {
        trial.finish_leg();
        assert!(trial.is_home() && trial.spread(Some(waypoint)) < 2.5, "{waypoint}");
    }
}

#[test]
fn a_band_patrols_attacks_is_alerted_and_at_last_flees() {
    let mut trial = Trial::at(&SIX);
    trial.wait(20);
    assert_eq!(trial.duties(), [Duty::Patrol; 6]);

    let general = vec2(0.0, 3.0);
    trial.general(0).body.position = general;
    trial.wait(50);
    assert_eq!((trial.duties(), trial.moods()), (vec![Duty::Attack(trial.id(0)); 6], vec![Mood::Calm; 6]));
    assert!(trial.deeds().any(|deed| matches!(deed, Deed::Hit(_))));

    for mood in [Mood::Alerted, Mood::Alerted, Mood::Fleeing] {
        trial.fell_one();
        trial.wait(4);
        assert!(trial.moods().iter().all(|&other| other == mood), "{mood:?}");
    }

    trial.wait(90);
    assert!(trial.spread(Some(general)) > 10.0);
}

#[test]
fn a_soldier_with_his_back_turned_joins_a_comrades_chase() {
    let mut trial = Trial::at(&[(0.0, -3.0), (0.0, -8.0)]);
    trial.general(0).body.position = Vec2::Y * 5.0;
    assert!(!trial.band().last().unwrap().notices(Vec2::Y * 5.0, &trial.battle.world));

    trial.wait(8);
    assert_eq!(trial.duties(), [Duty::Attack(trial.id(0)); 2]);
}

#[test]
fn the_difficulty_sets_how_many_losses_break_a_band() {
    let losses_to_break = |difficulty| {
        let mut trial =
            Trial::guards(difficulty, [0, 1, 2, 3, 4].map(|id| (id, (f32::from(id) * 0.6 - 4.0, -1.0))));
        trial.general(0).body.position = vec2(-1.0, 1.0);
        trial.wait(20);

        (1..5).find(|_| {
            trial.fell_one();
            trial.wait(4);
            trial.duties().contains(&Duty::Flee)
        })
    };

    assert_eq!(
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(losses_to_break),
        [Some(2), Some(3), Some(4)]
    );
}

#[test]
fn a_soldier_who_is_hurt_shaken_and_alone_flees_sooner() {
    let duty = |health: f32| {
        let mut trial = Trial::at(&[(0.0, 0.0), (1.2, 0.0), (0.0, -3.0)]);
        trial.general(0).body.position = Vec2::Y * 3.0;
        (0..2).for_each(|_| trial.fell_one());

        trial.battle.world[UnitId(2)].health *= health;
        trial.wait(4);
        trial.duties()[0]
    };

    assert_eq!([duty(1.0), duty(0.1)], [Duty::Gather, Duty::Flee]);
}

#[test]
fn only_those_who_see_a_comrade_fall_are_alerted_and_their_view_widens() {
    let mut trial = Trial::at(&[(0.0, 0.0), (0.0, -7.0), (-7.0, 0.0)]);
    trial.battle.world[UnitId(2)].body.facing = Vec2::NEG_X;
    let sees_over_his_shoulder =
        |trial: &Trial| trial.battle.troops.soldiers[1].notices(vec2(-6.0, -11.0), &trial.battle.world);
    assert!(!sees_over_his_shoulder(&trial));

    trial.fell_one();
    trial.wait(1);

    assert!(trial.moods() == [Mood::Alerted, Mood::Calm] && sees_over_his_shoulder(&trial));
}

#[test]
fn alerted_soldiers_flock_together_and_go_back_to_their_patrol() {
    // They are already as near to the fall as they would go for its own sake.
    let mut trial = Trial::at(&[(0.0, 0.0), (4.8, 0.0), (-4.8, 0.0), (0.0, 4.8), (0.0, -4.8), (3.3, -3.3)]);

    trial.fell_one();
    let scattered = trial.spread(None);
    trial.wait(80);
    assert!(trial.duties() == [Duty::Gather; 5] && trial.spread(None) < scattered / 2.0);

    trial.wait(300);
    trial.finish_leg();
    assert!(trial.is_home());
}

#[test]
fn an_alerted_soldier_heads_for_where_the_general_is_going() {
    let lead = |is_alerted: bool| {
        let mut trial = Trial::at(&[(0.0, -8.0)]);
        if is_alerted {
            trial.battle.troops.soldiers[0].alert(Vec2::ZERO, &trial.battle.world);
        }

        trial.general(0).body.position = Vec2::NEG_X * 4.0;
        trial.walk(0, Vec2::X * 0.7, 10);
        let soldier = trial.battle.world[UnitId(0)].body;
        soldier.facing.angle_to(trial.general(0).body.position - soldier.position).to_degrees()
    };

    assert!(lead(false).abs() < 3.0 && lead(true) > 30.0, "{} and {}", lead(false), lead(true));
}

#[test]
fn soldiers_who_chase_a_player_who_logs_out_go_home() {
    let mut trial = Trial::at(&[(0.0, -1.0)]);
    trial.general(0).body.position = Vec2::Y * 9.0;
    trial.wait(20);
    assert_eq!(trial.duties(), [Duty::Attack(trial.id(0))]);

    trial.handle(Event::PlayerEscaped(Member(0)));
    trial.finish_leg();
    assert!(trial.is_home());
}

#[test]
fn a_soldier_goes_round_a_fence_but_gives_up_on_a_target_that_cannot_be_reached() {
    let mut trial = Trial::guards(Difficulty::Normal, [(11, (-18.0, 7.0))]);
    trial.general(0).body.position = vec2(-22.0, 7.0);
    let chase = Duty::Attack(trial.id(0));
    trial.battle.troops.soldiers[11].duty.enter(chase);
    trial.wait(60);
    assert!(trial.battle.world[UnitId(11)].body.position.x < yard::FENCE.x);

    trial.battle.troops.soldiers[11].posting =
        Posting::Guard(Box::leak(Box::new(post_by_the_pond().spawn)), 0);
    trial.battle.world[UnitId(11)].body.position = yard::POND + Vec2::X * 8.0;
    trial.general(0).body.position = yard::POND;
    trial.wait(8);
    assert!(!matches!(trial.duties()[..], [Duty::Attack(_)]));

    trial.wait(100);
    assert!(trial.is_home());
}

fn post_by_the_pond() -> crate::field::Post {
    let mut spawn = POSTED.posts[2].spawn.clone();

    spawn.at = yard::POND + Vec2::X * 12.0;
    crate::field::Post { spawn, people: People::Hill }
}

#[test]
fn a_trigger_alerts_the_guards_behind_it() {
    let mut trial = Trial::guards(Difficulty::Normal, [(11, (-14.0, 0.0))]);
    trial.general(0).body.position = vec2(0.0, 17.0);
    trial.wait(5);
    assert_eq!(trial.moods(), [Mood::Calm]);

    trial.walk(0, Vec2::NEG_Y, 10);
    assert_eq!(trial.moods(), [Mood::Alerted]);
}

#[test]
fn the_captain_calls_his_men_when_hurt_and_steadies_them_near_the_end() {
    let mut trial = Trial::guards(Difficulty::Hard, [(10, (-14.0, 0.0)), (11, (-12.0, 0.0))]);
    trial.battle.troops.soldiers[11].losses = 1;

    let wound_to = |share: f32| {
        trial.battle.world[UnitId(10)].health = share * f32::from(SOLDIERS.captain.attributes.health);
        trial.wait(5);
        let man = &trial.battle.troops.soldiers[11];
        (man.alarm.is_some(), man.losses, trial.battle.world[UnitId(10)].body.speed > SOLDIERS.captain.speed)
    };

    assert_eq!([1.0, 0.7, 0.3].map(wound_to), [(false, 1, false), (true, 1, false), (true, 0, true)]);
}

#[test]
fn a_squad_follows_holds_and_charges() {
    let mut trial = Trial::with_squads(&yard::EMPTY, Settings::default(), &[(Metal, vec2(0.0, 18.0))]);

    trial.walk(0, Vec2::NEG_Y, 60);
    let held = trial.general(0).body.position;
    assert!(trial.spread(Some(held)) < 5.0);

    trial.intend(0, Intent::Command(Order::Hold, held));
    trial.walk(0, Vec2::NEG_Y, 60);
    assert!(trial.spread(Some(held)) < 3.5 && trial.is_home());

    let mark = vec2(12.0, -28.0);
    trial.intend(0, Intent::Command(Order::Charge, mark));
    trial.wait(150);
    assert!(trial.spread(Some(mark)) < 3.5);

    trial.wait(120);
    let general = trial.general(0).body.position;
    assert!(trial.spread(Some(general)) < 3.5);
}

#[test]
fn a_squad_routs_when_its_morale_breaks_and_sooner_in_a_disheartened_army() {
    let losses_to_rout = |morale| {
        let mut trial = Trial::with_squads(&yard::EMPTY, Settings::default(), &[(Metal, Vec2::ZERO)]);
        trial.battle.world.fortunes[0].morale = morale;
        trial.wait(1);

        (1..4).find(|_| {
            trial.fell_one();
            trial.wait(4);
            trial.deeds().any(|deed| matches!(deed, Deed::Routed { .. }))
        })
    };

    assert_eq!([10.0, 50.0, 90.0].map(losses_to_rout), [Some(2), Some(3), None]);
}
