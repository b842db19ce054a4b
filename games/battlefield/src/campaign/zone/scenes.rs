//! Escorts and defences. One run of each is shared by all who are near it and on that step.

use std::ptr;

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::bearing;

use super::directing::Director;
use super::{Out, SECOND, Zone};
use crate::campaign::tell;
use crate::catalogue::Physique;
use crate::lore::{LORE, Objective, QuestKey, Scene};
use crate::wire::{Army, Kind, News, Notice, SceneNews, Step, UnitId};

const WALKING_SPEED: f32 = 3.2;
/// A ward walks while a guardian is this near, and has arrived this near the end.
const GUARDED: f32 = 16.0;
const ARRIVED: f32 = 3.0;
/// In ticks: how long a scene waits for its guardians to come back, and how long before it can be played again.
const PATIENCE: u32 = 30 * SECOND;
const INTERVAL: u32 = 8 * SECOND;

#[derive(Default)]
pub struct Scenes {
    running: Vec<Run>,
    /// With the tick until which each rests, and its ward, who is seen until then.
    resting: Vec<(&'static Scene, u32, UnitId)>,
}

struct Run {
    quest: QuestKey,
    scene: &'static Scene,
    ward: UnitId,
    director: Director,
    /// Where an escort ends.
    goal: Option<Vec2>,
    progress: f32,
    /// Who was last told of it, and the last tick on which anyone was there.
    guardians: Vec<Member>,
    attended: u32,
}

impl Zone {
    pub(super) fn begin_scene(&mut self, quest: QuestKey, scene: &'static Scene) {
        let Scenes { running, resting } = &self.scenes;
        let mut under_way =
            running.iter().map(|run| run.scene).chain(resting.iter().map(|&(scene, ..)| scene));
        if under_way.any(|other| ptr::eq(other, scene)) {
            return;
        }

        let spawn = scene.site.spawn();
        let ward = self.world.add_soldier(
            Some(Army::Zheng),
            Kind::Folk(scene.ward),
            spawn.at,
            bearing(spawn.facing),
        );
        self.world.train(ward, Physique { speed: WALKING_SPEED, attributes: scene.attributes }, None);

        let director = self.appoint(&scene.script, ward).expect("the lore is checked");
        let (goal, attended) = (scene.destination().map(|site| site.spawn().at), self.world.tick);
        self.scenes.running.push(Run {
            quest,
            scene,
            ward,
            director,
            goal,
            progress: 0.0,
            guardians: Vec::new(),
            attended,
        });
    }

    pub(super) fn play_scenes(&mut self, host: &mut Out) {
        let tick = self.world.tick;
        for (.., ward) in self.scenes.resting.extract_if(.., |(_, until, _)| tick >= *until) {
            self.world.vacate(ward);
        }

        for mut run in std::mem::take(&mut self.scenes.running) {
            run.guardians.retain(|member| self.guests.contains_key(member));
            if tick.is_multiple_of(SECOND) {
                self.call_roll(&mut run, host);
            }
            self.direct(&mut run.director, run.progress, host);
            self.lead_ward(&mut run);

            let is_lost = !self.world[run.ward].is_fighting_fit() || tick > run.attended + PATIENCE;
            if is_lost || (run.progress >= 1.0 && run.director.raiders.is_empty()) {
                self.end_scene(run, !is_lost, host);
            } else {
                self.scenes.running.push(run);
            }
        }
    }

    fn call_roll(&mut self, run: &mut Run, host: &mut Out) {
        let ward = &self.world[run.ward];
        let is_on_it = |member: &Member| {
            self.hero(*member).objective(&run.quest).is_some_and(|step| is_scene(step, run.scene))
        };
        let guardians: Vec<_> =
            self.guests_near(ward.body.position, LORE.tuning.reach.sharing).filter(is_on_it).collect();

        for &gone in run.guardians.iter().filter(|member| !guardians.contains(member)) {
            tell(gone, News::Scene(None), host);
        }
        let (quest, at, health) = (run.quest.clone(), ward.body.position, ward.share_of_health());
        let news = SceneNews { quest, ward: run.scene.ward, at, health, progress: run.progress };
        for &guardian in &guardians {
            tell(guardian, News::Scene(Some(news.clone())), host);
            run.attended = self.world.tick;
        }
        run.guardians = guardians;
    }

    fn lead_ward(&mut self, run: &mut Run) {
        let (field, at) = (self.world.field, self.world[run.ward].body.position);
        let Some(goal) = run.goal else {
            run.progress = (run.director.seconds(self.world.tick) / f32::from(run.scene.seconds)).min(1.0);
            return;
        };

        let (left, whole) = (at.distance(goal) - ARRIVED, run.scene.site.spawn().at.distance(goal) - ARRIVED);
        run.progress = run.progress.max(1.0 - left / whole.max(1.0)).min(1.0);

        let is_guarded = run.guardians.iter().any(|&member| self.spot(member).at.distance(at) < GUARDED);
        if left > 0.0 && is_guarded && run.director.raiders.is_empty() {
            self.world.obey(run.ward, Step { heading: field.steer(at, goal), intent: None });
        }
    }

    fn end_scene(&mut self, run: Run, is_won: bool, host: &mut Out) {
        for &member in &run.guardians {
            tell(member, News::Scene(None), host);

            if is_won {
                self.amend(member, |hero| hero.count_towards(|step| is_scene(step, run.scene)));
            } else {
                tell(member, News::Notice(Notice::QuestFailed(run.quest.clone())), host);
            }
        }
        self.conclude(run.director);
        self.scenes.resting.push((run.scene, self.world.tick + INTERVAL, run.ward));
    }
}

fn is_scene(step: &Objective, scene: &Scene) -> bool {
    step.scene().is_some_and(|other| ptr::eq(other, scene))
}
