use super::*;

fn wear(play: &mut Play) {
    let serial = play.lot(GAN, "harbour-iron", 1).serial;
    play.ask(GAN, Ask::Bag(BagAsk::Wear(serial)));
}

fn weapons(hero: &Hero) -> (u16, usize) {
    (hero.bag.count(&"harbour-iron".into()), hero.worn.len())
}

fn armed() -> Play {
    Play::with([Hero { level: 3, ..hero(GAN, near_the_border(), &[("harbour-iron", 1)]) }])
}

/// Fault 23.
#[test]
fn one_who_moves_an_item_and_at_once_crosses_a_border_waits_for_the_save_and_has_it_once() {
    let mut play = armed();
    play.realm.is_disk_stalled = true;
    wear(&mut play);

    play.until(10, |play| {
        play.step(GAN, over_the_border()) || play.realm.table_of(GAN).unwrap().0 == Stop::Zone(Hills)
    });
    play.wait(SECOND);
    assert!(play.knows(GAN).hero.is_none());

    play.realm.is_disk_stalled = false;
    play.wait(2);
    assert_eq!(weapons(play.shown(GAN)), (0, 1));
    assert_eq!(play.knows(GAN).moment.unwrap().spot(), over_the_border());
}

/// Fault 23.
#[test]
fn one_who_moves_an_item_and_at_once_logs_in_again_waits_for_the_save_and_has_it_once() {
    let mut play = armed();
    play.realm.is_disk_stalled = true;
    wear(&mut play);

    play.enter(GAN);
    play.wait(SECOND);
    assert!(play.knows(GAN).roll.is_none());

    play.realm.is_disk_stalled = false;
    play.wait(1);
    assert_eq!(weapons(&play.knows(GAN).roll.as_ref().unwrap()[0]), (0, 1));
}

#[test]
fn nothing_is_shown_before_it_is_on_disk() {
    let mut play = armed();
    play.realm.is_disk_stalled = true;
    wear(&mut play);
    play.wait(SECOND);
    assert_eq!((weapons(play.shown(GAN)), play.notices(GAN).count()), ((1, 0), 0));

    play.realm.is_disk_stalled = false;
    play.wait(1);
    assert_eq!(weapons(play.shown(GAN)), (0, 1));
    assert_eq!(play.own(GAN).attributes, play.shown(GAN).attributes());
}

#[test]
fn after_a_crash_a_player_is_back_where_he_lately_stood_with_no_choosing() {
    let mut play = armed();
    wear(&mut play);

    let mut trail = Vec::new();
    for _ in 0..12 * SECOND {
        play.step(GAN, site(Xiamen, "shrine"));
        play.wait(1);
        trail.push(play.own(GAN).body.position);
    }
    play.realm.crash();
    play.enter(GAN);

    assert!(trail[6 * SECOND as usize..].contains(&play.own(GAN).body.position));
    assert_eq!(weapons(play.shown(GAN)), (0, 1));
}

#[test]
fn a_spectator_goes_with_the_general_whom_they_follow_into_his_copy() {
    let mut realm = Realm::new(1);
    realm.places = 1;
    let mut play =
        Play::in_realm(realm, [hero(GAN, near_the_border(), &[]), hero(LIN, over_the_border(), &[])]);

    let watcher = Account(9);
    play.windows.insert(watcher, Window::default());
    play.realm.watch(watcher, Stop::Zone(Xiamen));
    play.ask(watcher, Ask::Follow(Some(play.own(GAN).id)));
    play.walk(GAN, over_the_border());
    play.wait(1);

    assert_eq!(play.realm.table_of(watcher), play.realm.table_of(GAN));
    assert_ne!(play.realm.table_of(watcher), play.realm.table_of(LIN));
    assert!(play.windows[&watcher].news.contains(&News::Following(play.own(GAN).id)));
    assert!(play.knows(watcher).units().any(|unit| unit.id == play.own(GAN).id));
}

#[test]
fn one_who_was_saved_where_nobody_can_stand_comes_back_in_camp() {
    let play = Play::with([hero(GAN, site(Tayouan, "ship"), &[])]);
    assert_eq!(play.knows(GAN).moment.unwrap().spot(), site(Tayouan, "camp"));
}

#[test]
fn a_zone_that_runs_for_good_gives_its_unit_numbers_again() {
    let mut play = Play::traders();
    let first = play.own(GAN).id;

    play.ask(GAN, Ask::Retire);
    play.wait(31 * SECOND);
    play.ask(GAN, Ask::Gate(GateAsk::Enter(name(GAN))));
    assert_eq!(play.own(GAN).id, first);
}
