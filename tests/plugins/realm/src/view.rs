//! Shows the purse, and hails each zone that it is moved to.

use yanwu_sdk::Text;
use yanwu_sdk::view::{Anchor, Emphasis, Frame, Input, Stage, View, Widget};

use crate::{Request, Update};

#[derive(Default)]
pub(crate) struct Signpost {
    moves: u32,
    coins: u32,
}

impl View for Signpost {
    type Request = Request;
    type Update = Update;

    fn new(_: &mut Stage<Request>) -> Self {
        Self::default()
    }

    fn receive(&mut self, update: Update, _: &mut Stage<Request>) {
        if let Update::Loaded { coins, .. } | Update::Earned(coins) = update {
            self.coins = coins;
        }
    }

    fn moved(&mut self, stage: &mut Stage<Request>) {
        self.moves += 1;
        stage.send(&Request::Hail(self.moves));
    }

    fn input(&mut self, _: Input, _: &mut Stage<Request>) {}

    fn draw(&mut self, _: &mut Stage<Request>) -> Frame {
        let coins = Text::new("coins").with("coins", self.coins);

        let mut frame = Frame::default();
        frame.widgets.push((Anchor::BottomLeft, Widget::Text(coins, Emphasis::Strong)));
        frame
    }
}
