//! Whether every quest can be taken, and every step of it done.

use std::collections::BTreeSet;

use super::{Check, Verdict, each, require};
use crate::lore::{FoeKey, ItemKey, Objective, Quest, QuestKey, Scene};

/// What a general can count on finding. Chance encounters are left out.
struct Supply<'a> {
    foes: BTreeSet<&'a FoeKey>,
    items: BTreeSet<&'a ItemKey>,
}

impl Check<'_> {
    pub(super) fn story(&self) -> Verdict {
        let (quests, supply) = (&self.lore.quests, self.supply());
        each("quests", quests, |key, quest| self.quest(key, quest, &supply))?;

        let mut open = BTreeSet::new();
        for _ in quests {
            let next =
                quests.iter().filter(|(_, quest)| quest.after.iter().all(|earlier| open.contains(earlier)));
            open = next.map(|(key, _)| key).collect();
        }
        each("quests", quests, |key, _| {
            require(open.contains(key), "it is never offered, since quests wait for each other")
        })
    }

    fn supply(&self) -> Supply<'_> {
        let (lore, zones) = (self.lore, self.lore.zones.values());
        let posted = zones.clone().flat_map(|zone| zone.foes.values().flatten());
        let foes: BTreeSet<_> = posted.filter(|(_, count)| **count > 0).map(|(foe, _)| foe).collect();

        let grown = zones.flat_map(|zone| zone.yields.values().flatten());
        let dropped = foes.iter().flat_map(|&foe| &lore.foes[foe].loot);
        let found = grown.chain(dropped).filter(|(_, chance)| **chance > 0).map(|(item, _)| item);
        let mut items: BTreeSet<_> =
            found.chain(lore.people.values().flat_map(|person| &person.sells)).collect();

        for _ in &lore.recipes {
            let made = lore
                .recipes
                .iter()
                .filter(|(_, recipe)| recipe.needs.keys().all(|need| items.contains(need)));
            items.extend(made.map(|(item, _)| item).collect::<Vec<_>>());
        }
        Supply { foes, items }
    }

    fn quest(&self, key: &QuestKey, quest: &Quest, supply: &Supply) -> Verdict {
        self.texts.has([format!("quest-{key}"), format!("quest-{key}-offer")])?;
        self.texts.has(
            [format!("page-{key}"), format!("page-{key}-text")].into_iter().filter(|_| !quest.is_main()),
        )?;
        self.has_person(&quest.giver)?;
        self.has_items(quest.reward.items.keys())?;

        for earlier in &quest.after {
            require(self.lore.quests.contains_key(earlier), format_args!("there is no quest {earlier}"))?;
        }
        require(quest.steps.len() <= u8::MAX.into(), "it has over 255 steps")?;
        require(matches!(quest.steps.last(), Some(Objective::Talk { .. })), "its last step is not a talk")?;

        for (step, number) in quest.steps.iter().zip(1..) {
            let speech = matches!(step, Objective::Talk { .. }).then(|| format!("quest-{key}-says-{number}"));
            self.texts.has(speech.into_iter().chain([format!("quest-{key}-step-{number}")]))?;
            self.step(step, supply).map_err(|cause| format!("step {number}: {cause}"))?;
        }
        Ok(())
    }

    fn step(&self, step: &Objective, supply: &Supply) -> Verdict {
        let can_get = |item| {
            self.has_items([item])?;
            require(
                supply.items.contains(item),
                format_args!("{item} is not gathered, dropped, sold or made anywhere"),
            )
        };

        match step {
            Objective::Fight { foe, .. } => {
                self.has_foe(foe)?;
                require(supply.foes.contains(foe), format_args!("{foe} stands in no zone"))
            }
            Objective::Gather { item, .. } => can_get(item),
            Objective::Wear { item } => {
                can_get(item)?;
                require(self.lore.items[item].wear.is_some(), format_args!("{item} cannot be worn"))
            }
            Objective::Explore { site } => self.can_reach(site),
            Objective::Escort(scene) => {
                self.can_reach(&scene.destination().ok_or("an escort needs a `to`")?)?;
                self.scene(scene)
            }
            Objective::Defend(scene) => {
                require(scene.seconds > 0 && scene.to.is_none(), "a defence needs `seconds`, and no `to`")?;
                self.scene(scene)
            }
            Objective::Talk { person, brings } => {
                self.has_person(person)?;
                brings.keys().try_for_each(can_get)
            }
        }
    }

    fn scene(&self, scene: &Scene) -> Verdict {
        self.can_reach(&scene.site)?;
        require(scene.attributes.health > 0, "its ward has no health")?;
        self.rehearse(&scene.script).map(drop)
    }
}
