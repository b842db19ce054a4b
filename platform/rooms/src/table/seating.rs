//! Sitting, watching and leaving.

use yanwu_protocol::{
    AccountId, Departure, PASSWORD_LENGTH, Password, Person, Refusal, ServerMessage, TableEvent,
};
use yanwu_sdk::{Member, Seat};

use super::{Context, Occupant, Phase, Table};
use crate::alarms::Alarm;

const MAX_SPECTATORS: usize = 1000;

/// Someone whom [`Table::admit`] has let in.
pub struct Arrival {
    pub account: AccountId,
    pub person: Person,
    pub seat: Option<Seat>,
    /// The table's password once they have joined.
    pub lock: Option<Password>,
}

impl Table {
    pub fn is_empty(&self) -> bool {
        self.occupants.is_empty() && matches!(self.phase, Phase::Waiting)
    }

    pub fn can_play_alone(&self) -> bool {
        self.manifest.has_bot || *self.manifest.seats.start() == 1
    }

    pub fn is_playing(&self, account: AccountId) -> bool {
        matches!(self.phase, Phase::Playing(_))
            && self.seated().any(|(_, _, occupant)| occupant.account == Some(account))
    }

    /// Checks that the account may take this seat, or watch. Returns the table's password if it does.
    pub fn admit(
        &self,
        account: AccountId,
        seat: Option<Seat>,
        password: Option<Password>,
    ) -> Result<Option<Password>, Refusal> {
        if matches!(self.phase, Phase::Closing(_)) {
            return Err(Refusal::TableClosing);
        }
        if password.as_ref().is_some_and(|password| password.0.chars().count() > *PASSWORD_LENGTH.end()) {
            return Err(Refusal::BadPassword);
        }
        if self.lock.is_some() && self.lock != password && self.member_for(account).is_none() {
            return Err(Refusal::WrongTablePassword);
        }

        match seat {
            Some(seat) => self.check_seat(seat)?,
            None if self.spectators() >= MAX_SPECTATORS => return Err(Refusal::TableFull),
            None => {}
        }

        let first_to_sit = seat.is_some() && !self.has_human_player();
        Ok(if first_to_sit { password.filter(|password| !password.0.is_empty()) } else { self.lock.clone() })
    }

    pub fn join(&mut self, arrival: Arrival, context: &mut Context) {
        let member = self.add(Some(arrival.account), arrival.person, arrival.seat);
        self.lock = arrival.lock.filter(|_| self.has_human_player());

        // Their window has yet to connect, and may never.
        context.alarms.set(self.id, Alarm::Grace(member), context.now + context.grace);
    }

    /// Fills the seats that the game needs, so that it starts as soon as the one player connects.
    pub fn ready_with_computers(&mut self) {
        for seat in 1..*self.manifest.seats.start() {
            self.add(None, Person::Computer, Some(Seat(seat)));
        }
        self.occupants.values_mut().for_each(|occupant| occupant.ready = true);
    }

    pub(super) fn add_computer(&mut self) -> Result<(), Refusal> {
        if !self.manifest.has_bot {
            return Err(Refusal::NoComputer);
        }
        let mut seats = (0..*self.manifest.seats.end()).map(Seat);
        let seat = seats.find(|&seat| self.check_seat(seat).is_ok()).ok_or(Refusal::TableFull)?;

        let member = self.add(None, Person::Computer, Some(seat));
        if let Some(run) = self.phase.run() {
            run.arrive(member, &self.occupants[&member]);
        }
        Ok(())
    }

    pub fn leave(&mut self, account: AccountId, departure: Departure, context: &mut Context) {
        if let Some(member) = self.member_for(account) {
            self.remove(member, departure, context);
        }
    }

    pub(super) fn remove(&mut self, member: Member, departure: Departure, context: &mut Context) {
        let Some(occupant) = self.occupants.remove(&member) else { return };
        self.changed = true;

        if let Some(run) = self.phase.run() {
            run.depart(member, &occupant);
        }
        context.alarms.cancel(self.id, Alarm::Grace(member));
        context.departures.extend(occupant.account.map(|account| (account, departure)));
        context.send(occupant.connections, ServerMessage::Table(TableEvent::Removed(departure)));

        if !self.has_human_player() {
            self.occupants.retain(|_, occupant| occupant.account.is_some());
            self.lock = None;
        }
        if self.occupants.is_empty() {
            self.chat.clear();
        }
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.0 >= *self.manifest.seats.end() {
            return Err(Refusal::NotFound);
        }
        if self.seated().any(|(_, taken, _)| taken == seat) {
            return Err(Refusal::SeatTaken);
        }
        // A live game that everyone has left is about to be dropped.
        if matches!(self.phase, Phase::Playing(_)) && !(self.is_live() && self.has_human_player()) {
            return Err(Refusal::GameUnderWay);
        }
        Ok(())
    }

    fn add(&mut self, account: Option<AccountId>, person: Person, seat: Option<Seat>) -> Member {
        self.members_so_far = self.members_so_far.wrapping_add(1);
        let member = Member(self.members_so_far);

        let ready = account.is_none();
        self.occupants
            .insert(member, Occupant { account, person, seat, ready, score: None, connections: Vec::new() });
        self.changed = true;
        member
    }
}
