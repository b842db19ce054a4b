//! A connection to one table, and what it knows.

use std::collections::{HashMap, VecDeque};

use tokio_util::task::AbortOnDropHandle;
use yanwu_net::Link;
use yanwu_protocol::{
    ClientMessage, Departure, Person, Purse, Secret, ServerMessage, Sitter, Summary, TableEvent, TableLine,
    TableListing, TableRequest, Transport,
};
use yanwu_sdk::{Member, Seat, live};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::itinerary::{Told, following};
use crate::{Endpoint, Error, Sender};

const CHAT_LINES_KEPT: usize = 200;

/// A connection to one table. It pings by itself. Dropping it closes it, but the place is kept for a while:
/// [`TableRequest::Leave`] gives that up.
#[derive(Debug)]
pub struct Table {
    server: Endpoint,
    connection: Connection,
    state: TableState,
    ticket: Secret,
    /// The connection that is being made to the node of the next zone.
    onward: Option<AbortOnDropHandle<Result<Self, Error>>>,
}

/// All that a table connection has been told, apart from the game's own updates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableState {
    /// The member that this connection is. A move to another zone replaces it.
    pub me: Member,
    /// It arrives just after attaching.
    pub listing: Option<TableListing>,
    /// Every player whom the server has named. [`TableRequest::Names`] asks for others.
    pub people: HashMap<Member, Person>,
    /// The first fifty. The listing counts them all.
    pub spectators: Vec<Person>,
    /// Whether this connection acts for the member. Of a member's connections, only the newest does.
    pub in_control: bool,
    /// How the last game ended, until the next starts.
    pub outcome: Option<Summary>,
    /// The last 200 lines, oldest first.
    pub chat: VecDeque<TableLine>,
    /// The chat of a world, which outlasts a move.
    pub relayed: VecDeque<live::ChatLine>,
    /// Why this member is no longer at the table, once that is so.
    pub removed: Option<Departure>,
    /// The last that was asked for, less what has been spent here since.
    pub purse: Option<Purse>,
    /// Whether the game is waiting for this member to act.
    pub is_my_turn: bool,
    /// A large table's listing leaves it out.
    own_seat: Option<(Seat, Sitter)>,
}

impl Table {
    /// Connects over TCP with the ticket of a pass. After a drop, the same ticket gets the seat back.
    pub async fn attach(server: &Endpoint, ticket: &Secret) -> Result<Self, Error> {
        Self::attach_over(server, ticket, Transport::Tcp).await
    }

    /// Likewise over the transport that the pass names. Where QUIC does not get through, TCP is used.
    pub async fn attach_over(
        server: &Endpoint,
        ticket: &Secret,
        preferred: Transport,
    ) -> Result<Self, Error> {
        following(server.clone(), |server| Self::reach(server, ticket.clone(), preferred)).await
    }

    /// At this node and no other.
    pub(crate) async fn reach(server: Endpoint, ticket: Secret, preferred: Transport) -> Result<Self, Error> {
        let (link, _) = reach(&server, preferred).await?;
        let is_quic = link.datagrams.is_some();

        match Self::show(&server, &ticket, link).await {
            // Some firewalls let the first few packets by.
            Err(Error::Network(_)) if is_quic => {
                Self::show(&server, &ticket, reach(&server, Transport::Tcp).await?.0).await
            }
            attached => attached,
        }
    }

    pub(crate) fn told(&self) -> Told {
        self.connection.told.clone()
    }

    /// The node that has the table.
    pub fn server(&self) -> &Endpoint {
        &self.server
    }

    async fn show(server: &Endpoint, ticket: &Secret, link: Link) -> Result<Self, Error> {
        let mut connection = Connection::open(link).await?;
        connection.sender.send(ClientMessage::Attach(ticket.clone()));

        match connection.receive().await? {
            ServerMessage::Table(TableEvent::Attached(me)) => {
                let (server, ticket) = (server.clone(), ticket.clone());
                Ok(Self { server, connection, state: TableState::new(me), ticket, onward: None })
            }
            _ => Err(Error::Malformed),
        }
    }

    /// What it has been told, up to the last event that was read.
    pub fn state(&self) -> &TableState {
        &self.state
    }

    /// The one in use, which may be TCP though QUIC was preferred.
    pub fn transport(&self) -> Transport {
        self.connection.transport()
    }

    /// What to attach over next, now that this error has ended the connection. QUIC gets no second chance
    /// once it has failed.
    pub fn transport_after(&self, error: &Error) -> Transport {
        if matches!(error, Error::Network(_)) { Transport::Tcp } else { self.transport() }
    }

    /// Clone it to send from another task or thread, and again after a [`TableEvent::Moved`].
    pub fn sender(&self) -> &Sender {
        &self.connection.sender
    }

    /// Queues a request, like [`Sender::send`]. Any answer or refusal comes from [`Self::next`].
    pub fn send(&self, request: TableRequest) {
        self.sender().send(ClientMessage::Table(request));
    }

    /// See [`Sender::send_unreliably`].
    pub fn send_unreliably(&self, request: Vec<u8>) {
        self.sender().send_unreliably(request);
    }

    /// The next event, which the state already reflects. It is safe to cancel.
    pub async fn next(&mut self) -> Result<TableEvent, Error> {
        loop {
            if let Some(onward) = &mut self.onward {
                let arrived = onward.await.expect("attaching does not panic");
                self.onward = None;
                return arrived.map(|other| self.move_to(other));
            }

            match self.next_unfollowed().await {
                Err(Error::Redirected(node)) => {
                    let (ticket, transport) = (self.ticket.clone(), self.transport());
                    let attaching = async move { Self::attach_over(&node, &ticket, transport).await };
                    self.onward = Some(AbortOnDropHandle::new(tokio::spawn(attaching)));
                }
                moved @ Ok(TableEvent::Moved(_)) => {
                    self.sender().follow();
                    return moved;
                }
                other => return other,
            }
        }
    }

    /// Crossing to another node looks like any other crossing.
    fn move_to(&mut self, Self { server, connection, state, .. }: Self) -> TableEvent {
        let event = TableEvent::Moved(state.me);

        (self.server, self.connection) = (server, connection);
        self.state.apply(&event);
        event
    }

    /// Likewise, for a caller that hands events on to another thread. Whoever acts on a [`TableEvent::Moved`] must
    /// then call [`Sender::follow`], and after an [`Error::Redirected`] must attach again.
    pub async fn next_unfollowed(&mut self) -> Result<TableEvent, Error> {
        let ServerMessage::Table(event) = self.connection.receive().await? else {
            return Err(Error::Malformed);
        };

        self.state.apply(&event);
        Ok(event)
    }
}

impl TableState {
    /// As it is just after [`TableEvent::Attached`]: in control, and with no listing yet.
    pub fn new(me: Member) -> Self {
        Self {
            me,
            listing: None,
            people: HashMap::new(),
            spectators: Vec::new(),
            in_control: true,
            outcome: None,
            chat: VecDeque::new(),
            relayed: VecDeque::new(),
            removed: None,
            purse: None,
            is_my_turn: false,
            own_seat: None,
        }
    }

    /// Takes in one event. [`Table::next`] does this for its own state.
    pub fn apply(&mut self, event: &TableEvent) {
        match event {
            TableEvent::Listing(listing) => {
                self.people.extend(listing.sitters().map(|sitter| (sitter.member, sitter.person.clone())));
                self.listing = Some(listing.clone());
            }
            TableEvent::Seated(seat, sitter) => {
                self.people.insert(sitter.member, sitter.person.clone());
                self.own_seat = Some((*seat, sitter.clone()));
            }
            TableEvent::Names(names) => self.people.extend(names.iter().cloned()),
            TableEvent::Control(in_control) => self.in_control = *in_control,
            TableEvent::Spectators(spectators) => self.spectators = spectators.clone(),
            TableEvent::Started(_) => self.outcome = None,
            TableEvent::Finished(summary) => {
                self.people
                    .extend(summary.players.iter().map(|player| (player.member, player.person.clone())));
                self.outcome = Some(summary.clone());
            }
            TableEvent::Chat(line) => keep(&mut self.chat, line.clone()),
            TableEvent::Relayed(line) => keep(&mut self.relayed, line.clone()),
            TableEvent::Moved(me) => (self.me, self.people) = (*me, HashMap::new()),
            TableEvent::Removed(departure) => (self.removed, self.is_my_turn) = (Some(*departure), false),
            TableEvent::Purse(purse) => self.purse = Some(purse.clone()),
            TableEvent::Spent(spent) => {
                for (ware, count) in self.purse.iter_mut().flat_map(|purse| &mut purse.bag) {
                    *count = count.saturating_sub((ware == spent).into());
                }
            }
            TableEvent::Turn(is_my_turn) => self.is_my_turn = *is_my_turn,
            _ => {}
        }
    }

    /// This connection's own player. A spectator has none.
    pub fn sitter(&self) -> Option<&Sitter> {
        self.place().map(|(_, sitter)| sitter)
    }

    /// Whether that player may add the computer, and remove others.
    pub fn is_owner(&self) -> bool {
        self.listing.as_ref().is_some_and(|listing| listing.owner == Some(self.me))
    }

    /// Where that player sits.
    pub fn seat(&self) -> Option<Seat> {
        self.place().map(|(seat, _)| seat)
    }

    fn place(&self) -> Option<(Seat, &Sitter)> {
        let listing = self.listing.as_ref()?;
        if listing.is_large() {
            return self.own_seat.as_ref().map(|(seat, sitter)| (*seat, sitter));
        }

        let mut seats = (0..=u16::MAX).map(Seat).zip(&listing.seats);
        seats.find_map(|(seat, sitter)| {
            Some((seat, sitter.as_ref().filter(|sitter| sitter.member == self.me)?))
        })
    }

    /// The name of the zone, if the table is a copy of one. It comes with the listing.
    pub fn zone(&self) -> Option<&str> {
        self.listing.as_ref()?.options.zone()
    }

    /// Whether a game is under way at the table.
    pub fn is_running(&self) -> bool {
        self.removed.is_none() && self.listing.as_ref().is_some_and(|listing| listing.playing)
    }
}

fn keep<T>(lines: &mut VecDeque<T>, line: T) {
    if lines.len() == CHAT_LINES_KEPT {
        lines.pop_front();
    }
    lines.push_back(line);
}
