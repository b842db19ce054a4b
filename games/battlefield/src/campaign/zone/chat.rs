//! Who hears each channel.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::ChatLine;
use yanwu_sdk::{Account, Colour, Member, palette};

use super::posts::{Contents, Post};
use super::{Answer, Out, Zone};
use crate::campaign::tell;
use crate::field::FieldId;
use crate::hero::Name;
use crate::lore::LORE;
use crate::wire::{News, Refusal};

const WHISPERED: Colour = Colour::hex(0x7B3F98);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    /// Those who are near.
    Say,
    Party,
    /// All who are in the same zone, in any copy of it.
    Army,
    World,
    /// The general whom the first word names.
    Whisper,
}

/// A line that may be heard in other zones.
#[derive(Serialize, Deserialize)]
pub struct Line {
    audience: Audience,
    said: ChatLine,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Audience {
    Party(u64),
    Zone(FieldId),
    World,
}

impl Channel {
    pub const ALL: [Self; 5] = [Self::Say, Self::Party, Self::Army, Self::World, Self::Whisper];

    pub fn key(self) -> &'static str {
        ["say", "party", "army", "world", "whisper"][self as usize]
    }

    pub fn colour(self) -> Colour {
        [palette::INK, palette::AZURITE, palette::PINE, palette::LACQUER, WHISPERED][self as usize]
    }

    pub(super) fn line(self, account: Account, speaker: String, words: String) -> ChatLine {
        ChatLine { channel: self.key().to_owned(), speaker, account: Some(account), words }
    }
}

impl Zone {
    pub(super) fn speak(&mut self, member: Member, channel: &str, words: String, host: &mut Out) {
        let channel = Channel::ALL.into_iter().find(|known| known.key() == channel);

        if let Some(channel) = channel.filter(|_| self.guests.contains_key(&member))
            && let Err(refusal) = self.route(member, channel, words, host)
        {
            tell(member, News::Refused(refusal), host);
        }
    }

    /// Spectators hear all that is public.
    pub(super) fn relay(&self, Line { audience, said }: Line, host: &mut Out) {
        match audience {
            Audience::Party(party) => host.relay(self.guests_in(party), said),
            Audience::Zone(zone) if zone != self.id => {}
            Audience::Zone(_) | Audience::World => {
                host.relay(self.guests.keys().chain(self.watchers.keys()).copied(), said)
            }
        }
    }

    fn route(&mut self, member: Member, channel: Channel, words: String, host: &mut Out) -> Answer {
        let account = self.guests[&member].account;
        let said = channel.line(account, self.hero(member).name.to_string(), words);

        let audience = match channel {
            Channel::Say => {
                self.say(member, said, host);
                return Ok(());
            }
            Channel::Whisper => return self.whisper(member, &said, host),
            Channel::Party => Audience::Party(self.party_of(member).ok_or(Refusal::NoParty)?),
            Channel::Army => Audience::Zone(self.id),
            Channel::World => Audience::World,
        };
        Post::Line(Line { audience, said }).publish(host);
        Ok(())
    }

    fn say(&self, member: Member, said: ChatLine, host: &mut Out) {
        let (at, reach) = (self.spot(member).at, LORE.tuning.reach.say);
        let watching = self
            .watchers
            .iter()
            .filter(|(_, watcher)| watcher.focus.is_some_and(|focus| focus.distance(at) < reach));

        host.relay(self.guests_near(at, reach).chain(watching.map(|(&watcher, _)| watcher)), said);
    }

    fn whisper(&mut self, member: Member, said: &ChatLine, host: &mut Out) -> Answer {
        let account = self.guests[&member].account;
        let (to, words) = said.words.trim().split_once(char::is_whitespace).ok_or(Refusal::BadWhisper)?;
        let to = Name::parse(to).map_err(|_| Refusal::BadWhisper)?;

        let echo = Channel::Whisper.line(account, format!("{} → {to}", said.speaker), words.to_owned());
        host.relay([member], echo);
        self.send_letter(member, to, Contents::Whisper(account, words.to_owned()), host);
        Ok(())
    }
}
