//! Table connections: coming, going, and what they ask for.

use std::mem;
use std::time::Duration;

use yanwu_protocol::{AccountId, Departure, Refusal, ServerMessage, TableEvent, TableRequest};
use yanwu_sdk::Member;
use yanwu_sdk::live::Event;

use super::{Autopilot, Context, Occupant, Phase, Table};
use crate::ConnectionId;
use crate::alarms::Alarm;

/// Past this, the oldest is closed. It is most likely one that dropped without a word.
const MAX_CONNECTIONS_PER_MEMBER: usize = 4;
/// How long the first player back after a restart waits for the others.
const RESUME_WITHIN: Duration = Duration::from_secs(20);
/// The longest that a player stands in a zone with no connection. Their ticket lets them in again.
const ZONE_GRACE: Duration = Duration::from_secs(15);

impl Table {
    pub fn attach(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let member = self.occupants.member_for(account).ok_or(Refusal::NotAtTable)?;
        self.stop_waiting_for(member, context);

        let is_first_back = self.occupants[&member].seat().is_some() && self.awaits_first_player();
        if is_first_back {
            context.alarms.set(self.id, Alarm::Resume, context.now + RESUME_WITHIN);
        }

        let occupant = self.occupant(member);
        occupant.autopilot.take_if(|autopilot| *autopilot == Autopilot::StandingIn);

        let connections = &mut occupant.connections;
        context.tell(connections.last().copied(), TableEvent::Control(false));
        if connections.len() == MAX_CONNECTIONS_PER_MEMBER {
            context.send([connections.remove(0)], ServerMessage::Goodbye(Refusal::NotInControl));
        }
        connections.push(connection);

        for event in self.welcome(member, context) {
            context.tell([connection], event);
        }
        self.changed = true;
        self.present(member);
        Ok(())
    }

    pub fn detach(&mut self, connection: ConnectionId, account: AccountId, context: &mut Context) {
        let Some(member) = self.member_on(connection, account) else { return };

        let connections = &mut self.occupant(member).connections;
        let was_in_control = connections.last() == Some(&connection);
        connections.retain(|other| *other != connection);

        match connections.last().copied() {
            Some(heir) if was_in_control => {
                context.tell([heir], TableEvent::Control(true));
                self.present(member);
            }
            Some(_) => {}
            None => {
                self.await_return(member, context);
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
            TableRequest::Say { channel, text } => self.say_on_channel(member, channel, &text),
            TableRequest::Chat(_) if self.is_zone() => Err(Refusal::NotFound),
            TableRequest::Chat(text) => self.say_to_all(member, &text, context),
            TableRequest::SideChat(text) => self.say_to_side(member, &text, context),
            TableRequest::Names(members) => {
                context.tell([connection], self.names(&members));
                Ok(())
            }
            // The store and the rooms take these, and they do not come this far.
            TableRequest::Replay(_)
            | TableRequest::Followed
            | TableRequest::FindMap(_)
            | TableRequest::FetchMap { .. }
            | TableRequest::Shop(_)
            | TableRequest::UseProp(_)
            | TableRequest::Throw(..) => Err(Refusal::Malformed),
            _ if occupant.connections.last() != Some(&connection) => Err(Refusal::NotInControl),
            TableRequest::Leave => {
                self.remove(member, Departure::Left, context);
                Ok(())
            }
            TableRequest::Game(request)
                if occupant.seat().is_none() && self.manifest.has_spectator_requests =>
            {
                self.phase.run().ok_or(Refusal::NoGame)?.offer_spectators_request(member, request);
                Ok(())
            }
            _ if occupant.seat().is_none() => Err(Refusal::NotSeated),
            TableRequest::Ready(ready) => self.set_ready(member, ready),
            TableRequest::ChangeSide(side) => self.change_side(member, side),
            TableRequest::AddComputer(strength) => self.add_computer(member, strength),
            TableRequest::Remove(other) => self.turn_out(member, other, context),
            TableRequest::Autopilot(on) => self.set_autopilot(member, on.then_some(Autopilot::Asked)),
            TableRequest::Game(request) => {
                self.phase.run().ok_or(Refusal::NoGame)?.request(Event::Request(member, request))
            }
        }
    }

    /// Tells the game that a member has a new view.
    pub(super) fn present(&mut self, member: Member) {
        let is_zone = self.is_zone();
        let (Some(run), Some(occupant)) = (self.phase.run(), self.occupants.get_mut(member)) else { return };
        let is_joining = !run.chronicle.has_player(member);

        run.arrive(member, occupant);
        if is_zone && is_joining {
            run.backlog.push(Event::Arrived(member, mem::take(&mut occupant.luggage.note)));
        }
    }

    /// Keeps the place of a member with no connection, for a while.
    pub(super) fn await_return(&self, member: Member, context: &mut Context) {
        let mut grace = context.patience.grace;
        if self.is_zone() && matches!(&self.phase, Phase::Playing(run) if run.chronicle.has_player(member)) {
            grace = grace.min(ZONE_GRACE);
        }

        context.alarms.set(self.id, Alarm::Grace(member), context.now + grace);
        context.alarms.set(self.id, Alarm::StandIn(member), context.now + context.patience.stand_in);
    }

    pub(super) fn stop_waiting_for(&self, member: Member, context: &mut Context) {
        context.alarms.cancel(self.id, Alarm::Grace(member));
        context.alarms.cancel(self.id, Alarm::StandIn(member));
    }

    pub(super) fn stand_in(&mut self, member: Member) {
        if self
            .occupants
            .get(&member)
            .is_some_and(|occupant| occupant.seat().is_some() && occupant.autopilot.is_none())
        {
            // With no table game under way, there is nothing to do.
            let _ = self.set_autopilot(member, Some(Autopilot::StandingIn));
        }
    }

    pub(super) fn give_up_on(&mut self, member: Member, context: &mut Context) {
        let is_resuming = self.phase.run().is_some_and(|run| run.is_resuming);

        if is_resuming && self.awaits_first_player() && !context.stalled {
            // Nobody came back after the restart, and none of them is more to blame than the rest.
            self.void(Phase::Waiting, context);
        } else if is_resuming || context.stalled || context.halted {
            // The server is why they are away: a ticket cannot even be checked while the store fails.
            return self.await_return(member, context);
        }
        self.remove(member, Departure::TimedOut, context);
    }

    fn awaits_first_player(&self) -> bool {
        let is_resuming =
            matches!(&self.phase, Phase::Playing(run) if run.is_resuming && !run.chronicle.is_closed());
        is_resuming && self.human_players().all(Occupant::is_away)
    }

    /// The account's member, if this connection is one of its present ones.
    pub(super) fn member_on(&self, connection: ConnectionId, account: AccountId) -> Option<Member> {
        self.occupants
            .member_for(account)
            .filter(|member| self.occupants[member].connections.contains(&connection))
    }

    fn occupant(&mut self, member: Member) -> &mut Occupant {
        self.occupants.get_mut(member).expect("the member was just looked up")
    }

    /// What someone who has just connected has missed.
    fn welcome(&self, member: Member, context: &Context) -> Vec<TableEvent> {
        let is_spectator = self.occupants[&member].seat().is_none();
        let mut events =
            vec![TableEvent::Attached(member), TableEvent::Spectators(self.published.spectators.clone())];
        events.extend(self.chat_history(&self.occupants[&member], &context.blocks).map(TableEvent::Chat));

        match (&self.phase, &self.last_game) {
            (Phase::Playing(run), _) if run.is_announced => {
                events.push(TableEvent::Started(run.id.game));
                events.extend(run.gallery.for_newcomer().filter(|_| is_spectator).map(TableEvent::Update));
                events.extend(run.awaited.contains(&member).then_some(TableEvent::Turn(true)));
            }
            (_, Some(last)) if member <= last.last_witness => {
                events.extend(last.last_step.clone().map(TableEvent::Update));
                events.push(TableEvent::Finished(last.settlement.summary_for(member)));
            }
            _ => {}
        }
        events.extend(self.introduction(member));
        events
    }

    fn set_ready(&mut self, member: Member, ready: bool) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Playing(_)) {
            return Err(Refusal::GameUnderWay);
        }
        if self.tournament().is_some() {
            return Err(Refusal::Reserved);
        }
        let has_played = self.last_game.as_ref().is_some_and(|last| last.settlement.player(member).is_some());
        if has_played && !self.manifest.has_rematches {
            return Err(Refusal::NoRematch);
        }

        self.changed |= self.occupants.set_ready(member, ready);
        Ok(())
    }

    fn set_autopilot(&mut self, member: Member, autopilot: Option<Autopilot>) -> Result<(), Refusal> {
        if self.is_live() || !self.manifest.has_bot {
            return Err(Refusal::NoComputer);
        }
        let run = self.phase.run().ok_or(Refusal::NoGame)?;
        match autopilot {
            Some(Autopilot::StandingIn) if run.is_resuming => return Ok(()),
            Some(Autopilot::StandingIn) | None => {}
            Some(_) if run.chronicle.is_rated() => return Err(Refusal::RatedGame),
            Some(_) => {}
        }

        run.bots.think_again(member);
        self.occupant(member).autopilot = autopilot;
        self.changed = true;
        Ok(())
    }
}
