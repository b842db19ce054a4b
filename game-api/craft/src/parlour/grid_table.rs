//! A tea table whose board is ruled into squares.

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::live::Message;
use yanwu_sdk::palette;
use yanwu_sdk::parts::Square;
use yanwu_sdk::table::Update;
use yanwu_sdk::view::{Button, Camera, Frame, Input, Node, Ray, SoundId, Stage};

use super::{Parlour, Setting};
use crate::{Model, Synth};

/// Of the squares together, the longer way.
const WIDTH: f32 = 14.0;
const MARGIN: f32 = 0.7;
const LINE: f32 = 0.07;

/// All that a view needs to show a [`Grid`](yanwu_sdk::parts::Grid): the table, the camera, the sounds, and which
/// square is pointed at. Row 0 is the nearest.
#[derive(Debug)]
pub struct GridTable {
    parlour: Parlour,
    /// Columns and rows.
    count: Vec2,
    click: SoundId,
    ply: Option<u32>,
    pointed_at: Option<Square>,
}

impl GridTable {
    /// Lights the stage, and lays the table.
    pub fn set_out(stage: &mut Stage<impl Message>, columns: u8, rows: u8) -> Self {
        let count = Vec2::new(columns.into(), rows.into());
        let (side, size) = (WIDTH / count.max_element(), count * WIDTH / count.max_element());
        let setting = Setting {
            board: size + 2.0 * MARGIN,
            teapot: Vec2::new(11.4, -4.4),
            cups: &[Vec2::new(10.2, 0.0)],
            sprig: Vec2::new(-10.5, 5.6),
        };

        let line = |width, depth| Model::block(width, 0.01, depth, palette::TIMBER);
        let down = line(LINE, size.y + LINE).in_row(u32::from(columns) + 1, side);
        let across =
            (0..=rows).map(|row| line(size.x, LINE).at(0.0, 0.0, f32::from(row) * side - size.y / 2.0));
        let lines = stage.add_mesh(down.with(across.collect()));
        stage.add_scenery(Node::new(lines));

        Self {
            parlour: Parlour::set_out(stage, setting),
            count,
            click: stage.add_sound(Synth::default().ring(1250.0, 0.07, 0.8).thump(240.0, 0.06, 0.6)),
            ply: None,
            pointed_at: None,
        }
    }

    /// Call it with every update. It plays a click for each move, and marks the game's end.
    pub fn follow<V, A>(&mut self, update: &Update<V, A>, stage: &mut Stage<impl Message>) {
        if self.ply.replace(update.ply).is_some_and(|last| last != update.ply) {
            stage.play(self.click, 1.0, 0.94 + 0.03 * (update.ply * 3 % 5) as f32);
        }
        self.parlour.follow(update, stage);
    }

    /// Call it with all input. It returns the square that has been clicked, if one has.
    pub fn clicked(&mut self, input: &Input) -> Option<Square> {
        match *input {
            Input::Pointer { ray, .. } => self.pointed_at = self.square_under(ray),
            Input::PointerLeft => self.pointed_at = None,
            Input::ButtonDown(Button::Left, ray) => return self.square_under(ray),
            _ => {}
        }
        None
    }

    /// The square under the pointer.
    pub fn pointed_at(&self) -> Option<Square> {
        self.pointed_at
    }

    /// An empty frame, with the whole board in sight.
    pub fn frame(&self, stage: &Stage<impl Message>) -> Frame {
        let distance = 37.0 * (1.02 / stage.aspect()).max(1.0);
        Frame::new(Camera::new(Vec3::new(0.0, 0.87, 0.49) * distance, Vec3::ZERO, 0.5))
    }

    /// Stands a piece on a square. It should be made for a square of side 1.
    pub fn place(&self, piece: Node, square: Square) -> Node {
        let centre =
            (Vec2::new(square.column.into(), square.row.into()) + 0.5 - self.count / 2.0) * self.side();
        piece.scaled(self.side()).at(Vec3::new(centre.x, 0.0, -centre.y))
    }

    fn side(&self) -> f32 {
        WIDTH / self.count.max_element()
    }

    fn square_under(&self, ray: Ray) -> Option<Square> {
        let place = ray.at_height(0.0)?.xz() * Vec2::new(1.0, -1.0) / self.side() + self.count / 2.0;
        let is_on_board = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.count).all();

        is_on_board.then(|| Square::new(place.x as u8, place.y as u8))
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::parts::Grid;

    use super::*;

    #[test]
    fn a_click_on_a_piece_is_a_click_on_its_square_and_one_beside_the_board_is_none() {
        let mut stage = Stage::detached();
        let mut table = GridTable::set_out(&mut stage, 7, 6);
        let origin = table.frame(&stage).camera.eye;
        let click = |at: Vec3| {
            Input::ButtonDown(Button::Left, Ray { origin, direction: (at - origin).normalize(), pick: None })
        };

        for square in Grid::<()>::new(7, 6).squares() {
            let corner =
                table.place(Node::empty(), square).transform.transform_point3(Vec3::new(0.45, 0.0, -0.45));
            assert_eq!(table.clicked(&click(corner)), Some(square));
        }
        assert_eq!(table.clicked(&click(Vec3::new(0.0, 0.0, 6.2))), None);
    }
}
