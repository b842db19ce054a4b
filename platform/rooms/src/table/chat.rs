//! A table's chat. A side can talk among itself, and what spectators say during a game with secrets is
//! kept from the players until it ends. In a zone, the game decides who hears what.

use std::collections::{BTreeMap, VecDeque};
use yanwu_protocol::{Contact, Refusal, SideId, TableEvent, TableLine, clean_chat};
use yanwu_sdk::Member;
use yanwu_sdk::live::Event;

use super::{Context, Occupant, Phase, Table, connections};
use crate::blocks::Blocks;
use crate::pacing::Pacer;

/// For each channel.
const LINES_KEPT: usize = 100;
#[derive(Default)]
pub struct Chat {
    channels: BTreeMap<Hearers, Channel>,
    lines_so_far: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hearers {
    All,
    Spectators,
    Side(SideId),
}

#[derive(Default)]
struct Channel {
    /// Numbered, so that two channels can be read in order.
    lines: VecDeque<(u64, TableLine)>,
    /// For a large table.
    pacer: Pacer,
}

impl Chat {
    fn keep(&mut self, hearers: Hearers, line: TableLine) {
        let lines = &mut self.channels.entry(hearers).or_default().lines;
        if lines.len() == LINES_KEPT {
            lines.pop_front();
        }

        self.lines_so_far += 1;
        lines.push_back((self.lines_so_far, line));
    }
}

impl Table {
    pub(super) fn say_to_all(
        &mut self,
        member: Member,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let has_secrets = !self.is_live() || !self.manifest.sides.is_empty();
        let is_aside = self.occupants[&member].seat().is_none()
            && has_secrets
            && matches!(self.phase, Phase::Playing(_));

        self.say(member, if is_aside { Hearers::Spectators } else { Hearers::All }, text, context)
    }

    pub(super) fn say_to_side(
        &mut self,
        member: Member,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let side = self.side_of(&self.occupants[&member]).ok_or(Refusal::NotSeated)?;
        self.say(member, Hearers::Side(side), text, context)
    }

    pub(super) fn say_on_channel(
        &mut self,
        member: Member,
        channel: String,
        text: &str,
    ) -> Result<(), Refusal> {
        if !self.is_zone() || self.manifest.channels.iter().all(|known| known.key != channel) {
            return Err(Refusal::NotFound);
        }
        self.occupants[&member].seat().ok_or(Refusal::NotSeated)?;

        let said = Event::Said { member, channel, words: clean_chat(text)? };
        self.phase.run().ok_or(Refusal::NoGame)?.request(said)
    }

    /// The recent lines that someone may hear, oldest first.
    pub(super) fn chat_history(
        &self,
        occupant: &Occupant,
        blocks: &Blocks,
    ) -> impl Iterator<Item = TableLine> {
        let heard = self.chat.channels.iter().filter(|&(&hearers, _)| self.hears(occupant, hearers));
        let mut lines: Vec<_> = heard.flat_map(|(_, channel)| channel.lines.iter().cloned()).collect();

        lines.retain(|(_, line)| !occupant.shuns(line.from.account, blocks));
        lines.sort_by_key(|&(number, _)| number);
        lines.into_iter().map(|(_, line)| line)
    }

    pub(super) fn reveal_asides(&mut self, context: &mut Context) {
        for (_, line) in self.chat.channels.remove(&Hearers::Spectators).unwrap_or_default().lines {
            relay(&line, self.human_players(), context);
            self.chat.keep(Hearers::All, line);
        }
    }

    fn say(
        &mut self,
        member: Member,
        hearers: Hearers,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let Occupant { account, person, .. } = &self.occupants[&member];
        let line = TableLine {
            from: Contact { account: account.ok_or(Refusal::NotAtTable)?, person: person.clone() },
            text: clean_chat(text)?,
            is_aside: hearers == Hearers::Spectators,
            side: if let Hearers::Side(side) = hearers { Some(side) } else { None },
        };
        if self.is_large() {
            self.chat.channels.entry(hearers).or_default().pacer.admit(context.now)?;
        }

        relay(&line, self.occupants.values().filter(|occupant| self.hears(occupant, hearers)), context);
        self.chat.keep(hearers, line);
        Ok(())
    }

    fn hears(&self, occupant: &Occupant, hearers: Hearers) -> bool {
        match hearers {
            Hearers::All => true,
            Hearers::Spectators => occupant.seat().is_none(),
            Hearers::Side(side) => self.side_of(occupant) == Some(side),
        }
    }
}

fn relay<'a>(line: &TableLine, hearers: impl Iterator<Item = &'a Occupant>, context: &mut Context) {
    let willing = hearers.filter(|hearer| !hearer.shuns(line.from.account, &context.blocks));
    let to: Vec<_> = connections(willing).collect();

    context.tell(to, TableEvent::Chat(line.clone()));
}
