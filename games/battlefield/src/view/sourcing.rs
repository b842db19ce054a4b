//! Finds the field that a view needs, and has the window fetch it if it is an operator's.

use yanwu_sdk::view::{Anchor, Emphasis, Frame, Stage, Widget};
use yanwu_sdk::{MapId, MapVersion, Parcel, Text};

use crate::field::{self, Field};
use crate::wire::{FieldId, Request, Venue};

/// In characters. The cause may quote the map.
const LONGEST_CAUSE: usize = 200;

#[derive(Default)]
pub struct Sourcing {
    /// The last map that was asked for, and the kind of battle on it.
    wanted: Option<(MapId, FieldId)>,
    /// Its version once it has come, or what is wrong with it.
    received: Option<Result<MapVersion, String>>,
}

impl Sourcing {
    /// For a table that is waiting to start. With no name, it has the game's own map.
    pub fn named(
        &mut self,
        name: Option<&String>,
        kind: FieldId,
        stage: &mut Stage<Request>,
    ) -> Option<&'static Field> {
        let Some(name) = name else { return self.exactly(Venue::new(kind, None), stage) };

        self.want(MapId::Named(name.clone()), kind, stage);
        self.field()
    }

    pub fn exactly(&mut self, venue: Venue, stage: &mut Stage<Request>) -> Option<&'static Field> {
        let field = venue.field();

        match venue {
            Venue::Served { version, is_grand } if field.is_none() => {
                self.want(
                    MapId::Version(version),
                    if is_grand { FieldId::Grand } else { FieldId::Battle },
                    stage,
                );
            }
            _ => *self = Self::default(),
        }
        field
    }

    /// Gives the field, if this is the map that is wanted and a battle can be fought on it.
    pub fn receive(&mut self, map: Parcel) -> Option<&'static Field> {
        let version = map.version;
        self.wanted.as_ref().filter(|(id, _)| id.matches(&map.name, version))?;

        self.received = Some(field::admit(map).map(|()| version));
        self.field()
    }

    /// What is shown while there is no field. The window itself shows a download.
    pub fn draw(&self) -> Frame {
        let mut frame = Frame::default();

        if let Some(Err(cause)) = &self.received {
            let text =
                Text::new("map-faulty").with("cause", String::from_iter(cause.chars().take(LONGEST_CAUSE)));
            frame.widgets.push((Anchor::Centre, Widget::Text(text, Emphasis::Normal)));
        }
        frame
    }

    fn want(&mut self, id: MapId, kind: FieldId, stage: &mut Stage<Request>) {
        if self.wanted.replace((id.clone(), kind)).is_none_or(|(last, _)| last != id) {
            self.received = None;
            stage.fetch_map(id);
        }
    }

    fn field(&self) -> Option<&'static Field> {
        let ((_, kind), &version) = (self.wanted.as_ref()?, self.received.as_ref()?.as_ref().ok()?);
        Venue::new(*kind, Some(version)).field()
    }
}
