//! Pictures drawn from shapes: a game's own, and the hills behind the lobby.

mod landscape;

use iced::widget::canvas::{self, Frame, Geometry};
use iced::widget::container;
use iced::{Element, Fill, Rectangle, Renderer, Theme, mouse};
use yanwu_sdk::Picture;
use yanwu_ui::picture::paint;

use self::landscape::Landscape;

/// A game that brings no picture gets the hills.
pub fn picture<'a, M: 'a>(picture: &'a Picture, width: f32) -> Element<'a, M> {
    let painted = if picture.0.is_empty() {
        landscape()
    } else {
        iced::widget::canvas(Card(picture)).width(Fill).height(Fill).into()
    };

    container(painted).width(width).height(width * Picture::SIZE.y / Picture::SIZE.x).into()
}

pub fn landscape<'a, M: 'a>() -> Element<'a, M> {
    iced::widget::canvas(Landscape).width(Fill).height(Fill).into()
}

struct Card<'a>(&'a Picture);

impl<M> canvas::Program<M> for Card<'_> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = Frame::new(renderer, bounds.size());
        paint(&mut frame, self.0, bounds.width / Picture::SIZE.x);
        vec![frame.into_geometry()]
    }
}
