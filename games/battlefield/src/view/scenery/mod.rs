//! The field that is shown, with its sky and its backdrop, and the one that is about to be.

mod ambience;
mod art;
mod atelier;
mod backdrop;
mod kinds;
mod look;
mod sites;
#[cfg(test)]
mod tests;
mod undergrowth;

use std::mem;
use std::sync::LazyLock;

pub use art::Art;
use noise::{NoiseFn, Perlin};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Frame, Stage};
use yanwu_world::map::Stream;

pub use backdrop::Range;

use crate::field::{Field, FieldId};

/// In radii of the field. The far side of its mountains is in sight from anywhere in it.
const REACH: f32 = 2.7;

pub struct Scenery {
    stream: Stream,
    id: FieldId,
    shown: Art,
    /// What lies beyond the border that was last neared.
    coming: Option<(FieldId, Art)>,
}

impl Scenery {
    pub fn new(field: &'static Field, stage: &mut Stage<impl Message>) -> Self {
        let mut shown = Art::new(field);

        shown.unveil(stage);
        Self { stream: stream(field), id: field.id, shown, coming: None }
    }

    pub fn follow(&mut self, focus: Vec2, stage: &mut Stage<impl Message>) {
        // Its faults are ignored: the server has checked the same map, and would not have started on a faulty one.
        self.stream.follow(focus, stage, &mut self.shown);
        self.shown.sow(focus, stage);
    }

    /// Adds what moves of a map's own models.
    pub fn draw(&self, focus: Vec2, stage: &Stage<impl Message>, frame: &mut Frame) {
        self.stream.animate(focus, stage.now(), frame);
    }

    /// Makes one more piece of another field's art, and shows none of it. Call it on each frame near a border:
    /// a zone takes up to 200 calls. It drops what was made for any third field.
    pub fn prepare(&mut self, field: &'static Field, stage: &mut Stage<impl Message>) {
        if field.id != self.id {
            let mut art = self.take_art(field, stage);

            art.make_more(stage);
            self.coming = Some((field.id, art));
        }
    }

    /// Shows another field from the next [`Scenery::follow`], and frees all of this one. What has not been
    /// prepared is made now.
    pub fn cross(&mut self, field: &'static Field, stage: &mut Stage<impl Message>) {
        let art = self.take_art(field, stage);

        mem::replace(&mut self.stream, stream(field)).leave(stage);
        mem::replace(&mut self.shown, art).free(stage);
        self.id = field.id;
        self.shown.unveil(stage);
    }

    fn take_art(&mut self, field: &'static Field, stage: &mut Stage<impl Message>) -> Art {
        if let Some((_, unwanted)) = self.coming.take_if(|(id, _)| *id != field.id) {
            unwanted.free(stage);
        }
        self.coming.take().map_or_else(|| Art::new(field), |(_, art)| art)
    }
}

fn stream(field: &Field) -> Stream {
    Stream::new(field.map.clone(), REACH * field.radii.field)
}

/// From about -1 to 1, in patches about `wavelength` across.
fn patchiness(at: Vec2, wavelength: f32) -> f32 {
    static PERLIN: LazyLock<Perlin> = LazyLock::new(|| Perlin::new(7));
    PERLIN.get((at / wavelength + 0.5).as_dvec2().to_array()) as f32
}
