//! Finds, as the game loads, whatever the lore names that is missing, and any objective that cannot be reached.

mod entries;
mod story;
mod texts;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::LazyLock;

use texts::Texts;

use super::scripts::{Cue, Now, Playbook};
use super::{Border, Files, FoeKey, ItemKey, LOADED, Lore, PersonKey, Site, embedded};
use crate::catalogue::require;
use crate::field::FieldId;

/// A script is tried through a fight or a scene of this many seconds, with each of these seeds.
const REHEARSAL: u16 = 180;
const SEEDS: u64 = 2;

type Verdict = Result<(), String>;

pub struct Check<'a> {
    lore: &'a Lore,
    files: Files<'a>,
    texts: Texts,
}

/// Names the file, the entry and the cause of the first fault. A server that finds one does not load the game.
pub fn check() -> Verdict {
    static VERDICT: LazyLock<Verdict> =
        LazyLock::new(|| Check::run(LOADED.as_ref()?, &embedded, &crate::locales::ALL));
    VERDICT.clone()
}

impl<'a> Check<'a> {
    /// Each locale is a language and its Fluent source.
    pub fn run(lore: &'a Lore, files: Files<'a>, locales: &[(&str, &str)]) -> Verdict {
        let check = Self { lore, files, texts: Texts::read(locales)? };

        each("zones", FieldId::ZONES.map(|zone| (zone.name(), zone)), |_, zone| check.zone(zone))?;
        each("items", &lore.items, |key, item| check.item(key, item))?;
        each("recipes", &lore.recipes, |key, recipe| check.recipe(key, recipe))?;
        each("foes", &lore.foes, |key, foe| check.foe(key, foe))?;
        each("people", &lore.people, |key, person| check.person(key, person))?;
        check.tuning().map_err(|cause| format!("data/campaign/tuning.toml: {cause}"))?;
        check.story()
    }

    fn has_items<'k>(&self, items: impl IntoIterator<Item = &'k ItemKey>) -> Verdict {
        let is_known =
            |item| require(self.lore.items.contains_key(item), format_args!("there is no item {item}"));
        items.into_iter().try_for_each(is_known)
    }

    fn has_foe(&self, foe: &FoeKey) -> Verdict {
        require(self.lore.foes.contains_key(foe), format_args!("there is no foe {foe}"))
    }

    fn has_person(&self, person: &PersonKey) -> Verdict {
        require(self.lore.people.contains_key(person), format_args!("there is no person {person}"))
    }

    /// Whether a general can walk to every spawn of this kind from where he starts.
    fn can_reach(&self, Site(zone, kind): &Site) -> Verdict {
        let (field, name, hub) = (zone.get(), zone.name(), self.lore.tuning.start.site.0);
        let borders = |from, to| Border::all_of(from).any(|border| border.to == to);

        require(
            *zone == hub || (borders(hub, *zone) && borders(*zone, hub)),
            format_args!("no border leads to {name}"),
        )?;
        require(field.sites(kind).next().is_some(), format_args!("the map {name} has no {kind}"))?;
        require(
            field.sites(kind).all(|spawn| field.paths().is_reachable(field.camps[0], spawn.at)),
            format_args!("nobody can walk to the {kind} of {name}"),
        )
    }

    /// Runs a script from full health to none, and returns all that it asks for.
    fn rehearse(&self, name: &str) -> Result<Vec<Cue>, String> {
        let mut cues = Vec::new();

        for seed in 0..SEEDS {
            let mut playbook = Playbook::open_from(self.files, name, seed)?;
            for second in 0..=REHEARSAL {
                let progress = f32::from(second) / f32::from(REHEARSAL);
                let now = Now { seconds: second.into(), health: 1.0 - progress, progress, raiders: 0 };
                cues.extend(playbook.think_in(self.lore, now).map_err(|fault| fault.to_string())?);
            }
        }

        let lines = cues.iter().filter_map(|cue| if let Cue::Say(line) = cue { Some(line) } else { None });
        self.texts.has(BTreeSet::from_iter(lines).into_iter().map(|line| format!("line-{line}")))?;
        Ok(cues)
    }
}

fn each<K: Display + Copy, V>(
    file: &str,
    entries: impl IntoIterator<Item = (K, V)>,
    check: impl Fn(K, V) -> Verdict,
) -> Verdict {
    entries.into_iter().try_for_each(|(key, entry)| {
        check(key, entry).map_err(|cause| format!("data/campaign/{file}.toml: {key}: {cause}"))
    })
}
