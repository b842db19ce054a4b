//! A face for everyone, which follows from their name.

mod brush;
mod features;

use std::cell::Cell;

use iced::widget::canvas::{self, Geometry};
use iced::{Element, Rectangle, Renderer, Theme, mouse};
use yanwu_protocol::Person;
use yanwu_sdk::live::Strength;

use self::brush::Brush;

/// A disc of this width.
pub fn portrait<'a, M: 'a>(person: &Person, size: f32) -> Element<'a, M> {
    iced::widget::canvas(Likeness::of(person)).width(size).height(size).into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Likeness {
    Human(features::Looks),
    /// An opera mask, in the colour of its strength.
    Computer(u8),
    /// An empty outline.
    Departed,
}

impl Likeness {
    fn of(person: &Person) -> Self {
        match person {
            Person::Named(name) => Self::Human(features::Looks::from_seed(hash(name.as_bytes()))),
            Person::Guest(number) => Self::Human(features::Looks::from_seed(hash(&number.to_le_bytes()))),
            Person::Computer(Strength::Easy) => Self::Computer(0),
            Person::Computer(Strength::Hard) => Self::Computer(2),
            Person::Computer(_) => Self::Computer(1),
            Person::Departed | Person::Operator => Self::Departed,
        }
    }
}

/// FNV-1a. The standard library's hasher may change, and everyone must see the same face.
fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let hash = bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix);

    hash ^ (hash >> 32)
}

#[derive(Default)]
struct Painted {
    cache: canvas::Cache,
    /// A list hands a row's state to whoever comes to be in that row.
    of: Cell<Option<Likeness>>,
}

impl<M> canvas::Program<M> for Likeness {
    type State = Painted;

    fn draw(
        &self,
        painted: &Painted,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        if painted.of.replace(Some(*self)) != Some(*self) {
            painted.cache.clear();
        }

        vec![painted.cache.draw(renderer, bounds.size(), |frame| {
            let brush = &mut Brush::new(frame);
            match *self {
                Self::Human(looks) => looks.paint(brush),
                Self::Computer(strength) => features::mask(brush, strength.into()),
                Self::Departed => features::silhouette(brush),
            }
        })]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_are_nearly_the_same_seldom_share_a_face() {
        let faces: Vec<_> =
            (0..100).map(|number| Likeness::of(&Person::Named(format!("郑成功{number}")))).collect();

        let repeats = (0..faces.len()).filter(|&index| faces[..index].contains(&faces[index])).count();
        assert!(repeats <= 5, "{repeats}");
    }
}
