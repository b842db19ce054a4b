//! The map editor's controls.

mod inspector;
mod lists;
mod palette;
mod toolbox;
mod world;

use iced::Fill;
use iced::widget::{Column, Row, column};
use yanwu_ui::{parts, style};

use super::tools::Tool;
use super::{MapEditor, Message, Tab, overlay};
use crate::edit;
use crate::edit::form::{self, Memory, Widget};
use crate::edit::work::Panels;

const KEYS: &[(&str, &str)] = &[
    ("Esc", "End a line, or go back to Select"),
    ("Shift+click", "Add to the selection"),
    ("Q, E; [, ]", "Turn; scale, or size the brush"),
    ("Ctrl+C, X, V, D", "Copy, cut, paste at the pointer, duplicate"),
    ("Delete", "The selection, or the point under the pointer"),
    ("F", "Look at the selection, or the whole map"),
    ("F5", "Play"),
];

fn send(message: Message) -> edit::Message {
    edit::Message::Map(message)
}

pub fn of<'a>(editor: &'a MapEditor, memory: &'a Memory) -> Panels<'a> {
    let content = match editor.tab {
        Tab::Tool => toolbox::view(editor, memory),
        Tab::World => world::view(editor, memory),
        Tab::Layers => lists::layers(&editor.layers),
        Tab::Problems => lists::problems(editor),
    };
    let play = form::small(if editor.playing.is_some() { "Stop playing" } else { "Play" }).padding([5, 20]);
    let reading = editor
        .cursor
        .map(|at| format!("East {:.1}   South {:.1}   Height {:.1}", at.x, at.y, editor.map.land(at)));

    Panels {
        commands: vec![play.style(style::primary).on_press(send(Message::Play)).into()],
        left: parts::scroll(tools(editor.toolbox.tool)).into(),
        right: column![tabs(editor), parts::divider(), parts::scroll(content).width(Fill)].spacing(6).into(),
        marks: Some(overlay::view(&editor.marks)),
        hint: editor.toolbox.hint().to_owned(),
        reading: reading.unwrap_or_default(),
        keys: KEYS,
    }
}

fn tools<'a>(chosen: Tool) -> Widget<'a> {
    let entries = Tool::ALL.into_iter().flat_map(|tool| {
        let look = if tool == chosen { style::chosen } else { style::plain };
        let button =
            form::small(&format!("{tool:?}")).width(Fill).style(look).on_press(send(Message::Tool(tool)));
        let begins_group = matches!(tool, Tool::Sculpt | Tool::Models | Tool::Particles | Tool::Spawn);

        begins_group.then(parts::divider).into_iter().chain([button.into()])
    });
    Column::from_iter(entries).spacing(4).into()
}

fn tabs<'a>(editor: &MapEditor) -> Widget<'a> {
    let tabs = [Tab::Tool, Tab::World, Tab::Layers, Tab::Problems].map(|tab| {
        let count = Some(editor.findings.problems.len()).filter(|&count| tab == Tab::Problems && count > 0);
        let label = count.map_or(format!("{tab:?}"), |count| format!("Problems ({count})"));

        let button = form::small(&label).on_press(send(Message::Tab(tab)));
        match count {
            _ if tab == editor.tab => button.style(style::chosen).into(),
            Some(_) => button.style(style::lettered(yanwu_sdk::palette::LACQUER)).into(),
            None => button.style(style::outlined).into(),
        }
    });
    Row::from_iter(tabs).spacing(4).into()
}

/// The map's own files in one of its folders, by their names there.
fn own_files<'a>(editor: &'a MapEditor, folder: &'a str) -> impl Iterator<Item = String> {
    editor.files.keys().filter_map(move |name| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
}

fn effects(editor: &MapEditor) -> Vec<String> {
    own_files(editor, "effects").chain(editor.scenery.artist.palette.effects.keys().cloned()).collect()
}

fn sounds(editor: &MapEditor) -> Vec<String> {
    own_files(editor, "sounds").chain(editor.scenery.artist.palette.sounds.iter().cloned()).collect()
}

fn add_own<'a>(label: &str) -> Widget<'a> {
    form::button(label, edit::Message::Command(edit::desk::Command::Browse(edit::browser::Errand::Add)))
}
