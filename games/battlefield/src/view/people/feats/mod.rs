//! The clip of each general's and each boss's skill.

mod bosses;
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
use super::styles::Style;
use crate::catalogue::{Creature, Owner, SkillId};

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

/// That of the general or the boss whose own it is. A basic attack is nobody's own.
pub fn style(skill: SkillId) -> Option<Style> {
    match skill.of {
        _ if skill.is_basic() => None,
        Owner::General(element) => Some(element.style()),
        _ => Creature::ALL.into_iter().find(|creature| creature.skills().any(|own| own == skill))?.style(),
    }
}

/// Only a skill with a [`style`] has any. One that has no keys is a raising of the weapon.
pub fn stances(skill: SkillId) -> Option<Stances> {
    let style = style(skill)?;
    let keys = keys(skill).unwrap_or_else(|| gestures::raise(style));
    let whole_turns = keys.last().map_or(0.0, |(_, stance)| (stance.spin / 360.0).round());

    Some(through(style.guard(), keys, style.guard().spun(whole_turns * 360.0)))
}

/// Rushes, spins and stamps cannot be laid over running legs.
pub fn needs_legs(skill: SkillId) -> bool {
    matches!(skill.of, Owner::General(_) | Owner::Campaign) && (skill.is_rush() || skill.range == 0.0)
}

/// The progress at which it takes effect.
pub fn arrival(skill: SkillId) -> f32 {
    Doing::progress(skill.landing().into(), skill.wind_up.0.into(), skill.recovery.0.into())
}

/// The keys between leaving the guard and coming back to it.
pub fn keys(skill: SkillId) -> Option<Keyed> {
    let rush = Rush { arrival: arrival(skill) };

    Some(match skill.name.as_str() {
        "horse-cutter" | "rockfall" => metal::horse_cutter(),
        "whirlwind" => metal::whirlwind(),
        "iron-charge" | "banner-charge" => metal::iron_charge(rush),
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
        "bronze-drum" => bosses::bronze_drum(),
        "volley" => bosses::volley(),
        "grenade" => gestures::throw(Style::Rapier),
        _ => return None,
    })
}
