//! Reporting someone to the server's operator.

use iced::widget::column;
use yanwu_protocol::{CHAT_LENGTH, Complaint, Contact, PeopleRequest};
use yanwu_ui::parts::{choices, field, quiet};

use super::{FIELD, NARROW, Sheet};
use crate::screen::pieces::cut;
use crate::screen::{Anchor, Event, Surroundings, say};

const COMPLAINTS: [Complaint; 5] =
    [Complaint::Abuse, Complaint::Cheating, Complaint::Spam, Complaint::Name, Complaint::Other];

#[derive(Clone, Debug)]
pub enum Message {
    Complaint(Option<Complaint>),
    Note(String),
    Submit,
}

pub struct Report {
    about: Contact,
    complaint: Option<Complaint>,
    note: String,
}

impl Report {
    pub fn new(about: Contact) -> Self {
        Self { about, complaint: None, note: String::new() }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Complaint(complaint) => self.complaint = complaint,
            Message::Note(typed) => self.note = cut(&typed, *CHAT_LENGTH.end()),
            Message::Submit => {
                let (account, complaint, note) =
                    (self.about.account, self.complaint?, self.note.trim().to_owned());
                return Some(Event::go(Anchor::Dialog, PeopleRequest::Report { account, complaint, note }));
            }
        }
        None
    }

    pub(super) fn sheet<'a>(&self, around: Surroundings) -> Sheet<'a, Message> {
        let texts = around.texts;
        let complaints = COMPLAINTS.map(|one| (Some(one), texts.get(&format!("complaint-{one:?}"))));
        let note = field(&texts.get("report-note"), &self.note)
            .id(FIELD)
            .on_input(Message::Note)
            .on_submit(Message::Submit);

        let body = column![
            quiet(texts.get("report-about")),
            choices(complaints, self.complaint, Message::Complaint),
            note
        ];
        Sheet {
            title: say!(texts, "report-name", name = texts.person(&self.about.person)),
            body: body.spacing(12).into(),
            width: NARROW,
            confirm: Some(("report-send", self.complaint.map(|_| Message::Submit))),
        }
    }
}
