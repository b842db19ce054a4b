//! Taking banners, and each army's points and morale.

use super::World;
use crate::catalogue::{TICK_SECONDS, TUNING};
use crate::rules::A_SIDE;
use crate::wire::{Army, Deed, UnitId};

const EVEN_MORALE: f32 = 50.0;
/// Each general more than the enemy has, up to the third, hurries the taking by this share.
const HELPING: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Fortunes {
    pub points: f32,
    /// From 0 to 100.
    pub morale: f32,
}

/// How strong one side is round a banner.
#[derive(Clone, Copy, Default)]
struct Presence {
    generals: f32,
    soldiers: f32,
}

impl Default for Fortunes {
    fn default() -> Self {
        Self { points: 0.0, morale: EVEN_MORALE }
    }
}

impl World {
    pub(super) fn contest_banners(&mut self) {
        for index in 0..self.field.banners.len() {
            self.contest(index);

            if let Some(holder) = self.banners[index].holder {
                self.fortunes[holder as usize].points += TUNING.points.banner * TICK_SECONDS;
            }
        }

        for Fortunes { morale, .. } in &mut self.fortunes {
            *morale += (EVEN_MORALE - *morale).clamp(-1.0, 1.0) * TUNING.morale.drift * TICK_SECONDS;
        }
    }

    /// What morale multiplies by: from 0.5 at none, to 1.5.
    pub fn spirit(&self, army: Option<Army>) -> f32 {
        army.map_or(1.0, |army| 0.5 + self.fortunes[army as usize].morale / 100.0)
    }

    /// Changes the morale of this unit's army.
    pub(super) fn hearten(&mut self, unit: UnitId, change: f32) {
        if let Some(army) = self[unit].army {
            self.change_morale(army, change * self.weight_of_one());
        }
    }

    /// Gives points to this unit's army.
    pub(super) fn award(&mut self, unit: UnitId, points: f32) {
        if let Some(army) = self[unit].army {
            self.fortunes[army as usize].points += points * self.weight_of_one();
        }
    }

    /// One general's deeds count for less in a larger army.
    fn weight_of_one(&self) -> f32 {
        (f32::from(2 * A_SIDE) / self.generals.into_iter().map(f32::from).sum::<f32>()).min(1.0)
    }

    fn change_morale(&mut self, army: Army, change: f32) {
        let morale = &mut self.fortunes[army as usize].morale;
        *morale = (*morale + change).clamp(0.0, 100.0);
    }

    fn contest(&mut self, index: usize) {
        let counted = self.near(self.field.banners[index], self.field.radii.banner);
        let counted: Vec<_> = counted
            .filter(|unit| unit.body.is_standing() && !unit.is_hidden && unit.rival.is_none())
            .collect();

        let presence = |side: Option<Army>| {
            counted.iter().filter(|unit| unit.army == side).fold(Presence::default(), |sum, unit| match unit
                .element()
            {
                Some(_) => Presence { generals: sum.generals + 1.0, ..sum },
                None => Presence { soldiers: sum.soldiers + TUNING.banners.soldier, ..sum },
            })
        };
        let push = |army: Army| {
            let (ours, theirs) = (presence(Some(army)), presence(Some(army.enemy())));
            let lead = ours.generals - theirs.generals - (theirs.soldiers - ours.soldiers).max(0.0);
            let is_guarded = presence(None).soldiers > 0.0;

            (lead > 0.0 && !is_guarded)
                .then(|| (army, lead / ours.generals * (1.0 + HELPING * (lead - 1.0).clamp(0.0, 2.0))))
        };
        let Some((army, push)) = Army::BOTH.into_iter().find_map(push) else { return };
        let takers: Vec<_> =
            counted.iter().filter(|unit| unit.army == Some(army)).map(|unit| unit.id).collect();

        let step = push * self.spirit(Some(army)) / f32::from(TUNING.banners.taking.0);
        let banner = &mut self.banners[index];
        banner.lean = (banner.lean + if army == Army::Zheng { step } else { -step }).clamp(-1.0, 1.0);

        if banner.holder == Some(army.enemy()) && banner.share_of(army) >= 0.0 {
            banner.holder = None;
        } else if banner.holder.is_none() && banner.share_of(army) >= 1.0 {
            banner.holder = Some(army);
            takers.into_iter().for_each(|taker| self[taker].career.record.banners_taken += 1);

            self.change_morale(army, TUNING.morale.banner_taken);
            self.deeds.push(Deed::Captured { banner: index as u8, army });
        }
    }
}
