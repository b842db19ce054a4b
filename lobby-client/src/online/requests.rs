//! Sends requests, and remembers the player's last one, so that its progress shows at the control that made it.

use std::time::{Duration, Instant};

use yanwu_client::Sender;
use yanwu_protocol::{ChatRequest, ClientMessage, LobbyRequest, Refusal, Tag};

use crate::screen::{Anchor, Progress};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How long the player is told to wait before saying more.
const HUSH: Duration = Duration::from_secs(4);

pub struct Requests {
    /// There is none while reconnecting.
    pub sender: Option<Sender>,
    last: Option<Action>,
}

struct Action {
    anchor: Anchor,
    request: LobbyRequest,
    /// It has none if it could not be sent.
    tag: Option<Tag>,
    at: Instant,
    progress: Option<Progress>,
}

impl Requests {
    pub fn new(sender: Sender) -> Self {
        Self { sender: Some(sender), last: None }
    }

    /// For what the lobby asks by itself.
    pub fn send(&self, request: impl Into<LobbyRequest>) {
        if let Some(sender) = &self.sender {
            sender.send(ClientMessage::Lobby(request.into()));
        }
    }

    /// For a caller that waits for the answer itself.
    pub fn send_tagged(&self, request: impl Into<LobbyRequest>) -> Option<Tag> {
        self.sender.as_ref().map(|sender| sender.ask(request))
    }

    /// For what the player asks, with the control that they used.
    pub fn ask(&mut self, anchor: Anchor, request: LobbyRequest) {
        self.start(anchor, request, None);
    }

    /// Likewise, for what must not be done twice by a double click, and is waited for.
    pub fn go(&mut self, anchor: Anchor, request: LobbyRequest) {
        let is_repeated = self.last.as_ref().is_some_and(|last| match last.progress {
            _ if last.request != request => false,
            Some(Progress::Waiting) => true,
            Some(_) => false,
            None => last.at.elapsed() < DOUBLE_CLICK,
        });

        if !is_repeated {
            self.start(anchor, request, Some(Progress::Waiting));
        }
    }

    /// Ends the wait if the last request is of the kind that has been answered, and returns its anchor.
    pub fn answer(&mut self, is_answered: impl Fn(&LobbyRequest) -> bool) -> Option<&Anchor> {
        let last = self.last.as_mut().filter(|last| last.progress == Some(Progress::Waiting))?;

        is_answered(&last.request).then(|| {
            last.progress = None;
            &last.anchor
        })
    }

    /// Returns the last request, if it is the one that was refused.
    pub fn refuse(&mut self, tag: Tag, refusal: Refusal) -> Option<(Anchor, LobbyRequest)> {
        let last = self.last.as_mut().filter(|last| last.tag == Some(tag))?;

        last.progress = Some(Progress::Refused(refusal));
        Some((last.anchor.clone(), last.request.clone()))
    }

    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether the last request was a line of chat that came too soon.
    pub fn is_hushed(&self) -> bool {
        self.last.as_ref().is_some_and(Action::is_hushed)
    }

    /// Forgets such a line once it could be sent again. Other refusals stay true.
    pub fn expire(&mut self) {
        self.last.take_if(|last| last.is_hushed() && last.at.elapsed() >= HUSH);
    }

    pub fn progress(&self) -> Option<(&Anchor, Progress)> {
        self.last.as_ref().and_then(|last| Some((&last.anchor, last.progress?)))
    }

    fn start(&mut self, anchor: Anchor, request: LobbyRequest, progress: Option<Progress>) {
        let progress = if self.sender.is_some() { progress } else { Some(Progress::Offline) };

        let tag = self.send_tagged(request.clone());
        self.last = Some(Action { anchor, request, tag, at: Instant::now(), progress });
    }
}

impl Action {
    fn is_hushed(&self) -> bool {
        matches!(self.request, LobbyRequest::Chat(ChatRequest::Say(..)))
            && self.progress == Some(Progress::Refused(Refusal::TooFast))
    }
}
