//! Bringing players together: quick match, parties and invitations. None of it is stored, and an account's
//! part in it ends when it signs out.

mod grouping;
mod invitations;
mod parties;
mod queue;

use std::collections::{BTreeMap, HashMap};

use invitations::Pending;
use queue::Ticket;
use yanwu_protocol::{AccountId, InvitationId, MatchRequest, Refusal, TableOptions};
use yanwu_sdk::live::Clock;
use yanwu_sdk::{Manifest, Pace};

use crate::{ConnectionId, Rooms};

/// So that a stranger cannot hold a table game up for ever.
const CLOCK: Clock = Clock::PerMove { seconds: 60 };

#[derive(Default)]
pub struct Matching {
    /// By the leader of whoever is searching.
    tickets: BTreeMap<AccountId, Ticket>,
    /// For each of its members, the whole party, with its leader first.
    parties: HashMap<AccountId, Vec<AccountId>>,
    invitations: BTreeMap<InvitationId, Pending>,
    invitations_so_far: u64,
}

impl Matching {
    pub fn is_idle(&self) -> bool {
        self.tickets.is_empty() && self.invitations.is_empty()
    }
}

impl Rooms {
    pub(crate) fn match_request(&mut self, account: AccountId, request: MatchRequest) -> Result<(), Refusal> {
        match request {
            MatchRequest::Queue(game) => return self.queue(account, game),
            MatchRequest::TakeBots(strength) => return self.take_bots(account, strength),
            MatchRequest::Invite(guest, occasion) => return self.invite(account, guest, occasion),
            MatchRequest::Answer { invitation, accepts } => return self.answer(account, invitation, accepts),
            MatchRequest::Unqueue => self.end_search(account),
            MatchRequest::LeaveParty => self.leave_party(account),
        }
        Ok(())
    }

    /// Tells a new connection what its account's others know already.
    pub(crate) fn recall_matching(&mut self, connection: ConnectionId, account: AccountId) {
        self.announce_party(account);
        self.recall_invitations(connection, account);
    }

    pub(crate) fn stop_matching(&mut self, account: AccountId) {
        self.end_search(account);
        self.leave_party(account);
        self.end_invitations_of(account);
    }

    /// Called each second.
    pub(crate) fn advance_matching(&mut self) {
        self.expire_invitations();
        self.advance_queue();
    }
}

/// The options of a table that the server makes for a match.
fn usual_options(manifest: &Manifest) -> TableOptions {
    TableOptions { clock: (manifest.pace == Pace::Turns).then_some(CLOCK), ..TableOptions::default() }
}
