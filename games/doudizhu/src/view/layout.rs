//! Where each card belongs. The cloth is at height 0, and the viewer sits towards +Z.

use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Camera, Ray};

use super::faces::{CARD_SIZE, THICKNESS};
use crate::cards::{Card, Cards};
use crate::table::{Action, SEATS, View};

pub const CLOTH: Vec2 = Vec2::new(21.0, 15.0);
/// From one card of a row to the next, at full size.
const OVERLAP: f32 = 0.88;
/// In the order of play from the viewer: the viewer, the right, and the left.
const HANDS: [Row; SEATS] = [
    Row { centre: Vec2::new(0.0, 4.9), scale: 1.0, widest: 17.0, fan: 0.016 },
    Row { centre: Vec2::new(5.2, -4.05), scale: 0.58, widest: 6.8, fan: -0.014 },
    Row { centre: Vec2::new(-5.2, -4.05), scale: 0.58, widest: 6.8, fan: -0.014 },
];
const PLAYS: [Row; SEATS] = [
    Row { centre: Vec2::new(0.0, 1.2), scale: 0.74, widest: 13.0, fan: 0.0 },
    Row { centre: Vec2::new(5.0, -1.5), scale: 0.74, widest: 8.0, fan: 0.0 },
    Row { centre: Vec2::new(-5.0, -1.5), scale: 0.74, widest: 8.0, fan: 0.0 },
];
/// The size of a play that has been beaten, so that the one to beat stands out.
const BEATEN: f32 = 0.48;
const TITLES: [Vec3; SEATS] =
    [Vec3::new(-7.6, 0.0, 2.5), Vec3::new(5.2, 0.0, -5.3), Vec3::new(-5.2, 0.0, -5.3)];
const KITTY: Row = Row { centre: Vec2::new(0.0, -6.35), scale: 0.5, widest: 3.0, fan: 0.0 };

/// Follows one card from update to update.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The landlord's three cards have none.
    pub seat: Option<usize>,
    /// A card that lies face down is known only by its place.
    pub face: Result<Card, usize>,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec3,
    pub angle: f32,
    pub scale: f32,
}

#[derive(Clone, Copy)]
struct Row {
    centre: Vec2,
    scale: f32,
    /// Between the first card's middle and the last's.
    widest: f32,
    /// How far a card turns for each unit from the middle.
    fan: f32,
}

/// The table, from one seat.
#[derive(Clone, Copy, Default)]
pub struct Layout(pub usize);

impl Layout {
    /// 0 for the viewer, 1 for the right and 2 for the left.
    pub fn place(self, seat: usize) -> usize {
        (seat + SEATS - self.0) % SEATS
    }

    /// Every card on the table, from the bottom of each row to its top.
    pub fn cards(self, view: &View, chosen: Cards) -> Vec<(Key, Pose)> {
        let faces = |cards: Option<Cards>, count: usize| match cards {
            Some(cards) => cards.iter().rev().map(Ok).collect::<Vec<_>>(),
            None => (0..count).map(Err).collect(),
        };
        let mut cards = KITTY.lay(None, faces(view.kitty, 3), CARD_SIZE.x + 0.3);

        for seat in 0..SEATS {
            cards.extend(HANDS[self.place(seat)].lay(
                Some(seat),
                faces(view.hands[seat], view.counts[seat]),
                OVERLAP,
            ));

            if let Some(Action::Play(played)) = shown_action(view, seat) {
                let row = PLAYS[self.place(seat)];
                let is_beaten = view.table.last.is_some_and(|(leader, _)| leader != seat);
                let row = if is_beaten { Row { scale: BEATEN, ..row } } else { row };

                cards.extend(row.lay(Some(seat), main_part_first(played), OVERLAP));
            }
        }

        for (_, pose) in cards
            .iter_mut()
            .filter(|(key, _)| key.seat == Some(self.0) && key.face.is_ok_and(|card| chosen.contains(card)))
        {
            pose.at += Quat::from_rotation_y(pose.angle) * Vec3::NEG_Z * 0.7;
        }
        cards
    }

    /// Where a seat's cards come from, as they are played.
    pub fn hand(self, seat: usize) -> Vec3 {
        HANDS[self.place(seat)].middle() + Vec3::Y * 0.6
    }

    /// Where a seat is named the landlord.
    pub fn title(self, seat: usize) -> Vec3 {
        TITLES[self.place(seat)]
    }

    /// Where a seat's play, bid or pass is shown.
    pub fn speech(self, seat: usize) -> Vec3 {
        PLAYS[self.place(seat)].middle()
    }
}

impl Row {
    fn middle(self) -> Vec3 {
        Vec3::new(self.centre.x, 0.03, self.centre.y)
    }

    fn lay(self, seat: Option<usize>, faces: Vec<Result<Card, usize>>, spacing: f32) -> Vec<(Key, Pose)> {
        let gaps = faces.len().saturating_sub(1) as f32;
        let spacing = (spacing * self.scale).min(self.widest / gaps.max(1.0));

        let pose = |index: f32| {
            let across = (index - gaps / 2.0) * spacing;
            let at = self.middle()
                + Vec3::new(across, index * THICKNESS * self.scale, self.fan * across * across / 2.0);
            Pose { at, angle: -self.fan * across, scale: self.scale }
        };
        faces.into_iter().enumerate().map(|(index, face)| (Key { seat, face }, pose(index as f32))).collect()
    }
}

impl Pose {
    pub fn transform(self) -> Mat4 {
        Mat4::from_scale_rotation_translation(
            Vec3::splat(self.scale),
            Quat::from_rotation_y(self.angle),
            self.at,
        )
    }

    pub fn is_under(self, pointer: Ray) -> bool {
        let hit = pointer.at_height(self.at.y).map(|hit| self.transform().inverse().transform_point3(hit));
        hit.is_some_and(|hit| Vec2::new(hit.x, hit.z).abs().cmple(CARD_SIZE / 2.0).all())
    }
}

/// A player's last action is cleared away when their turn comes round.
pub fn shown_action(view: &View, seat: usize) -> Option<Action> {
    view.table.latest[seat].filter(|_| view.table.turn != seat)
}

fn main_part_first(cards: Cards) -> Vec<Result<Card, usize>> {
    let mut sorted: Vec<_> = cards.iter().collect();
    sorted.sort_by_key(|card| std::cmp::Reverse(cards.tally().count(card.rank())));
    sorted.into_iter().map(Ok).collect()
}

/// Stands back just far enough for the whole cloth to fit.
pub fn camera(aspect: f32) -> Camera {
    let distance = 43.0 * (1.27 / aspect).max(1.0);
    let target = Vec3::new(0.0, 0.0, 0.45);

    Camera::new(target + Vec3::new(0.0, 0.95, 0.31) * distance, target, 0.4)
}
