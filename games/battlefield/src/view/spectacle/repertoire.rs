//! Reads the shows, and puts their particles and sounds on the stage.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{EffectId, SoundId, Stage};

use super::names::Cue;
use super::props::Prop;
use super::voices::{self, Voice};

pub static EFFECTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/effects");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/spectacle");

const USUAL_VOLUME: f32 = 0.75;

pub struct Repertoire(BTreeMap<Cue, Show>);

pub struct Show {
    recipe: Vec<Voice>,
    mixed: OnceCell<SoundId>,
    volume: f32,
    pub effect: Option<EffectId>,
    pub props: Vec<Prop>,
}

/// A show as its file has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    pub sound: Vec<Voice>,
    volume: Option<f32>,
    props: Vec<Prop>,
}

impl Repertoire {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let mut scripts = scripts();

        let shows = Cue::all().map(|cue| {
            let Script { sound, volume, props } = scripts.remove(&cue.name()).unwrap_or_default();
            let file = format!("{}.toml", cue.name());
            let particles = EFFECTS.get_file(&file).and_then(|file| file.contents_utf8());

            let effect = particles.map(|text| stage.add_effect(&file, text));
            let volume = volume.unwrap_or(USUAL_VOLUME);
            (cue, Show { recipe: sound, mixed: OnceCell::new(), volume, effect, props })
        });
        Self(shows.collect())
    }

    pub fn get(&self, cue: Cue) -> Option<&Show> {
        self.0.get(&cue)
    }
}

impl Show {
    /// With its volume. It is mixed when it is first asked for, so that the window opens quickly.
    pub fn sound(&self, stage: &mut Stage<impl Message>) -> Option<(SoundId, f32)> {
        let mix = || stage.add_sound(voices::mix(&self.recipe));
        (!self.recipe.is_empty()).then(|| (*self.mixed.get_or_init(mix), self.volume))
    }
}

pub fn scripts() -> BTreeMap<String, Script> {
    let files = SCRIPTS.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "toml"));

    files
        .flat_map(|file| {
            toml::from_slice::<BTreeMap<String, Script>>(file.contents())
                .unwrap_or_else(|error| panic!("data/spectacle/{}: {error}", file.path().display()))
        })
        .collect()
}
