//! Props, which the game may accept, and gifts, which it never hears of.

use yanwu_protocol::{AccountId, Gift, Refusal, ServerMessage, TableEvent, Throw, Ware};
use yanwu_sdk::Member;
use yanwu_sdk::live::Event;

use super::run::Offer;
use super::{Context, Table, Tidings, connections};
use crate::{ConnectionId, PropId};

impl Table {
    /// `in_bag` is what the store had a moment ago, which may include some that are spent by now.
    pub fn offer_prop(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        key: String,
        in_bag: &[PropId],
    ) -> Result<(), Refusal> {
        let member = self.member_on(connection, account).ok_or(Refusal::NotAtTable)?;
        let prop = self.manifest.props.iter().find(|prop| prop.key == key).ok_or(Refusal::NotFound)?;
        let occupant = self.occupants.get_mut(member).ok_or(Refusal::NotAtTable)?;

        occupant.seat().ok_or(Refusal::NotSeated)?;
        if occupant.connections.last() != Some(&connection) {
            return Err(Refusal::NotInControl);
        }
        let run = self.phase.run().filter(|run| run.is_announced).ok_or(Refusal::NoGame)?;
        if prop.is_for_unrated && run.chronicle.is_rated() {
            return Err(Refusal::RatedGame);
        }
        let id = *in_bag.iter().find(|id| !occupant.offered.contains(id)).ok_or(Refusal::NotInBag)?;

        run.request(Event::PropUsed(member, key.clone()))?;
        run.offers.push_back(Offer { member, account, id, key, is_accepted: false });
        occupant.offered.insert(id);
        Ok(())
    }

    /// Tells players what came of their offers.
    pub(super) fn answer_offers(&mut self, offers: impl IntoIterator<Item = Offer>, context: &mut Context) {
        for Offer { member, account, id, key, is_accepted } in offers {
            if is_accepted {
                self.note_spent(account, Ware::Prop { game: self.manifest.id.clone(), key }, context);
            } else if let Some(occupant) = self.occupants.get_mut(member) {
                occupant.offered.remove(&id);
                context
                    .send(occupant.connections.last().copied(), ServerMessage::Refused(Refusal::PropRefused));
            }
        }
    }

    /// Checks a throw, before its gift is spent.
    pub fn aim(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        (gift, at): (Gift, Member),
        context: &Context,
    ) -> Result<Throw, Refusal> {
        let from = self.member_on(connection, account).ok_or(Refusal::NotAtTable)?;
        let target = self.occupants.get(&at).filter(|target| target.seat().is_some() && at != from);
        let target = target.ok_or(Refusal::NotFound)?;

        if target.account.is_some_and(|target| context.blocks.shuns(target, account)) {
            return Err(Refusal::Unreachable);
        }
        let throw = Throw {
            gift,
            from: (from, self.occupants[&from].person.clone()),
            at: (at, target.person.clone()),
        };

        if self.is_large() {
            self.throws.admit(context.now)?;
        }
        Ok(throw)
    }

    pub fn throw(&self, account: AccountId, throw: Throw, context: &mut Context) {
        self.note_spent(account, Ware::Gift(throw.gift), context);

        let witnesses = self.occupants.values().filter(|witness| !witness.shuns(account, &context.blocks));
        let witnesses: Vec<_> = connections(witnesses).collect();
        context.tell(witnesses, TableEvent::Thrown(throw));
    }

    fn note_spent(&self, account: AccountId, ware: Ware, context: &mut Context) {
        let own = self.occupants.member_for(account).map(|member| &self.occupants[&member]);

        context.tell(connections(own.into_iter()), TableEvent::Spent(ware));
        context.tidings.push_back((account, Tidings::CareerChanged));
    }
}
