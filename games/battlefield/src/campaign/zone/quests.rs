//! Taking quests, handing them in, and coming to the places that they name.

use yanwu_sdk::Member;

use super::{Answer, Zone};
use crate::hero::Progress;
use crate::lore::{LORE, Objective, QuestKey, Site};
use crate::wire::{QuestAsk, Refusal};

impl Zone {
    pub(super) fn answer_quest(&mut self, member: Member, ask: QuestAsk) -> Answer {
        match ask {
            QuestAsk::Accept(quest) => self.accept(member, &quest),
            QuestAsk::Report(quest) => {
                let Some(Objective::Talk { person, .. }) = self.hero(member).objective(&quest) else {
                    return Err(Refusal::Gone);
                };
                self.approach(member, person, |_| true)?;
                self.change(member, |hero, random| hero.report(&quest, random))
            }
            QuestAsk::Abandon(quest) => {
                self.change(member, |hero, _| hero.quests.remove(&quest).map(drop).ok_or(Refusal::Gone))
            }
        }
    }

    /// Explores wherever he stands, and begins any scene that waits for him there.
    pub(super) fn look_around(&mut self, member: Member) {
        let here = self.spot(member);
        let is_here = |site: &Site| {
            site.0 == here.zone && site.spawn().at.distance(here.at) <= LORE.tuning.reach.explore
        };
        let is_explored =
            |objective: &Objective| matches!(objective, Objective::Explore { site } if is_here(site));

        if self.require_standing(member).is_err() {
            return;
        }
        if self.hero(member).objectives().any(|(_, objective)| is_explored(objective)) {
            self.amend(member, |hero| hero.count_towards(is_explored));
        }

        let scenes =
            self.hero(member).objectives().filter_map(|(quest, objective)| Some((quest, objective.scene()?)));
        let waiting =
            scenes.filter(|(_, scene)| is_here(&scene.site)).map(|(quest, scene)| (quest.clone(), scene));
        for (quest, scene) in waiting.collect::<Vec<_>>() {
            self.begin_scene(quest, scene);
        }
    }

    fn accept(&mut self, member: Member, quest: &QuestKey) -> Answer {
        if !self.hero(member).may_take(quest) {
            return Err(Refusal::Gone);
        }
        self.approach(member, &quest.giver, |_| true)?;

        for taker in self.sharers(member) {
            if self.hero(taker).may_take(quest) {
                self.amend(taker, |hero| hero.quests.extend([(quest.clone(), Progress::default())]));
            }
        }
        Ok(())
    }
}
