//! The palette of models.

use std::collections::BTreeSet;

use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, image, space, text};
use iced::{Center, Fill};
use yanwu_ui::parts::{press, quiet};
use yanwu_ui::{fonts, style};
use yanwu_world::map::{Kind, Obstacle, Outline};

use super::{add_own, send};
use crate::edit::form::{self, Form, Memory, Span, Widget};
use crate::edit::map::layers::Layer;
use crate::edit::map::models::{Entry, Own};
use crate::edit::map::tools::Toolbox;
use crate::edit::map::{MapEditor, Message};

const CELL: f32 = 68.0;

pub fn view<'a>(sheet: Form<'a, Toolbox>, editor: &'a MapEditor, memory: &'a Memory) -> Widget<'a> {
    let Toolbox { shelf, search, object, .. } = &editor.toolbox;
    let (choose, browse) =
        (sheet.sender(|own, kind| own.object.kind = kind), sheet.sender(|own, shelf| own.shelf = shelf));

    let shelves = BTreeSet::from_iter(editor.models.all().map(|(_, entry)| Some(entry.shelf.clone())));
    let shelves = [None]
        .into_iter()
        .chain(shelves)
        .map(|own| form::toggle(own.as_deref().unwrap_or("All"), own == *shelf, browse(own.clone())));

    let is_listed = |(name, entry): &(&String, &Entry)| {
        name.contains(&search.to_lowercase()) && shelf.as_ref().is_none_or(|shelf| *shelf == entry.shelf)
    };
    let cells = editor.models.all().filter(is_listed).map(|(name, entry)| {
        let look = if *name == object.kind { style::primary } else { style::plain };
        press(cell(name, entry))
            .padding(2)
            .width(CELL)
            .clip(true)
            .style(look)
            .on_press(choose(name.clone()))
            .into()
    });
    let cells: Vec<_> = cells.collect();
    let nothing = cells.is_empty().then(|| quiet("No model has that in its name.".into()).into());

    let sheet = sheet
        .with(add_own("Add your own glTF…"))
        .words("Search", search, |own, words| own.search = words.unwrap_or_default())
        .with(Row::from_iter(shelves).spacing(4).wrap().vertical_spacing(4));
    let own = editor
        .models
        .get(&object.kind)
        .and_then(|entry| own_kind(editor.map.outline(), &object.kind, entry.own.as_ref()?, memory));

    column![sheet.finish()]
        .extend(own)
        .push(Row::from_vec(cells).spacing(2).wrap())
        .extend(nothing)
        .spacing(8)
        .into()
}

fn cell<'a>(name: &str, entry: &Entry) -> Widget<'a> {
    let picture: Widget = match &entry.thumbnail {
        Some(thumbnail) => image(thumbnail).width(CELL - 4.0).height(CELL - 4.0).border_radius(4).into(),
        None => container(space()).center(CELL - 4.0).style(style::fill(style::AGED_PAPER, 4.0)).into(),
    };
    let name = text(fonts::shortened(name, 11.0, CELL - 4.0)).size(11).wrapping(Wrapping::None);

    column![picture, name].width(Fill).align_x(Center).into()
}

/// What all objects with one of the map's own models have in common.
fn own_kind<'a>(outline: &Outline, name: &str, own: &Own, memory: &'a Memory) -> Option<Widget<'a>> {
    let (kind, outline, key) = (outline.kinds.get(name)?.clone(), outline.clone(), name.to_owned());
    let (scale, clip) = (kind.scale.unwrap_or(1.0), kind.clip.clone());

    let sheet = Form::new(kind.clone(), memory, move |kind| {
        let mut outline = outline.clone();
        outline.kinds.insert(key.clone(), kind);
        send(Message::Outline(Layer::Objects, Box::new(outline)))
    });
    let blocks =
        [(Obstacle::High, "Stops sight"), (Obstacle::Low, "Stops walking"), (Obstacle::None, "Neither")];

    let sheet = sheet
        .heading(&format!("Every {name}"))
        .amount("Scale", Span::fine_at_first(0.001..=10.0, 3), scale, rescale)
        .when(!own.clips.is_empty(), |sheet| {
            sheet.pick_any("Clip", own.clips.clone(), clip.as_ref(), |own, clip| own.clip = clip)
        })
        .when(!kind.footprints.is_empty(), |sheet| {
            sheet.choice(&blocks, |own| &mut own.footprints[0].blocks)
        });
    Some(sheet.finish())
}

/// Its footprints grow with it. A scale of nothing would lose their shape for good.
fn rescale(kind: &mut Kind, scale: f32) {
    if scale <= 0.0 {
        return;
    }
    let factor = scale / kind.scale.replace(scale).unwrap_or(1.0);

    for footprint in &mut kind.footprints {
        footprint.corners = footprint.corners.map(|corner| corner * factor);
        footprint.height = footprint.height.map(|height| height * factor);
        footprint.rounded *= factor;
    }
}
