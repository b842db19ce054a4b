//! Servers that have PostgreSQL and no cluster. Only one may use a database at a time.

use yanwu_client::Lobby;
use yanwu_daemons::Postgres;
use yanwu_protocol::Credentials;

use super::GOMOKU;
use crate::harness::*;

async fn until_it_takes_a_guest(server: &Process) {
    eventually(async || Lobby::sign_in(&server.endpoint, Credentials::Guest).await.is_ok()).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
async fn one_server_has_the_database_after_postgres_restarts_whichever_gets_there_first() {
    let mut postgres = Postgres::start().unwrap();
    let config = format!("database = '{}'\n{GOMOKU}", postgres.url());
    let (mut first, mut second) = (Process::start(&config).await, Process::stopped(&config));
    // Its config now names its port, which it will come back on.
    assert!(first.restart().await);

    postgres.restart().unwrap();
    until_it_takes_a_guest(&first).await;
    assert!(!second.restart().await && second.has_logged(&["another server is using it"]));

    first.signal("STOP");
    postgres.restart().unwrap();
    assert!(second.restart().await);
    first.signal("CONT");
    eventually(async || first.has_logged(&["cannot serve again yet", "another server is using it"])).await;
    until_it_takes_a_guest(&second).await;

    second.kill().await;
    until_it_takes_a_guest(&first).await;
}
