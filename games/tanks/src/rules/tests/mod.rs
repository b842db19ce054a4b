//! Matches on virtual time.

mod arena;
mod bots;
mod gunnery;
mod table;

use std::time::Duration;

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::live::{Effect, Event, Host, LiveGame};
use yanwu_sdk::{Account, Member, Player, Random, Seat};

use super::tank::Tank;
use super::{Match, Settings};
use crate::body::Body;
use crate::wire::{Controls, News, Request, Slot, State, Update};

/// Open ground, with more of it to the east.
const OPEN: Vec3 = Vec3::new(2.0, 0.0, 18.0);

/// A match whose players hold their controls until they are changed.
struct Trial {
    game: Match,
    /// By member, which is also by slot.
    controls: Vec<Controls>,
    effects: Vec<Effect<Update>>,
}

fn player(number: usize) -> Player {
    Player {
        member: Member(number as u32),
        seat: Seat(number as u16),
        is_computer: false,
        account: Account(number as u64 + 1),
    }
}

impl Trial {
    fn new(settings: Settings, players: usize) -> Self {
        let game = Match::new(settings, Random::seeded(1)).unwrap();
        let mut trial = Self { game, controls: vec![Controls::default(); players], effects: Vec::new() };

        trial.handle(Event::Started((0..players).map(player).collect()));
        trial.run(1);
        trial
    }

    /// Two players at these places, facing south and unprotected.
    fn duel(places: [Vec3; 2]) -> Self {
        let mut trial = Self::new(Settings { tanks: 2, ..Settings::default() }, 2);

        (0..2).for_each(|slot| trial.put(slot, places[usize::from(slot)]));
        trial.run(2);
        trial
    }

    /// One at this place, and the other out of the way.
    fn alone(place: Vec3) -> Self {
        Self::duel([place, Vec3::new(22.0, 0.0, -16.0)])
    }

    fn put(&mut self, slot: u8, at: Vec3) {
        let tank = &mut self.game.tanks[usize::from(slot)];

        (tank.body, tank.countdown) = (tank.body.respawned((at, 0.0)), 0);
        self.game.arena.put_actor(Slot(slot).actor(), Body::actor(at));
    }

    fn handle(&mut self, event: Event<Request>) {
        let mut host = Host::at(Duration::ZERO);

        self.game.handle(event, &mut host);
        self.effects.extend(host.into_effects());
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let now = self.game.tick;

            for (controls, member) in self.controls.clone().into_iter().zip(0..) {
                self.handle(Event::Request(
                    Member(member),
                    Request::new(now.0 + 1, now.moment(), vec![controls]),
                ));
            }
            self.handle(Event::Tick);
        }
    }

    fn drive(&mut self, drive: Vec2, ticks: u32) {
        self.controls[0].drive = drive;
        self.run(ticks);
        self.controls[0].drive = Vec2::ZERO;
    }

    /// The first player fires once.
    fn fire(&mut self, aim: Vec3) {
        self.controls[0] = Controls { aim, is_firing: true, ..Controls::default() };
        self.run(1);
        self.controls[0].is_firing = false;
    }

    /// Likewise, and the shell has time to land.
    fn shell(&mut self, aim: Vec3) {
        self.fire(aim);
        self.run(35);
    }

    fn tank(&self, slot: usize) -> &Tank {
        &self.game.tanks[slot]
    }

    fn news(&self) -> impl Iterator<Item = News> {
        self.effects.iter().flat_map(|effect| match effect {
            Effect::Broadcast(Update::News(_, news), _) => news.clone(),
            _ => Vec::new(),
        })
    }

    fn bursts(&self) -> Vec<Vec3> {
        self.news()
            .filter_map(|news| if let News::Burst { at, .. } = news { Some(at) } else { None })
            .collect()
    }

    fn states(&self, member: Member) -> impl DoubleEndedIterator<Item = &State> {
        self.effects.iter().filter_map(move |effect| match effect {
            Effect::Send(to, Update::State(state), _) if to.contains(&member) => Some(state),
            _ => None,
        })
    }
}
