//! The form for the first to sit at a table, built from the game's own options.

use iced::widget::{Column, column, pick_list, row, scrollable, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Coins, GameListing, PASSWORD_LENGTH, Password, Person, TableOptions, Watching};
use yanwu_sdk::live::Clock;
use yanwu_sdk::{GameOption, Manifest, Pace};
use yanwu_ui::parts::{field, quiet, warning};
use yanwu_ui::{fonts, style};

use super::{Labelled, Surroundings};

const USUAL_CLOCK: Option<Clock> = Some(Clock::PerMove { seconds: 60 });
const CLOCKS: [Option<Clock>; 8] = [
    None,
    Some(Clock::PerMove { seconds: 15 }),
    Some(Clock::PerMove { seconds: 30 }),
    USUAL_CLOCK,
    Some(Clock::Bank { seconds: 180, increment: 2 }),
    Some(Clock::Bank { seconds: 300, increment: 3 }),
    Some(Clock::Bank { seconds: 600, increment: 5 }),
    Some(Clock::Bank { seconds: 1200, increment: 10 }),
];
const WATCHING: [Watching; 4] = [
    Watching::Open,
    Watching::Delayed { seconds: 30 },
    Watching::Delayed { seconds: 120 },
    Watching::Forbidden,
];
const STAKES: [Coins; 5] = [Coins(0), Coins(24), Coins(120), Coins(480), Coins(2400)];

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Choose(String, String),
    Clock(Option<Clock>),
    Watching(Watching),
    Stake(Coins),
    Password(Password),
    Submit,
}

pub struct Form {
    pub options: TableOptions,
    pub password: Password,
    /// What the game says is wrong with the options.
    pub problem: Option<String>,
}

impl Form {
    pub fn new(manifest: &Manifest) -> Self {
        let clock = USUAL_CLOCK.filter(|_| manifest.pace == Pace::Turns);
        let firsts = manifest
            .options
            .iter()
            .filter_map(|option| Some((option.key.clone(), option.choices.first()?.clone())));

        Self {
            options: TableOptions { clock, choices: firsts.collect(), ..TableOptions::default() },
            password: Password::default(),
            problem: None,
        }
    }

    pub fn update(&mut self, message: Message) {
        let options = &mut self.options;
        self.problem = None;

        match message {
            Message::Choose(key, value) if value.trim().is_empty() => drop(options.choices.remove(&key)),
            Message::Choose(key, value) => {
                drop(options.choices.insert(key, value.chars().take(TableOptions::MAX_TYPED).collect()))
            }
            Message::Clock(clock) => options.clock = clock,
            Message::Watching(watching) => options.watching = watching,
            Message::Stake(stake) => options.stake = stake,
            Message::Password(typed) => {
                self.password = Password(typed.0.chars().take(*PASSWORD_LENGTH.end()).collect())
            }
            Message::Submit => {}
        }
    }

    pub fn view<'a>(&self, game: &GameListing, around: Surroundings) -> Element<'a, Message> {
        let (texts, options, takes_turns) = (around.texts, &self.options, game.manifest.pace == Pace::Turns);
        let is_registered = matches!(around.state.me.person, Person::Named(_));
        let coins = around.state.career.as_ref().map_or(Coins(0), |career| career.coins);

        let clock = picker(CLOCKS, options.clock, |clock| texts.clock(clock), Message::Clock);
        let stakes = STAKES.into_iter().filter(|&stake| stake <= coins);
        let stake = picker(stakes, options.stake, |stake| texts.stake(stake), Message::Stake);
        let watching = picker(WATCHING, options.watching, |way| texts.watching(way), Message::Watching);
        let password = field(&texts.get("optional"), &self.password.0)
            .secure(true)
            .on_submit(Message::Submit)
            .on_input(|typed| Message::Password(Password(typed)));

        let own = game.manifest.options.iter().map(|option| self.option(option, game, around));
        let problem = self.problem.as_deref().map(|cause| explain(cause, game, around));

        let lines = Column::from_iter(own)
            .push(takes_turns.then(|| line(texts.get("clock"), clock)))
            .push((takes_turns && is_registered).then(|| line(texts.get("stake"), stake)))
            .push(line(texts.get("spectators-label"), watching))
            .push(line(texts.get("password"), password.into()));
        let advice =
            takes_turns.then(|| quiet(texts.get(if is_registered { "rated-hint" } else { "guest-hint" })));

        scrollable(column![lines.spacing(8), problem, advice].spacing(12)).spacing(4).into()
    }

    fn option<'a>(
        &self,
        option: &GameOption,
        game: &GameListing,
        around: Surroundings,
    ) -> Element<'a, Message> {
        let (key, texts) = (option.key.clone(), around.texts_of(game));
        let value = self.options.choices.get(&key).cloned().unwrap_or_default();
        let choose = move |value| Message::Choose(key.clone(), value);

        let control = if option.choices.is_empty() {
            field(&texts.get("optional"), &value).on_input(choose).on_submit(Message::Submit).into()
        } else {
            picker(option.choices.iter().cloned(), value, |value| texts.choice(&option.key, &value), choose)
        };
        line(texts.get_or(&format!("option-{}", option.key), &option.key), control)
    }
}

/// A game gives its cause in its author's words, after the key of the option at fault if there is one.
fn explain<'a>(cause: &str, game: &GameListing, around: Surroundings) -> Column<'a, Message> {
    let (texts, is_option) =
        (around.texts_of(game), |key: &str| game.manifest.options.iter().any(|option| option.key == key));
    let (key, cause) = cause.split_once(": ").filter(|(key, _)| is_option(key)).unwrap_or(("", cause));

    let headline = texts.get_or(&format!("option-{key}-wrong"), &texts.get("bad-options"));
    column![warning(headline), quiet(fonts::legible(cause))]
}

fn line<'a>(label: String, control: Element<'a, Message>) -> Element<'a, Message> {
    row![text(label).size(14).width(140), control].spacing(8).align_y(Center).into()
}

fn picker<'a, T: Clone + PartialEq + 'a>(
    values: impl IntoIterator<Item = T>,
    chosen: T,
    label: impl Fn(T) -> String,
    choose: impl Fn(T) -> Message + 'a,
) -> Element<'a, Message> {
    let labelled = |value: T| Labelled(value.clone(), label(value));
    let values: Vec<_> = values.into_iter().map(labelled).collect();

    pick_list(values, Some(labelled(chosen)), move |Labelled(value, _)| choose(value))
        .width(Fill)
        .padding([8, 10])
        .style(style::picker)
        .menu_style(style::choices)
        .into()
}
