//! Pictures drawn from shapes: a game's own, and the hills behind the lobby.

mod landscape;

use std::borrow::Cow;

use iced::widget::canvas::{self, Frame, Geometry};
use iced::widget::container;
use iced::{Element, Fill, Rectangle, Renderer, Theme, mouse};
use yanwu_sdk::{Picture, Prop};
use yanwu_ui::picture::paint;
use yanwu_ui::style;

use self::landscape::Landscape;

/// A game that brings no picture gets the hills.
pub fn picture<'a, M: 'a>(picture: &'a Picture, width: f32) -> Element<'a, M> {
    let painted: Element<_> = if picture.0.is_empty() {
        container(landscape()).style(style::ground(|tones| tones.aged, 0.0)).into()
    } else {
        iced::widget::canvas(Sheet { picture: Cow::Borrowed(picture), width: Picture::SIZE.x })
            .width(Fill)
            .height(Fill)
            .into()
    };

    container(painted).width(width).height(width * Picture::SIZE.y / Picture::SIZE.x).into()
}

/// A gift's or a prop's, which is square.
pub fn ware<'a, M: 'a>(picture: Cow<'a, Picture>, side: f32) -> Element<'a, M> {
    iced::widget::canvas(Sheet { picture, width: Prop::SIZE }).width(side).height(side).into()
}

pub fn landscape<'a, M: 'a>() -> Element<'a, M> {
    iced::widget::canvas(Landscape { has_sky: true }).width(Fill).height(Fill).into()
}

/// For behind cards, where part of a bird or a star in a gap would look like a mark.
pub fn hills<'a, M: 'a>() -> Element<'a, M> {
    iced::widget::canvas(Landscape { has_sky: false }).width(Fill).height(Fill).into()
}

struct Sheet<'a> {
    picture: Cow<'a, Picture>,
    /// In the picture's own units.
    width: f32,
}

impl<M> canvas::Program<M> for Sheet<'_> {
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
        paint(&mut frame, &self.picture, bounds.width / self.width);
        vec![frame.into_geometry()]
    }
}
