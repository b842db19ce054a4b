//! The players, whose turn it is, and the list of moves with its buttons.

use yanwu_sdk::view::{Anchor, Choice, Emphasis, Plate, Widget};
use yanwu_sdk::{Text, palette};

use super::{TableView, Update, pieces};
use crate::notation::Notation;
use crate::pgn;
use crate::piece::Side;

pub const SWITCH_NOTATION: u32 = 0;
pub const SWITCH_FACES: u32 = 1;
pub const EXPORT: u32 = 2;

impl TableView {
    pub(super) fn widgets(&self, update: &Update, has_chinese_font: bool) -> Vec<(Anchor, Widget)> {
        let mut widgets = Vec::new();

        for (&player, side) in update.players.iter().zip(Side::BOTH) {
            let name = Text::new(if side == Side::Red { "red" } else { "black" });
            let anchor = if side == self.layout.0 { Anchor::BottomRight } else { Anchor::TopLeft };
            widgets.push((
                anchor,
                Widget::Player(Plate::new(player).coloured(pieces::colour(side)).noting(name)),
            ));
        }

        if update.turn.is_some() && self.game.position().is_check() {
            widgets.push((
                Anchor::Top,
                Widget::Legend(palette::VERMILION, Text::new("check"), Emphasis::Strong),
            ));
        } else if !update.legal.is_empty() {
            widgets.push((Anchor::Top, Widget::Text(Text::new("your-turn"), Emphasis::Strong)));
        }

        let is_stuck =
            self.chosen.is_some_and(|chosen| update.legal.iter().all(|legal| legal.from != chosen));
        let hint = if is_stuck {
            Some("stuck")
        } else if update.turn.is_some() && update.view.hint.is_some() {
            Some("hinted")
        } else {
            (!update.legal.is_empty() && update.ply < 2).then_some("how-to-play")
        };
        widgets.extend(hint.map(|key| (Anchor::Top, Widget::Text(Text::new(key), Emphasis::Quiet))));

        widgets.extend(self.score_sheet(has_chinese_font).map(|widget| (Anchor::Side, widget)));
        widgets
    }

    fn score_sheet(&self, has_chinese_font: bool) -> [Widget; 2] {
        let rows = pgn::rounds(&self.game, self.notation)
            .into_iter()
            .map(|round| (0..3).map(|cell| Text::of(round.get(cell).map_or("", String::as_str))).collect());

        let other_notation = if self.notation == Notation::Chinese { "show-wxf" } else { "show-chinese" };
        let other_faces = if self.pieces.shows_letters { "show-characters" } else { "show-letters" };
        let switches = [(SWITCH_NOTATION, other_notation), (SWITCH_FACES, other_faces)]
            .into_iter()
            .filter(|_| has_chinese_font);
        let buttons =
            switches.chain([(EXPORT, "export")]).map(|(id, label)| Choice::new(id, Text::new(label)));

        [Widget::List(rows.collect()), Widget::Buttons(buttons.collect())]
    }
}
