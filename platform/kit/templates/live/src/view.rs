//! Pawns on a tea table, steered by the keyboard.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use yanwu_craft::{Model, Parlour, Setting};
use yanwu_sdk::glam::{Mat4, Vec2, Vec3};
use yanwu_sdk::palette::{AZURE, GOLD, HILL_GREEN, INK, TIMBER, VERMILION};
use yanwu_sdk::view::{
    Anchor, Camera, EffectId, Emphasis, Frame, Input, Label, MeshId, Node, Stage, View, Widget,
};
use yanwu_sdk::{Colour, Member, Text};

use crate::rules::{RADIUS, World};

const COLOURS: [Colour; 6] = [VERMILION, AZURE, HILL_GREEN, GOLD, TIMBER, INK];
/// Each control's id, its usual key, and the way that it leads.
const CONTROLS: [(&str, &str, Vec2); 4] = [
    ("up", "KeyW", Vec2::NEG_Y),
    ("left", "KeyA", Vec2::NEG_X),
    ("down", "KeyS", Vec2::Y),
    ("right", "KeyD", Vec2::X),
];
/// How fast a pawn catches up with its runner, each second.
const EASING: f32 = 18.0;

pub struct Field {
    pawn: MeshId,
    pearl: MeshId,
    sparks: EffectId,
    world: World,
    /// Where each pawn is drawn, as of `drawn_at`.
    shown: BTreeMap<Member, Vec2>,
    drawn_at: Duration,
    held: BTreeSet<String>,
}

impl View for Field {
    type Request = Vec2;
    type Update = World;

    fn new(stage: &mut Stage<Vec2>) -> Self {
        let board = Vec2::splat(2.0 * RADIUS + 1.5);
        Parlour::set_out(
            stage,
            Setting { board, teapot: Vec2::new(11.4, -5.4), cups: &[], sprig: Vec2::new(-10.5, 6.6) },
        );
        CONTROLS.iter().for_each(|(id, key, _)| stage.bind(id, Text::new(id), key));

        let body = Model::lathe(&[(0.55, 0.0), (0.5, 0.2), (0.18, 1.0)], 24, Colour::WHITE);
        Self {
            pawn: stage.add_mesh(body.with(Model::ball(0.36, 24, Colour::WHITE).at(0.0, 1.2, 0.0))),
            pearl: stage.add_mesh(Model::ball(0.4, 24, Colour::WHITE).at(0.0, 0.4, 0.0)),
            sparks: crate::ASSETS.effect("sparks.toml", stage),
            world: World::default(),
            shown: BTreeMap::new(),
            drawn_at: stage.now(),
            held: BTreeSet::new(),
        }
    }

    fn receive(&mut self, world: World, stage: &mut Stage<Vec2>) {
        if world.pearl != self.world.pearl {
            stage.burst(self.sparks, Mat4::from_translation(on_board(self.world.pearl)));
        }
        self.world = world;
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Vec2>) {
        match input {
            Input::Control { id, is_down: true } => drop(self.held.insert(id)),
            Input::Control { id, is_down: false } => drop(self.held.remove(&id)),
            Input::FocusLost => self.held.clear(),
            _ => return,
        }
        stage.send(&CONTROLS.iter().filter(|(id, ..)| self.held.contains(*id)).map(|(.., way)| way).sum());
    }

    fn draw(&mut self, stage: &mut Stage<Vec2>) -> Frame {
        let elapsed = stage.now() - std::mem::replace(&mut self.drawn_at, stage.now());
        let mut frame = Frame::new(Camera::new(Vec3::new(0.0, 32.0, 20.0), Vec3::ZERO, 0.5));

        for (&member, runner) in &self.world.runners {
            let at = self.shown.entry(member).or_insert(runner.at);
            *at = runner.at.lerp(*at, (-EASING * elapsed.as_secs_f32()).exp());
            frame.animating |= at.distance(runner.at) > 0.01;

            let (at, colour) = (on_board(*at), COLOURS[runner.seat.index()]);
            let text = Some((Text::of(member), Emphasis::Quiet));
            frame.nodes.push(Node::new(self.pawn).tinted(colour).outlined(1.0).at(at));
            frame.labels.push(Label { at: at + Vec3::Y * 2.0, text, bar: None, colour: Colour::WHITE });
        }
        frame.nodes.push(Node::new(self.pearl).glossy(1.0).outlined(1.0).at(on_board(self.world.pearl)));
        frame.widgets.push((Anchor::Bottom, Widget::Text(Text::new("blurb"), Emphasis::Quiet)));
        frame
    }
}

fn on_board(at: Vec2) -> Vec3 {
    Vec3::new(at.x, 0.0, at.y)
}
