//! Parties. No table owns one: each general carries his membership from zone to zone, and each zone says once a
//! second who of a party is there. So a party outlasts any one zone, and ends with its last member's evening.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Account, Member};

use super::posts::{Contents, Post};
use super::{Answer, Out, Zone};
use crate::campaign::tell;
use crate::hero::Name;
use crate::lore::LORE;
use crate::wire::{Companion, News, PartyAsk, Refusal};

/// One who has not been heard of for this long is no longer in the party.
const SILENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Membership {
    party: u64,
    /// The lowest leads.
    rank: u32,
}

pub struct Invitation {
    party: u64,
    inviter: Account,
    until: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Comrade {
    pub account: Account,
    rank: u32,
    companion: Companion,
}

/// What this zone has heard of each party, in order of rank, and when.
#[derive(Default)]
pub struct Parties(BTreeMap<u64, Vec<(Comrade, Duration)>>);

impl Parties {
    pub fn of(&self, membership: Option<Membership>) -> impl Iterator<Item = &Comrade> {
        membership.into_iter().flat_map(|membership| self.comrades(membership.party))
    }

    pub fn hear(&mut self, party: u64, comrades: Vec<Comrade>, now: Duration) {
        let known = self.0.entry(party).or_default();

        known.retain(|(old, _)| comrades.iter().all(|new| new.account != old.account));
        known.extend(comrades.into_iter().map(|comrade| (comrade, now)));
        known.sort_by_key(|(comrade, _)| (comrade.rank, comrade.account));
    }

    pub fn forget(&mut self, party: u64, account: Account) {
        self.0.entry(party).and_modify(|known| known.retain(|(comrade, _)| comrade.account != account));
    }

    fn comrades(&self, party: u64) -> impl Iterator<Item = &Comrade> {
        self.0.get(&party).into_iter().flatten().map(|(comrade, _)| comrade)
    }
}

impl Zone {
    pub(super) fn answer_party(&mut self, member: Member, ask: PartyAsk, host: &mut Out) -> Answer {
        match ask {
            PartyAsk::Invite(name) => self.invite(member, name, host),
            PartyAsk::Answer { accepts } => self.answer_invitation(member, accepts, host),
            PartyAsk::Dismiss(name) => self.dismiss(member, &name, host),
            PartyAsk::Leave => {
                self.leave_party(member, host);
                Ok(())
            }
        }
    }

    /// One who has only invited others is in none.
    pub(super) fn party_of(&self, member: Member) -> Option<u64> {
        let guest = &self.guests[&member];
        let has_company = self.parties.of(guest.party).any(|comrade| comrade.account != guest.account);

        guest.party.filter(|_| has_company).map(|membership| membership.party)
    }

    pub(super) fn guests_in(&self, party: u64) -> impl Iterator<Item = Member> {
        let members =
            self.guests.iter().filter(move |(_, guest)| guest.party.is_some_and(|own| own.party == party));
        members.map(|(&member, _)| member)
    }

    /// A general, and those of his party who are near him.
    pub(super) fn sharers(&self, member: Member) -> Vec<Member> {
        let Some(Membership { party, .. }) = self.guests[&member].party else { return vec![member] };
        let is_near = |other: &Member| {
            self.general(member).distance_to(self.general(*other)) <= LORE.tuning.reach.sharing
        };

        self.guests_in(party).filter(is_near).collect()
    }

    /// Call it once a second.
    pub(super) fn muster_parties(&mut self, host: &mut Out) {
        self.parties.0.retain(|_, known| {
            known.retain(|&(_, heard)| host.now() < heard + SILENCE);
            !known.is_empty()
        });

        let mut parties: Vec<_> = self.guests.values().filter_map(|guest| Some(guest.party?.party)).collect();
        parties.sort_unstable();
        parties.dedup();

        for party in parties {
            // Two may have taken the last place at once, in different zones.
            for account in
                Vec::from_iter(self.parties.comrades(party).skip(Companion::MOST).map(|late| late.account))
            {
                self.expel(party, account, Refusal::PartyFull, host);
            }
            self.declare(party, host);

            let companions: Vec<_> =
                self.parties.comrades(party).map(|comrade| comrade.companion.clone()).collect();
            let companions = if companions.len() > 1 { companions } else { Vec::new() };
            self.guests_in(party).for_each(|member| tell(member, News::Party(companions.clone()), host));
        }
    }

    pub(super) fn pass_invitation(
        &mut self,
        member: Member,
        party: u64,
        (inviter, name): (Account, Name),
        host: &mut Out,
    ) -> Answer {
        if self.party_of(member).is_some() || self.guests[&member].account == inviter {
            return Err(Refusal::AlreadyInParty);
        }

        let until = LORE.tuning.times.answering.after(self.world.tick);
        self.guest(member).invitation = Some(Invitation { party, inviter, until });
        tell(member, News::Invited(name), host);
        Ok(())
    }

    pub(super) fn expel(&mut self, party: u64, account: Account, reason: Refusal, host: &mut Out) {
        let member = self.guests_in(party).find(|member| self.guests[member].account == account);

        if let Some(member) = member {
            self.leave_party(member, host);
            tell(member, News::Refused(reason), host);
        }
    }

    pub(super) fn leave_party(&mut self, member: Member, host: &mut Out) {
        let guest = self.guest(member);

        if let Some(Membership { party, .. }) = guest.party.take() {
            Post::Left { party, account: guest.account }.publish(host);
            tell(member, News::Party(Vec::new()), host);
        }
    }

    fn invite(&mut self, member: Member, name: Name, host: &mut Out) -> Answer {
        let founded = Membership { party: self.random.below(usize::MAX) as u64, rank: 0 };
        let guest = self.guest(member);
        let (party, inviter) = (guest.party.get_or_insert(founded).party, guest.account);
        if self.parties.comrades(party).count() >= Companion::MOST {
            return Err(Refusal::PartyFull);
        }

        self.declare(party, host);
        self.send_letter(member, name, Contents::Invitation { party, inviter }, host);
        Ok(())
    }

    /// Only the leader may. Whichever zone has the one who is dismissed carries it out.
    fn dismiss(&self, member: Member, name: &Name, host: &mut Out) -> Answer {
        let party = self.party_of(member).ok_or(Refusal::NoParty)?;
        let mut comrades = self.parties.comrades(party);

        if comrades.next().is_none_or(|leader| leader.account != self.guests[&member].account) {
            return Err(Refusal::NotLeader);
        }

        let dismissed = comrades.find(|comrade| comrade.companion.name == *name).ok_or(Refusal::Gone)?;
        Post::Dismissed { party, account: dismissed.account }.publish(host);
        Ok(())
    }

    /// One who joins a party that is in another copy of his zone goes there.
    fn answer_invitation(&mut self, member: Member, accepts: bool, host: &mut Out) -> Answer {
        let tick = self.world.tick;
        let invitation = self.guest(member).invitation.take().filter(|invitation| tick < invitation.until);
        let Invitation { party, inviter, .. } = invitation.ok_or(Refusal::Gone)?;
        if !accepts {
            Post::Declined { inviter }.publish(host);
            return Ok(());
        }

        let comrades: Vec<_> = self.parties.comrades(party).cloned().collect();
        let rank = comrades.last().ok_or(Refusal::Gone)?.rank + 1;
        if comrades.len() >= Companion::MOST {
            return Err(Refusal::PartyFull);
        }
        self.leave_party(member, host);
        self.guest(member).party = Some(Membership { party, rank });
        self.declare(party, host);

        if self.guests_in(party).count() == 1
            && comrades.iter().any(|comrade| comrade.companion.spot.zone == self.id)
        {
            self.send_on(member, self.spot(member), host);
        }
        Ok(())
    }

    fn declare(&self, party: u64, host: &mut Out) {
        let comrade = |member: Member| {
            let (guest, hero, health) =
                (&self.guests[&member], self.hero(member), self.general(member).share_of_health());
            let companion = Companion {
                name: hero.name.clone(),
                element: hero.element,
                level: hero.level,
                health,
                spot: self.spot(member),
            };
            Some(Comrade { account: guest.account, rank: guest.party?.rank, companion })
        };
        Post::Presence { party, comrades: self.guests_in(party).filter_map(comrade).collect() }.publish(host);
    }
}
