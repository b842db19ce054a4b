use super::*;
use crate::live::{Delivery, Record};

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
