//! Draws a map for `yanwu-kit edit`, with a game's own art.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{Frame, Input, Node, Stage, View};

use super::{Dresser, Kind, Map, Revision, Stream};

/// An [`Easel`]'s stage.
pub type EaselStage = Stage<Answer>;

/// A game's art and advice for the editors. Name `Easel<YourArt>` as the `editor` in
/// [`export!`](yanwu_sdk::export!).
pub trait Atelier: Dresser<Answer> + Sized + 'static {
    /// All that a designer can use, with each model on the stage.
    fn palette(stage: &mut EaselStage) -> Palette;

    /// Makes a map's art, and sets out its sky.
    fn open(map: &Map, stage: &mut EaselStage) -> Self;

    /// The map has been edited. The `stale` chunks are dressed again after this.
    fn revise(&mut self, map: &Map, stale: &[UVec2], stage: &mut EaselStage);

    /// Called before each frame, with where the designer looks.
    fn follow(&mut self, focus: Vec2, stage: &mut EaselStage) {
        let _ = (focus, stage);
    }

    /// What would spoil a game on this map.
    fn review(map: &Map) -> Vec<Remark> {
        let _ = map;
        Vec::new()
    }
}

/// What a game offers a designer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Palette {
    /// The `map.toml` that a new map starts from. Its spawns are moved to suit each size.
    pub template: String,
    /// The kinds of object.
    pub models: Vec<Specimen>,
    /// The kinds of bridge.
    pub bridges: Vec<String>,
    /// The kinds of backdrop.
    pub backdrops: Vec<String>,
    /// The kinds of spawn.
    pub spawns: Vec<String>,
    /// The names of its sounds.
    pub sounds: Vec<String>,
    /// The text of each particle effect, by its name.
    pub effects: BTreeMap<String, String>,
    /// Lua that a map can take a copy of, by its name.
    pub scripts: BTreeMap<String, String>,
    /// Someone to carry an effect, posed in a clip that runs.
    pub runner: Option<Node>,
    /// Of a walker, for the preview of paths.
    pub body_radius: f32,
}

/// One of a game's models.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Specimen {
    /// As a map names it.
    pub name: String,
    /// The heading that it is listed under.
    pub shelf: String,
    /// What a map that takes it up says of it.
    pub kind: Kind,
    /// One of them, at the origin.
    pub node: Node,
}

impl Specimen {
    /// One to list under the heading `shelf`.
    pub fn new(name: &str, shelf: &str, kind: Kind, node: Node) -> Self {
        Self { name: name.to_owned(), shelf: shelf.to_owned(), kind, node }
    }
}

/// An entry in the editor's list of problems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// Where, unless it concerns the whole map.
    pub at: Option<Vec2>,
    /// What is wrong, and what to do.
    pub text: String,
}

impl Remark {
    /// With no place, it concerns the whole map.
    pub fn new(at: Option<Vec2>, text: String) -> Self {
        Self { at, text }
    }
}

/// What the editor tells an easel. It grows by appended variants.
#[doc(hidden)]
#[derive(Debug, Serialize, Deserialize)]
pub enum Draft {
    /// Answered with the [`Palette`].
    Palette,
    /// The next bytes of a file, which may be larger than a message.
    Part(String, ByteBuf),
    /// These files are now as their parts had them. One that had none is gone.
    Changed(Vec<String>),
    Look {
        focus: Vec2,
        reach: f32,
    },
    /// Answered with a list of [`Remark`]s.
    Review,
}

/// What an easel tells the editor. It holds JSON, so that a palette can gain fields.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer(#[doc(hidden)] pub String);

/// The view through which the editor draws a map.
pub struct Easel<A> {
    files: BTreeMap<String, Arc<[u8]>>,
    arriving: BTreeMap<String, Vec<u8>>,
    /// Since the last that made a map.
    changed: BTreeSet<String>,
    shown: Option<(Stream, A)>,
    focus: Vec2,
    reach: f32,
}

impl<A: Atelier> View for Easel<A> {
    type Request = Answer;
    type Update = Draft;

    fn new(_: &mut EaselStage) -> Self {
        Self {
            files: BTreeMap::new(),
            arriving: BTreeMap::new(),
            changed: BTreeSet::new(),
            shown: None,
            focus: Vec2::ZERO,
            reach: 0.0,
        }
    }

    fn receive(&mut self, draft: Draft, stage: &mut EaselStage) {
        match draft {
            Draft::Palette => answer(&A::palette(stage), stage),
            Draft::Part(name, bytes) => self.arriving.entry(name).or_default().extend(bytes),
            Draft::Changed(names) => {
                for name in names {
                    match self.arriving.remove(&name) {
                        Some(bytes) => self.files.insert(name.clone(), bytes.into()),
                        None => self.files.remove(&name),
                    };
                    self.changed.insert(name);
                }
                self.revise(stage);
            }
            Draft::Look { focus, reach } => (self.focus, self.reach) = (focus, reach),
            Draft::Review => {
                let remarks = self.shown.as_ref().map(|(stream, _)| A::review(stream.map()));
                answer(&remarks.unwrap_or_default(), stage);
            }
        }
    }

    fn input(&mut self, _: Input, _: &mut EaselStage) {}

    fn draw(&mut self, stage: &mut EaselStage) -> Frame {
        let mut frame = Frame::default();
        let Some((stream, art)) = &mut self.shown else { return frame };

        // The editor lists a map's faults itself.
        stream.set_reach(self.reach);
        stream.fill(self.focus, stage, art);
        stream.animate(self.focus, stage.now(), &mut frame);
        art.follow(self.focus, stage);
        frame
    }
}

impl<A: Atelier> Easel<A> {
    /// Files that make no map leave the last one showing.
    fn revise(&mut self, stage: &mut EaselStage) {
        let files = self.files.clone();

        if let Some((stream, art)) = &mut self.shown {
            let Ok(Revision { map, stale }) = stream.map().revise(files, &self.changed) else { return };

            art.revise(&map, &stale, stage);
            stream.revise(map, &stale, &self.changed, stage);
        } else if let Ok(map) = Map::open(files) {
            self.shown = Some((Stream::new(map.clone(), self.reach), A::open(&map, stage)));
        }
        self.changed.clear();
    }
}

fn answer(value: &impl Serialize, stage: &mut EaselStage) {
    stage.send(&Answer(serde_json::to_string(value).expect("JSON has a form for every answer")));
}
