//! What the player's clicks, keys and typing do in the campaign.

use yanwu_sdk::Text;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Button, Input, Stage};

use super::desk::Act;
use super::fixtures::{Fixture, Role};
use super::journey::{Goal, Journey, Turn};
use super::outlook::Outlook;
use super::{Campaign, Whereabouts};
use crate::catalogue::Creature;
use crate::lore::Spot;
use crate::view::controls::{Command, Controls};
use crate::view::hud::feed::Sign;
use crate::view::icons;
use crate::view::pilot::Errand;
use crate::view::present::Present;
use crate::wire::{Ask, BagAsk, Kind, Request};

/// While a journey has further than this to go, the camera comes round behind the general.
const TRAILING: f32 = 12.0;
/// It stays this many radians to one side, so that he does not hide what he faces.
const OVER_THE_SHOULDER: f32 = 0.35;

impl Campaign {
    /// What it does not take is for the controls.
    pub fn takes(&mut self, input: &Input, stage: &mut Stage<Request>) -> bool {
        let act = match input {
            Input::KeyDown(key) if key == "Escape" => Some(Act::Close),
            Input::Typed { text, .. } => self.windows.take_typing(text, &self.dossier),
            Input::ButtonDown(Button::Left, ray) if self.dossier.hero.is_some() => {
                let (zone, field) = (self.theatre.id, self.theatre.id.get());
                let fixture = self.fixtures.pointed_at(*ray, field);
                fixture.map(|fixture| Act::Go(Goal::Place(Spot { zone, at: fixture.at })))
            }
            input => self.acts.meant_by(input),
        };
        let Some(act) = act else { return false };

        self.carry_out(act, stage);
        true
    }

    pub(super) fn complain(&mut self, key: &'static str, stage: &mut Stage<Request>) {
        self.hud.notices.complain(key, &self.lexicon, &mut self.theatre.spectacle, stage);
    }

    pub(super) fn take_part(
        &mut self,
        present: &mut Present,
        mut commands: Vec<Command>,
        controls: &Controls,
        stage: &mut Stage<Request>,
    ) {
        // Another table would misread steps that were numbered for this one.
        let is_within = self.whereabouts == Whereabouts::Within;

        if present.own.is_some() {
            self.hud.hints.learn(&commands, self.windows.open.is_none(), present, stage);
            commands.retain(|&command| !self.obeys(command, present, stage));
        } else if is_within {
            if let Some(general) = self.dossier.following.take() {
                self.theatre.watcher.follow(general);
            }
            let flight = self.journey.take().and_then(|journey| journey.place());
            commands.extend(flight.map(|spot| Command::GoTo(spot.approach(self.theatre.id))));
        }
        if is_within {
            self.travel(present, controls.heading() != Vec2::ZERO, stage);
        }

        // A gunner looks out to sea.
        if let Some(Fixture { role: Role::Cannon(_), facing, .. }) = self.fixtures.at_hand(present)
            && controls.heading() == Vec2::ZERO
        {
            self.theatre.orbit.trail(Vec2::from_angle(OVER_THE_SHOULDER).rotate(*facing), present.elapsed);
        }

        self.theatre.take_part(present, &commands, is_within, controls, stage);
        if is_within && present.own.is_none() {
            self.keep_following(present, stage);
        }
        if let Some(key) = self.theatre.pilot.complaint.take() {
            self.complain(key, stage);
        }
        if let Some(ask) = self.windows.follow(present, &self.lexicon) {
            stage.send(&Request::Campaign(ask));
        }
    }

    /// What it does not obey is for the pilot.
    fn obeys(&mut self, command: Command, present: &Present, stage: &mut Stage<Request>) -> bool {
        let here = Spot { zone: self.theatre.id, at: present.focus };
        let go = |at: Vec2| Act::Go(Goal::Place(Spot { at, ..here }));

        let act = match command {
            Command::Toggle(page) => self.windows.toggling(page, here.zone),
            Command::Eat => match self.dossier.remedy() {
                Some(stack) => Act::Ask(Ask::Bag(BagAsk::Eat(stack.serial))),
                None => Act::Complain("refused-no-food"),
            },
            Command::Interact => match self.fixtures.at_hand(present) {
                Some(fixture) => go(fixture.at),
                None => return self.stop(),
            },
            Command::Select(id) => match present.find(id).filter(|unit| unit.is_standing()) {
                Some(unit) if unit.is_general() => {
                    (self.acquaintance, self.theatre.pilot.target) = (Some(id), None);
                    return true;
                }
                // Only a shore cannon can harm a ship.
                Some(unit) if unit.kind == Kind::Creature(Creature::Warship) => {
                    self.theatre.pilot.target = Some(id);
                    self.fixtures.nearest_cannon(here.at).map_or(Act::Complain("refused-unreachable"), go)
                }
                // One who guards a ward goes back to the ward afterwards.
                Some(_)
                    if self.dossier.scene.is_some()
                        && self.journey.as_ref().is_some_and(|journey| journey.place().is_none()) =>
                {
                    return false;
                }
                _ => return self.stop(),
            },
            Command::GoTo(_) => return self.stop(),
            // A zone has no squads and no duels.
            Command::Order(_) | Command::Challenge | Command::Refuse => return true,
            _ => return false,
        };
        self.carry_out(act, stage);
        true
    }

    /// Hands the general back to the pilot, with the command that asked for it.
    fn stop(&mut self) -> bool {
        (self.journey, self.acquaintance) = (None, None);
        false
    }

    fn travel(&mut self, present: &Present, is_steered: bool, stage: &mut Stage<Request>) {
        let Some(mut journey) =
            self.journey.take().filter(|_| present.subject().is_some_and(|me| me.is_standing()))
        else {
            return;
        };
        let outlook =
            Outlook { present, dossier: &self.dossier, fixtures: &self.fixtures, atlas: &self.atlas };
        let Turn { act, is_last } = journey.follow(outlook, &mut self.theatre.pilot);

        if let (Some(Errand::Walk(goal)), Some(me)) = (self.theatre.pilot.errand, present.subject())
            && goal.distance(me.position) > TRAILING
        {
            self.theatre.orbit.trail(Vec2::from_angle(OVER_THE_SHOULDER).rotate(me.facing), present.elapsed);
        }
        self.journey = (!is_last && !is_steered).then_some(journey);
        if let Some(act) = act {
            self.carry_out(act, stage);
        }
    }

    fn carry_out(&mut self, act: Act, stage: &mut Stage<Request>) {
        match act {
            Act::Ask(ask) => {
                self.dossier.note(&ask);
                stage.send(&Request::Campaign(ask));
            }
            Act::Show(window) => self.windows.show(window),
            Act::Close => {
                if let Some(ask) = self.windows.close() {
                    stage.send(&Request::Campaign(ask));
                }
                self.acquaintance = None;
            }
            Act::Go(goal) => self.journey = Some(Journey::to(goal, self.dossier.hero.as_ref())),
            Act::Complain(key) => self.complain(key, stage),
            Act::Tell(key) => {
                self.hud.notices.note(Text::new(key), Sign::Icon(icons::page("party")), stage.now())
            }
            Act::Both(acts) => acts.into_iter().for_each(|act| self.carry_out(act, stage)),
        }
    }
}
