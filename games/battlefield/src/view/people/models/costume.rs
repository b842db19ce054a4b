//! The clothes of those who are neither generals nor soldiers, and the body inside them.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{HIPS, SKELETON, Side};
use super::anatomy::{WAIST, fitted, hose, in_hand, on_both_sides, on_chest, on_hips, shoe, sleeve};
use super::colours::FELT;
use super::forms::{about_z, arc, banded, limb};

#[derive(Clone, Copy)]
pub struct Costume {
    skin: Colour,
    cloth: Colour,
    trim: Colour,
    cut: Cut,
    /// A soldier's is 1.
    girth: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// To the ankles, with wide sleeves.
    Gown,
    /// Over a long skirt of this colour.
    Skirted(Colour),
    Jacket,
    /// With bare arms and shins.
    Vest,
}

impl Costume {
    pub fn new(cut: Cut, skin: Colour, [cloth, trim]: [u32; 2], girth: f32) -> Self {
        Self { skin, cloth: Colour::hex(cloth), trim: Colour::hex(trim), cut, girth }
    }

    /// All but the head.
    pub fn body(self) -> Model {
        let belt = Model::lathe(&[(0.26, WAIST - 0.06), (0.28, WAIST), (0.255, WAIST + 0.06)], 12, self.trim);

        on_chest(fitted(self.bodice(), self.girth))
            .with(SKELETON.bind(HIPS, fitted(belt, self.girth)))
            .with(on_hips(fitted(self.skirt(), self.girth)))
            .with(on_both_sides(|side| self.arm(side).with(self.leg(side))))
    }

    pub fn apron(self, colour: Colour) -> Model {
        let bib = arc(&[(0.285, WAIST), (0.315, 1.06), (0.295, 1.17)], (-30.0, 30.0), 4, colour);
        let lap = arc(&[(0.42, 0.36), (0.35, 0.62), (0.285, WAIST)], (-48.0, 48.0), 6, colour);

        on_chest(fitted(bib, self.girth)).with(on_hips(fitted(lap.backed(), self.girth)))
    }

    /// A band from the left shoulder to the right hip.
    pub fn sash(self, width: f32, [cloth, edge]: [Colour; 2]) -> Model {
        let half = width / 2.0;
        let profile = [(0.3, -half - 0.025), (0.315, -half), (0.315, half), (0.3, half + 0.025)];
        let band = banded(&profile, 12, &[edge, cloth]).stretched(1.15, 1.0, 1.0).turned(about_z(40.0));

        on_chest(fitted(band, self.girth).at(0.0, 1.04, 0.0))
    }

    /// Rings of colour above the hem of a gown or a long skirt.
    pub fn flounces(self, colours: &[Colour]) -> Model {
        let profile = [0.2, 0.26, 0.31, 0.37].map(|height| (0.445 - 0.19 * height, height));
        on_hips(fitted(banded(&profile, 12, colours), self.girth))
    }

    /// Its collar crosses to the right.
    fn bodice(self) -> Model {
        let lapel = [[0.14, 1.32, 0.04, 0.04], [0.06, 1.2, 0.245, 0.04], [-0.04, 1.08, 0.275, 0.035]];
        let flap = [lapel[2], [-0.15, 0.88, 0.19, 0.03]];
        let under = [[-0.14, 1.32, 0.04, 0.04], [-0.07, 1.21, 0.235, 0.04], [0.0, 1.13, 0.25, 0.03]];

        Model::lathe(&[(0.24, WAIST), (0.28, 1.06), (0.265, 1.2), (0.1, 1.35)], 12, self.cloth)
            .with([&lapel[..], &flap, &under].map(|points| limb(points, 4, self.trim)).into_iter().collect())
    }

    fn skirt(self) -> Model {
        let flared = |profile: &[_], colour| {
            let (radius, hem) = profile[0];
            let border = [(0.0, hem + 0.2), (radius + 0.012, hem - 0.06), (radius, hem)];
            Model::lathe(profile, 12, colour).with(banded(&border, 12, &[FELT, self.trim]))
        };
        let long = [(0.395, 0.18), (0.32, 0.58), (0.24, WAIST)];

        match self.cut {
            Cut::Gown => flared(&long, self.cloth),
            Cut::Skirted(colour) => {
                flared(&long, colour).with(flared(&[(0.33, 0.68), (0.25, WAIST)], self.cloth))
            }
            Cut::Jacket => flared(&[(0.35, 0.54), (0.24, WAIST)], self.cloth),
            Cut::Vest => flared(&[(0.31, 0.66), (0.24, WAIST)], self.cloth),
        }
    }

    fn arm(self, side: Side) -> Model {
        let cuff = if self.cut == Cut::Gown { 0.165 } else { 0.1 };
        let covering = match self.cut {
            Cut::Vest => sleeve(
                side,
                &[(0.0, -1.3), (0.115, -0.9), (0.105, -0.1), (0.1, 0.2), (0.07, 0.9)],
                7,
                self.skin,
            ),
            _ => sleeve(
                side,
                &[(0.0, -1.3), (0.1, -0.95), (0.11, -0.1), (0.115, 0.15), (cuff, 0.6)],
                7,
                self.cloth,
            )
            .with(sleeve(side, &[(cuff, 0.6), (cuff + 0.005, 0.8), (0.0, 0.75)], 7, self.trim)),
        };
        covering.with(in_hand(side, Model::ball(0.088, 7, self.skin)))
    }

    fn leg(self, side: Side) -> Model {
        let (shin, width) = match self.cut {
            Cut::Gown | Cut::Skirted(_) => (palette::PLASTER, 0.06),
            Cut::Jacket => (palette::PLASTER, 0.125),
            Cut::Vest => (self.skin, 0.13),
        };

        hose(side, &[(0.8 * width, -0.8), (width, 0.0), (0.7 * width, 0.3)], 6, palette::ROOF_TILE)
            .with(hose(side, &[(0.7 * width, 0.25), (0.06, 1.1)], 6, shin))
            .with(shoe(side, 6, FELT))
    }
}
