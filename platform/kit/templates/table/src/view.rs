//! A board on a tea table. The window adds the name plates, the clocks and the chat.

use yanwu_craft::{GridTable, Model};
use yanwu_sdk::glam::Quat;
use yanwu_sdk::palette::{AZURITE, VERMILION};
use yanwu_sdk::parts::Square;
use yanwu_sdk::table::{Request, UpdateOf};
use yanwu_sdk::view::{Anchor, EffectId, Emphasis, Frame, Input, MeshId, Node, Stage, View, Widget};
use yanwu_sdk::{Colour, Seat, Text};

use crate::rules::Game;

pub struct Board {
    table: GridTable,
    marks: [MeshId; 2],
    sparks: EffectId,
    update: Option<UpdateOf<Game>>,
}

impl View for Board {
    type Request = Request<Square>;
    type Update = UpdateOf<Game>;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        let cross = Model::block(0.8, 0.1, 0.14, VERMILION).in_ring(4).turned(Quat::from_rotation_y(0.785));
        let rim = [(0.33, 0.0), (0.33, 0.1), (0.2, 0.1), (0.2, 0.0)];

        Self {
            table: GridTable::set_out(stage, 3, 3),
            marks: [cross, Model::lathe(&rim, 40, AZURITE).faceted()].map(|model| stage.add_mesh(model)),
            sparks: crate::ASSETS.effect("sparks.toml", stage),
            update: None,
        }
    }

    fn receive(&mut self, update: Self::Update, stage: &mut Stage<Self::Request>) {
        self.table.follow(&update, stage);
        for square in update.view.line_of(3).into_iter().flat_map(|(_, line)| line) {
            stage.burst(self.sparks, self.table.place(Node::empty(), square).transform);
        }
        self.update = Some(update);
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        if let (Some(clicked), Some(update)) = (self.table.clicked(&input), &self.update)
            && let Some(request) = update.choose(|&square| square == clicked)
        {
            stage.send(&request);
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        let mut frame = self.table.frame(stage);
        let Some(update) = &self.update else { return frame };
        let mark = |square, seat: Seat| self.table.place(Node::new(self.marks[seat.index()]), square);

        frame.nodes.extend(update.view.pieces().map(|(square, &seat)| mark(square, seat).outlined(1.0)));
        if let Some(me) = update.seat.filter(|_| !update.legal.is_empty()) {
            let aim = self.table.pointed_at().filter(|square| update.legal.contains(square));
            frame.nodes.extend(aim.map(|square| mark(square, me).tinted(Colour::WHITE.with_opacity(0.4))));
            frame.widgets.push((Anchor::Top, Widget::Text(Text::new("your-turn"), Emphasis::Strong)));
        }
        frame
    }
}
