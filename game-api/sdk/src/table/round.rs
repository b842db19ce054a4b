//! One game from its setup to its ending: the rules, with the clocks and the offers around them.

use std::time::Duration;

use super::clocks::Clocks;
use super::messages::Notice;
use super::offers::Offers;
use super::{Ending, Offer, Request, Rules, Update, UpdateOf, Viewer};
use crate::live::Clock;
use crate::{Member, Player, Random, Seat, Text};

/// A game that lasts this long is drawn, which bounds its journal.
const MAX_PLIES: u32 = 10_000;

pub struct Round<R: Rules> {
    pub rules: R,
    pub random: Random,
    pub ending: Option<Ending>,
    pub players: Vec<Player>,
    pub clocks: Option<Clocks>,
    pub ply: u32,
    offers: Offers,
    /// What the position alone does not show. It stands until this seat acts again.
    news: Option<(Seat, Notice)>,
    history: Vec<(Seat, R::Action)>,
    /// The opening, and the game just after each prop, with the length of the history then. A take-back plays
    /// the history again from the last one that it keeps, since a prop may be slow to work out.
    checkpoints: Vec<(usize, (R, Random))>,
}

impl<R: Rules> Round<R> {
    pub fn new(settings: &R::Settings, players: &[Player], clock: Option<Clock>, mut random: Random) -> Self {
        let rules = R::setup(settings, players.len(), &mut random);
        // Gaps between the host's seats do not reach the rules.
        let players: Vec<_> =
            players.iter().zip(0..).map(|(player, seat)| Player { seat: Seat(seat), ..*player }).collect();

        Self {
            ending: rules.ending(),
            clocks: clock.map(|clock| Clocks::new(clock, players.len())),
            ply: 0,
            offers: Offers::default(),
            news: None,
            history: Vec::new(),
            checkpoints: vec![(0, (rules.clone(), random.clone()))],
            rules,
            random,
            players,
        }
    }

    pub fn seat_of(&self, member: Member) -> Option<Seat> {
        self.players.iter().find(|player| player.member == member).map(|player| player.seat)
    }

    /// Returns whether the request changed anything.
    pub fn grant(&mut self, seat: Seat, request: Request<R::Action>, now: Duration) -> bool {
        match request {
            Request::Play { ply, action } if self.allows(seat, ply, &action) => self.play(action, now),
            Request::Resign if R::CAN_RESIGN => self.forfeit(seat, "yanwu-resigned"),
            Request::Offer(offer) if self.may_offer(seat, offer) => self.offer(seat, offer),
            Request::Answer { number, accept } if self.offers.answer(seat, number, accept) => {}
            _ => return false,
        }

        match self.offers.take_agreed() {
            Some((Offer::Draw, _)) => self.ending = Some(Ending::drawn(Text::new("yanwu-draw-agreed"))),
            Some((Offer::TakeBack, seat)) => self.take_back(seat),
            None => {}
        }
        true
    }

    pub fn play(&mut self, action: R::Action, now: Duration) {
        let seat = self.rules.turn();

        if let Some(clocks) = &mut self.clocks {
            clocks.punch(seat, now);
        }
        self.offers.lapse(seat);
        self.news.take_if(|(about, _)| *about == seat);
        self.history.push((seat, action.clone()));
        self.rules.apply(action, &mut self.random);
        self.ply += 1;

        let too_long = || (self.ply >= MAX_PLIES).then(|| Ending::drawn(Text::new("yanwu-too-long")));
        self.ending = self.rules.ending().or_else(too_long);
    }

    /// Returns whether the rules took it.
    pub fn use_prop(&mut self, seat: Seat, key: &str) -> bool {
        let (mut rules, mut random) = (self.rules.clone(), self.random.clone());
        if !rules.use_prop(seat, key, &mut random) {
            return false;
        }

        // While the turn stays where it was, a move that is on its way still counts.
        self.ply += u32::from(rules.turn() != self.rules.turn());
        self.checkpoints.pop_if(|(played, _)| *played == self.history.len());
        self.checkpoints.push((self.history.len(), (rules.clone(), random.clone())));
        (self.ending, self.rules, self.random) = (rules.ending(), rules, random);
        true
    }

    /// Whose turn it is.
    pub fn awaited(&self) -> Option<Member> {
        self.ending.is_none().then(|| self.players[self.rules.turn().index()].member)
    }

    pub fn time_out(&mut self, now: Duration) {
        let seat = self.rules.turn();
        let action = self.rules.on_timeout().filter(|action| self.rules.legal_actions().contains(action));
        let Some(action) = action else { return self.forfeit(seat, "yanwu-timed-out") };

        self.play(action, now);
        self.news = Some((seat, Notice::TimedOut(seat)));
    }

    pub fn forfeit(&mut self, loser: Seat, reason: &str) {
        let reason = Text::new(reason).with("name", self.players[loser.index()].member);
        self.ending = Some(Ending::won(self.others(loser).map(|player| player.seat), reason));
    }

    pub fn update(&self, viewer: Viewer, now: Duration) -> UpdateOf<R> {
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let turn = self.ending.is_none().then(|| self.rules.turn());
        let mut notices =
            Vec::from_iter(self.clocks.as_ref().map(|clocks| Notice::Clocks(clocks.readings(now))));

        if let Some(seat) = seat.filter(|_| turn.is_some()) {
            let possible = R::OFFERS.iter().filter(|&&offer| self.may_offer(seat, offer));
            notices.extend(possible.copied().map(Notice::MayOffer));
            notices.extend(R::CAN_RESIGN.then_some(Notice::MayResign));
            notices.extend(self.offers.notice(seat).or_else(|| Some(self.news.clone()?.1)));
        }

        Update {
            ply: self.ply,
            players: self.players.iter().map(|player| player.member).collect(),
            seat,
            turn,
            winners: self.ending.as_ref().map(|ending| ending.winners.clone()),
            legal: if turn.is_some() && turn == seat { self.rules.legal_actions() } else { Vec::new() },
            view: self.rules.view(viewer),
            notices,
        }
    }

    fn allows(&self, seat: Seat, ply: u32, action: &R::Action) -> bool {
        ply == self.ply && seat == self.rules.turn() && self.rules.legal_actions().contains(action)
    }

    fn may_offer(&self, seat: Seat, offer: Offer) -> bool {
        let is_possible = offer != Offer::TakeBack || self.last_action_of(seat).is_some();
        R::OFFERS.contains(&offer) && is_possible && self.offers.allow(seat, offer)
    }

    fn offer(&mut self, seat: Seat, offer: Offer) {
        let others: Vec<Player> = self.others(seat).collect();
        let number = self.offers.make(offer, seat, others.iter().map(|player| player.seat).collect());

        // The computer lets anyone think again, and plays every game out.
        for computer in others.iter().filter(|player| player.is_computer) {
            self.offers.answer(computer.seat, number, offer == Offer::TakeBack);
        }
    }

    fn take_back(&mut self, seat: Seat) {
        self.history.truncate(self.last_action_of(seat).unwrap_or_default());
        self.checkpoints.retain(|&(played, _)| played <= self.history.len());
        let &(played, ref checkpoint) = self.checkpoints.last().expect("the opening is always kept");
        (self.rules, self.random) = checkpoint.clone();

        for (_, action) in &self.history[played..] {
            self.rules.apply(action.clone(), &mut self.random);
        }
        self.ply += 1;
        self.news = Some((seat, Notice::TookBack(seat)));
    }

    fn last_action_of(&self, seat: Seat) -> Option<usize> {
        self.history.iter().rposition(|(mover, _)| *mover == seat)
    }

    fn others(&self, seat: Seat) -> impl Iterator<Item = Player> {
        self.players.iter().copied().filter(move |player| player.seat != seat)
    }
}
