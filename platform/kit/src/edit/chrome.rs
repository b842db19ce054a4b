//! The window round an editor's panels: its bars and its dialogs.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, Stack, column, container, opaque, row, space, text};
use iced::{Center, Fill};
use yanwu_render::Preset;
use yanwu_sdk::glam::Vec2;
use yanwu_ui::parts::{self, action, quiet, warning};
use yanwu_ui::{fonts, style};

use super::Message;
use super::browser::Errand;
use super::desk::{Command, Desk, Dialog, Notice};
use super::document::Home;
use super::form::{self, TEXT_SIZE, Widget};
use super::work::{Panels, USUAL_SIZE};

/// The stage reaches as far under the right panel as under the left, so that its middle is that of what shows.
pub const BESIDE_STAGE: f32 = RIGHT_WIDTH - LEFT_WIDTH;
const RIGHT_WIDTH: f32 = 312.0;
const LEFT_WIDTH: f32 = 112.0;
const TOP_HEIGHT: f32 = 40.0;
const BOTTOM_HEIGHT: f32 = 28.0;

const KEYS: [(&str, &str); 6] = [
    ("Right drag; wheel", "Orbit; zoom"),
    ("Middle drag, or W A S D", "Pan. So does Shift with a right drag"),
    ("T", "Top view"),
    ("Ctrl+N, Ctrl+O", "New, open"),
    ("Ctrl+S, Ctrl+Shift+S", "Save, save as"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
];

pub fn is_over_scene(at: Vec2, stage: Vec2) -> bool {
    at.cmpgt(Vec2::new(LEFT_WIDTH, TOP_HEIGHT)).all()
        && at.cmplt(stage - Vec2::new(LEFT_WIDTH, BOTTOM_HEIGHT)).all()
}

pub fn view(desk: &Desk) -> Widget<'_> {
    let Panels { commands, left, right, marks, hint, reading, keys } = desk.work.editor.panels(&desk.memory);
    let side = |panel, width| {
        opaque(container(panel).padding(8).width(width).height(Fill).style(style::fill(style::CARD, 0.0)))
    };

    let over_scene =
        container(desk.notice.as_ref().map(notice)).padding(12).center_x(Fill).align_bottom(Fill);
    let middle = row![side(left, LEFT_WIDTH), over_scene, side(right, RIGHT_WIDTH)];
    let status = row![
        container(quiet(hint).wrapping(Wrapping::None)).width(Fill).clip(true),
        quiet(reading).wrapping(Wrapping::None)
    ];

    let frame = column![bar(top(desk, commands), TOP_HEIGHT), middle, bar(status.spacing(16), BOTTOM_HEIGHT)];
    let layers = [marks.unwrap_or_else(|| space().width(Fill).height(Fill).into()), frame.into()];
    Stack::with_children(layers)
        .extend(desk.dialog.as_ref().map(|own| dialog(own, desk.work.document.home(), keys)))
        .into()
}

fn top<'a>(desk: &'a Desk, own: Vec<Widget<'a>>) -> Row<'a, Message> {
    let document = &desk.work.document;
    let command = |label, command, is_possible: bool| {
        form::small(label)
            .style(style::plain)
            .on_press_maybe(is_possible.then_some(Message::Command(command)))
    };

    row![
        command("New", Command::Browse(Errand::NewMap(USUAL_SIZE)), true),
        command("Open", Command::Browse(Errand::Open), true),
        command("Save", Command::Save, !document.is_saved()),
        command("Save as", Command::Browse(Errand::SaveAs), true),
        space().width(12),
        command("Undo", Command::Undo, document.can_undo()),
        command("Redo", Command::Redo, document.can_redo()),
        space().width(12),
        form::toggle("Top view", desk.work.editor.orbit().is_top_view, Message::Command(Command::TopView)),
        container(quality(desk.preset)).width(124),
        command("Keys", Command::Help, true),
        space::horizontal(),
    ]
    .extend(own)
    .spacing(4)
}

fn quality<'a>(chosen: Option<Preset>) -> Widget<'a> {
    const PRESETS: [Option<Preset>; 4] = [None, Some(Preset::Low), Some(Preset::Medium), Some(Preset::High)];

    let name = |preset: Option<_>| preset.map_or("Auto quality".to_owned(), |own| format!("{own:?} quality"));
    form::menu(PRESETS.map(name).into(), Some(name(chosen)), "", move |option| {
        Message::Command(Command::Quality(PRESETS.into_iter().find(|&own| name(own) == option).flatten()))
    })
}

fn bar<'a>(content: Row<'a, Message>, height: f32) -> Widget<'a> {
    let bar = container(content.align_y(Center)).padding([0, 8]).center_y(height).width(Fill);
    opaque(bar.style(style::fill(style::AGED_PAPER, 0.0)))
}

fn notice(notice: &Notice) -> Widget<'_> {
    let words = match notice {
        Notice::Done(words) => text(fonts::legible(words)).size(14).wrapping(Wrapping::WordOrGlyph),
        Notice::Refused(words) => warning(fonts::legible(words)),
    };
    container(words).padding([6, 12]).style(style::card).into()
}

fn dialog<'a>(dialog: &'a Dialog, home: &Home, keys: &'static [(&str, &str)]) -> Widget<'a> {
    let name = fonts::legible(&home.name());
    let confirm = |label: &str| action(label.into(), style::primary).on_press(Message::Confirm);
    let discard = |label: &str| action(label.into(), style::outlined).on_press(Message::Discard);
    let cancel = action("Cancel".into(), style::outlined).on_press(Message::Dismiss);

    match dialog {
        Dialog::Browser(browser) => browser.view(),
        Dialog::Unsaved(_) => parts::dialog(
            "Save your work?".into(),
            text(format!("{name} has changes that are not saved.")),
            [discard("Don't save"), cancel, confirm("Save")],
        ),
        Dialog::Recovery(_) => parts::dialog(
            "Recover unsaved work?".into(),
            text(format!("An editor stopped, or is still open, with changes to {name} that were not saved.")),
            [discard("Discard them"), confirm("Recover")],
        ),
        Dialog::Conflict(file, _) => {
            let file = if let Home::Map(_) = home { file } else { &name };
            let body = format!(
                "Another program has changed {file}. Saving replaces its changes. Save as keeps both."
            );
            parts::dialog("Replace other changes?".into(), text(body), [cancel, confirm("Replace")])
        }
        Dialog::Help => {
            let line = |&(keys, job): &(&'static str, &'static str)| {
                row![text(keys).size(TEXT_SIZE).width(160), quiet(job.into())].into()
            };
            let lines = Column::from_iter(KEYS.iter().chain(keys).map(line)).spacing(6);
            parts::dialog("Keys".into(), lines, [confirm("Close")])
        }
    }
}
