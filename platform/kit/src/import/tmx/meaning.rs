//! What a designer means by the names, classes and properties of things.

use std::collections::BTreeMap;

use tiled::{Properties, PropertyValue};
use yanwu_world::map::{Obstacle, Outline, Palette, Specimen};

use crate::import::report::Report;

const DEEP: [&str; 6] = ["water", "sea", "ocean", "lake", "river", "pond"];
const SHALLOW: [&str; 3] = ["shallow", "ford", "puddle"];
/// These mark where nobody may walk, and are no part of the picture.
const MASKS: [&str; 8] =
    ["collision", "collide", "collider", "obstacle", "blocked", "solid", "impassable", "unreachable"];
const HIGH: [&str; 2] = ["wall", "cliff"];
const LOW: [&str; 2] = ["fence", "hedge"];
/// Other words for surfaces that a game may have.
const SYNONYMS: [(&str, &[&str]); 6] = [
    ("grass", &["lawn"]),
    ("road", &["path", "track", "trail", "bridge"]),
    ("paving", &["pavement", "cobble", "cobblestone"]),
    ("sand", &["beach", "desert"]),
    ("reeds", &["reed", "marsh", "swamp"]),
    ("woods", &["forest", "woodland"]),
];
const KNOWN_PROPERTIES: [&str; 10] =
    ["surface", "walkable", "model", "size", "spawn", "facing", "route", "script", "leads_to", "width"];

pub type Rgb = [u8; 3];

/// What covers a point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// One of the game's surfaces, by its place in the starter map.
    Surface(u8),
    /// Ground that the game has no surface for.
    Coloured(Rgb),
    Shallows,
    Deep,
}

/// What something does to the points under it. A part that is not given is left as it is.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Meaning {
    pub ground: Option<Ground>,
    pub obstacle: Option<Obstacle>,
}

/// All that is written on one layer, object, tile or Wang colour.
#[derive(Clone, Default)]
pub struct Label {
    /// Its class and its name, as [`slug`]s.
    pub names: Vec<String>,
    properties: BTreeMap<String, PropertyValue>,
}

/// The game's own words.
pub struct Glossary<'a> {
    surfaces: Vec<String>,
    palette: &'a Palette,
}

impl Meaning {
    pub fn or(self, other: Self) -> Self {
        Self { ground: self.ground.or(other.ground), obstacle: self.obstacle.or(other.obstacle) }
    }

    /// The layer of the map that it chiefly goes to, as the report names it.
    pub fn destination(self) -> Option<&'static str> {
        match (self.obstacle, self.ground) {
            (Some(Obstacle::Low | Obstacle::High), _) | (Some(_), None) => Some("obstacles"),
            (_, Some(Ground::Shallows | Ground::Deep)) => Some("water"),
            (_, ground) => ground.map(|_| "surface"),
        }
    }
}

impl Label {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a String>, properties: &Properties) -> Self {
        Self {
            names: names.into_iter().map(|name| slug(name)).filter(|name| !name.is_empty()).collect(),
            properties: properties.iter().map(|(key, value)| (key.clone(), value.clone())).collect(),
        }
    }

    pub fn property(&self, key: &str) -> Option<&PropertyValue> {
        self.properties.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        match self.property(key)? {
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
                Some(text.trim()).filter(|text| !text.is_empty())
            }
            _ => None,
        }
    }

    pub fn number(&self, key: &str) -> Option<f32> {
        let number = match self.property(key)? {
            PropertyValue::FloatValue(number) => *number,
            PropertyValue::IntValue(number) => *number as f32,
            _ => self.text(key)?.parse().ok()?,
        };
        number.is_finite().then_some(number)
    }

    /// Whether one of these, or its plural, is a word of its names.
    pub fn mentions(&self, words: &[&str]) -> bool {
        self.names.iter().any(|name| mentions(name, words))
    }

    pub fn is_mask(&self) -> bool {
        self.mentions(&MASKS)
    }

    pub fn report_unknown(&self, report: &mut Report) {
        for key in self.properties.keys() {
            if !KNOWN_PROPERTIES.contains(&key.to_lowercase().as_str()) && !mentions(&slug(key), &MASKS) {
                report.unused(format!("{key:?}"), "a map has no such property");
            }
        }
    }

    fn flag(&self, key: &str) -> Option<bool> {
        match self.property(key)? {
            PropertyValue::BoolValue(flag) => Some(*flag),
            _ => self.text(key)?.parse().ok(),
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let stated = match self.text("obstacle").map(slug).as_deref() {
            Some("none") => Some(Obstacle::None),
            Some("low") => Some(Obstacle::Low),
            Some("high") => Some(Obstacle::High),
            _ => None,
        };
        let solid =
            self.properties.keys().filter(|key| mentions(&slug(key), &MASKS)).find_map(|key| self.flag(key));
        let solid = solid.map(|is_solid| if is_solid { Obstacle::High } else { Obstacle::None });
        let unwalkable = (self.flag("walkable") == Some(false)).then_some(Obstacle::Low);

        let is_named = self.is_mask() || self.mentions(&HIGH) || self.mentions(&LOW);
        let is_low = self.mentions(&LOW) || self.mentions(&["low"]);
        let named = is_named.then_some(if is_low { Obstacle::Low } else { Obstacle::High });

        stated.or(solid).or(unwalkable).or(named)
    }
}

impl<'a> Glossary<'a> {
    pub fn new(starter: &Outline, palette: &'a Palette) -> Self {
        Self { surfaces: starter.surfaces.iter().map(|surface| slug(&surface.name)).collect(), palette }
    }

    /// The first label that says a thing decides it.
    pub fn meaning<'l>(&self, labels: impl IntoIterator<Item = &'l Label>) -> Meaning {
        let own = |label: &Label| {
            let stated = label.text("surface").map(slug);
            let ground = stated.iter().chain(&label.names).find_map(|name| self.ground(name));
            Meaning { ground, obstacle: label.obstacle() }
        };
        labels.into_iter().map(own).fold(Meaning::default(), Meaning::or)
    }

    pub fn model(&self, name: &str) -> Option<&'a Specimen> {
        self.palette.models.iter().find(|specimen| is_called(name, &specimen.name))
    }

    pub fn spawn(&self, name: &str) -> Option<&'a str> {
        self.palette.spawns.iter().map(String::as_str).find(|kind| is_called(name, kind))
    }

    fn ground(&self, name: &str) -> Option<Ground> {
        let is_meant = |surface: &String| {
            let synonyms =
                SYNONYMS.iter().find(|(own, _)| own == surface).map_or(&[][..], |(_, words)| words);
            name == surface || mentions(name, &[surface]) || mentions(name, synonyms)
        };
        let surface = self.surfaces.iter().rposition(is_meant).map(|index| Ground::Surface(index as u8));

        // A "river bridge" is dry, and "shallow water" is not deep.
        let shallows = mentions(name, &SHALLOW).then_some(Ground::Shallows);
        surface.or(shallows).or(mentions(name, &DEEP).then_some(Ground::Deep))
    }
}

/// `DarkDirt_2` and `Dark dirt 2` are both `dark-dirt-2`.
pub fn slug(name: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');

    for character in name.chars() {
        let is_new_word = character.is_uppercase() && last.is_lowercase();
        if is_new_word || (character.is_numeric() && last.is_alphabetic()) {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphanumeric() { character } else { ' ' });
        last = character;
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

fn mentions(name: &str, words: &[&str]) -> bool {
    name.split('-').any(|own| words.iter().any(|word| is_called(own, word)))
}

/// `pine`, `pines` and `pine-2` are all a pine.
fn is_called(name: &str, word: &str) -> bool {
    let stem = name.trim_end_matches(|character: char| character.is_numeric() || character == '-');
    name == word || stem == word || stem.strip_suffix('s') == Some(word)
}
