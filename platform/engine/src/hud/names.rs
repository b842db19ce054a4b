//! What the HUD calls each member.

use yanwu_protocol::Person;
use yanwu_sdk::Member;

use super::Hud;
use crate::session::Session;

impl Hud {
    pub(super) fn name(&self, member: Member, person: &Person, session: &Session) -> String {
        self.texts.among((member, person), session.table.listing.iter().flat_map(yanwu_ui::company))
    }

    /// Whom a game's text means by a member.
    pub(super) fn who(&self, member: Member, session: &Session) -> Option<Person> {
        Some(match session.person(member)? {
            computer @ Person::Computer(_) => Person::Named(self.name(member, &computer, session)),
            person => person,
        })
    }
}
