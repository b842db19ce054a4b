//! Friends who queue together.

use yanwu_protocol::{AccountId, MatchEvent, PARTY_SIZE, Refusal};

use crate::Rooms;

impl Rooms {
    /// With its leader first. Someone in no party is alone in this.
    pub(super) fn party_of(&self, account: AccountId) -> Vec<AccountId> {
        self.matching.parties.get(&account).cloned().unwrap_or_else(|| vec![account])
    }

    pub(super) fn check_party_has_room(&self, host: AccountId) -> Result<(), Refusal> {
        if self.party_of(host).len() < PARTY_SIZE { Ok(()) } else { Err(Refusal::PartyTooLarge) }
    }

    pub(super) fn join_party(&mut self, guest: AccountId, host: AccountId) -> Result<(), Refusal> {
        if self.party_of(host).contains(&guest) {
            return Ok(());
        }
        self.check_party_has_room(host)?;

        self.leave_party(guest);
        [guest, host].into_iter().for_each(|account| self.end_search(account));
        self.set_party([self.party_of(host), vec![guest]].concat());
        Ok(())
    }

    pub(super) fn leave_party(&mut self, account: AccountId) {
        let Some(mut others) = self.matching.parties.get(&account).cloned() else { return };
        others.retain(|&other| other != account);

        self.end_search(account);
        self.set_party(vec![account]);
        self.set_party(others);
    }

    /// To all its members, if the account is in one.
    pub(crate) fn announce_party(&mut self, account: AccountId) {
        if let Some(members) = self.matching.parties.get(&account) {
            let party = MatchEvent::Party(members.iter().map(|&member| self.lobby.contact(member)).collect());
            self.lobby.tell_each(members.iter().copied(), party, &mut self.context);
        }
    }

    fn set_party(&mut self, members: Vec<AccountId>) {
        if let [alone] = members[..] {
            self.matching.parties.remove(&alone);
            return self.lobby.tell(alone, MatchEvent::Party(Vec::new()), &mut self.context);
        }

        self.matching.parties.extend(members.iter().map(|&member| (member, members.clone())));
        self.announce_party(members[0]);
    }
}
