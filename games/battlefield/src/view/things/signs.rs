//! What points things out. Each stands on the origin, and all but the glint take a node's colour.

use yanwu_craft::Model;
use yanwu_craft::scenery::{arc, outline};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::Vec2;

const THICKNESS: f32 = 0.18;
const BEVEL: f32 = 0.045;

pub fn exclamation() -> Model {
    over_a_dot(&outline(&[(-0.09, 0.42), (0.09, 0.42), (0.2, 1.16), (0.0, 1.27), (-0.2, 1.16)]))
}

pub fn question() -> Model {
    const CENTRE: Vec2 = Vec2::new(0.0, 0.9);

    let (outer, inner) = (arc(CENTRE, 0.37, [-1.0, 3.2], 9), arc(CENTRE, 0.15, [-1.1, 3.2], 6));
    let stem = outline(&[(-0.11, 0.64), (-0.11, 0.4), (0.11, 0.4), (0.11, 0.53)]);

    over_a_dot(&outer.chain(inner.rev()).chain(stem).collect::<Vec<_>>())
}

fn over_a_dot(stroke: &[Vec2]) -> Model {
    let dot = outline(&[(0.0, 0.0), (0.17, 0.16), (0.0, 0.32), (-0.17, 0.16)]);
    let cut = |shape: &[Vec2]| Model::bevelled(shape, THICKNESS, BEVEL, Colour::WHITE);

    cut(stroke)
        .with(cut(&dot))
        .painted(|vertex| Colour::hex(0xE0D0C0).mix(Colour::WHITE, vertex.position.y))
        .dyed()
}

/// A gem whose point is down.
pub fn pointer() -> Model {
    Model::lathe(&[(0.0, 0.0), (0.5, 0.95), (0.0, 1.35)], 4, Colour::WHITE).faceted().dyed()
}

pub fn glint() -> Model {
    let spike = |width: f32, height: f32| {
        Model::lathe(&[(0.0, -height), (width, 0.0), (0.0, height)], 4, Colour::hex(0xFFF2B8))
    };
    spike(0.045, 0.17).with(spike(0.12, 0.035))
}

/// A unit in radius and in height. It has a dense core, and fades towards the top.
pub fn beam() -> Model {
    let shell = |radius: f32, opacity: f32| {
        Model::lathe(&[(radius, 0.0), (radius, 0.4), (0.7 * radius, 1.0)], 10, Colour::WHITE)
            .painted(|vertex| Colour::WHITE.with_opacity(opacity * (1.0 - vertex.position.y.powi(2))))
    };
    shell(0.4, 0.8).with(shell(1.0, 0.35))
}
