//! What people on different nodes can do together.

use yanwu_client::{Error, Lobby, LobbyState, TableState};
use yanwu_protocol::{
    Channel, ChatRequest, LobbyEvent, LobbyRequest, MatchRequest, Occasion, Place, Presence, Refusal,
    TableFilter, TableOptions, TableQuery, TableRequest, TournamentRequest,
};

use super::{Cluster, ENTRY, GOMOKU};
use crate::harness::*;
use crate::zones::{self, audit, earn, loaded, newcomer, purse, travel};

async fn strangers(cluster: &Cluster) -> [Lobby; 2] {
    [member(cluster.at(0), "Ann").await, member(cluster.at(1), "Bo").await]
}

/// Until some node has taken over the matching, whatever is asked of it is refused as busy.
async fn await_matching(lobby: &mut Lobby) {
    eventually(async || {
        lobby.send(TournamentRequest::List);
        loop {
            match lobby.next().await {
                Ok(LobbyEvent::Tournament(_)) => return true,
                Err(Error::Refused(Refusal::Busy)) => return false,
                other => drop(other.unwrap()),
            }
        }
    })
    .await;
}

fn has_heard(state: &LobbyState, channel: Channel, text: &str) -> bool {
    state.chat.get(&channel).is_some_and(|lines| lines.iter().any(|line| line.text == text))
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn listings_presence_chat_and_invitations_span_nodes() {
    let mut cluster = Cluster::start(&[GOMOKU, GOMOKU]).await;
    let [mut ann, mut bo] = strangers(&cluster).await;
    let (board, friend) = (table("gomoku", 3), ann.account());
    befriend(&mut ann, &mut bo).await;

    ann.send(ChatRequest::Say(Channel::Lobby, "to all".into()));
    ann.send(ChatRequest::Say(Channel::Private(bo.account()), "to you".into()));
    bo.until(|state| has_heard(state, Channel::Lobby, "to all")).await;
    bo.until(|state| has_heard(state, Channel::Private(friend), "to you")).await;

    bo.send(LobbyRequest::Browse(Some(TableQuery {
        room: board.room,
        filter: TableFilter::default(),
        page: 0,
    })));
    let ann = Seated::from(ann, open(board, TableOptions::default())).await;
    bo.until(|state| state.presence[&friend] == Presence::At(Place { table: board, seated: true })).await;
    bo.until(|state| state.tables.get(&board).is_some_and(|listing| listing.seats[0].is_some())).await;
    bo.until(|state| state.crowds.get(&board.room) == Some(&1)).await;

    ann.lobby.send(MatchRequest::Invite(bo.account(), Occasion::Table(board)));
    bo.until(|state| !state.invitations.is_empty()).await;
    bo.send(MatchRequest::Answer {
        invitation: *bo.state().invitations.keys().next().unwrap(),
        accepts: true,
    });
    let mut bo = bo.summoned().await;

    [&ann, &bo].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    bo.until(TableState::is_running).await;
    ann.place(0, 7, 7);
    bo.stones(1).await;

    cluster.nodes[0].kill().await;
    bo.lobby.until(|state| state.presence[&friend] == Presence::Offline).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn quick_match_pairs_players_of_two_nodes_even_after_the_node_that_matched_has_died() {
    let mut cluster = Cluster::start(&[GOMOKU, GOMOKU, GOMOKU]).await;

    for (round, [one, other]) in [[0, 1], [1, 2]].into_iter().enumerate() {
        let mut players = [guest(cluster.at(one)).await, guest(cluster.at(other)).await];
        for player in &mut players {
            await_matching(player).await;
        }
        players[0].send(MatchRequest::Queue("gomoku".into()));
        players[0].until(|state| state.search.is_some()).await;
        players[1].send(MatchRequest::Queue("gomoku".into()));

        let [first, second] = players;
        for mut player in [first.summoned().await, second.summoned().await] {
            player.until(TableState::is_running).await;
        }

        if round == 0 {
            cluster.nodes[0].kill().await;
            eventually(async || cluster.nodes[1..].iter().all(|node| node.has_logged(&["a node has gone"])))
                .await;
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_table_goes_to_the_least_loaded_node_that_has_its_game() {
    let rooms = |games: &str| format!("cluster.role = 'rooms'\n{GOMOKU}\n{games}");
    let mut cluster = Cluster::start(&[ENTRY, &rooms(""), &rooms("[[plugin]]\nbundled = 'xiangqi'")]).await;
    let mut players = Vec::new();

    // A lobby that dials a room server ends up at the entry.
    for (game, number) in [("xiangqi", 1), ("xiangqi", 2), ("gomoku", 1), ("gomoku", 2)] {
        players.push(Seated::guest(cluster.at(1), sit(table(game, number), 0)).await);
    }
    assert!(players.iter().all(|player| player.lobby.state().server.address == cluster.at(0).address));
    assert_eq!(players.iter().map(|player| cluster.node_of(player)).collect::<Vec<_>>(), [2, 2, 1, 1]);

    let status = cluster.nodes[0].admin(&["status"]).await;
    assert!(status.contains(&format!("{}, 2 at its tables, rooms only", cluster.at(2).address)), "{status}");

    let mut lobby = guest(cluster.at(0)).await;
    cluster.nodes[2].terminate().await;
    lobby.until(|state| state.game("xiangqi").is_none()).await;
    assert_eq!(lobby.refusal_of(sit(table("xiangqi", 3), 0)).await, Refusal::Unavailable);
    assert!(lobby.state().game("gomoku").is_some());
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn of_many_on_two_nodes_who_grab_one_seat_one_sits() {
    let cluster = Cluster::start(&[GOMOKU, GOMOKU]).await;
    let mut lobbies = Vec::new();
    for number in 0..12 {
        lobbies.push(guest(cluster.at(number % 2)).await);
    }

    let grabs = lobbies.iter_mut().map(|lobby| lobby.get_pass(sit(table("gomoku", 1), 0)));
    let answers = soon(futures::future::join_all(grabs)).await;

    assert_eq!(answers.iter().filter(|answer| answer.is_ok()).count(), 1, "{answers:?}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_player_walks_between_zones_on_different_nodes_and_keeps_every_coin() {
    let cluster = Cluster::start(&[&zones::config(), &zones::config()]).await;
    let (mut stayer, mut walker) = (newcomer(cluster.at(0)).await, newcomer(cluster.at(1)).await);
    let town = cluster.node_of(&stayer);

    for (coins, zone) in (1..).zip(["wood", "town", "wood", "town", "wood"]) {
        earn(&mut walker).await;
        travel(&walker, zone);

        assert_eq!(loaded(&mut walker).await, purse(zone, coins));
        assert_eq!(cluster.node_of(&walker) == town, zone == "town");
    }
    assert_eq!(audit(&mut stayer).await, 5);

    walker.table.send(TableRequest::Say { channel: "shout".into(), text: "Wolves!".into() });
    stayer.until(|state| state.relayed.iter().any(|line| line.words == "Wolves!")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn games_go_on_without_nats_and_listings_catch_up_when_it_is_back() {
    let mut cluster = Cluster::start(&[GOMOKU, GOMOKU]).await;
    let board = table("gomoku", 1);
    let [black, mut white] = Seated::playing(cluster.at(0), board).await;
    let mut browser = guest(cluster.at(1 - cluster.node_of(&black))).await;
    browser.send(LobbyRequest::Browse(Some(TableQuery {
        room: board.room,
        filter: TableFilter::default(),
        page: 0,
    })));
    browser.until(|state| state.crowds.get(&board.room) == Some(&2)).await;

    cluster.nats.stop().unwrap();
    black.place(0, 7, 7);
    white.stones(1).await;
    white.table.send(TableRequest::Leave);
    white.until(|state| state.removed.is_some()).await;

    eventually(async || cluster.nodes[0].admin(&["status"]).await.contains("cut-off")).await;

    cluster.nats.restart().unwrap();
    browser.until(|state| state.crowds.get(&board.room) == Some(&1)).await;
    browser.until(|state| state.tables[&board].seats[1].is_none()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_refusal_from_another_node_has_its_requests_tag() {
    let cluster = Cluster::start(&[GOMOKU, GOMOKU]).await;
    let board = table("gomoku", 3);
    let _first = Seated::guest(cluster.at(1), sit(board, 0)).await;

    // Only one node has the table, and only one the matching.
    for mut lobby in strangers(&cluster).await {
        await_matching(&mut lobby).await;

        let tag = lobby.sender().ask(sit(board, 0));
        assert_eq!(lobby.tagged_refusal().await, (tag, Refusal::SeatTaken));
        let tag = lobby.sender().ask(MatchRequest::TakeBots(Default::default()));
        assert_eq!(lobby.tagged_refusal().await, (tag, Refusal::NotQueued));
    }
}
