//! A live game that does whatever a player asks, however unwise.

use std::hint::black_box;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{Delivery, Event, Host, Level, LiveGame, Outcome, Thinking};
use yanwu_sdk::view::{Frame, Input, Stage, View};
use yanwu_sdk::{Manifest, Member, Random, Text};

yanwu_sdk::export!(live: Unruly, view: Blank, manifest: manifest);

/// A test makes another build by changing the digits in the library's file: its version, and its messages'.
static BUILD: [u8; 16] = *b"unruly build 1 1";

fn build() -> [u8; 2] {
    let build = black_box(&BUILD);
    [build[13] - b'0', build[15] - b'0']
}

fn manifest() -> Manifest {
    if std::env::var_os("UNRULY_ABORTS").is_some() {
        std::process::abort();
    }
    let version = build()[0].to_string();
    let mut manifest = match std::env::var_os("UNRULY_TAKES_TURNS") {
        Some(_) => Manifest::table("unruly", &version, 1..=4),
        None => Manifest::live("unruly", &version, 1..=4, 20).with_bot(),
    };
    manifest.message_version = build()[1].into();
    manifest
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    panic_at_start: bool,
}

#[derive(Serialize, Deserialize)]
enum Request {
    /// Broadcasts this, repeated so many times.
    Shout(String, usize),
    Log(String),
    /// Broadcasts, and then panics.
    Panic,
    /// Blocks until this file exists.
    Stall(PathBuf),
    /// Wins, and panics when it is dropped.
    WinBadly,
    /// Ends the process if this file exists.
    AbortIf(PathBuf),
    /// Like `Shout`, but unreliably.
    Mutter(String, usize),
    /// For so many ticks, broadcasts a count both ways, the unreliable one padded to so many bytes.
    Count(usize, usize),
    Win,
    /// Prints a line, and broadcasts the build and how many requests the game has had.
    Report,
    Segfault,
    Overflow,
    Spin,
    Hoard,
}

struct Unruly {
    settings: Settings,
    panics_on_drop: bool,
    left_to_count: Range<usize>,
    padded_to: usize,
    requests: usize,
}

#[allow(unsafe_code, reason = "it is meant to crash")]
fn segfault() {
    // SAFETY: none. Nothing is mapped there.
    unsafe { black_box(std::ptr::dangling_mut::<u8>()).write_volatile(1) }
}

fn overflow(depth: usize) -> usize {
    if black_box(true) { black_box([overflow(depth + 1); 64])[0] } else { depth }
}

impl LiveGame for Unruly {
    type Settings = Settings;
    type Request = Request;
    type Update = String;

    fn new(settings: Settings, _: Random) -> Result<Self, String> {
        Ok(Self { settings, panics_on_drop: false, left_to_count: 0..0, padded_to: 0, requests: 0 })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<String>) {
        assert!(!self.settings.panic_at_start, "a bad start");

        if matches!(event, Event::Tick)
            && let Some(number) = self.left_to_count.next()
        {
            host.broadcast(format!("reliable {number}"), Delivery::Reliable);
            host.broadcast(
                format!("{:1$}", format!("unreliable {number}"), self.padded_to),
                Delivery::Unreliable,
            );
        }
        let Event::Request(member, request) = event else { return };

        self.requests += 1;
        match request {
            Request::Report => {
                println!("a line that must not confuse the host");
                host.broadcast(
                    format!("build {}, request {}", build()[0], self.requests),
                    Delivery::Reliable,
                );
            }
            Request::Segfault => segfault(),
            Request::Overflow => drop(overflow(0)),
            Request::Spin => loop {
                std::hint::spin_loop();
            },
            Request::Hoard => loop {
                black_box(vec![1_u8; 1 << 20].leak());
            },
            Request::Shout(words, times) => host.broadcast(words.repeat(times), Delivery::Reliable),
            Request::Mutter(words, times) => host.broadcast(words.repeat(times), Delivery::Unreliable),
            Request::Count(ticks, bytes) => (self.left_to_count, self.padded_to) = (0..ticks, bytes),
            Request::Log(line) => host.log(Level::Info, line),
            Request::Panic => {
                host.broadcast("last words".to_owned(), Delivery::Reliable);
                panic!("as requested");
            }
            Request::Stall(until) => {
                while !until.exists() {
                    std::thread::sleep(Duration::from_millis(10));
                }
            }
            Request::AbortIf(trap) if trap.exists() => std::process::abort(),
            Request::AbortIf(_) => {}
            Request::Win | Request::WinBadly => {
                self.panics_on_drop = matches!(request, Request::WinBadly);
                host.finish(Outcome { winners: vec![member], reason: Text::new("asked") });
            }
        }
    }

    fn think(_: Member, _: &String, _: &mut Thinking) -> Option<Request> {
        panic!("a bad thought");
    }
}

impl Drop for Unruly {
    fn drop(&mut self) {
        assert!(!self.panics_on_drop, "a bad end");
    }
}

struct Blank;

impl View for Blank {
    type Request = Request;
    type Update = String;

    fn new(_: &mut Stage<Request>) -> Self {
        Self
    }

    fn receive(&mut self, _: String, _: &mut Stage<Request>) {}

    fn input(&mut self, _: Input, _: &mut Stage<Request>) {}

    fn draw(&mut self, _: &mut Stage<Request>) -> Frame {
        Frame::default()
    }
}
