//! A table's chat, with the gifts that were thrown between its lines.

use std::time::Instant;

use yanwu_protocol::{Notice, TableEvent, TableLine, Throw};

use super::Session;
use crate::gifts;

const KEPT: usize = 200;
const EARLIER_NOTICES: usize = 4;

pub enum Remark {
    Said(TableLine),
    Thrown(Throw),
}

impl Session {
    pub(super) fn overhear(&mut self, event: &TableEvent) {
        match event {
            TableEvent::Chat(line) => self.talk.push_back(Remark::Said(line.clone())),
            TableEvent::Thrown(throw) => {
                self.talk.push_back(Remark::Thrown(throw.clone()));
                self.flights.launch(throw.clone(), Instant::now());
                self.audio.play_own(&gifts::sound(throw.gift));
            }
            TableEvent::Notice(notice) => {
                // What is said of a mute replaces the last, but each announcement waits its turn.
                let is_announcement = |own: &Notice| matches!(own, Notice::Announcement(_));
                self.notices.retain(|own| own != notice && (is_announcement(own) || is_announcement(notice)));
                self.notices.drain(..self.notices.len().saturating_sub(EARLIER_NOTICES));
                self.notices.push(notice.clone());
            }
            _ => {}
        }
        self.talk.drain(..self.talk.len().saturating_sub(KEPT));
    }
}
