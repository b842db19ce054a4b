//! The few meshes that all shows share. Each is about 1 m across, and stands on the origin or points along +Z.

mod nature;
mod strokes;
mod things;

use serde::Deserialize;
use yanwu_craft::Model;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Material, MeshId, Node, Part, Stage};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Crescent,
    Streak,
    Ring,
    Star,
    Chevron,
    Cracks,
    Pool,
    Dome,
    Bolt,
    Flame,
    Wave,
    Rock,
    Spike,
    Vine,
    Lotus,
    Blade,
    Arrow,
    Shield,
    Splinter,
    Pot,
    Crow,
    Boulder,
    Cloud,
    Ball,
    Drum,
}

pub struct Forms([MeshId; Form::ALL.len()]);

impl Forms {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        Self(Form::ALL.map(|form| {
            let (model, glow) = form.model_and_glow();
            stage.add_parts([Part::new(model).made_of(Material::default().shadowless().glowing(glow))])
        }))
    }

    pub fn node(&self, form: Form) -> Node {
        Node::new(self.0[form as usize]).outlined(1.0)
    }
}

impl Form {
    const ALL: [Self; 25] = [
        Self::Crescent,
        Self::Streak,
        Self::Ring,
        Self::Star,
        Self::Chevron,
        Self::Cracks,
        Self::Pool,
        Self::Dome,
        Self::Bolt,
        Self::Flame,
        Self::Wave,
        Self::Rock,
        Self::Spike,
        Self::Vine,
        Self::Lotus,
        Self::Blade,
        Self::Arrow,
        Self::Shield,
        Self::Splinter,
        Self::Pot,
        Self::Crow,
        Self::Boulder,
        Self::Cloud,
        Self::Ball,
        Self::Drum,
    ];

    /// What is made of light ignores the sun, and what is solid is shaded by it.
    fn model_and_glow(self) -> (Model, f32) {
        match self {
            Self::Crescent => (strokes::crescent(), 1.05),
            Self::Streak => (strokes::streak(), 1.05),
            Self::Ring => (strokes::ring(), 1.0),
            Self::Star => (strokes::star(), 1.0),
            Self::Chevron => (strokes::chevron(), 0.9),
            Self::Cracks => (strokes::cracks(), 1.0),
            Self::Pool => (strokes::pool(), 1.0),
            Self::Dome => (strokes::dome(), 1.0),
            Self::Bolt => (strokes::bolt(), 1.4),
            Self::Flame => (nature::flame(), 1.1),
            Self::Wave => (nature::wave(), 0.9),
            Self::Rock => (nature::rock(), 0.1),
            Self::Spike => (nature::spike(), 0.3),
            Self::Vine => (nature::vine(), 0.3),
            Self::Lotus => (nature::lotus(), 0.9),
            Self::Blade => (things::blade(), 0.3),
            Self::Arrow => (things::arrow(), 0.6),
            Self::Shield => (things::shield(), 0.5),
            Self::Splinter => (things::splinter(), 0.7),
            Self::Pot => (things::pot(), 0.2),
            Self::Crow => (things::crow(), 0.5),
            Self::Boulder => (nature::boulder(), 0.1),
            Self::Cloud => (nature::cloud(), 0.6),
            Self::Ball => (things::ball(), 0.1),
            Self::Drum => (things::drum(), 0.5),
        }
    }
}

fn outline(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().copied().map(Vec2::from).collect()
}
