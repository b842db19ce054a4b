use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::wire::Refusal;

fn hero() -> Hero {
    Hero::new(Name::parse("Gan").unwrap(), Element::Metal, &mut Random::seeded(1))
}

#[test]
fn a_name_is_one_word_in_any_script_and_is_taken_in_any_case_or_width() {
    assert_eq!(Name::parse(" 甘辉Gan2\r\n").unwrap().as_str(), "甘辉Gan2");
    assert_eq!(Name::parse("ＧＡＮ").unwrap().folded(), Name::parse("gan").unwrap().folded());

    for typed in
        ["", "甘", "Gan Hui", "Gan\u{202e}", "a\u{200b}b", "\u{3164}\u{3164}", "<b>", "thirteenchars"]
    {
        assert_eq!(Name::parse(typed), Err(Refusal::BadName), "{typed:?}");
    }
}

#[test]
fn experience_carries_over_through_several_levels_and_stops_at_the_last() {
    let (mut hero, table) = (hero(), &LORE.tuning.experience);

    hero.gain_experience(table[0] + table[1] + 5);
    assert_eq!((hero.level, hero.experience), (3, 5));
    hero.gain_experience(u32::MAX);
    assert_eq!((hero.level, hero.experience, hero.experience_needed()), (20, 0, None));
}

#[test]
fn a_meal_replaces_the_last_meal_and_leaves_the_drink() {
    let (mut hero, random) = (hero(), &mut Random::seeded(2));
    let fare = ["fish-congee", "rice-wine", "sour-carp"].map(ItemKey::from);

    for item in &fare {
        let stack = Stack::mint(item.clone(), 1, random);
        hero.bag.add(stack.clone()).unwrap();
        hero.eat(stack.serial, random).unwrap();
    }
    assert!(hero.boons.keys().eq(&fare[1..]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn moving_lots_between_two_bags_neither_loses_nor_copies(moves in prop::collection::vec((0..2_usize, 0..40_usize, 0..120_u16), 1..80)) {
        let random = &mut Random::seeded(3);
        let stock = [("harbour-iron".into(), 24), ("iron-ore".into(), 250), ("rice".into(), 120)].into();
        let mut bags = [Bag::default(), Bag::default()];
        bags.iter_mut().for_each(|bag| bag.add_new(&stock, random).unwrap());

        for (from, slot, count) in moves {
            let Some(stack) = bags[from].stacks().get(slot) else { continue };
            let lot = Lot { serial: stack.serial, count: count % (stack.count + 2) };

            let Ok(stack) = bags[from].take(lot, random) else { continue };
            if bags[1 - from].add(stack.clone()).is_err() {
                bags[from].add(stack).unwrap();
            }
        }

        let stacks: Vec<_> = bags.iter().flat_map(Bag::stacks).collect();
        prop_assert_eq!(BTreeSet::from_iter(stacks.iter().map(|stack| stack.serial)).len(), stacks.len());
        prop_assert!(stacks.iter().all(|stack| (1..=stack.item.stack()).contains(&stack.count)));
        prop_assert!(bags.iter().all(|bag| bag.stacks().len() <= Bag::SLOTS));
        for (item, count) in &stock {
            prop_assert_eq!(bags[0].count(item) + bags[1].count(item), 2 * count);
        }
    }
}
