//! One tank on the server.

use yanwu_sdk::Member;
use yanwu_sdk::glam::{Vec3, Vec3Swizzles};
use yanwu_world::net::{InputQueue, Tick, Unit};

use crate::body::Body;
use crate::tuning::TUNING;
use crate::wire::{Controls, Looks, Pickup, Slot, TICKS_PER_SECOND};

pub struct Tank {
    pub slot: Slot,
    /// With none, a bot fills in.
    pub driver: Option<Driver>,
    pub body: Body,
    /// From the tank to where its gun points.
    pub aim: Vec3,
    pub velocity: Vec3,
    pub health: u8,
    pub score: u8,
    /// See [`Looks::countdown`].
    pub countdown: u8,
    pub power: Option<(Pickup, u16)>,
    /// The last other tank to hurt it, and when.
    pub attacker: Option<(Slot, Tick)>,
}

pub struct Driver {
    pub member: Member,
    pub inputs: InputQueue<Controls>,
    /// For how many ticks no input has come.
    pub silence: u8,
    /// A bot minds the tank meanwhile.
    pub is_away: bool,
}

impl Driver {
    pub fn new(member: Member) -> Self {
        Self { member, inputs: InputQueue::new(TICKS_PER_SECOND), silence: 0, is_away: false }
    }
}

impl Tank {
    /// It spawns on the next tick.
    pub fn new(slot: Slot) -> Self {
        Self {
            slot,
            driver: None,
            body: Body::default(),
            aim: Vec3::ZERO,
            velocity: Vec3::ZERO,
            health: 0,
            score: 0,
            countdown: 0,
            power: None,
            attacker: None,
        }
    }

    pub fn member(&self) -> Option<Member> {
        self.driver.as_ref().map(|driver| driver.member)
    }

    pub fn is_wrecked(&self) -> bool {
        self.health == 0
    }

    pub fn can_be_hurt(&self) -> bool {
        !self.is_wrecked() && self.countdown == 0
    }

    pub fn pickup(&self) -> Option<Pickup> {
        self.power.map(|(pickup, _)| pickup)
    }

    /// Runs its timers on by a tick.
    pub fn age(&mut self) {
        self.countdown = self.countdown.saturating_sub(1);
        self.power = self.power.and_then(|(pickup, ticks)| Some((pickup, ticks.checked_sub(1)?)));
        self.body.has_rockets = self.pickup() == Some(Pickup::Rockets);
    }

    /// Who has the credit if it is wrecked now.
    pub fn blame(&self, now: Tick) -> Option<Slot> {
        self.attacker.filter(|(_, when)| now.0 - when.0 <= TUNING.tank.blame).map(|(slot, _)| slot)
    }

    pub fn unit(&self) -> Unit<Looks> {
        let state = Looks {
            driver: self.member(),
            height: self.body.position.y,
            heading: self.body.heading,
            aim: self.aim,
            velocity: self.velocity,
            health: self.health,
            score: self.score,
            life: self.body.life,
            countdown: self.countdown,
            power: self.power,
        };
        Unit { id: self.slot.0.into(), position: self.body.position.xz(), state }
    }
}
