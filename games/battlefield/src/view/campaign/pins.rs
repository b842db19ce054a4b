//! The marks on the minimap and the full map. A click on one walks to just what it marks.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Text, palette};

use super::atlas::Projection;
use super::desk::{Act, Desk};
use super::fixtures::Role;
use super::journey::Goal;
use super::outlook::Outlook;
use crate::hero::Hero;
use crate::lore::{Border, LORE, PersonKey, QuestKey, Spot};
use crate::view::hud::charting;
use crate::view::hud::sheet::{HEALTH, Sheet, centred};
use crate::view::things::Story;
use crate::wire::{Army, Prize};

const FORTUNE: Colour = Colour::hex(0xC78BF0);
const RESOURCE: Colour = Colour::hex(0xB8F2D0);
/// Each colour of dot, with the message that says what it marks.
pub const LEGEND: [(&str, Colour); 6] = [
    ("legend-person", palette::AZURE),
    ("legend-station", palette::DUSK),
    ("legend-resource", RESOURCE),
    ("legend-fortune", FORTUNE),
    ("legend-foe", palette::VERMILION),
    ("control-party", HEALTH),
];
/// In pixels: how far from a pin a click still hits it, and how far within the edge one that is off the map stays.
const GRIP: f32 = 7.0;

/// What a person has for a general.
#[derive(Clone, Copy)]
pub enum Business<'a> {
    Report(&'a QuestKey),
    Offer(&'a QuestKey),
}

pub struct Pinner<'a, 'b> {
    pub projection: Projection,
    pub sheet: &'a mut Sheet,
    pub desk: &'a mut Desk<'b>,
}

impl<'a> Business<'a> {
    /// Reports come first, and then the main story.
    pub fn all_with(person: &'a PersonKey, hero: &'a Hero) -> impl Iterator<Item = Self> {
        let offers = hero.offers().into_iter().filter(move |quest| quest.giver == *person);
        hero.errands_to(person).map(Self::Report).chain(offers.map(Self::Offer))
    }

    pub fn quest(self) -> &'a QuestKey {
        let (Self::Report(quest) | Self::Offer(quest)) = self;
        quest
    }

    pub fn paint(self, centre: Vec2, sheet: &mut Sheet) {
        let sign = if matches!(self, Self::Report(_)) { "?" } else { "!" };

        sheet.picture.disc(centre, 7.5, palette::INK);
        sheet.picture.disc(centre, 6.2, colour_of(self.quest()));
        sheet.write(centred(Text::of(sign), centre, 12.0).coloured(palette::INK));
    }
}

/// The quests in hand, and the next of the story. Once that is over, side quests lead on.
pub fn tracked(hero: &Hero) -> impl Iterator<Item = &QuestKey> {
    let next = hero.offers().into_iter().find(|quest| quest.is_main() || hero.quests.is_empty());
    hero.quests.keys().chain(next)
}

pub fn story_of(quest: &QuestKey) -> Story {
    if quest.is_main() { Story::Main } else { Story::Side }
}

pub fn colour_of(quest: &QuestKey) -> Colour {
    story_of(quest).colour()
}

/// The mark of where a quest's step leads.
pub fn paint_goal(quest: &QuestKey, centre: Vec2, sheet: &mut Sheet) {
    sheet.sign(Some(Army::Qing), centre, 5.8, palette::INK);
    sheet.sign(Some(Army::Qing), centre, 4.4, colour_of(quest));
}

impl Pinner<'_, '_> {
    pub fn pin_all(&mut self, outlook: Outlook) {
        let (here, zone) = (outlook.here(), self.projection.zone);
        self.desk.map(self.projection);

        for border in Border::all_of(zone) {
            let centre = self.projection.pixel_of(border.centre());
            self.sheet.sign(None, centre, 6.0, palette::INK);
            self.sheet.sign(None, centre, 4.5, palette::VERMILION);
            if let Some(beyond) = border.arrival() {
                self.grip(centre, Goal::Place(beyond));
            }
        }
        if zone == here.zone {
            self.pin_surroundings(outlook);
        }
        for companion in outlook.dossier.party.iter().filter(|companion| companion.spot.zone == zone) {
            self.dot(companion.spot.at, 3.4, HEALTH);
        }

        self.pin_people(outlook.dossier.hero.as_ref());
        if let Some(hero) = &outlook.dossier.hero {
            self.pin_goals(hero, outlook);
        }

        if zone == here.zone {
            let me = self.projection.pixel_of(here.at);
            charting::paint_gaze(&mut self.sheet.picture, me, &self.desk.frame.camera, 1.0);
            if let Some(subject) = outlook.present.subject() {
                charting::paint_arrow(&mut self.sheet.picture, me, subject.facing);
            }
        }
    }

    fn pin_surroundings(&mut self, outlook: Outlook) {
        for fixture in &outlook.fixtures.0 {
            let (radius, colour) = match fixture.role {
                Role::Node { is_spent: false, .. } => (2.0, RESOURCE),
                Role::Station(_) | Role::Market | Role::Cannon(_) => (2.6, palette::DUSK),
                Role::Find(_, Prize::Chest | Prize::Hermit | Prize::Beast(_)) => (4.2, FORTUNE),
                _ => continue,
            };
            let centre = self.dot(fixture.at, radius, colour);
            self.grip(centre, Goal::Place(Spot { zone: self.projection.zone, at: fixture.at }));
        }

        for unit in
            outlook.present.units().filter(|unit| unit.is_standing() && !outlook.present.is_mine(unit.id))
        {
            self.dot(
                unit.position,
                2.0,
                if unit.army.is_some() { Colour::WHITE } else { palette::VERMILION },
            );
        }
    }

    fn pin_people(&mut self, hero: Option<&Hero>) {
        let zone = self.projection.zone;

        for (key, person) in LORE.people.iter().filter(|(_, person)| person.at.0 == zone) {
            let centre = self.dot(person.at.spot().at, 2.6, palette::AZURE);

            if let Some(business) = hero.and_then(|hero| Business::all_with(key, hero).next()) {
                business.paint(centre, self.sheet);
            }
            self.grip(centre, Goal::Place(person.at.spot()));
        }
    }

    /// One that is off the map is shown at its edge, and one in another zone at the border that leads there.
    fn pin_goals(&mut self, hero: &Hero, outlook: Outlook) {
        let (here, zone) = (outlook.here(), self.projection.zone);
        for quest in tracked(hero) {
            let Some(goal) = outlook.goal(quest).filter(|goal| goal.zone == zone || zone == here.zone) else {
                continue;
            };
            let pixel = self.projection.pixel_of(goal.approach(zone));
            let centre = pixel.clamp(Vec2::splat(GRIP), self.sheet.size - GRIP);

            let has_own_mark = centre == pixel
                && LORE.people.values().any(|person| person.at.spot() == goal)
                && goal.zone == zone;
            if !has_own_mark {
                paint_goal(quest, centre, self.sheet);
                self.grip(centre, Goal::Quest(quest.clone()));
            }
        }
    }

    fn dot(&mut self, at: Vec2, radius: f32, colour: Colour) -> Vec2 {
        let centre = self.projection.pixel_of(at).round();

        if centre.clamp(Vec2::ZERO, self.sheet.size) == centre {
            self.sheet.picture.disc(centre, radius + 1.0, palette::INK);
            self.sheet.picture.disc(centre, radius, colour);
        }
        centre
    }

    fn grip(&mut self, centre: Vec2, goal: Goal) {
        self.desk.area(centre - GRIP, Vec2::splat(2.0 * GRIP), Act::Go(goal));
    }
}
