//! The friends who queue together.

use iced::widget::{Row, container, row};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Contact, MatchRequest, Occasion, PARTY_SIZE};
use yanwu_ui::parts::{portrait, press, quiet};
use yanwu_ui::style;

use crate::screen::dialog::Prompt;
use crate::screen::icons::{Icon, icon};
use crate::screen::pieces::{small, tag, within};
use crate::screen::{Anchor, Event, Route, Surroundings};

pub fn view(around: Surroundings<'_>) -> Element<'_, Event> {
    let (party, texts) = (&around.state.party, around.texts);

    let members: Element<_> = if party.is_empty() {
        quiet(texts.get("party-hint")).into()
    } else {
        let members = party.iter().enumerate().map(|(place, one)| member(one, place == 0, around));
        Row::from_iter(members).spacing(4).wrap().into()
    };
    let invite = small(texts.get("party-invite"), style::outlined)
        .on_press(Event::Open(Prompt::InviteWhom(Occasion::Party)));
    let leave = small(texts.get("party-leave"), style::outlined)
        .on_press(Event::ask(Anchor::Top, MatchRequest::LeaveParty));

    row![
        icon(Icon::People, 22.0, |tones| tones.good),
        container(members).width(Fill),
        (around.leads() && party.len() < PARTY_SIZE).then_some(invite),
        (!party.is_empty()).then_some(leave)
    ]
    .spacing(8)
    .align_y(Center)
    .into()
}

fn member<'a>(contact: &Contact, leads: bool, around: Surroundings) -> Element<'a, Event> {
    let plate = row![
        portrait(&contact.person, 24.0),
        within(120.0, 14.0, &around.texts.person(&contact.person)),
        leads.then(|| tag(around.texts.get("party-leader"), |tones| tones.pine))
    ];

    press(plate.spacing(4).align_y(Center))
        .padding([3, 4])
        .on_press(Event::Show(Route::Profile(contact.account)))
        .into()
}
