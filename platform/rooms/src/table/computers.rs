//! Seating the computer.

use yanwu_protocol::{Person, Refusal, TableOptions};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{GameOption, Member};

use super::{Occupant, Table};

impl Table {
    pub fn can_play_alone(&self) -> bool {
        self.manifest.has_bot || *self.manifest.seats.start() == 1
    }

    /// The default options, but with the game's own bots at this strength if it offers that.
    pub fn options_against(&self, strength: Strength) -> TableOptions {
        let value = strength.choice();
        let is_offered = |option: &GameOption| {
            option.key == GameOption::BOTS && option.choices.iter().any(|choice| choice == value)
        };

        let mut options = TableOptions::default();
        if self.manifest.options.iter().any(is_offered) {
            options.choices.insert(GameOption::BOTS.to_owned(), value.to_owned());
        }
        options
    }

    /// Fills the seats that the game needs.
    pub fn fill_with_computers(&mut self, strength: Strength) {
        for _ in self.seated().count()..usize::from(*self.manifest.seats.start()) {
            let Ok(seat) = self.seat_on_emptiest_side() else { return };
            self.add(Occupant::new(None, Person::Computer(strength), Some(seat)));
        }
    }

    pub(super) fn add_computer(&mut self, owner: Member, strength: Strength) -> Result<(), Refusal> {
        // A large table lists no seats, so nobody could remove it again.
        if !self.manifest.has_bot || self.is_large() {
            return Err(Refusal::NoComputer);
        }
        self.check_owner(owner)?;
        let seat = self.seat_on_emptiest_side()?;
        self.check_open()?;

        let member = self.add(Occupant::new(None, Person::Computer(strength), Some(seat)));
        self.present(member);
        Ok(())
    }

    /// They do not play on with nobody there.
    pub(super) fn dismiss_computers(&mut self) {
        for member in self.seated().map(|(member, ..)| member).collect::<Vec<_>>() {
            self.occupants.remove(member);
        }
    }
}
