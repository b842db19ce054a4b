//! Invitations, from their sending until they are accepted, declined, withdrawn or expire.

use std::time::Duration;

use yanwu_protocol::{
    AccountId, Invitation, InvitationId, MatchEvent, Occasion, Place, Refusal, Reply, SideId,
};

use super::usual_options;
use crate::table::{Spot, Wish};
use crate::ushering::Deed;
use crate::{ConnectionId, Rooms};

const LIFETIME: Duration = Duration::from_secs(60);
/// From one account, and to one.
const MOST_OPEN: usize = 10;

#[derive(Clone)]
pub struct Pending {
    host: AccountId,
    guest: AccountId,
    occasion: Occasion,
    expires: Duration,
}

impl Pending {
    fn concerns(&self, account: AccountId) -> bool {
        self.host == account || self.guest == account
    }
}

impl Rooms {
    pub(super) fn invite(
        &mut self,
        host: AccountId,
        guest: AccountId,
        occasion: Occasion,
    ) -> Result<(), Refusal> {
        // Being blocked looks the same as their being offline.
        if guest == host
            || !self.lobby.visitors().contains_key(&guest)
            || self.context.blocks.part(host, guest)
        {
            return Err(Refusal::Unreachable);
        }
        self.check_occasion(host, guest, &occasion)?;

        let open = || self.matching.invitations.values();
        if open().any(|other| (other.host, other.guest, &other.occasion) == (host, guest, &occasion)) {
            return Ok(());
        }
        let counts = [
            open().filter(|other| other.host == host).count(),
            open().filter(|other| other.guest == guest).count(),
        ];
        if counts.iter().any(|&count| count >= MOST_OPEN) {
            return Err(Refusal::TooMany);
        }

        self.matching.invitations_so_far += 1;
        let id = InvitationId(self.matching.invitations_so_far);
        let expires = self.context.now + LIFETIME;
        self.matching.invitations.insert(id, Pending { host, guest, occasion, expires });

        self.lobby.tell_each([host, guest], self.describe(id), &mut self.context);
        Ok(())
    }

    /// An invitation that cannot be taken up just now stays open.
    pub(super) fn answer(
        &mut self,
        account: AccountId,
        id: InvitationId,
        accepts: bool,
    ) -> Result<(), Refusal> {
        let pending = self.matching.invitations.get(&id).filter(|pending| pending.concerns(account));
        let pending = pending.ok_or(Refusal::InvitationEnded)?.clone();

        let reply = match (account == pending.guest, accepts) {
            (true, true) => self.take_up(pending).map(|()| Reply::Accepted)?,
            (true, false) => Reply::Declined,
            (false, false) => Reply::Withdrawn,
            (false, true) => return Err(Refusal::NotFound),
        };
        self.end_invitations(reply, |_, other, _| other == id);
        Ok(())
    }

    pub(super) fn recall_invitations(&mut self, connection: ConnectionId, account: AccountId) {
        for (&id, _) in self.matching.invitations.iter().filter(|(_, pending)| pending.concerns(account)) {
            let invitation = self.describe(id);
            self.context.inform([connection], invitation);
        }
    }

    pub(super) fn end_invitations_of(&mut self, account: AccountId) {
        self.end_invitations(Reply::Withdrawn, |_, _, pending| pending.host == account);
        self.end_invitations(Reply::Expired, |_, _, pending| pending.guest == account);
    }

    pub(super) fn expire_invitations(&mut self) {
        self.end_invitations(Reply::Expired, |rooms, _, pending| pending.expires <= rooms.context.now);
        self.end_invitations(Reply::Withdrawn, |rooms, _, Pending { host, guest, occasion, .. }| {
            rooms.context.blocks.part(*host, *guest) || rooms.check_occasion(*host, *guest, occasion).is_err()
        });
    }

    fn check_occasion(&self, host: AccountId, guest: AccountId, occasion: &Occasion) -> Result<(), Refusal> {
        match occasion {
            &Occasion::Table(table) => {
                let sits_there = self.lobby.place_of(host) == Some(Place { table, seated: true });
                if sits_there && !self.worlds.is_zone(table.room) { Ok(()) } else { Err(Refusal::NotSeated) }
            }
            Occasion::Game(game) if *self.game(game)?.manifest.seats.end() < 2 => Err(Refusal::TableFull),
            Occasion::Game(_) => self.check_free(host),
            Occasion::Party if !self.lobby.visitors()[&host].friends.contains(&guest) => {
                Err(Refusal::NotFriends)
            }
            Occasion::Party => self.check_party_has_room(host),
        }
    }

    fn take_up(&mut self, Pending { host, guest, occasion, .. }: Pending) -> Result<(), Refusal> {
        self.check_occasion(host, guest, &occasion).map_err(|_| Refusal::InvitationEnded)?;

        match occasion {
            Occasion::Party => self.join_party(guest, host)?,
            Occasion::Table(table) => {
                let wish = Wish { is_invited: true, ..Wish::new(Spot::Beside(host), None) };
                self.order(Deed::Go(guest, table, wish), self.summoned([guest]))?;
            }
            Occasion::Game(game) => {
                let manifest = &self.game(&game)?.manifest;
                let (options, other_side) =
                    (usual_options(manifest), SideId((!manifest.sides.is_empty()).into()));

                let mut players = [(host, SideId(0)), (guest, other_side)];
                self.context.shuffle(&mut players);
                self.convene(&game, &players, &options)?;
            }
        }
        Ok(())
    }

    fn end_invitations(&mut self, reply: Reply, has_ended: impl Fn(&Self, InvitationId, &Pending) -> bool) {
        let ended = self.matching.invitations.iter().filter(|&(&id, pending)| has_ended(self, id, pending));

        for (id, both) in ended.map(|(&id, pending)| (id, [pending.host, pending.guest])).collect::<Vec<_>>()
        {
            self.matching.invitations.remove(&id);
            self.lobby.tell_each(both, MatchEvent::Replied(id, reply), &mut self.context);
        }
    }

    fn describe(&self, id: InvitationId) -> MatchEvent {
        let Pending { host, guest, occasion, expires } = self.matching.invitations[&id].clone();
        let [host, guest] = [host, guest].map(|account| self.lobby.contact(account));
        let seconds = expires.saturating_sub(self.context.now).as_secs() as u32;

        let options = match &occasion {
            Occasion::Table(table) => self.listing(*table).map(|listing| listing.options),
            Occasion::Game(game) => self.game(game).ok().map(|game| usual_options(&game.manifest)),
            Occasion::Party => None,
        };

        MatchEvent::Invited(Invitation {
            id,
            host,
            guest,
            occasion,
            options: options.unwrap_or_default(),
            seconds,
        })
    }
}
