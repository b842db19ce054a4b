//! The campaign's entry, where a player makes, chooses and deletes generals.

use std::collections::BTreeMap;

use yanwu_sdk::live::{Event, Host, Level, Record};
use yanwu_sdk::{Account, Member, Random};

use super::records::{self, Key};
use super::vault::Vault;
use super::{Stop, tell};
use crate::hero::{Hero, Name, Roll};
use crate::lore::LORE;
use crate::wire::{Ask, GateAsk, News, Refusal, Request, Update};

pub struct Gate {
    callers: BTreeMap<Member, Caller>,
    /// Each sequel is a caller whose roll has changed.
    vault: Vault<Member>,
    random: Random,
}

struct Caller {
    account: Account,
    /// There is none until it has been read.
    roll: Option<Roll>,
    /// What is being done for him. He can ask for nothing else meanwhile.
    errand: Option<Errand>,
}

enum Errand {
    /// It waits for the record of a name.
    Naming(Key, GateAsk),
    Saving,
    Leaving,
}

impl Gate {
    pub fn new(random: Random) -> Self {
        Self { callers: BTreeMap::new(), vault: Vault::new(), random }
    }

    pub fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::PlayerJoined(player) => {
                self.callers
                    .insert(player.member, Caller { account: player.account, roll: None, errand: None });
                self.vault.claim(Key::Roll(player.account), host);
            }
            Event::PlayerEscaped(member) => {
                if let Some(caller) = self.callers.remove(&member) {
                    self.vault.release(&Key::Roll(caller.account), host);
                }
            }
            Event::PlayerReconnected(member) if self.is_idle(member) => self.usher(member, host),
            Event::SpectatorJoined(member) => {
                host.transfer(member, Stop::Zone(LORE.tuning.start.site.0).passage())
            }
            Event::Request(member, Request::Campaign(Ask::Gate(ask))) if self.is_idle(member) => {
                if let Err(refusal) = self.begin(member, ask, host) {
                    tell(member, News::Refused(refusal), host);
                }
            }
            Event::Claimed(record) => self.take_record(&record, host),
            Event::Committed(outcome) => {
                self.vault.land(outcome).into_iter().for_each(|member| self.usher(member, host))
            }
            Event::TransferFailed(member) => {
                if let Some(Caller { roll: Some(roll), .. }) = self.callers.get_mut(&member) {
                    roll.is_playing = false;
                }
                self.usher(member, host);
                tell(member, News::Refused(Refusal::NoPassage), host);
            }
            _ => {}
        }
    }

    fn is_idle(&self, member: Member) -> bool {
        self.callers.get(&member).is_some_and(|caller| caller.errand.is_none())
    }

    /// Sends a caller on to his general, or shows him whom he has.
    fn usher(&mut self, member: Member, host: &mut Host<Update>) {
        let Some(Caller { roll: Some(roll), errand, .. }) = self.callers.get_mut(&member) else { return };
        let playing = roll.heroes.first().filter(|_| roll.is_playing);

        *errand = playing.map(|_| Errand::Leaving);
        match playing {
            Some(hero) => host.transfer(member, Stop::Zone(hero.spot.zone).passage()),
            None => tell(member, News::Roll(roll.heroes.clone()), host),
        }
    }

    fn begin(&mut self, member: Member, ask: GateAsk, host: &mut Host<Update>) -> Result<(), Refusal> {
        let Some(Caller { roll: Some(roll), errand, .. }) = self.callers.get_mut(&member) else {
            // A player is shown nothing to ask for until his record has been read, or found unreadable.
            return Err(Refusal::Unreadable);
        };
        let find = |name: &Name| roll.heroes.iter().position(|hero| hero.name == *name).ok_or(Refusal::Gone);

        let name = match &ask {
            GateAsk::Create { .. } if roll.heroes.len() >= Roll::MOST => {
                return Err(Refusal::TooManyGenerals);
            }
            GateAsk::Create { name, .. } => name,
            GateAsk::Delete(name) => find(name).map(|_| name)?,
            GateAsk::Enter(name) => {
                let place = find(name)?;
                roll.heroes[..=place].rotate_right(1);
                roll.is_playing = true;
                self.save(member, host);
                return Ok(());
            }
        };

        self.vault.claim(Key::of_name(name), host);
        *errand = Some(Errand::Naming(Key::of_name(name), ask));
        Ok(())
    }

    fn take_record(&mut self, record: &Record, host: &mut Host<Update>) {
        let Some(key) = self.vault.take_hold(record) else { return };

        if let Key::Roll(account) = key {
            if self.read_roll(account, record, host).is_some() {
                return;
            }
        } else {
            let is_waiting =
                |caller: &Caller| matches!(&caller.errand, Some(Errand::Naming(name, _)) if *name == key);
            let waiting =
                self.callers.iter().filter(|(_, caller)| is_waiting(caller)).map(|(&member, _)| member);

            let mut is_taken = record.value.is_some();
            for member in waiting.collect::<Vec<_>>() {
                self.finish_naming(member, &mut is_taken, host);
            }
        }
        self.vault.release(&key, host);
    }

    /// Gives nothing if the record is of no use here.
    fn read_roll(&mut self, account: Account, record: &Record, host: &mut Host<Update>) -> Option<()> {
        let (&member, caller) = self.callers.iter_mut().rfind(|(_, caller)| caller.account == account)?;
        let roll = records::roll(record).inspect_err(|cause| {
            host.log(Level::Error, cause);
            tell(member, News::Roll(Vec::new()), host);
            tell(member, News::Refused(Refusal::Unreadable), host);
        });

        caller.roll = Some(roll.ok()?);
        self.usher(member, host);
        Some(())
    }

    fn finish_naming(&mut self, member: Member, is_taken: &mut bool, host: &mut Host<Update>) {
        let Some(Caller { account, roll: Some(roll), errand }) = self.callers.get_mut(&member) else {
            return;
        };

        match errand.take() {
            Some(Errand::Naming(key, GateAsk::Create { name, element })) if !*is_taken => {
                roll.heroes.insert(0, Hero::new(name, element, &mut self.random));
                (roll.is_playing, *is_taken) = (true, true);
                self.vault.write(key, account);
            }
            Some(Errand::Naming(key, GateAsk::Delete(name))) => {
                roll.heroes.retain(|hero| hero.name != name);
                *is_taken = false;
                self.vault.delete(key);
            }
            _ => return tell(member, News::Refused(Refusal::NameTaken), host),
        }
        self.save(member, host);
    }

    fn save(&mut self, member: Member, host: &mut Host<Update>) {
        let Some(Caller { account, roll: Some(roll), errand }) = self.callers.get_mut(&member) else {
            return;
        };

        *errand = Some(Errand::Saving);
        self.vault.write(Key::Roll(*account), roll);
        self.vault.then(member);
        self.vault.commit(host);
    }
}
