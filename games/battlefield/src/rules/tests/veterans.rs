//! Generals who come from the campaign.

use yanwu_sdk::live::Record;

use super::*;
use crate::campaign::records::{self, Key};
use crate::catalogue::Tier;
use crate::hero::{Hero, Name, Roll, Stack};
use crate::rules::settings::Roster;

fn seated(generals: Roster) -> Trial {
    Trial::seated(&yard::EMPTY, Settings { generals, ..Settings::default() }, 2)
}

#[test]
fn a_general_enters_the_battle_with_his_level_and_gear_and_bots_are_matched_to_the_players() {
    let random = &mut Random::seeded(1);
    let mut hero = Hero { level: 20, ..Hero::new(Name::parse("Gan").unwrap(), Water, random) };
    let weapon = Stack::mint("yanping-gift".into(), 1, random);
    hero.worn.insert(weapon.item.wear.as_ref().unwrap().place, weapon);

    let (mut trial, key) = (seated(Roster::Own), Key::Roll(player(0).account).text());
    assert!(trial.effects.contains(&Effect::List(key.clone(), String::new())));
    let value = Some(records::encode(&Roll { heroes: vec![hero.clone()], is_playing: false }));
    trial.handle(Event::Listed(vec![Record { key, version: 1, value }]));
    trial.handle(Event::Listed(Vec::new()));
    trial.handle(Event::Request(Member(0), Request::Choose { element: Fire, is_final: true }));
    trial.wait(2);

    assert_eq!(
        (trial.general(0).attributes, trial.general(0).kind),
        (hero.attributes(), Kind::General(Water, hero.outfit().gear))
    );
    assert!(hero.outfit().gear.0.contains(&Tier::Heroic));
    assert_eq!((trial.general(1).career.outfit.level, trial.general(1).career.has_chosen), (10, false));
    assert!(trial.battle.bots.keys().all(|&bot| trial.battle.world[bot].career.outfit.level == 15));
}

#[test]
fn an_even_table_reads_no_records() {
    assert!(!seated(Roster::Even).effects.iter().any(|effect| matches!(effect, Effect::List(..))));
}
