//! The players, the score, what each has said, and the buttons for one's own turn.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Align, Anchor, Canvas, Choice, Emphasis, Label, Plate, Widget, Words};
use yanwu_sdk::{Picture, Text, palette};

use super::layout::shown_action;
use super::{TableView, Update, counter};
use crate::combination::{Combination, Kind};
use crate::table::{Action, HIGHEST_BID, SEATS, Table};

/// A bid's button has its points as its id.
pub const PASS: u32 = 10;
pub const HINT: u32 = 11;
pub const PLAY: u32 = 12;

impl TableView {
    pub(super) fn widgets(&self, update: &Update) -> Vec<(Anchor, Widget)> {
        let (view, mut widgets) = (&update.view, Vec::new());

        for (seat, &player) in update.players.iter().enumerate() {
            let note = |key| Text::new(key).with("cards", view.counts[seat]);
            let plate = match view.table.landlord {
                None => Plate::new(player).noting(note("holding")),
                Some(landlord) if landlord == seat => {
                    Plate::new(player).noting(note("landlord")).coloured(palette::GOLD)
                }
                Some(_) => Plate::new(player).noting(note("peasant")).coloured(palette::HILL_GREEN),
            };
            let anchor = [Anchor::BottomLeft, Anchor::TopRight, Anchor::TopLeft][self.layout.place(seat)];

            widgets.push((anchor, Widget::Player(plate)));
            widgets.extend(view.table.doubled[seat].then(|| (anchor, doubled())));
        }

        widgets
            .extend(standing(&view.table).map(|text| (Anchor::Side, Widget::Text(text, Emphasis::Normal))));
        widgets.extend(view.outstanding.map(|cards| (Anchor::Side, counter::widget(cards.tally()))));
        if !update.legal.is_empty() {
            widgets.push((Anchor::Centre, Widget::Buttons(self.buttons(update))));
        }
        widgets
    }

    pub(super) fn labels(&self, update: &Update) -> Vec<Label> {
        let label =
            |at, text, emphasis, colour| Label { at, text: Some((text, emphasis)), bar: None, colour };

        let said = (0..SEATS).filter_map(|seat| {
            let at = self.layout.speech(seat) + Vec3::Z * 0.4;
            let text = match shown_action(&update.view, seat)? {
                Action::Pass if update.view.table.landlord.is_none() => Text::new("no-bid"),
                Action::Pass => Text::new("pass"),
                Action::Bid(points) => bid(points),
                Action::Play(cards) => {
                    // Only what is worth a shout is named, beside its cards.
                    let name = Text::new(fanfare(Combination::of(cards.tally())?)?);
                    return Some(label(at + Vec3::Z * 1.55, name, Emphasis::Normal, palette::DUSK));
                }
            };
            Some(label(at, text, Emphasis::Strong, palette::PAPER))
        });

        let advice = self.advice(update).map(|key| {
            label(
                self.layout.speech(self.layout.0) + Vec3::Z * 1.35,
                Text::new(key),
                Emphasis::Normal,
                palette::PAPER,
            )
        });
        let landlord = update.view.table.landlord.map(|seat| {
            label(self.layout.title(seat), Text::new("the-landlord"), Emphasis::Strong, palette::GOLD)
        });
        said.chain(advice).chain(landlord).collect()
    }

    fn advice(&self, update: &Update) -> Option<&'static str> {
        let is_leading = update.view.table.last.is_none();

        Some(match update.legal[..] {
            [] => return None,
            _ if update.view.table.landlord.is_none() => "your-bid",
            [Action::Pass] => "cannot-beat",
            _ if self.chosen.is_empty() && is_leading => "your-lead",
            _ if self.chosen.is_empty() => "your-turn",
            _ if update.legal.contains(&Action::Play(self.chosen)) => return None,
            _ if Combination::of(self.chosen.tally()).is_none() => "not-a-play",
            _ => "too-weak",
        })
    }

    fn buttons(&self, update: &Update) -> Vec<Choice> {
        let button = |id, label, action| Choice::new(id, label).enabled(update.legal.contains(&action));

        if update.view.table.landlord.is_none() {
            let bids = (1..=HIGHEST_BID)
                .map(|points| button(points.into(), bid(points), Action::Bid(points)).strong());
            return [button(PASS, Text::new("no-bid"), Action::Pass)].into_iter().chain(bids).collect();
        }

        let (pass, must_pass) =
            (button(PASS, Text::new("pass"), Action::Pass), update.legal == [Action::Pass]);
        vec![
            if must_pass { pass.strong() } else { pass },
            Choice::new(HINT, Text::new("hint")).enabled(!must_pass),
            button(PLAY, Text::new("play"), Action::Play(self.chosen)).strong(),
        ]
    }
}

fn bid(points: u8) -> Text {
    Text::new("bid").with("points", points)
}

/// A tag for under the plate of a player who has used a doubling card.
fn doubled() -> Widget {
    const SIZE: Vec2 = Vec2::new(92.0, 24.0);
    let (middle, mut tag) = (SIZE / 2.0, Picture::default());
    let words = Words::new(Text::new("doubled"), middle, 13.0, palette::PAPER).aligned(Align::Centre);

    for (inset, colour) in [(0.0, palette::GOLD), (3.0, palette::LACQUER)] {
        tag.stroke([(middle.y, middle.y), (SIZE.x - middle.y, middle.y)], SIZE.y - inset, colour);
    }
    Widget::Canvas(Canvas::new(0, SIZE, tag).with_words(vec![words]).bare().ignoring_clicks())
}

fn standing(table: &Table) -> Option<Text> {
    if table.landlord.is_none() {
        return (table.redeals > 0).then(|| Text::new("redealt"));
    }
    let (bid, points) = (i64::from(table.bid), i64::from(table.points()));
    Some(Text::new("points").with("bid", bid).with("times", points / bid.max(1)))
}

fn fanfare(play: Combination) -> Option<&'static str> {
    match play.kind {
        Kind::Bomb => Some("bomb"),
        Kind::Rocket => Some("rocket"),
        _ if play.length == 1 => None,
        Kind::Solo => Some("chain"),
        Kind::Pair => Some("chain-of-pairs"),
        _ => Some("aeroplane"),
    }
}
