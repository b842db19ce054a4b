//! What the HUD calls each member. Computers of one strength would share a name, so they are numbered.

use yanwu_protocol::Person;
use yanwu_sdk::{Member, Text};

use super::Hud;
use crate::session::Session;

impl Hud {
    pub(super) fn name(&self, member: Member, person: &Person, session: &Session) -> String {
        self.numbered(member, person, session).unwrap_or_else(|| self.texts.person(person))
    }

    /// Whom a game's text means by a member.
    pub(super) fn who(&self, member: Member, session: &Session) -> Option<Person> {
        let person = session.person(member)?;
        Some(self.numbered(member, &person, session).map_or(person, Person::Named))
    }

    fn numbered(&self, member: Member, person: &Person, session: &Session) -> Option<String> {
        let Person::Computer(strength) = *person else { return None };
        let alike = session.table.listing.as_ref()?.sitters().filter(|sitter| sitter.person == *person);
        let number = number_among(member, &Vec::from_iter(alike.map(|sitter| sitter.member)))?;

        let name = Text::new("computer-numbered").with("strength", self.texts.strength(strength));
        Some(self.texts.say(&name.with("number", number)))
    }
}

/// In the order that they came, since a rematch moves everyone round.
fn number_among(member: Member, alike: &[Member]) -> Option<usize> {
    let number = alike.iter().filter(|&&other| other <= member).count();
    (alike.len() > 1 && alike.contains(&member)).then_some(number)
}

#[test]
fn only_those_who_sit_with_their_like_are_numbered_and_not_by_seat() {
    let numbers = [7, 4, 5].map(|member| number_among(Member(member), &[Member(7), Member(4)]));

    assert_eq!(numbers, [Some(2), Some(1), None]);
    assert_eq!(number_among(Member(4), &[Member(4)]), None);
}
