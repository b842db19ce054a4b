//! What faces are made of.

use yanwu_sdk::Colour;
use yanwu_sdk::palette::{
    AGED_PAPER, AZURITE, DUSK, GOLD, INK, LACQUER, MALACHITE, MIST, OCHRE, PAPER, PINE, PLASTER, ROCK,
    ROOF_TILE, SAND, SHALLOWS, TIMBER, VERMILION, YOUNG_GRASS,
};

use super::brush::{Brush, Spot, mirrored, oval, whole};

const GROUNDS: [Colour; 7] =
    [SHALLOWS, DUSK, YOUNG_GRASS, SAND, Colour::hex(0x8FB0D0), Colour::hex(0xE0A19A), Colour::hex(0xB5A5C8)];
const ROBES: [Colour; 7] = [AZURITE, PINE, LACQUER, TIMBER, MALACHITE, VERMILION, Colour::hex(0x5B4A7A)];
const SKINS: [Colour; 3] = [Colour::hex(0xFAE3C6), Colour::hex(0xF0CBA2), Colour::hex(0xD9A679)];
const HAIRS: [Colour; 5] = [INK, INK, INK, Colour::hex(0x46302A), Colour::hex(0xD5D6D2)];
const HATS: [Hat; 8] = [
    Hat::Topknot,
    Hat::Official,
    Hat::Straw,
    Hat::Helmet,
    Hat::Scarf,
    Hat::Scholar,
    Hat::Buns,
    Hat::Coiffure,
];
const BEARDS: [Beard; 5] = [Beard::None, Beard::None, Beard::Moustache, Beard::Long, Beard::Full];
const MOODS: [Mood; 3] = [Mood::Calm, Mood::Merry, Mood::Fierce];

const HEAD: [Spot; 5] = [(8.0, 30.0), (22.0, 36.0), (23.0, 58.0), (17.0, 73.0), (5.0, 78.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Looks {
    ground: Colour,
    robe: Colour,
    skin: Colour,
    hair: Colour,
    hat: Hat,
    beard: Beard,
    mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hat {
    Topknot,
    Official,
    Straw,
    Helmet,
    Scarf,
    Scholar,
    Buns,
    Coiffure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beard {
    None,
    Moustache,
    Long,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mood {
    Calm,
    Merry,
    Fierce,
}

impl Looks {
    pub fn from_seed(mut seed: u64) -> Self {
        fn pick<T: Copy>(seed: &mut u64, from: &[T]) -> T {
            let index = *seed % from.len() as u64;
            *seed /= from.len() as u64;
            from[index as usize]
        }
        let seed = &mut seed;
        let hat = pick(seed, &HATS);

        Self {
            hat,
            ground: pick(seed, &GROUNDS),
            robe: pick(seed, &ROBES),
            skin: pick(seed, &SKINS),
            hair: pick(seed, &HAIRS),
            mood: pick(seed, &MOODS),
            beard: if matches!(hat, Hat::Buns | Hat::Coiffure) { Beard::None } else { pick(seed, &BEARDS) },
        }
    }

    pub fn paint(self, brush: &mut Brush) {
        brush.ground(self.ground);
        self.behind_head(brush);
        robe(brush, self.robe, PLASTER);

        both(&oval((22.0, 56.0), 3.5, 5.0), |ear| brush.inked(ear, self.skin));
        brush.inked(&whole(&HEAD), self.skin);
        both(&oval((13.5, 63.0), 4.0, 2.8), |cheek| brush.wash(cheek, self.skin.mix(VERMILION, 0.25)));

        self.beard(brush);
        self.expression(brush);
        self.hat(brush);
    }

    fn behind_head(self, brush: &mut Brush) {
        match self.hat {
            Hat::Topknot => brush.inked(&oval((0.0, 18.0), 8.5, 9.0), self.hair),
            Hat::Official => both(&oval((32.0, 33.0), 13.0, 4.5), |wing| brush.inked(wing, ROOF_TILE)),
            Hat::Helmet => {
                let guard = whole(&[(22.0, 34.0), (29.0, 56.0), (33.0, 74.0), (18.0, 76.0)]);
                brush.inked(&guard, self.robe.mix(INK, 0.3));
            }
            Hat::Scarf => brush.inked(&[(20.0, 39.0), (38.0, 34.0), (31.0, 43.0), (38.0, 54.0)], self.robe),
            Hat::Buns => both(&oval((21.0, 27.0), 10.0, 10.0), |bun| brush.inked(bun, self.hair)),
            Hat::Coiffure => {
                brush.inked(&whole(&[(24.0, 30.0), (29.0, 56.0), (27.0, 84.0)]), self.hair);
                brush.inked(&oval((0.0, 19.0), 15.0, 10.0), self.hair);
            }
            Hat::Straw | Hat::Scholar => {}
        }
    }

    fn hat(self, brush: &mut Brush) {
        let hair = [(9.0, 24.0), (25.0, 33.0), (24.0, 54.0), (21.0, 54.0), (17.0, 42.0), (0.0, 38.0)];
        brush.inked(&whole(&hair), self.hair);
        let band =
            |top: f32, half: f32| whole(&[(half, top), (half, top), (half, top + 6.0), (half, top + 6.0)]);

        match self.hat {
            Hat::Topknot => {
                brush.line(&[(-15.0, 20.0), (15.0, 17.0)], 2.4, PLASTER);
                brush.inked(&band(21.0, 7.0), GOLD);
            }
            Hat::Official => {
                brush.inked(&whole(&[(13.0, 9.0), (16.0, 20.0), (16.0, 34.0)]), ROOF_TILE);
                brush.inked(&whole(&[(19.0, 22.0), (24.0, 34.0), (24.0, 42.0), (24.0, 42.0)]), ROOF_TILE);
                brush.inked(&oval((0.0, 34.0), 4.0, 4.0), MALACHITE);
            }
            Hat::Straw => {
                brush.inked(
                    &whole(&[(0.0, 12.0), (22.0, 30.0), (43.0, 40.0), (43.0, 40.0), (20.0, 45.0)]),
                    OCHRE,
                );
                both(&[(2.0, 17.0), (9.0, 42.0)], |rib| brush.line(rib, 1.2, TIMBER));
                both(&[(5.0, 19.0), (25.0, 41.0)], |rib| brush.line(rib, 1.2, TIMBER));
            }
            Hat::Helmet => {
                brush.inked(&whole(&[(0.0, 3.0), (9.0, 10.0), (4.0, 22.0)]), VERMILION);
                brush.inked(&whole(&[(6.0, 18.0), (23.0, 25.0), (26.0, 42.0), (26.0, 42.0)]), ROCK);
                brush.line(&[(0.0, 20.0), (0.0, 38.0)], 3.0, GOLD);
                brush.inked(&band(37.0, 26.0), GOLD);
            }
            Hat::Scarf => brush.inked(&band(35.0, 24.5), self.robe),
            Hat::Scholar => {
                let cap = [(18.0, 12.0), (18.0, 12.0), (23.0, 40.0), (23.0, 40.0)];
                brush.inked(&whole(&cap), self.robe);
                both(&[(6.0, 13.0), (7.5, 35.0)], |pleat| brush.line(pleat, 1.2, INK));
                brush.inked(&band(35.0, 23.5), PLASTER);
            }
            Hat::Buns => both(&[(13.0, 26.0), (24.0, 36.0)], |ribbon| brush.line(ribbon, 3.5, VERMILION)),
            Hat::Coiffure => {
                brush.line(&[(-25.0, 17.0), (8.0, 25.0)], 2.4, GOLD);
                brush.inked(&oval((17.0, 28.0), 6.0, 6.0), VERMILION);
                brush.wash(&oval((17.0, 28.0), 2.2, 2.2), GOLD);
            }
        }
    }

    fn beard(self, brush: &mut Brush) {
        let chin: &[Spot] = match self.beard {
            Beard::None => return,
            Beard::Moustache => &[],
            Beard::Long => &[(7.0, 73.0), (8.0, 82.0), (0.0, 97.0)],
            Beard::Full => {
                &[(9.0, 73.0), (13.0, 66.0), (23.0, 56.0), (25.0, 72.0), (13.0, 87.0), (0.0, 90.0)]
            }
        };
        if !chin.is_empty() {
            brush.inked(&whole(chin), self.hair);
        }
        both(&[(1.5, 64.5), (7.0, 65.5), (11.5, 70.0)], |side| brush.line(side, 2.8, self.hair));
    }

    fn expression(self, brush: &mut Brush) {
        let (brow, mouth): (&[Spot], &[Spot]) = match self.mood {
            Mood::Calm => {
                (&[(6.0, 49.0), (10.0, 48.0), (14.0, 49.0)], &[(-3.0, 69.0), (0.0, 70.0), (3.0, 69.0)])
            }
            Mood::Merry => (
                &[(6.0, 48.0), (10.0, 47.0), (14.0, 48.5)],
                &[(-4.5, 68.0), (-2.0, 70.5), (2.0, 70.5), (4.5, 68.0)],
            ),
            Mood::Fierce => (&[(5.0, 51.5), (15.0, 47.0)], &[(-3.0, 70.0), (3.0, 70.0)]),
        };
        both(brow, |brow| brush.line(brow, 2.0, INK));
        brush.line(mouth, 2.0, LACQUER);

        if self.mood == Mood::Merry {
            both(&[(6.0, 57.0), (8.0, 54.5), (11.0, 54.5), (13.0, 57.0)], |eye| brush.line(eye, 2.4, INK));
        } else {
            both(&oval((9.5, 56.0), 2.6, 3.2), |eye| brush.wash(eye, INK));
        }
    }
}

/// `strength` counts from 0 to 2.
pub fn mask(brush: &mut Brush, strength: usize) {
    let paint = [MALACHITE, AZURITE, VERMILION][strength];

    brush.ground(ROOF_TILE);
    robe(brush, ROCK, GOLD);
    brush.line(&[(0.0, 24.0), (0.0, 12.0)], 2.5, GOLD);
    brush.inked(&oval((0.0, 11.0), 5.0, 5.0), paint);
    both(&oval((26.0, 52.0), 5.0, 9.0), |hinge| brush.inked(hinge, GOLD));

    brush.inked(&whole(&[(12.0, 21.0), (26.0, 26.0), (26.0, 60.0), (19.0, 76.0), (6.0, 80.0)]), PLASTER);
    brush.wash(&whole(&[(0.0, 25.0), (6.0, 33.0), (0.0, 44.0)]), paint);
    both(&[(3.0, 53.0), (9.0, 43.0), (23.0, 33.0), (22.0, 53.0), (13.0, 62.0)], |wing| {
        brush.wash(wing, paint)
    });
    both(&oval((13.0, 51.5), 4.6, 4.6), |eye| brush.inked(eye, GOLD));

    brush.line(&[(-8.0, 69.0), (8.0, 69.0)], 2.0, INK);
    both(&[(3.0, 66.0), (3.0, 72.0)], |tooth| brush.line(tooth, 1.6, INK));
}

pub fn silhouette(brush: &mut Brush) {
    let shade = ROCK.mix(MIST, 0.35);

    brush.ground(AGED_PAPER.mix(MIST, 0.6));
    brush.wash(&shoulders(), shade);
    brush.wash(&whole(&HEAD), shade);
    brush.wash(&oval((0.0, 25.0), 8.0, 8.0), shade);
    brush.line(&[(-9.0, 55.0), (9.0, 55.0)], 3.0, PAPER);
}

fn robe(brush: &mut Brush, cloth: Colour, collar: Colour) {
    brush.inked(&shoulders(), cloth);
    brush.line(&[(-13.0, 76.0), (0.0, 88.0)], 4.5, collar);
    brush.line(&[(13.0, 76.0), (-8.0, 95.0)], 4.5, collar);
}

fn shoulders() -> Vec<Spot> {
    oval((0.0, 101.0), 41.0, 28.0)
}

/// Paints a shape on each side of the face.
fn both(shape: &[Spot], mut paint: impl FnMut(&[Spot])) {
    paint(shape);
    paint(&mirrored(shape));
}
