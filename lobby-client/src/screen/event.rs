//! What a screen, a dialog or the chat panel asks of the shell around it.

use yanwu_protocol::{
    AccountId, Contact, GameId, LobbyRequest, Refusal, RoomId, TableId, TournamentId, Ware,
};

use super::dialog::Prompt;

#[derive(Clone, Debug)]
pub enum Event {
    /// Sends a request. A refusal is shown at the anchor.
    Ask(Anchor, LobbyRequest),
    /// Likewise, but only once for a double click, and the wait is shown there too. The answer closes a dialog.
    Go(Anchor, LobbyRequest),
    /// The screen needs something else from the server.
    Refresh,
    /// Likewise, but only once the player stops typing.
    Typed,
    Show(Route),
    Back,
    Open(Prompt),
    /// Closes the dialog.
    Close,
    Converse(Contact),
    ToggleChat,
    OpenAccount,
    Download(Box<crate::downloads::Offer>),
}

/// How a download stands.
#[derive(Clone, Debug)]
pub enum Fetching {
    /// From 0 to 1.
    Share(f32),
    Failed(yanwu_sdk::Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Hall,
    Room(RoomId),
    Watch,
    Tournaments,
    Arena(TournamentId),
    People,
    Rankings,
    Shop,
    Profile(AccountId),
}

/// Where in the window a request was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The screen as a whole, which is asking for what it shows.
    Screen,
    /// The buttons at its top.
    Top,
    Dialog,
    Chat,
    /// The bars for the player's search and table.
    Bar,
    /// An invitation's card, which may be gone by the time that a refusal comes.
    Notice,
    Game(String),
    World(String),
    Table(TableId),
    Person(AccountId),
    PastGame(GameId),
    Ware(Ware),
}

/// How the player's last request stands, unless it went well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Waiting,
    Refused(Refusal),
    /// It could not be sent.
    Offline,
}

impl Event {
    pub fn ask(anchor: Anchor, request: impl Into<LobbyRequest>) -> Self {
        Self::Ask(anchor, request.into())
    }

    pub fn go(anchor: Anchor, request: impl Into<LobbyRequest>) -> Self {
        Self::Go(anchor, request.into())
    }
}
