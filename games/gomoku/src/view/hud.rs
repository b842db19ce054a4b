//! The players' names, whose turn it is, and resigning.

use yanwu_sdk::view::{Anchor, Emphasis, Widget};
use yanwu_sdk::{Colour, Text, palette};

use super::Update;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    AskToResign,
    Resign,
    PlayOn,
}

#[derive(Default)]
pub struct Hud {
    confirming: bool,
}

impl Hud {
    pub fn press(&mut self, button: u32) -> Option<Choice> {
        let choice = [Choice::AskToResign, Choice::Resign, Choice::PlayOn].get(button as usize).copied();
        self.confirming = choice == Some(Choice::AskToResign);
        choice
    }

    pub fn widgets(&self, update: &Update) -> Vec<(Anchor, Widget)> {
        let mut widgets = Vec::new();

        for (&player, colour) in update.players.iter().zip([palette::INK, Colour::WHITE]) {
            widgets.push((Anchor::TopLeft, Widget::Legend(colour, Text::of(player), Emphasis::Normal)));
        }

        let Some(turn) = update.turn else { return widgets };
        let status = if update.seat == Some(turn) {
            Widget::Text(Text::new("your-turn"), Emphasis::Strong)
        } else {
            Widget::Text(Text::new("their-turn").with("name", update.players[turn.index()]), Emphasis::Quiet)
        };
        widgets.push((Anchor::Top, status));

        if update.seat.is_some() {
            if update.ply < 2 {
                widgets.push((Anchor::BottomLeft, Widget::Text(Text::new("how-to-play"), Emphasis::Quiet)));
            }
            widgets.extend(self.resigning().into_iter().map(|widget| (Anchor::BottomRight, widget)));
        }
        widgets
    }

    fn resigning(&self) -> Vec<Widget> {
        let button = |choice: Choice, key| Widget::Button(choice as u32, Text::new(key));

        if self.confirming {
            let question = Widget::Text(Text::new("resign-question"), Emphasis::Normal);
            vec![question, button(Choice::Resign, "resign-yes"), button(Choice::PlayOn, "resign-no")]
        } else {
            vec![button(Choice::AskToResign, "resign")]
        }
    }
}
