//! Who can reach the admin API, and the record of what they did.

use std::process::Stdio;

use super::*;

const GIVEN: &str = "a-token-from-the-environment";

#[tokio::test]
async fn two_servers_listen_on_loopback_and_each_command_finds_its_own() {
    let mut first = Process::start(&format!("name = 'First'\n{GOMOKU}")).await;
    let second = Process::start(&format!("name = 'Second'\n{GOMOKU}")).await;

    assert!(first.admin_address().starts_with("127.0.0.1:"));
    assert_eq!(first.admin_json(&["status"]).await["name"], "First");
    assert!(second.admin(&["status"]).await.contains("Second, version"));
    first.refuses(&["status", "--address", &second.admin_address()], "another admin token").await;

    let token = first.token();
    first.restart().await;
    assert_eq!(first.token(), token);
    assert!(!first.log().contains(&token));
    Process::stopped(GOMOKU).refuses(&["status"], "no server is running").await;
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_token() {
    use std::os::unix::fs::PermissionsExt;

    let server = Process::start(GOMOKU).await;
    assert_eq!(fs::metadata(server.path("admin-token")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_token_from_the_environment_is_never_written_and_a_short_one_is_refused() {
    let server = Process::stopped(GOMOKU);
    let with = |token| {
        let mut program = server.program();
        program.env("YANWU_ADMIN_TOKEN", token).kill_on_drop(true);
        program
    };
    check_failure(soon(with("short").output()).await.unwrap(), "YANWU_ADMIN_TOKEN must be 16 to 256");

    let _running = with(GIVEN).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually(async || server.path("admin-address").exists()).await;

    assert!(soon(with(GIVEN).args(["admin", "status"]).output()).await.unwrap().status.success());
    assert!(!server.path("admin-token").exists());
    server.refuses(&["status"], "cannot read the admin token").await;
}

#[tokio::test]
async fn a_request_needs_the_token_a_known_host_and_no_other_origin() {
    let server = Process::start(&format!("admin.hosts = ['ops.example']\n{GOMOKU}")).await;
    let (token, json) =
        (format!("Authorization: Bearer {}", server.token()), "Content-Type: application/json");
    let (local, announce) = ("Host: localhost", r#"{"action":"announce","text":"Hello"}"#);
    let oversized = json!({ "action": "announce", "text": "a".repeat(9000) }).to_string();

    for (headers, body, status) in [
        (&[local, json][..], announce, 401),
        (&[local, json, "Authorization: Bearer 0123456789abcdef"], announce, 401),
        (&["Host: rebound.example", json, &token], announce, 403),
        (&[local, json, &token, "Origin: http://other.example"], announce, 403),
        (&[local, json, &token, "Origin: null"], announce, 403),
        (&[local, "Content-Type: text/plain", &token], announce, 415),
        (&[local, json, &token], &oversized, 413),
        (&[local, json, &token], r#"{"action":"ban","player":"Li","second":5}"#, 422),
        (&["Host: ops.example", json, &token, "Origin: https://ops.example"], announce, 200),
    ] {
        let answer = server.request("POST /api/actions", headers, body).await;
        assert_eq!(answer.status, status, "{headers:?}: {}", answer.text);
    }
    assert_eq!(column(&server.admin_json(&["actions"]).await, "outcome"), json!(["announced"]));

    for route in ["status", "history", "plugins", "tables", "players", "reports", "actions"] {
        assert_eq!(server.get(&format!("/api/{route}?token={}", server.token())).await.status, 401);
    }
    assert!(server.get("/").await.text.contains("content-security-policy: default-src 'none'"));
    assert_eq!(server.request("GET /metrics", &["Host: rebound.example"], "").await.status, 403);
    assert_eq!(server.request("GET /readyz", &["Host: any.example"], "").await.status, 200);
}

#[tokio::test]
async fn what_was_done_and_what_was_refused_is_recorded_and_outlasts_a_restart() {
    let mut server = Process::start(GOMOKU).await;
    server.admin(&["announce", "Back soon"]).await;
    server.refuses(&["ban", "Nobody"], "there is no player \"Nobody\"").await;
    assert!(server.has_logged(&["an operator acted", "Back soon", "127.0.0.1"]));

    server.restart().await;
    let actions = server.admin_json(&["actions"]).await;

    assert_eq!(column(&actions, "done"), json!([false, true]));
    assert_eq!(actions[1]["request"], json!({ "action": "announce", "text": "Back soon" }));
    assert_eq!(server.admin_json(&["actions", "--page", "1"]).await, json!([]));
}
