//! Sitting, changing sides, watching and leaving.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use yanwu_protocol::{
    AccountId, Departure, PASSWORD_LENGTH, Password, Person, Refusal, SideId, TableEvent, TableOptions,
    Watching,
};
use yanwu_sdk::{Member, Seat};

use super::{Chat, Context, Occupant, Phase, Table, Tidings};

pub const MAX_SPECTATORS: usize = 1000;

/// How someone wants to join a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub spot: Spot,
    pub password: Option<Password>,
    /// With some, only as the first to sit.
    #[serde(with = "yanwu_protocol::as_json")]
    pub options: Option<TableOptions>,
    /// Then they need no password, and may have been removed before.
    pub is_invited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    Seat(Seat),
    /// Any of its free seats.
    Side(SideId),
    /// On this account's side, or if that is full, any other.
    Beside(AccountId),
    Gallery,
}

/// Someone whom [`Table::admit`] has let in, and the table's terms once they have joined.
pub struct Admission {
    pub account: AccountId,
    pub seat: Option<Seat>,
    lock: Option<[u8; 32]>,
    options: TableOptions,
}

impl Wish {
    pub fn new(spot: Spot, password: Option<Password>) -> Self {
        Self { spot, password, options: None, is_invited: false }
    }
}

impl Table {
    pub fn is_empty(&self) -> bool {
        self.occupants.is_empty() && matches!(self.phase, Phase::Waiting)
    }

    /// Whether leaving would lose the account a game. A zone has none to lose.
    pub fn is_playing(&self, account: AccountId) -> bool {
        matches!(self.phase, Phase::Playing(_))
            && !self.is_zone()
            && self
                .occupants
                .member_for(account)
                .is_some_and(|member| self.occupants[&member].seat().is_some())
    }

    pub fn admit(
        &self,
        account: AccountId,
        Wish { spot, password, options, is_invited }: Wish,
    ) -> Result<Admission, Refusal> {
        if matches!(self.phase, Phase::Closing(_)) {
            return Err(Refusal::TableClosing);
        }
        let key =
            password.filter(|password| !password.0.is_empty()).map(|typed| self.key(&typed)).transpose()?;
        let is_stranger = !is_invited && self.occupants.member_for(account).is_none();
        if is_stranger && self.lock.is_some() && self.lock != key {
            return Err(Refusal::WrongTablePassword);
        }
        if is_stranger && self.unwelcome.contains(&account) {
            return Err(Refusal::Unwelcome);
        }

        let is_opening = spot != Spot::Gallery && !self.occupants.has_human_player();
        let (lock, options) = match options {
            options if is_opening => (key, options.unwrap_or_default()),
            Some(_) => return Err(Refusal::SeatTaken),
            None => (self.lock, self.options.clone()),
        };
        let seat = self.find(spot, options.seats(&self.manifest))?;

        if is_opening {
            options.check(&self.manifest)?;
        }
        Ok(Admission { account, seat, lock, options })
    }

    /// Admits one of those for whom the server has taken this table.
    pub fn appoint(
        &self,
        account: AccountId,
        side: SideId,
        options: &TableOptions,
    ) -> Result<Admission, Refusal> {
        let seat = self.free_seat(side, options.seats(&self.manifest))?;
        Ok(Admission { account, seat: Some(seat), lock: None, options: options.clone() })
    }

    /// So that the game starts as soon as they have connected.
    pub fn ready_everyone(&mut self) {
        self.occupants.set_all_ready(|_| true);
    }

    pub fn rename(&mut self, account: AccountId, person: Person) {
        if let Some(occupant) =
            self.occupants.member_for(account).and_then(|member| self.occupants.get_mut(member))
        {
            (occupant.person, self.changed) = (person, true);
        }
    }

    pub fn join(&mut self, admission: Admission, person: Person, rating: Option<i32>, context: &mut Context) {
        let mut occupant = Occupant::new(Some(admission.account), person, admission.seat);
        occupant.rating = rating;

        let member = self.add(occupant);
        self.unwelcome.remove(&admission.account);
        if self.occupants.has_human_player() {
            (self.lock, self.options) = (admission.lock, admission.options);
        }

        if self.options.watching == Watching::Forbidden {
            for spectator in self.occupants.spectators().map(|(member, _)| member).collect::<Vec<_>>() {
                self.remove(spectator, Departure::Excluded, context);
            }
        }
        // Their window has yet to connect, and may never.
        self.await_return(member, context);
    }

    pub(super) fn change_side(&mut self, member: Member, side: SideId) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Playing(_)) {
            return Err(Refusal::GameUnderWay);
        }
        if self.side_of(&self.occupants[&member]).ok_or(Refusal::NotFound)? != side {
            self.occupants.reseat([(member, self.free_seat(side, self.seats())?)]);
            self.changed = true;
        }
        Ok(())
    }

    pub fn leave(&mut self, account: AccountId, departure: Departure, context: &mut Context) {
        if let Some(member) = self.occupants.member_for(account) {
            self.remove(member, departure, context);
        }
    }

    pub fn remove(&mut self, member: Member, departure: Departure, context: &mut Context) {
        let Some(occupant) = self.vacate(member, context) else { return };
        let was_seated = occupant.seat().is_some();
        context
            .tidings
            .extend(occupant.account.map(|account| (account, Tidings::Departed(self.id, departure))));
        context.tell(occupant.connections, TableEvent::Removed(departure));

        if was_seated && !self.occupants.has_human_player() && !self.is_zone() {
            self.dismiss_computers();
            self.unwelcome.clear();
            (self.lock, self.options) = (None, TableOptions::default());
        }
        if self.occupants.is_empty() {
            (self.chat, self.last_game) = (Chat::default(), None);
        }
    }

    /// Frees a member's place, and tells the game.
    pub(super) fn vacate(&mut self, member: Member, context: &mut Context) -> Option<Occupant> {
        let occupant = self.occupants.remove(member)?;
        self.changed = true;

        if let Some(run) = self.phase.run() {
            run.depart(member, &occupant);
        }
        self.stop_waiting_for(member, context);
        Some(occupant)
    }

    /// The roster is stored, so it holds a hash and not the password.
    fn key(&self, password: &Password) -> Result<[u8; 32], Refusal> {
        if password.0.chars().count() > *PASSWORD_LENGTH.end() {
            return Err(Refusal::BadPassword);
        }
        Ok(Sha256::digest(format!("{}/{}/{}", self.id.room.0, self.id.number, password.0)).into())
    }

    /// The seat, if any, that a newcomer gets at a table with this many.
    fn find(&self, spot: Spot, seats: u16) -> Result<Option<Seat>, Refusal> {
        let seat = match spot {
            Spot::Gallery if self.options.watching == Watching::Forbidden => {
                return Err(Refusal::NoSpectators);
            }
            Spot::Gallery if self.occupants.spectators().len() >= MAX_SPECTATORS => {
                return Err(Refusal::TableFull);
            }
            Spot::Gallery => return Ok(None),
            Spot::Seat(seat) if seat.0 >= seats => return Err(Refusal::NotFound),
            Spot::Seat(seat) if self.occupants.is_taken(seat) => return Err(Refusal::SeatTaken),
            Spot::Seat(seat) => seat,
            Spot::Side(side) => self.free_seat(side, seats)?,
            Spot::Beside(friend) => {
                let side = self
                    .occupants
                    .member_for(friend)
                    .and_then(|friend| self.side_of(&self.occupants[&friend]));
                side.and_then(|side| self.occupants.free_seat(side, seats))
                    .map_or_else(|| self.seat_on_emptiest_side(), Ok)?
            }
        };

        self.check_open()?;
        Ok(Some(seat))
    }

    pub(super) fn free_seat(&self, side: SideId, seats: u16) -> Result<Seat, Refusal> {
        if side.index() >= self.manifest.sides.len().max(1) {
            return Err(Refusal::NotFound);
        }
        self.occupants.free_seat(side, seats).ok_or(Refusal::SideFull)
    }

    pub(super) fn seat_on_emptiest_side(&self) -> Result<Seat, Refusal> {
        let sides = self.occupants.tallies(self.seats()).zip(0..).filter(|(tally, _)| tally.free() > 0);
        let (_, emptiest) = sides.min_by_key(|(tally, _)| tally.seated).ok_or(Refusal::TableFull)?;

        self.free_seat(SideId(emptiest), self.seats())
    }

    /// Whether a free seat can be taken now. A live game that everyone has left is about to be dropped.
    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        if self.tournament().is_some() {
            return Err(Refusal::Reserved);
        }
        if matches!(self.phase, Phase::Playing(_)) && !(self.is_live() && self.occupants.has_human_player()) {
            return Err(Refusal::GameUnderWay);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, occupant: Occupant) -> Member {
        self.members_so_far = self.members_so_far.wrapping_add(1);
        let member = Member(self.members_so_far);

        self.occupants.insert(member, occupant);
        self.changed = true;
        member
    }
}
