//! Each zone, item, recipe, foe and person by itself.

use super::{Check, Verdict, require};
use crate::catalogue::{Generals, SKILLS};
use crate::field::FieldId;
use crate::hero::Bag;
use crate::lore::scripts::Cue;
use crate::lore::{Border, Craft, Foe, FoeKey, Item, ItemKey, Person, PersonKey, Recipe, Site};
use crate::wire::Slot;

const FASTEST: f32 = 12.0;

impl Check<'_> {
    pub(super) fn zone(&self, id: FieldId) -> Verdict {
        let (zone, field) = (self.lore.zones.get(&id).ok_or("it is missing")?, id.get());
        let can_reach = |kind: &str| self.can_reach(&Site(id, kind.to_owned()));
        field.check().map_err(|fault| fault.to_string())?;
        self.texts.has([format!("zone-{}", id.name())])?;

        for exit in field.outline().triggers.iter().filter_map(|trigger| trigger.leads_to.as_ref()) {
            let to = FieldId::named(&exit.map).ok_or(format!("there is no map {}", exit.map))?;
            self.can_reach(&Site(to, exit.spawn.clone()))?;
        }
        for border in Border::all_of(id) {
            let is_open = field.paths().is_reachable(field.camps[0], border.centre());
            require(is_open, format_args!("nobody can walk to {}", border.trigger.name))?;
        }
        Craft::ALL.map(Craft::station).into_iter().chain(["lair"]).try_for_each(can_reach)?;

        for (resource, yields) in &zone.yields {
            can_reach(resource.key())?;
            self.has_items(yields.keys())?;
            require(
                yields.values().any(|&weight| weight > 0),
                format_args!("{} yields nothing", resource.key()),
            )?;
        }
        for (site, foe) in zone.foes.iter().flat_map(|(site, band)| band.keys().map(move |foe| (site, foe))) {
            self.has_foe(foe)?;
            if self.lore.foes[foe].is_ship() { self.can_bombard(id, site) } else { can_reach(site) }?;
        }
        zone.beast.iter().try_for_each(|beast| self.has_foe(beast))?;
        self.has_items(zone.treasure.keys())
    }

    pub(super) fn item(&self, key: &ItemKey, item: &Item) -> Verdict {
        self.texts.has([format!("item-{key}"), format!("item-{key}-lore")])?;

        require(item.price > 0, "it has no price")?;
        require((0.0..=1.0).contains(&item.restores), "it must restore from 0 to 1")?;
        require(
            item.wear.iter().all(|wear| Generals::LEVELS.contains(&wear.level)),
            "no general has its level",
        )
    }

    pub(super) fn recipe(&self, key: &ItemKey, recipe: &Recipe) -> Verdict {
        self.has_items(recipe.needs.keys().chain([key]))?;
        require(recipe.needs.values().any(|&count| count > 0), "it needs nothing")?;

        // No chain of recipes is longer than their number, unless it comes round.
        let mut needs = vec![key];
        for _ in 0..=self.lore.recipes.len() {
            let recipes = needs.iter().filter_map(|&need| self.lore.recipes.get(need));
            needs = recipes.flat_map(|recipe| recipe.needs.keys()).collect();
            needs.sort();
            needs.dedup();
        }
        require(needs.is_empty(), "it needs something that is made from itself")
    }

    pub(super) fn foe(&self, key: &FoeKey, foe: &Foe) -> Verdict {
        self.texts.has([format!("foe-{key}")])?;
        self.has_items(foe.loot.keys())?;

        require(foe.attributes.health > 0, "it has no health")?;
        require((0.0..=FASTEST).contains(&foe.speed), format_args!("its speed must be from 0 to {FASTEST}"))?;
        require(foe.skills.len() <= Slot::COUNT, format_args!("it has over {} skills", Slot::COUNT))?;
        for skill in &foe.skills {
            require(SKILLS.named(skill).is_some(), format_args!("there is no skill {skill}"))?;
        }

        for cue in foe.script.as_ref().map(|script| self.rehearse(script)).transpose()?.unwrap_or_default() {
            if let Cue::Cast(skill) = cue {
                require(
                    foe.skills.contains(&skill.name),
                    format_args!("{} is not among its skills", skill.name),
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn person(&self, key: &PersonKey, person: &Person) -> Verdict {
        self.texts.has([format!("person-{key}"), format!("person-{key}-greets")])?;
        self.has_items(&person.sells)?;
        self.can_reach(&person.at)
    }

    pub(super) fn tuning(&self) -> Verdict {
        let tuning = &self.lore.tuning;
        self.can_reach(&tuning.start.site)?;
        self.has_items(tuning.start.items.keys())?;

        let slots =
            tuning.start.items.iter().map(|(item, count)| count.div_ceil(self.lore.items[item].stack()));
        require(
            slots.map(usize::from).sum::<usize>() <= Bag::SLOTS,
            "a new general's items do not fit in his bag",
        )?;
        require(
            tuning.experience.len() + 1 == Generals::LEVELS.count(),
            "each level but the last needs its experience",
        )?;
        require(
            tuning.times.saving.0 > 0 && tuning.times.fortune.0 > 0,
            "saving and fortune must take some time",
        )
    }

    fn can_bombard(&self, zone: FieldId, site: &str) -> Verdict {
        let (field, shot) = (zone.get(), SKILLS.shore_cannon());
        self.can_reach(&Site(zone, "cannon".to_owned()))?;

        let is_in_range = |ship| {
            field
                .sites("cannon")
                .any(|cannon| cannon.at.distance(ship) < shot.range && field.has_sight(cannon.at, ship))
        };
        require(field.sites(site).next().is_some(), format_args!("the map has no {site}"))?;
        require(
            field.sites(site).all(|ship| is_in_range(ship.at)),
            format_args!("no cannon bears on a {site}"),
        )
    }
}
