//! The particle editor.

mod curve;
mod panel;
mod preview;
mod text;

use anyhow::{Context, Result, anyhow};
use preview::{Preview, Staging};
use yanwu_engine::workbench::Act;
use yanwu_render::Effect;
use yanwu_render::effect::{Emitter, Figure, Shape};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::Vec3;

use super::document::{Document, EFFECT, Files, amend};
use super::form::Memory;
use super::orbit::Orbit;
use super::set::Set;
use super::work::{Editor, Panels, Viewing};
use crate::artist::Artist;

#[derive(Clone, Debug)]
pub enum Message {
    Choose(usize),
    /// The chosen emitter, as it should be.
    Edit(Box<Emitter>),
    Add,
    Copy,
    Remove,
    /// One of the game's effects takes the place of this one.
    Preset(String),
    Stage(Staging),
    Restart,
}

pub struct EffectEditor {
    artist: Artist,
    emitters: Vec<Emitter>,
    chosen: usize,
    preview: Preview,
    orbit: Orbit,
}

/// A small fountain of sparks.
fn first_emitter() -> Emitter {
    let colours = [Colour::hex(0xFFE27A), Colour::hex(0xF0562E), Colour::hex(0x9E2B25).with_opacity(0.0)];

    Emitter {
        sprite: Figure::Glow,
        shape: Shape::Disc(0.2),
        rate: 40.0,
        life: [0.8, 1.3],
        speed: [1.5, 2.5],
        spread: 18.0,
        size: vec![0.3, 0.45, 0.1],
        colour: colours.map(Into::into).into(),
        glow: 1.5,
        ..Emitter::default()
    }
}

pub fn blank() -> Files {
    [(EFFECT.to_owned(), text::of(&[first_emitter()]).into_bytes().into())].into()
}

impl EffectEditor {
    pub fn open(artist: Artist, files: &Files) -> Result<Self> {
        let preview = Preview::new(&artist);
        let orbit = Orbit::new(Vec3::Y, 11.0, 0.35);
        let mut editor = Self { artist, emitters: Vec::new(), chosen: 0, preview, orbit };

        editor.accept(files).map(|()| editor)
    }

    fn write(&mut self, bytes: Vec<u8>, document: &mut Document) -> Result<()> {
        document.change(&[(EFFECT.to_owned(), Some(bytes.into()))].into(), |files| self.accept(files))
    }

    /// Makes an edit to the list of emitters, which says which to choose afterwards.
    fn edit(&mut self, document: &mut Document, edit: impl FnOnce(&mut Vec<Emitter>) -> usize) -> Result<()> {
        let mut emitters = self.emitters.clone();
        let chosen = edit(&mut emitters);

        self.write(
            amend(&document.files()[EFFECT], &text::of(&self.emitters), &text::of(&emitters)),
            document,
        )?;
        self.choose(chosen);
        Ok(())
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.emitters.len() - 1);
        self.preview.play(&self.emitters, self.chosen);
    }
}

impl Editor for EffectEditor {
    fn accept(&mut self, files: &Files) -> Result<()> {
        let text = str::from_utf8(files.get(EFFECT).context("the file is missing")?);
        let effect = Effect::parse(text.context("it is not UTF-8; save it as that")?);

        self.emitters = effect.map_err(|cause| anyhow!("{}", cause.trim_end()))?.emitters;
        self.choose(self.chosen);
        Ok(())
    }

    fn update(&mut self, message: super::Message, document: &mut Document) -> Result<()> {
        let super::Message::Effect(message) = message else { return Ok(()) };
        let chosen = self.chosen;
        let append = |emitter| {
            move |emitters: &mut Vec<_>| {
                emitters.push(emitter);
                emitters.len() - 1
            }
        };

        match message {
            Message::Choose(index) => self.choose(index),
            Message::Edit(emitter) => self.edit(document, |emitters| {
                emitters[chosen] = *emitter;
                chosen
            })?,
            Message::Add => self.edit(document, append(first_emitter()))?,
            Message::Copy => self.edit(document, append(self.emitters[chosen].clone()))?,
            Message::Remove => self.edit(document, |emitters| {
                emitters.remove(chosen);
                chosen
            })?,
            Message::Preset(name) => {
                let text = self.artist.palette.effects.get(&name).context("the game has no such effect")?;
                self.write(text.clone().into_bytes(), document)?;
                self.choose(0);
            }
            Message::Stage(staging) => {
                self.preview.staging = staging;
                self.choose(chosen);
            }
            Message::Restart => self.preview.restart(),
        }
        Ok(())
    }

    fn act(&mut self, act: Act, _: Viewing, _: &mut Document) -> Result<()> {
        if matches!(act, Act::Key(key) if key == "Space") {
            self.preview.restart();
        }
        Ok(())
    }

    fn advance(&mut self, viewing: Viewing, _: &mut Document) -> Result<bool> {
        Ok(viewing.is_watched)
    }

    fn compose(&mut self, viewing: Viewing) -> Result<()> {
        self.preview.draw(self.orbit.camera(), viewing.now);
        Ok(())
    }

    fn set(&mut self) -> &mut Set {
        &mut self.preview.set
    }

    fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    fn orbit_mut(&mut self) -> &mut Orbit {
        &mut self.orbit
    }

    fn panels<'a>(&'a self, memory: &'a Memory) -> Panels<'a> {
        panel::panels(self, memory)
    }
}
