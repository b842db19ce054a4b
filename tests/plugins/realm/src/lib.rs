//! A world in which each player has a purse, and is taken back to the zone where it was last saved.
#![forbid(unsafe_code)]

mod view;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{ChatLine, Delivery, Event, Host, LiveGame, Passage, Record};
use yanwu_sdk::{Account, Colour, Manifest, Member, Player, Random, codec};

yanwu_sdk::export!(live: Realm, view: view::Signpost, manifest: manifest);

const ZONES: [&str; 3] = ["town", "wood", "cave"];
const ENGLISH: &str = "title = Realm
world-title = The Three Lands
world-blurb = Earn coins, and carry them from the town to the wood and the cave.
zone-town = Market Town
zone-wood = Pine Wood
zone-cave = Deep Cave
channel-shout = Shout
channel-shout-hint = Heard in every zone
channel-go = Go
channel-go-hint = Name a zone
";

fn manifest() -> Manifest {
    Manifest::live("realm", "1", 1..=2, 20)
        .with_zones(2, &ZONES)
        .with_channels(&[("shout", Colour::hex(0xB0309A)), ("go", Colour::hex(0x1C8A3C))])
        .with_texts("en", ENGLISH)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    /// An ordinary table has none.
    zone: Option<String>,
}

#[derive(Serialize, Deserialize)]
enum Request {
    /// Adds a coin, and does not save it.
    Earn,
    /// Saves the purse, as being in this zone.
    Save(String),
    /// Likewise, and goes there without waiting for the commit.
    Travel(String, Vec<Account>),
    /// Asks for the coins in every saved purse.
    Audit,
    /// Tells everyone in the zone how many moves the asker's view has seen.
    Hail(u32),
    Panic,
}

#[derive(Serialize, Deserialize)]
enum Update {
    Loaded { zone: Option<String>, coins: u32 },
    Arrived { from: String },
    Earned(u32),
    Saved,
    Refused(String),
    NoWay,
    Audited(u32),
    Hailed { moves: u32 },
}

#[derive(Default, Serialize, Deserialize)]
struct Purse {
    coins: u32,
    zone: Option<String>,
}

struct Visitor {
    key: String,
    /// With its record's version, once it is loaded.
    purse: Option<(Purse, u64)>,
}

struct Realm {
    zone: Option<String>,
    visitors: BTreeMap<Member, Visitor>,
    /// Whose each unanswered commit is.
    savers: VecDeque<Member>,
}

impl LiveGame for Realm {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(Settings { zone }: Settings, _: Random) -> Result<Self, String> {
        Ok(Self { zone, visitors: BTreeMap::new(), savers: VecDeque::new() })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::Started(players) => players.into_iter().for_each(|player| self.welcome(player, host)),
            Event::PlayerJoined(player) => self.welcome(player, host),
            Event::PlayerReconnected(member) => self.show(member, host),
            Event::PlayerEscaped(member) => {
                self.visitors.remove(&member).inspect(|visitor| host.release(&visitor.key));
            }
            Event::Arrived(member, note) => {
                tell(member, Update::Arrived { from: String::from_utf8_lossy(&note).into() }, host);
            }
            Event::TransferFailed(member) => tell(member, Update::NoWay, host),
            Event::Claimed(record) => self.load(record, host),
            Event::Committed(verdict) => {
                let update =
                    verdict.map_or_else(|refusal| Update::Refused(refusal.to_string()), |()| Update::Saved);
                host.send(self.savers.pop_front(), update, Delivery::Reliable);
            }
            Event::Listed(records) => {
                let coins = records.iter().map(|record| purse(record).coins).sum();
                host.broadcast(Update::Audited(coins), Delivery::Reliable);
            }
            Event::Said { member, channel, words } if channel == "go" => {
                self.travel(member, words, Vec::new(), host)
            }
            Event::Said { words, .. } => host.publish(words.into()),
            Event::Post(post) => {
                let words = String::from_utf8_lossy(&post).into();
                let line =
                    ChatLine { channel: "shout".into(), speaker: "Crier".into(), account: None, words };
                host.relay(self.visitors.keys().copied(), line);
            }
            Event::Closing => {
                for member in self.visitors.keys().copied().collect::<Vec<_>>() {
                    self.save(member, self.zone.clone(), host);
                }
            }
            Event::Request(member, request) => self.obey(member, request, host),
            _ => {}
        }
    }
}

impl Realm {
    fn obey(&mut self, member: Member, request: Request, host: &mut Host<Update>) {
        match request {
            Request::Earn => {
                if let Some((purse, _)) =
                    self.visitors.get_mut(&member).and_then(|visitor| visitor.purse.as_mut())
                {
                    purse.coins += 1;
                    tell(member, Update::Earned(purse.coins), host);
                }
            }
            Request::Save(zone) => self.save(member, Some(zone), host),
            Request::Travel(zone, beside) => self.travel(member, zone, beside, host),
            Request::Audit => host.list("purse/", ""),
            Request::Hail(moves) => host.broadcast(Update::Hailed { moves }, Delivery::Reliable),
            Request::Panic => panic!("the roof fell in"),
        }
    }

    fn welcome(&mut self, player: Player, host: &mut Host<Update>) {
        let key = format!("purse/{}", player.account.0);

        host.claim(&key);
        self.visitors.insert(player.member, Visitor { key, purse: None });
    }

    fn load(&mut self, record: Record, host: &mut Host<Update>) {
        let Some((&member, visitor)) =
            self.visitors.iter_mut().find(|(_, visitor)| visitor.key == record.key)
        else {
            return;
        };
        let purse = purse(&record);
        let elsewhere = purse.zone.clone().filter(|zone| zone != ZONES[0]);
        visitor.purse = Some((purse, record.version));

        match elsewhere.filter(|_| self.zone.as_deref() == Some(ZONES[0])) {
            Some(zone) => self.send_to(member, zone, Vec::new(), host),
            None => self.show(member, host),
        }
    }

    fn show(&self, member: Member, host: &mut Host<Update>) {
        if let Some((purse, _)) = self.visitors.get(&member).and_then(|visitor| visitor.purse.as_ref()) {
            tell(member, Update::Loaded { zone: self.zone.clone(), coins: purse.coins }, host);
        }
    }

    fn save(&mut self, member: Member, zone: Option<String>, host: &mut Host<Update>) {
        let Some(Visitor { key, purse: Some((purse, version)) }) = self.visitors.get_mut(&member) else {
            return;
        };
        purse.zone = zone;

        host.commit(vec![Record { key: key.clone(), version: *version, value: Some(codec::encode(purse)) }]);
        *version += 1;
        self.savers.push_back(member);
    }

    fn travel(&mut self, member: Member, zone: String, beside: Vec<Account>, host: &mut Host<Update>) {
        if ZONES.contains(&zone.as_str()) {
            self.save(member, Some(zone.clone()), host);
        }
        self.send_to(member, zone, beside, host);
    }

    fn send_to(&self, member: Member, zone: String, beside: Vec<Account>, host: &mut Host<Update>) {
        host.transfer(member, Passage { zone, beside, note: self.zone.clone().unwrap_or_default().into() });
    }
}

fn purse(record: &Record) -> Purse {
    record.value.as_ref().and_then(|value| codec::decode(value).ok()).unwrap_or_default()
}

fn tell(member: Member, update: Update, host: &mut Host<Update>) {
    host.send([member], update, Delivery::Reliable);
}
