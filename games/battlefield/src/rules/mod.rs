//! The battle as the server runs it. `Battle` is the table: who plays, the phases, and who is told what.
//! `World` is all that happens on the field, with a file for each subject.

mod hearing;
mod phases;
mod reporting;
mod seating;
mod settings;
pub mod sight;
pub mod soldiers;
#[cfg(test)]
mod tests;
mod veterans;
pub mod world;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use seating::Commander;
pub use settings::{A_SIDE, GRAND_PLACES, Settings};
use soldiers::Troops;
use world::World;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Event, Host, LiveGame, Strength, Thinking};
use yanwu_sdk::{Member, Random};

use crate::bot::{self, Outlook};
use crate::drum;
use crate::field::{self, Field, Venue};
use crate::wire::{FieldId, Phase, Request, Step, Unit, UnitId, Update};

pub struct Battle {
    settings: Settings,
    phase: Phase,
    /// The tick on which the phase ends.
    deadline: u32,
    world: World,
    troops: Troops,
    players: BTreeMap<Member, Commander>,
    /// The generals who are no player's.
    unclaimed: BTreeSet<UnitId>,
    /// The changes of commander that have yet to be told.
    appointments: Vec<(UnitId, Option<Member>)>,
    /// The players whose records have been asked for, in that order.
    sent_for: VecDeque<Member>,
    /// The generals that the computer leads, each with the heading that it holds between thoughts.
    bots: BTreeMap<UnitId, Vec2>,
    /// Apart from the world's, so that no bot's thoughts change the dice.
    whims: Random,
    /// With where each is looking, if they have said.
    spectators: BTreeMap<Member, Option<Vec2>>,
}

impl LiveGame for Battle {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(mut settings: Settings, random: Random) -> Result<Self, String> {
        let venue = Venue::new(settings.field, settings.map.as_ref().map(|map| map.version));
        settings.map.take().map(field::admit).transpose()?;

        Self::on(venue.field().expect("its map has been admitted"), settings, random)
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::Started(players) => self.muster(players, host),
            Event::PlayerJoined(player) => self.enlist(player, host),
            Event::PlayerEscaped(member) => self.discharge(member),
            Event::PlayerDisconnected(member) => self.stand_in(member),
            Event::PlayerReconnected(member) => self.welcome_back(member, host),
            Event::SpectatorJoined(member) => {
                self.spectators.insert(member, None);
                self.brief(member, host);
            }
            Event::SpectatorLeft(member) => {
                self.spectators.remove(&member);
            }
            Event::Request(member, request) => self.take_request(member, request),
            Event::SpectatorRequest(member, Request::Look(at)) if at.is_finite() => {
                self.spectators.entry(member).and_modify(|focus| *focus = Some(at));
            }
            Event::PropUsed(member, key) if key == drum::KEY => self.beat_drum(member, host),
            Event::Listed(records) => self.receive_veteran(&records),
            Event::Tick => self.tick(host),
            _ => {}
        }

        // In a grand battle they wait for the tick, or a rush of players would each be told of each.
        if self.settings.field == FieldId::Battle {
            self.announce_appointments(host);
        }
    }

    fn think(_: Member, update: &Update, thinking: &mut Thinking) -> Option<Request> {
        let Update::Snapshot(snapshot) = update else { return None };
        bot::answer(snapshot, thinking)
    }
}

impl Battle {
    fn on(field: &'static Field, settings: Settings, mut random: Random) -> Result<Self, String> {
        settings.check()?;
        field.check().map_err(|fault| fault.to_string())?;

        let mut fork = || Random::seeded(random.below(usize::MAX) as u64);
        let (mut whims, mut world) = (fork(), World::new(field, settings.level, fork()));

        Ok(Self {
            troops: Troops::post_guards(&mut world, settings.difficulty, &mut whims)?,
            phase: Phase::Choosing,
            deadline: phases::CHOOSING.after(0),
            players: BTreeMap::new(),
            unclaimed: BTreeSet::new(),
            appointments: Vec::new(),
            sent_for: VecDeque::new(),
            bots: BTreeMap::new(),
            spectators: BTreeMap::new(),
            settings,
            world,
            whims,
        })
    }

    fn take_request(&mut self, member: Member, request: Request) {
        let Some(player) = self.players.get_mut(&member) else { return };

        match request {
            Request::Steps(steps) => player.steps.offer(steps),
            Request::Choose { element, is_final } if !player.is_veteran => {
                let career = &mut self.world[player.general].career;
                (career.choice, career.has_chosen) = (element, is_final);
            }
            _ => {}
        }
    }

    fn beat_drum(&mut self, member: Member, host: &mut Host<Update>) {
        let player = self.players.get(&member).filter(|_| self.phase == Phase::Fighting);

        if player.is_some_and(|player| self.world.beat_drum(player.general)) {
            host.accept_prop();
        }
    }

    fn tick(&mut self, host: &mut Host<Update>) {
        self.announce_appointments(host);
        self.world.begin_tick();

        if !matches!(self.phase, Phase::Over { .. }) {
            self.obey_players();
            if self.phase == Phase::Fighting && !self.bots.is_empty() {
                self.obey_bots();
            }
            self.troops.act(&mut self.world, host);
            self.world.end_tick(self.phase == Phase::Fighting);
        }

        self.advance_phase(host);
        self.report(host);
    }

    fn obey_players(&mut self) {
        for player in self.players.values_mut() {
            self.world.obey_queue(player.general, &mut player.steps);
        }
    }

    fn obey_bots(&mut self) {
        let strength = self.settings.bots.strength();
        let pause = bot::pause(strength);
        let everyone = self.world.fighters.iter().map(|fighter| fighter.unit()).collect::<Vec<_>>();

        for (&general, heading) in &mut self.bots {
            let step = match (self.world.tick + u32::from(general.0)) % pause {
                0 => think(general, &self.world, &everyone, strength, &mut self.whims),
                _ => Step { heading: *heading, intent: None },
            };
            *heading = step.heading;
            self.world.obey(general, step);
        }
    }
}

/// A bot is given what its general could see, and no more.
fn think(general: UnitId, world: &World, everyone: &[Unit], strength: Strength, random: &mut Random) -> Step {
    let me = &world[general];
    let in_sight = world.near(me.body.position, bot::SIGHT).filter(|other| me.perceives(other));
    let units: Vec<_> = in_sight.map(|other| everyone[usize::from(other.id.0)]).collect();

    let rings: Vec<_> = world.duels.iter().map(|duel| duel.ring).collect();
    let own = &world.own(general);
    bot::step(
        &Outlook {
            field: world.field,
            tick: world.tick,
            banners: &world.banners,
            pickups: &world.pickups,
            own,
            rings: &rings,
            units: &units,
            strength,
        },
        random,
    )
}
