//! The column beside the stage: who is here, the game's own panel, and the chat.

use iced::widget::text::Wrapping;
use iced::widget::{Column, button, column, container, row, scrollable, space, text};
use iced::{Element, Fill, FillPortion};
use yanwu_protocol::{BadReplay, TableRequest};
use yanwu_sdk::view::Anchor;
use yanwu_sdk::{Pace, Text};
use yanwu_ui::parts::{heading, quiet, small_action, warning};
use yanwu_ui::{fonts, style};

use super::widgets::{self, Setting};
use super::{Hud, Message, bag, chat, company, has_bag, replay};
use crate::session::{Problem, Session, Status};

pub const WIDTH: f32 = 256.0;

pub fn view<'a>(hud: &Hud, session: &'a Session) -> Element<'a, Message> {
    let has_table = !matches!(session.status, Status::Unattached);

    let title = row![heading(hud.heading.clone()).width(Fill), has_bag(session).then(|| bag::button(hud))];
    let body = if hud.bag.is_open && has_bag(session) {
        bag::view(hud, session).map(Message::Bag)
    } else {
        table(has_table, hud, session)
    };
    let page = column![
        column![title.spacing(4), quiet(hud.place.clone())],
        container(body).height(Fill),
        exits(has_table, hud, session),
    ];

    container(page.spacing(8))
        .padding([12, 16])
        .width(WIDTH)
        .height(Fill)
        .style(style::fill(style::PAPER, 0.0))
        .into()
}

/// Each part keeps its place in the tree, and so the chat's field its focus, whatever comes and goes.
fn table<'a>(has_table: bool, hud: &Hud, session: &'a Session) -> Element<'a, Message> {
    let above = match &session.playback {
        Some(playback) => Some(replay::view(playback, hud, session)),
        None => session.table.listing.as_ref().map(|listing| company::view(listing, hud, session)),
    };
    let own = session.panels.at(Anchor::Side);
    let own =
        Column::from_iter(own.filter_map(|widget| widgets::view(widget, Setting::Sidebar, hud, session)));

    let talk = if has_table {
        chat::lines(hud, session)
    } else {
        container(quiet(hud.texts.get("replay-keys"))).align_bottom(Fill).into()
    };
    let page = column![
        column![above],
        own.push(autopilot(hud, session)).spacing(4),
        container(space()).width(Fill).height(1).style(style::fill(style::rule(), 0.0)),
        // Notes take their room from the chat, so that no button moves under the pointer.
        column![talk, container(notes(hud, session))].height(FillPortion(2)).clip(true),
        column![has_table.then(|| chat::entry(hud, session)).flatten()],
    ];
    page.spacing(8).into()
}

fn autopilot<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let is_playing = session.table.is_running() && session.manifest().pace == Pace::Turns;
    let is_rated = super::company::is_rated(session.table.listing.as_ref()?, session.manifest());
    let sitter = session.table.sitter().filter(|_| is_playing && !is_rated && session.can_act())?;
    let request = Message::Request(TableRequest::Autopilot(true));

    Some(
        small_action(hud.texts.get("autopilot"), style::outlined)
            .on_press_maybe((!sitter.autopilot).then_some(request))
            .into(),
    )
}

fn notes<'a>(hud: &Hud, session: &Session) -> Column<'a, Message> {
    let problem = session.problem.as_ref().map(|problem| match problem {
        Problem::Refused(refusal) => bag::explain(*refusal, hud),
        Problem::Replay(BadReplay::TooNew) => hud.texts.get("replay-too-new"),
        Problem::Replay(BadReplay::Damaged) => hud.texts.get("replay-damaged"),
    });

    column![
        super::notice::view(hud, session),
        problem.map(warning),
        hud.exported.clone().map(|line| quiet(line).color(style::PINE).wrapping(Wrapping::WordOrGlyph)),
        session.settings.problem.as_ref().map(|_| warning(hud.texts.get("window-settings-problem"))),
        faults(hud, session),
    ]
    .spacing(4)
}

fn faults<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let faults = Some(session.faults.shown()).filter(|faults| !faults.is_empty())?;
    let headline = hud.texts.say(&Text::new("view-faults").with("count", faults.len()));
    let dismiss = button(text("×")).padding([0, 5]).style(style::plain).on_press(Message::DismissFaults);

    let line = |fault: &String| quiet(fonts::legible(fault)).size(12).wrapping(Wrapping::WordOrGlyph).into();
    let lines = scrollable(Column::from_iter(faults.iter().map(line)).spacing(4)).spacing(4).width(Fill);

    Some(
        column![row![warning(headline).width(Fill), dismiss], container(lines).max_height(150)]
            .padding(iced::padding::top(6))
            .into(),
    )
}

fn exits<'a>(has_table: bool, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let button =
        |key, message| small_action(hud.texts.get(key), style::outlined).padding([8, 4]).on_press(message);

    let exit = match (has_table, &session.playback) {
        (false, _) => button("close", Message::LeaveNow),
        (true, Some(_)) => button("replay-close", Message::Replay(None)),
        (true, None) if session.table.zone().is_some() => button("leave-world", Message::Leave),
        (true, None) => button("leave", Message::Leave),
    };
    let rules = hud
        .game_texts
        .has(&format!("{}rules", super::rules_prefix(session)))
        .then(|| button("show-rules", Message::ShowRules).width(48));

    row![rules, button("settings", Message::ShowOptions).width(64), exit].spacing(4).into()
}
