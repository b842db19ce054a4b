//! `data/battle.toml`, whose comments explain each number.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Condition, Ticks, require};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub combat: Combat,
    pub conditions: Conditions,
    pub recovery: Recovery,
    pub hiding: Hiding,
    pub duels: Duels,
    pub drum: Drum,
    pub morale: Morale,
    pub banners: Banners,
    pub points: Points,
    pub merit: Merit,
    pub rewards: Rewards,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub overcoming: f32,
    pub overcome: f32,
    pub fed: f32,
    pub critical: f32,
    pub from_above: f32,
    pub ambush: f32,
    pub feeding_range: f32,
    pub high_ground: f32,
    pub most_dodging: f32,
    pub most_touched: usize,
    pub combining: Ticks,
    pub combining_again: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conditions {
    pub slowed: f32,
    pub hasted: f32,
    pub guarded: f32,
    pub enraged: f32,
    pub sundered: f32,
    pub burning: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recovery {
    pub qi: f32,
    pub health: f32,
    pub in_camp: f32,
    pub rest: Ticks,
    pub lying: Ticks,
    pub reviving: Ticks,
    pub reviving_range: f32,
    pub revived_health: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hiding {
    pub found_within: f32,
    pub given_away: Ticks,
    pub sally: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duels {
    pub range: f32,
    pub ring: f32,
    pub least_health: f32,
    pub answering: Ticks,
    pub lasts: Ticks,
    pub again: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drum {
    pub range: f32,
    pub gives: BTreeMap<Condition, Ticks>,
    pub again: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    pub drift: f32,
    pub duel_won: f32,
    pub duel_lost: f32,
    pub refusing: f32,
    pub general_felled: f32,
    pub banner_taken: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Banners {
    pub taking: Ticks,
    pub soldier: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub banner: f32,
    pub general_felled: f32,
    pub duel_won: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merit {
    pub general_felled: u16,
    pub soldier_felled: u16,
    pub banner_taken: u16,
    pub revival: u16,
    pub combined_skill: u16,
    pub duel_won: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewards {
    pub winning: u16,
    pub losing: u16,
    pub merit: f32,
}

impl Tuning {
    pub(super) fn check(&self) -> Result<(), String> {
        let Self { combat, conditions, recovery, duels, .. } = self;
        let factors = [
            [
                combat.overcoming,
                combat.overcome,
                combat.fed,
                combat.critical,
                combat.from_above,
                combat.ambush,
            ],
            [
                conditions.slowed,
                conditions.hasted,
                conditions.guarded,
                conditions.enraged,
                conditions.sundered,
                conditions.burning,
            ],
        ];
        let shares =
            [combat.most_dodging, recovery.qi, recovery.health, recovery.in_camp, recovery.revived_health];

        require(
            factors.as_flattened().iter().all(|factor| (0.01..=10.0).contains(factor)),
            "a factor must be from 0.01 to 10",
        )?;
        require(
            shares.iter().all(|share| (0.001..=1.0).contains(share)),
            "a share must be above 0, and at most 1",
        )?;
        require(duels.range < duels.ring * 2.0, "the ring must hold two who are a challenge's range apart")?;
        require(
            self.drum.gives.values().all(|&ticks| ticks <= super::Conditions::LONGEST),
            "a condition of the drum's lasts over 12 seconds",
        )?;
        require(self.banners.taking > Ticks(0), "taking a banner takes no time")
    }
}
