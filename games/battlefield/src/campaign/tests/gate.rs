use super::*;

fn create(play: &mut Play, account: Account, name: &str) {
    play.ask(
        account,
        Ask::Gate(GateAsk::Create { name: Name::parse(name).unwrap(), element: Element::Wood }),
    );
}

fn roll(play: &Play, account: Account) -> Vec<&str> {
    play.knows(account).roll.iter().flatten().map(|hero| hero.name.as_str()).collect()
}

#[test]
fn an_account_has_up_to_three_generals_and_a_deleted_one_frees_his_place_and_name() {
    let mut play = Play::with([]);
    play.enter(GAN);

    for name in ["甘辉", "Wan", "Ma"] {
        create(&mut play, GAN, name);
        assert_eq!(play.knows(GAN).moment.unwrap().spot(), LORE.tuning.start.site.spot());
        play.ask(GAN, Ask::Retire);
    }
    create(&mut play, GAN, "Zhou");
    assert_eq!(play.refusals(GAN), [Refusal::TooManyGenerals]);

    play.ask(GAN, Ask::Gate(GateAsk::Delete(Name::parse("Wan").unwrap())));
    assert_eq!(roll(&play, GAN), ["Ma", "甘辉"]);
    play.ask(GAN, Ask::Gate(GateAsk::Enter(Name::parse("甘辉").unwrap())));
    assert_eq!(play.shown(GAN).name.as_str(), "甘辉");

    play.enter(LIN);
    create(&mut play, LIN, "WAN");
    assert_eq!(play.shown(LIN).name.as_str(), "WAN");
}

#[test]
fn a_name_that_differs_only_in_case_is_taken_even_while_its_commit_is_on_the_way() {
    let mut play = Play::with([]);
    [GAN, LIN].into_iter().for_each(|account| play.enter(account));

    play.realm.is_disk_stalled = true;
    create(&mut play, GAN, "Koxinga");
    create(&mut play, LIN, "KOXINGA");
    play.realm.is_disk_stalled = false;
    play.wait(2);

    assert_eq!(play.shown(GAN).name.as_str(), "Koxinga");
    assert_eq!((play.refusals(LIN), roll(&play, LIN)), (vec![Refusal::NameTaken], vec![]));
}

#[test]
fn a_record_that_this_build_cannot_read_whole_is_never_written_over() {
    let sound = String::from_utf8(records::encode(&Roll {
        heroes: vec![hero(GAN, near_the_border(), &[])],
        is_playing: true,
    }))
    .unwrap();

    for stored in
        [sound.replace(r#""format":1"#, r#""format":2"#), sound.replace("rice-ball", "moon-cake"), "{".into()]
    {
        let mut play = Play::with([]);
        play.store(GAN, stored.clone().into_bytes());
        play.enter(GAN);
        create(&mut play, GAN, "Again");

        assert_eq!(play.refusals(GAN), [Refusal::Unreadable; 2]);
        assert_eq!(play.realm.records()[&Key::Roll(GAN).text()].value, Some(stored.into_bytes()));
    }
}
