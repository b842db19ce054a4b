//! Takes a map's layers out of their groups, each with what it inherits.

use tiled::{LayerType, Map};
use yanwu_sdk::glam::Vec2;

use super::meaning::Label;
use crate::import::report::Report;

pub struct Layer<'map> {
    pub name: String,
    /// As the report names it: `"roofs" in "town"`.
    pub title: String,
    /// Its own, and then those of the groups round it.
    pub labels: Vec<Label>,
    /// In pixels.
    pub offset: Vec2,
    pub is_visible: bool,
    pub content: LayerType<'map>,
}

impl Layer<'_> {
    /// Whether it only marks where nobody may walk.
    pub fn is_mask(&self) -> bool {
        self.labels.iter().any(Label::is_mask)
    }

    /// Designers hide a collision mask to see their map, and not to switch it off.
    pub fn is_used(&self) -> bool {
        self.is_visible || self.is_mask()
    }
}

/// From the bottom up.
pub fn flatten<'map>(map: &'map Map, report: &mut Report) -> Vec<Layer<'map>> {
    let mut layers = Vec::new();

    map.layers().for_each(|layer| add(layer, None, &mut layers, report));
    Label::new([], &map.properties).report_unknown(report);
    layers
}

fn add<'map>(
    own: tiled::Layer<'map>,
    group: Option<&Layer<'map>>,
    all: &mut Vec<Layer<'map>>,
    report: &mut Report,
) {
    let label = Label::new([&own.user_type, &own.name], &own.properties);
    label.report_unknown(report);

    let mut layer = Layer {
        name: own.name.clone(),
        title: format!("{:?}", own.name),
        labels: vec![label],
        offset: Vec2::new(own.offset_x, own.offset_y),
        is_visible: own.visible,
        content: own.layer_type(),
    };
    if let Some(group) = group {
        layer.title += &format!(" in {}", group.title);
        layer.labels.extend(group.labels.iter().cloned());
        layer.offset += group.offset;
        layer.is_visible &= group.is_visible;
    }

    match layer.content {
        LayerType::Group(inner) => inner.layers().for_each(|own| add(own, Some(&layer), all, report)),
        _ => all.push(layer),
    }
}
