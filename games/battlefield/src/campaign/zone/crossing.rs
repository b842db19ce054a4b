//! Coming and going. A general's record is released by the zone that he leaves, so the next waits for his save.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Delivery, Passage, Record};
use yanwu_sdk::{Account, Member, Player, codec};
use yanwu_world::map::bearing;

use super::guest::Guest;
use super::parties::Membership;
use super::{Answer, Out, SECOND, Zone};
use crate::campaign::records::{self, Key};
use crate::campaign::{Stop, tell};
use crate::field::{BODY_RADIUS, FieldId};
use crate::hero::Roll;
use crate::lore::{Border, Spot};
use crate::wire::{Army, News, Refusal, Update};

/// After the host has refused a crossing, it is not tried again for this many ticks.
const REBUFFED: u32 = 3 * SECOND;

pub struct Arrival {
    account: Account,
    party: Option<Membership>,
}

#[derive(Clone, Copy)]
pub enum Bound {
    Gate,
    Zone(Spot),
}

/// What one zone tells the next of a member.
#[derive(Serialize, Deserialize)]
enum Note {
    Party(Option<Membership>),
    Follows(Account),
}

impl Zone {
    pub(super) fn expect(&mut self, Player { member, account, .. }: Player, host: &mut Out) {
        if let Some(earlier) = self.guest_with(account) {
            self.depart(earlier, host);
        }
        self.open_market(host);

        self.arrivals.insert(member, Arrival { account, party: None });
        self.vault.claim(Key::Roll(account), host);
        self.brief(member, host);
    }

    pub(super) fn read_note(&mut self, member: Member, note: &[u8], host: &mut Out) {
        match (codec::decode(note), self.arrivals.get_mut(&member), self.watchers.get_mut(&member)) {
            (Ok(Note::Party(party)), Some(arrival), _) => arrival.party = party,
            (Ok(Note::Follows(account)), _, Some(watcher)) => {
                watcher.follows = Some(account);
                self.point_out(account, host);
            }
            _ => {}
        }
    }

    /// One whose general is not in this zone is sent to the gate, which knows what to do with him.
    pub(super) fn admit(&mut self, account: Account, record: &Record, host: &mut Out) {
        let arrival = self.arrivals.extract_if(.., |_, arrival| arrival.account == account).last();
        let is_here = |roll: &Roll| {
            roll.is_playing && roll.heroes.first().is_some_and(|hero| hero.spot.zone == self.id)
        };

        let (member, party, roll) = match (arrival, records::roll(record).ok().filter(is_here)) {
            (Some((member, arrival)), Some(roll)) => (member, arrival.party, roll),
            (arrival, _) => {
                arrival.into_iter().for_each(|(member, _)| host.transfer(member, Stop::Gate.passage()));
                return self.release(&Key::Roll(account), host);
            }
        };

        let hero = roll.heroes[0].clone();
        let (at, facing) = self.footing(hero.spot.at);
        let unit = self.world.add_hero(member, hero.element, hero.outfit(), at, facing);
        let guest = Guest::new(account, roll, unit, party);

        host.broadcast(Update::Campaign(News::Tags(vec![guest.tag()])), Delivery::Reliable);
        tell(member, News::Hero(Box::new(hero)), host);
        self.guests.insert(member, guest);

        self.show_stall(member, host);
        self.point_out(account, host);
    }

    pub(super) fn lose_touch(&mut self, member: Member, host: &mut Out) {
        if let Some(guest) = self.guests.get_mut(&member) {
            guest.is_connected = false;
            self.end_deal(member, Refusal::PartnerLeft, host);
        }
    }

    pub(super) fn welcome_back(&mut self, member: Member, host: &mut Out) {
        self.brief(member, host);
        let Some(guest) = self.guests.get_mut(&member) else { return };

        guest.is_connected = true;
        self.end_deal(member, Refusal::PartnerLeft, host);
        self.announce(member, None);
        self.show_finds(member, host);
        self.show_spent(member, host);
        self.show_stall(member, host);
    }

    pub(super) fn watch_borders(&mut self, member: Member, host: &mut Out) {
        let (guest, at) = (&self.guests[&member], self.spot(member).at);
        let is_free = guest.bound.is_none() && guest.is_connected && self.world.tick >= guest.crosses_from;

        if is_free
            && self.require_standing(member).is_ok()
            && let Some(spot) =
                Border::all_of(self.id).find(|border| border.trigger.contains(at)).and_then(Border::arrival)
        {
            self.send_on(member, spot, host);
        }
    }

    /// To the copy where his party is.
    pub(super) fn send_on(&mut self, member: Member, spot: Spot, host: &mut Out) {
        let guest = &self.guests[&member];
        let beside = self
            .parties
            .of(guest.party)
            .map(|comrade| comrade.account)
            .filter(|&other| other != guest.account);

        host.transfer(member, passage(spot.zone, beside.collect(), &Note::Party(guest.party)));
        self.guest(member).bound = Some(Bound::Zone(spot));
    }

    pub(super) fn retire(&mut self, member: Member, host: &mut Out) -> Answer {
        self.require_standing(member)?;

        host.transfer(member, Stop::Gate.passage());
        self.guest(member).bound = Some(Bound::Gate);
        Ok(())
    }

    pub(super) fn turn_back(&mut self, member: Member, host: &mut Out) {
        if let Some(guest) = self.guests.get_mut(&member) {
            (guest.bound, guest.crosses_from) = (None, self.world.tick + REBUFFED);
        }
        tell(member, News::Refused(Refusal::NoPassage), host);
    }

    pub(super) fn depart(&mut self, member: Member, host: &mut Out) {
        self.arrivals.remove(&member);
        if !self.guests.contains_key(&member) {
            return;
        }
        self.end_deal(member, Refusal::PartnerLeft, host);
        self.announce(member, None);

        let Guest { account, unit, bound, .. } = self.guests[&member];
        if let Some(Bound::Zone(spot)) = bound {
            self.guest(member).hero_mut().spot = spot;
            for watcher in self.followers_of(account) {
                host.transfer(watcher, passage(spot.zone, vec![account], &Note::Follows(account)));
            }
        } else {
            self.guest(member).roll.is_playing = false;
            self.leave_party(member, host);
        }

        self.release(&Key::Roll(account), host);
        self.guests.remove(&member);
        self.world.vacate(unit);
    }

    /// Where one who was saved at a place stands, and faces. A map may have changed since.
    fn footing(&self, saved: Vec2) -> (Vec2, Vec2) {
        let (field, camp) = (self.world.field, self.world.field.camp(Army::Zheng));
        let is_open = field.has_room(saved, BODY_RADIUS / 2.0) && field.paths().is_reachable(camp, saved);
        let at = if is_open { saved } else { camp };

        let spawn = field.outline().spawns.iter().find(|spawn| spawn.at == at);
        (at, spawn.map_or((camp - at).normalize_or(Vec2::Y), |spawn| bearing(spawn.facing)))
    }
}

fn passage(zone: FieldId, beside: Vec<Account>, note: &Note) -> Passage {
    Passage { beside, note: codec::encode(note), ..Stop::Zone(zone).passage() }
}
