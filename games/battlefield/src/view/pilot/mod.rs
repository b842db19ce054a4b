//! Turns a player's commands into steps: it keeps their target, walks where they clicked, and holds a skill's key
//! until the skill can begin.

mod aiming;

use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_world::paths::Route;

use super::controls::{Command, Controls};
use super::present::Present;
use crate::body::Hindrance;
use crate::catalogue::{PICKUPS, SOLDIERS, TUNING};
use crate::wire::{Action, Intent, Order, Own, Slot, Step, Unit, UnitId};

/// A skill that is pressed this soon before it can begin is not forgotten.
const PATIENCE: Duration = Duration::from_millis(700);
/// Tab picks among enemies this near, and a target further off than twice this is dropped.
const TARGET_RANGE: f32 = 26.0;
/// The interact key walks this far to what it can work on.
pub const FETCHING: f32 = 14.0;
const ARRIVED: f32 = 0.5;
/// A foe this near is in the same fight.
const MELEE: f32 = 11.0;
/// The way across a whole zone is too costly to find in every frame.
const ROUTE_LASTS: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct Pilot {
    pub target: Option<UnitId>,
    pub errand: Option<Errand>,
    /// The message that says why the last command came to nothing.
    pub complaint: Option<&'static str>,
    /// A skill's key, and when it was pressed.
    skill: Option<(Slot, Duration)>,
    /// Anything else that waits to be sent.
    intent: Option<Intent>,
    /// When the last interaction was sent. Only the server can say whether a rescue has begun.
    interacted: Option<Duration>,
    /// The way to the errand's goal, and until when it holds.
    route: Option<(Vec2, Option<Route>, Duration)>,
}

/// What the general does by himself until the player steers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Walk(Vec2),
    /// Walks to a pickup or a fallen ally, and then interacts.
    Fetch(Vec2),
    /// Closes with the target and strikes.
    Attack,
}

impl Pilot {
    pub fn obey(&mut self, command: Command, present: &Present) {
        let (Some(own), Some(me)) = (&present.own, present.subject()) else { return };

        match command {
            Command::NextTarget => self.target = self.next_target(me, present),
            Command::Use(slot) => self.skill = Some((slot, present.now)),
            Command::Interact if errand_near(me.position, PICKUPS.reach, present).is_some() => {
                (self.intent, self.errand) = (Some(Intent::Interact), None)
            }
            Command::Interact => self.errand = errand_near(me.position, FETCHING, present).or(self.errand),
            Command::Order(order) => {
                self.intent = Some(Intent::Command(order, self.place_for(order, me, present)))
            }
            Command::Challenge if own.challenger.is_some() => {
                self.intent = Some(Intent::Answer { accepts: true })
            }
            Command::Challenge => match self.rival(own, me, present) {
                Ok(rival) => self.intent = Some(Intent::Challenge(rival)),
                Err(complaint) => self.complaint = Some(complaint),
            },
            Command::Refuse => self.intent = Some(Intent::Answer { accepts: false }),
            Command::Select(id) => self.select(id, me, present),
            Command::GoTo(at) => self.go_to(at, me, present),
            _ => {}
        }
    }

    /// `heading` is what the keys ask for.
    pub fn step(&mut self, heading: Vec2, controls: &Controls, present: &Present) -> Step {
        let (Some(own), Some(me)) = (present.own.as_ref().filter(|own| own.has_chosen), present.subject())
        else {
            return Step::default();
        };
        let is_in_play = |target: &Unit| target.is_standing() && target.distance_to(me) < 2.0 * TARGET_RANGE;
        self.target = own
            .rival
            .map(|(rival, _)| rival)
            .or(self.target.filter(|&target| present.find(target).is_some_and(is_in_play)));

        // In a zone, one who has felled his foe turns on the next of the band.
        if present.is_zone() && self.errand == Some(Errand::Attack) && self.target.is_none() {
            let band = present.foes_of(me).filter(|foe| foe.distance_to(me) < MELEE);
            self.target = aiming::choose(band, None, me).map(|foe| foe.id);
        }
        if heading != Vec2::ZERO || !me.is_standing() {
            self.errand = None;
        }
        let (on_errand, is_attacking) = self.run_errand(own, present);

        let wanted = self.due_skill(own, present.now);
        // A key that was already held does not break off a rescue.
        let is_aiding = matches!(own.body.action, Action::Aiding(_))
            || self.interacted.is_some_and(|sent| present.now < sent + PATIENCE);
        let is_free = !is_aiding && own.body.skill_in(Slot::BASIC).is_ok();
        let strikes = (is_attacking || controls.holds("strike")) && is_free;
        let cast = wanted.or(strikes.then_some(Slot::BASIC)).and_then(|slot| {
            let aimed = aiming::aim(slot, self.target, heading, controls.pointer(), present);
            aimed.inspect_err(|&complaint| (self.complaint, self.skill) = (Some(complaint), None)).ok()
        });

        self.target = self.target.or(cast.and_then(|cast| cast.target));
        let intent = self.intent.filter(|&intent| intent != Intent::Interact || !own.body.is_committed());
        Step { heading: heading + on_errand, intent: intent.or(cast.map(Intent::Cast)) }
    }

    /// A step goes out only about once a tick, and until then its intent is kept.
    pub fn has_sent(&mut self, step: Step, now: Duration) {
        match step.intent {
            Some(Intent::Cast(cast)) => drop(self.skill.take_if(|(slot, _)| *slot == cast.slot)),
            Some(sent) => {
                self.intent.take_if(|intent| *intent == sent);
                self.interacted = (sent == Intent::Interact).then_some(now).or(self.interacted);
            }
            None => {}
        }
    }

    fn due_skill(&mut self, own: &Own, now: Duration) -> Option<Slot> {
        let (slot, pressed) = self.skill?;
        let is_soon = own.body.cooldowns[slot.index()] < 12 && now < pressed + PATIENCE;

        self.complaint = match own.body.skill_in(slot) {
            Ok(_) => return Some(slot),
            Err(Hindrance::Busy | Hindrance::Cooling) if is_soon => return None,
            _ if slot == Slot::BASIC => None,
            Err(Hindrance::Cooling) => Some("refused-cooling"),
            Err(Hindrance::TooLittleQi) => Some("refused-qi"),
            Err(Hindrance::Empty) => Some("refused-empty"),
            Err(Hindrance::Helpless | Hindrance::Busy) => None,
        };
        self.skill = None;
        None
    }

    /// The way that the errand leads, and whether it is time to strike.
    fn run_errand(&mut self, own: &Own, present: &Present) -> (Vec2, bool) {
        let (from, target) = (own.body.position, self.target.and_then(|target| present.find(target)));
        let reach = own.body.skills[Slot::BASIC.index()].map_or(0.0, |basic| basic.range * 0.85);

        let goal = match (self.errand, target) {
            (Some(Errand::Walk(goal)), _) if from.distance(goal) > ARRIVED => goal,
            (Some(Errand::Fetch(goal)), _) if from.distance(goal) > PICKUPS.reach * 0.7 => goal,
            (Some(Errand::Attack), Some(foe))
                if from.distance(foe.position) > reach || !present.field.has_sight(from, foe.position) =>
            {
                foe.position
            }
            (Some(Errand::Attack), Some(_)) => return (Vec2::ZERO, true),
            _ => {
                if let Some(Errand::Fetch(_)) = self.errand.take() {
                    self.intent = Some(Intent::Interact);
                }
                return (Vec2::ZERO, false);
            }
        };

        // A long frame must not carry him past the place.
        let stride = own.body.speed * present.elapsed;
        (self.steer(from, goal, present) * (from.distance(goal) / stride.max(ARRIVED)).min(1.0), false)
    }

    /// Along the way to a goal, or straight at one that cannot be reached.
    fn steer(&mut self, from: Vec2, goal: Vec2, present: &Present) -> Vec2 {
        self.route.take_if(|(end, _, until)| *end != goal || present.now >= *until);
        let plan = || (goal, present.field.paths().route(from, goal), present.now + ROUTE_LASTS);
        let (_, route, _) = self.route.get_or_insert_with(plan);

        route.as_mut().and_then(|route| route.heading(from)).unwrap_or((goal - from).normalize_or_zero())
    }

    fn select(&mut self, id: UnitId, me: &Unit, present: &Present) {
        match present.find(id) {
            Some(unit) if unit.army != me.army && unit.is_standing() => {
                (self.target, self.errand) = (Some(id), Some(Errand::Attack))
            }
            Some(unit) => self.go_to(unit.position, me, present),
            None => {}
        }
    }

    /// A click on water or a wall leads to the nearest ground on the way there.
    fn go_to(&mut self, at: Vec2, me: &Unit, present: &Present) {
        let nearer = (0..12_u8).map(|metres| at.move_towards(me.position, metres.into()));
        let walk = nearer.into_iter().find(|&at| {
            present.field.has_room(at, 0.6) && present.field.paths().is_reachable(me.position, at)
        });

        self.errand = errand_near(at, 1.5, present).or(walk.map(Errand::Walk));
        self.complaint = self.errand.is_none().then_some("refused-unreachable");
    }

    /// Generals come before soldiers, and the near before the far.
    fn next_target(&self, me: &Unit, present: &Present) -> Option<UnitId> {
        let mut foes: Vec<_> = present.foes_of(me).filter(|foe| foe.distance_to(me) < TARGET_RANGE).collect();
        foes.sort_by(|a, b| {
            b.is_general().cmp(&a.is_general()).then(a.distance_to(me).total_cmp(&b.distance_to(me)))
        });

        let generals = foes.iter().filter(|foe| foe.is_general()).count();
        foes.truncate(if generals > 0 { generals } else { foes.len() });

        let next = foes
            .iter()
            .position(|foe| Some(foe.id) == self.target)
            .map_or(0, |index| (index + 1) % foes.len());
        foes.get(next).map(|foe| foe.id)
    }

    fn place_for(&self, order: Order, me: &Unit, present: &Present) -> Vec2 {
        let (range, target) =
            (SOLDIERS.squad.charge_range, self.target.and_then(|target| present.find(target)));
        let ahead = target.map_or(me.position + me.facing * range / 2.0, |target| target.position);

        if order == Order::Charge { me.position.move_towards(ahead, range * 0.9) } else { me.position }
    }

    /// The server would refuse the same challenges, but would not say why.
    fn rival(&self, own: &Own, me: &Unit, present: &Present) -> Result<UnitId, &'static str> {
        let duels = &TUNING.duels;
        let generals =
            present.foes_of(me).filter(|foe| foe.is_general() && foe.distance_to(me) <= duels.range);
        let rival = aiming::choose(generals, self.target, me).ok_or("refused-no-rival")?;

        match () {
            () if own.challenge_cooldown > 0 || own.rival.is_some() => Err("refused-cooling"),
            () if me.health.min(rival.health) < duels.least_health => Err("refused-wounded"),
            () if !present.field.paths().is_clear(me.position, rival.position) => Err("refused-no-ground"),
            () => Ok(rival.id),
        }
    }
}

/// A fallen ally or else a pickup, within this distance of a place.
fn errand_near(at: Vec2, range: f32, present: &Present) -> Option<Errand> {
    let fallen = present.fallen_allies().map(|ally| ally.position);

    fallen
        .chain(present.pickups.iter().map(|&(place, _)| place))
        .find(|place| place.distance(at) < range)
        .map(Errand::Fetch)
}
