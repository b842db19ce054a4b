//! Paints the SDK's pictures, for the lobby's cards and for the HUD.

use iced::Point;
use iced::widget::canvas::{Frame, Path};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Picture, Shape};

use crate::style;

/// Pictures come from games and servers, and a tessellator must never be given wild numbers.
const FARTHEST: f32 = 16_384.0;

/// `scale` is the frame's units in each of the picture's.
pub fn paint(frame: &mut Frame, picture: &Picture, scale: f32) {
    let is_tame = |at: Vec2| at.is_finite() && at.abs().max_element() <= FARTHEST;
    let point = |at: Vec2| Point::new(at.x * scale, at.y * scale);

    for (shape, colour) in &picture.0 {
        let path = match shape {
            Shape::Polygon(corners) if corners.iter().copied().all(is_tame) => {
                outline(corners.iter().copied().map(point))
            }
            &Shape::Disc(centre, radius) if is_tame(centre) && (0.0..=FARTHEST).contains(&radius) => {
                // As few sides as keep it round to a fifth of a pixel.
                let sides = (5.0 * (radius * scale).sqrt()).clamp(6.0, 256.0) as u16;
                let turn = std::f32::consts::TAU / f32::from(sides);
                outline(
                    (0..sides).map(|side| point(centre + Vec2::from_angle(turn * f32::from(side)) * radius)),
                )
            }
            _ => continue,
        };
        frame.fill(&path, style::colour(*colour));
    }
}

pub fn outline(mut corners: impl Iterator<Item = Point>) -> Path {
    Path::new(|path| {
        if let Some(first) = corners.next() {
            path.move_to(first);
            corners.for_each(|corner| path.line_to(corner));
            path.close();
        }
    })
}
