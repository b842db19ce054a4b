//! A table's chat, with the gifts that were thrown between its lines.

use std::time::Instant;

use yanwu_protocol::{ChatLine, TableEvent, Throw};

use super::Session;
use crate::gifts;

const KEPT: usize = 200;

pub enum Remark {
    Said(ChatLine),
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
            TableEvent::Notice(notice) => self.notice = Some(notice.clone()),
            _ => {}
        }
        self.talk.drain(..self.talk.len().saturating_sub(KEPT));
    }
}
