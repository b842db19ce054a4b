use super::*;
use crate::live::{CommitRefusal, Delivery, Record};

/// Tells how often its record has been written, and writes it twice from that version.
struct Counter;

impl LiveGame for Counter {
    type Settings = ();
    type Request = ();
    type Update = String;

    fn new((): (), _: Random) -> Result<Self, String> {
        Ok(Self)
    }

    fn handle(&mut self, event: Event<()>, host: &mut Host<String>) {
        let news = match event {
            Event::Started(_) => return host.claim("count"),
            Event::Claimed(record) => {
                (0..2).for_each(|_| host.commit(vec![Record { value: Some(Vec::new()), ..record.clone() }]));
                host.list("co", "");
                format!("version {}", record.version)
            }
            Event::Committed(result) => format!("stored {}", result.is_ok()),
            Event::Listed(records) => format!("listed {}", records.len()),
            _ => return,
        };
        host.broadcast(news, Delivery::Reliable);
    }
}

#[test]
fn a_live_games_records_outlast_a_restart_and_a_stale_commit_is_refused() {
    let mut table = Arrangement::of(1).live::<Counter>(10);
    table.restart();

    let rest = ["stored true", "stored false", "listed 1"];
    assert_eq!(table.updates(table.player(0)), [&["version 0"][..], &rest, &["version 1"], &rest].concat());
}

#[test]
fn a_commit_past_the_limits_is_refused_as_on_a_server() {
    let commit = |count: usize, key_bytes: usize, value_bytes: usize| {
        let record = |index: usize| Record {
            key: format!("{index:0key_bytes$}"),
            version: 0,
            value: Some(vec![0; value_bytes]),
        };
        Records::default().commit((0..count).map(record).collect())
    };
    let too_many_to_fit = Record::MOST_COMMIT_BYTES / Record::MOST_VALUE_BYTES + 1;

    assert_eq!(commit(1, Record::MOST_KEY_BYTES, Record::MOST_VALUE_BYTES), Ok(()));
    assert_eq!(commit(1, Record::MOST_KEY_BYTES + 1, 0), Err(CommitRefusal::TooLarge));
    assert_eq!(commit(1, 4, Record::MOST_VALUE_BYTES + 1), Err(CommitRefusal::TooLarge));
    assert_eq!(commit(Record::MOST_IN_COMMIT + 1, 4, 0), Err(CommitRefusal::TooLarge));
    assert_eq!(commit(too_many_to_fit, 4, Record::MOST_VALUE_BYTES), Err(CommitRefusal::TooLarge));
}

/// Tells everyone a number below the one that it was set.
struct Die(usize);

impl LiveGame for Die {
    type Settings = BTreeMap<String, usize>;
    type Request = ();
    type Update = usize;

    fn new(settings: Self::Settings, mut random: Random) -> Result<Self, String> {
        Ok(Self(random.below(*settings.get("faces").ok_or("it needs faces")?)))
    }

    fn handle(&mut self, _: Event<()>, host: &mut Host<usize>) {
        host.broadcast(self.0, Delivery::Reliable);
    }
}

#[test]
fn a_game_gets_the_settings_and_the_seed_of_its_arrangement() {
    let throw = |seed| {
        let table = Arrangement::of(1).with_settings(r#"{"faces": 3}"#).with_seed(seed).live::<Die>(10);
        table.latest(table.player(0))
    };

    assert_eq!(BTreeSet::from_iter((0..20).map(throw)), [0, 1, 2].into());
    assert!((0..20).all(|seed| throw(seed) == throw(seed)));
}
