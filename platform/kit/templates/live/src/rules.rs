//! Runners race for a pearl. The first to take ten wins.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Delivery, Event, Host, LiveGame, Outcome, Strength, Thinking};
use yanwu_sdk::{Member, Player, Random, Seat, Text};

pub const HZ: u8 = 20;
/// From the middle of the field to its edges.
pub const RADIUS: f32 = 7.0;
pub const PEARLS_TO_WIN: i32 = 10;
const SPEED: f32 = 6.0;
const REACH: f32 = 0.9;

/// All that there is to see. Each tick sends the whole of it, so a lost one does not matter.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct World {
    pub runners: BTreeMap<Member, Runner>,
    pub pearl: Vec2,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Runner {
    pub seat: Seat,
    pub at: Vec2,
    pub heading: Vec2,
    pub pearls: i32,
}

pub struct Game {
    world: World,
    random: Random,
}

impl LiveGame for Game {
    type Settings = ();
    /// The way to run.
    type Request = Vec2;
    type Update = World;

    fn new((): (), random: Random) -> Result<Self, String> {
        Ok(Self { world: World::default(), random })
    }

    fn handle(&mut self, event: Event<Vec2>, host: &mut Host<World>) {
        match event {
            Event::Started(players) => players.into_iter().for_each(|player| self.add(player)),
            Event::PlayerJoined(player) => self.add(player),
            Event::PlayerEscaped(member) => drop(self.world.runners.remove(&member)),
            Event::PlayerDisconnected(member) => self.steer(member, Vec2::ZERO),
            Event::Request(member, heading) => self.steer(member, heading),
            Event::Tick => self.tick(host),
            _ => {}
        }
    }

    /// The weaker the bot, the more it dawdles.
    fn think(me: Member, world: &World, thinking: &mut Thinking) -> Option<Vec2> {
        let pace = match thinking.strength() {
            Strength::Easy => 0.3,
            Strength::Normal => 0.5,
            Strength::Hard => 0.9,
        };
        Some((world.pearl - world.runners.get(&me)?.at).normalize_or_zero() * pace)
    }
}

impl Game {
    fn add(&mut self, Player { member, seat, .. }: Player) {
        let at = Vec2::from_angle(f32::from(seat.0) * 2.4) * RADIUS;
        self.world.runners.insert(member, Runner { seat, at, heading: Vec2::ZERO, pearls: 0 });
    }

    /// A player can send any numbers at all.
    fn steer(&mut self, member: Member, heading: Vec2) {
        if let Some(runner) = self.world.runners.get_mut(&member).filter(|_| heading.is_finite()) {
            runner.heading = heading.clamp_length_max(1.0);
        }
    }

    fn tick(&mut self, host: &mut Host<World>) {
        let mut winners = Vec::new();

        for (&member, runner) in &mut self.world.runners {
            let step = runner.heading * SPEED / f32::from(HZ);
            runner.at = (runner.at + step).clamp(Vec2::splat(-RADIUS), Vec2::splat(RADIUS));

            if runner.at.distance(self.world.pearl) < REACH {
                runner.pearls += 1;
                host.set_score(member, runner.pearls);
                winners.extend((runner.pearls == PEARLS_TO_WIN).then_some(member));
                self.world.pearl = [(); 2].map(|()| self.random.between(-RADIUS, RADIUS)).into();
            }
        }

        host.broadcast(self.world.clone(), Delivery::Unreliable);
        if !winners.is_empty() {
            host.finish(Outcome { winners, reason: Text::new("ten-pearls") });
        }
    }
}
