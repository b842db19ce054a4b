//! What an operator does to plugins, tables, tournaments and the node itself.

use yanwu_protocol::{
    Coins, Departure, LobbyEvent, LobbyRequest, Person, Refusal, Stage, TableEvent, TableOptions,
    TableRequest, TournamentRequest,
};
use yanwu_sdk::MapId;
use yanwu_sdk::live::Strength;

use super::*;
use crate::maps::OUTLINE;

#[tokio::test]
async fn closing_a_table_voids_its_game_returns_the_stakes_and_frees_it() {
    let server = Process::start(GOMOKU).await;
    let options = TableOptions { stake: Coins(100), ..Default::default() };
    let mut players: [_; 2] = Seated::rivals(&server.endpoint, table("gomoku", 3), options).await;
    let coins = async || column(&server.admin_json(&["players"]).await, "coins");

    let tables = server.admin_json(&["tables", "gomoku"]).await;
    assert_eq!((&tables[0]["table"], &tables[0]["playing"]), (&json!("gomoku/main/3"), &json!(true)));
    assert_eq!(coins().await, json!([900, 900]));
    server.refuses(&["close", "gomoku/main/4"], "nobody is at").await;

    server.admin(&["close", "gomoku/main/3"]).await;
    for player in &mut players {
        player.until(|state| state.removed == Some(Departure::Closed)).await;
    }
    eventually(async || coins().await == json!([1000, 1000])).await;
    assert_eq!(server.admin(&["tables"]).await, "nobody is at any table\n");
    let _: [_; 2] = Seated::playing(&server.endpoint, table("gomoku", 3)).await;
}

#[tokio::test]
async fn a_closed_zone_reopens_and_takes_its_players_in_again() {
    let server = Process::start(&format!("[[plugin]]\npath = '{}'", test_library("realm").display())).await;
    let mut player = Seated::guest(&server.endpoint, LobbyRequest::EnterWorld("realm".into())).await;
    let zone = server.admin_json(&["tables"]).await[0]["table"].take();

    assert!(server.admin(&["close", zone.as_str().unwrap()]).await.contains("will reopen"));

    while !matches!(soon(player.table.next()).await.unwrap(), TableEvent::Moved(_)) {}
    assert_eq!(column(&server.admin_json(&["tables"]).await, "seated"), json!([1]));
}

#[tokio::test]
async fn a_plugin_is_loaded_with_what_the_config_says_of_it_by_then() {
    let mut server = Process::start(GOMOKU).await;
    let mut lobby = guest(&server.endpoint).await;
    let library = server.path("unruly.so").display().to_string();

    server.refuses(&["load", "gomoku"], "loaded already").await;
    server.refuses(&["load", "chess"], "the bundled ones are").await;
    server.refuses(&["load", &server.path("yanwu.toml").display().to_string()], "cannot load").await;

    server.config += "[[plugin]]\nbundled = 'xiangqi'\nroom = [{ name = '高手', tables = 2 }]";
    server.admin(&["load", "xiangqi"]).await;
    assert_eq!(server.admin(&["load", &library]).await, "loaded unruly 1\n");
    server.refuses(&["load", &library], "is already that of").await;

    lobby.until(|state| state.games.len() == 3).await;
    assert_eq!(lobby.state().game("xiangqi").unwrap().rooms[0].name.as_deref(), Some("高手"));
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    assert_eq!(player.report().await, "build 1, request 1");

    server.config = server.config.replace("tables = 2", "tables = 3");
    server.refuses(&["reload", "xiangqi"], "rooms, which takes a restart").await;
}

#[tokio::test]
async fn a_disabled_game_starts_nothing_finishes_what_it_has_and_can_come_back() {
    let server = Process::start(&[GOMOKU, UNRULY].concat()).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    server.admin(&["disable", "unruly"]).await;
    assert_eq!(column(&server.admin_json(&["plugins"]).await, "enabled"), json!([true, false]));
    server.refuses(&["reload", "unruly"], "is disabled").await;
    let mut latecomer = guest(&server.endpoint).await;
    assert_eq!(latecomer.refusal_of(sit(table("unruly", 2), 0)).await, Refusal::Unavailable);

    player.reattach().await;
    player.ask(json!("Win"));
    player.until(|state| state.outcome.is_some()).await;
    player.table.send(TableRequest::Leave);
    latecomer.until(|state| state.game("unruly").is_none()).await;

    server.admin(&["load", "unruly"]).await;
    latecomer.until(|state| state.game("unruly").is_some()).await;
    let [_] = Seated::playing(&server.endpoint, table("unruly", 2)).await;
}

#[tokio::test]
async fn a_reload_reads_the_maps_again_and_windows_can_still_fetch_the_old() {
    let mut server = Process::stopped("[[plugin]]\nbundled = 'battlefield'\nmaps = 'maps'");
    let [old, new] = ["maps/red-cliffs", "maps/long-valley"].map(|name| server.path(name));
    fs::create_dir_all(old.join("chunks")).unwrap();
    fs::write(old.join("map.toml"), OUTLINE).unwrap();
    fs::write(old.join("chunks/0_0.toml"), "").unwrap();

    assert!(server.restart().await);
    let mut player = Seated::guest(&server.endpoint, sit(table("battlefield", 1), 0)).await;
    fs::rename(&old, &new).unwrap();
    server.admin(&["reload", "battlefield"]).await;

    fs::write(new.join("map.toml"), "format =").unwrap();
    server.refuses(&["reload", "battlefield"], "map.toml").await;
    assert_eq!(server.admin_json(&["plugins"]).await[0]["maps"], json!(["long-valley"]));

    player.table.send(TableRequest::FindMap(MapId::Named("red-cliffs".into())));
    let found = loop {
        if let TableEvent::Map(_, found) = soon(player.table.next()).await.unwrap() {
            break found;
        }
    };
    assert_eq!(found.unwrap().name, "red-cliffs");
}

#[tokio::test]
async fn the_operators_tournament_outlasts_a_restart_and_pairs_its_entrants() {
    let mut server = Process::start(GOMOKU).await;
    server.refuses(&["tournament", "chess", "Cup"], "no game \"chess\"").await;
    server
        .refuses(&["tournament", "gomoku", "Cup", "--option", "rules=mine"], "options that the game offers")
        .await;
    server.admin(&["tournament", "gomoku", "春节杯", "--for", "30m", "--option", "rules=renju"]).await;

    eventually(async || server.get("/metrics").await.text.contains("yanwu_commit_seconds_count")).await;
    server.restart().await;
    let [mut first, mut second] =
        [member(&server.endpoint, "Li").await, member(&server.endpoint, "Wang").await];
    first.send(TournamentRequest::List);
    first.until(|state| state.tournaments.is_some()).await;

    let listed = first.state().tournaments.as_ref().unwrap()[0].clone();
    assert_eq!(
        (&*listed.name, &listed.organiser.person, listed.seconds),
        ("春节杯", &Person::Operator, 1800)
    );
    assert!(matches!(listed.stage, Stage::Running { .. }));

    for entrant in [&mut first, &mut second] {
        entrant.send(TournamentRequest::Join(listed.id));
    }
    assert_eq!(first.summoned().await.pass.table, second.summoned().await.pass.table);
}

#[tokio::test]
async fn a_draining_server_is_not_ready_and_exits_once_its_live_match_is_over() {
    let mut server = Process::start("[[plugin]]\nbundled = 'tanks'").await;
    let mut player =
        Seated::guest(&server.endpoint, LobbyRequest::PlayComputer("tanks".into(), Strength::Easy)).await;
    player.until(|state| state.is_running()).await;

    server.admin(&["drain"]).await;
    assert_eq!(server.admin_json(&["status"]).await["condition"], "draining");
    assert_eq!([server.get("/healthz").await.status, server.get("/readyz").await.status], [200, 503]);

    player.table.send(TableRequest::Leave);
    player.lobby.event(|event| matches!(event, LobbyEvent::Unplaced(_)).then_some(())).await;
    assert!(server.exit().await.success());
    server.refuses(&["status"], "no server is running").await;

    server.restart().await;
    assert_eq!(server.admin_json(&["actions"]).await[0]["request"]["action"], "drain");
}
