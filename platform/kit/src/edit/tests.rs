//! The editors as a whole, with the real battlefield's library and no window.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use yanwu_engine::workbench::{Act, Modifiers, Urge, Workbench};
use yanwu_render::Effect;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Button;

use super::browser::{Errand, Step};
use super::desk::{Command, Desk, Dialog, Notice};
use super::document::{Document, EFFECT, Files, Home};
use super::form::Typing;
use super::work::Work;
use super::{Message, effect};
use crate::artist::Artist;

pub const STAGE: Vec2 = Vec2::new(1080.0, 720.0);

pub fn shipped(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 30,
        ..Config::default()
    }
}

/// Works a desk as its window would.
pub struct Designer {
    pub desk: Desk,
    now: Duration,
}

impl Designer {
    pub fn at(path: &Path) -> Self {
        let document = Document::open(Home::at(path).unwrap()).unwrap();
        let work = Work::with(Artist::of_the_battlefield(), document, 80).unwrap();
        let mut designer = Self { desk: Desk::new(work, None).unwrap(), now: Duration::ZERO };

        designer.wait(0);
        designer
    }

    pub fn files(&self) -> Files {
        self.desk.work.document.files().clone()
    }

    pub fn refusal(&self) -> Option<&str> {
        if let Some(Notice::Refused(words)) = &self.desk.notice { Some(words) } else { None }
    }

    pub fn wait(&mut self, milliseconds: u64) -> Urge {
        self.now += Duration::from_millis(milliseconds);
        self.desk.advance(self.now, STAGE)
    }

    pub fn draw(&mut self) {
        self.desk.compose(self.now);
    }

    pub fn send(&mut self, message: Message) {
        self.desk.act(Act::Begin);
        self.desk.update(message);
    }

    pub fn command(&mut self, command: Command) {
        self.send(Message::Command(command));
    }

    /// Such as `q` or `ctrl+d`.
    pub fn key(&mut self, key: &str) {
        self.desk.act(Act::Modifiers(Modifiers { command: key.starts_with("ctrl+"), shift: false }));
        self.desk.act(Act::Begin);
        self.desk.act(Act::Key(key.trim_start_matches("ctrl+").to_owned()));
        self.desk.act(Act::Modifiers(Modifiers::default()));
    }

    /// With one pixel, it is a click.
    pub fn drag(&mut self, pixels: &[Vec2]) {
        for act in [Act::Point(Some(pixels[0])), Act::Begin, Act::Press(Button::Left)] {
            self.desk.act(act);
        }
        for &pixel in &pixels[1..] {
            self.desk.act(Act::Point(Some(pixel)));
            self.wait(20);
        }
        self.desk.act(Act::Release(Button::Left));
    }

    pub fn save_as(&mut self, path: &Path) {
        self.command(Command::Browse(Errand::SaveAs));
        self.send(Message::Browse(Step::Name(path.display().to_string())));
        self.send(Message::Confirm);
    }

    /// Each of `states` came from the one before by a single step.
    pub fn assert_undoes_through(&mut self, mut states: Vec<Files>) {
        states.dedup();

        for (command, states) in
            [(Command::Undo, Vec::from_iter(states.iter().rev())), (Command::Redo, Vec::from_iter(&states))]
        {
            for state in &states[1..] {
                self.command(command);
                assert!(self.files() == **state, "{command:?} gave other files");
                assert_eq!(self.refusal(), None);
            }
            let document = &self.desk.work.document;
            assert!(!if matches!(command, Command::Undo) {
                document.can_undo()
            } else {
                document.can_redo()
            });
        }
    }
}

fn emitters(designer: &Designer) -> Vec<yanwu_render::effect::Emitter> {
    Effect::parse(str::from_utf8(&designer.files()[EFFECT]).unwrap()).unwrap().emitters
}

#[test]
fn every_shipped_effect_opens_and_saves_unchanged_and_an_edit_changes_one_line() {
    let (folder, paths) = (
        tempfile::tempdir().unwrap(),
        [shipped("battlefield/data/effects"), shipped("tanks/data/effects")].concat(),
    );
    let mut designer = Designer::at(&folder.path().join("first.toml"));
    assert!(paths.len() > 90);

    for (index, path) in paths.iter().enumerate() {
        let Work { document, editor } = &mut designer.desk.work;
        *document = Document::open(Home::at(path).unwrap()).unwrap();
        editor.accept(document.files()).unwrap();

        let (copy, original) =
            (folder.path().join(format!("{index}.toml")), fs::read_to_string(path).unwrap());
        designer.save_as(&copy);
        assert_eq!(fs::read_to_string(&copy).unwrap(), original);

        let mut edited = emitters(&designer);
        edited[0].glow = 7.25;
        designer.send(Message::Effect(effect::Message::Edit(Box::new(edited[0].clone()))));
        designer.command(Command::Save);

        let without_glow = |text: &str| {
            Vec::from_iter(text.lines().filter(|line| !line.starts_with("glow")).map(str::to_owned))
        };
        assert_eq!(without_glow(&fs::read_to_string(&copy).unwrap()), without_glow(&original));
        assert_eq!(emitters(&designer), edited);
    }
}

#[test]
fn the_first_releases_effect_opens_as_it_was() {
    let designer = Designer::at(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../tests/fixtures/1/maps/isle/effects/ghost-fire.toml"),
    );
    let [emitter] = &emitters(&designer)[..] else { panic!("it has one emitter") };

    assert_eq!((emitter.rate, emitter.life, &emitter.size[..]), (40.0, [0.8, 1.3], &[0.3, 0.81, 0.1][..]));
    assert_eq!(emitter.colour[1].1, yanwu_sdk::Colour([0x20, 0xC8, 0xFF, 0xF2]));
}

#[test]
fn an_edit_that_would_spoil_an_effect_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::at(&folder.path().join("new.toml"));
    let (before, mut emitter) = (designer.files(), emitters(&designer).remove(0));

    emitter.rate = 9000.0;
    designer.send(Message::Effect(effect::Message::Edit(Box::new(emitter))));

    assert!(designer.refusal().unwrap().contains("more than 4000"));
    assert_eq!(designer.files(), before);
}

#[test]
fn a_typed_number_counts_once_its_field_is_left_and_nonsense_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::at(&folder.path().join("new.toml"));
    let before = emitters(&designer).remove(0);
    let fastest = |speed: f32| {
        let emitter =
            yanwu_render::effect::Emitter { speed: [before.speed[0].min(speed), speed], ..before.clone() };
        Ok(Message::Effect(effect::Message::Edit(Box::new(emitter))))
    };
    let mut type_and_enter = |meanings: Vec<_>| {
        for meaning in meanings {
            let typing = Typing { key: "Speed/Fastest".into(), text: String::new(), meaning, is_live: false };
            designer.desk.update(Message::Typed(Box::new(typing)));
        }
        designer.key("Enter");
        (emitters(&designer)[0].speed, designer.refusal().map(str::to_owned))
    };

    assert_eq!(type_and_enter(vec![fastest(1.0), fastest(10.0)]), ([1.5, 10.0], None));
    assert_eq!(
        type_and_enter(vec![fastest(3.0), Err("no number".into())]),
        ([1.5, 10.0], Some("no number".into()))
    );
}

#[test]
fn a_map_can_be_begun_round_an_effect_that_was_made_first() {
    let folder = tempfile::tempdir().unwrap();
    let (map, effect) = (folder.path().join("isle"), folder.path().join("isle/effects/wisp.toml"));
    Designer::at(&effect).command(Command::Save);

    let mut designer = Designer::at(&map);
    designer.command(Command::Save);
    designer.desk.act(Act::Focus(true));

    assert!(map.join("map.toml").exists() && designer.files().contains_key("effects/wisp.toml"));
}

#[test]
fn unsaved_work_is_dropped_only_after_a_question_and_is_offered_again_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.toml");
    let mut crashed = Designer::at(&path);
    crashed.send(Message::Effect(effect::Message::Add));
    crashed.wait(3000);

    let mut designer = Designer::at(&path);
    designer.key("Escape");
    assert!(matches!(designer.desk.dialog, Some(Dialog::Recovery(_))));
    designer.send(Message::Confirm);
    assert_eq!(designer.files(), crashed.files());

    designer.desk.act(Act::Close);
    assert!(designer.wait(1) != Urge::Close && matches!(designer.desk.dialog, Some(Dialog::Unsaved(_))));
    designer.send(Message::Dismiss);
    assert!(designer.wait(1) != Urge::Close && !path.exists());

    designer.desk.act(Act::Close);
    designer.send(Message::Confirm);
    assert_eq!(designer.wait(1), Urge::Close);
    assert_eq!(fs::read(&path).unwrap(), *crashed.files()[EFFECT]);
    assert!(Designer::at(&path).desk.dialog.is_none());
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_run_of_edits_to_an_effect_undoes_exactly(edits in prop::collection::vec((0..7_u8, 0.0..30.0_f32), 40)) {
        let folder = tempfile::tempdir().unwrap();
        let mut designer = Designer::at(&folder.path().join("new.toml"));
        let mut states = vec![designer.files()];

        for (sort, number) in edits {
            let (mut expected, chosen) = (emitters(&designer), number as usize % emitters(&designer).len());
            designer.send(Message::Effect(effect::Message::Choose(chosen)));

            let message = match sort {
                0 => effect::Message::Add,
                1 => effect::Message::Copy,
                2 => effect::Message::Remove,
                3 => effect::Message::Preset(["fire", "eruption", "trail"][number as usize % 3].to_owned()),
                _ => {
                    (expected[chosen].drag, expected[chosen].duration) = (number, (sort == 4).then_some(number));
                    effect::Message::Edit(Box::new(expected[chosen].clone()))
                }
            };
            designer.send(Message::Effect(message));
            prop_assert!(sort < 4 || emitters(&designer) == expected);
            states.push(designer.files());
        }
        designer.assert_undoes_through(states);
    }
}
