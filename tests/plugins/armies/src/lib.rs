//! A live game of two sides that does what it is asked, with a view that names whoever asked last.
#![forbid(unsafe_code)]

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{Delivery, Event, Host, LiveGame, Outcome};
use yanwu_sdk::view::{Anchor, Emphasis, Frame, Input, Stage, View, Widget};
use yanwu_sdk::{Colour, GameOption, Manifest, Member, Player, Random, Text};

yanwu_sdk::export!(live: Armies, view: Herald, manifest: manifest);

const ENGLISH: &str = "title = Armies
side-red = Red army
side-blue = Blue army
option-size = Size
option-size-small = Five a side
option-size-grand = Grand battle
routed = The other army is routed.
";

fn manifest() -> Manifest {
    Manifest::live("armies", "1", 1..=10, 20)
        .with_bot()
        .with_sides(&[("red", Colour::hex(0xC83C2A)), ("blue", Colour::hex(0x2B7BD1))])
        .with_option("size", &["small", "grand"])
        .with_option(GameOption::BOTS, &["normal", "easy", "hard"])
        .with_seats_for("size", "grand", 10_000)
        .with_ratings()
        .with_spectator_requests()
        .with_texts("en", ENGLISH)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    bots: String,
}

#[derive(Serialize, Deserialize)]
enum Request {
    /// Has everyone told who asked.
    Wave,
    Reward(u32),
    Unrate,
    /// For the asker's whole side.
    Win,
}

#[derive(Serialize, Deserialize)]
enum Update {
    Bots(String),
    PlayerWaved(Member),
    SpectatorWaved(Member),
}

struct Armies {
    settings: Settings,
    players: Vec<Player>,
}

impl LiveGame for Armies {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(settings: Settings, _: Random) -> Result<Self, String> {
        Ok(Self { settings, players: Vec::new() })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::Started(players) => {
                self.players = players;
                host.broadcast(Update::Bots(self.settings.bots.clone()), Delivery::Reliable);
            }
            Event::PlayerJoined(player) => self.players.push(player),
            Event::SpectatorRequest(member, _) => {
                host.broadcast(Update::SpectatorWaved(member), Delivery::Reliable)
            }
            Event::Request(member, Request::Wave) => {
                host.broadcast(Update::PlayerWaved(member), Delivery::Reliable)
            }
            Event::Request(member, Request::Reward(coins)) => host.reward(member, coins),
            Event::Request(_, Request::Unrate) => host.unrate(),
            Event::Request(member, Request::Win) => {
                let side = |player: &Player| player.seat.0 % 2;
                let own = self.players.iter().find(|player| player.member == member).map(side);
                let winners = self.players.iter().filter(|player| Some(side(player)) == own);

                let winners = winners.map(|player| player.member).collect();
                host.finish(Outcome { winners, reason: Text::new("routed") });
            }
            _ => {}
        }
    }
}

struct Herald(Option<Member>);

impl View for Herald {
    type Request = Request;
    type Update = Update;

    fn new(_: &mut Stage<Request>) -> Self {
        Self(None)
    }

    fn receive(&mut self, update: Update, _: &mut Stage<Request>) {
        if let Update::PlayerWaved(member) = update {
            self.0 = Some(member);
        }
    }

    fn input(&mut self, _: Input, _: &mut Stage<Request>) {}

    fn draw(&mut self, _: &mut Stage<Request>) -> Frame {
        let mut frame = Frame::default();
        frame.widgets.extend(
            self.0.map(|member| (Anchor::BottomLeft, Widget::Text(Text::of(member), Emphasis::Strong))),
        );
        frame
    }
}
