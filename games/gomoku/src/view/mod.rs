//! What a player sees: a board on a tea table, with stones that travel from their bowls.

mod furniture;
mod hud;
mod layout;

use std::f32::consts::PI;
use std::time::Duration;

use furniture::Furniture;
use hud::{Choice, Hud};
use layout::Layout;
use yanwu_sdk::glam::{Mat4, Quat, Vec3};
use yanwu_sdk::table::{Request, UpdateOf};
use yanwu_sdk::view::{Button, Frame, Input, Node, Ray, Stage, View};
use yanwu_sdk::{Random, palette};

use crate::board::{Board, Point, Stone};
use crate::rules::{Gomoku, Settings};

/// How long a stone takes from its bowl to the board.
const FLIGHT: Duration = Duration::from_millis(260);

type Update = UpdateOf<Gomoku>;

pub struct TableView {
    furniture: Furniture,
    hud: Hud,
    /// There is none until the game starts.
    update: Option<Update>,
    pointer: Option<Ray>,
    /// When the last stone left its bowl, until it lands.
    thrown: Option<Duration>,
    random: Random,
}

impl View for TableView {
    type Request = Request<Point>;
    type Update = Update;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        Self {
            furniture: Furniture::set_out(stage),
            hud: Hud::default(),
            update: None,
            pointer: None,
            thrown: None,
            random: Random::seeded(0),
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Self::Request>) {
        if self.update.as_ref().is_some_and(|last| last.ply < update.ply) {
            self.thrown = Some(stage.now());
        }
        self.update = Some(update);
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        match input {
            Input::Pointer { ray, .. } => self.pointer = Some(ray),
            Input::PointerLeft => self.pointer = None,
            Input::ButtonDown(Button::Left, ray) => {
                if let (Some(update), Some(point)) = (&self.update, self.playable(ray)) {
                    stage.send(&update.play(point));
                }
            }
            Input::Pressed(button) if self.hud.press(button) == Some(Choice::Resign) => {
                stage.send(&Request::Resign);
            }
            _ => {}
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        let flight = self.advance_flight(stage);
        let layout = self.layout();

        let mut frame = Frame::new(layout::camera(stage.aspect()));
        frame.animating = flight.is_some();
        frame.nodes.extend(self.furniture.grid(layout));
        frame.nodes.extend([Stone::Black, Stone::White].map(|stone| self.furniture.heap(stone, layout)));

        if let Some(update) = &self.update {
            frame.widgets = self.hud.widgets(update);
            self.draw_stones(&update.view, flight, &mut frame);

            if flight.is_none() {
                self.draw_marks(&update.view, &mut frame);
            }
        }
        frame
    }
}

impl TableView {
    fn layout(&self) -> Layout {
        let size = self.update.as_ref().map_or(Settings::default().board_size, |update| update.view.size());
        let is_white = self.update.as_ref().is_some_and(|update| update.seat == Some(Stone::White.seat()));

        Layout { size, near_side: if is_white { Stone::White } else { Stone::Black } }
    }

    /// The point under the pointer, if this player may play there now.
    fn playable(&self, pointer: Ray) -> Option<Point> {
        let legal = &self.update.as_ref()?.legal;
        self.layout().point_under(pointer).filter(|point| legal.contains(point))
    }

    /// How far the last stone has flown, from 0 to 1. It clicks as it lands.
    fn advance_flight(&mut self, stage: &mut Stage<Request<Point>>) -> Option<f32> {
        let progress = (stage.now() - self.thrown?).div_duration_f32(FLIGHT);
        if progress < 1.0 {
            return Some(progress);
        }

        self.thrown = None;
        stage.play(self.furniture.click, 1.0, self.random.between(0.92, 1.08));
        if self.update.as_ref().is_some_and(|update| update.view.winning_line().is_some()) {
            stage.play(self.furniture.flourish, 0.8, 1.0);
        }
        None
    }

    fn draw_stones(&self, board: &Board, flight: Option<f32>, frame: &mut Frame) {
        let layout = self.layout();

        for (point, stone) in board.stones() {
            let mut position = layout.position(point);

            if let Some(progress) = flight.filter(|_| board.moves().last() == Some(&point)) {
                let eased = 1.0 - (1.0 - progress).powi(2);
                position = layout.bowl(stone).lerp(position, eased) + Vec3::Y * 2.0 * (progress * PI).sin();
            }
            frame.nodes.push(self.furniture.stone(stone).scaled(layout.spacing()).at(position));
        }

        if let Some(point) = self.pointer.and_then(|ray| self.playable(ray)) {
            let ghost = self.furniture.stone(board.to_move());
            let ghost = ghost.tinted(ghost.tint.with_opacity(0.6)).outlined(0.0);
            frame.nodes.push(ghost.scaled(layout.spacing()).at(layout.position(point)));
        }
    }

    /// A dot on the last stone, and a stroke through a winning line.
    fn draw_marks(&self, board: &Board, frame: &mut Frame) {
        let layout = self.layout();
        let on_top = |point| layout.position(point) + Vec3::Y * furniture::STONE_HEIGHT * layout.spacing();
        let red = |mesh| Node::new(mesh).tinted(palette::VERMILION).glowing(1.0);

        if let Some(line) = board.winning_line() {
            let (from, to) = (on_top(line[0]), on_top(line[line.len() - 1]));
            let along = Quat::from_rotation_arc(Vec3::X, (to - from).normalize());
            let size = Vec3::new(from.distance(to), 0.02, 0.12);

            let stroke = Mat4::from_scale_rotation_translation(size, along, from.midpoint(to));
            frame.nodes.push(red(self.furniture.bar).transformed(stroke));
            frame
                .nodes
                .extend(line.iter().map(|&point| red(self.furniture.dot).scaled(0.17).at(on_top(point))));
        } else if let Some(&last) = board.moves().last() {
            frame.nodes.push(red(self.furniture.dot).scaled(0.14 * layout.spacing()).at(on_top(last)));
        }
    }
}
