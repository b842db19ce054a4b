//! Loot and chance encounters, each of which waits for one general alone.

use std::collections::BTreeMap;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Member, Random};

use super::{Answer, Out, Zone};
use crate::campaign::tell;
use crate::catalogue::{Owner, SKILLS, SkillId};
use crate::hero::Stack;
use crate::lore::{Foe, ItemKey, LORE, Spot};
use crate::wire::{Find, News, Notice, Prize, Refusal};

/// Past this many, the oldest goes.
const MOST_FINDS: usize = 48;
/// Loot falls this far from its foe, in a fan away from the general, this many radians apart.
const SCATTER: f32 = 1.6;
const FAN: f32 = 1.1;

impl Zone {
    /// Fortune adds its share to each chance.
    pub(super) fn drop_loot(&mut self, member: Member, foe: &Foe, at: Vec2, host: &mut Out) {
        let fortune = usize::from(self.general(member).attributes.fortune);

        let mut is_dropped = |percent| self.random.below(100 * 100) < usize::from(percent) * (100 + fortune);
        let dropped: Vec<_> = foe.loot.iter().filter(|&(_, &percent)| is_dropped(percent)).collect();

        let away = (at - self.spot(member).at).normalize_or(Vec2::X);
        // What is won at sea is brought ashore.
        let from = if foe.is_ship() { self.spot(member).at } else { at };

        for (index, (item, _)) in dropped.into_iter().enumerate() {
            let side = if index % 2 == 0 { -FAN } else { FAN };
            let way = Vec2::from_angle(side * (0.5 + (index / 2) as f32)).rotate(away);
            self.leave_find(
                member,
                self.world.field.shift(from, way * SCATTER),
                Prize::Loot(item.clone()),
                host,
            );
        }
    }

    pub(super) fn is_fortunate(&mut self, member: Member) -> bool {
        self.random.below(100) < self.general(member).attributes.fortune.into()
    }

    /// A general has one encounter at a time, at the nearest lair.
    pub(super) fn try_fortune(&mut self, member: Member, host: &mut Out) {
        let (lore, here) = (&LORE.zones[&self.id], self.spot(member));
        let has_one =
            self.guests[&member].finds.iter().any(|(find, _)| !matches!(find.prize, Prize::Loot(_)));
        if has_one || !self.is_fortunate(member) {
            return;
        }

        let prizes = [
            lore.beast.clone().map(Prize::Beast),
            (!lore.treasure.is_empty()).then_some(Prize::Chest),
            (!self.untaught(member).is_empty()).then_some(Prize::Hermit),
        ];
        let prize = self.random.pick(&Vec::from_iter(prizes.into_iter().flatten())).cloned();
        let lair = self.world.field.sites("lair").min_by_key(|lair| lair.at.distance(here.at) as u32);
        let Some((prize, lair)) = prize.zip(lair) else { return };

        if let Prize::Beast(beast) = &prize {
            self.rouse_beast(beast, lair, host);
        }
        tell(member, News::Notice(Notice::Encounter(prize.clone())), host);
        self.leave_find(member, lair.at, prize, host);
    }

    /// What cannot be taken stays where it is.
    pub(super) fn take_find(&mut self, member: Member, number: u32, host: &mut Out) -> Answer {
        let mut finds = self.guests[&member].finds.iter();
        let (Find { at, prize, .. }, _) =
            finds.find(|(find, _)| find.number == number).cloned().ok_or(Refusal::Gone)?;
        let reach = if prize == Prize::Hermit { LORE.tuning.reach.talk } else { LORE.tuning.reach.hand };
        self.require_near(member, [Spot { zone: self.id, at }], reach)?;

        match prize {
            Prize::Loot(item) => self.pocket(member, item)?,
            Prize::Chest => {
                let treasure = draw(&LORE.zones[&self.id].treasure, &mut self.random).ok_or(Refusal::Gone)?;
                self.pocket(member, treasure.clone())?;
            }
            Prize::Hermit => {
                let skill = *self.random.pick(&self.untaught(member)).ok_or(Refusal::Gone)?;
                self.amend(member, |hero| hero.secrets.insert(0, skill.name.clone()));
                self.announce(member, [Notice::Learnt(skill)]);
            }
            Prize::Beast(_) => return Err(Refusal::NotUsable),
        }
        self.forget_finds(member, |find, _| find.number == number, host);
        Ok(())
    }

    /// A beast's lair is marked for as long as the beast is there.
    pub(super) fn expire_finds(&mut self, member: Member, host: &mut Out) {
        let (tick, lairs) = (self.world.tick, self.lairs_in_use());
        let is_over = |find: &Find, until| {
            tick >= until || (matches!(find.prize, Prize::Beast(_)) && !lairs.contains(&find.at))
        };

        self.forget_finds(member, is_over, host);
    }

    pub(super) fn show_finds(&self, member: Member, host: &mut Out) {
        tell(
            member,
            News::Finds(self.guests[&member].finds.iter().map(|(find, _)| find.clone()).collect()),
            host,
        );
    }

    fn pocket(&mut self, member: Member, item: ItemKey) -> Answer {
        self.change(member, |hero, random| hero.bag.add(Stack::mint(item, 1, random)))
    }

    fn untaught(&self, member: Member) -> Vec<SkillId> {
        SKILLS.of(Owner::Scroll).filter(|skill| !self.hero(member).secrets.contains(&skill.name)).collect()
    }

    fn leave_find(&mut self, member: Member, at: Vec2, prize: Prize, host: &mut Out) {
        let find = Find { number: self.random.below(u32::MAX as usize) as u32, at, prize };
        let until = LORE.tuning.times.finds.after(self.world.tick);

        let finds = &mut self.guest(member).finds;
        finds.push((find, until));
        finds.drain(..finds.len().saturating_sub(MOST_FINDS));
        self.show_finds(member, host);
    }

    fn forget_finds(&mut self, member: Member, is_over: impl Fn(&Find, u32) -> bool, host: &mut Out) {
        if self.guest(member).finds.extract_if(.., |(find, until)| is_over(find, *until)).count() > 0 {
            self.show_finds(member, host);
        }
    }
}

/// One of some items, each as likely as its weight.
pub fn draw<'a, W: Copy + Into<usize>>(
    weights: &'a BTreeMap<ItemKey, W>,
    random: &mut Random,
) -> Option<&'a ItemKey> {
    let lots = weights.iter().flat_map(|(item, &weight)| std::iter::repeat_n(item, weight.into()));
    random.pick(&Vec::from_iter(lots)).copied()
}
