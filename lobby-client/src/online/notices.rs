//! The cards in the screen's corner: invitations until they end, and toasts for a few seconds.

use std::time::{Duration, Instant};

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, opaque, progress_bar, row, space, text};
use iced::{Center, Element, Fill};
use yanwu_client::LobbyState;
use yanwu_protocol::{
    AccountId, Contact, Departure, Invitation, Line, MatchRequest, Notice, Occasion, PeopleRequest, Place,
    Refusal, Reply,
};
use yanwu_ui::parts::{portrait, quiet, warning};
use yanwu_ui::{Texts, fonts, minutes_and_seconds, style};

use super::Message;
use crate::screen::pieces::{self, edged, small};
use crate::screen::{Anchor, Event, Heard, Surroundings, say};

const LINGER: Duration = Duration::from_secs(8);
/// Of each kind of card. More toasts push the oldest out, and more invitations wait their turn.
const MOST_SHOWN: usize = 2;
/// Of a private line, in characters.
const EXCERPT: usize = 40;

pub enum Toast {
    Turn,
    Written(Line),
    Befriending(Contact),
    /// How an invitation to this person or from them ended, as the key of a message.
    Replied(&'static str, Contact),
    Departed(Departure),
    Reported,
    ReplayFailed,
    SearchLost,
    Refused(Refusal),
    Notice(Notice),
}

#[derive(Default)]
pub struct Notices {
    toasts: Vec<(Toast, Instant)>,
}

impl Notices {
    pub fn is_empty(&self) -> bool {
        self.toasts.is_empty()
    }

    pub fn add(&mut self, toast: Toast) {
        self.toasts.retain(|(shown, _)| !toast.replaces(shown));
        self.toasts.push((toast, Instant::now()));

        if self.toasts.len() > MOST_SHOWN {
            let passing = self.toasts[..MOST_SHOWN].iter().position(|(shown, _)| !shown.stays());
            self.toasts.remove(passing.unwrap_or(0));
        }
    }

    pub fn close(&mut self, index: usize) {
        if index < self.toasts.len() {
            self.toasts.remove(index);
        }
    }

    pub fn expire(&mut self) {
        self.toasts.retain(|(toast, since)| toast.stays() || since.elapsed() < LINGER);
    }

    /// Drops those that are no longer true.
    pub fn sync(&mut self, state: &LobbyState, partner: Option<AccountId>) {
        self.toasts.retain(|(toast, _)| match toast {
            Toast::Turn => state.is_my_turn,
            Toast::Befriending(asker) => state.circle.asking.contains(asker),
            Toast::Written(line) => Some(line.from.account) != partner,
            Toast::Departed(_) => state.place.is_none(),
            _ => true,
        });
    }

    pub fn view<'a>(&self, around: Surroundings) -> Element<'a, Message> {
        let mut invitations: Vec<_> = around.state.invitations.values().collect();
        invitations.sort_by_key(|open| open.host.account == around.state.me.account);

        let toasts =
            self.toasts.iter().enumerate().map(|(index, (toast, _))| toast.view(index, around.texts));
        let invitations =
            invitations.into_iter().take(MOST_SHOWN).map(|open| invitation(open, around).map(Message::Event));

        let cards = Column::from_iter(toasts.chain(invitations).map(opaque)).spacing(8).width(320);
        container(cards).padding(12).align_right(Fill).align_bottom(Fill).into()
    }
}

impl Toast {
    /// There is none for what the player did themselves.
    pub fn of_reply(invitation: &Invitation, reply: Reply, me: AccountId) -> Option<Self> {
        let is_host = invitation.host.account == me;
        let key = match (reply, is_host) {
            (Reply::Accepted, true) => "reply-accepted",
            (Reply::Declined, true) => "reply-declined",
            (Reply::Expired, true) => "reply-unanswered",
            (Reply::Expired, false) => "reply-expired",
            (Reply::Withdrawn, false) => "reply-withdrawn",
            _ => return None,
        };
        Some(Self::Replied(key, if is_host { &invitation.guest } else { &invitation.host }.clone()))
    }

    pub fn of_departure(departure: Departure) -> Option<Self> {
        (departure != Departure::Left).then_some(Self::Departed(departure))
    }

    /// The operator's word, and one that explains the loss of a place, stay until they are closed.
    fn stays(&self) -> bool {
        matches!(self, Self::Departed(_) | Self::Notice(_))
    }

    fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Written(new), Self::Written(old)) => new.from == old.from,
            (Self::Turn, Self::Turn) | (Self::Refused(_), Self::Refused(_)) => true,
            (Self::Notice(Notice::Muted(_) | Notice::Unmuted), Self::Notice(old)) => {
                !matches!(old, Notice::Announcement(_))
            }
            _ => false,
        }
    }

    fn view<'a>(&self, index: usize, texts: &Texts) -> Element<'a, Message> {
        let named = |key, contact: &Contact| say!(texts, key, name = texts.person(&contact.person));

        let (words, from, action) = match self {
            Self::Turn => (texts.get("turn-notice"), None, None),
            Self::Written(Line { from, text, .. }) => {
                let more = if text.chars().count() > EXCERPT { "…" } else { "" };
                let line = fonts::legible(&pieces::cut(text, EXCERPT)) + more;
                let words = say!(texts, "written", name = texts.person(&from.person), line = line);
                (words, Some(from), Some(("write-back", Event::Converse(from.clone()))))
            }
            Self::Befriending(asker) => {
                let accept = Event::ask(Anchor::Notice, PeopleRequest::Befriend(asker.account));
                (named("befriending", asker), Some(asker), Some(("accept", accept)))
            }
            Self::Replied(key, other) => (named(key, other), Some(other), None),
            Self::Departed(departure) => (texts.departure(*departure).unwrap_or_default(), None, None),
            Self::Reported => (texts.get("reported"), None, None),
            Self::ReplayFailed => (texts.get("replay-failed"), None, None),
            Self::SearchLost => (texts.get("search-lost"), None, None),
            Self::Refused(refusal) => (texts.refusal(*refusal), None, None),
            Self::Notice(notice) => (texts.notice(notice), None, None),
        };

        let line = row![
            from.map(|contact| portrait(&contact.person, 32.0)),
            text(words).size(14).wrapping(Wrapping::WordOrGlyph).width(Fill),
            action.map(|(key, event)| small(texts.get(key), style::dark).on_press(event.into())),
            pieces::cross(Message::CloseToast(index)),
        ];
        let edge: style::Tone =
            if matches!(self, Self::Notice(_)) { |tones| tones.accent } else { |tones| tones.pine };

        pieces::card(line.spacing(8).align_y(Center))
            .padding(iced::padding::all(8).left(12))
            .style(edged(Some(edge)))
            .into()
    }
}

fn invitation<'a>(invitation: &Invitation, around: Surroundings) -> Element<'a, Event> {
    let (texts, is_host) = (around.texts, invitation.host.account == around.state.me.account);
    let other = if is_host { &invitation.guest } else { &invitation.host };

    let (occasion, game) = match &invitation.occasion {
        &Occasion::Table(table) => {
            (around.whereabouts(Place { table, seated: true }), around.game_in(table.room))
        }
        Occasion::Game(id) => (say!(texts, "to-a-game", game = around.title(id)), around.state.game(id)),
        Occasion::Party => (texts.get("to-a-party"), None),
    };
    let lack = game.and_then(|game| around.lack(game));
    let title =
        say!(texts, if is_host { "inviting" } else { "invited-by" }, name = texts.person(&other.person));

    let answer = |key, look, accepts| {
        let request = MatchRequest::Answer { invitation: invitation.id, accepts };
        small(texts.get(key), look).on_press(Event::ask(Anchor::Notice, request))
    };
    let left = around.countdowns.left(Heard::Invitation(invitation.id), invitation.seconds);
    let answers = row![
        quiet(minutes_and_seconds(left.into())),
        progress_bar(0.0..=invitation.seconds.max(1) as f32, left as f32).girth(4).style(style::gauge),
        space(),
        answer(if is_host { "withdraw" } else { "decline" }, style::outlined, false),
        (!is_host && lack.is_none()).then(|| answer("accept", style::primary, true)),
    ];

    let terms =
        game.map(|game| around.texts_of(&game.manifest.id).terms(&invitation.options, &game.manifest));
    let terms = terms
        .filter(|terms| !terms.is_empty())
        .map(|terms| pieces::toned(terms.join(" · "), |tones| tones.good).size(13));
    let words = column![text(title).wrapping(Wrapping::WordOrGlyph), quiet(occasion), terms];
    let who = row![portrait(&other.person, 40.0), words].spacing(8).align_y(Center);
    pieces::card(column![who, lack.map(warning), answers.spacing(4).align_y(Center)].spacing(8))
        .style(edged(Some(if is_host { |tones| tones.rule } else { |tones| tones.accent })))
        .into()
}
