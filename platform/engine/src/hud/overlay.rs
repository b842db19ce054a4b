//! The game's own widgets and labels, over its scene.

use iced::alignment::{Horizontal, Vertical};
use iced::widget::{Column, Stack, column, container, opaque, pin, progress_bar, row, space, stack, text};
use iced::{Center, Color, Element, Fill, border};
use yanwu_sdk::view::{Anchor, Emphasis, Label, Widget};
use yanwu_sdk::{Colour, Text};
use yanwu_ui::parts::action;
use yanwu_ui::style;

use super::{Hud, Message};
use crate::lens::Lens;
use crate::session::Session;

/// The box in which a label is centred, standing on its point.
const LABEL_BOX: (f32, f32) = (240.0, 48.0);

/// Leaves out those at the `covered` anchors.
pub fn panels<'a>(hud: &Hud, session: &Session, covered: &[Anchor]) -> Element<'a, Message> {
    let panel = |(&anchor, widgets): (&Anchor, &Vec<Widget>)| {
        let (across, down) = alignment(anchor);
        let rows = Column::from_iter(widgets.iter().filter_map(|shown| widget(shown, hud, session)));
        let rows =
            rows.spacing(6).align_x(if across == Horizontal::Center { across } else { Horizontal::Left });

        // A lone button is its own panel.
        let padding = if matches!(widgets[..], [Widget::Button(..)]) { [0, 0] } else { [8, 14] };
        let sheet = container(rows).padding(padding).style(style::fill(style::PAPER.scale_alpha(0.92), 6.0));
        container(opaque(sheet)).padding(12).width(Fill).height(Fill).align_x(across).align_y(down).into()
    };
    let shown = session.scene.panels.iter().filter(|(anchor, _)| !covered.contains(anchor));
    Stack::from_vec(shown.map(panel).collect()).width(Fill).height(Fill).into()
}

pub fn labels<'a>(hud: &Hud, session: &Session, lens: Lens) -> Element<'a, Message> {
    let (width, height) = LABEL_BOX;
    let pinned = session.scene.labels.iter().filter_map(|shown| {
        let at = lens.pixel(shown.at)?;
        let boxed = container(label(shown, hud, session)).center_x(width).align_bottom(height);
        Some(pin(boxed).x(at.x - width / 2.0).y(at.y - height).into())
    });
    Stack::from_vec(pinned.collect()).width(Fill).height(Fill).into()
}

fn widget<'a>(widget: &Widget, hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let words = |words: &Text, emphasis| {
        let colour = if emphasis == Emphasis::Quiet { style::LIGHT_INK } else { style::INK };
        text(hud.say(words, session)).size(size(emphasis)).color(colour)
    };

    Some(match widget {
        Widget::Text(line, emphasis) => words(line, *emphasis).into(),
        Widget::Legend(colour, line, emphasis) => {
            row![dot(*colour), words(line, *emphasis)].spacing(8).align_y(Center).into()
        }
        Widget::Button(id, label) => action(hud.say(label, session), style::outlined)
            .on_press_maybe(session.can_act().then_some(Message::Pressed(*id)))
            .into(),
        Widget::Bar(colour, share) => bar(*colour, *share, 180.0, 12.0),
        _ => return None,
    })
}

fn label<'a>(label: &Label, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let words = label.text.as_ref().map(|(words, emphasis)| {
        let line = |colour: Color| text(hud.say(words, session)).size(size(*emphasis)).color(colour);
        let colour = if label.bar.is_some() { Color::WHITE } else { style::colour(label.colour) };

        // A shadow keeps it readable over any ground.
        stack![container(line(style::INK)).padding(iced::padding::top(1.5).left(1.5)), line(colour)]
    });
    column![words, label.bar.map(|share| bar(label.colour, share, 48.0, 6.0))]
        .spacing(2)
        .align_x(Center)
        .into()
}

fn bar<'a>(colour: Colour, share: f32, length: f32, girth: f32) -> Element<'a, Message> {
    let look = move |_: &_| progress_bar::Style {
        background: style::INK.into(),
        bar: style::colour(colour).into(),
        border: border::rounded(girth / 2.0),
    };
    let filled = progress_bar(0.0..=1.0, share).length(length).girth(girth).style(look);
    container(filled).padding(1).style(style::fill(style::INK, girth)).into()
}

fn dot<'a>(colour: Colour) -> Element<'a, Message> {
    let edge = border::rounded(7).width(1).color(style::INK);
    container(space())
        .center(14)
        .style(move |_| container::background(style::colour(colour)).border(edge))
        .into()
}

fn size(emphasis: Emphasis) -> f32 {
    match emphasis {
        Emphasis::Quiet => 14.0,
        Emphasis::Strong => 22.0,
        _ => 16.0,
    }
}

fn alignment(anchor: Anchor) -> (Horizontal, Vertical) {
    match anchor {
        Anchor::TopLeft => (Horizontal::Left, Vertical::Top),
        Anchor::Top => (Horizontal::Center, Vertical::Top),
        Anchor::TopRight => (Horizontal::Right, Vertical::Top),
        Anchor::Centre => (Horizontal::Center, Vertical::Center),
        Anchor::BottomLeft => (Horizontal::Left, Vertical::Bottom),
        Anchor::Bottom => (Horizontal::Center, Vertical::Bottom),
        Anchor::BottomRight => (Horizontal::Right, Vertical::Bottom),
    }
}
