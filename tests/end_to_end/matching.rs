//! Quick match, parties, invitations and tournaments.

use serde_json::json;
use yanwu_client::{Lobby, LobbyState, TableState};
use yanwu_protocol::{
    LobbyRequest, MatchRequest, Occasion, Plan, Show, TableFilter, TableOptions, TableQuery, TableRequest,
    TournamentRequest,
};
use yanwu_sdk::live::{Clock, Strength};

use crate::harness::*;

async fn pair(server: &Server) -> [Lobby; 2] {
    [member(&server.endpoint, "Ann").await, member(&server.endpoint, "Bo").await]
}

/// Both turn up, and their game starts.
async fn meet([ann, bo]: [Lobby; 2]) -> [Seated; 2] {
    let mut players = [ann.summoned().await, bo.summoned().await];

    for player in &mut players {
        player.until(TableState::is_running).await;
    }
    players
}

async fn accept(guest: &mut Lobby) {
    guest.until(|state| !state.invitations.is_empty()).await;
    guest.send(MatchRequest::Answer {
        invitation: *guest.state().invitations.keys().next().unwrap(),
        accepts: true,
    });
}

#[tokio::test]
async fn a_double_clicked_quick_match_makes_one_game_which_others_find_and_which_tells_its_turns() {
    let server = Server::start().await;
    let [mut ann, bo] = pair(&server).await;
    (0..2).for_each(|_| ann.send(MatchRequest::Queue("gomoku".into())));
    ann.until(|state| state.search.is_some()).await;
    bo.send(MatchRequest::Queue("gomoku".into()));

    let mut players = meet([ann, bo]).await;
    players.sort_by_key(|player| player.table.state().seat());
    players[0].lobby.until(|state| state.is_my_turn).await;
    players[0].place(0, 7, 7);
    players[1].lobby.until(|state| state.is_my_turn).await;
    players[0].lobby.until(|state| !state.is_my_turn).await;

    let (mut other, board) = (guest(&server.endpoint).await, players[0].pass.table);
    let filter = TableFilter { show: Show::Playing, search: "an".into(), ..TableFilter::default() };
    other.send(LobbyRequest::Browse(Some(TableQuery { room: board.room, filter, page: 0 })));
    other.send(LobbyRequest::Featured);
    other.until(|state| state.featured.is_some()).await;
    assert_eq!(other.state().tables.keys().collect::<Vec<_>>(), [&board]);
    assert_eq!(other.state().featured.as_ref().unwrap()[0].id, board);
}

#[tokio::test]
async fn a_party_that_takes_bots_fights_on_one_side() {
    let server = Server::start().await;
    let [mut ann, mut bo] = pair(&server).await;
    befriend(&mut ann, &mut bo).await;
    ann.send(MatchRequest::Invite(bo.account(), Occasion::Party));
    accept(&mut bo).await;
    ann.until(|state| state.party.len() == 2).await;

    ann.send(MatchRequest::Queue("armies".into()));
    bo.until(|state| state.search.is_some()).await;
    ann.send(MatchRequest::TakeBots(Strength::Easy));

    let sides = meet([ann, bo]).await.map(|player| player.table.state().seat().unwrap().0 % 2);
    assert_eq!(sides, [0, 0]);
}

#[tokio::test]
async fn an_owner_invites_a_player_and_fills_the_table_with_the_computer() {
    let server = Server::start().await;
    let [ann, mut bo] = pair(&server).await;
    let mut ann = Seated::from(ann, open(table("doudizhu", 0), TableOptions::default())).await;

    ann.lobby.send(MatchRequest::Invite(bo.account(), Occasion::Table(ann.pass.table)));
    accept(&mut bo).await;
    let bo = bo.summoned().await;
    ann.table.send(TableRequest::AddComputer(Strength::Easy));
    [&ann, &bo].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));

    ann.until(TableState::is_running).await;
    assert_eq!(bo.pass.table, table("doudizhu", 1));
}

#[tokio::test]
async fn a_tournament_keeps_its_points_and_its_game_under_way_over_a_restart() {
    let server = Server::start().await;
    let [mut ann, bo] = pair(&server).await;
    let options = TableOptions { clock: Some(Clock::PerMove { seconds: 300 }), ..TableOptions::default() };
    let plan =
        Plan { name: "春季赛".into(), game: "gomoku".into(), options, seconds_to_start: 0, seconds: 3600 };
    let points = |state: &LobbyState| {
        state.standings.iter().flat_map(|all| &all.entrants).map(|one| one.points).collect::<Vec<_>>()
    };

    ann.send(TournamentRequest::Organise(plan));
    ann.until(|state| state.standings.is_some()).await;
    let id = ann.state().standings.as_ref().unwrap().tournament.id;
    bo.send(TournamentRequest::Join(id));

    let [mut ann, bo] = meet([ann, bo]).await;
    bo.ask(json!("Resign"));
    ann.lobby.until(|state| points(state) == [2, 0]).await;
    let [ann, mut bo] = meet([ann.lobby, bo.lobby]).await;

    let _server = server.restart(|_| {}).await;
    let mut ann = Seated::from(ann.lobby.again().await, LobbyRequest::Return).await;
    ann.lobby.send(TournamentRequest::Follow(Some((id, 0))));
    ann.lobby.until(|state| points(state) == [2, 0]).await;
    assert_eq!(ann.lobby.state().standings.as_ref().unwrap().entrants[0].table, Some(ann.pass.table));

    bo.reattach().await;
    bo.ask(json!("Resign"));
    ann.lobby.until(|state| points(state) == [4, 0]).await;
}
