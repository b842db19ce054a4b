//! What people are called at a table. Computers of one strength would share a name, so they are numbered.

use yanwu_protocol::{Person, Sitter, TableListing};
use yanwu_sdk::{Member, Text};

use crate::Texts;

impl Texts {
    pub fn sitter(&self, sitter: &Sitter, listing: &TableListing) -> String {
        self.among((sitter.member, &sitter.person), company(listing))
    }

    /// `company` is everyone who plays.
    pub fn among<'a>(
        &self,
        (member, person): (Member, &Person),
        company: impl Iterator<Item = (Member, &'a Person)>,
    ) -> String {
        let Person::Computer(strength) = *person else { return self.person(person) };
        let alike = Vec::from_iter(company.filter(|(_, other)| *other == person).map(|(member, _)| member));
        if alike.len() < 2 || !alike.contains(&member) {
            return self.person(person);
        }

        // In the order that they came, since a rematch moves everyone round.
        let number = alike.iter().filter(|&&other| other <= member).count();
        let name = Text::new("computer-numbered").with("strength", self.strength(strength));
        self.say(&name.with("number", number))
    }
}

pub fn company(listing: &TableListing) -> impl Iterator<Item = (Member, &Person)> {
    listing.sitters().map(|sitter| (sitter.member, &sitter.person))
}

#[test]
fn only_computers_that_play_with_their_like_are_numbered_and_not_by_seat() {
    use yanwu_sdk::live::Strength::{Easy, Hard};

    let texts = Texts::new(crate::Language::English);
    let [easy, hard, ann] = [Person::Computer(Easy), Person::Computer(Hard), Person::Named("Ann".into())];
    let company = [(Member(7), &easy), (Member(4), &easy), (Member(5), &hard), (Member(1), &ann)];
    let name = |who| texts.among(who, company.into_iter());

    assert_eq!(company.map(name), ["Computer 2 (Easy)", "Computer 1 (Easy)", "Computer (Hard)", "Ann"]);
    assert_eq!(name((Member(2), &easy)), "Computer (Easy)");
}
