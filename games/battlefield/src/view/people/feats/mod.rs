//! The clip of each general's skill.

mod earth;
mod fire;
mod metal;
mod water;
mod wood;

use yanwu_sdk::glam::FloatExt;
use yanwu_sdk::view::Name;

use super::clips::{IMPACT, Keyed, Stances, through};
use super::gestures;
use super::motion::Doing;
use crate::catalogue::{Owner, SkillId};

/// The moments of a dash or a leap, which depend on how long its recovery is.
#[derive(Clone, Copy)]
struct Rush {
    arrival: f32,
}

impl Rush {
    /// The progress at a share of the way.
    fn during(self, share: f32) -> f32 {
        IMPACT.lerp(self.arrival, share)
    }

    /// The progress at a share of the time that is left on arriving.
    fn after(self, share: f32) -> f32 {
        self.arrival.lerp(1.0, share)
    }
}

pub fn name(skill: SkillId) -> Name {
    Name::of(&skill.name)
}

/// Only a general's four skills have any. One that has no keys yet is a raising of the weapon.
pub fn stances(skill: SkillId) -> Option<Stances> {
    let style = match skill.of {
        Owner::General(element) if !skill.is_basic() => element.style(),
        _ => return None,
    };
    let keys = keys(skill).unwrap_or_else(|| gestures::raise(style));
    let whole_turns = keys.last().map_or(0.0, |(_, stance)| (stance.spin / 360.0).round());

    Some(through(style.guard(), keys, style.guard().spun(whole_turns * 360.0)))
}

/// Rushes, spins and stamps cannot be laid over running legs.
pub fn needs_legs(skill: SkillId) -> bool {
    matches!(skill.of, Owner::General(_)) && (skill.is_rush() || skill.range == 0.0)
}

/// The progress at which it takes effect.
pub fn arrival(skill: SkillId) -> f32 {
    Doing::progress(skill.landing().into(), skill.wind_up.0.into(), skill.recovery.0.into())
}

/// The keys between leaving the guard and coming back to it.
pub fn keys(skill: SkillId) -> Option<Keyed> {
    let rush = Rush { arrival: arrival(skill) };

    Some(match skill.name.as_str() {
        "horse-cutter" => metal::horse_cutter(),
        "whirlwind" => metal::whirlwind(),
        "iron-charge" => metal::iron_charge(rush),
        "mountain-splitter" => metal::mountain_splitter(),
        "willow-piercer" => wood::willow_piercer(),
        "vine-snare" => wood::vine_snare(),
        "healing-herbs" => wood::healing_herbs(),
        "arrow-rain" => wood::arrow_rain(),
        "undertow" => water::undertow(),
        "torrent" => water::torrent(rush),
        "mist-veil" => water::mist_veil(),
        "maelstrom" => water::maelstrom(),
        "dragon-breath" => fire::dragon_breath(),
        "fire-pot" => fire::fire_pot(),
        "fire-crow" => fire::fire_crow(),
        "sea-of-fire" => fire::sea_of_fire(),
        "shield-bash" => earth::shield_bash(),
        "tiger-leap" => earth::tiger_leap(rush),
        "rattan-wall" => earth::rattan_wall(),
        "earthquake" => earth::earthquake(),
        _ => return None,
    })
}
