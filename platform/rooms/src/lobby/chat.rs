//! The lobby's chat and each room's. They are not stored.

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{AccountId, Channel, ChatEvent, Line, Refusal, clean_chat};

use super::Lobby;
use crate::pacing::Pacer;
use crate::table::Context;
use crate::{ConnectionId, Word};

const LINES_KEPT: usize = 100;
/// Lines are gathered for this long for each hearer, so that talk costs the same in a crowd of any size.
const DELAY_PER_HEARER: Duration = Duration::from_micros(100);

#[derive(Default)]
pub struct Forums {
    by_channel: BTreeMap<Channel, Forum>,
}

#[derive(Default)]
struct Forum {
    lines: VecDeque<Line>,
    unsent: Vec<Line>,
    quiet_until: Duration,
    pacer: Pacer,
}

impl Forums {
    pub fn due(&self) -> Option<Duration> {
        self.by_channel.values().filter_map(Forum::due).min()
    }
}

impl Forum {
    fn due(&self) -> Option<Duration> {
        (!self.unsent.is_empty()).then_some(self.quiet_until)
    }
}

impl Lobby {
    pub(super) fn say(
        &mut self,
        connection: ConnectionId,
        channel: Channel,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let from = self.contact(self.hearer(connection, channel)?);
        let line = Line { from, text: clean_chat(text)?, at: context.unix_time };

        let forum = self.forums.by_channel.entry(channel).or_default();
        forum.pacer.admit(context.now)?;
        context.broadcast(|| Word::Said(channel, line.clone()));
        forum.unsent.push(line);
        Ok(())
    }

    /// A line that was said on another node.
    pub fn overhear(&mut self, channel: Channel, line: Line) {
        self.forums.by_channel.entry(channel).or_default().unsent.push(line);
    }

    /// The connection's account, if it is on the channel.
    pub(super) fn hearer(&self, connection: ConnectionId, channel: Channel) -> Result<AccountId, Refusal> {
        let session = &self.sessions[&connection];
        let room = session.browsing.as_ref().map(|query| Channel::Room(query.room));

        if channel == Channel::Lobby || Some(channel) == room {
            Ok(session.account)
        } else {
            Err(Refusal::NotFound)
        }
    }

    pub(super) fn send_history(&self, connection: ConnectionId, channel: Channel, context: &mut Context) {
        let lines = self.forums.by_channel.get(&channel).into_iter().flat_map(|forum| &forum.lines);
        let lines = self.heard_on(connection, lines, context).cloned().collect();

        context.inform([connection], ChatEvent::History(channel, lines));
    }

    pub(super) fn publish_chat(&mut self, context: &mut Context) {
        let forums = self.forums.by_channel.iter();
        let due = forums.filter(|(_, forum)| forum.due().is_some_and(|due| due <= context.now));

        for channel in due.map(|(&channel, _)| channel).collect::<Vec<_>>() {
            let hearers: Vec<_> = match channel {
                Channel::Room(room) => self.directory.browsers_of(room).collect(),
                _ => self.connections_here(context),
            };

            let forum = self.forums.by_channel.entry(channel).or_default();
            let lines = mem::take(&mut forum.unsent);
            forum.quiet_until = context.now + DELAY_PER_HEARER * hearers.len() as u32;
            forum.lines.extend(lines.iter().cloned());
            forum.lines.drain(..forum.lines.len().saturating_sub(LINES_KEPT));

            self.relay(channel, lines, hearers, context);
        }
    }

    /// Those who block none of the speakers share one message.
    fn relay(&self, channel: Channel, lines: Vec<Line>, hearers: Vec<ConnectionId>, context: &mut Context) {
        let hears_all =
            |hearer: &ConnectionId| self.heard_on(*hearer, &lines, context).count() == lines.len();
        let (most, choosy): (Vec<_>, Vec<_>) = hearers.into_iter().partition(hears_all);

        for hearer in choosy {
            let heard: Vec<_> = self.heard_on(hearer, &lines, context).cloned().collect();
            if !heard.is_empty() {
                context.inform([hearer], ChatEvent::Said(channel, heard));
            }
        }
        context.inform(most, ChatEvent::Said(channel, lines));
    }

    fn heard_on<'a>(
        &self,
        connection: ConnectionId,
        lines: impl IntoIterator<Item = &'a Line>,
        context: &Context,
    ) -> impl Iterator<Item = &'a Line> {
        let hearer = self.sessions[&connection].account;
        lines.into_iter().filter(move |line| !context.blocks.shuns(hearer, line.from.account))
    }
}
