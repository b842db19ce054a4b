//! One copy of one zone. It changes each general in memory, and shows his player the change once it is on disk.

mod bags;
mod chat;
mod crossing;
mod directing;
mod finds;
mod foes;
mod gathering;
mod guest;
mod market;
mod parties;
mod posts;
mod quests;
mod reporting;
mod saving;
mod scenes;
mod shelves;
mod trading;
mod watching;

use std::collections::BTreeMap;

pub use chat::Channel;
use crossing::Arrival;
use foes::Enemy;
use guest::Guest;
use market::Market;
use parties::Parties;
use posts::Letter;
use saving::Sequel;
use scenes::Scenes;
use trading::Deal;
use watching::Watcher;
use yanwu_sdk::live::{Event, Host, Record};
use yanwu_sdk::{Member, Random};

use super::records::Key;
use super::tell;
use super::vault::Vault;
use crate::catalogue::{Generals, TICKS_PER_SECOND};
use crate::field::FieldId;
use crate::lore::{LORE, Node};
use crate::rules::soldiers::Troops;
use crate::rules::world::World;
use crate::wire::{Ask, News, Refusal, Request, Thing, UnitId, Update};

const SECOND: u32 = TICKS_PER_SECOND as u32;

type Out<'a> = Host<'a, Update>;
type Answer<T = ()> = Result<T, Refusal>;

pub struct Zone {
    id: FieldId,
    world: World,
    troops: Troops,
    nodes: Vec<Node>,
    /// Players whose records have not come yet.
    arrivals: BTreeMap<Member, Arrival>,
    guests: BTreeMap<Member, Guest>,
    watchers: BTreeMap<Member, Watcher>,
    enemies: BTreeMap<UnitId, Enemy>,
    scenes: Scenes,
    deals: Vec<Deal>,
    market: Market,
    parties: Parties,
    /// Whispers and invitations that nobody has acknowledged, by their tickets.
    letters: BTreeMap<u64, Letter>,
    vault: Vault<Sequel>,
    random: Random,
}

impl Zone {
    pub fn new(id: FieldId, mut random: Random) -> Result<Self, String> {
        let lore = LORE.zones.get(&id).ok_or_else(|| format!("{} is not a zone", id.name()))?;
        let mut world =
            World::new(id.get(), *Generals::LEVELS.start(), Random::seeded(random.below(usize::MAX) as u64));

        let mut zone = Self {
            id,
            troops: Troops::post_guards(&mut world, Default::default(), &mut random)?,
            world,
            nodes: Node::all_in(id).collect(),
            arrivals: BTreeMap::new(),
            guests: BTreeMap::new(),
            watchers: BTreeMap::new(),
            enemies: BTreeMap::new(),
            scenes: Scenes::default(),
            deals: Vec::new(),
            market: Market::default(),
            parties: Parties::default(),
            letters: BTreeMap::new(),
            vault: Vault::new(),
            random,
        };
        zone.post_foes(lore);
        Ok(zone)
    }

    pub fn handle(&mut self, event: Event<Request>, host: &mut Out) {
        match event {
            Event::PlayerJoined(player) => self.expect(player, host),
            Event::Arrived(member, note) => self.read_note(member, &note, host),
            Event::PlayerEscaped(member) => self.depart(member, host),
            Event::PlayerDisconnected(member) => self.lose_touch(member, host),
            Event::PlayerReconnected(member) => self.welcome_back(member, host),
            Event::TransferFailed(member) => self.turn_back(member, host),

            Event::SpectatorJoined(member) => self.admit_watcher(member, host),
            Event::SpectatorRequest(member, request) => self.heed_watcher(member, request),
            Event::SpectatorLeft(member) => drop(self.watchers.remove(&member)),

            Event::Request(member, request) => self.take_request(member, request, host),
            Event::Said { member, channel, words } => self.speak(member, &channel, words, host),
            Event::Post(post) => self.read_post(&post, host),
            Event::Tick => self.tick(host),

            Event::Claimed(record) => self.take_record(&record, host),
            Event::Listed(records) => self.learn_stalls(&records, host),
            Event::Committed(outcome) => self.land(outcome, host),
            Event::Closing => self.save_everyone(host),
            _ => {}
        }
    }

    fn take_record(&mut self, record: &Record, host: &mut Out) {
        match self.vault.take_hold(record) {
            Some(Key::Roll(account)) => self.admit(account, record, host),
            Some(Key::Stall(account)) => self.visit_stall(account, record, host),
            _ => {}
        }
    }

    fn take_request(&mut self, member: Member, request: Request, host: &mut Out) {
        let Some(guest) = self.guests.get_mut(&member).filter(|guest| guest.bound.is_none()) else { return };

        match request {
            Request::Steps(steps) => guest.steps.offer(steps),
            Request::Campaign(ask) => {
                if let Err(refusal) = guest.count_ask().and_then(|()| self.answer(member, ask, host)) {
                    tell(member, News::Refused(refusal), host);
                }
            }
            Request::Choose { .. } | Request::Look(_) => {}
        }
    }

    fn answer(&mut self, member: Member, ask: Ask, host: &mut Out) -> Answer {
        match ask {
            Ask::Quest(ask) => self.answer_quest(member, ask),
            Ask::Bag(ask) => self.answer_bag(member, ask),
            Ask::Use(Thing::Node(node)) => self.begin_gathering(member, node, host),
            Ask::Use(Thing::Find(number)) => self.take_find(member, number, host),
            Ask::Use(Thing::Cannon(cannon)) => self.fire_cannon(member, cannon),
            Ask::Trade(ask) => self.answer_trade(member, ask, host),
            Ask::Market(ask) => self.answer_market(member, ask, host),
            Ask::Party(ask) => self.answer_party(member, ask, host),
            Ask::Retire => self.retire(member, host),
            Ask::Gate(_) | Ask::Follow(_) => Err(Refusal::Gone),
        }
    }

    fn tick(&mut self, host: &mut Out) {
        self.world.begin_tick();
        for guest in self.guests.values_mut() {
            self.world.obey_queue(guest.unit, &mut guest.steps);
        }
        self.troops.act(&mut self.world, host);
        self.tend_foes(host);
        self.play_scenes(host);
        self.world.end_tick(false);

        let deeds = std::mem::take(&mut self.world.deeds);
        self.reckon(&deeds, host);

        for member in Vec::from_iter(self.guests.keys().copied()) {
            self.tend_guest(member, host);
        }
        self.review_deals(host);
        if self.world.tick.is_multiple_of(SECOND) {
            self.muster_parties(host);
            self.return_letters(host);
        }

        self.report(&deeds, host);
        if !self.vault.is_busy() {
            self.save(host);
        }
    }

    /// What is not done on every tick is spread over them.
    fn tend_guest(&mut self, member: Member, host: &mut Out) {
        let (turn, times) = (self.world.tick.wrapping_add(member.0), &LORE.tuning.times);

        self.go_on_gathering(member, host);
        self.watch_borders(member, host);

        if turn.is_multiple_of(SECOND / 2) {
            self.look_around(member);
        }
        if turn.is_multiple_of(SECOND) {
            self.guest(member).allow_asks();
            self.wear_off_boons(member);
            self.regrow(member, host);
            self.expire_finds(member, host);
        }
        if turn.is_multiple_of(times.saving.0.into()) {
            self.note_place(member);
        }
        if turn.is_multiple_of(times.fortune.0.into()) {
            self.try_fortune(member, host);
        }
    }
}
