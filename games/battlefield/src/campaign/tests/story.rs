//! Quests, foes and finds.

use super::*;
use crate::catalogue::{Creature, SKILLS};
use crate::hero::Progress;
use crate::lore::{Node, Objective, QuestKey};
use crate::realm::{Playthrough, Realm};

/// A general of the last level, at the first step of a quest that fits.
fn on_step(quest: &str, is_step: fn(&Objective) -> bool, spot: Spot) -> Hero {
    let quest = QuestKey::from(quest);
    let progress = Progress { step: quest.steps.iter().position(is_step).unwrap() as u8, count: 0 };

    Hero { level: 20, quests: [(quest, progress)].into(), ..hero(GAN, spot, &[]) }
}

fn creature(play: &Play, creature: Creature) -> Option<&Unit> {
    play.knows(GAN).units().find(|unit| unit.kind == Kind::Creature(creature))
}

#[test]
fn a_new_general_plays_through_xiamen_and_into_the_hills() {
    let story = Playthrough::run(Element::Fire, 1, 6);

    assert_eq!(story.trouble, None);
    assert_eq!(story.quests.last().unwrap().0, "grain-road".into());
    assert_eq!(story.zones, [Xiamen, Hills].into());
}

#[test]
fn a_playthrough_that_gets_nowhere_says_so_and_counts_no_quest() {
    let mut realm = Realm::new(1);
    realm.is_disk_stalled = true;

    let story = Playthrough::run_in(realm, Element::Fire, 1, 1);

    assert!(story.trouble.unwrap().starts_with("stuck"));
    assert_eq!(story.quests, []);
}

#[test]
fn a_quest_is_taken_and_handed_in_only_in_order_and_in_person_and_its_reward_waits_for_room() {
    let mut play = Play::with([fill_bag(hero(GAN, site(Xiamen, "lord"), &[]))]);
    let quest = QuestKey::from("the-muster");
    let report = Ask::Quest(QuestAsk::Report(quest.clone()));

    for asked in ["own-iron", "no-such-quest", "the-muster", "the-muster"] {
        play.ask(GAN, Ask::Quest(QuestAsk::Accept(asked.into())));
    }
    play.ask(GAN, report.clone());
    for _ in &quest.steps {
        play.walk(GAN, play.shown(GAN).goal(&quest, near_the_border()).unwrap());
        play.ask(GAN, report.clone());
    }
    assert_eq!(
        play.refusals(GAN),
        [Refusal::Gone, Refusal::Gone, Refusal::Gone, Refusal::TooFar, Refusal::BagFull]
    );
    assert_eq!((play.shown(GAN).silver, play.shown(GAN).done.len()), (100, 0));

    play.ask(GAN, Ask::Bag(BagAsk::Discard(play.lot(GAN, "rice-ball", 3))));
    play.ask(GAN, report.clone());
    play.ask(GAN, report);
    assert_eq!((play.shown(GAN).silver, play.shown(GAN).level), (100 + quest.reward.silver, 2));
}

#[test]
fn a_node_yields_to_one_who_stays_and_has_room_and_then_needs_time() {
    let (number, node) = (0..).zip(Node::all_in(Xiamen)).next().unwrap();
    let (spot, gather) = (Spot { zone: Xiamen, at: node.at }, Ask::Use(Thing::Node(number)));
    let mut play = Play::with([hero(GAN, spot, &[]), fill_bag(hero(LIN, spot, &[]))]);

    play.ask(GAN, gather.clone());
    play.until(2, |play| play.step(GAN, site(Xiamen, "camp")) || !play.knows(GAN).is_toiling);
    play.walk(GAN, spot);
    play.wait(3 * SECOND);
    assert_eq!(play.has(GAN, "iron-ore"), 0);

    for _ in 0..2 {
        [GAN, LIN].into_iter().for_each(|account| play.ask(account, gather.clone()));
        play.wait(3 * SECOND);
    }
    assert!((1..=2).contains(&play.has(GAN, "iron-ore")));
    assert_eq!((play.refusals(GAN), play.refusals(LIN)), (vec![Refusal::NotYet], vec![Refusal::BagFull; 2]));
    play.until(45, |play| play.knows(GAN).spent.is_empty());
}

#[test]
fn loot_that_does_not_fit_stays_on_the_ground() {
    let mut play = Play::with([fill_bag(Hero { level: 20, ..hero(GAN, site(Hills, "band-3"), &[]) })]);
    let grain = |play: &Play| {
        play.knows(GAN).finds.iter().find(|find| find.prize == Prize::Loot("army-grain".into())).cloned()
    };

    play.until(60, |play| {
        play.strike(GAN);
        grain(play).is_some()
    });
    let Find { number, at, .. } = grain(&play).unwrap();
    play.walk(GAN, Spot { zone: Hills, at });

    let take = Ask::Use(Thing::Find(number));
    for ask in [take.clone(), Ask::Bag(BagAsk::Discard(play.lot(GAN, "bamboo-hat", 1))), take.clone(), take] {
        play.ask(GAN, ask);
    }
    assert_eq!((play.refusals(GAN), play.has(GAN, "army-grain")), (vec![Refusal::BagFull, Refusal::Gone], 1));
}

#[test]
fn a_boss_goes_through_his_phases_and_his_men_leave_with_him() {
    let mut play = Play::with([Hero {
        level: 20,
        ..hero(GAN, site(Hills, "boss"), &[("yanping-gift", 1), ("mountain-mail", 1)])
    }]);
    for item in ["yanping-gift", "mountain-mail"] {
        play.ask(GAN, Ask::Bag(BagAsk::Wear(play.lot(GAN, item, 1).serial)));
    }
    let foes = play.knows(GAN).tags.len();

    play.until(120, |play| {
        play.strike(GAN);
        creature(play, Creature::Chieftain).is_some_and(|boss| !boss.is_standing())
    });
    play.wait(SECOND);

    let lines = play.notices(GAN).filter(|notice| matches!(notice, Notice::Line(..)));
    let began = |name| {
        play.windows[&GAN]
            .deeds
            .iter()
            .any(|deed| matches!(deed, Deed::Began { skill, .. } if skill.name == name))
    };
    assert_eq!(lines.count(), 3);
    assert!(began("rockfall") && began("bronze-drum") && play.knows(GAN).tags.len() > foes);
    assert!(play.knows(GAN).units().all(|unit| !unit.is_standing() || unit.id.0 < foes as u16));
}

#[test]
fn a_ship_fires_on_the_shore_and_is_sunk_by_its_cannon() {
    let mut play = Play::with([on_step(
        "fort-and-fleet",
        |step| matches!(step, Objective::Fight { foe, .. } if foe.is_ship()),
        site(Tayouan, "cannon"),
    )]);

    play.until(60, |play| {
        play.wait(SECOND);
        play.ask(GAN, Ask::Use(Thing::Cannon(0)));
        play.shown(GAN).quests.values().any(|progress| progress.count == 1)
    });
    let (me, deeds) = (play.own(GAN).id, &play.windows[&GAN].deeds);
    assert!(deeds.iter().any(|deed| matches!(deed, Deed::Hit(hit) if hit.target == me)));
    assert!(
        deeds.iter().any(|deed| matches!(deed, Deed::Burst { skill, .. } if *skill == SKILLS.shore_cannon()))
    );
}

#[test]
fn a_deserted_ward_is_lost_and_the_defence_can_be_tried_again() {
    let beacon = site(Hills, "beacon");
    let mut play =
        Play::with([on_step("beacon-and-drum", |step| matches!(step, Objective::Defend(_)), beacon)]);

    play.until(2, |play| play.knows(GAN).scene.is_some());
    play.walk(GAN, site(Hills, "camp"));
    play.wait(40 * SECOND);
    assert_eq!((play.shown(GAN).quests[&"beacon-and-drum".into()].step, &play.knows(GAN).scene), (0, &None));

    play.walk(GAN, beacon);
    play.until(150, |play| {
        if play
            .knows(GAN)
            .units()
            .any(|unit| unit.army.is_none() && unit.is_standing() && unit.position.distance(beacon.at) < 18.0)
        {
            play.strike(GAN);
        }
        play.shown(GAN).quests[&"beacon-and-drum".into()].step == 1
    });
}

#[test]
fn fortune_brings_a_wandering_master_whose_skill_is_kept() {
    let mut lucky = hero(GAN, site(Xiamen, "lair"), &[]);
    lucky.element = Element::Wood;
    let mut play = Play::with([lucky]);

    play.until(3600, |play| {
        if let Some(find) = play.knows(GAN).finds.first() {
            play.ask(GAN, Ask::Use(Thing::Find(find.number)));
        }
        !play.shown(GAN).secrets.is_empty()
    });
    play.realm.crash();
    play.enter(GAN);

    assert_eq!(play.own(GAN).body.skills[Slot::SCROLL.index()].unwrap().name, play.shown(GAN).secrets[0]);
}

#[test]
fn one_who_falls_far_from_camp_returns_at_the_nearest_merchant() {
    let mut play = Play::with([hero(GAN, site(Tayouan, "boss"), &[])]);

    play.until(30, |play| !play.own(GAN).body.is_standing());
    play.until(20, |play| play.own(GAN).body.is_standing());
    let at = play.own(GAN).body.position;
    assert!(at.distance(site(Tayouan, "sandbar").at) < 3.0, "{at}");
}
