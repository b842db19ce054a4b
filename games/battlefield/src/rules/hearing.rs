//! Which of a tick's deeds are told to whom, on a field too large for everyone to hear of them all.

use yanwu_sdk::glam::Vec2;

use super::world::{Neighbours, World};
use crate::wire::{Army, Deed, UnitId};

/// Deeds are told this far off.
pub const EARSHOT: f32 = 40.0;
/// They are sought in ever wider circles, so that a crush costs no more than a skirmish.
const CIRCLES: [f32; 4] = [5.0, 10.0, 20.0, EARSHOT];

/// A deed's number is its place in the tick's list.
pub struct Hearing<'a> {
    world: &'a World,
    deeds: &'a [Deed],
    by_place: Neighbours<Sound>,
    /// In order.
    by_name: Vec<(UnitId, usize)>,
    /// Those that name nobody.
    public: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Sound {
    number: usize,
    is_routine: bool,
    /// For each army, and then for spectators.
    is_open_to: [bool; 3],
}

impl<'a> Hearing<'a> {
    pub fn new(world: &'a World, deeds: &'a [Deed]) -> Self {
        let (mut sounds, mut by_name, mut public) = (Vec::new(), Vec::new(), Vec::new());

        for (number, deed) in deeds.iter().enumerate() {
            let Some(names) = deed.names() else {
                public.push(number);
                continue;
            };
            let named = names.map(|id| &world[id]);
            let is_open_to = [Some(Army::Zheng), Some(Army::Qing), None].map(|side| {
                named.iter().all(|unit| !unit.is_hidden || (side.is_some() && unit.army == side))
            });

            sounds
                .push((named[1].body.position, Sound { number, is_routine: deed.is_routine(), is_open_to }));
            by_name.extend(names.map(|id| (id, number)));
        }

        by_name.sort_unstable();
        Self { world, deeds, by_place: Neighbours::new(world.field.bounds(), sounds), by_name, public }
    }

    /// What a whole side may hear at a place: what names nobody, and at most `most` of the nearest others.
    pub fn overheard(&self, at: Vec2, side: Option<Army>, most: usize) -> Vec<usize> {
        let (audience, mut heard) = (side.map_or(Army::BOTH.len(), |army| army as usize), Vec::new());

        for radius in CIRCLES {
            let open = self.by_place.round(at, radius).filter(|(_, sound)| sound.is_open_to[audience]);

            heard.clear();
            heard.extend(open.map(|(place, sound)| {
                (sound.is_routine, place.distance_squared(at).to_bits(), sound.number)
            }));
            if heard.len() > most {
                heard.select_nth_unstable(most);
                break;
            }
        }

        let nearest = heard.into_iter().take(most).map(|(.., number)| number);
        nearest.chain(self.public.iter().copied()).collect()
    }

    /// Those that he had a part in, and may know of.
    pub fn own(&self, general: UnitId) -> impl Iterator<Item = usize> {
        let first = self.by_name.partition_point(|&(id, _)| id < general);
        let his = self.by_name[first..]
            .iter()
            .take_while(move |&&(id, _)| id == general)
            .map(|&(_, number)| number);

        his.filter(move |&number| {
            let is_perceived = |id| self.world[general].perceives(&self.world[id]);
            self.deeds[number].names().into_iter().flatten().all(is_perceived)
        })
    }

    /// Each once, in the order that they happened.
    pub fn recount(&self, mut numbers: Vec<usize>) -> Vec<Deed> {
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().map(|number| self.deeds[number]).collect()
    }
}
