//! The widgets that show a view's pictures: canvases, and grids of cells.

use std::cell::RefCell;
use std::f32::consts::TAU;

use glam::Vec2;

use iced::widget::canvas::{self, Action, Cache, Frame, Geometry};
use iced::widget::{Column, Row, button, container, scrollable};
use iced::{Element, Event, Point, Rectangle, Renderer, Size, Theme, Vector, border, mouse};
use yanwu_sdk::view::{Align, Button, Canvas, Cell, Input, PictureId, Words};
use yanwu_sdk::{Colour, Picture, Prop, Text};
use yanwu_ui::picture::{outline, paint};
use yanwu_ui::{style, writing};

use super::widgets::{Setting, with_tip};
use super::{Hud, Message};
use crate::session::Session;

const CANVAS_SIDE: f32 = 1024.0;
const CELL: f32 = 44.0;
/// How far down a cell is darkened, so that its key shows on a pale picture.
const KEY_BAND: f32 = 19.0;
const RIM: f32 = 3.0;
const GAP: f32 = 4.0;
const ROWS_IN_SIGHT: f32 = 5.0;

pub fn canvas<'a>(shown: &'a Canvas, hud: &Hud, session: &'a Session) -> Element<'a, Message> {
    let size = shown.size.to_array().map(|side| if side >= 1.0 { side.min(CANVAS_SIDE) } else { 1.0 });
    let backdrop = shown.backdrop.and_then(|id| Some((id, session.panels.picture(id)?)));

    let said = shown.words.iter().map(|words| (hud.say(&words.text, session), words.clone())).collect();

    iced::widget::canvas(Sheet { shown, backdrop, said, view: session.view_number })
        .width(size[0])
        .height(size[1])
        .into()
}

/// A picture on a prop's sheet, at this size.
pub fn icon<'a, M: 'a>(picture: Picture, size: f32) -> Element<'a, M> {
    iced::widget::canvas(Icon(picture)).width(size).height(size).into()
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
    /// Its words, in the player's language.
    said: Vec<(String, Words)>,
    /// Each view numbers its pictures afresh.
    view: u32,
}

impl canvas::Program<Message> for Sheet<'_> {
    type State = (Kept<(u32, PictureId)>, Kept<Picture>, Kept<Vec<(String, Words)>>);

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
        let at = cursor.position_in(bounds).filter(|_| self.shown.takes_clicks)?;
        let input = Input::Clicked { id: self.shown.id, button, at: Vec2::new(at.x, at.y) };

        Some(Action::publish(Message::Input(input)).and_capture())
    }

    fn draw(
        &self,
        (below, above, written): &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let backdrop = self.backdrop.map(|(id, picture)| (below.for_key(&(self.view, id)), picture));
        let layers = backdrop.into_iter().chain([(above.for_key(&self.shown.picture), &self.shown.picture)]);

        let words = (!self.said.is_empty()).then(|| {
            let write_all = |frame: &mut Frame| {
                self.said.iter().for_each(|(line, words)| writing::write(frame, line, words))
            };
            written.for_key(&self.said).draw(renderer, bounds.size(), write_all)
        });

        layers
            .map(|(kept, picture)| kept.draw(renderer, bounds.size(), |frame| paint(frame, picture, 1.0)))
            .chain(words)
            .collect()
    }
}

struct Icon(Picture);

impl<M> canvas::Program<M> for Icon {
    type State = Kept<Picture>;

    fn draw(
        &self,
        kept: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let scale = bounds.width / Prop::SIZE;
        vec![kept.for_key(&self.0).draw(renderer, bounds.size(), |frame| paint(frame, &self.0, scale))]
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
        if self.key.is_some() {
            let dusk = canvas::gradient::Linear::new(Point::ORIGIN, Point::new(0.0, KEY_BAND))
                .add_stop(0.4, style::INK.scale_alpha(0.7))
                .add_stop(1.0, style::INK.scale_alpha(0.0));
            frame.fill_rectangle(Point::ORIGIN, Size::new(CELL, KEY_BAND), dusk);
        }
        for (line, at, align) in
            [(&self.key, (2.0, 8.0), Align::Left), (&self.caption, (CELL - 2.0, CELL - 8.0), Align::Right)]
        {
            let style = Words::new(Text::of(""), at, 12.0, Colour::WHITE).aligned(align).edged();
            line.iter().for_each(|line| writing::write(&mut frame, line, &style));
        }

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
