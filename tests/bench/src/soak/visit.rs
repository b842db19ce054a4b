//! One visit: someone signs in, spends a moment in the lobby, and goes to a table or a zone.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use tokio::time::timeout;
use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_protocol::{
    AccountId, Channel, ChatRequest, Credentials, GameListing, LobbyEvent, LobbyRequest, MatchRequest, Pass,
    Password, PeopleRequest, Secret, SideId, TableId,
};
use yanwu_sdk::live::Strength;
use yanwu_services::Catalogue;

use super::stay::Stay;
use super::tally::Tally;

/// Past this, a visit has hung.
const VISIT_WITHIN: Duration = Duration::from_secs(120);
/// A search takes the computer after this long.
const SEARCH_FOR: Duration = Duration::from_secs(3);
/// Long enough that the same account is not at two tables at once.
const COME_BACK_AFTER: Duration = Duration::from_secs(20);

/// Visits take these in turn for each game, so that even a short run has them all.
const ROUTES: [Route; 6] =
    [Route::Computer, Route::Watch, Route::QuickMatch, Route::QuickMatch, Route::Join, Route::Join];

#[derive(Clone, Copy, Debug)]
enum Route {
    Computer,
    Watch,
    QuickMatch,
    Join,
}

/// Someone who has been before.
struct Regular {
    account: AccountId,
    token: Secret,
    /// A guest has none.
    name: Option<String>,
    left_at: Instant,
}

/// What all visits share.
pub struct Venue {
    pub server: Endpoint,
    pub catalogue: Catalogue,
    pub tally: Tally,
    regulars: Mutex<Vec<Regular>>,
    visits: AtomicUsize,
}

impl Venue {
    pub fn new(server: Endpoint, catalogue: Catalogue) -> Self {
        Self { server, catalogue, tally: Tally::default(), regulars: Mutex::default(), visits: 0.into() }
    }

    pub async fn visit(&self, closing_time: Instant) {
        let number = self.visits.fetch_add(1, Ordering::Relaxed);
        let visited = timeout(VISIT_WITHIN, self.come_and_go(number, closing_time)).await;

        if let Err(error) = visited.context("it hung").flatten() {
            self.tally.mishap(format!("visit {number} failed: {error:#}"));
        }
    }

    async fn come_and_go(&self, number: usize, closing_time: Instant) -> Result<()> {
        let (mut lobby, name) = self.sign_in(number).await?;

        // A game's world is a destination of its own.
        let games = &lobby.state().games;
        let worlds = games.iter().filter(|game| !game.zones.is_empty());
        let destinations: Vec<_> =
            games.iter().map(|game| (game, false)).chain(worlds.map(|game| (game, true))).collect();
        let (game, is_world) = destinations[number / 2 % destinations.len()];
        let route = ROUTES[(number / 2 / destinations.len() * 2 + number % 2) % ROUTES.len()];

        let game = game.clone();
        self.mingle(&lobby, &game);
        let pass = match is_world {
            true => enter_world(&mut lobby, &game, route).await?,
            false => find_table(&mut lobby, &game, route).await?,
        };

        self.tally.count("visits", if pass.is_some() { "placed" } else { "refused" });
        if let Some(pass) = pass {
            let stay = Stay::new(self, &game.manifest.id, is_world, lobby.state().me.account)?;
            stay.see_through(&mut lobby, &pass, closing_time).await?;
        }

        let me = &lobby.state().me;
        let regular = Regular { account: me.account, token: me.token.clone(), name, left_at: Instant::now() };
        self.regulars.lock().expect("no visitor panics").push(regular);
        Ok(())
    }

    /// Returns its name too, unless it is a guest.
    async fn sign_in(&self, number: usize) -> Result<(Lobby, Option<String>)> {
        let password = || Password("a password for the soak".to_owned());

        let (kind, credentials, name) = match self.take_regular().filter(|_| rand::random_bool(0.5)) {
            Some(Regular { name: Some(name), .. }) if rand::random() => {
                ("password", Credentials::Password { name: name.clone(), password: password() }, Some(name))
            }
            Some(Regular { token, name, .. }) => ("token", Credentials::Token(token), name),
            None if number.is_multiple_of(3) => {
                let name = format!("visitor {number}");
                ("sign_up", Credentials::Register { name: name.clone(), password: password() }, Some(name))
            }
            None => ("guest", Credentials::Guest, None),
        };

        self.tally.count("sign_ins", kind);
        Ok((Lobby::sign_in(&self.server, credentials).await.context("signing in")?, name))
    }

    fn take_regular(&self) -> Option<Regular> {
        let mut regulars = self.regulars.lock().expect("no visitor panics");
        let index = regulars.iter().rposition(|regular| regular.left_at.elapsed() > COME_BACK_AFTER)?;

        Some(regulars.remove(index))
    }

    fn mingle(&self, lobby: &Lobby, game: &GameListing) {
        let (me, room) = (lobby.state().me.account, game.rooms[0].id);
        let regulars = self.regulars.lock().expect("no visitor panics");
        let other = regulars.choose(&mut rand::rng()).map_or(me, |regular| regular.account);

        let say = |channel| ChatRequest::Say(channel, format!("hello from {}", me.0)).into();
        let pastimes: [LobbyRequest; 7] = [
            say(Channel::Lobby),
            say(Channel::Room(room)),
            say(Channel::Private(other)),
            PeopleRequest::Befriend(other).into(),
            LobbyRequest::Career { of: other, page: 0 },
            LobbyRequest::Leaderboard { game: game.manifest.id.clone(), page: 0 },
            LobbyRequest::Featured,
        ];

        lobby.send(LobbyRequest::Browse(Some(room.into())));
        pastimes.into_iter().filter(|_| rand::random_bool(0.4)).for_each(|request| lobby.send(request));
    }
}

async fn enter_world(lobby: &mut Lobby, game: &GameListing, route: Route) -> Result<Option<Pass>> {
    let id = game.manifest.id.clone();

    lobby.send(match (route, game.zones[1..].choose(&mut rand::rng())) {
        (Route::Watch, Some(zone)) => LobbyRequest::WatchZone { game: id, zone: zone.name.clone() },
        _ => LobbyRequest::EnterWorld(id),
    });
    await_pass(lobby).await
}

async fn find_table(lobby: &mut Lobby, game: &GameListing, route: Route) -> Result<Option<Pass>> {
    let (id, room) = (game.manifest.id.clone(), game.rooms[0].id);
    let sides = game.manifest.sides.len().max(1) as u8;

    lobby.send(match route {
        Route::Computer => LobbyRequest::PlayComputer(id, Strength::Easy),
        Route::Watch => LobbyRequest::Watch { table: TableId { room, number: 1 }, password: None },
        Route::QuickMatch => MatchRequest::Queue(id).into(),
        Route::Join => {
            let (table, side) = (TableId { room, number: 9 }, SideId(rand::random_range(0..sides)));
            LobbyRequest::Join { table, side, password: None }
        }
    });

    match await_pass(lobby).await? {
        None if lobby.state().search.is_some() => {
            lobby.send(MatchRequest::TakeBots(Strength::Easy));
            await_pass(lobby).await
        }
        pass => Ok(pass),
    }
}

/// A refusal may be of the chat that went before, so only time tells that no pass is coming.
async fn await_pass(lobby: &mut Lobby) -> Result<Option<Pass>> {
    let waiting = async {
        loop {
            match lobby.next().await {
                Ok(LobbyEvent::Pass(pass)) => return Ok(pass),
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
    };
    timeout(SEARCH_FOR, waiting).await.ok().transpose().context("waiting for a pass")
}
