//! Ore, herbs, timber, grain and fish. Each general has his own share of every node.

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;

use super::finds::draw;
use super::{Answer, Out, Zone};
use crate::campaign::tell;
use crate::hero::Stack;
use crate::lore::{LORE, Spot};
use crate::wire::{News, Refusal};

/// Going further than this from where he began stops the work.
const STRAYING: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Toil {
    node: u16,
    from: Vec2,
    until: u32,
}

impl Zone {
    pub(super) fn begin_gathering(&mut self, member: Member, number: u16, host: &mut Out) -> Answer {
        let node = *self.nodes.get(usize::from(number)).ok_or(Refusal::Gone)?;
        self.require_near(member, [Spot { zone: self.id, at: node.at }], LORE.tuning.reach.hand)?;

        let until = LORE.tuning.times.gathering.after(self.world.tick);
        let (toil, guest) = (Toil { node: number, from: self.spot(member).at, until }, self.guest(member));
        if guest.spent.contains_key(&number) {
            return Err(Refusal::NotYet);
        }
        if guest.toil.is_none() {
            guest.toil = Some(toil);
            tell(member, News::Toiling(Some(node.resource)), host);
        }
        Ok(())
    }

    pub(super) fn go_on_gathering(&mut self, member: Member, host: &mut Out) {
        let Some(Toil { node, from, until }) = self.guests[&member].toil else { return };
        let is_at_work =
            self.require_standing(member).is_ok() && self.spot(member).at.distance(from) <= STRAYING;
        if is_at_work && self.world.tick < until {
            return;
        }

        if is_at_work && let Err(refusal) = self.harvest(member, node, host) {
            tell(member, News::Refused(refusal), host);
        }
        self.guest(member).toil = None;
        tell(member, News::Toiling(None), host);
    }

    pub(super) fn regrow(&mut self, member: Member, host: &mut Out) {
        let tick = self.world.tick;

        if self.guest(member).spent.extract_if(.., |_, until| tick >= *until).count() > 0 {
            self.show_spent(member, host);
        }
    }

    pub(super) fn show_spent(&self, member: Member, host: &mut Out) {
        tell(member, News::Spent(self.guests[&member].spent.keys().copied().collect()), host);
    }

    /// Fortune may double it.
    fn harvest(&mut self, member: Member, node: u16, host: &mut Out) -> Answer {
        let yields = &LORE.zones[&self.id].yields[&self.nodes[usize::from(node)].resource];
        let item = draw(yields, &mut self.random).ok_or(Refusal::Gone)?;
        let count = 1 + u16::from(self.is_fortunate(member));

        self.change(member, |hero, random| hero.bag.add(Stack::mint(item.clone(), count, random)))?;
        let until = LORE.tuning.times.regrowth.after(self.world.tick);
        self.guest(member).spent.insert(node, until);
        self.show_spent(member, host);
        Ok(())
    }
}
