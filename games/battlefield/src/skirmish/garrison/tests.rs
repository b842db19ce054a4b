//! Scenes from a soldier's life, on the real map.

use std::time::Duration;

use yanwu_sdk::Member;
use yanwu_sdk::glam::{Vec2, vec2};

use super::duty::Duty;
use super::*;
use crate::field::PATHS;
use crate::movement::walk;
use crate::tuning::TUNING;
use crate::wire::{Mood, UnitId};

const GENERAL: UnitId = UnitId::General(Member(1));
/// Open ground, where the band of the crossing patrols.
const MEADOW: Vec2 = Vec2::new(6.0, -7.0);

struct Scene {
    garrison: Garrison,
    tick: u32,
    general: Option<Unit>,
    blows: usize,
}

impl Scene {
    /// The first `count` soldiers of one post. The rest were never there.
    fn with_band(post: usize, count: usize, difficulty: Difficulty) -> Self {
        let mut garrison = Garrison::deploy(120, difficulty, &mut Random::seeded(1)).unwrap();
        let band: Vec<_> =
            (0..120).filter(|&number| std::ptr::eq(FIELD.post_of(number).0, &FIELD.posts[post])).collect();

        for soldier in garrison.soldiers.iter_mut().filter(|soldier| !band[..count].contains(&soldier.number))
        {
            soldier.unit.health = 0;
            garrison.mourned[usize::from(soldier.number)] = true;
        }
        Self { garrison, tick: 0, general: None, blows: 0 }
    }

    /// Soldiers of the crossing, at these offsets from the meadow and facing it.
    fn in_meadow(offsets: &[(f32, f32)], difficulty: Difficulty) -> Self {
        let mut scene = Self::with_band(1, offsets.len(), difficulty);

        for (soldier, &offset) in scene.band().zip(offsets) {
            soldier.unit.position = MEADOW + Vec2::from(offset);
            soldier.unit.facing = (-Vec2::from(offset)).normalize_or(Vec2::Y);
        }
        scene
    }

    fn band(&mut self) -> impl Iterator<Item = &mut Soldier> {
        self.garrison.soldiers.iter_mut().filter(|soldier| soldier.unit.is_standing())
    }

    fn first(&mut self) -> &mut Soldier {
        self.band().next().unwrap()
    }

    fn duties(&mut self) -> Vec<Duty> {
        self.band().map(|soldier| soldier.duty.state()).collect()
    }

    fn put_general(&mut self, at: Vec2) {
        self.general = Some(Unit::new(GENERAL, at, Vec2::Y));
    }

    fn fell_one(&mut self) {
        self.first().unit.health = 0;
    }

    fn wait(&mut self, ticks: u32) {
        self.walk(ticks, Vec2::ZERO);
    }

    fn walk(&mut self, ticks: u32, heading: Vec2) {
        for _ in 0..ticks {
            if let Some(general) = self.general.as_mut().filter(|_| heading != Vec2::ZERO) {
                general.position = walk(general.position, heading, TUNING.general.speed);
            }
            self.tick += 1;
            self.blows +=
                self.garrison.act(self.tick, self.general.as_slice(), &mut Host::at(Duration::ZERO)).len();
        }
    }

    /// The mean distance of the band from a place, or from its own middle.
    fn spread(&mut self, from: Option<Vec2>) -> f32 {
        let places: Vec<_> = self.band().map(|soldier| soldier.unit.position).collect();
        let from = from.unwrap_or(places.iter().sum::<Vec2>() / places.len() as f32);

        places.iter().map(|place| place.distance(from)).sum::<f32>() / places.len() as f32
    }

    fn is_home(&mut self) -> bool {
        let tick = self.tick;
        self.band().all(|soldier| {
            soldier.duty.state() == Duty::Patrol
                && soldier.unit.position.distance(soldier.station(tick)) < 1.0
        })
    }
}

#[test]
fn every_patrol_reaches_each_of_its_waypoints_in_turn() {
    for (index, post) in FIELD.posts.iter().enumerate() {
        let Some(route) = &post.spawn.route else { continue };
        let mut scene = Scene::with_band(index, 3, Difficulty::Normal);

        for &waypoint in FIELD.outline().routes[route].iter().cycle().take(5) {
            scene.wait(219);
            assert!(scene.is_home() && scene.spread(Some(waypoint)) < 2.5, "{route} at {waypoint}");
            scene.wait(1);
        }
    }
}

#[test]
fn a_band_patrols_attacks_is_alerted_and_at_last_flees() {
    let mut scene = Scene::with_band(1, 6, Difficulty::Normal);
    scene.put_general(FIELD.camp);
    scene.wait(260);
    assert_eq!((scene.duties(), scene.blows), (vec![Duty::Patrol; 6], 0));

    let ahead = scene.first().unit.position + scene.first().unit.facing * 5.0;
    scene.put_general(ahead);
    scene.wait(50);
    assert_eq!(scene.duties(), [Duty::Attack(GENERAL); 6]);
    assert!(scene.blows > 0 && scene.band().all(|soldier| soldier.unit.mood == Mood::Calm));

    for mood in [Mood::Alerted, Mood::Alerted, Mood::Fleeing] {
        scene.fell_one();
        scene.wait(4);
        assert!(scene.band().all(|soldier| soldier.unit.mood == mood), "{mood:?}");
    }

    scene.wait(90);
    assert!(scene.spread(Some(ahead)) > 10.0, "{}", scene.spread(Some(ahead)));
}

#[test]
fn a_soldier_with_his_back_turned_joins_a_comrades_chase() {
    let mut scene = Scene::in_meadow(&[(0.0, -3.0), (0.0, -8.0)], Difficulty::Normal);
    scene.band().last().unwrap().unit.facing = Vec2::NEG_Y;
    scene.put_general(MEADOW + Vec2::Y * 5.0);
    assert!(!scene.band().last().unwrap().notices(MEADOW + Vec2::Y * 5.0));

    scene.wait(8);

    assert_eq!(scene.duties(), [Duty::Attack(GENERAL); 2]);
}

#[test]
fn the_difficulty_sets_how_many_losses_break_a_band() {
    let losses_to_break = |difficulty| {
        let mut scene = Scene::with_band(1, 12, difficulty);
        scene.put_general(FIELD.posts[1].spawn.at);
        scene.wait(40);

        (1..12).find(|_| {
            scene.fell_one();
            scene.wait(4);
            scene.duties().contains(&Duty::Flee)
        })
    };

    assert_eq!(
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(losses_to_break),
        [Some(2), Some(3), Some(6)]
    );
}

#[test]
fn a_soldier_who_is_hurt_shaken_and_alone_flees_sooner() {
    let duty = |health: u16| {
        let mut scene = Scene::in_meadow(&[(0.0, 0.0), (1.2, 0.0), (0.0, -3.0)], Difficulty::Normal);
        scene.put_general(MEADOW + Vec2::Y * 3.0);
        (0..2).for_each(|_| scene.fell_one());

        scene.first().unit.health = health;
        scene.wait(4);
        scene.duties()[0]
    };

    assert_eq!([duty(TUNING.soldier.health), duty(10)], [Duty::Gather, Duty::Flee]);
}

#[test]
fn only_those_who_see_a_comrade_fall_are_alerted_and_their_view_widens() {
    let mut scene = Scene::in_meadow(&[(0.0, 0.0), (0.0, -7.0), (-7.0, 0.0)], Difficulty::Normal);
    scene.band().last().unwrap().unit.facing = Vec2::NEG_X;
    let over_his_shoulder = MEADOW + vec2(-6.0, -11.0);
    assert!(!scene.band().nth(1).unwrap().notices(over_his_shoulder));

    scene.fell_one();
    scene.garrison.mourn();

    assert_eq!(scene.band().map(|soldier| soldier.alarm.is_some()).collect::<Vec<_>>(), [true, false]);
    assert!(scene.first().notices(over_his_shoulder));
}

#[test]
fn alerted_soldiers_flock_together_and_go_back_to_their_patrol() {
    // They are already as near to the fall as they would go for its own sake.
    let ring = [(0.0, 0.0), (4.8, 0.0), (-4.8, 0.0), (0.0, 4.8), (0.0, -4.8), (3.3, -3.3)];
    let mut scene = Scene::in_meadow(&ring, Difficulty::Normal);

    scene.fell_one();
    let scattered = scene.spread(None);
    scene.wait(80);

    assert_eq!(scene.duties(), [Duty::Gather; 5]);
    assert!(scene.spread(None) < scattered / 2.0, "from {scattered} to {}", scene.spread(None));

    scene.wait(570);
    assert!(scene.is_home());
}

#[test]
fn an_alerted_soldier_heads_for_where_the_general_is_going() {
    let lead = |is_alerted: bool| {
        let mut scene = Scene::in_meadow(&[(0.0, -7.0)], Difficulty::Normal);
        if is_alerted {
            scene.first().alert(MEADOW);
        }

        scene.put_general(MEADOW - Vec2::X * 4.0);
        scene.walk(10, Vec2::X * 0.5);
        let to_general = scene.general.unwrap().position - scene.first().unit.position;
        scene.first().unit.facing.angle_to(to_general).to_degrees()
    };

    assert!(lead(false).abs() < 3.0 && lead(true) > 30.0, "{} and {}", lead(false), lead(true));
}

#[test]
fn soldiers_who_chase_a_player_who_logs_out_go_home() {
    let mut scene = Scene::with_band(0, 1, Difficulty::Normal);
    scene.put_general(FIELD.posts[0].spawn.at + Vec2::Y * 10.0);
    scene.wait(25);
    assert_eq!(scene.duties(), [Duty::Attack(GENERAL)]);

    // Another player takes the seat.
    scene.general = Some(Unit::new(UnitId::General(Member(2)), FIELD.camp + Vec2::Y * 4.0, Vec2::Y));
    scene.wait(100);

    assert!(scene.garrison.foes.get(GENERAL).is_none() && scene.is_home());
}

#[test]
fn a_soldier_whose_target_cannot_be_reached_gives_up_and_goes_home() {
    let (post, mid_pool) = (FIELD.posts[0].spawn.at, vec2(21.0, 17.0));
    let mut scene = Scene::with_band(0, 1, Difficulty::Normal);
    scene.first().unit.position = vec2(14.0, 26.5);
    scene.first().duty.enter(Duty::Attack(GENERAL));
    scene.put_general(vec2(20.0, 28.0));
    scene.wait(8);
    assert_eq!(scene.duties(), [Duty::Attack(GENERAL)]);

    scene.put_general(mid_pool);
    scene.wait(4);
    assert!(
        !PATHS.is_reachable(post, mid_pool)
            && scene.first().unit.position.distance(mid_pool) < TEMPER.alerted.range
    );
    assert_eq!(scene.duties(), [Duty::Return]);

    scene.wait(150);
    assert!(scene.is_home());
}

#[test]
fn chasers_find_their_way_round_a_wall_and_through_its_gate() {
    let mut scene = Scene::with_band(4, 3, Difficulty::Normal);
    for soldier in scene.band() {
        soldier.duty.enter(Duty::Attack(GENERAL));
    }

    scene.put_general(vec2(5.5, -38.5));
    scene.wait(140);

    assert!(scene.blows > 0 && scene.band().all(|soldier| soldier.unit.position.y < -34.0));
}

#[test]
fn the_trigger_in_the_gate_alerts_the_garrison_behind_it() {
    let mut scene = Scene::with_band(5, 2, Difficulty::Normal);
    scene.put_general(vec2(0.0, -29.0));
    scene.wait(5);
    assert!(scene.band().all(|soldier| soldier.alarm.is_none()));

    scene.walk(8, Vec2::NEG_Y);
    assert!(scene.first().alarm.is_some());
}

#[test]
fn the_captain_calls_his_men_when_hurt_and_steadies_them_near_the_end() {
    let mut scene = Scene::with_band(3, 3, Difficulty::Hard);
    scene.band().for_each(|soldier| soldier.losses = 1);
    let mut wound_to = |health| {
        scene.first().unit.health = health;
        scene.wait(5);
        let (haste, last) = (scene.first().haste, scene.band().last().unwrap());
        (last.alarm.is_some(), last.losses, haste)
    };

    assert_eq!([70, 50, 20].map(&mut wound_to), [(false, 1, 1.0), (true, 1, 1.0), (true, 0, 1.3)]);
}
