//! What the zones of a world tell each other. Every occupied zone hears every post, its own included.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Account, Member, codec};

use super::chat::{Channel, Line};
use super::parties::Comrade;
use super::{Answer, Out, SECOND, Zone};
use crate::campaign::tell;
use crate::hero::{Name, Stall, Ware};
use crate::wire::{News, Refusal};

/// A letter that no zone has acknowledged in this many ticks was for nobody.
const UNDELIVERED: u32 = 2 * SECOND;

#[derive(Serialize, Deserialize)]
pub enum Post {
    Line(Line),
    /// For the general of a name, wherever he is.
    Letter {
        ticket: u64,
        to: Name,
        contents: Signed,
    },
    Receipt {
        ticket: u64,
        answer: Answer,
    },
    /// Those of a party who are in one zone.
    Presence {
        party: u64,
        comrades: Vec<Comrade>,
    },
    Left {
        party: u64,
        account: Account,
    },
    Dismissed {
        party: u64,
        account: Account,
    },
    Declined {
        inviter: Account,
    },
    Stall {
        account: Account,
        version: u64,
        stall: Stall,
    },
    Sold(Account, Ware),
}

#[derive(Serialize, Deserialize)]
pub enum Contents {
    Whisper(Account, String),
    Invitation { party: u64, inviter: Account },
}

pub struct Letter {
    sender: Member,
    until: u32,
}

/// A letter says who it is from.
#[derive(Serialize, Deserialize)]
pub struct Signed(pub Name, pub Contents);

impl Post {
    pub fn publish(&self, host: &mut Out) {
        host.publish(codec::encode(self));
    }
}

impl Zone {
    pub(super) fn read_post(&mut self, post: &[u8], host: &mut Out) {
        let Ok(post) = codec::decode(post) else { return };

        match post {
            Post::Line(line) => self.relay(line, host),
            Post::Letter { ticket, to, contents } => self.deliver(ticket, &to, contents, host),
            Post::Receipt { ticket, answer } => {
                if let (Some(letter), Err(refusal)) = (self.letters.remove(&ticket), answer) {
                    tell(letter.sender, News::Refused(refusal), host);
                }
            }
            Post::Presence { party, comrades } => self.parties.hear(party, comrades, host.now()),
            Post::Left { party, account } => self.parties.forget(party, account),
            Post::Dismissed { party, account } => self.expel(party, account, Refusal::Dismissed, host),
            Post::Declined { inviter } => {
                if let Some(member) = self.guest_with(inviter) {
                    tell(member, News::Refused(Refusal::Declined), host);
                }
            }
            Post::Stall { account, version, stall } => self.learn_stall(account, version, stall, host),
            Post::Sold(account, ware) => self.note_sale(account, ware, host),
        }
    }

    pub(super) fn send_letter(&mut self, sender: Member, to: Name, contents: Contents, host: &mut Out) {
        let (ticket, contents) =
            (self.random.below(usize::MAX) as u64, Signed(self.hero(sender).name.clone(), contents));

        self.letters.insert(ticket, Letter { sender, until: self.world.tick + UNDELIVERED });
        Post::Letter { ticket, to, contents }.publish(host);
    }

    pub(super) fn return_letters(&mut self, host: &mut Out) {
        for (_, letter) in self.letters.extract_if(.., |_, letter| self.world.tick >= letter.until) {
            tell(letter.sender, News::Refused(Refusal::NobodyOfThatName), host);
        }
    }

    fn deliver(&mut self, ticket: u64, to: &Name, Signed(from, contents): Signed, host: &mut Out) {
        let folded = to.folded();
        let Some(member) = self.find_guest(|guest| guest.hero().name.folded() == folded) else { return };

        let answer = match contents {
            Contents::Whisper(account, words) => {
                host.relay([member], Channel::Whisper.line(account, from.to_string(), words));
                Ok(())
            }
            Contents::Invitation { party, inviter } => {
                self.pass_invitation(member, party, (inviter, from), host)
            }
        };
        Post::Receipt { ticket, answer }.publish(host);
    }
}
