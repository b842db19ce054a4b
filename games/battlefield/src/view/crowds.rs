//! The far crowd of a grand battle. The server says only how many are in each box, and figures stand for them.

use std::collections::BTreeMap;

use yanwu_sdk::glam::{IVec2, Vec2, Vec3};
use yanwu_sdk::view::Frame;
use yanwu_world::net::Crowd;

use super::figures::{people_of, stance};
use super::people::Wardrobe;
use super::present::Present;
use crate::whim::whim;
use crate::wire::Army;

/// Each square this wide has its own fixed places, so that figures do not jump as the boxes change.
const SQUARE: f32 = 4.0;
const MOST_IN_A_SQUARE: u32 = 8;
const MOST_FIGURES: usize = 2000;
/// Anyone this near is known singly.
const KNOWN_WITHIN: f32 = 12.0;

#[derive(Default)]
pub struct Crowds {
    boxes: Vec<Crowd>,
    figures: Vec<Stander>,
}

struct Stander {
    army: Army,
    feet: Vec3,
    facing: Vec2,
    phase: f32,
}

impl Crowds {
    pub fn draw(&mut self, present: &Present, wardrobe: &Wardrobe, frame: &mut Frame) {
        if self.boxes != present.crowds {
            (self.boxes, self.figures) = (present.crowds.clone(), muster(present));
        }

        frame.nodes.extend(self.figures.iter().map(|&Stander { army, feet, facing, phase }| {
            let hop = (present.seconds() * 7.0 + phase * 40.0).sin().abs() * 0.15;
            wardrobe.distant(people_of(army)).transformed(stance(feet + Vec3::Y * hop, facing))
        }));
    }
}

fn muster(present: &Present) -> Vec<Stander> {
    let mut density = BTreeMap::<(u8, [i32; 2]), f32>::new();

    for crowd in &present.crowds {
        let [first, last] = [crowd.min, crowd.max].map(|corner| (corner / SQUARE).floor().as_ivec2());
        let each = f32::from(crowd.count) / (last - first + 1).element_product().max(1) as f32;

        for square in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| [x, y])) {
            *density.entry((crowd.side, square)).or_default() += each;
        }
    }

    let standers = density.into_iter().flat_map(|((side, square), density)| {
        let dice = move |place: u32, throw: u32| {
            whim([square[0] as u32, square[1] as u32, u32::from(side) + 2 * place + 16 * throw])
        };
        let places = (0..MOST_IN_A_SQUARE).take_while(move |&place| place as f32 + dice(0, 0) < density);

        places.filter_map(move |place| {
            let (army, field) = (*Army::BOTH.get(usize::from(side))?, present.field);
            let at = (IVec2::from(square).as_vec2() + Vec2::new(dice(place, 1), dice(place, 2))) * SQUARE;
            let to_enemy = (field.camp(army.enemy()) - at).normalize_or(Vec2::Y);

            let is_free = at.distance(present.focus) > KNOWN_WITHIN && field.has_room(at, 0.3);
            let facing = Vec2::from_angle(dice(place, 3) * 2.0 - 1.0).rotate(to_enemy);
            is_free.then(|| Stander { army, feet: field.ground(at), facing, phase: dice(place, 4) })
        })
    });
    standers.take(MOST_FIGURES).collect()
}
