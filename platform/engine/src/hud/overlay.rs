//! Places the game's own widgets over its scene.

use iced::alignment::Horizontal;
use iced::widget::{Column, column, container, opaque, row, stack};
use iced::{Bottom, Element, Fill};
use yanwu_render::Lens;
use yanwu_sdk::view::{Anchor, Widget};
use yanwu_ui::style;

use super::widgets::{self, Setting};
use super::{Hud, Message};
use crate::session::Session;

/// Unless it holds pictures, which cannot wrap.
const WIDEST_PANEL: f32 = 420.0;
/// A stage narrower than this has no room for a panel between two at its top corners.
const NARROW: f32 = 1000.0;

/// The window's own `prompt` takes the place of the game's panel at the top.
pub fn panels<'a>(
    prompt: Option<Element<'a, Message>>,
    hud: &Hud,
    session: &'a Session,
    lens: Lens,
) -> Element<'a, Message> {
    let at = |anchor| panel(anchor, hud, session);
    let centred = |panel: Option<Element<'a, Message>>| container(panel).center_x(Fill);

    let (left, right) = (at(Anchor::TopLeft), at(Anchor::TopRight));
    let is_crowded = prompt.is_some() || (left.is_some() && right.is_some());
    let top = prompt.or_else(|| at(Anchor::Top));

    let top_edge: Element<_> = match lens.size.x < NARROW {
        false => stack![row![left, centred(None), right].height(Fill), centred(top)].into(),
        true if is_crowded => column![row![left, centred(None), right], centred(top)].spacing(4).into(),
        true => row![left, centred(top), right].spacing(4).into(),
    };
    let corners = row![at(Anchor::BottomLeft), centred(None), at(Anchor::BottomRight)].align_y(Bottom);

    let layers = stack![
        container(at(Anchor::Centre)).center(Fill),
        container(corners).align_bottom(Fill),
        centred(at(Anchor::Bottom)).align_bottom(Fill),
        top_edge,
    ];
    container(layers).padding(10).into()
}

fn panel<'a>(anchor: Anchor, hud: &Hud, session: &'a Session) -> Option<Element<'a, Message>> {
    let widgets: Vec<_> = session.panels.at(anchor).collect();
    widgets.first()?;

    let is_bare = |shown: &&Widget| matches!(shown, Widget::Canvas(canvas) if canvas.is_bare);
    let side = match anchor {
        Anchor::Top | Anchor::Centre | Anchor::Bottom => Horizontal::Center,
        Anchor::TopRight | Anchor::BottomRight => Horizontal::Right,
        _ => Horizontal::Left,
    };

    let pieces =
        widgets.chunk_by(|first, second| !is_bare(first) && !is_bare(second)).filter_map(|run| match run {
            [shown] if is_bare(shown) => widgets::view(shown, Setting::Stage, hud, session),
            _ => Some(on_paper(run, side == Horizontal::Center, hud, session)),
        });
    Some(Column::from_iter(pieces).spacing(4).align_x(side).into())
}

fn on_paper<'a>(
    widgets: &[&'a Widget],
    is_centred: bool,
    hud: &Hud,
    session: &'a Session,
) -> Element<'a, Message> {
    let is_picture = |shown: &&Widget| matches!(shown, Widget::Grid(..) | Widget::Canvas(_));
    let is_snug = widgets.iter().all(|shown| {
        is_picture(shown) || matches!(shown, Widget::Buttons(_) | Widget::Player(_) | Widget::Field(_))
    });
    let widest = if widgets.iter().any(is_picture) { f32::INFINITY } else { WIDEST_PANEL };

    let rows = widgets.iter().filter_map(|shown| widgets::view(shown, Setting::Stage, hud, session));
    let rows = Column::from_iter(rows).spacing(6).align_x(if is_centred {
        Horizontal::Center
    } else {
        Horizontal::Left
    });

    let sheet = container(rows).padding(if is_snug { [4, 4] } else { [8, 14] }).max_width(widest);
    opaque(sheet.style(style::fill(style::PAPER.scale_alpha(0.94), 8.0)))
}
