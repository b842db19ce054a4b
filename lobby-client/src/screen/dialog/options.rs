//! The form for a table's terms, built from the game's own options. A tournament's tables have one too.

use std::sync::Arc;

use iced::widget::{Column, column, container, row, text};
use iced::{Element, padding};
use yanwu_plugins::{Plugin, Tag};
use yanwu_protocol::{Coins, GameListing, TableOptions, Watching};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::Clock;
use yanwu_sdk::{GameOption, Manifest, Pace};
use yanwu_ui::parts::{choices, field, many_choices, quiet, warning};
use yanwu_ui::{Texts, fonts};

use crate::home::Home;
use crate::screen::pieces::cut;
use crate::screen::{Surroundings, say};

const USUAL_CLOCK: Clock = Clock::PerMove { seconds: 60 };
const ARENA_CLOCK: Clock = Clock::Bank { seconds: 180, increment: 2 };
const CLOCKS: [Clock; 7] = [
    Clock::PerMove { seconds: 15 },
    Clock::PerMove { seconds: 30 },
    USUAL_CLOCK,
    ARENA_CLOCK,
    Clock::Bank { seconds: 300, increment: 3 },
    Clock::Bank { seconds: 600, increment: 5 },
    Clock::Bank { seconds: 1200, increment: 10 },
];
const WATCHING: [Watching; 4] = [
    Watching::Open,
    Watching::Delayed { seconds: 30 },
    Watching::Delayed { seconds: 120 },
    Watching::Forbidden,
];
const STAKES: [Coins; 5] = [Coins(0), Coins(24), Coins(120), Coins(480), Coins(2400)];

#[derive(Clone, Debug)]
pub enum Message {
    Choose(String, String),
    Clock(Option<Clock>),
    Watching(Watching),
    Stake(Coins),
}

pub struct Form {
    pub options: TableOptions,
    /// As the server has it.
    pub manifest: Manifest,
    /// This computer's copy of the game.
    plugin: Arc<Plugin>,
    /// A tournament must have a clock, and no stake or set position.
    is_for_tournament: bool,
    /// What the game says is wrong with the options.
    problem: Option<String>,
}

impl Form {
    /// There is none if this computer lacks the game.
    pub fn for_table(game: &GameListing, home: &Home, habit: Option<&TableOptions>) -> Option<Self> {
        let manifest = &game.manifest;
        let usual = || {
            let firsts = manifest
                .options
                .iter()
                .filter_map(|option| Some((option.key.clone(), option.choices.first()?.clone())));
            let clock = (manifest.pace == Pace::Turns).then_some(USUAL_CLOCK);
            TableOptions { clock, choices: firsts.collect(), ..TableOptions::default() }
        };

        Some(Self {
            // The map that was chosen last time may be gone.
            options: habit.filter(|habit| habit.check(manifest).is_ok()).cloned().unwrap_or_else(usual),
            manifest: manifest.clone(),
            plugin: home.copy_of(game).ok()?,
            is_for_tournament: false,
            problem: None,
        })
    }

    pub fn for_tournament(game: &GameListing, home: &Home) -> Option<Self> {
        let mut form = Self { is_for_tournament: true, ..Self::for_table(game, home, None)? };

        form.options.clock = Some(ARENA_CLOCK);
        form.options.choices.remove(GameOption::POSITION);
        Some(form)
    }

    pub fn update(&mut self, message: Message) {
        let options = &mut self.options;
        self.problem = None;

        match message {
            Message::Choose(key, value) if value.trim().is_empty() => drop(options.choices.remove(&key)),
            Message::Choose(key, value) => {
                drop(options.choices.insert(key, cut(&value, TableOptions::MAX_TYPED)))
            }
            Message::Clock(clock) => options.clock = clock,
            Message::Watching(watching) => options.watching = watching,
            Message::Stake(stake) => options.stake = stake,
        }
    }

    /// The options, if the game can start with them. The server would refuse bad ones too, but only the game
    /// itself can say why.
    pub fn check(&mut self) -> Option<TableOptions> {
        // Only the server has the maps, and it has tried each.
        let own =
            self.options.choices.iter().filter(|(key, _)| !self.manifest.has_maps || *key != GameOption::MAP);
        let settings = own.map(|(key, value)| (key.clone(), value.as_str().into())).collect();
        let tag = Tag { game: self.manifest.id.clone(), table: "form".into() };

        self.problem =
            self.plugin.create_game(&Setup { settings, seed: [0; 32] }, tag).err().map(|fault| fault.0);
        self.problem.is_none().then(|| self.options.clone())
    }

    pub fn view<'a>(&self, around: Surroundings) -> Element<'a, Message> {
        let (texts, options, own) = (around.texts, &self.options, around.texts_of(&self.manifest.id));
        let takes_turns = self.manifest.pace == Pace::Turns;
        let coins = around.state.purse.as_ref().map_or(Coins(0), |purse| purse.coins);

        let clocks = (!self.is_for_tournament).then_some(None).into_iter().chain(CLOCKS.map(Some));
        let clock = choices(clocks.map(|clock| (clock, brief(clock, texts))), options.clock, Message::Clock);
        let stakes = STAKES.into_iter().filter(|&stake| stake <= coins || stake == options.stake);
        let stake = choices(stakes.map(|stake| (stake, texts.stake(stake))), options.stake, Message::Stake);
        let watching =
            choices(WATCHING.map(|way| (way, texts.watching(way))), options.watching, Message::Watching);

        let offered = self
            .manifest
            .options
            .iter()
            .filter(|option| !(self.is_for_tournament && option.key == GameOption::POSITION));
        let has_stake = takes_turns && around.is_registered() && !self.is_for_tournament;

        Column::from_iter(offered.map(|option| self.option(option, own)))
            .push(self.problem.as_deref().map(|cause| labelled(String::new(), self.explain(cause, own))))
            .push(takes_turns.then(|| labelled(texts.get("clock"), clock)))
            .push(has_stake.then(|| labelled(texts.get("stake"), stake)))
            .push(labelled(texts.get("spectators-label"), watching))
            .spacing(8)
            .into()
    }

    fn option<'a>(&self, option: &GameOption, own: &Texts) -> Element<'a, Message> {
        let key = option.key.clone();
        let value = self.options.choices.get(&key).cloned().unwrap_or_default();
        let choose = move |value| Message::Choose(key.clone(), value);

        let control = if option.choices.is_empty() {
            field(&own.get("optional"), &value).size(14).on_input(choose).into()
        } else {
            many_choices(
                option.choices.iter().map(|one| (one.clone(), own.choice(&option.key, one))),
                value,
                choose,
            )
        };
        labelled(own.get_or(&format!("option-{}", option.key), &option.key), control)
    }

    /// A game gives its cause in its author's words, after the key of the option at fault if there is one.
    fn explain<'a>(&self, cause: &str, own: &Texts) -> Column<'a, Message> {
        let is_option = |key: &str| self.manifest.options.iter().any(|option| option.key == key);
        let (key, cause) = cause.split_once(": ").filter(|(key, _)| is_option(key)).unwrap_or(("", cause));

        let headline = own.get_or(&format!("option-{key}-wrong"), &own.get("bad-options"));
        column![warning(headline), quiet(fonts::legible(cause))]
    }
}

/// One line of a form.
pub fn labelled<'a, M: 'a>(label: String, control: impl Into<Element<'a, M>>) -> Element<'a, M> {
    row![container(text(label).size(14)).width(104).padding(padding::top(5)), control.into()]
        .spacing(8)
        .into()
}

/// Short enough for several to share a line.
fn brief(clock: Option<Clock>, texts: &Texts) -> String {
    match clock {
        Some(Clock::Bank { seconds, increment }) => {
            say!(texts, "clock-brief", minutes = i64::from(seconds / 60), increment = i64::from(increment))
        }
        clock => texts.clock(clock),
    }
}
