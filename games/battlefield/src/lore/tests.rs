//! Each fault is planted in the real files.

use super::check::Check;
use super::*;

/// The verdict on the lore after a change to it, to a script's text, or to the Chinese texts.
fn verdict(change: impl FnOnce(&mut Lore), script: Option<&str>, dropped_text: &str) -> String {
    let mut lore = Lore::parse(&embedded).unwrap();
    change(&mut lore);

    let files =
        |path: &str| if path == "scripts/planted.lua" { script.map(str::to_owned) } else { embedded(path) };
    let [english, (chinese, texts)] = crate::locales::ALL;
    let texts = texts.replace(&format!("\n{dropped_text} ="), "\nrenamed =");

    Check::run(&lore, &files, &[english, (chinese, &texts)]).unwrap_err()
}

fn first_quest(lore: &mut Lore) -> &mut Quest {
    lore.quests.values_mut().find(|quest| quest.chapter == Some(1)).unwrap()
}

fn with_step(step: Objective) -> String {
    let change = |lore: &mut Lore| first_quest(lore).steps[0] = step;
    verdict(change, None, "")
}

fn with_script(text: Option<&str>) -> String {
    verdict(|lore| lore.foes.values_mut().next().unwrap().script = Some("planted".into()), text, "")
}

#[track_caller]
fn assert_says(verdict: String, words: &str) {
    assert!(verdict.contains(words) && verdict.starts_with("data/campaign/"), "{verdict}");
}

#[test]
fn the_shipped_lore_is_sound_and_whole() {
    assert_eq!(check(), Ok(()));

    let main = LORE.quests.values().filter(|quest| quest.is_main()).count();
    assert_eq!((main, LORE.quests.len() - main), (12, 8));
    assert!(LORE.items.len() >= 55);
    for craft in Craft::ALL {
        assert!(LORE.recipes.values().filter(|recipe| recipe.craft == craft).count() >= 6);
    }

    let kinds: [fn(&Objective) -> bool; 6] = [
        |step| matches!(step, Objective::Fight { .. }),
        |step| matches!(step, Objective::Gather { .. }),
        |step| matches!(step, Objective::Escort(_)),
        |step| matches!(step, Objective::Defend(_)),
        |step| matches!(step, Objective::Explore { .. }),
        |step| matches!(step, Objective::Talk { .. }),
    ];
    for is_of_kind in kinds {
        assert!(LORE.quests.values().filter(|quest| quest.steps.iter().any(is_of_kind)).count() >= 2);
    }
}

#[test]
fn nothing_made_from_a_merchants_goods_sells_for_more_than_they_cost() {
    let is_sold = |item| LORE.people.values().any(|person| person.sells.contains(item));

    for (item, recipe) in LORE.recipes.iter().filter(|(_, recipe)| recipe.needs.keys().all(is_sold)) {
        let cost: u32 = recipe.needs.iter().map(|(need, &count)| need.price * u32::from(count)).sum();
        assert!(item.resale() <= cost, "{item}");
    }
}

#[test]
fn whatever_is_named_but_missing_is_found() {
    let after = |lore: &mut Lore| first_quest(lore).after.push("lost".into());
    assert_says(verdict(after, None, ""), "there is no quest lost");
    assert_says(
        with_step(Objective::Gather { item: "lost".into(), count: 1 }),
        "step 1: there is no item lost",
    );
    assert_says(with_step(Objective::Fight { foe: "lost".into(), count: 1 }), "there is no foe lost");
    assert_says(with_script(None), "there is no scripts/planted.lua");
    assert_says(
        verdict(|_| {}, None, "item-rice-ball-lore"),
        "there is no text item-rice-ball-lore in zh-CN",
    );

    let site = Site(FieldId::Hills, "lost".into());
    assert_says(with_step(Objective::Explore { site }), "the map hills has no lost");

    let elsewhere = |path: &str| {
        embedded(path).map(|text| text.replace(r#"["xiamen", "start"]"#, r#"["peking", "start"]"#))
    };
    assert_says(Lore::parse(&elsewhere).err().unwrap(), "unknown variant `peking`");
}

#[test]
fn what_a_script_names_only_in_its_last_phase_is_found() {
    let late = |command| {
        with_script(Some(&format!("function think(now) if now.health < 0.1 then {command} end end")))
    };

    assert_says(late("summon('lost', 2)"), "there is no foe lost");
    assert_says(late("say('lost')"), "there is no text line-lost in en");
    assert_says(late("cast('thunderclap')"), "thunderclap is not among its skills");
    assert_says(late("shout()"), "scripts/planted.lua:1");
}

#[test]
fn an_objective_that_cannot_be_reached_is_found() {
    let site = Site(FieldId::Tayouan, "ship".into());
    assert_says(with_step(Objective::Explore { site }), "nobody can walk to the ship of tayouan");

    let foe = LORE.zones[&FieldId::Hills].beast.clone().unwrap();
    assert_says(with_step(Objective::Fight { foe, count: 1 }), "stands in no zone");

    let barren = |lore: &mut Lore| {
        lore.zones.values_mut().for_each(|zone| zone.yields.clear());
        lore.people.values_mut().for_each(|person| person.sells.clear());
    };
    assert_says(verdict(barren, None, ""), "is not gathered, dropped, sold or made anywhere");

    let (last, _) = LORE.quests.iter().find(|(_, quest)| quest.chapter == Some(12)).unwrap();
    assert_says(
        verdict(|lore| first_quest(lore).after.push(last.clone()), None, ""),
        "quests wait for each other",
    );
}
