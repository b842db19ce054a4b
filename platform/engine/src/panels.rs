//! What a view has put on the HUD: its widgets, labels and pictures.

use std::collections::{BTreeMap, HashMap};

use yanwu_sdk::boundary::HudChange;
use yanwu_sdk::view::{Anchor, Field, Handle, Label, PictureId, Plate, Widget};
use yanwu_sdk::{Picture, Shape};

const WIDGETS: u32 = 256;
const LABELS: usize = 512;
const CELLS: usize = 256;
const PICTURES: usize = 64;
/// In one picture. A disc counts as one.
const CORNERS: usize = 32_768;
const WORDS: usize = 512;
pub const FIELD_LENGTH: usize = 256;

/// What went over a limit, and was left out.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the HUD shows at most {1} {0}")]
pub struct Excess(&'static str, usize);

#[derive(Default)]
pub struct Panels {
    pub labels: Vec<Label>,
    /// Whether anything has changed since the window last looked.
    pub changed: bool,
    widgets: BTreeMap<u32, (Anchor, Widget)>,
    pictures: HashMap<Handle, Picture>,
}

impl Panels {
    pub fn at(&self, anchor: Anchor) -> impl Iterator<Item = &Widget> {
        self.widgets.values().filter(move |(at, _)| *at == anchor).map(|(_, widget)| widget)
    }

    pub fn plates(&self) -> impl Iterator<Item = &Plate> {
        self.widgets
            .values()
            .filter_map(|(_, widget)| if let Widget::Player(plate) = widget { Some(plate) } else { None })
    }

    pub fn picture(&self, id: PictureId) -> Option<&Picture> {
        self.pictures.get(&id.into())
    }

    pub fn field_mut(&mut self, id: u32) -> Option<&mut Field> {
        self.widgets.values_mut().find_map(|(_, widget)| match widget {
            Widget::Field(field) if field.id == id => Some(field),
            _ => None,
        })
    }

    pub fn apply(&mut self, change: HudChange) -> Result<(), Excess> {
        self.changed = true;

        match change {
            HudChange::RemoveWidget(index) => _ = self.widgets.remove(&index),
            HudChange::PutWidget(WIDGETS.., ..) => return Err(Excess("widgets", WIDGETS as usize)),
            HudChange::PutWidget(index, anchor, widget) => {
                check(&widget)?;
                self.widgets.insert(index, (anchor, widget));
            }
            HudChange::Labels(labels) => {
                let count = labels.len();
                self.labels = labels;
                self.labels.truncate(LABELS);
                within(count, LABELS, "labels")?;
            }
            HudChange::AddPicture(id, picture) => {
                within(self.pictures.len() + 1, PICTURES, "kept pictures")?;
                check_picture(&picture)?;
                self.pictures.insert(id.into(), picture);
            }
        }
        Ok(())
    }

    pub fn free(&mut self, handle: Handle) {
        self.changed |= self.pictures.remove(&handle).is_some();
    }

    /// Widgets and labels belong to the frame, and so they stay.
    pub fn free_all(&mut self) {
        self.changed = true;
        self.pictures.clear();
    }
}

fn check(widget: &Widget) -> Result<(), Excess> {
    match widget {
        Widget::Grid(_, cells) => {
            within(cells.len(), CELLS, "cells in a grid")?;
            cells.iter().try_for_each(|cell| check_picture(&cell.picture))
        }
        Widget::Canvas(canvas) => within(canvas.words.len(), WORDS, "pieces of text on a canvas")
            .and(check_picture(&canvas.picture)),
        Widget::Field(field) => within(field.text.chars().count(), FIELD_LENGTH, "characters in a field"),
        _ => Ok(()),
    }
}

fn check_picture(picture: &Picture) -> Result<(), Excess> {
    let corners = picture.0.iter().map(|(shape, _)| match shape {
        Shape::Polygon(corners) => corners.len(),
        _ => 1,
    });
    within(corners.sum(), CORNERS, "corners in a picture")
}

fn within(count: usize, limit: usize, what: &'static str) -> Result<(), Excess> {
    if count <= limit { Ok(()) } else { Err(Excess(what, limit)) }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::view::Cell;

    use super::*;

    #[test]
    fn a_widget_over_a_limit_is_named_and_left_out_while_the_rest_stay_in_order() {
        let mut panels = Panels::default();
        let grid = |cells| Widget::Grid(4, vec![Cell::new(1, Picture::default()); cells]);

        let results = [(2, 2), (1, CELLS + 1), (0, CELLS), (WIDGETS, 1)]
            .map(|(index, cells)| panels.apply(HudChange::PutWidget(index, Anchor::Top, grid(cells))));

        assert_eq!(
            results,
            [Ok(()), Err(Excess("cells in a grid", CELLS)), Ok(()), Err(Excess("widgets", 256))]
        );
        assert!(panels.at(Anchor::Top).eq(&[grid(CELLS), grid(2)]));
    }
}
