//! Draws a zone's people and things, with their names and the signs of quests.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Emphasis, Frame, Label};
use yanwu_sdk::{Colour, Text, palette};

use super::fixtures::{Fixture, Role};
use super::outlook::Outlook;
use super::pins::{self, Business};
use super::wording;
use crate::catalogue::{Folk, Resource};
use crate::hero::Hero;
use crate::lore::{Border, LORE, Objective, PersonKey, QuestKey};
use crate::view::figures::Figures;
use crate::view::hud::names;
use crate::view::marks::Marks;
use crate::view::present::Present;
use crate::view::things::{Spot, Thing, Things};
use crate::wire::Prize;

/// In metres from the camera's subject: what is drawn, and how far off people, things and borders are named.
const SIGHT: f32 = 90.0;
const PEOPLE_NAMED: f32 = 28.0;
const THINGS_NAMED: f32 = 13.0;
const BORDERS_NAMED: f32 = 60.0;
/// The sign of a quest floats this far above its person's name.
const SIGN_RISE: f32 = 0.75;

/// One frame's view of the fixtures.
pub struct Sights<'a> {
    pub outlook: Outlook<'a>,
    pub pointed_at: Option<&'a Fixture>,
    pub talking_to: Option<&'a PersonKey>,
}

impl Sights<'_> {
    pub fn draw(&self, things: &Things, figures: &mut Figures, frame: &mut Frame) {
        let Outlook { present, dossier, fixtures, .. } = self.outlook;

        for fixture in fixtures.0.iter().filter(|fixture| fixture.at.distance(present.focus) < SIGHT) {
            let is_pointed_at = self.is_pointed_at(fixture);
            let spot =
                Spot { at: footing(fixture, present), facing: fixture.facing, key: None, is_pointed_at };

            match &fixture.role {
                Role::Person(person) => self.draw_person(person, spot, things, figures, frame),
                Role::Find(_, Prize::Hermit) => {
                    figures.folk(Folk::Hermit, self.heeding(spot, fixture.at), false, present.elapsed, frame);
                }
                role => thing_of(role)
                    .into_iter()
                    .for_each(|thing| things.draw(thing, spot, present.seconds(), frame)),
            }
        }
        dossier.hero.iter().for_each(|hero| self.draw_goals(hero, things, frame));
    }

    pub fn label(&self, marks: &Marks, frame: &mut Frame) {
        let Outlook { present, fixtures, .. } = self.outlook;
        let eye = frame.camera.eye;

        for fixture in fixtures.0.iter().filter(|fixture| fixture.role.is_usable()) {
            let range = if matches!(fixture.role, Role::Person(_)) { PEOPLE_NAMED } else { THINGS_NAMED };
            let is_wanted = fixture.at.distance(present.focus) < range || self.is_pointed_at(fixture);
            let at = footing(fixture, present) + Vec3::Y * height_of(&fixture.role);

            if is_wanted && present.field.can_see(eye, at) {
                let (name, colour) = name_of(&fixture.role);
                frame.labels.push(Label { at, text: Some((name, Emphasis::Quiet)), bar: None, colour });
            }
        }

        fixtures.at_hand(present).inspect(|fixture| marks.ring(fixture.at, 1.2, present, frame));

        for border in Border::all_of(present.field.id)
            .filter(|border| border.centre().distance(present.focus) < BORDERS_NAMED)
        {
            let (name, at) = (
                Text::new("sight-border").with("zone", wording::zone(border.to)),
                present.surface(border.centre()),
            );

            marks.ring(border.centre(), 2.0 + present.seconds().fract(), present, frame);
            frame.labels.push(Label {
                at: at + Vec3::Y * 3.0,
                text: Some((name, Emphasis::Strong)),
                bar: None,
                colour: palette::PAPER,
            });
        }
    }

    fn is_pointed_at(&self, fixture: &Fixture) -> bool {
        self.pointed_at.is_some_and(|other| other.at == fixture.at)
    }

    fn draw_person(
        &self,
        person: &PersonKey,
        spot: Spot,
        things: &Things,
        figures: &mut Figures,
        frame: &mut Frame,
    ) {
        let Outlook { present, dossier, .. } = self.outlook;
        let is_talking = self.talking_to == Some(person);
        figures.folk(
            person.folk,
            self.heeding(spot, person.at.spot().at),
            is_talking,
            present.elapsed,
            frame,
        );

        let sign = match dossier.hero.as_ref().and_then(|hero| Business::all_with(person, hero).next()) {
            Some(Business::Offer(quest)) => Thing::Offer(pins::story_of(quest)),
            Some(Business::Report(quest)) => Thing::HandIn(pins::story_of(quest)),
            None => return,
        };
        let at = spot.at + Vec3::Y * (Fixture::PERSON_HEIGHT + SIGN_RISE);
        things.draw(sign, Spot { at, ..spot }, present.seconds(), frame);
    }

    /// A person turns to a general who comes within talking distance.
    fn heeding(&self, spot: Spot, at: Vec2) -> Spot {
        let present = self.outlook.present;
        let general =
            present.subject().filter(|general| general.position.distance(at) < LORE.tuning.reach.talk);

        Spot {
            facing: general.map_or(spot.facing, |general| (general.position - at).normalize_or(spot.facing)),
            ..spot
        }
    }

    /// A column of light stands where each quest leads, until its person or its foes are in plain sight.
    fn draw_goals(&self, hero: &Hero, things: &Things, frame: &mut Frame) {
        let (Outlook { present, dossier, fixtures, .. }, here) = (self.outlook, self.outlook.here());
        let is_under_way =
            |quest: &QuestKey| dossier.scene.as_ref().is_some_and(|scene| scene.quest == *quest);

        for quest in pins::tracked(hero).filter(|&quest| !is_under_way(quest)) {
            let Some(at) = hero.goal(quest, here).map(|goal| goal.approach(here.zone)) else { continue };
            let is_person = fixtures.at(at).is_some_and(|fixture| matches!(fixture.role, Role::Person(_)));
            let is_fight = matches!(hero.objective(quest), Some(Objective::Fight { .. }));

            if !(is_person || is_fight) || at.distance(here.at) > PEOPLE_NAMED {
                things.draw(
                    Thing::Goal(pins::story_of(quest)),
                    Spot::at(present.surface(at)),
                    present.seconds(),
                    frame,
                );
            }
        }
    }
}

fn footing(fixture: &Fixture, present: &Present) -> Vec3 {
    match fixture.role {
        Role::Node { resource: Resource::Fish, .. } => present.surface(fixture.at),
        _ => present.field.ground(fixture.at),
    }
}

/// Stations are part of the scenery.
fn thing_of(role: &Role) -> Option<Thing> {
    Some(match role {
        Role::Node { resource, is_spent: true, .. } => Thing::Spent(*resource),
        Role::Node { resource, .. } => Thing::Resource(*resource),
        Role::Find(_, Prize::Loot(item)) => Thing::Loot(item.rarity),
        Role::Find(_, Prize::Chest) => Thing::Chest,
        Role::Market | Role::Stall(..) => Thing::Stall,
        Role::Cannon(_) => Thing::Cannon,
        Role::Person(_) | Role::Find(_, Prize::Hermit | Prize::Beast(_)) | Role::Station(_) => return None,
    })
}

fn height_of(role: &Role) -> f32 {
    match role {
        Role::Person(_) | Role::Find(_, Prize::Hermit) => Fixture::PERSON_HEIGHT,
        Role::Market | Role::Stall(..) => 3.2,
        Role::Find(..) => 1.3,
        _ => 2.0,
    }
}

fn name_of(role: &Role) -> (Text, Colour) {
    let name = match role {
        Role::Person(person) => return (wording::person(person), Colour::WHITE),
        Role::Find(_, Prize::Loot(item)) => {
            return (wording::item(item), item.rarity.colour().mix(Colour::WHITE, 0.35));
        }
        Role::Find(_, Prize::Chest) => Text::new("sight-chest"),
        Role::Find(_, Prize::Hermit) => Text::new("sight-hermit"),
        Role::Find(_, Prize::Beast(foe)) => names::foe(foe),
        Role::Node { resource, .. } => Text::new(&format!("resource-{}", resource.key())),
        Role::Station(craft) => wording::station(*craft),
        Role::Market => Text::new("market"),
        Role::Stall(_, keeper) => Text::new("stall-of").with("name", keeper.as_str()),
        Role::Cannon(_) => Text::new("sight-cannon"),
    };
    (name, palette::PAPER)
}

/// What the interact key would do.
pub fn prompt_of(role: &Role) -> Text {
    let verb = match role {
        Role::Person(_) | Role::Find(_, Prize::Hermit) => "talk",
        Role::Find(_, Prize::Chest) => "open",
        Role::Find(..) => "take",
        Role::Node { .. } => "gather",
        Role::Station(craft) => craft.station(),
        Role::Market | Role::Stall(..) => "browse",
        Role::Cannon(_) => "fire",
    };
    Text::new(&format!("use-{verb}")).with("name", name_of(role).0)
}
