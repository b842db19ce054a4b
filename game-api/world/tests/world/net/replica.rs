//! Other units, from the server's packets to the frames of a view.

use std::time::Duration;

use proptest::prelude::*;
use yanwu_sdk::codec;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{
    Area, Audience, Blend, Budget, Clock, Entry, Interest, Packet, Replica, Tick, Unit, Viewer,
};

use super::link::{FRAME, Link, RATE, TICK};

const AREA: Area = Area::covering(Vec2::splat(-200.0), Vec2::splat(200.0));
const WALKER: u16 = 1001;
/// Metres a tick, and a frame.
const PACE: f32 = 0.3;
const STRIDE: f32 = PACE * FRAME as f32 / TICK as f32;

/// How many times a unit has respawned.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Life(u8);

impl Blend for Life {
    fn blend(&self, _: &Self, _: f32) -> Self {
        *self
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self != later
    }
}

/// The walker, if he is anywhere, among people who stand 10 m apart.
fn packet(tick: u32, bystanders: u16, walker: Option<(f32, u8)>) -> Packet<Life> {
    let stand = |id: u16| (id, Vec2::new((id % 15).into(), (id / 15).into()) * 10.0 - 70.0, 0);
    let units =
        (0..bystanders).map(stand).chain(walker.map(|(east, life)| (WALKER, Vec2::new(east, 3.0), life)));
    let entries = units.map(|(id, position, life)| Entry {
        unit: Unit { id, position, state: Life(life) },
        side: 0,
        audience: Audience::Everyone,
    });

    let budget = Budget { near: 20, tracked: 400, crowds: 0, ..Budget::default() };
    Interest::new(AREA, budget, Tick(tick), entries).packet(Viewer::default())
}

/// How far east the walker is drawn in each frame after the first second.
fn watch(
    mut link: Link<Packet<Life>>,
    ticks: u64,
    sent: impl Fn(u32) -> Option<Packet<Life>>,
) -> Vec<Option<f32>> {
    let (mut clock, mut replica) = (Clock::new(RATE), Replica::default());

    let frame = |now: u64| {
        if let Some(packet) = now.is_multiple_of(TICK).then(|| sent((now / TICK) as u32)).flatten() {
            link.send(now, packet);
        }
        for packet in link.arrivals(now) {
            clock.observe(packet.tick(), None, Duration::from_millis(now));
            replica.receive(packet.open(AREA).unwrap());
        }

        clock.advance(Duration::from_millis(now));
        replica.advance(&clock).iter().find(|seen| seen.unit.id == WALKER).map(|seen| seen.unit.position.x)
    };
    (0..ticks * TICK).step_by(FRAME as usize).map(frame).collect::<Vec<_>>().split_off(100)
}

fn strides(path: &[Option<f32>]) -> Vec<f32> {
    path.windows(2).map(|pair| pair[1].expect("he flickered") - pair[0].expect("he flickered")).collect()
}

#[test]
fn a_unit_that_crosses_cells_and_tiers_on_a_bad_link_neither_flickers_nor_jumps() {
    let sent = |tick| packet(tick, 225, Some((tick as f32 * PACE - 75.0, 0)));
    let times_sent = |first: u32| {
        let holds_him =
            |&tick: &u32| sent(tick).open(AREA).unwrap().units.iter().any(|unit| unit.id == WALKER);
        (first..first + 4).filter(holds_him).count()
    };
    assert_eq!([30, 260, 490].map(times_sent), [1, 4, 1]);

    for stride in strides(&watch(Link::bad(), 500, |tick| Some(sent(tick)))) {
        assert!((0.6 * STRIDE..1.4 * STRIDE).contains(&stride), "{}", stride / STRIDE);
    }
}

#[test]
fn a_unit_that_stops_while_its_last_updates_are_lost_ends_up_drawn_where_it_stands() {
    for (start, lost) in [(-10.0, 39..43), (50.0, 39..47), (-10.0, 41..999), (-10.0, 38..70)] {
        let walker = |tick: u32| Some((start + tick.min(40) as f32 * PACE, 0));
        let sent = |tick| (!lost.contains(&tick)).then(|| packet(tick, 225, walker(tick)));
        let path = watch(Link::new(50, 0, 0), 100, sent);

        assert!((path.last().unwrap().unwrap() - (start + 40.0 * PACE)).abs() < 0.01, "{lost:?}");
        assert!(strides(&path).iter().all(|stride| stride.abs() < 2.5 * STRIDE), "{lost:?}");
    }
}

#[test]
fn a_unit_that_has_gone_is_dropped_at_its_tick_or_within_two_turns_and_never_comes_back() {
    for (bystanders, latest) in [(0, 47), (225, 55)] {
        let sent = |tick| Some(packet(tick, bystanders, (tick < 40).then_some((0.0, 0))));
        let path = watch(Link::new(150, 100, 0), 100, sent);

        let dropped = path.iter().position(Option::is_none).unwrap();
        assert!((43..=latest + 3).contains(&(20 + dropped / 5)), "{dropped}");
        assert!(path[dropped..].iter().all(Option::is_none));
    }
}

#[test]
fn a_unit_that_respawns_is_not_drawn_on_the_way() {
    for bystanders in [0, 225] {
        let sent =
            |tick| Some(packet(tick, bystanders, Some(if tick < 40 { (60.0, 0) } else { (-60.0, 1) })));
        let path = watch(Link::bad(), 80, sent);

        assert!(path.iter().all(|east| (east.unwrap().abs() - 60.0).abs() < 0.01));
        assert!(path[0] > Some(0.0) && path[path.len() - 1] < Some(0.0));
    }
}

proptest! {
    #[test]
    fn no_bytes_upset_a_view(
        packets in prop::collection::vec((any::<u32>(), any::<[(u8, u8); 3]>(), any::<Vec<u8>>()), 1..12),
    ) {
        let (mut clock, mut replica) = (Clock::new(RATE), Replica::<Life>::default());
        let (_, sound): (u32, Vec<u8>) = codec::decode(&codec::encode(&packet(0, 30, None))).unwrap();

        for (frame, (tick, damage, noise)) in packets.into_iter().enumerate() {
            let now = Duration::from_millis(frame as u64 * TICK);
            let mut damaged = sound.clone();
            damage.into_iter().for_each(|(at, byte)| damaged[usize::from(at) % sound.len()] = byte);

            for bytes in [damaged, noise] {
                let packet: Packet<Life> = codec::decode(&codec::encode(&(tick >> (tick % 32), bytes))).unwrap();
                clock.observe(packet.tick(), None, now);
                packet.open(AREA).into_iter().for_each(|sight| replica.receive(sight));
            }
            clock.advance(now);
            prop_assert!(replica.advance(&clock).iter().all(|seen| seen.unit.position.is_finite()));
        }
    }
}
