//! Who leads each general: a player, a bot, or for a while, a bot in a player's place.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Host;
use yanwu_sdk::{Member, Player};
use yanwu_world::net::InputQueue;

use super::Battle;
use super::settings::Bots;
use crate::catalogue::{Element, TICKS_PER_SECOND};
use crate::hero::Outfit;
use crate::wire::{Army, FieldId, Record, Step, UnitId, Update};

pub struct Commander {
    pub general: UnitId,
    pub steps: InputQueue<Step>,
    /// Whether his general is from the campaign, and so cannot be changed.
    pub is_veteran: bool,
    /// What was last reported.
    pub reported: Option<Record>,
}

impl Battle {
    pub(super) fn muster(&mut self, players: Vec<Player>, host: &mut Host<Update>) {
        // With no banner, bots would have nowhere to go.
        let army_size = if self.world.field.banners.is_empty() { 0 } else { self.settings.army_size() };

        // An army's ids follow on, which spreads its far units evenly over the ticks.
        for army in Army::BOTH.map(|army| vec![army; army_size.into()]).concat() {
            let general = self.raise_general(army);
            self.bots.insert(general, Vec2::ZERO);
            self.unclaimed.insert(general);
        }
        players.into_iter().for_each(|player| self.enlist(player, host));

        if !self.bots.is_empty() {
            host.unrate();
        }
    }

    /// A newcomer takes over from the bot of their army that has done least, and starts afresh in camp.
    pub(super) fn enlist(&mut self, Player { member, seat, account, .. }: Player, host: &mut Host<Update>) {
        let army = Army::BOTH[seat.index() % Army::BOTH.len()];
        let free =
            self.unclaimed.iter().map(|&id| &self.world[id]).filter(|general| general.army == Some(army));
        let least = free.min_by_key(|general| (general.rival.is_some(), general.career.record.merit()));
        let general = least.map(|general| general.id).unwrap_or_else(|| self.raise_general(army));

        let career = &mut self.world[general].career;
        (career.member, career.has_chosen, career.record) = (Some(member), false, Record::default());
        self.world.send_to_camp(general);
        self.world.confine(general, self.phase.is_mustering());

        let steps = InputQueue::new(TICKS_PER_SECOND);
        self.bots.remove(&general);
        self.unclaimed.remove(&general);
        self.players.insert(member, Commander { general, steps, is_veteran: false, reported: None });
        self.send_for_veteran(member, account, host);
        self.appointments.push((general, Some(member)));

        // Those who start together will all have that news.
        if self.world.tick > 0 {
            self.brief(member, host);
        }
    }

    pub(super) fn discharge(&mut self, member: Member) {
        self.stand_in(member);
        let Some(Commander { general, is_veteran, .. }) = self.players.remove(&member) else { return };

        if is_veteran {
            self.world.dress(general, Outfit::bare(self.world[general].career.outfit.level));
        }

        self.world[general].career.member = None;
        self.unclaimed.insert(general);
        self.appointments.push((general, None));

        if self.settings.bots == Bots::None {
            self.bots.remove(&general);
            self.world.withdraw(general);
        }
    }

    pub(super) fn stand_in(&mut self, member: Member) {
        if let Some(&Commander { general, .. }) = self.players.get(&member) {
            self.world[general].seen = None;
            self.bots.insert(general, Vec2::ZERO);
        }
    }

    pub(super) fn welcome_back(&mut self, member: Member, host: &mut Host<Update>) {
        if let Some(player) = self.players.get_mut(&member) {
            player.reported = None;
            self.bots.remove(&player.general);
            self.brief(member, host);
        }
    }

    fn raise_general(&mut self, army: Army) -> UnitId {
        let drawn = if self.settings.random_generals {
            self.whims.below(Element::ALL.len())
        } else {
            self.bots.len()
        };
        let element = Element::ALL[drawn % Element::ALL.len()];
        let general = self.world.add_general(army, element);

        self.world.confine(general, self.phase.is_mustering());
        if self.settings.field == FieldId::Battle {
            self.troops.raise_squad(general, &mut self.world);
        }
        general
    }
}
