//! Turns a few characters into a flat mesh, from the outlines in this computer's fonts.

use std::sync::PoisonError;

use glam::{Vec2, Vec3};
use iced::advanced::graphics::text::cosmic_text::{
    Attrs, Buffer, Command, Family, Metrics, Shaping, SwashCache,
};
use iced::advanced::graphics::text::font_system;
use lyon::math::{Point, vector};
use lyon::path::Path;
use lyon::tessellation::geometry_builder::{BuffersBuilder, Positions};
use lyon::tessellation::{
    FillOptions, FillTessellator, LineJoin, StrokeOptions, StrokeTessellator, VertexBuffers,
};
use yanwu_sdk::Colour;
use yanwu_sdk::view::{Mesh, Vertex};
use yanwu_ui::fonts;

const MAX_CHARACTERS: usize = 64;
/// The outlines are taken at this size, which is too large for hinting to bend them.
const SIZE: f32 = 200.0;
/// A stroke round the outline makes it bold, so that it reads when small.
const BOLDNESS: f32 = SIZE * 0.036;
const TOLERANCE: f32 = 0.7;

pub fn mesh(characters: &str) -> Mesh {
    let path = outline(&fonts::legible(&characters.chars().take(MAX_CHARACTERS).collect::<String>()));
    let mut buffers = VertexBuffers::<Point, u32>::new();
    let mut builder = BuffersBuilder::new(&mut buffers, Positions);

    let fill = FillOptions::non_zero().with_tolerance(TOLERANCE);
    let stroke =
        StrokeOptions::tolerance(TOLERANCE).with_line_width(BOLDNESS).with_line_join(LineJoin::Round);
    let filled = FillTessellator::new().tessellate_path(&path, &fill, &mut builder);

    if let Err(error) =
        filled.and_then(|()| StrokeTessellator::new().tessellate_path(&path, &stroke, &mut builder))
    {
        tracing::warn!(%error, "some lettering cannot be drawn");
    }
    lay_flat(buffers)
}

/// With Y up.
fn outline(characters: &str) -> Path {
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(SIZE, SIZE));
    buffer.set_text(
        fonts.raw(),
        characters,
        &Attrs::new().family(Family::Name(fonts::NAME)),
        Shaping::Advanced,
        None,
    );

    let (mut cache, mut path) = (SwashCache::new(), Path::svg_builder());
    for glyph in buffer.layout_runs().flat_map(|run| run.glyphs) {
        let key = glyph.physical((0.0, 0.0), 1.0).cache_key;

        for &command in cache.get_outline_commands(fonts.raw(), key).unwrap_or_default() {
            let point = |x, y| Point::new(x, y) + vector(glyph.x, 0.0);
            match command {
                Command::MoveTo(to) => _ = path.move_to(point(to.x, to.y)),
                Command::LineTo(to) => _ = path.line_to(point(to.x, to.y)),
                Command::QuadTo(by, to) => _ = path.quadratic_bezier_to(point(by.x, by.y), point(to.x, to.y)),
                Command::CurveTo(first, second, to) => {
                    path.cubic_bezier_to(
                        point(first.x, first.y),
                        point(second.x, second.y),
                        point(to.x, to.y),
                    );
                }
                Command::Close => path.close(),
            }
        }
    }
    path.build()
}

fn lay_flat(VertexBuffers { vertices, indices }: VertexBuffers<Point, u32>) -> Mesh {
    let points: Vec<_> = vertices.iter().map(|point| Vec2::new(point.x, point.y) / SIZE).collect();
    let corner = |further: fn(Vec2, Vec2) -> Vec2| points.iter().copied().reduce(further).unwrap_or_default();
    let centre = corner(Vec2::min).midpoint(corner(Vec2::max));

    let facing_up = |&[a, b, c]: &[u32; 3]| {
        let [first, second, third] = [a, b, c].map(|index| points[index as usize]);
        if (second - first).perp_dot(third - first) >= 0.0 { [a, b, c] } else { [a, c, b] }
    };
    let vertex = |at: Vec2| Vertex::new(Vec3::new(at.x, 0.0, -at.y), Vec3::Y, Colour::WHITE);

    Mesh {
        vertices: points.iter().map(|&at| vertex(at - centre)).collect(),
        triangles: indices.as_chunks().0.iter().map(facing_up).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_centred_faces_up_and_reads_from_the_near_side() {
        let Mesh { vertices, triangles } = mesh("L");
        let corners = triangles.iter().map(|corners| corners.map(|index| vertices[index as usize].position));
        let areas: Vec<_> = corners.map(|[a, b, c]| ((b - a).cross(c - a).y, (a + b + c) / 3.0)).collect();

        assert!(areas.iter().all(|(area, _)| *area > -1e-6));
        assert!(vertices.iter().all(|vertex| vertex.position.abs().max_element() < 0.5));

        // Most of an L's ink is at its left and at its foot.
        let weight: Vec3 = areas.iter().map(|&(area, middle)| middle * area).sum();
        assert!(weight.x < 0.0 && weight.z > 0.0, "{weight}");
    }
}
