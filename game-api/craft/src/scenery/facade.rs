//! Timber-framed walls: bays of plaster, lattice and doors between posts, under a painted beam.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{Quat, Vec2};
use yanwu_sdk::{Colour, palette};

use super::{Detail, panel};
use crate::Model;

const BEAM_HEIGHT: f32 = 0.42;
const INDOORS: Colour = Colour::hex(0x3A2C2A);

/// What fills the space between two posts.
#[derive(Clone, Copy)]
pub enum Bay {
    /// Plaster.
    Blank,
    /// A lattice.
    Window,
    /// Two open leaves.
    Door,
}

/// The colours of a building's timbers.
#[derive(Clone, Copy)]
pub struct Frame {
    post: Colour,
    beam: Colour,
    ornament: Colour,
}

impl Frame {
    /// Red posts under a blue and gold beam.
    pub const LACQUERED: Self =
        Self { post: Colour::hex(0xB2342A), beam: palette::AZURITE, ornament: palette::GOLD };
    /// Bare wood.
    pub const PLAIN: Self = Self { post: palette::TIMBER, beam: palette::TIMBER, ornament: palette::OCHRE };

    /// Four walls, with these bays in the front and the back.
    pub fn room(self, plan: Vec2, height: f32, bays: &[Bay], detail: Detail) -> Model {
        let front = self.wall(plan.x, height, bays, detail).at(0.0, 0.0, plan.y / 2.0);
        let end = self.wall(plan.y, height, &[Bay::Window], detail).at(0.0, 0.0, plan.x / 2.0);

        front.with(end.turned(Quat::from_rotation_y(FRAC_PI_2))).in_ring(2)
    }

    /// A wall that faces +Z. Its left end has no post, since the next wall brings one.
    pub fn wall(self, width: f32, height: f32, bays: &[Bay], detail: Detail) -> Model {
        let size = Vec2::new(width / bays.len() as f32, height - BEAM_HEIGHT);
        let bays = bays.iter().enumerate().map(|(index, &bay)| {
            let post = self.post(height, detail).at(size.x / 2.0, 0.0, 0.0);
            self.filling(bay, size, detail).with(post).at(
                (index as f32 + 0.5) * size.x - width / 2.0,
                0.0,
                0.0,
            )
        });

        panel(width, height, palette::PLASTER)
            .with(bays.collect())
            .with(self.beam(width, detail).at(0.0, size.y, 0.0))
    }

    /// A round post.
    pub fn post(self, height: f32, detail: Detail) -> Model {
        Model::lathe(&[(0.19, 0.0), (0.17, height)], detail.pick(6, 4), self.post)
    }

    /// A studded beam along X.
    pub fn beam(self, width: f32, detail: Detail) -> Model {
        let count = (width / 0.8) as u32;
        let studs = || panel(0.3, 0.16, self.ornament).in_row(count, width / count as f32).at(0.0, 0.1, 0.13);

        panel(width, BEAM_HEIGHT, self.beam).at(0.0, 0.0, 0.1).with(detail.trim(studs))
    }

    fn filling(self, bay: Bay, size: Vec2, detail: Detail) -> Model {
        match bay {
            Bay::Blank => Model::default(),
            Bay::Window => {
                let window = Vec2::new((size.x * 0.55).min(1.5), size.y * 0.46);
                self.lattice(window, detail).at(0.0, size.y * 0.36, 0.0)
            }
            Bay::Door => {
                let leaf = Vec2::new(size.x * 0.24, size.y * 0.56);
                let leaves = self
                    .lattice(leaf - 0.12, detail)
                    .at(0.0, size.y * 0.4, 0.06)
                    .with(panel(leaf.x + 0.1, size.y, self.post).at(0.0, 0.0, 0.07));
                panel(size.x, size.y, INDOORS).at(0.0, 0.0, 0.04).with(leaves.in_row(2, size.x * 0.64))
            }
        }
    }

    fn lattice(self, size: Vec2, detail: Detail) -> Model {
        let bars = || {
            let count = (size.x / 0.26) as u32;
            let uprights = panel(0.05, size.y, self.ornament).in_row(count, size.x / (count + 1) as f32);
            let rails =
                [0.25, 0.7].map(|share| panel(size.x, 0.05, self.ornament).at(0.0, size.y * share, 0.0));
            let surround = panel(size.x + 0.2, size.y + 0.2, self.post).at(0.0, -0.1, 0.025);

            uprights.with(rails.into_iter().collect()).at(0.0, 0.0, 0.07).with(surround)
        };
        panel(size.x, size.y, INDOORS).at(0.0, 0.0, 0.05).with(detail.trim(bars))
    }
}
