//! The list of layers, and the list of problems.

use std::collections::BTreeSet;

use iced::widget::{Column, row, text};
use iced::{Center, Fill};
use yanwu_ui::parts::{press, quiet};
use yanwu_ui::{fonts, style};

use super::send;
use crate::edit::form::{self, TEXT_SIZE, Widget};
use crate::edit::map::layers::{Layer, Layers};
use crate::edit::map::problems::Problem;
use crate::edit::map::{MapEditor, Message};

const MOST_LISTED: usize = 100;

pub fn layers<'a>(layers: &Layers) -> Widget<'a> {
    let rows = Layer::ALL.map(|layer| {
        let toggle = |label, set: fn(&mut Layers) -> &mut BTreeSet<Layer>| {
            let mut toggled = layers.clone();
            let was_on = !set(&mut toggled).insert(layer) && set(&mut toggled).remove(&layer);
            form::toggle(label, was_on, send(Message::Layers(toggled)))
        };
        let name = text(layer.name()).size(TEXT_SIZE).width(Fill);

        row![name, toggle("Hide", |own| &mut own.hidden), toggle("Lock", |own| &mut own.locked)]
            .spacing(4)
            .align_y(Center)
            .into()
    });
    let note = quiet(
        "What is hidden or locked cannot be selected or changed. All of it is still saved and played.".into(),
    );

    Column::from_iter(rows).push(note).spacing(5).into()
}

pub fn problems(editor: &MapEditor) -> Widget<'_> {
    let problems = &editor.findings.problems;
    let entry = |problem: &Problem| {
        let is_visited = !problem.things.is_empty() && problem.things == editor.selection;
        let look = if is_visited { style::chosen } else { style::outlined };
        let words = text(fonts::legible(&problem.text)).size(TEXT_SIZE).width(Fill);

        press(words).padding([5, 8]).style(look).on_press(send(Message::Visit(problem.clone()))).into()
    };

    let note = match problems.len() {
        _ if editor.inspection.is_some() => "Looking for problems…".to_owned(),
        0 => "None found. Press Play to try the map.".to_owned(),
        count if count > MOST_LISTED => format!("The first {MOST_LISTED}. Click one to go there."),
        _ => "Click one to go there.".to_owned(),
    };
    Column::from_iter([quiet(note).into()])
        .extend(problems.iter().take(MOST_LISTED).map(entry))
        .spacing(4)
        .into()
}
