//! Parties and chat.

use super::*;

fn party(play: &Play, account: Account) -> Vec<Name> {
    play.knows(account).party.iter().map(|companion| companion.name.clone()).collect()
}

#[test]
fn a_party_holds_five_and_passes_to_the_next_when_its_leader_leaves() {
    let accounts = [1, 2, 3, 4, 5, 6].map(Account);
    let mut play = Play::with(accounts.map(|account| hero(account, near_the_border(), &[])));

    accounts[1..].iter().for_each(|&account| play.join_party(GAN, account));
    assert_eq!(party(&play, LIN), accounts[..5].iter().copied().map(name).collect::<Vec<_>>());
    assert_eq!(play.refusals(GAN), [Refusal::PartyFull]);

    let dismiss = Ask::Party(PartyAsk::Dismiss(name(accounts[4])));
    play.ask(LIN, dismiss.clone());
    play.realm.leave(GAN);
    play.ask(LIN, dismiss);
    play.wait(2 * SECOND);
    assert_eq!(
        (play.refusals(LIN), play.refusals(accounts[4])),
        (vec![Refusal::NotLeader], vec![Refusal::Dismissed])
    );
    assert_eq!(party(&play, LIN), accounts[1..4].iter().copied().map(name).collect::<Vec<_>>());
}

#[test]
fn a_party_comes_together_in_one_copy_and_stays_so_across_a_border() {
    let mut realm = Realm::new(1);
    realm.places = 1;
    let mut play = Play::in_realm(realm, [GAN, LIN].map(|account| hero(account, near_the_border(), &[])));
    assert_ne!(play.realm.table_of(GAN), play.realm.table_of(LIN));

    play.join_party(GAN, LIN);
    assert_eq!(play.realm.table_of(GAN), play.realm.table_of(LIN));

    [GAN, LIN].into_iter().for_each(|account| play.walk(account, over_the_border()));
    play.wait(5 * SECOND);
    assert_eq!(play.realm.table_of(GAN), play.realm.table_of(LIN));
    assert_eq!(party(&play, GAN), [GAN, LIN].map(name));
}

#[test]
fn a_party_shares_a_quest_its_kills_and_its_loot_and_a_bystander_does_not() {
    let bystander = Account(3);
    let veteran = |account| {
        let mut hero = Hero { level: 20, ..hero(account, site(Hills, "band-3"), &[]) };
        hero.quests.insert("grain-road".into(), crate::hero::Progress { step: 3, count: 0 });
        hero
    };
    let mut play = Play::with([GAN, LIN, bystander].map(veteran));
    play.join_party(GAN, LIN);

    play.until(60, |play| {
        play.strike(GAN);
        !play.knows(LIN).finds.is_empty()
    });
    assert!(play.shown(LIN).silver > 100);
    assert_eq!((play.shown(bystander).silver, play.knows(bystander).finds.len()), (100, 0));

    let mut play = Play::with([GAN, LIN, bystander].map(|account| hero(account, site(Xiamen, "lord"), &[])));
    play.join_party(GAN, LIN);
    play.ask(GAN, Ask::Quest(QuestAsk::Accept("the-muster".into())));
    assert_eq!([GAN, LIN, bystander].map(|account| play.shown(account).quests.len()), [1, 1, 0]);
}

#[test]
fn each_channel_reaches_its_own_hearers() {
    let places = [
        near_the_border(),
        near_the_border(),
        site(Xiamen, "from-tayouan"),
        over_the_border(),
        over_the_border(),
    ];
    let mut play = Play::with((1..).map(Account).zip(places).map(|(account, spot)| hero(account, spot, &[])));
    play.join_party(GAN, Account(4));

    let cases = [
        ("say", "hello", vec![1, 2]),
        ("party", "hello", vec![1, 4]),
        ("army", "hello", vec![1, 2, 3]),
        ("world", "hello", vec![1, 2, 3, 4, 5]),
        ("whisper", "gENERAL5 hello", vec![1, 5]),
    ];
    for (channel, words, expected) in cases {
        play.say(GAN, channel, words);

        let lines =
            play.windows.iter_mut().filter_map(|(account, window)| Some((account.0, window.chat.pop()?)));
        let hearers = lines.filter(|(_, line)| {
            line.channel == channel && line.words == "hello" && line.account == Some(GAN)
        });
        assert_eq!(Vec::from_iter(hearers.map(|(account, _)| account)), expected, "{channel}");
    }

    play.say(LIN, "party", "hello");
    play.say(LIN, "whisper", "hello");
    play.say(LIN, "whisper", "Nobody hello");
    play.wait(3 * SECOND);
    assert_eq!(play.refusals(LIN), [Refusal::NoParty, Refusal::BadWhisper, Refusal::NobodyOfThatName]);
    assert_eq!(play.refusals(GAN), []);
}
