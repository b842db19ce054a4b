//! Seating the computer.

use yanwu_protocol::{Departure, Person, Refusal, SideId, TableOptions};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{GameOption, Member, Seat};

use super::{Context, Occupant, Phase, Table};

impl Table {
    pub fn can_play_alone(&self) -> bool {
        self.manifest.has_bot || *self.manifest.seats.start() == 1
    }

    /// The default options, but with the game's own bots at this strength if it offers that.
    pub fn options_against(&self, strength: Strength) -> TableOptions {
        let value = match strength {
            Strength::Easy => "easy",
            Strength::Normal => "normal",
            Strength::Hard => "hard",
        };
        let is_offered = |option: &GameOption| {
            option.key == GameOption::BOTS && option.choices.iter().any(|choice| choice == value)
        };

        let mut options = TableOptions::default();
        if self.manifest.options.iter().any(is_offered) {
            options.choices.insert(GameOption::BOTS.to_owned(), value.to_owned());
        }
        options
    }

    /// Fills the seats that the game needs, so that it starts as soon as the one player connects.
    pub fn ready_with_computers(&mut self, strength: Strength) {
        for seat in 1..*self.manifest.seats.start() {
            self.add(Occupant::new(None, Person::Computer(strength), Some(Seat(seat))));
        }
        self.occupants.set_all_ready(|_| true);
    }

    pub(super) fn add_computer(&mut self, strength: Strength) -> Result<(), Refusal> {
        // A large table lists no seats, so nobody could remove it again.
        if !self.manifest.has_bot || self.is_large() {
            return Err(Refusal::NoComputer);
        }
        let sides = self.occupants.tallies(self.seats()).zip(0..).filter(|(tally, _)| tally.free() > 0);
        let (_, emptiest) = sides.min_by_key(|(tally, _)| tally.seated).ok_or(Refusal::TableFull)?;

        let seat = self.free_seat(SideId(emptiest), self.seats())?;
        self.check_open()?;

        let member = self.add(Occupant::new(None, Person::Computer(strength), Some(seat)));
        self.present(member);
        Ok(())
    }

    pub(super) fn remove_computer(&mut self, member: Member, context: &mut Context) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Playing(_)) {
            return Err(Refusal::GameUnderWay);
        }
        self.occupants.get(&member).filter(|occupant| occupant.account.is_none()).ok_or(Refusal::NotFound)?;

        self.remove(member, Departure::Left, context);
        Ok(())
    }

    /// They do not play on with nobody there.
    pub(super) fn dismiss_computers(&mut self) {
        for member in self.seated().map(|(member, ..)| member).collect::<Vec<_>>() {
            self.occupants.remove(member);
        }
    }
}
