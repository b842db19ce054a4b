//! Runs a table game's rules as a live game: turns, forfeits, and who is told what.

use std::collections::BTreeSet;

use super::{Ending, Request, Rules, Update, UpdateOf};
use crate::live::{Delivery, Event, Host, LiveGame, Outcome, Thinking};
use crate::{Member, Random, Seat, Text};

/// The [`LiveGame`] that the rules `R` imply.
pub struct Referee<R: Rules> {
    settings: R::Settings,
    random: Random,
    round: Option<Round<R>>,
}

/// The game, once it has started.
struct Round<R> {
    rules: R,
    ply: u32,
    over: bool,
    players: Vec<Member>,
    spectators: BTreeSet<Member>,
}

impl<R: Rules> LiveGame for Referee<R> {
    type Settings = R::Settings;
    type Request = Request<R::Action>;
    type Update = UpdateOf<R>;

    fn new(settings: R::Settings, random: Random) -> Result<Self, String> {
        R::check(&settings)?;
        Ok(Self { settings, random, round: None })
    }

    fn handle(&mut self, event: Event<Self::Request>, host: &mut Host<Self::Update>) {
        if let Event::Started(players) = &event {
            let round = self.round.insert(Round {
                rules: R::setup(&self.settings, players.len(), &mut self.random),
                ply: 0,
                over: false,
                players: players.iter().map(|player| player.member).collect(),
                spectators: BTreeSet::new(),
            });
            return round.publish(round.rules.ending(), host);
        }

        let Some(round) = self.round.as_mut().filter(|round| !round.over) else { return };
        match event {
            Event::Request(member, Request::Play { ply, action }) => {
                if round.allows(member, ply, &action) {
                    round.rules.apply(action, &mut self.random);
                    round.ply += 1;
                    round.publish(round.rules.ending(), host);
                } else {
                    // The sender's view is out of date, or guessed wrong: put it right.
                    round.tell(member, host);
                }
            }
            Event::Request(member, Request::Resign) => round.forfeit(member, "yanwu-resigned", host),
            Event::PlayerEscaped(member) => round.forfeit(member, "yanwu-escaped", host),
            Event::PlayerReconnected(member) => round.tell(member, host),
            Event::SpectatorJoined(member) => {
                round.spectators.insert(member);
                round.tell(member, host);
            }
            Event::SpectatorLeft(member) => {
                round.spectators.remove(&member);
            }
            _ => {}
        }
    }

    fn think(_: Member, update: &Self::Update, thinking: &mut Thinking) -> Option<Self::Request> {
        if update.legal.is_empty() {
            return None;
        }
        R::think(&update.view, &update.legal, thinking).map(|action| update.play(action))
    }
}

impl<R: Rules> Round<R> {
    fn seats(&self) -> impl Iterator<Item = (Seat, Member)> {
        self.players.iter().zip(0..).map(|(&member, number)| (Seat(number), member))
    }

    fn seat_of(&self, member: Member) -> Option<Seat> {
        self.seats().find(|&(_, sitter)| sitter == member).map(|(seat, _)| seat)
    }

    fn allows(&self, member: Member, ply: u32, action: &R::Action) -> bool {
        ply == self.ply
            && self.seat_of(member) == Some(self.rules.turn())
            && self.rules.legal_actions().contains(action)
    }

    fn forfeit(&mut self, loser: Member, reason: &str, host: &mut Host<UpdateOf<R>>) {
        let winners = self.seats().filter(|&(_, member)| member != loser).map(|(seat, _)| seat).collect();
        self.publish(Some(Ending { winners, reason: Text::new(reason).with("name", loser) }), host);
    }

    /// Tells everyone the position, and the host the ending if there is one.
    fn publish(&mut self, ending: Option<Ending>, host: &mut Host<UpdateOf<R>>) {
        self.over = ending.is_some();

        for (seat, member) in self.seats() {
            host.send([member], self.update(Some(seat)), Delivery::Reliable);
        }
        if !self.spectators.is_empty() {
            host.send(self.spectators.iter().copied(), self.update(None), Delivery::Reliable);
        }

        if let Some(Ending { winners, reason }) = ending {
            let winners = winners.iter().map(|seat| self.players[seat.index()]).collect();
            host.finish(Outcome { winners, reason });
        }
    }

    fn tell(&self, member: Member, host: &mut Host<UpdateOf<R>>) {
        host.send([member], self.update(self.seat_of(member)), Delivery::Reliable);
    }

    fn update(&self, seat: Option<Seat>) -> UpdateOf<R> {
        let turn = (!self.over).then(|| self.rules.turn());
        let legal = if turn.is_some() && turn == seat { self.rules.legal_actions() } else { Vec::new() };

        Update {
            ply: self.ply,
            players: self.players.clone(),
            seat,
            turn,
            legal,
            view: self.rules.view(seat),
        }
    }
}
