//! The window's own interface around a game: seats, chat, readiness, results, replays and leaving.

mod bag;
mod channels;
mod chat;
mod company;
mod interface;
mod labels;
mod landmarks;
mod names;
mod notice;
mod options;
mod overlay;
mod prompt;
mod replay;
mod seats;
mod sheet;
mod sidebar;
mod typing;
mod widgets;

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bag::Bag;
pub use chat::CHAT_FIELD;
use iced::widget::{container, row, stack, text};
use iced::{Element, Fill};
pub use interface::Interface;
use labels::Labels;
use options::Options;
pub use sidebar::WIDTH as SIDEBAR_WIDTH;
use yanwu_plugins::Fault;
use yanwu_protocol::{CHAT_LENGTH, Refusal, TableEvent, TableLine, TableRequest, clean_chat};
use yanwu_render::Lens;
use yanwu_sdk::live::ChatLine;
use yanwu_sdk::view::Input;
use yanwu_sdk::{Manifest, Pace, Text};
use yanwu_ui::parts::{action, dialog, rules_page};
use yanwu_ui::{Texts, style};

use crate::link::{Loss, News};
use crate::playback::Command;
use crate::session::{Session, Status};
use crate::settings::Edit;
use crate::{Launch, Purpose, exports};

/// How long the server has to confirm that the player has left.
const LEAVE_WITHIN: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// For the game's view: one of its own buttons, or what the HUD did not take.
    Input(Input),
    Request(TableRequest),
    /// With no command, closes the replay.
    Replay(Option<Command>),
    Typed(String),
    Say,
    /// Whether the chat's field speaks to the player's side alone.
    SpeakToSide(bool),
    /// Which of the manifest's channels it speaks on, in a zone.
    SpeakOn(usize),
    Bag(bag::Message),
    ShowRules,
    ShowOptions,
    Options(options::Message),
    DismissFaults,
    DismissNotice,
    /// Asks first, if a game would be lost by it.
    Leave,
    LeaveNow,
    /// Closes a dialog.
    Dismiss,
}

pub struct Hud {
    texts: Texts,
    game_texts: Texts,
    /// The game's name, or its world's.
    heading: String,
    /// The room and the table, the game whose world it is, or that this is a replay.
    place: String,
    title: String,
    exports: PathBuf,
    /// What came of the last export.
    exported: Option<String>,
    draft: String,
    /// The last line, until the table has heard it or the player does something else.
    unheard: Option<String>,
    speaks_to_side: bool,
    channel: usize,
    bag: Bag,
    pub options: Options,
    confirming: bool,
    shows_rules: bool,
    /// When the window closes, if the server has not let the player go by then.
    pub close_by: Option<Instant>,
}

impl Hud {
    pub fn new(launch: &Launch, manifest: &Manifest) -> Self {
        let (texts, game_texts) = (Texts::new(launch.language), Texts::of_game(manifest, launch.language));

        let game = game_texts.get("title");
        let (room, subject) = match &launch.purpose {
            Purpose::Table { room, number, .. } => {
                (Some(texts.room(room)), texts.say(&Text::new("table-number").with("number", *number)))
            }
            Purpose::World { .. } => (None, game_texts.world()),
            Purpose::Replay { .. } => (None, texts.get("replay")),
        };
        let title = Text::new("window-title").with("game", game.as_str()).with("subject", subject.as_str());
        let (heading, place) = match launch.purpose {
            Purpose::World { .. } => (subject, game),
            _ => (game, room.into_iter().chain([subject]).collect::<Vec<_>>().join(" · ")),
        };

        Self {
            heading,
            place,
            title: texts.say(&title),
            texts,
            game_texts,
            exports: launch.exports.clone(),
            exported: None,
            draft: String::new(),
            unheard: None,
            speaks_to_side: false,
            channel: 0,
            bag: Bag::default(),
            options: Options::default(),
            confirming: false,
            shows_rules: false,
            close_by: None,
        }
    }

    pub fn title(&self, is_players_turn: bool) -> String {
        let title = self.title.clone();
        if is_players_turn {
            self.texts.say(&Text::new("window-title-turn").with("title", title))
        } else {
            title
        }
    }

    /// What a key means to the window itself, before any widget or the view sees it.
    pub fn shortcut(&self, key: String, session: &Session) -> Option<Message> {
        let is_full_screen = session.settings.get().full_screen;
        let can_reach_bag = has_bag(session) && !self.is_asking(session);

        match key.as_str() {
            "Escape" if self.is_asking(session) => Some(Message::Dismiss),
            "Escape" if self.bag.is_open => Some(Message::Bag(bag::Message::Toggle)),
            "F1" if can_reach_bag => Some(Message::Bag(bag::Message::Toggle)),
            "F2" if can_reach_bag => bag::first_prop(session).map(bag::Message::Use).map(Message::Bag),
            "F11" => Some(Message::Options(options::Message::Set(Edit::FullScreen(!is_full_screen)))),
            _ => self.options.awaiting.is_some().then_some(Message::Options(options::Message::Key(key))),
        }
    }

    /// Whether a dialog covers the game.
    pub fn is_asking(&self, session: &Session) -> bool {
        self.options.is_open || self.dialog(session).is_some()
    }

    pub fn update(&mut self, message: Message, session: &mut Session) -> Result<(), Fault> {
        if !matches!(message, Message::Input(_)) {
            (session.problem, self.exported, self.unheard) = (None, None, None);
        }

        match message {
            Message::Input(input) => self.pass_on(input, session)?,
            Message::Request(request) => session.send(request),
            Message::Replay(command) => session.steer_replay(command)?,
            Message::Typed(draft) => self.draft = draft.chars().take(*CHAT_LENGTH.end()).collect(),
            Message::Say if matches!(session.status, Status::Connected(_)) => {
                if let Ok(line) = clean_chat(&mem::take(&mut self.draft)) {
                    session.send(self.address(line.clone(), session));
                    self.unheard = Some(line);
                }
            }
            Message::Say => {}
            Message::SpeakToSide(to_side) => self.speaks_to_side = to_side,
            Message::SpeakOn(channel) => self.channel = channel,
            Message::Bag(message) => self.bag.update(message, session),
            Message::ShowRules => self.shows_rules = true,
            Message::ShowOptions => {
                self.options.is_open = true;
                session.input(Input::FocusLost)?;
            }
            Message::Options(message) => self.options.update(message, session)?,
            Message::DismissFaults => session.faults.dismiss(),
            Message::DismissNotice => _ = session.notices.pop(),
            Message::Leave if is_playing(session) => {
                (self.confirming, self.shows_rules) = (true, false);
                self.options.update(options::Message::Close, session)?;
                session.input(Input::FocusLost)?;
            }
            Message::Leave | Message::LeaveNow if session.can_act() => {
                session.send(TableRequest::Leave);
                self.close_by = Some(Instant::now() + LEAVE_WITHIN);
            }
            Message::Leave | Message::LeaveNow => self.close_by = Some(Instant::now()),
            Message::Dismiss if self.options.awaiting.is_some() => self.options.awaiting = None,
            Message::Dismiss => {
                (self.confirming, self.shows_rules) = (false, false);
                self.options.update(options::Message::Close, session)?;
            }
        }
        Ok(())
    }

    pub fn hear(&mut self, news: &News) {
        self.bag.hear(news);

        match news {
            News::Table(
                TableEvent::Chat(TableLine { text, .. }) | TableEvent::Relayed(ChatLine { words: text, .. }),
            ) => {
                self.unheard.take_if(|line| line == text);
            }
            News::Refused(Refusal::TooFast | Refusal::Muted) => self.draft.extend(self.unheard.take()),
            _ => {}
        }
    }

    pub fn view<'a>(&'a self, session: &'a Session, lens: Lens) -> Element<'a, Message> {
        let panels = overlay::panels(prompt::view(self, session), self, session, lens);
        let stage = stack![Element::new(Labels { hud: self, session, lens }), panels];
        let page = row![container(stage).width(Fill).height(Fill).clip(true), sidebar::view(self, session)];

        stack![page].push(self.dialog(session)).into()
    }

    /// The request that says a line to those whom the player has chosen.
    fn address(&self, text: String, session: &Session) -> TableRequest {
        match session.manifest().channels.get(self.channel).filter(|_| session.table.zone().is_some()) {
            Some(channel) => TableRequest::Say { channel: channel.key.clone(), text },
            None if self.speaks_to_side => TableRequest::SideChat(text),
            None => TableRequest::Chat(text),
        }
    }

    fn pass_on(&mut self, input: Input, session: &mut Session) -> Result<(), Fault> {
        if let Some(command) = replay::command_for(&input).filter(|_| session.playback.is_some()) {
            return session.steer_replay(Some(command));
        }
        session.input(input)?;

        for (extension, parts) in mem::take(&mut session.exports) {
            let person = |member| self.who(member, session);
            let contents: String = parts.iter().map(|part| self.game_texts.spell(part, person)).collect();

            let outcome = match exports::save(&self.exports, &session.manifest().id, &extension, &contents) {
                Ok(path) => Text::new("exported").with("path", path.display().to_string()),
                Err(error) => Text::new("export-failed").with("cause", error.to_string()),
            };
            self.exported = Some(self.texts.say(&outcome));
        }
        Ok(())
    }

    /// A game's text, with its members' names.
    fn say(&self, text: &Text, session: &Session) -> String {
        self.game_texts.say_naming(text, |member| self.who(member, session))
    }

    fn dialog(&self, session: &Session) -> Option<Element<'_, Message>> {
        let texts = &self.texts;
        let gone = match (&session.status, session.table.removed) {
            (_, Some(departure)) => texts.departure(departure),
            (Status::Lost(Loss::Refused(refusal)), _) => Some(texts.refusal(*refusal)),
            (Status::Lost(Loss::Expelled(expulsion)), _) => Some(texts.expulsion(expulsion)),
            (Status::Lost(Loss::Restarted), _) => Some(match session.manifest().pace {
                Pace::Turns => texts.refusal(Refusal::NotAtTable),
                _ => texts.get("lost-in-restart"),
            }),
            _ => None,
        };

        if let Some(reason) = gone {
            let close = action(texts.get("close"), style::primary).on_press(Message::LeaveNow);
            return Some(dialog(texts.get("table-gone"), text(reason), [close]));
        }
        if self.options.is_open {
            return Some(self.options.view(self, session).map(Message::Options));
        }
        if self.shows_rules {
            return Some(rules_page(&self.game_texts, rules_prefix(session), Message::Dismiss));
        }

        (self.confirming && is_playing(session)).then(|| {
            let leave = action(texts.get("leave-yes"), style::primary).on_press(Message::LeaveNow);
            let stay = action(texts.get("leave-no"), style::dark).on_press(Message::Dismiss);
            let warning =
                if is_alone_in_live_game(session) { "leave-warning-alone" } else { "leave-warning" };
            dialog(texts.get("leave-question"), text(texts.get(warning)), [leave, stay])
        })
    }
}

/// Whether props and gifts can be bought and used here.
fn has_bag(session: &Session) -> bool {
    matches!(session.status, Status::Connected(_)) && session.playback.is_none()
}

/// Whether closing this window would give up a game.
fn is_playing(session: &Session) -> bool {
    let table = &session.table;
    table.is_running()
        && table.zone().is_none()
        && table.in_control
        && table.sitter().is_some()
        && !matches!(session.status, Status::Lost(_))
}

/// Such a game is void once its player leaves.
fn is_alone_in_live_game(session: &Session) -> bool {
    let Some(listing) = &session.table.listing else { return false };
    let computers = listing.sitters().filter(|sitter| sitter.account.is_none()).count();

    session.manifest().pace != Pace::Turns && listing.seated() == computers + 1
}

/// A world has rules of its own.
fn rules_prefix(session: &Session) -> &'static str {
    if session.table.zone().is_some() { "world-" } else { "" }
}
