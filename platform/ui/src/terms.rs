//! A table's options, and a game's result, in words.

use yanwu_protocol::{Coins, Finisher, Standing, TableOptions, Tally, Watching};
use yanwu_sdk::live::{Clock, Strength};
use yanwu_sdk::{GameOption, Manifest, Side, Text};

use crate::{Texts, fonts};

const LONGEST_MAP_NAME: usize = 64;

impl Texts {
    /// What sets a table apart. These must be the game's own texts.
    pub fn terms(&self, options: &TableOptions, manifest: &Manifest) -> Vec<String> {
        // A window has the game's own manifest, which lacks the option that the host adds.
        let map = options.choices.get(GameOption::MAP).filter(|_| manifest.has_maps);
        let others = manifest.options.iter().filter(|option| map.is_none() || option.key != GameOption::MAP);
        let map = map
            .filter(|&name| name != GameOption::OWN_MAP)
            .map(|name| Text::new("map-named").with("name", self.map(name)));

        let choices = others.filter_map(|option| {
            let value = options.choices.get(&option.key)?;
            Some(if option.choices.is_empty() {
                self.get("set-position")
            } else {
                self.choice(&option.key, value)
            })
        });

        (map.into_iter().map(|map| self.say(&map)))
            .chain(choices)
            .chain(options.clock.map(|clock| self.clock(Some(clock))))
            .chain((options.stake > Coins(0)).then(|| self.stake(options.stake)))
            .chain((options.watching != Watching::Open).then(|| self.watching(options.watching)))
            .collect()
    }

    /// The label of one value of a game's option.
    pub fn choice(&self, key: &str, value: &str) -> String {
        let otherwise = if key == GameOption::MAP { self.map(value) } else { value.to_owned() };
        self.get_or(&format!("option-{key}-{value}"), &otherwise)
    }

    /// A map's folder as a title: `red-cliffs` is "Red cliffs".
    pub fn map(&self, name: &str) -> String {
        let mut title: String = name.replace(['-', '_'], " ").chars().take(LONGEST_MAP_NAME).collect();
        title.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        fonts::legible(&title)
    }

    /// The name of one of a game's sides.
    pub fn side(&self, side: &Side) -> String {
        self.get_or(&format!("side-{}", side.key), &side.key)
    }

    /// The name of a game's world.
    pub fn world(&self) -> String {
        self.get_or("world-title", &self.get("title"))
    }

    pub fn zone(&self, name: &str) -> String {
        self.get_or(&format!("zone-{name}"), name)
    }

    pub fn channel(&self, key: &str) -> String {
        self.get_or(&format!("channel-{key}"), key)
    }

    pub fn tally(&self, Tally { seated, seats }: Tally) -> String {
        self.say(&Text::new("seats-taken").with("seated", seated).with("seats", seats))
    }

    /// A list of names, which leaves out `others` more.
    pub fn names(&self, names: &[String], others: u32) -> String {
        let names = names.join(&self.get("name-separator"));
        if others == 0 {
            return names;
        }
        self.say(&Text::new("names-and-others").with("names", names).with("count", others))
    }

    pub fn clock(&self, clock: Option<Clock>) -> String {
        self.say(&match clock {
            Some(Clock::PerMove { seconds }) => Text::new("clock-per-move").with("seconds", seconds),
            Some(Clock::Bank { seconds, increment }) => {
                let bank = if seconds % 60 == 0 {
                    (seconds / 60).to_string()
                } else {
                    minutes_and_seconds(seconds.into())
                };
                Text::new("clock-bank").with("minutes", bank).with("increment", increment)
            }
            _ => Text::new("clock-none"),
        })
    }

    pub fn watching(&self, watching: Watching) -> String {
        self.say(&match watching {
            Watching::Open => Text::new("watching-open"),
            Watching::Delayed { seconds } => Text::new("watching-delayed").with("seconds", seconds),
            Watching::Forbidden => Text::new("watching-forbidden"),
        })
    }

    pub fn stake(&self, Coins(coins): Coins) -> String {
        self.say(&Text::new(if coins == 0 { "stake-none" } else { "stake-of" }).with("coins", coins))
    }

    pub fn strength(&self, strength: Strength) -> String {
        self.get(&format!("strength-{strength:?}"))
    }

    pub fn standing(&self, standing: Standing) -> String {
        self.get(&format!("standing-{standing:?}"))
    }

    /// What a game did to someone's rating and coins, if anything.
    pub fn winnings(&self, player: &Finisher) -> Option<String> {
        let rating = player.rating.map(|(before, after)| {
            Text::new("rating-change").with("rating", after).with("change", format!("{:+}", after - before))
        });
        let coins = (player.coins != Coins(0))
            .then(|| Text::new("coins-change").with("change", format!("{:+}", player.coins.0)));

        let parts: Vec<_> = rating.iter().chain(&coins).map(|part| self.say(part)).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }
}

pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
