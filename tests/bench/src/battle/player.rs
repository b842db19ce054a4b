//! A player of a battle, as cheap as one can be: it reads every update, and sends two steps at a time.

use anyhow::{Context, Result};
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::wire::{Deed, Own, Request, Snapshot, Step, Update};
use yanwu_sdk::codec;
use yanwu_world::net::Inputs;

pub const STEPS_PER_REQUEST: u32 = 2;
/// The most that a frame adds to an update.
const FRAMING: usize = 9;

/// What a player does, and what it notes while the battle is measured.
pub trait Mind: Send + 'static {
    fn step(&mut self, snapshot: &Snapshot, own: &Own) -> Step;

    fn note_snapshot(&mut self, snapshot: &Snapshot, own: &Own);

    fn note_deeds(&mut self, _: &[Deed], _: &Own) {}
}

pub struct Player<M> {
    pub mind: M,
    /// While the battle is measured.
    pub snapshots: usize,
    pub bytes: usize,
    element: Element,
    newest: Option<Box<Snapshot>>,
    steps: u32,
}

impl<M: Mind> Player<M> {
    pub fn new(number: u16, mind: M) -> Self {
        let element = Element::ALL[usize::from(number) % Element::ALL.len()];
        Self { mind, snapshots: 0, bytes: 0, element, newest: None, steps: 0 }
    }

    pub fn hear(&mut self, update: &[u8], is_measured: bool) -> Result<()> {
        if is_measured {
            self.bytes += update.len() + FRAMING;
        }

        match codec::decode(update).context("an update did not decode")? {
            Update::Snapshot(snapshot) => {
                if is_measured && let Some((_, own)) = &snapshot.own {
                    self.snapshots += 1;
                    self.mind.note_snapshot(&snapshot, own);
                }
                self.newest = Some(snapshot);
            }
            Update::Deeds { deeds, .. } if is_measured => {
                if let Some((_, own)) = self.newest.as_ref().and_then(|snapshot| snapshot.own.as_ref()) {
                    self.mind.note_deeds(&deeds, own);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// There is nothing to ask before the first snapshot.
    pub fn request(&mut self) -> Option<Vec<u8>> {
        let snapshot = self.newest.as_ref()?;
        let (_, own) = snapshot.own.as_ref()?;
        if !own.has_chosen {
            return Some(codec::encode(&Request::Choose { element: self.element, is_final: true }));
        }

        let step = self.mind.step(snapshot, own);
        let run = vec![step, Step { intent: None, ..step }];
        self.steps += STEPS_PER_REQUEST;
        Some(codec::encode(&Request::Steps(Inputs::new(self.steps, snapshot.units.tick().moment(), run))))
    }
}
