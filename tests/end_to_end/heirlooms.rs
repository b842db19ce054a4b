//! What users stored with the first release must open, whole, with this one.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use yanwu_battlefield::wire::{Ask, GateAsk, News, Request, Update};
use yanwu_client::Lobby;
use yanwu_protocol::{
    Channel, ChatRequest, Coins, LobbyEvent, LobbyRequest, Replay, ShopRequest, TableEvent, TableRequest,
    TournamentRequest, Ware,
};
use yanwu_sdk::codec;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Map;

use crate::harness::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/1").join(name)
}

/// A server on a copy of the database, with Ann's and Bo's lobbies, and the general as he was stored.
async fn inherit() -> (Process, [Lobby; 2], Value) {
    let mut server = Process::stopped("");
    fs::write(server.path("yanwu.db"), fs::read(fixture("yanwu.db")).unwrap()).unwrap();

    // A real data folder keeps the library that began a game. That suits only one system, so today's stands in.
    let options = SqliteConnectOptions::new().filename(server.path("yanwu.db"));
    let mut database = SqliteConnection::connect_with(&options).await.unwrap();
    let rebuild = sqlx::query("UPDATE running_games SET opening = json_set(opening, '$.origin.build', ?)");
    rebuild.bind(plugin("gomoku").build()).execute(&mut database).await.unwrap();

    let roll =
        sqlx::query_scalar("SELECT record_value FROM records WHERE CAST(record_key AS TEXT) LIKE 'roll/%'");
    let roll: Vec<u8> = roll.fetch_one(&mut database).await.unwrap();
    database.close().await.unwrap();

    assert!(server.restart().await, "{}", server.log());
    let ann = enter(&server.endpoint, log_in("Ann", PASSWORD)).await;
    let bo = enter(&server.endpoint, log_in("郑Bo", PASSWORD)).await;
    (server, [ann, bo], serde_json::from_slice::<Value>(&roll).unwrap()["value"]["heroes"][0].take())
}

#[tokio::test]
async fn its_accounts_keep_their_friends_chat_bags_tournaments_results_and_replays() {
    let (server, [mut ann, bo], _) = inherit().await;
    assert_eq!(ann.state().circle.friends, [bo.state().me.contact()]);
    assert!(server.admin(&["reports"]).await.contains("he hums"));

    let private = Channel::Private(bo.account());
    ann.send(ChatRequest::History(private));
    ann.until(|state| state.chat.get(&private).is_some_and(|lines| lines[0].text == "再来一局?")).await;

    let hint = Ware::Prop { game: "gomoku".into(), key: "hint".into() };
    ann.send(LobbyRequest::Shop(ShopRequest::Purse));
    ann.until(|state| state.purse.as_ref().is_some_and(|purse| purse.count(&hint) == 2)).await;

    ann.send(LobbyRequest::Career { of: bo.account(), page: 0 });
    ann.until(|state| state.career.is_some()).await;
    let career = ann.state().career.clone().unwrap();
    assert_eq!((career.coins, career.games.len(), career.ratings[0].games), (Coins(850), 1, 1));

    ann.send(LobbyRequest::Replay(career.games[0].1.id));
    let packed =
        ann.event(|event| if let LobbyEvent::Replay(replay) = event { Some(replay) } else { None }).await;
    let last = Replay::unpack(&packed.bytes).unwrap().steps.pop().unwrap();
    assert_eq!(plugin("gomoku").update_to_json(&last.update).unwrap()["ply"], 3);

    // One that has long been over is no longer listed, but it is still read at start.
    ann.send(TournamentRequest::List);
    ann.until(|state| state.tournaments.is_some()).await;
    assert!(!server.has_logged(&["ERROR"]), "{}", server.log());
}

#[tokio::test]
async fn its_game_under_way_is_played_to_the_end_and_its_general_walks_on() {
    let (_server, [ann, bo], stored) = inherit().await;
    let ann = Seated::from(ann, LobbyRequest::Return).await;
    let mut bo = Seated::from(bo, LobbyRequest::Return).await;

    ann.place(2, 9, 9);
    let stones = [7, 8, 9].map(|place| json!({ "column": place, "row": place }));
    assert_eq!(bo.stones(3).await, json!(stones));
    ann.ask(json!("Resign"));
    bo.until(|state| state.outcome.is_some()).await;
    assert_eq!(bo.career().await.coins, Coins(950));

    let mut ann = Seated::from(ann.lobby, LobbyRequest::EnterWorld("battlefield".into())).await;
    let general = loop {
        let TableEvent::Update(update) = soon(ann.table.next()).await.unwrap() else { continue };

        match codec::decode(&update).unwrap() {
            Update::Campaign(News::Roll(generals)) => {
                let enter = Request::Campaign(Ask::Gate(GateAsk::Enter(generals[0].name.clone())));
                ann.table.send(TableRequest::Game(codec::encode(&enter)));
            }
            Update::Campaign(News::Hero(hero)) => break serde_json::to_string(&hero).unwrap(),
            _ => {}
        }
    };
    let general: Value = serde_json::from_str(&general).unwrap();

    assert_ne!(stored["done"], json!([]));
    for (key, value) in stored.as_object().unwrap() {
        assert_eq!(&general[key], value, "{key}");
    }
}

#[tokio::test]
async fn its_map_is_served_and_has_the_land_that_it_had() {
    let config = format!("[[plugin]]\nbundled = 'battlefield'\nmaps = '{}'", fixture("maps").display());
    let server = Process::start(&config).await;
    let lobby = guest(&server.endpoint).await;
    assert!(lobby.state().games[0].manifest.options.last().unwrap().choices.contains(&"isle".into()));

    let map = Map::open(fixture("maps/isle")).unwrap();
    let (river, road, hall) = (Vec2::new(-20.0, 15.5), Vec2::new(16.0, 0.0), Vec2::new(25.0, -23.0));
    assert!(map.land(river) < 0.0 && map.surface(road).name == "paving");
    assert!(map.has_room(road, 0.5) && !map.has_room(hall, 0.5));
}
