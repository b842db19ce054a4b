//! What the HUD, the windows and a journey go by in one frame.

use super::atlas::Atlas;
use super::dossier::Dossier;
use super::fixtures::Fixtures;
use crate::lore::{QuestKey, Spot};
use crate::view::present::Present;

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub present: &'a Present,
    pub dossier: &'a Dossier,
    pub fixtures: &'a Fixtures,
    pub atlas: &'a Atlas,
}

impl Outlook<'_> {
    /// Where the player's general stands, or where a spectator looks.
    pub fn here(self) -> Spot {
        Spot { zone: self.present.field.id, at: self.present.focus }
    }

    /// Where a quest leads, which in an escort or a defence is to the ward.
    pub fn goal(self, quest: &QuestKey) -> Option<Spot> {
        match self.dossier.scene.as_ref().filter(|scene| scene.quest == *quest) {
            Some(scene) => Some(Spot { at: scene.at, ..self.here() }),
            None => self.dossier.hero.as_ref()?.goal(quest, self.here()),
        }
    }
}
