//! Spectators: where each looks, and whom they follow from zone to zone.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Account, Member};

use super::{Out, Zone};
use crate::campaign::tell;
use crate::wire::{Ask, News, Request, UnitId};

#[derive(Default)]
pub struct Watcher {
    pub focus: Option<Vec2>,
    pub follows: Option<Account>,
}

impl Zone {
    pub(super) fn admit_watcher(&mut self, member: Member, host: &mut Out) {
        self.open_market(host);
        self.watchers.entry(member).or_default();
        self.brief(member, host);
    }

    pub(super) fn heed_watcher(&mut self, member: Member, request: Request) {
        let account_of =
            |unit: UnitId| self.guests.values().find(|guest| guest.unit == unit).map(|guest| guest.account);

        match (request, self.watchers.get_mut(&member)) {
            (Request::Look(at), Some(watcher)) if at.is_finite() => watcher.focus = Some(at),
            (Request::Campaign(Ask::Follow(unit)), Some(watcher)) => {
                watcher.follows = unit.and_then(account_of)
            }
            _ => {}
        }
    }

    /// Tells those who came with a general which he is, once both they and he are here.
    pub(super) fn point_out(&mut self, account: Account, host: &mut Out) {
        let Some(guest) = self.guests.values().find(|guest| guest.account == account) else { return };

        for member in self.followers_of(account) {
            self.watchers.entry(member).or_default().focus = Some(guest.hero().spot.at);
            tell(member, News::Following(guest.unit), host);
        }
    }

    pub(super) fn followers_of(&self, account: Account) -> Vec<Member> {
        self.watchers
            .iter()
            .filter(|(_, watcher)| watcher.follows == Some(account))
            .map(|(&member, _)| member)
            .collect()
    }
}
