//! The board: its lines, its river, and the numbers of its files.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};

use super::layout::{Layout, SPACING, point};
use crate::piece::Side;

const INK: Colour = Colour::hex(0x4A3320);
const THIN: f32 = 0.05;

pub struct Board {
    /// Red's numerals, which are Chinese if they can be drawn, and Black's.
    numerals: [Vec<MeshId>; 2],
}

impl Board {
    pub fn set_out(stage: &mut Stage<impl Message>) -> Self {
        let waves = Material::default().shaded_by(stage.add_shader("river.wgsl", include_str!("river.wgsl")));
        let lines = stage.add_parts([Part::new(lines()), Part::new(river()).made_of(waves)]);
        stage.add_scenery(Node::new(lines));

        let has_chinese = stage.reader().has_chinese_font;
        for (name, file) in [("楚  河", 2.0), ("漢  界", 6.0)].into_iter().filter(|_| has_chinese) {
            let name = Node::new(stage.add_lettering(name)).tinted(palette::PINE).scaled(0.95);
            stage.add_scenery(name.at(point(file, 4.5) + Vec3::Y * 0.012));
        }

        let numerals = [if has_chinese { "一二三四五六七八九" } else { "123456789" }, "123456789"];
        Self {
            numerals: numerals
                .map(|all| all.chars().map(|one| stage.add_lettering(&one.to_string())).collect()),
        }
    }

    /// Each side numbers the files from its own right.
    pub fn numbers(&self, Layout(near): Layout) -> impl Iterator<Item = Node> {
        Side::BOTH.into_iter().flat_map(move |side| {
            let (sign, margin) = if side == near { (1.0, 0.71) } else { (-1.0, 0.76) };

            self.numerals[side as usize].iter().zip(0_u8..).map(move |(&numeral, index)| {
                let at = point(8.0 - f32::from(index), -margin) * sign + Vec3::Y * 0.01;
                Node::new(numeral).tinted(INK).scaled(0.42).at(at)
            })
        })
    }
}

fn stroke(from: Vec3, to: Vec3, width: f32) -> Model {
    let middle = from.midpoint(to);
    let along = Quat::from_rotation_y((to.x - from.x).atan2(to.z - from.z));

    Model::block(width, 0.008, from.distance(to) + width, INK).turned(along).at(middle.x, 0.0, middle.z)
}

/// Red's half, and then the same turned round.
fn lines() -> Model {
    let line =
        |from: (f32, f32), to: (f32, f32), width| stroke(point(from.0, from.1), point(to.0, to.1), width);

    let ranks = (0..5_u8).map(f32::from).map(|rank| line((0.0, rank), (8.0, rank), THIN));
    let files = (1..8_u8).map(f32::from).map(|file| line((file, 0.0), (file, 4.0), THIN));
    let palace = [line((3.0, 0.0), (5.0, 2.0), THIN), line((5.0, 0.0), (3.0, 2.0), THIN)];
    let frame = [
        line((0.0, 0.0), (0.0, 9.0), THIN),
        line((-0.1, -0.1), (-0.1, 9.1), 0.09),
        line((-0.1, -0.1), (8.1, -0.1), 0.09),
    ];

    let posts = [(1.0, 2.0), (7.0, 2.0), (0.0, 3.0), (2.0, 3.0), (4.0, 3.0), (6.0, 3.0), (8.0, 3.0)];
    let corners = posts
        .into_iter()
        .flat_map(|post| [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|way| (post, way)));
    let brackets = corners.filter(|((file, _), (across, _))| (0.0..=8.0).contains(&(file + across))).map(
        |((file, rank), (across, up))| {
            let corner = (file + 0.08 * across, rank + 0.08 * up);
            let arm = |end| line(corner, end, 0.035);
            arm((corner.0 + 0.15 * across, corner.1)).with(arm((corner.0, corner.1 + 0.15 * up)))
        },
    );

    let half: Model = ranks.chain(files).chain(palace).chain(frame).chain(brackets).collect();
    half.clone().with(half.stretched(-1.0, 1.0, -1.0))
}

/// A wash of blue-green, with ripples.
fn river() -> Model {
    Model::sheet(Vec2::new(8.0 * SPACING, SPACING), 1, 1, Colour::hex(0xA9C8B4)).at(0.0, 0.003, 0.0)
}
