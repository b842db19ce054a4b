//! Writes a game's words on a canvas.

use iced::advanced::text::Alignment;
use iced::alignment::Vertical;
use iced::widget::canvas::{Frame, Text};
use iced::{Point, Rectangle, Size, Vector};
use yanwu_sdk::view::{Align, Words};

use crate::{fonts, style};

/// Words with a place or a width beyond this are skipped.
const FURTHEST: f32 = 16_384.0;

/// `line` is what the words say, in the player's language.
pub fn write(frame: &mut Frame, line: &str, words: &Words) {
    let (at, width) = (Point::new(words.at.x, words.at.y), words.width.unwrap_or(FURTHEST));
    if ![at.x, at.y, width, words.size].iter().all(|number| number.abs() <= FURTHEST) {
        return;
    }

    let (align_x, share_before) = match words.align {
        Align::Left => (Alignment::Left, 0.0),
        Align::Centre => (Alignment::Center, 0.5),
        Align::Right => (Alignment::Right, 1.0),
    };
    let text = Text {
        content: line.to_owned(),
        max_width: if words.wraps { width.max(1.0) } else { f32::INFINITY },
        size: words.size.clamp(6.0, 96.0).into(),
        font: fonts::TEXT,
        align_x,
        align_y: Vertical::Center,
        ..Text::default()
    };

    let thickness = (text.size.0 / 16.0).round().max(1.0);
    let edge = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| (Vector::new(x, y) * thickness, style::INK));
    let layers =
        edge.into_iter().filter(|_| words.is_edged).chain([(Vector::ZERO, style::colour(words.colour))]);
    let fill = |frame: &mut Frame| {
        layers.for_each(|(offset, color)| {
            frame.fill_text(Text { position: at + offset, color, ..text.clone() })
        });
    };

    match words.width.filter(|_| !words.wraps) {
        Some(width) => {
            let room = Rectangle::new(
                Point::new(at.x - width * share_before, 0.0),
                Size::new(width.max(0.0), frame.height()),
            );
            frame.with_clip(room, fill);
        }
        None => fill(frame),
    }
}
