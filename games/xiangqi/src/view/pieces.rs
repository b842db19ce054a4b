//! The pieces, each of which glides to wherever the game has put it.

use std::time::Duration;

use yanwu_craft::{Glide, Model};
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{MeshId, Node, Stage};
use yanwu_sdk::{Colour, palette};

use super::layout::{Layout, PIECE_HEIGHT, PIECE_RADIUS};
use crate::piece::{Kind, Piece, Side};
use crate::rules::Xiangqi;
use crate::square::Square;

const CHARACTERS: [&str; 2] = ["帥仕相傌俥炮兵", "將士象馬車砲卒"];
/// A captured piece leaves as its captor arrives.
const CAPTURE_DELAY: Duration = Duration::from_millis(220);

pub struct Pieces {
    disc: MeshId,
    ring: MeshId,
    /// By side and kind. There are none without a Chinese font.
    characters: Option<[Vec<MeshId>; 2]>,
    letters: [MeshId; 7],
    pub shows_letters: bool,
    /// In the order of their squares at the start.
    all: Vec<Figure>,
}

struct Figure {
    piece: Piece,
    /// There is none once it is captured.
    square: Option<Square>,
    glide: Glide,
}

impl Pieces {
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        let has_chinese = stage.reader().has_chinese_font;
        let mut carve = |all: &str| all.chars().map(|one| stage.add_lettering(&one.to_string())).collect();

        Self {
            characters: has_chinese.then(|| CHARACTERS.map(&mut carve)),
            letters: Kind::ALL.map(|kind| stage.add_lettering(&kind.letter().to_string())),
            disc: stage.add_mesh(disc()),
            ring: stage.add_mesh(ring(0.79, 0.85).stretched(PIECE_RADIUS, 1.0, PIECE_RADIUS)),
            shows_letters: false,
            all: Vec::new(),
        }
    }

    /// Sends each piece to its place in this game, or with no time given, puts it there.
    pub fn arrange(&mut self, game: &Xiangqi, layout: Layout, now: Option<Duration>) {
        let figure = |(square, piece)| Figure {
            piece,
            square: Some(square),
            glide: Glide::new(layout.position(square)),
        };
        let mut figures: Vec<_> = game.positions[0].pieces().map(figure).collect();
        let mut places: Vec<_> =
            game.positions[0].pieces().map(|(square, _)| layout.position(square)).collect();
        let mut losses = [0, 0];

        for played in &game.moves {
            for (figure, place) in figures.iter_mut().zip(&mut places) {
                if figure.square == Some(played.to) {
                    let side = figure.piece.side;
                    (figure.square, *place) = (None, layout.graveyard(side, losses[side as usize]));
                    losses[side as usize] += 1;
                } else if figure.square == Some(played.from) {
                    (figure.square, *place) = (Some(played.to), layout.position(played.to));
                }
            }
        }

        for (index, (figure, place)) in figures.iter_mut().zip(places).enumerate() {
            figure.glide = Glide::new(place);

            if let Some((shown, now)) = self.all.get(index).zip(now) {
                figure.glide = shown.glide;
                figure.glide.send(place, if figure.square.is_some() { now } else { now + CAPTURE_DELAY });
            }
        }
        self.all = figures;
    }

    /// Whether any piece, or with `on_board`, any that is in play, is on its way.
    pub fn are_moving(&self, on_board: bool, now: Duration) -> bool {
        self.all.iter().any(|figure| figure.glide.is_moving(now) && (figure.square.is_some() || !on_board))
    }

    pub fn nodes(&self, lifted: Option<Square>, now: Duration) -> impl Iterator<Item = Node> {
        self.all.iter().flat_map(move |Figure { piece, square, glide }| {
            let lift = if square.is_some() && *square == lifted { 0.35 } else { 0.0 };
            let (base, ink) = (glide.at(now) + Vec3::Y * lift, colour(piece.side));
            let top = base + Vec3::Y * (PIECE_HEIGHT + 0.008);

            let face = match self.characters.as_ref().filter(|_| !self.shows_letters) {
                Some(characters) => {
                    Node::new(characters[piece.side as usize][piece.kind as usize]).scaled(0.82)
                }
                None => Node::new(self.letters[piece.kind as usize]).scaled(0.98),
            };
            // Black's pieces are of a darker wood, so that the sides differ by more than hue.
            let wood = if piece.side == Side::Red { Colour::hex(0xFBF0D6) } else { Colour::hex(0x3B4540) };
            let disc = Node::new(self.disc).tinted(wood).glossy(0.12).outlined(1.0).at(base);

            let ink = if piece.side == Side::Red { ink } else { palette::PAPER };
            [disc, Node::new(self.ring).tinted(ink).at(top), face.tinted(ink).at(top)]
        })
    }
}

pub fn colour(side: Side) -> Colour {
    if side == Side::Red { Colour::hex(0xB8271D) } else { palette::INK }
}

/// A flat ring between two radii, facing up.
pub fn ring(inner: f32, outer: f32) -> Model {
    Model::lathe(&[(outer, 0.0), (inner, 0.0)], 40, Colour::WHITE)
}

/// Shaped like a drum.
fn disc() -> Model {
    let profile = [
        (0.86, 0.0),
        (0.97, 0.2),
        (1.0, 0.5),
        (0.98, 0.78),
        (0.93, 0.96),
        (0.89, 1.0),
        (0.85, 1.0),
        (0.0, 1.0),
    ];
    Model::lathe(&profile, 40, Colour::WHITE).stretched(PIECE_RADIUS, PIECE_HEIGHT, PIECE_RADIUS)
}
