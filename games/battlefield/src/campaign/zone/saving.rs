//! The one way in which a general changes: on a copy, then in memory, then on disk, and only then on screen.

use std::collections::BTreeSet;
use std::mem;

use yanwu_sdk::live::{CommitRefusal, Delivery};
use yanwu_sdk::{Member, Random};

use super::posts::Post;
use super::{Answer, Out, Zone};
use crate::campaign::records::Key;
use crate::campaign::tell;
use crate::hero::Hero;
use crate::lore::ItemKey;
use crate::wire::{News, Notice, Update};

/// What waits for a commit to land.
pub enum Sequel {
    Tell(Member, News),
    Broadcast(News),
    Publish(Post),
}

pub enum Unsaved {
    Nothing,
    /// Where he stands and what his boons have left, which his view can tell for itself.
    Trifles,
    Changes(Vec<Notice>),
}

impl Zone {
    /// A change that is refused leaves the general as he was.
    pub(super) fn change<T>(
        &mut self,
        member: Member,
        change: impl FnOnce(&mut Hero, &mut Random) -> Answer<T>,
    ) -> Answer<T> {
        let mut hero = self.hero(member).clone();
        let outcome = change(&mut hero, &mut self.random)?;

        self.adopt(member, hero);
        Ok(outcome)
    }

    /// For a change that cannot be refused.
    pub(super) fn amend(&mut self, member: Member, change: impl FnOnce(&mut Hero)) {
        let mut hero = self.hero(member).clone();
        change(&mut hero);
        self.adopt(member, hero);
    }

    /// All that is adopted while one event is handled lands in one commit.
    pub(super) fn adopt(&mut self, member: Member, mut hero: Hero) {
        hero.review_quests();
        let (notices, outfit) = (differences(self.hero(member), &hero), hero.outfit());
        let before = mem::replace(self.guest(member).hero_mut(), hero);

        let (unit, tag) = self.guests[&member].tag();
        self.world.dress(unit, outfit);
        if outfit.level > before.level {
            self.world.refresh(unit, 1.0);
            self.vault.then(Sequel::Broadcast(News::Tags(vec![(unit, tag)])));
        }
        self.announce(member, notices);
    }

    /// Shows a player his general, and these notices, once he has next been saved.
    pub(super) fn announce(&mut self, member: Member, notices: impl IntoIterator<Item = Notice>) {
        self.note_place(member);

        match &mut self.guest(member).unsaved {
            Unsaved::Changes(earlier) => earlier.extend(notices),
            unsaved => *unsaved = Unsaved::Changes(notices.into_iter().collect()),
        }
    }

    /// One who has fallen is saved where he will return.
    pub(super) fn note_place(&mut self, member: Member) {
        let here = self.spot(member);
        let at = if self.general(member).body.is_standing() { here.at } else { here.haven() };

        let guest = self.guest(member);
        let has_moved = mem::replace(&mut guest.hero_mut().spot.at, at) != at;
        if matches!(guest.unsaved, Unsaved::Nothing) && (has_moved || !guest.hero().boons.is_empty()) {
            guest.unsaved = Unsaved::Trifles;
        }
    }

    pub(super) fn save(&mut self, host: &mut Out) {
        for (&member, guest) in &mut self.guests {
            match mem::replace(&mut guest.unsaved, Unsaved::Nothing) {
                Unsaved::Nothing => continue,
                Unsaved::Trifles => {}
                Unsaved::Changes(notices) => {
                    let hero = News::Hero(Box::new(guest.hero().clone()));
                    let news = [hero].into_iter().chain(notices.into_iter().map(News::Notice));
                    news.for_each(|news| self.vault.then(Sequel::Tell(member, news)));
                }
            }
            self.vault.write(Key::Roll(guest.account), &guest.roll);
        }
        self.vault.commit(host);
    }

    pub(super) fn save_everyone(&mut self, host: &mut Out) {
        for member in Vec::from_iter(self.guests.keys().copied()) {
            self.note_place(member);
        }
        self.save(host);
    }

    /// Nothing is let go of with a change unsaved, which might be half of a trade or a sale.
    pub(super) fn release(&mut self, key: &Key, host: &mut Out) {
        self.save(host);
        self.vault.release(key, host);
    }

    pub(super) fn land(&mut self, outcome: Result<(), CommitRefusal>, host: &mut Out) {
        for sequel in self.vault.land(outcome) {
            match sequel {
                Sequel::Tell(member, news) => tell(member, news, host),
                Sequel::Broadcast(news) => host.broadcast(Update::Campaign(news), Delivery::Reliable),
                Sequel::Publish(post) => post.publish(host),
            }
        }
    }
}

/// What a player would want to be told of a change.
fn differences(old: &Hero, new: &Hero) -> Vec<Notice> {
    let held = |hero: &Hero, item: &ItemKey| -> u16 {
        hero.stacks().filter(|stack| stack.item == *item).map(|stack| stack.count).sum()
    };
    let items = BTreeSet::from_iter(new.stacks().map(|stack| &stack.item)).into_iter().filter_map(|item| {
        let gained = held(new, item).saturating_sub(held(old, item));
        (gained > 0).then(|| Notice::Got(item.clone(), gained))
    });

    let quests = new.quests.iter().filter_map(|(quest, progress)| match old.quests.get(quest) {
        None => Some(Notice::QuestTaken(quest.clone())),
        Some(earlier) => (earlier.step < progress.step).then(|| Notice::QuestAdvanced(quest.clone())),
    });
    let done = new.done.difference(&old.done).cloned().map(Notice::QuestDone);

    let gain = |measure: fn(&Hero) -> u32| measure(new).checked_sub(measure(old)).filter(|&gain| gain > 0);
    let gains = [
        gain(|hero| hero.silver).map(Notice::Silver),
        gain(Hero::total_experience).map(Notice::Experience),
        gain(|hero| hero.level.into()).map(|_| Notice::Level(new.level)),
    ];
    done.chain(quests).chain(items).chain(gains.into_iter().flatten()).collect()
}
