//! The widgets that show a view's pictures: canvases, and grids of cells.

use std::cell::RefCell;
use std::f32::consts::TAU;

use glam::Vec2;
use iced::advanced::text::Alignment;
use iced::alignment::Vertical;
use iced::widget::canvas::{self, Action, Cache, Frame, Geometry};
use iced::widget::{Column, Row, button, container, scrollable};
use iced::{Color, Element, Event, Point, Rectangle, Renderer, Theme, Vector, border, mouse};
use yanwu_sdk::view::{Button, Canvas, Cell, Input, PictureId};
use yanwu_sdk::{Picture, Text};
use yanwu_ui::picture::{outline, paint};
use yanwu_ui::{fonts, style};

use super::widgets::{Setting, with_tip};
use super::{Hud, Message};
use crate::session::Session;

const CANVAS_SIDE: f32 = 1024.0;
const CELL: f32 = 44.0;
const RIM: f32 = 3.0;
const GAP: f32 = 4.0;
const ROWS_IN_SIGHT: f32 = 5.0;

pub fn canvas<'a>(shown: &'a Canvas, session: &'a Session) -> Element<'a, Message> {
    let size = shown.size.to_array().map(|side| if side >= 1.0 { side.min(CANVAS_SIDE) } else { 1.0 });
    let backdrop = shown.backdrop.and_then(|id| Some((id, session.panels.picture(id)?)));

    iced::widget::canvas(Sheet { shown, backdrop, view: session.view_number })
        .width(size[0])
        .height(size[1])
        .into()
}

pub fn grid<'a>(
    columns: u8,
    cells: &'a [Cell],
    setting: Setting,
    hud: &Hud,
    session: &Session,
) -> Element<'a, Message> {
    let columns = columns.clamp(1, if setting == Setting::Sidebar { 4 } else { 12 });
    let row = |cells: &'a [Cell]| {
        Row::from_iter(cells.iter().map(|shown| cell(shown, hud, session))).spacing(GAP).into()
    };
    let rows = Column::from_iter(cells.chunks(columns.into()).map(row)).spacing(GAP);

    container(scrollable(rows).spacing(2)).max_height(ROWS_IN_SIGHT * (CELL + 2.0 * RIM + GAP) - GAP).into()
}

fn cell<'a>(cell: &'a Cell, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let say = |words: &Option<Text>| words.as_ref().map(|words| hud.say(words, session));
    let face = Face { cell, caption: say(&cell.caption), key: say(&cell.key) };

    let look = |_: &Theme, status| {
        let rim = match status {
            _ if cell.is_chosen => border::width(RIM).color(style::GOLD),
            button::Status::Hovered | button::Status::Pressed => border::width(2).color(style::INK),
            _ => border::width(1).color(style::rule()),
        };
        button::Style { border: rim.rounded(4), ..button::Style::default() }
            .with_background(style::AGED_PAPER)
    };
    let pressable = button(iced::widget::canvas(face).width(CELL).height(CELL))
        .padding(RIM)
        .style(look)
        .on_press_maybe(cell.is_enabled.then_some(Message::Input(Input::Pressed(cell.id))));

    with_tip(pressable.into(), say(&cell.tip))
}

/// Triangles that are kept, on the GPU too, for as long as they are made from the same thing.
struct Kept<Key> {
    key: RefCell<Option<Key>>,
    triangles: Cache,
}

impl<Key> Default for Kept<Key> {
    fn default() -> Self {
        Self { key: RefCell::new(None), triangles: Cache::new() }
    }
}

impl<Key: Clone + PartialEq> Kept<Key> {
    fn for_key(&self, key: &Key) -> &Cache {
        if self.key.borrow().as_ref() != Some(key) {
            self.key.replace(Some(key.clone()));
            self.triangles.clear();
        }
        &self.triangles
    }
}

struct Sheet<'a> {
    shown: &'a Canvas,
    backdrop: Option<(PictureId, &'a Picture)>,
    /// Each view numbers its pictures afresh.
    view: u32,
}

impl canvas::Program<Message> for Sheet<'_> {
    type State = (Kept<(u32, PictureId)>, Kept<Picture>);

    fn update(
        &self,
        _: &mut Self::State,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let button = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => Button::Left,
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) => Button::Right,
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Middle)) => Button::Middle,
            _ => return None,
        };
        let at = cursor.position_in(bounds)?;
        let input = Input::Clicked { id: self.shown.id, button, at: Vec2::new(at.x, at.y) };

        Some(Action::publish(Message::Input(input)).and_capture())
    }

    fn draw(
        &self,
        (below, above): &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let backdrop = self.backdrop.map(|(id, picture)| (below.for_key(&(self.view, id)), picture));
        let layers = backdrop.into_iter().chain([(above.for_key(&self.shown.picture), &self.shown.picture)]);

        layers
            .map(|(kept, picture)| kept.draw(renderer, bounds.size(), |frame| paint(frame, picture, 1.0)))
            .collect()
    }
}

struct Face<'a> {
    cell: &'a Cell,
    caption: Option<String>,
    key: Option<String>,
}

impl canvas::Program<Message> for Face<'_> {
    type State = Kept<Picture>;

    fn draw(
        &self,
        kept: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let Cell { picture, cooldown, is_enabled, .. } = self.cell;
        let painted = kept
            .for_key(picture)
            .draw(renderer, bounds.size(), |frame| paint(frame, picture, CELL / Cell::SHEET.x));
        let mut frame = Frame::new(renderer, bounds.size());

        if !is_enabled {
            frame.fill_rectangle(Point::ORIGIN, bounds.size(), style::AGED_PAPER.scale_alpha(0.6));
        }
        if *cooldown > 0.0 {
            frame.fill(&shade(cooldown.min(1.0)), style::INK.scale_alpha(0.8));
        }
        write(&mut frame, &self.key, Point::new(2.0, 0.0), (Alignment::Left, Vertical::Top));
        write(&mut frame, &self.caption, Point::new(CELL - 2.0, CELL), (Alignment::Right, Vertical::Bottom));

        vec![painted, frame.into_geometry()]
    }
}

/// The sector that a clock's hand has yet to pass. It reaches past the corners, where the frame cuts it.
fn shade(share: f32) -> canvas::Path {
    let centre = Point::new(CELL / 2.0, CELL / 2.0);
    let rim = (0..=8_u8).map(|step| {
        let (sine, cosine) = (TAU * share * f32::from(step) / 8.0).sin_cos();
        centre + Vector::new(-sine, -cosine) * CELL
    });
    outline([centre].into_iter().chain(rim))
}

/// White with an edge of ink, which reads over any picture.
fn write(frame: &mut Frame, words: &Option<String>, at: Point, (align_x, align_y): (Alignment, Vertical)) {
    let Some(words) = words else { return };
    let edge = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(|offset| (offset, style::INK));

    for ((x, y), color) in edge.into_iter().chain([((0.0, 0.0), Color::WHITE)]) {
        frame.fill_text(canvas::Text {
            content: words.clone(),
            position: at + Vector::new(x, y),
            color,
            size: 12.into(),
            font: fonts::TEXT,
            align_x,
            align_y,
            ..canvas::Text::default()
        });
    }
}
