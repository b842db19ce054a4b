//! Walking where a quest leads, across borders, and with a spectator behind.

use yanwu_sdk::glam::{Vec2, Vec3Swizzles};

use super::*;
use crate::campaign::Stop;
use crate::hero::Progress;

fn on_quest(mut hero: Hero, quest: &str, step: u8) -> Hero {
    hero.quests.insert(quest.into(), Progress { step, count: 0 });
    hero.done = ["the-muster", "men-of-straw", "own-iron", "grain-road"]
        .into_iter()
        .take_while(|&done| done != quest)
        .map(Into::into)
        .collect();
    hero
}

#[test]
fn clicks_on_a_quest_gather_its_ore_lead_to_the_forge_and_open_the_bag_on_what_is_to_be_worn() {
    let mut play =
        Play::new().join("en", Some(on_quest(hero("Gan", "ore", &[("iron-ore", 1)]), "own-iron", 1)));

    play.click(GAN, "Click to go");
    play.until(1, |play| play.sees(GAN, "Mining"));
    play.until(60, |play| play.sees(GAN, "You have the materials"));

    play.click(GAN, "Click to go");
    play.until(60, |play| play.sees(GAN, "It needs"));
    ["Forge", "Click to open your bag", "Wear"].iter().for_each(|words| play.click(GAN, words));
    assert_eq!(play.hero(GAN).quests[&"own-iron".into()].step, 4);
}

#[test]
fn a_click_on_a_quest_crosses_a_border_with_land_in_every_frame_and_a_spectator_comes_along() {
    let mut play = Play::new().join("en", Some(on_quest(hero("Gan", "from-hills", &[]), "grain-road", 0)));
    play.screens.push(Screen::new("en"));
    play.realm.watch(account(LIN), Stop::Zone(FieldId::Xiamen));

    // He may start out of the spectator's sight.
    play.wait(2);
    play.click_at(LIN, FieldId::Xiamen.get().ground(play.spot(GAN).at), None);
    play.wait(10);
    play.tap(LIN, "target");
    assert!(play.sees(GAN, "To The South-Western Hills") && play.sees(LIN, "Gan"));

    play.click(GAN, "Click to go");
    play.until(60, |play| play.sees(GAN, "Go on"));
    play.wait(5);

    assert_eq!(play.realm.table_of(account(LIN)), play.realm.table_of(account(GAN)));
    assert!(play.screens[LIN].camera.target.xz().distance(play.spot(GAN).at) < 1.0);
    assert_eq!(
        (play.spot(GAN).zone, play.screens[GAN].blanks, play.screens[LIN].blanks),
        (FieldId::Hills, 0, 0)
    );
}

#[test]
fn a_click_on_a_fight_sets_on_one_foe_after_another_and_a_key_breaks_off_a_journey() {
    let mut play = Play::new().join("en", Some(on_quest(hero("Gan", "start", &[]), "men-of-straw", 0)));

    play.click(GAN, "Click to go");
    assert!(play.sees(GAN, "On the way"));
    play.screens[GAN].input(Input::Control { id: "left".to_owned(), is_down: true });
    play.wait(1);
    play.input(GAN, Input::Control { id: "left".to_owned(), is_down: false });
    let stopped = play.spot(GAN).at;
    play.wait(10);
    assert!(play.spot(GAN).at.distance(stopped) < 0.5);

    play.click(GAN, "Click to go");
    play.until(60, |play| play.sees(GAN, "2 / 4"));
}

#[test]
fn the_way_from_the_camp_of_tayouan_to_its_cannon_keeps_to_the_shore() {
    let field = FieldId::Tayouan.get();
    let [mut at, cannon] = ["camp", "cannon"].map(|kind| field.sites(kind).next().unwrap().at);
    let mut route = field.paths().route(at, cannon).unwrap();
    let is_near_land = |at: Vec2| {
        (0..16_u8).any(|turn| field.land(at + Vec2::from_angle(f32::from(turn) * 0.4) * 5.0) > 0.0)
    };

    while let Some(heading) = route.heading(at).filter(|_| at.distance(cannon) > 2.0) {
        at += heading * 0.3;
        assert!(is_near_land(at), "{at}");
    }
    assert!(at.distance(cannon) <= 2.0);
}

#[test]
fn the_interact_key_opens_a_talk_and_then_answers_it() {
    let giver = crate::lore::QuestKey::from("the-muster").giver.at.spot();
    let mut play = Play::new().join("en", Some(Hero { spot: giver, ..hero("Gan", "start", &[]) }));

    play.tap(GAN, "interact");
    assert!(play.sees(GAN, "Accept") && play.hero(GAN).quests.is_empty());
    play.tap(GAN, "interact");
    assert!(!play.sees(GAN, "Accept") && play.hero(GAN).quests.len() == 1);
}

#[test]
fn one_click_on_an_escort_fights_off_its_raiders_and_keeps_up_with_the_ward() {
    let start = Site(FieldId::Hills, "porter".to_owned()).spot();
    let veteran = Hero { level: 20, spot: start, ..hero("Gan", "start", &[]) };
    let mut play = Play::new().join("en", Some(on_quest(veteran, "salt-for-rice", 5)));

    play.click(GAN, "Click to go");
    play.until(30, |play| play.sees(GAN, "behind the bush"));
    play.until(60, |play| play.spot(GAN).at.distance(start.at) > 40.0);

    assert!(play.sees(GAN, "Porter") && play.sees(GAN, "Under way"), "{:?}", shown(&play.screens[GAN]));
    assert!(play.hero(GAN).silver > 100, "he has felled nobody");
}
