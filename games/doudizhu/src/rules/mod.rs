//! The rules: one round of bidding, and then plays that must beat the last, until a hand is empty.

use yanwu_sdk::live::Thinking;
use yanwu_sdk::table::{Ending, Rules, Viewer};
use yanwu_sdk::{Random, Seat, Text};

use crate::cards::{Cards, Tally};
use crate::combination::Combination;
use crate::settings::Settings;
use crate::table::{Action, HIGHEST_BID, SEATS, Table, View, are_allies, next};
use crate::{bot, props};

const DEALT: usize = 17;
/// Three players who have all walked away would otherwise pass for ever.
const MAX_REDEALS: u8 = 20;

#[derive(Clone)]
pub struct DouDizhu {
    hands: [Cards; SEATS],
    kitty: Cards,
    table: Table,
    /// Who has a card counter.
    counting: [bool; SEATS],
}

impl DouDizhu {
    fn new(hands: [Cards; SEATS], kitty: Cards, table: Table) -> Self {
        Self { hands, kitty, table, counting: [false; SEATS] }
    }

    fn deal(redeals: u8, random: &mut Random) -> Self {
        let mut deck: Vec<_> = Cards::DECK.iter().collect();
        random.shuffle(&mut deck);
        let part = |index: usize| deck.iter().copied().skip(index * DEALT).take(DEALT).collect();

        Self::new([0, 1, 2].map(part), part(SEATS), Table { redeals, ..Table::default() })
    }

    /// Each speaks once, unless someone bids the most.
    fn bid(&mut self, action: Action, random: &mut Random) {
        let table = &mut self.table;
        table.latest[table.turn] = Some(action);
        if let Action::Bid(points) = action {
            table.bid = points;
        }

        table.turn = next(table.turn);
        if table.turn != 0 && table.bid < HIGHEST_BID {
            return;
        }

        match table.latest.iter().position(|&said| said == Some(Action::Bid(table.bid))) {
            Some(landlord) => {
                (table.landlord, table.turn, table.latest) = (Some(landlord), landlord, [None; SEATS]);
                self.hands[landlord] = self.hands[landlord] + self.kitty;
            }
            None => *self = Self { counting: self.counting, ..Self::deal(table.redeals + 1, random) },
        }
    }

    fn play(&mut self, chosen: Cards) {
        let (seat, table) = (self.table.turn, &mut self.table);
        let hand = &mut self.hands[seat];
        let cards = if (chosen - *hand).is_empty() { chosen } else { hand.pick(chosen.tally()) };

        *hand = *hand - cards;
        table.last = Some((seat, cards));
        table.latest[seat] = Some(Action::Play(cards));
        table.played[seat] = table.played[seat] + cards;
        table.plays[seat] += 1;
        table.bombs += u8::from(table.to_beat().is_some_and(Combination::is_explosive));
        table.out = hand.is_empty().then_some(seat);
    }

    fn hand(&self) -> Cards {
        self.hands[self.table.turn]
    }

    /// It is worked out from what the player has seen, and so tells nothing of who holds what.
    fn outstanding(&self, viewer: Viewer) -> Option<Cards> {
        let Viewer::Seat(seat) = viewer else { return None };
        let gone = self.table.played.into_iter().chain([self.hands[seat.index()]]);

        self.counting[seat.index()].then(|| gone.fold(Cards::DECK, |left, cards| left - cards))
    }
}

impl Rules for DouDizhu {
    type Settings = Settings;
    type Action = Action;
    type View = View;

    fn setup(settings: &Settings, _players: usize, random: &mut Random) -> Self {
        match &settings.position {
            Some(set) => Self::new(set.hands, Cards::default(), set.table.clone()),
            None => Self::deal(0, random),
        }
    }

    fn turn(&self) -> Seat {
        Seat(self.table.turn as u16)
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.table.landlord.is_none() {
            return (self.table.bid + 1..=HIGHEST_BID).map(Action::Bid).chain([Action::Pass]).collect();
        }
        let plays = Combination::all_in(self.hand().tally(), self.table.to_beat());
        let pass = self.table.last.map(|_| Action::Pass);

        plays.into_iter().map(|play| Action::Play(self.hand().pick(play.cards))).chain(pass).collect()
    }

    fn apply(&mut self, action: Action, random: &mut Random) {
        match action {
            _ if self.table.landlord.is_none() => return self.bid(action, random),
            Action::Play(cards) => self.play(cards),
            _ => self.table.latest[self.table.turn] = Some(Action::Pass),
        }

        let table = &mut self.table;
        table.turn = next(table.turn);
        table.last.take_if(|(seat, _)| *seat == table.turn);
    }

    fn view(&self, viewer: Viewer) -> View {
        let sees_all = viewer == Viewer::Replay || self.table.out.is_some();
        let hand =
            |seat: usize| (sees_all || viewer == Viewer::Seat(Seat(seat as u16))).then_some(self.hands[seat]);

        View {
            table: self.table.clone(),
            counts: self.hands.map(Cards::len),
            hands: [0, 1, 2].map(hand),
            kitty: (sees_all || self.table.landlord.is_some()).then_some(self.kitty),
            outstanding: self.outstanding(viewer),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let table = &self.table;
        let Some(landlord) = table.landlord else {
            return (table.redeals > MAX_REDEALS).then(|| Ending::drawn(Text::new("nobody-bid")));
        };
        // A set position may give the lead to an empty hand.
        let out = table.out.or((table.last.is_none() && self.hand().is_empty()).then_some(table.turn))?;

        let score = |seat| {
            let points = table.points() * if seat == landlord { 2 } else { 1 };
            if are_allies(seat, out, landlord) { points } else { -points }
        };
        let reason = match (out == landlord, table.is_spring()) {
            (true, false) => "landlord-won",
            (true, true) => "landlord-spring",
            (false, false) => "peasants-won",
            (false, true) => "peasants-spring",
        };

        let winners = (0..SEATS).filter(|&seat| score(seat) > 0).map(|seat| Seat(seat as u16));
        Some(Ending::won(winners, Text::new(reason)).with_scores((0..SEATS).map(score)))
    }

    /// Passes, or if it must lead, plays its lowest card.
    fn on_timeout(&self) -> Option<Action> {
        if self.table.landlord.is_none() || self.table.last.is_some() {
            return Some(Action::Pass);
        }
        self.hand().iter().next().map(|lowest| Action::Play(self.hand().pick(Tally::of(lowest.rank(), 1))))
    }

    fn use_prop(&mut self, seat: Seat, key: &str, _: &mut Random) -> bool {
        let seat = seat.index();

        match key {
            props::COUNTER if !self.counting[seat] => self.counting[seat] = true,
            props::DOUBLER if self.table.may_double(seat) => self.table.doubled[seat] = true,
            _ => return false,
        }
        true
    }

    /// The other hands, and the kitty until the landlord has shown it.
    fn shuffle_secrets(&mut self, viewer: Viewer, random: &mut Random) {
        let others = self.hands.iter_mut().zip(0..).filter(|&(_, seat)| viewer != Viewer::Seat(Seat(seat)));
        let kitty = self.table.landlord.is_none().then_some(&mut self.kitty);
        let piles: Vec<_> = others.map(|(hand, _)| hand).chain(kitty).collect();
        let mut cards: Vec<_> = piles.iter().flat_map(|pile| pile.iter()).collect();

        random.shuffle(&mut cards);
        for pile in piles {
            *pile = cards.drain(..pile.iter().count()).collect();
        }
    }

    fn think(view: &View, _legal: &[Action], thinking: &mut Thinking) -> Option<Action> {
        bot::choose(view, thinking)
    }
}

#[cfg(test)]
mod tests;
