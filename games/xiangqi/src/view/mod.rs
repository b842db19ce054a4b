//! What a player sees: the board from their own side. A click picks a piece up, and another puts it down.

mod arrow;
mod board;
mod hud;
mod layout;
mod pieces;

use std::collections::BTreeMap;

use arrow::Arrow;
use board::Board;
use layout::{Layout, PIECE_RADIUS};
use pieces::Pieces;
use yanwu_craft::{Parlour, Setting, Synth};
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::table::{Request, UpdateOf};
use yanwu_sdk::view::{Button, Frame, Input, MeshId, Node, Reader, SoundId, Stage, View};
use yanwu_sdk::{Colour, GameOption, Random, Seat, palette};

use crate::notation::Notation;
use crate::pgn;
use crate::piece::Side;
use crate::position::Position;
use crate::rules::Xiangqi;
use crate::square::{Move, Square};

type Update = UpdateOf<Xiangqi>;

const SETTING: Setting = Setting {
    board: layout::BOARD_SIZE,
    teapot: Vec2::new(11.4, -5.6),
    cups: &[Vec2::new(9.6, -2.2), Vec2::new(12.1, -1.2)],
    sprig: Vec2::new(9.9, 6.8),
};

pub struct TableView {
    parlour: Parlour,
    board: Board,
    pieces: Pieces,
    halo: MeshId,
    dot: MeshId,
    arrow: Arrow,
    sounds: Sounds,
    layout: Layout,
    notation: Notation,
    /// There is none until the game starts.
    update: Option<Update>,
    game: Xiangqi,
    /// The whole game and its winners, once its end has been seen. A replay exports this at any step.
    ended: Option<(Xiangqi, Vec<Seat>)>,
    chosen: Option<Square>,
    pointed_at: Option<Square>,
    /// What to play when the piece that is moving lands.
    landing: Vec<SoundId>,
    random: Random,
}

struct Sounds {
    knock: SoundId,
    clash: SoundId,
    gong: SoundId,
}

impl View for TableView {
    type Request = Request<Move>;
    type Update = Update;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        let (game, layout) = (Xiangqi::replaying(&Position::default(), &[]), Layout(Side::Red));
        let knock =
            || Synth::default().breath(0.6, 0.0, 0.02, 0.8).ring(720.0, 0.07, 0.8).ring(230.0, 0.15, 0.8);

        let mut view = Self {
            parlour: Parlour::set_out(stage, SETTING),
            board: Board::set_out(stage),
            pieces: Pieces::new(stage),
            halo: stage.add_mesh(pieces::ring(PIECE_RADIUS * 0.9, PIECE_RADIUS * 1.24)),
            dot: stage.add_mesh(pieces::ring(0.0, 0.22)),
            arrow: Arrow::new(stage),
            sounds: Sounds {
                knock: stage.add_sound(knock()),
                clash: stage.add_sound(knock().ring(1650.0, 0.05, 1.0).at(0.05).thump(120.0, 0.25, 1.2)),
                gong: stage.add_sound(
                    Synth::default().ring(196.0, 1.4, 1.0).ring(311.0, 1.1, 0.6).ring(487.0, 0.8, 0.4),
                ),
            },
            notation: Notation::Wxf,
            update: None,
            ended: None,
            chosen: None,
            pointed_at: None,
            landing: Vec::new(),
            random: Random::seeded(0),
            layout,
            game,
        };
        view.suit(stage.reader());
        view.pieces.arrange(&view.game, layout, None);
        view
    }

    fn preview(&mut self, options: &BTreeMap<String, String>, _: &mut Stage<Self::Request>) {
        let start = options.get(GameOption::POSITION).and_then(|fen| fen.parse().ok());

        self.game = Xiangqi::replaying(&start.unwrap_or_default(), &[]);
        self.pieces.arrange(&self.game, self.layout, None);
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Self::Request>) {
        if !update.view.is_possible(&update.legal) {
            return;
        }
        let game = Xiangqi::replaying(&update.view.start, &update.view.moves);
        let is_black = update.seat_of(stage.me()) == Some(Side::Black.seat());
        self.layout = Layout(if is_black { Side::Black } else { Side::Red });

        if game.moves != self.game.moves || update.legal.is_empty() {
            self.chosen = None;
        }
        if game.moves != self.game.moves && self.update.is_some() {
            let is_capture = game.position().pieces().count() < self.game.position().pieces().count();
            self.landing = vec![if is_capture { self.sounds.clash } else { self.sounds.knock }];
            self.landing.extend(game.position().is_check().then_some(self.sounds.gong));
        }

        self.pieces.arrange(&game, self.layout, self.update.is_some().then(|| stage.now()));
        self.parlour.follow(&update, stage);
        if let Some(winners) = &update.winners {
            self.ended = Some((game.clone(), winners.clone()));
        }
        (self.game, self.update) = (game, Some(update));
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        let Some(update) = &self.update else { return };

        match input {
            Input::Pointer { ray, .. } => self.pointed_at = self.layout.square_under(ray),
            Input::PointerLeft => self.pointed_at = None,
            Input::ButtonDown(Button::Left, ray) => self.click(self.layout.square_under(ray), stage),
            Input::ButtonDown(Button::Right, _) => self.chosen = None,
            // A piece that was dragged is put down where the button comes up.
            Input::ButtonUp(Button::Left) => self.try_move(self.pointed_at, stage),
            Input::Pressed(button @ (hud::SWITCH_NOTATION | hud::SWITCH_FACES)) => {
                stage.switch(button as u8);
                self.suit(stage.reader());
            }
            Input::Pressed(hud::EXPORT) => {
                let (game, winners) = self
                    .ended
                    .as_ref()
                    .map_or((&self.game, None), |(game, winners)| (game, Some(&winners[..])));
                stage.export("pgn", pgn::write(game, &update.players, winners, self.notation));
            }
            _ => {}
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        let now = stage.now();
        if !self.pieces.are_moving(true, now) {
            self.landing.drain(..).for_each(|sound| stage.play(sound, 0.9, self.random.between(0.94, 1.06)));
        }

        let mut frame = Frame::new(layout::camera(stage.aspect()));
        frame.animating = self.pieces.are_moving(false, now);
        frame.nodes.extend(self.board.numbers(self.layout).chain(self.pieces.nodes(self.chosen, now)));

        if let Some(update) = &self.update {
            let hint = update.view.hint.filter(|_| update.turn.is_some());

            frame.nodes.extend(self.marks(update));
            frame.nodes.extend(hint.into_iter().flat_map(|hint| self.arrow.nodes(hint, self.layout)));
            frame.widgets = self.widgets(update, stage.reader().has_chinese_font);
        }
        frame
    }
}

impl TableView {
    /// A switch that is on gives the opposite of what this reader would get.
    fn suit(&mut self, reader: &Reader) {
        let is_on = |button: u32| reader.switches.contains(&(button as u8));
        let is_chinese = reader.language.starts_with("zh") != is_on(hud::SWITCH_NOTATION);

        self.notation = if is_chinese { Notation::Chinese } else { Notation::Wxf };
        self.pieces.shows_letters = is_on(hud::SWITCH_FACES);
    }
    fn click(&mut self, square: Option<Square>, stage: &mut Stage<Request<Move>>) {
        let may_move = self.update.as_ref().is_some_and(|update| !update.legal.is_empty());
        let position = self.game.position();
        let own = square.filter(|&square| {
            may_move && position.at(square).is_some_and(|piece| piece.side == position.turn)
        });

        self.try_move(square, stage);
        self.chosen = own.filter(|_| own != self.chosen);
    }

    fn try_move(&mut self, to: Option<Square>, stage: &mut Stage<Request<Move>>) {
        let wanted = self.chosen.zip(to).map(|(from, to)| Move { from, to });

        if let Some((update, wanted)) =
            self.update.as_ref().zip(wanted).filter(|(update, wanted)| update.legal.contains(wanted))
        {
            stage.send(&update.play(wanted));
            self.chosen = None;
        }
    }

    /// The last move, a general in check, and where the chosen piece can go.
    fn marks(&self, update: &Update) -> Vec<Node> {
        let position = self.game.position();
        let mut marks = Vec::new();
        let mut mark = |square: Square, colour: Colour| {
            // Where the last piece came from is a ring, which no dot of a legal move can be taken for.
            let shape = match position.at(square) {
                Some(_) => Node::new(self.halo).scaled(1.08),
                None if colour == palette::AZURE => Node::new(self.halo).scaled(0.55),
                None => Node::new(self.dot),
            };
            let height = 0.02 + 0.002 * marks.len() as f32;
            marks.push(shape.tinted(colour).glowing(1.0).at(self.layout.position(square) + Vec3::Y * height));
        };

        for square in self.game.moves.last().iter().flat_map(|last| [last.from, last.to]) {
            mark(square, palette::AZURE);
        }
        if position.is_check() {
            mark(position.general(position.turn), palette::VERMILION);
        }
        for legal in update.legal.iter().filter(|legal| Some(legal.from) == self.chosen) {
            mark(
                legal.to,
                if Some(legal.to) == self.pointed_at { palette::PINE } else { palette::HILL_GREEN },
            );
        }
        if let Some(square) = self
            .chosen
            .or(self.pointed_at)
            .filter(|&square| update.legal.iter().any(|legal| legal.from == square))
        {
            mark(square, palette::HILL_GREEN);
        }
        marks
    }
}
