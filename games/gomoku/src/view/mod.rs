//! What a player sees: a board on a tea table, with stones that travel from their bowls.

mod furniture;
mod layout;

use furniture::Furniture;
use layout::Layout;
use yanwu_craft::{Glide, Parlour, Setting};
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::table::{Request, UpdateOf};
use yanwu_sdk::view::{Anchor, Button, Emphasis, Frame, Input, Node, Plate, Ray, Stage, View, Widget};
use yanwu_sdk::{Random, Text, palette};

use crate::board::Board;
use crate::grid::{Point, Stone};
use crate::hint;
use crate::rules::Gomoku;
use crate::settings::Settings;

type Update = UpdateOf<Gomoku>;

const SETTING: Setting = Setting {
    board: Vec2::splat(layout::BOARD_WIDTH),
    teapot: Vec2::new(11.4, -5.4),
    cups: &[Vec2::new(10.0, -1.7)],
    sprig: Vec2::new(-10.5, 6.6),
};

pub struct TableView {
    parlour: Parlour,
    furniture: Furniture,
    layout: Layout,
    /// There is none until the game starts.
    update: Option<Update>,
    /// Where the player to move may not play.
    forbidden: Vec<Point>,
    pointer: Option<Ray>,
    /// The last stone, until it lands.
    thrown: Option<Glide>,
    random: Random,
}

impl View for TableView {
    type Request = Request<Point>;
    type Update = Update;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        Self {
            parlour: Parlour::set_out(stage, SETTING),
            furniture: Furniture::set_out(stage),
            layout: Layout { size: Settings::default().0.grid().size(), near_side: Stone::Black },
            update: None,
            forbidden: Vec::new(),
            pointer: None,
            thrown: None,
            random: Random::seeded(0),
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Self::Request>) {
        let board = &update.view;
        let is_white = update.seat_of(stage.me()) == Some(Stone::White.seat());
        self.layout = Layout {
            size: board.grid().size(),
            near_side: if is_white { Stone::White } else { Stone::Black },
        };

        let shown = self.update.as_ref().map(|last| last.view.moves().len());
        match board.moves().last() {
            Some(&point) if shown == Some(board.moves().len() - 1) => {
                let glide =
                    self.thrown.insert(Glide::new(self.layout.bowl(board.to_move().other()) + Vec3::Y * 1.5));
                glide.send(self.layout.position(point), stage.now());
            }
            _ if shown == Some(board.moves().len()) => {}
            _ => self.thrown = None,
        }

        self.forbidden = if update.turn.is_some() { board.forbidden_points() } else { Vec::new() };
        self.parlour.follow(&update, stage);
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
            _ => {}
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        if self.thrown.take_if(|glide| !glide.is_moving(stage.now())).is_some() {
            stage.play(self.furniture.click, 1.0, self.random.between(0.92, 1.08));
        }
        let flying = self.thrown.map(|glide| glide.at(stage.now()));

        let mut frame = Frame::new(layout::camera(stage.aspect()));
        frame.animating = flying.is_some();
        frame.nodes.extend(self.furniture.grid(self.layout));
        frame.nodes.extend(Stone::BOTH.map(|stone| self.furniture.heap(stone, self.layout)));

        if let Some(update) = &self.update {
            frame.widgets = self.widgets(update);
            self.draw_stones(&update.view, flying, &mut frame);

            if flying.is_none() {
                self.draw_marks(&update.view, &mut frame);
                frame.nodes.extend(self.hint(update).into_iter().flatten());
            }
        }
        frame
    }
}

impl TableView {
    /// The point under the pointer, if this player may play there now.
    fn playable(&self, pointer: Ray) -> Option<Point> {
        let legal = &self.update.as_ref()?.legal;
        self.layout.point_under(pointer).filter(|point| legal.contains(point))
    }

    fn widgets(&self, update: &Update) -> Vec<(Anchor, Widget)> {
        let mut widgets = Vec::new();

        for (&player, stone) in update.players.iter().zip(Stone::BOTH) {
            let side = Text::new(if stone == Stone::Black { "black" } else { "white" });
            let plate = Plate::new(player).coloured(furniture::colour(stone)).noting(side);
            let anchor = if stone == self.layout.near_side { Anchor::BottomRight } else { Anchor::TopLeft };
            widgets.push((anchor, Widget::Player(plate)));
        }

        if !update.legal.is_empty() {
            widgets.push((Anchor::Top, Widget::Text(Text::new("your-turn"), Emphasis::Strong)));
        }
        let pointed_at = self.pointer.and_then(|ray| self.layout.point_under(ray));
        let hint = match pointed_at {
            Some(point) if self.forbidden.contains(&point) => Some("forbidden"),
            _ if !update.legal.is_empty() && update.view.hint().is_some() => Some("hinted"),
            _ => (!update.legal.is_empty() && update.ply < 2).then_some("how-to-play"),
        };
        widgets.extend(hint.map(|key| (Anchor::Top, Widget::Text(Text::new(key), Emphasis::Quiet))));
        widgets
    }

    fn draw_stones(&self, board: &Board, flying: Option<Vec3>, frame: &mut Frame) {
        let (layout, grid) = (self.layout, board.grid());

        for (point, stone) in grid.points().filter_map(|point| Some((point, grid.at(point)?))) {
            let position =
                flying.filter(|_| board.moves().last() == Some(&point)).unwrap_or(layout.position(point));
            frame.nodes.push(self.furniture.stone(stone).scaled(layout.spacing()).at(position));
        }

        if let Some(point) = self.pointer.and_then(|ray| self.playable(ray)) {
            let ghost = self.furniture.stone(board.to_move());
            let ghost = ghost.tinted(ghost.tint.with_opacity(0.6)).outlined(0.0);
            frame.nodes.push(ghost.scaled(layout.spacing()).at(layout.position(point)));
        }
    }

    /// A ring with a dot in it, on the point that a hint advises.
    fn hint(&self, update: &Update) -> Option<[Node; 2]> {
        let at = self.layout.position(update.view.hint().filter(|_| update.turn.is_some())?) + Vec3::Y * 0.01;

        Some([(self.furniture.ring, 0.56), (self.furniture.dot, 0.18)].map(|(mesh, radius)| {
            Node::new(mesh).tinted(hint::COLOUR).glowing(1.0).scaled(radius * self.layout.spacing()).at(at)
        }))
    }

    /// A cross on each forbidden point, and a dot on the last stone or a stroke through the winning row.
    fn draw_marks(&self, board: &Board, frame: &mut Frame) {
        let layout = self.layout;
        let on_top = |point| layout.position(point) + Vec3::Y * furniture::STONE_HEIGHT * layout.spacing();
        let red = |mesh| Node::new(mesh).tinted(palette::VERMILION).glowing(1.0);

        let cross = red(self.furniture.cross).scaled(layout.spacing());
        frame.nodes.extend(self.forbidden.iter().map(|&point| cross.at(layout.position(point))));

        if let Some([from, to]) = board.winning_row().map(|ends| ends.map(on_top)) {
            let along = Quat::from_rotation_arc(Vec3::X, (to - from).normalize());

            // A pale edge keeps it plain on stones of either colour, and to those who cannot see red.
            for (width, colour, lift) in [(0.24, palette::PAPER, 0.0), (0.16, palette::LACQUER, 0.04)] {
                let size = Vec3::new(from.distance(to), 0.02, width);
                let stroke = Mat4::from_scale_rotation_translation(size, along, from.midpoint(to));
                let ends = [from, to].map(|end| red(self.furniture.dot).scaled(width * 0.8).at(end));

                let parts = ends.into_iter().chain([red(self.furniture.bar).transformed(stroke)]);
                frame.nodes.extend(parts.map(|part| part.tinted(colour).at(Vec3::Y * lift)));
            }
        } else if let Some(&last) = board.moves().last() {
            frame.nodes.push(red(self.furniture.dot).scaled(0.14 * layout.spacing()).at(on_top(last)));
        }
    }
}
