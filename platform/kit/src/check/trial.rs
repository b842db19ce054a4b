//! One seeded game: who plays it, under what settings, and what each has been sent.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Map, Value};
use yanwu_plugins::{Game, Plugin, Tag, View};
use yanwu_sdk::boundary::{Cue, Setup};
use yanwu_sdk::live::{Effect, Event, Strength};
use yanwu_sdk::{Account, Member, Player, Random, Seat};

use crate::library::game_seed;

pub struct Trial<'a> {
    pub plugin: &'a Plugin,
    pub random: Random,
    pub setup: Setup,
    pub players: Vec<Player>,
    /// As the game writes them.
    pub actions: Vec<String>,
    pub latest: BTreeMap<Member, Vec<u8>>,
    /// The first player's, once it has something to show.
    view: Option<View>,
}

impl<'a> Trial<'a> {
    pub fn new(plugin: &'a Plugin, seed: u64, mut settings: Map<String, Value>) -> Self {
        let (manifest, mut random) = (plugin.manifest(), Random::seeded(seed));

        for option in &manifest.options {
            let is_usual = |value: &&String| {
                manifest.more_seats.iter().all(|more| (&more.key, &more.value) != (&option.key, value))
            };
            let choices: Vec<_> = option.choices.iter().filter(is_usual).collect();

            if let Some(choice) = random.pick(&choices) {
                settings.entry(&option.key).or_insert(choice.as_str().into());
            }
        }
        let count = manifest.seats.start() + random.below(manifest.seats.len()) as u16;
        let player = |seat: u16| {
            let number = u32::from(seat) + 1;
            Player {
                member: Member(number),
                seat: Seat(seat),
                is_computer: false,
                account: Account(number.into()),
            }
        };

        Self {
            plugin,
            random,
            setup: Setup { settings, seed: game_seed(seed) },
            players: (0..count).map(player).collect(),
            actions: Vec::new(),
            latest: BTreeMap::new(),
            view: None,
        }
    }

    pub fn create_game(&self) -> Result<Game> {
        let tag = Tag { game: self.plugin.manifest().id.clone(), table: "check".to_owned() };
        self.plugin.create_game(&self.setup, tag).context("it cannot be set up")
    }

    /// Gives the game an event, and its updates to the players.
    pub fn handle(
        &mut self,
        game: &mut Game,
        now: Duration,
        event: &Event<Vec<u8>>,
    ) -> Result<Vec<Effect<Vec<u8>>>> {
        let effects = game.handle(now, event).context("its rules failed")?;

        for effect in &effects {
            let (members, update) = match effect {
                Effect::Send(members, update, _) => (members.clone(), update),
                Effect::Broadcast(update, _) => {
                    (self.players.iter().map(|player| player.member).collect(), update)
                }
                _ => continue,
            };
            if members.contains(&self.players[0].member) {
                self.show(now, update).context("its view failed")?;
            }
            self.latest.extend(members.into_iter().map(|member| (member, update.clone())));
        }
        Ok(effects)
    }

    /// The bot's answer to a player's latest update.
    pub fn think(&mut self, member: Member) -> Result<Option<Vec<u8>>> {
        let Some(update) = self.latest.get(&member) else { return Ok(None) };
        let seed = self.random.below(usize::MAX) as u64;

        self.plugin.think(member, update, seed, Strength::Easy).context("its bot failed")
    }

    fn show(&mut self, now: Duration, update: &[u8]) -> Result<()> {
        let view = match &mut self.view {
            Some(view) => view,
            None => self.view.insert(self.plugin.create_view(self.players[0].member)?),
        };
        view.handle(now, &Cue::Update(update.to_vec()))?;
        view.handle(now, &Cue::Frame { aspect: 1.5 })?;
        Ok(())
    }
}
