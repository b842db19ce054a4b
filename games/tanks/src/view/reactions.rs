//! The flash, the sound, the shake and the words for each thing that happens.

use yanwu_sdk::glam::{Mat4, Vec3};
use yanwu_sdk::view::{Emphasis, Stage};
use yanwu_sdk::{Text, palette};
use yanwu_world::scene::{Cast, Thing};

use super::TanksView;
use super::models::trinkets;
use crate::arena::ARENA;
use crate::wire::{News, Pickup, Request, Seen, Slot};

/// The player's wheels knock once in this many metres.
const CLATTER: f32 = 1.5;

impl TanksView {
    pub(super) fn react(&mut self, news: News, stage: &mut Stage<Request>) -> Option<()> {
        let seen = |slot| self.mirror.tank(slot).copied();

        match news {
            // The player's own shot was shown when it was predicted.
            News::Fired(slot) if Some(slot) == self.own() => {}
            News::Fired(slot) => self.show_shot(slot, stage),
            News::Burst { at, is_thunder } => self.show_burst(at, if is_thunder { 1.7 } else { 1.0 }, stage),
            News::Hurt { tank, by, damage } => self.show_hurt(seen(tank)?, by, damage, stage),
            News::Wrecked { tank, by, has_sunk } => {
                self.show_wreck(seen(tank)?, by.and_then(seen), has_sunk, stage)
            }
            News::Took(tank, pickup) => self.show_pickup(seen(tank)?, pickup, stage),
            News::Spawned(at) => stage.burst(self.effects.sparkle, Mat4::from_translation(at)),
            News::GateMoved(at) => self.sounds.play(|sounds| sounds.gate, at, 0.6, stage),
        }
        Some(())
    }

    pub(super) fn show_shot(&mut self, slot: Slot, stage: &mut Stage<Request>) {
        let Some(tank) = self.mirror.tank(slot) else { return };

        stage.burst(self.effects.muzzle, self.carts.recoil(tank));
        self.sounds.play(|sounds| sounds.gun, tank.position, 0.7, stage);
        if Some(slot) == self.own() {
            self.crane.jolt(tank.position, 0.3);
        }
    }

    pub(super) fn rattle_wheels(&mut self, at: Vec3, stage: &mut Stage<Request>) {
        if at.distance(self.last_clatter) > CLATTER {
            self.last_clatter = at;
            self.sounds.play(|sounds| sounds.clatter, at, 0.2, stage);
        }
    }

    fn show_burst(&mut self, at: Vec3, size: f32, stage: &mut Stage<Request>) {
        if ARENA.is_under_water(at) {
            return self.show_splash(at, stage);
        }

        stage.burst(self.effects.blast, Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(size)));
        self.sounds.play(|sounds| sounds.blast, at, 0.55 * size, stage);
        self.crane.jolt(at, 0.55 * size);

        let under = self.mirror.arena.cast(Cast::new(at + Vec3::Y * 0.2, at - Vec3::Y * 0.2));
        let is_fixed = |thing| matches!(thing, Thing::Object(id) if ARENA.scene.object(id).is_some_and(|object| !object.moves));
        if under
            .is_some_and(|hit| is_fixed(hit.thing) && hit.normal.y > 0.99 && hit.distance > 0.0 && at.y < 1.6)
        {
            self.marks.scorch(at, self.time);
        }
    }

    fn show_splash(&mut self, at: Vec3, stage: &mut Stage<Request>) {
        stage.burst(self.effects.splash, Mat4::from_translation(at.with_y(ARENA.pond.centre.y)));
        self.sounds.play(|sounds| sounds.splash, at, 0.8, stage);
    }

    /// Only blows that the player gives or takes have a number.
    fn show_hurt(&mut self, tank: Seen, by: Slot, damage: u8, stage: &mut Stage<Request>) {
        let is_taken = Some(tank.slot) == self.own();

        self.carts.flash(tank.slot);
        self.sounds.play(|sounds| sounds.clang, tank.position, 0.5, stage);

        if is_taken || Some(by) == self.own() {
            let colour = if is_taken { palette::VERMILION.mix(palette::PAPER, 0.45) } else { palette::PAPER };
            self.notices.pop((Text::of(damage), Emphasis::Strong), colour, tank.position, self.time);
        }
        if is_taken {
            self.crane.jolt(tank.position, 1.0);
        }
    }

    fn show_wreck(&mut self, tank: Seen, by: Option<Seen>, has_sunk: bool, stage: &mut Stage<Request>) {
        let name = |tank: Seen| tank.slot.name(tank.looks.driver);

        if has_sunk {
            self.show_splash(tank.position, stage);
        } else {
            stage.burst(self.effects.wreck, Mat4::from_translation(tank.position));
            self.show_burst(tank.position + Vec3::Y, 1.35, stage);
            self.sounds.play(|sounds| sounds.wreck, tank.position, 1.0, stage);
        }

        let line = match by {
            Some(by) => Text::new(if has_sunk { "feed-sunk" } else { "feed-wrecked" }).with("by", name(by)),
            None => Text::new(if has_sunk { "feed-drowned" } else { "feed-backfired" }),
        };
        self.notices.announce(
            line.with("name", name(tank)),
            by.unwrap_or(tank).slot.livery().colour,
            self.time,
        );

        if let Some(victor) = by.filter(|by| Some(by.slot) == self.own()) {
            let boast = Text::new("you-wrecked").with("name", name(tank));
            self.notices.pop(
                (boast, Emphasis::Strong),
                palette::GOLD,
                victor.position + Vec3::Y * 2.0,
                self.time,
            );
            stage.play(self.sounds.gong, 0.8, 1.5);
        }
    }

    fn show_pickup(&mut self, tank: Seen, pickup: Pickup, stage: &mut Stage<Request>) {
        stage.burst(self.effects.sparkle, Mat4::from_translation(tank.position));
        self.sounds.play(|sounds| sounds.chime, tank.position, 0.6, stage);

        if Some(tank.slot) == self.own() {
            let name = Text::new(&format!("pickup-{}", pickup.name()));
            self.notices.pop((name, Emphasis::Strong), trinkets::colour_of(pickup), tank.position, self.time);
        }
    }
}
