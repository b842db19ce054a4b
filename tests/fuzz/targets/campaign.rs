//! Requests into the battlefield's campaign, from two generals who have played a while, and from a spectator.
#![no_main]

use std::sync::LazyLock;

use yanwu_battlefield::campaign::Stop;
use yanwu_battlefield::hero::Name;
use yanwu_battlefield::realm::{Heard, Realm};
use yanwu_battlefield::wire::{Ask, GateAsk, PartyAsk, Request, Update};
use yanwu_fuzz::pieces::{self, tagged, untagged};
use yanwu_fuzz::playthrough::{PLAYERS, Playthrough};
use yanwu_fuzz::{corpus, extremes};
use yanwu_sdk::{Account, codec};

const MOST_STEPS: usize = 30;
const SPECTATOR: Account = Account(3);
const ACCOUNTS: [Account; 3] = [PLAYERS[0].0, PLAYERS[1].0, SPECTATOR];

static STORY: LazyLock<Playthrough> = LazyLock::new(Playthrough::run);

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_bytes(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let steps = pieces::split(input).filter_map(untagged).take(MOST_STEPS);
    let requests = Vec::from_iter(steps.filter_map(|(tag, bytes)| Some((tag, codec::decode(bytes).ok()?))));
    if requests.is_empty() {
        return;
    }

    let mut realm = open_realm();
    for (tag, request) in requests {
        realm.send(ACCOUNTS[tag % ACCOUNTS.len()], request);
        realm.tick();
    }
    realm.tick();
    assert_eq!(realm.errors, [""; 0]);

    // No request may lead to news that a view refuses.
    for heard in ACCOUNTS.into_iter().flat_map(|account| realm.take(account)) {
        if let Heard::Update(update) = heard {
            codec::decode::<Update>(&codec::encode(&update)).unwrap();
        }
    }
});

fn open_realm() -> Realm {
    let mut realm = Realm::new(0);
    realm.records().clone_from(&STORY.records);

    for (account, name) in PLAYERS {
        realm.enter(account);
        realm.send(account, Request::Campaign(Ask::Gate(GateAsk::Enter(Name::parse(name).unwrap()))));
    }
    let (zone, _) = realm.table_of(PLAYERS[0].0).unwrap();
    assert_ne!(zone, Stop::Gate);

    realm.watch(SPECTATOR, zone);
    realm.tick();
    realm
}

fn seeds() -> Vec<Vec<u8>> {
    let (asks, steps): (Vec<_>, Vec<_>) =
        STORY.requests.iter().cloned().partition(|request| matches!(request, Request::Campaign(_)));
    let invitation = Request::Campaign(Ask::Party(PartyAsk::Invite(Name::parse(PLAYERS[1].1).unwrap())));

    let requests = asks.into_iter().chain(steps.into_iter().step_by(200)).chain([invitation]);
    let both_ask = |request| pieces::join([0, 1].map(|player| tagged(player, &codec::encode(&request))));
    requests.map(both_ask).collect()
}
