//! The spectators of live games.

use yanwu_sdk::live::Delivery::{self, Reliable, Unreliable};

use super::*;

const TICK: Duration = Duration::from_millis(50);

fn watched<const N: usize>(manifest: Manifest, watching: Watching) -> (World, [Visitor; N]) {
    let mut world = World::with(manifest);
    let ann = world.arrive(BOARD, open(TableOptions { watching, ..TableOptions::default() }));
    let watchers = [(); N].map(|()| world.arrive(BOARD, watch()));

    world.ask(ann, TableRequest::Ready(true));
    world.answer(Vec::new());
    (world, watchers)
}

/// An update of 1.1 KB with a number in it.
fn numbered(to: Visitor, number: u32, delivery: Delivery) -> Effect<Vec<u8>> {
    Effect::Send(vec![to.member], number.to_be_bytes().repeat(275), delivery)
}

/// Takes the numbers of the updates that each of these was sent, and forgets all other output.
fn seen<const N: usize>(world: &mut World, watchers: [Visitor; N]) -> [Vec<(u32, Delivery)>; N] {
    let outputs = std::mem::take(&mut world.outputs);

    watchers.map(|watcher| {
        let number = |output: &Output| match output {
            Output::Send { to, message: ServerMessage::Table(TableEvent::Update(bytes)), delivery }
                if to.contains(&watcher.window) =>
            {
                Some((u32::from_be_bytes(*bytes.first_chunk()?), *delivery))
            }
            _ => None,
        };
        outputs.iter().filter_map(number).collect()
    })
}

/// Sends each an update of their own on each of these ticks. Returns what they saw meanwhile.
fn stream<const N: usize>(
    world: &mut World,
    watchers: [Visitor; N],
    ticks: std::ops::Range<u32>,
    delivery: Delivery,
) -> [Vec<(u32, Delivery)>; N] {
    let mut all = [const { Vec::new() }; N];

    for tick in ticks {
        world.wait(TICK);
        world.answer(watchers.map(|watcher| numbered(watcher, tick, delivery)).into());
        all.iter_mut().zip(seen(world, watchers)).for_each(|(all, new)| all.extend(new));
    }
    all
}

#[test]
fn the_longest_delay_loses_none_of_twenty_updates_a_second_and_the_end_skips_to_the_last() {
    let (mut world, watchers) = watched::<1>(armies(), Watching::Delayed { seconds: 600 });

    assert_eq!(stream(&mut world, watchers, 0..12_000, Unreliable), [[]]);
    let [shown] = stream(&mut world, watchers, 12_000..12_100, Unreliable);
    assert_eq!(shown, (0..100).map(|tick| (tick, Unreliable)).collect::<Vec<_>>());

    world.wait(TICK);
    world.answer(vec![numbered(watchers[0], 7, Reliable), drawn()]);
    assert_eq!(seen(&mut world, watchers), [[(100, Unreliable), (12_099, Unreliable), (7, Reliable)]]);
}

#[test]
fn more_than_the_gallery_can_keep_is_thinned_evenly_for_all() {
    let (mut world, watchers) = watched::<80>(armies(), Watching::Delayed { seconds: 60 });

    let shown = stream(&mut world, watchers, 0..1500, Unreliable);

    assert!(shown.iter().all(|own| *own == shown[0]));
    assert_eq!(shown[0][0], (0, Unreliable));
    assert!((100..290).contains(&shown[0].len()), "{} of 300", shown[0].len());
    assert!(shown[0].windows(2).all(|pair| pair[1].0 - pair[0].0 <= 3));
}

#[test]
fn a_backlog_of_reliable_updates_is_cut_to_its_newest_mebibyte_as_the_game_ends() {
    let (mut world, watchers) = watched::<2>(armies(), Watching::Delayed { seconds: 600 });
    stream(&mut world, watchers, 0..5000, Reliable);

    world.wait(TICK);
    world.answer(vec![drawn()]);

    for shown in seen(&mut world, watchers) {
        assert!((800..=950).contains(&shown.len()) && shown.last() == Some(&(4999, Reliable)));
    }
}

#[test]
fn a_spectators_request_reaches_only_a_game_that_asks_at_a_table_with_no_delay() {
    let asking = armies().with_spectator_requests();

    for (manifest, watching, arrives, refusal) in [
        (asking.clone(), Watching::Open, true, None),
        (asking, Watching::Delayed { seconds: 30 }, false, None),
        (armies(), Watching::Open, false, Some(Refusal::NotSeated)),
    ] {
        let (mut world, [watcher]) = watched(manifest, watching);

        world.ask(watcher, TableRequest::Game(vec![5]));

        let expected = arrives.then(|| vec![Event::SpectatorRequest(watcher.member, vec![5])]);
        assert_eq!(world.batch().map(|(_, events)| events), expected);
        assert_eq!(world.refusal(watcher.window), refusal);
    }
}
