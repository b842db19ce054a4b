//! How the chosen tool is set, over what is selected.

use iced::widget::{Column, column, container, row, space, text};
use iced::{Center, Fill};
use yanwu_ui::parts::press;
use yanwu_ui::style;
use yanwu_world::map::{Obstacle, Paint, Surface};

use super::{add_own, effects, inspector, palette, send, sounds};
use crate::edit::form::{Form, Memory, Span, TEXT_SIZE, Widget};
use crate::edit::map::layers::Layer;
use crate::edit::map::tools::{Planting, Sculpting, Tool, Toolbox};
use crate::edit::map::{MapEditor, Message};

type Sheet<'a> = Form<'a, Toolbox>;

pub fn view<'a>(editor: &'a MapEditor, memory: &'a Memory) -> Widget<'a> {
    let (toolbox, game) = (&editor.toolbox, &editor.scenery.artist.palette);
    let sheet = Form::new(toolbox.clone(), memory, |own| send(Message::Toolbox(Box::new(limited(own)))));
    let sheet = sheet.heading(&match toolbox.tool {
        tool @ (Tool::Bridge | Tool::Particles | Tool::Sound | Tool::Spawn) => {
            format!("{tool:?}: the next to be placed")
        }
        tool => format!("{tool:?}"),
    });

    let sheet = match toolbox.tool {
        Tool::Select if !editor.selection.is_empty() => return inspector::view(editor, memory),
        Tool::Sculpt => sculpting(sheet, toolbox.sculpting),
        Tool::Surface => return surfaces(sheet, editor, memory),
        Tool::Obstacles => {
            let paints = [(Obstacle::High, "High"), (Obstacle::Low, "Low"), (Obstacle::None, "Clear")];
            size(sheet.choice(&paints, |own| &mut own.obstacle)).note(toolbox.hint())
        }
        Tool::Models => return palette::view(planting(sheet, toolbox), editor, memory),
        Tool::Bridge => sheet.pick("Kind", game.bridges.clone(), |own| &mut own.bridge),
        Tool::Particles => {
            sheet.pick("Effect", effects(editor), |own| &mut own.effect).with(add_own("Add your own effect…"))
        }
        Tool::Sound => {
            sheet.pick("Sound", sounds(editor), |own| &mut own.sound).with(add_own("Add your own sound…"))
        }
        Tool::Spawn => sheet.pick("Kind", game.spawns.clone(), |own| &mut own.spawn),
        _ => sheet.note(toolbox.hint()),
    };
    let selected = (!editor.selection.is_empty()).then(|| inspector::view(editor, memory));
    column![sheet.finish()].extend(selected).spacing(8).into()
}

/// A typed number could otherwise make one dab take minutes.
fn limited(mut toolbox: Toolbox) -> Toolbox {
    (toolbox.radius, toolbox.gap) = (toolbox.radius.clamp(0.1, 100.0), toolbox.gap.clamp(0.5, 100.0));
    toolbox.object.size = toolbox.object.size.clamp(0.05, 20.0);
    toolbox
}

fn size(sheet: Sheet) -> Sheet {
    sheet.number("Radius", Span::fine_at_first(0.5..=60.0, 1).of("m"), |own| &mut own.radius)
}

fn sculpting(sheet: Sheet, chosen: Sculpting) -> Sheet {
    let ways = [
        (Sculpting::Raise, "Raise"),
        (Sculpting::Lower, "Lower"),
        (Sculpting::Smooth, "Smooth"),
        (Sculpting::Flatten, "Flatten"),
    ];
    size(sheet.choice(&ways, |own| &mut own.sculpting))
        .number("Strength", Span::even(0.02..=1.0, 2), |own| &mut own.strength)
        .when(chosen == Sculpting::Flatten, |sheet| {
            sheet.note("It brings the land to the height at which the stroke began.")
        })
}

fn planting<'a>(sheet: Sheet<'a>, toolbox: &Toolbox) -> Sheet<'a> {
    let ways = [(Planting::Place, "Place"), (Planting::Scatter, "Scatter"), (Planting::Erase, "Erase")];
    let sheet = sheet.choice(&ways, |own| &mut own.planting);

    // Each way has two rows, so that the palette stays where it is.
    match toolbox.planting {
        Planting::Place => sheet
            .number("Facing", Span::even(0.0..=360.0, 0).of("°"), |own| &mut own.object.facing)
            .number("Size", Span::fine_at_first(0.2..=5.0, 2), |own| &mut own.object.size),
        Planting::Scatter => {
            size(sheet).number("Spacing", Span::fine_at_first(1.0..=30.0, 1).of("m"), |own| &mut own.gap)
        }
        Planting::Erase => size(sheet).with(space().height(23)),
    }
}

fn surfaces<'a>(sheet: Sheet<'a>, editor: &'a MapEditor, memory: &'a Memory) -> Widget<'a> {
    let (outline, chosen) = (editor.map.outline(), usize::from(editor.toolbox.surface));
    let choose = sheet.sender(|own, index| own.surface = index);

    let entry = |(Surface { name, colours, .. }, index): (&Surface, u8)| {
        let patches = colours.map(|Paint(own)| {
            container(space()).width(18).height(18).style(style::fill(style::colour(own), 3.0))
        });
        let line =
            row(patches.map(Into::into)).push(text(name.clone()).size(TEXT_SIZE)).spacing(6).align_y(Center);
        let look = if usize::from(index) == chosen { style::chosen } else { style::plain };

        press(line).padding([3, 6]).width(Fill).style(look).on_press(choose(index)).into()
    };
    let sheet = size(sheet).with(Column::from_iter(outline.surfaces.iter().zip(0..).map(entry)));

    let own = outline.surfaces.get(chosen).map(|surface| {
        Form::new(outline.clone(), memory, |own| send(Message::Outline(Layer::Surface, Box::new(own))))
            .heading(&format!("All of the map's {}", surface.name))
            .colour("Colour", move |own| &mut own.surfaces[chosen].colours[0].0)
            .colour("Mottling", move |own| &mut own.surfaces[chosen].colours[1].0)
            .pick_any(
                "Edged with",
                outline.surfaces.iter().map(|own| own.name.clone()),
                surface.edge.as_ref(),
                move |own, edge| {
                    own.surfaces[chosen].edge = edge;
                },
            )
            .finish()
    });
    column![sheet.finish()].extend(own).spacing(8).into()
}
