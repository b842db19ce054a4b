//! Table connections: coming, going, and what they ask for.

use yanwu_protocol::{
    AccountId, ChatLine, Departure, Refusal, ServerMessage, TableEvent, TableRequest, clean_chat,
};
use yanwu_sdk::Member;

use super::{Context, Occupant, Phase, Table};
use crate::ConnectionId;
use crate::alarms::Alarm;

/// Past this, the oldest is closed. It is most likely one that dropped without a word.
const MAX_CONNECTIONS_PER_MEMBER: usize = 4;
const CHAT_LINES_KEPT: usize = 30;

impl Table {
    pub fn attach(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let member = self.member_for(account).ok_or(Refusal::NotAtTable)?;
        context.alarms.cancel(self.id, Alarm::Grace(member));

        let connections = &mut self.occupant(member).connections;
        context.send(connections.last().copied(), ServerMessage::Table(TableEvent::Control(false)));
        if connections.len() == MAX_CONNECTIONS_PER_MEMBER {
            context.send([connections.remove(0)], ServerMessage::Goodbye(Refusal::NotInControl));
        }
        connections.push(connection);

        let history = self.chat.iter().cloned().map(TableEvent::Chat);
        for event in
            [TableEvent::Attached(member)].into_iter().chain(history).chain(self.progress_for(member))
        {
            context.send([connection], ServerMessage::Table(event));
        }

        self.changed = true;
        if let Some(run) = self.phase.run() {
            run.arrive(member, &self.occupants[&member]);
        }
        Ok(())
    }

    pub fn detach(&mut self, connection: ConnectionId, account: AccountId, context: &mut Context) {
        let Some(member) = self.member_on(connection, account) else { return };

        let connections = &mut self.occupant(member).connections;
        let was_in_control = connections.last() == Some(&connection);
        connections.retain(|&other| other != connection);

        match connections.last().copied() {
            Some(heir) if was_in_control => {
                context.send([heir], ServerMessage::Table(TableEvent::Control(true)));
                if let Some(run) = self.phase.run() {
                    run.arrive(member, &self.occupants[&member]);
                }
            }
            Some(_) => {}
            None => {
                context.alarms.set(self.id, Alarm::Grace(member), context.now + context.grace);
                self.changed = true;
                if let Some(run) = self.phase.run() {
                    run.disconnect(member, &self.occupants[&member]);
                }
            }
        }
    }

    pub fn request(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        request: TableRequest,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let member = self.member_on(connection, account).ok_or(Refusal::NotAtTable)?;
        let occupant = &self.occupants[&member];

        match request {
            TableRequest::Chat(text) => self.say(member, &text, context),
            _ if occupant.connections.last() != Some(&connection) => Err(Refusal::NotInControl),
            TableRequest::Leave => {
                self.remove(member, Departure::Left, context);
                Ok(())
            }
            _ if occupant.seat.is_none() => Err(Refusal::NotSeated),
            TableRequest::Ready(ready) => self.set_ready(member, ready),
            TableRequest::AddComputer => self.add_computer(),
            TableRequest::Game(request) => self.phase.run().ok_or(Refusal::NoGame)?.request(member, request),
        }
    }

    /// The account's member, if this connection is one of its present ones.
    fn member_on(&self, connection: ConnectionId, account: AccountId) -> Option<Member> {
        self.member_for(account).filter(|member| self.occupants[member].connections.contains(&connection))
    }

    fn occupant(&mut self, member: Member) -> &mut Occupant {
        self.occupants.get_mut(&member).expect("the member was just looked up")
    }

    /// What someone who has just connected missed: the start of this game, or the end of their last.
    fn progress_for(&self, member: Member) -> Option<TableEvent> {
        match (&self.phase, &self.last_game) {
            (Phase::Playing(_), _) => Some(TableEvent::Started),
            (_, Some((players, outcome))) if players.contains(&member) => {
                Some(TableEvent::Finished(outcome.clone()))
            }
            _ => None,
        }
    }

    fn set_ready(&mut self, member: Member, ready: bool) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Playing(_)) {
            return Err(Refusal::GameUnderWay);
        }
        self.changed |= self.occupants[&member].ready != ready;
        self.occupant(member).ready = ready;
        Ok(())
    }

    fn say(&mut self, member: Member, text: &str, context: &mut Context) -> Result<(), Refusal> {
        let line = ChatLine { from: self.occupants[&member].person.clone(), text: clean_chat(text)? };

        if self.chat.len() == CHAT_LINES_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(line.clone());
        self.tell_all(TableEvent::Chat(line), context);
        Ok(())
    }
}
