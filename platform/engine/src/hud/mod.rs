//! The window's own interface around a game: seats, chat, readiness, results and leaving.

mod interface;
mod overlay;
mod prompt;
mod sidebar;

use std::mem;
use std::time::{Duration, Instant};

use iced::widget::{container, row, stack, text};
use iced::{Element, Fill};
pub use interface::Interface;
pub use sidebar::WIDTH as SIDEBAR_WIDTH;
use yanwu_protocol::{CHAT_LENGTH, TableRequest, clean_chat};
use yanwu_sdk::view::{Anchor, Input};
use yanwu_sdk::{Manifest, Text};
use yanwu_ui::parts::{action, dialog};
use yanwu_ui::{Texts, style};

use crate::Launch;
use crate::lens::Lens;
use crate::session::{Session, Status};

/// On a stage narrower than this, the prompt takes the whole top edge.
const NARROW: f32 = 800.0;
/// How long the server has to confirm that the player has left.
const LEAVE_WITHIN: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A button of the game's own.
    Pressed(u32),
    Request(TableRequest),
    Typed(String),
    Say,
    /// Asks first, if a game would be lost by it.
    Leave,
    LeaveNow,
    Stay,
}

pub struct Hud {
    texts: Texts,
    game_texts: Texts,
    room: String,
    table: u16,
    draft: String,
    composing: String,
    confirming: bool,
    /// When the window closes, if the server has not let the player go by then.
    pub close_by: Option<Instant>,
}

impl Hud {
    pub fn new(launch: &Launch, manifest: &Manifest) -> Self {
        let texts = Texts::new(launch.language);

        Self {
            game_texts: Texts::of_game(manifest, launch.language),
            room: texts.room(&launch.room),
            table: launch.table,
            texts,
            draft: String::new(),
            composing: String::new(),
            confirming: false,
            close_by: None,
        }
    }

    pub fn title(&self) -> String {
        let title =
            Text::new("window-title").with("game", self.game_texts.get("title")).with("number", self.table);
        self.texts.say(&title)
    }

    /// Returns whether it changed.
    pub fn set_composing(&mut self, composing: &str) -> bool {
        mem::replace(&mut self.composing, composing.to_owned()) != composing
    }

    /// Whether a dialog covers the game.
    pub fn is_asking(&self, session: &Session) -> bool {
        self.dialog(session).is_some()
    }

    /// Returns what the view should be told.
    pub fn update(&mut self, message: Message, session: &mut Session) -> Option<Input> {
        session.refusal = None;

        match message {
            Message::Pressed(button) => return Some(Input::Pressed(button)),
            Message::Request(request) => session.send(request),
            Message::Typed(draft) => self.draft = draft.chars().take(*CHAT_LENGTH.end()).collect(),
            Message::Say if matches!(session.status, Status::Connected(_)) => {
                if let Ok(line) = clean_chat(&mem::take(&mut self.draft)) {
                    session.send(TableRequest::Chat(line));
                }
            }
            Message::Say => {}
            Message::Leave if is_playing(session) => {
                self.confirming = true;
                return Some(Input::FocusLost);
            }
            Message::Leave | Message::LeaveNow if session.can_act() => {
                session.send(TableRequest::Leave);
                self.close_by = Some(Instant::now() + LEAVE_WITHIN);
            }
            Message::Leave | Message::LeaveNow => self.close_by = Some(Instant::now()),
            Message::Stay => self.confirming = false,
        }
        None
    }

    pub fn view<'a>(&'a self, session: &'a Session, lens: Lens) -> Element<'a, Message> {
        let prompt = prompt::view(self, session);
        let covered: &[Anchor] = match prompt {
            None => &[],
            Some(_) if lens.size.x < NARROW => &[Anchor::TopLeft, Anchor::Top, Anchor::TopRight],
            Some(_) => &[Anchor::Top],
        };
        let panels = overlay::panels(self, session, covered);
        let stage = stack![overlay::labels(self, session, lens), panels, prompt];
        let page = row![container(stage).width(Fill).height(Fill).clip(true), sidebar::view(self, session)];

        stack![page].push(self.dialog(session)).into()
    }

    /// A game's text, with its members' names.
    fn say(&self, text: &Text, session: &Session) -> String {
        self.game_texts.say_naming(text, |member| session.table.people.get(&member).cloned())
    }

    fn dialog(&self, session: &Session) -> Option<Element<'_, Message>> {
        let texts = &self.texts;
        let gone = match (&session.status, session.table.removed) {
            (_, Some(departure)) => texts.departure(departure),
            (Status::Lost(refusal), _) => Some(texts.refusal(*refusal)),
            _ => None,
        };

        if let Some(reason) = gone {
            let close = action(texts.get("close"), style::primary).on_press(Message::LeaveNow);
            return Some(dialog(texts.get("table-gone"), text(reason), [close]));
        }

        (self.confirming && is_playing(session)).then(|| {
            let leave = action(texts.get("leave-yes"), style::primary).on_press(Message::LeaveNow);
            let stay = action(texts.get("leave-no"), style::dark).on_press(Message::Stay);
            dialog(texts.get("leave-question"), text(texts.get("leave-warning")), [leave, stay])
        })
    }
}

/// Whether closing this window would give up a game.
fn is_playing(session: &Session) -> bool {
    let table = &session.table;
    table.is_running()
        && table.in_control
        && table.sitter().is_some()
        && !matches!(session.status, Status::Lost(_))
}
