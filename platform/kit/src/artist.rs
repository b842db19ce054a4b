//! A game's library, as it draws maps for the editors and says what they may hold.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use yanwu_plugins::{Plugin, View};
use yanwu_sdk::boundary::{Change, Cue};
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::{codec, export};
use yanwu_world::map::{Answer, Draft, Outline, Palette, Remark};

use crate::library;

const PART_BYTES: usize = 1 << 20;

pub struct Artist {
    pub palette: Palette,
    /// What puts the palette's models in a scene.
    pub models: Vec<Change>,
    /// What `yanwu-kit play` takes for this game.
    pub source: OsString,
    template: Outline,
    easel: View,
    /// The easel is its, and it is loaded from that folder.
    _library: (Plugin, TempDir),
}

impl Artist {
    /// `game` is as for [`library::load`].
    pub fn hire(game: &str) -> Result<Self> {
        Self::of(game, library::load(game, None)?)
    }

    fn of(game: &str, library: (Plugin, TempDir)) -> Result<Self> {
        let no_art = || format!("{game} has no art for maps; choose a game that has, with --game");

        let mut easel = library.0.create_view(export::EDITOR).with_context(no_art)?;
        let (palette, models): (Palette, _) = ask(&mut easel, &Draft::Palette).with_context(no_art)?;

        let files = BTreeMap::from([(Outline::FILE.to_owned(), palette.template.clone())]);
        let mut template = Outline::read(&files).with_context(|| format!("{game}'s new map is faulty"))?;
        template.game.clone_from(&library.0.manifest().id);

        let source = if is_bundled(game) { game.into() } else { library.0.path().into() };
        Ok(Self { palette, models, source, template, easel, _library: library })
    }

    /// A unit test is not a program that can probe a library, so this opens one as it is.
    #[cfg(test)]
    pub fn of_the_battlefield() -> Self {
        let game = yanwu_bundle::GAMES.iter().find(|game| game.id == "battlefield").unwrap();
        let folder = tempfile::tempdir().unwrap();

        std::fs::write(folder.path().join(game.id), game.library).unwrap();
        Self::of(game.id, (Plugin::open(&folder.path().join(game.id)).unwrap(), folder)).unwrap()
    }

    /// The game's new map at this size, round the origin.
    pub fn blank_outline(&self, points: UVec2, spacing: f32) -> Outline {
        let (template, mut outline) = (&self.template, self.template.clone());
        (outline.points, outline.spacing) = (points, spacing);
        outline.origin = -(points / 2).as_vec2() * spacing;

        let stretch = (outline.end() - outline.origin) / (template.end() - template.origin);
        let (first, last) = (outline.origin, outline.end());
        for spawn in &mut outline.spawns {
            spawn.at = (first + (spawn.at - template.origin) * stretch).round().clamp(first, last);
        }
        outline
    }

    /// Shows the easel the files of a map that have changed. One with no bytes is gone.
    pub fn show<'a>(
        &mut self,
        files: impl Iterator<Item = (&'a str, Option<&'a [u8]>)>,
    ) -> Result<Vec<Change>> {
        let (mut names, mut changes) = (Vec::new(), Vec::new());

        for (name, bytes) in files {
            // An empty file needs a part too.
            for part in bytes.into_iter().flat_map(|bytes| bytes.chunks(PART_BYTES).chain([&[][..]])) {
                changes.extend(tell(&mut self.easel, &Draft::Part(name.to_owned(), part.to_vec().into()))?);
            }
            names.push(name.to_owned());
        }
        changes.extend(tell(&mut self.easel, &Draft::Changed(names))?);
        Ok(changes)
    }

    /// Has it draw all that is within `reach`.
    pub fn draw(&mut self, focus: Vec2, reach: f32, now: Duration) -> Result<Vec<Change>> {
        let mut changes = tell(&mut self.easel, &Draft::Look { focus, reach })?;

        changes.extend(self.easel.handle(now, &Cue::Frame { aspect: 1.0 })?);
        Ok(changes)
    }

    /// The game's remarks on the map that it was last shown.
    pub fn review(&mut self) -> Result<Vec<Remark>> {
        Ok(ask(&mut self.easel, &Draft::Review)?.0)
    }
}

pub fn is_bundled(game: &str) -> bool {
    yanwu_bundle::GAMES.iter().any(|bundled| bundled.id.eq_ignore_ascii_case(game))
}

fn tell(easel: &mut View, draft: &Draft) -> Result<Vec<Change>> {
    Ok(easel.handle(Duration::ZERO, &Cue::Update(codec::encode(draft)))?)
}

/// The answer, and all else that the easel did.
fn ask<T: DeserializeOwned>(easel: &mut View, draft: &Draft) -> Result<(T, Vec<Change>)> {
    let mut changes = tell(easel, draft)?;
    let Some(Change::Send(answer, _)) = changes.pop() else { return Err(anyhow!("it gave no answer")) };

    Ok((serde_json::from_str(&codec::decode::<Answer>(&answer)?.0)?, changes))
}
