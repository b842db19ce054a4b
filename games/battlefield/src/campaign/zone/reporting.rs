//! What a zone's members are told of its field.

use yanwu_sdk::Member;
use yanwu_sdk::live::Delivery;
use yanwu_world::net::Budget;

use super::guest::Guest;
use super::{Out, Zone};
use crate::campaign::tell;
use crate::lore::LORE;
use crate::rules::sight::{self, Detail, Reporter, Witness};
use crate::wire::{Army, Deed, News, Notice, Tag, UnitId, Update};

/// A zone is wide and mostly empty, so what is far off is left out.
const DETAIL: Detail = Detail {
    units: Budget { crowds: 0, near_range: 50.0, range: 130.0, ..sight::BUDGET },
    deeds: Some(sight::DEEDS),
};

impl Zone {
    /// Tells a new view what the snapshots leave out.
    pub(super) fn brief(&self, member: Member, host: &mut Out) {
        let foes = self.enemies.iter().map(|(&unit, enemy)| (unit, Tag::Foe(enemy.key.clone())));
        let tags = foes.chain(self.guests.values().map(Guest::tag)).collect();

        for news in [News::Entered(self.id), News::Tags(tags), News::Pitches(self.market.pitches.clone())] {
            tell(member, news, host);
        }
    }

    pub(super) fn report(&self, deeds: &[Deed], host: &mut Out) {
        let wrap = |snapshot| Update::Campaign(News::Snapshot(snapshot));
        let mut reporter = Reporter::new(&self.world, deeds, DETAIL, self.id, wrap);

        let guests = self.guests.iter().filter(|(_, guest)| guest.is_connected);
        let witnesses = guests.map(|(&member, guest)| Witness {
            member,
            general: guest.unit,
            receipt: guest.steps.receipt(),
        });
        reporter.tell_players(witnesses, host);

        let watchers = self.watchers.iter().map(|(&member, watcher)| (member, watcher.focus));
        reporter.tell_spectators(watchers, self.world.field.camp(Army::Zheng), host);
    }

    pub(super) fn utter(&self, speaker: UnitId, line: String, host: &mut Out) {
        let hearers = self.guests_near(self.world[speaker].body.position, LORE.tuning.reach.sharing);
        host.send(hearers, Update::Campaign(News::Notice(Notice::Line(speaker, line))), Delivery::Reliable);
    }
}
