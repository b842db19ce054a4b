//! Flowers and eggs on their way to a seat: how they look at each moment, and how they sound.

mod scenes;

use std::collections::VecDeque;
use std::time::Instant;

use glam::Vec2;
use scenes::{FLIGHT, LANDING};
use yanwu_craft::Synth;
use yanwu_protocol::{Gift, Throw};
use yanwu_sdk::view::Sound;
use yanwu_sdk::{Member, Picture};

/// The oldest makes way for any more.
const AT_ONCE: usize = 8;

#[derive(Default)]
pub struct Flights(VecDeque<(Throw, Instant)>);

impl Flights {
    pub fn launch(&mut self, throw: Throw, now: Instant) {
        self.0.push_back((throw, now));
        self.0.drain(..self.0.len().saturating_sub(AT_ONCE));
    }

    pub fn are_over(&self, now: Instant) -> bool {
        self.under_way(now).next().is_none()
    }

    /// In the pixels of a window of this size. `seat_of` says where in it a member is shown, if they are.
    pub fn picture(&self, now: Instant, window: Vec2, seat_of: impl Fn(Member) -> Option<Vec2>) -> Picture {
        let mut picture = Picture::default();

        for (Throw { gift, from, at }, age) in self.under_way(now) {
            // A spectator throws from below the window's edge.
            let from = seat_of(from.0).unwrap_or(window * Vec2::new(0.4, 1.1));
            let at = seat_of(at.0).unwrap_or(window * 0.4);

            if age < FLIGHT {
                // Seats lie round the edges, so the way between two bends towards the middle.
                let bend = from.midpoint(at).lerp(window * Vec2::new(0.4, 0.15), 0.6);
                scenes::flight(&mut picture, *gift, [from, bend, at], age);
            } else {
                scenes::landing(&mut picture, *gift, at, age - FLIGHT);
            }
        }
        picture
    }

    /// Each with its age in seconds.
    fn under_way(&self, now: Instant) -> impl Iterator<Item = (&Throw, f32)> {
        let ages = self.0.iter().map(move |(throw, began)| (throw, (now - *began).as_secs_f32()));
        ages.filter(|&(_, age)| age < FLIGHT + LANDING)
    }
}

/// A rush of air, and then a rising tune or a splat.
pub fn sound(gift: Gift) -> Sound {
    let air = Synth::default().swell(0.2, FLIGHT, 0.25).at(FLIGHT);

    Sound::from(match gift {
        Gift::Flower => [587.3, 659.3, 880.0, 1174.7]
            .into_iter()
            .zip(0_u8..)
            .fold(air, |tune, (hz, beat)| tune.at(FLIGHT + f32::from(beat) * 0.08).pluck(hz, 1.0, 0.7)),
        Gift::Egg => air.breath(0.9, 0.0, 0.04, 1.0).thump(150.0, 0.14, 1.0).breath(0.22, 0.03, 0.4, 1.6),
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use yanwu_protocol::Person;
    use yanwu_sdk::Shape;

    use super::*;

    #[test]
    fn a_gift_goes_from_one_seat_to_the_other_and_then_needs_no_more_frames() {
        let seats = [Vec2::new(50.0, 500.0), Vec2::new(700.0, 60.0)];
        let [from, at] = [0, 1].map(|member| (Member(member), Person::Guest(1)));

        for gift in [Gift::Flower, Gift::Egg] {
            let (mut flights, began) = (Flights::default(), Instant::now());
            flights.launch(Throw { gift, from: from.clone(), at: at.clone() }, began);

            let look = |seconds| {
                let now = began + Duration::from_secs_f32(seconds);
                let picture =
                    flights.picture(now, Vec2::new(800.0, 600.0), |member| Some(seats[member.0 as usize]));
                let is_by = |seat: Vec2| {
                    picture.0.iter().any(|(shape, _)| matches!(shape, Shape::Polygon(corners) if corners[0].distance(seat) < 40.0))
                };
                (seats.map(is_by), flights.are_over(now))
            };

            assert_eq!(look(0.0), ([true, false], false));
            assert_eq!(look(FLIGHT + 0.5), ([false, true], false));
            assert_eq!(look(FLIGHT + LANDING + 0.01), ([false, false], true));
        }
    }
}
