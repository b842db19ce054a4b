//! Runs a table game's rules as a live game: which event does what, and who is told.

use super::round::Round;
use super::{Request, Rules, UpdateOf, Viewer, shell};
use crate::boundary::{Query, Response};
use crate::live::{Clock, Delivery, Event, Host, LiveGame, Outcome, Thinking};
use crate::{Member, Random, Seat, codec};

/// The timer that runs out with the clock of the player to act.
const FLAG: u32 = 0;

/// The [`LiveGame`] that the rules `R` imply.
pub struct Referee<R: Rules> {
    pub(super) settings: R::Settings,
    pub(super) random: Random,
    pub(super) round: Option<Round<R>>,
    clock: Option<Clock>,
}

impl<R: Rules> LiveGame for Referee<R> {
    type Settings = R::Settings;
    type Request = Request<R::Action>;
    type Update = UpdateOf<R>;

    fn new(settings: R::Settings, random: Random) -> Result<Self, String> {
        R::check(&settings)?;
        Ok(Self { settings, random, round: None, clock: None })
    }

    fn handle(&mut self, event: Event<Self::Request>, host: &mut Host<Self::Update>) {
        let awaited = self.awaited();

        match (event, &mut self.round) {
            (Event::Timed(clock), None) => self.clock = Some(clock),
            (Event::Started(players), None) => {
                let round = Round::new(&self.settings, &players, self.clock, self.random.clone());
                publish_position(self.round.insert(round), host);
            }
            (event, Some(round)) if round.ending.is_none() => referee(round, event, host),
            _ => host.unchanged(),
        }

        if self.awaited() != awaited {
            host.wait_for(self.awaited());
        }
    }

    fn think(_: Member, update: &Self::Update, thinking: &mut Thinking) -> Option<Self::Request> {
        if update.legal.is_empty() {
            return None;
        }
        // A bot that answers with nothing legal would leave the table waiting for ever.
        let choice =
            R::think(&update.view, &update.legal, thinking).filter(|action| update.legal.contains(action));

        choice.or_else(|| thinking.random.pick(&update.legal).cloned()).map(|action| update.play(action))
    }

    fn query(&mut self, query: Query) -> Result<Response, String> {
        shell::answer(self, query)
    }
}

impl<R: Rules> Referee<R> {
    pub(crate) fn awaited(&self) -> Option<Member> {
        self.round.as_ref()?.awaited()
    }

    pub(crate) fn winners(&self) -> Option<Vec<Seat>> {
        Some(self.round.as_ref()?.ending.as_ref()?.winners.clone())
    }
}

fn referee<R: Rules>(round: &mut Round<R>, event: Event<Request<R::Action>>, host: &mut Host<UpdateOf<R>>) {
    let ply = round.ply;

    match event {
        Event::Request(member, request) => {
            if !round.seat_of(member).is_some_and(|seat| round.grant(seat, request, host.now())) {
                // The sender's view is out of date, or guessed wrong: put it right.
                return remind(round, member, host);
            }
        }
        Event::PlayerEscaped(member) => match round.seat_of(member) {
            Some(seat) => round.forfeit(seat, "yanwu-escaped"),
            None => return host.unchanged(),
        },
        Event::PropUsed(member, key) => return take_prop(round, member, &key, host),
        Event::Timer(FLAG) => round.time_out(host.now()),
        Event::PlayerReconnected(member) | Event::SpectatorJoined(member) => {
            return remind(round, member, host);
        }
        _ => return host.unchanged(),
    }

    if round.ply == ply && round.ending.is_none() {
        tell_players(round, host);
    } else {
        publish_position(round, host);
    }
}

/// Whoever cannot see what a prop does is sent nothing, and so cannot tell that it was used.
fn take_prop<R: Rules>(round: &mut Round<R>, member: Member, key: &str, host: &mut Host<UpdateOf<R>>) {
    let (ply, now) = (round.ply, host.now());
    let seats = round.players.iter().map(|player| Viewer::Seat(player.seat));
    let viewers = seats.chain([Viewer::Spectator, Viewer::Replay]);
    let before: Vec<_> = viewers.map(|viewer| (viewer, codec::encode(&round.update(viewer, now)))).collect();

    if !round.seat_of(member).is_some_and(|seat| round.use_prop(seat, key)) {
        return host.unchanged();
    }
    host.accept_prop();
    if round.ply != ply || round.ending.is_some() {
        return publish_position(round, host);
    }

    for (viewer, before) in before {
        let update = round.update(viewer, now);

        match viewer {
            _ if codec::encode(&update) == before => {}
            Viewer::Seat(seat) => host.send([round.players[seat.index()].member], update, Delivery::Reliable),
            Viewer::Spectator => host.show_spectators(update),
            Viewer::Replay => host.record(update),
        }
    }
}

/// Switches the clocks, tells everyone, and ends the game if it is over.
fn publish_position<R: Rules>(round: &mut Round<R>, host: &mut Host<UpdateOf<R>>) {
    let now = host.now();

    match &mut round.clocks {
        Some(clocks) if round.ending.is_some() => clocks.stop(now),
        Some(clocks) => host.set_timer(FLAG, clocks.start(round.rules.turn(), now)),
        None => {}
    }

    tell_players(round, host);
    host.show_spectators(round.update(Viewer::Spectator, now));
    host.record(round.update(Viewer::Replay, now));

    if let Some(ending) = &round.ending {
        for (player, &score) in round.players.iter().zip(&ending.scores) {
            host.set_score(player.member, score);
        }
        let winners = ending.winners.iter().map(|seat| round.players[seat.index()].member).collect();
        host.finish(Outcome { winners, reason: ending.reason.clone() });
    }
}

fn tell_players<R: Rules>(round: &Round<R>, host: &mut Host<UpdateOf<R>>) {
    for player in &round.players {
        host.send([player.member], round.update(Viewer::Seat(player.seat), host.now()), Delivery::Reliable);
    }
}

fn remind<R: Rules>(round: &Round<R>, member: Member, host: &mut Host<UpdateOf<R>>) {
    let viewer = round.seat_of(member).map_or(Viewer::Spectator, Viewer::Seat);

    host.send([member], round.update(viewer, host.now()), Delivery::Reliable);
    host.unchanged();
}
