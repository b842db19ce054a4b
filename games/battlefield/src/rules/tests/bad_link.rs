//! Two players' real views and the real battle, joined by a bad link on virtual time. Times are in
//! milliseconds.

use std::collections::HashMap;
use std::time::Duration;

use yanwu_sdk::boundary::{Change, Cue, SceneChange};
use yanwu_sdk::glam::{Vec2, Vec3Swizzles};
use yanwu_sdk::live::{Delivery, Effect, Event, Host, LiveGame};
use yanwu_sdk::view::Input;
use yanwu_sdk::{Account, Member, Player, Random, Seat, codec};

use super::{Battle, Bots, Element, Phase, Settings};
use crate::view::BattleView;
use crate::wire::{Action, Army, Body, Request};

const DELAY: u64 = 150;
/// To either side of the delay, which is enough to reorder.
const JITTER: u64 = 30;
const LOSS_PERCENT: usize = 5;
const TICK: u64 = 50;
const FRAME: u64 = 16;

const WALKER: usize = 0;
const WATCHER: usize = 1;

type Window = Box<dyn FnMut(u64, Cue) -> Vec<Change>>;

enum Message {
    Request(usize, Vec<u8>),
    Update(usize, Vec<u8>),
}

struct Table {
    now: u64,
    game: Battle,
    windows: [Window; 2],
    in_flight: Vec<(u64, Message)>,
    random: Random,
    /// Where each window last drew the walker.
    drawn: HashMap<usize, Vec2>,
}

impl Table {
    fn new() -> Self {
        let manager = yanwu_sdk::export::manager::<Battle, BattleView>(crate::manifest, None);
        let window = |member: usize| -> Window {
            let mut view = manager.create_view(member as u32).unwrap();
            Box::new(move |now, cue| {
                codec::decode_list(&view.handle(now * 1000, codec::encode(&cue)[..].into()).unwrap()).unwrap()
            })
        };
        let mut table = Self {
            now: 0,
            game: Battle::new(Settings { bots: Bots::None, ..Settings::default() }, Random::seeded(1))
                .unwrap(),
            windows: [WALKER, WATCHER].map(window),
            in_flight: Vec::new(),
            random: Random::seeded(2),
            drawn: HashMap::new(),
        };

        let player = |seat: u16| Player {
            member: Member(seat.into()),
            seat: Seat(seat),
            is_computer: false,
            account: Account(u64::from(seat) + 1),
        };
        table.handle(Event::Started(vec![player(0), player(1)]));

        for member in [0, 1].map(Member) {
            table.handle(Event::Request(member, Request::Choose { element: Element::Metal, is_final: true }));
        }
        table
    }

    fn send(&mut self, message: Message) {
        let arrival = self.now + DELAY - JITTER + self.random.below(2 * JITTER as usize + 1) as u64;

        if self.random.below(100) >= LOSS_PERCENT {
            self.in_flight.push((arrival, message));
        }
    }

    fn handle(&mut self, event: Event<Request>) {
        let mut host = Host::at(Duration::from_millis(self.now));
        self.game.handle(event, &mut host);

        for effect in host.into_effects() {
            let Effect::Send(members, update, Delivery::Unreliable) = effect else { continue };
            members
                .iter()
                .for_each(|member| self.send(Message::Update(member.0 as usize, codec::encode(&update))));
        }
    }

    fn cue(&mut self, window: usize, cue: Cue) {
        for change in self.windows[window](self.now, cue) {
            match change {
                Change::Send(request, Delivery::Unreliable) => self.send(Message::Request(window, request)),
                // Of the figures in the Zheng's colour, only a general is larger than life.
                Change::Scene(SceneChange::PutNode(_, node))
                    if node.pose.is_some()
                        && node.dye == Army::Zheng.colour()
                        && node.transform.y_axis.y > 1.1 =>
                {
                    self.drawn.insert(window, node.transform.w_axis.truncate().xz());
                }
                _ => {}
            }
        }
    }

    fn walker(&self) -> Body {
        self.game.world[self.game.players[&Member(0)].general].body
    }

    fn press(&mut self, control: &str, is_down: bool) {
        self.cue(WALKER, Cue::Input(Input::Control { id: control.to_owned(), is_down }));
    }

    /// How far each window moves the walker in the next frame, as a share of full speed.
    fn frame(&mut self) -> [Vec2; 2] {
        let before = self.drawn.clone();

        for _ in 0..FRAME {
            self.now += 1;
            let arrivals: Vec<_> =
                self.in_flight.extract_if(.., |(arrival, _)| *arrival <= self.now).collect();

            for (_, message) in arrivals {
                match message {
                    Message::Update(window, update) => self.cue(window, Cue::Update(update)),
                    Message::Request(window, request) => {
                        self.handle(Event::Request(Member(window as u32), codec::decode(&request).unwrap()));
                    }
                }
            }
            if self.now.is_multiple_of(TICK) {
                self.handle(Event::Tick);
            }
        }

        [WALKER, WATCHER].map(|window| {
            self.cue(window, Cue::Frame { aspect: 1.0 });
            let moved = before.get(&window).map_or(Vec2::ZERO, |&before| self.drawn[&window] - before);
            moved / (self.walker().speed * FRAME as f32 / 1000.0)
        })
    }
}

#[test]
fn on_a_bad_link_a_key_answers_within_a_frame_and_others_move_without_jumps() {
    let mut table = Table::new();
    let (mut frames, mut slowest_answer) = (Vec::new(), f32::INFINITY);
    while table.game.phase != Phase::Fighting {
        table.frame();
    }

    for (control, way) in [("forward", Vec2::NEG_Y), ("back", Vec2::Y)].repeat(8) {
        table.press(control, true);
        let walk: Vec<_> = (0..60).map(|_| table.frame()).collect();
        table.press(control, false);

        slowest_answer = slowest_answer.min(walk[0][WALKER].dot(way));
        frames.extend(walk.into_iter().chain((0..31).map(|_| table.frame())));
    }
    (0..60).for_each(|_| _ = table.frame());

    let fastest = |window: usize| frames.iter().map(|moved| moved[window].length()).fold(0.0, f32::max);
    let (own, other) = (fastest(WALKER), fastest(WATCHER));
    let hurried = frames.iter().filter(|moved| moved[WATCHER].length() > 1.3).count();

    assert!(slowest_answer > 0.8, "a key gave only {slowest_answer} of full speed in its first frame");
    assert!(own < 1.1, "the walker saw himself go at {own} times full speed");
    // When the server makes up for a late step, he does take two in one tick.
    assert!(other < 2.3, "the watcher saw him go at {other} times full speed");
    assert!(hurried < frames.len() / 100, "the watcher saw him hurry in {hurried} frames");

    let truth = table.walker().position;
    assert!([WALKER, WATCHER].iter().all(|window| table.drawn[window].distance(truth) < 0.01));
}

#[test]
fn the_interact_key_walks_to_a_fallen_ally_and_revives_him_though_the_attack_key_is_held() {
    let mut table = Table::new();
    while table.game.phase != Phase::Fighting {
        table.frame();
    }

    let (ally, near) = (table.game.world.add_general(Army::Zheng, Element::Wood), table.walker().position);
    let fallen = &mut table.game.world[ally];
    (fallen.health, fallen.body.action, fallen.body.position) =
        (0.0, Action::Fallen(0), near - Vec2::Y * 8.0);

    table.press("strike", true);
    (0..60).for_each(|_| _ = table.frame());
    table.press("interact", true);
    (0..360).for_each(|_| _ = table.frame());

    assert!(table.game.world[ally].body.is_standing());
}
