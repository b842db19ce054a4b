//! What the lobby does about news from the server.

use iced::{Task, window};
use yanwu_protocol::{
    Channel, ChatEvent, ChatRequest, Departure, LobbyEvent, LobbyRequest, MatchEvent, MatchRequest,
    PeopleEvent, PeopleRequest, Refusal, ShopRequest, Tag, TournamentEvent, TournamentRequest,
};

use super::notices::Toast;
use super::{Message, Online};
use crate::link::News;
use crate::screen::dialog::{self, Prompt, password};
use crate::screen::{Anchor, Event, Route};

impl Online {
    pub fn hear(&mut self, news: News) -> Task<Message> {
        match news {
            News::SignedIn(state, sender) => {
                (self.state, self.requests.sender) = (*state, Some(sender));
                self.requests.forget();
                self.settle();
                self.translate(self.language);
                self.catch_up();
            }
            News::Event(LobbyEvent::Refused(tag, refusal)) => return self.hear_refusal(tag, refusal),
            News::Event(event) => return self.hear_event(event),
            News::Refused(refusal) => self.notices.add(Toast::Refused(refusal)),
            News::Interrupted | News::Failed(_) => {
                if self.state.search.take().is_some() {
                    self.notices.add(Toast::SearchLost);
                }
                self.requests.sender = None;
                self.requests.forget();
            }
        }
        Task::none()
    }

    /// Drops notices that are no longer true, and tells the server that the conversation on show has been read.
    pub(super) fn settle(&mut self) {
        let partner =
            if let Some(Channel::Private(other)) = self.channel_on_show() { Some(other) } else { None };
        self.notices.sync(&self.state, partner);

        if let Some(open) =
            self.state.conversations.iter_mut().find(|known| Some(known.with.account) == partner)
            && std::mem::take(&mut open.unread) > 0
        {
            self.requests.send(ChatRequest::MarkRead(open.with.account));
        }
    }

    fn hear_event(&mut self, event: LobbyEvent) -> Task<Message> {
        let attention = self.notice(&event);
        if matches!(event, LobbyEvent::Unplaced(_) | LobbyEvent::Placed(_)) {
            // It was asked about another table.
            self.confirming = None;
        }

        self.state.apply(&event);
        self.countdowns.hear(&event);
        self.trail.screen_mut().hear(&event);
        self.settle();

        let is_awaited = self.requests.answer(|request| answers(&event, request)).cloned();
        if is_awaited == Some(Anchor::Dialog) {
            self.dialog = None;
        }

        let task = match event {
            LobbyEvent::Pass(pass) => self.open_window(&pass),
            LobbyEvent::Replay(replay) => self.open_replay(replay),
            LobbyEvent::Game(_) | LobbyEvent::Withdrawn(_) => {
                self.translate(self.language);
                Task::none()
            }
            LobbyEvent::Tournament(TournamentEvent::Standings(standings)) if is_awaited.is_some() => {
                self.show(Route::Arena(standings.tournament.id))
            }
            // Asking for the same seat again is then no double click.
            LobbyEvent::Unplaced(departure) if departure != Departure::Left => {
                self.requests.forget();
                Task::none()
            }
            LobbyEvent::CareerChanged | LobbyEvent::Renamed(_) => {
                self.send(ShopRequest::Purse);
                self.refresh();
                Task::none()
            }
            _ => Task::none(),
        };
        Task::batch([attention, task])
    }

    fn hear_refusal(&mut self, tag: Tag, refusal: Refusal) -> Task<Message> {
        match self.requests.refuse(tag, refusal) {
            Some((anchor, request))
                if refusal == Refusal::WrongTablePassword
                    && anchor != Anchor::Dialog
                    && password::fits(&request) =>
            {
                return self.carry_out(Event::Open(Prompt::Password(request)));
            }
            Some((Anchor::Dialog, _)) if refusal == Refusal::WrongTablePassword => {
                let cleared = password::Message::Guess(Default::default());
                self.dialog.as_mut().and_then(|open| open.update(dialog::Message::Password(cleared)));
            }
            Some((Anchor::Chat, LobbyRequest::Chat(ChatRequest::Say(_, line)))) => self.chat.give_back(line),
            Some((Anchor::Notice, _)) | None => self.notices.add(Toast::Refused(refusal)),
            Some(_) => {}
        }
        Task::none()
    }

    /// Shows what the player should not miss. The state must not have the event yet.
    fn notice(&mut self, event: &LobbyEvent) -> Task<Message> {
        let me = self.state.me.account;

        let toast = match event {
            LobbyEvent::Match(MatchEvent::Invited(invitation)) if invitation.guest.account == me => {
                return ask_for_attention();
            }
            LobbyEvent::Match(MatchEvent::Replied(id, reply)) => {
                self.state.invitations.get(id).and_then(|invitation| Toast::of_reply(invitation, *reply, me))
            }
            LobbyEvent::Notice(notice) => Some(Toast::Notice(notice.clone())),
            LobbyEvent::Turn(true) => Some(Toast::Turn),
            LobbyEvent::Unplaced(departure) => Toast::of_departure(*departure),
            LobbyEvent::People(PeopleEvent::Reported(_)) => Some(Toast::Reported),
            LobbyEvent::People(PeopleEvent::Circle(circle)) => {
                let newcomer = circle.asking.iter().find(|asker| !self.state.circle.asking.contains(asker));
                newcomer.cloned().map(Toast::Befriending)
            }
            LobbyEvent::Chat(ChatEvent::Said(channel @ Channel::Private(_), lines))
                if self.channel_on_show() != Some(*channel) =>
            {
                lines.iter().rfind(|line| line.from.account != me).cloned().map(Toast::Written)
            }
            _ => None,
        };

        toast.into_iter().for_each(|toast| self.notices.add(toast));
        Task::none()
    }

    fn channel_on_show(&self) -> Option<Channel> {
        self.chat.channel(self.trail.room()).filter(|_| self.is_chat_open)
    }
}

/// Whether an event is what a request that is waited for brings.
fn answers(event: &LobbyEvent, request: &LobbyRequest) -> bool {
    use {LobbyEvent as Told, LobbyRequest as Asked};

    match (request, event) {
        (Asked::Match(MatchRequest::Queue(_)), Told::Match(MatchEvent::Search(_)))
        | (Asked::Match(MatchRequest::Invite(..)), Told::Match(MatchEvent::Invited(_)))
        | (Asked::People(PeopleRequest::Report { .. }), Told::People(PeopleEvent::Reported(_)))
        | (
            Asked::People(PeopleRequest::Block(_) | PeopleRequest::Unfriend(_)),
            Told::People(PeopleEvent::Circle(_)),
        )
        | (
            Asked::Tournament(TournamentRequest::Organise(_)),
            Told::Tournament(TournamentEvent::Standings(_)),
        )
        | (Asked::Shop(ShopRequest::CollectAllowance), Told::Purse(_))
        | (Asked::Replay(_), Told::Replay(_)) => true,
        (Asked::Match(MatchRequest::Invite(..)) | Asked::People(_) | Asked::Tournament(_), _)
        | (Asked::Shop(_) | Asked::Replay(_), _) => false,
        (_, told) => matches!(told, Told::Pass(_)),
    }
}

fn ask_for_attention() -> Task<Message> {
    window::latest()
        .and_then(|id| window::request_user_attention(id, Some(window::UserAttention::Informational)))
}
