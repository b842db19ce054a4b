//! Metrics, health and the log.

use sqlx::Connection;

use super::*;

/// Of the series with this name and labels.
fn reading(metrics: &str, series: &str) -> f64 {
    let value = metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {series} in {metrics}")).parse().unwrap()
}

fn parse_lines(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[tokio::test]
async fn metrics_count_players_tables_ticks_and_commits() {
    let server = Process::start(&[GOMOKU, UNRULY].concat()).await;
    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    black.place(0, 7, 7);
    white.stones(1).await;
    server.get("/api/status").await;

    let metrics = server.get("/metrics").await.text;
    for (series, value) in [
        ("yanwu_ready", 1.0),
        ("yanwu_players", 2.0),
        (r#"yanwu_tables_playing{game="gomoku"}"#, 1.0),
        (r#"yanwu_seated{game="gomoku"}"#, 2.0),
        (r#"yanwu_tables{game="unruly"}"#, 0.0),
        ("yanwu_admin_refusals_total", 1.0),
    ] {
        assert_eq!(reading(&metrics, series), value, "{series}");
    }
    assert!(reading(&metrics, r#"yanwu_tick_seconds_count{game="gomoku"}"#) >= 2.0);
    assert!(reading(&metrics, "yanwu_commit_seconds_count{}") >= 2.0);
    assert!(metrics.ends_with("# EOF\n"));
}

#[tokio::test]
async fn a_server_whose_storage_stalls_is_healthy_and_not_ready_and_can_still_announce() {
    let server = Process::start(GOMOKU).await;
    let [black, _white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    assert_eq!(server.get("/readyz").await.status, 200);

    let blocker = server.block_storage().await;
    black.place(0, 7, 7);
    eventually(async || server.get("/readyz").await.text.ends_with("stalled\n")).await;
    assert_eq!([server.get("/healthz").await.status, server.get("/readyz").await.status], [200, 503]);
    server.admin(&["announce", "One moment"]).await;

    blocker.close().await.unwrap();
    eventually(async || server.get("/readyz").await.status == 200).await;
}

#[tokio::test]
async fn a_plugins_lines_are_logged_as_json_with_their_game_and_table() {
    let server = Process::start(&format!("log.format = 'json'\n{UNRULY}")).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 2)).await;

    player.ask(json!({ "Log": "two\nlines" }));
    player.report().await;
    eventually(async || server.has_logged(&["a plugin printed", "must not confuse the host"])).await;

    for log in [server.log(), fs::read_to_string(server.path("logs/yanwu.log")).unwrap()] {
        let lines = parse_lines(&log[..log.rfind('\n').unwrap()]);
        let line = lines.iter().find(|line| line["message"] == r#""two\nlines""#).expect(&log);

        assert_eq!([&line["game"], &line["table"]], ["unruly", "main/2"]);
        assert!(line["timestamp"].is_string() && line["level"].is_string());
    }
}

#[tokio::test]
async fn the_log_is_rotated_by_size_in_whole_lines_and_only_so_many_files_are_kept() {
    let mut server =
        Process::start(&format!("log = {{ dir = 'var', file_mib = 1, files = 2 }}\n{UNRULY}")).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    // Each of these characters takes seven bytes in a file, so this is several files' worth.
    let mut count = 0;
    while server.log().len() < 4 << 20 {
        player.ask(json!({ "Log": format!("line {count} {}", "\u{7f}".repeat(15_000)) }));
        player.report().await;
        count += 1;
        // Any faster would be a flood.
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    server.kill().await;

    let files =
        ["var/yanwu.log.1", "var/yanwu.log"].map(|name| fs::read_to_string(server.path(name)).unwrap());
    assert_eq!(fs::read_dir(server.path("var")).unwrap().count(), 2);
    assert!((1 << 20..2 << 20).contains(&files[0].len()) && parse_lines(&files[0]).len() > 1);
    assert!(!files.concat().contains("line 0 ") && files.concat().contains(&format!("line {} ", count - 1)));
}

#[tokio::test]
async fn a_log_that_cannot_be_written_stops_the_start_with_one_line() {
    let server = Process::stopped(&format!("log.dir = 'unruly.so/logs'\n{GOMOKU}"));

    check_failure(soon(server.program().output()).await.unwrap(), "cannot write the log");
}
