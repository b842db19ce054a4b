//! A whole match of tanks, between real clients.

use futures::future::join_all;
use yanwu_protocol::{Summary, TableEvent, TableOptions, TableRequest};
use yanwu_sdk::live::Strength;

use crate::harness::*;

/// Answers each update as the game's own bot would, until the match ends. It gives the result, and how many
/// requests it sent.
async fn play(client: &mut Seated) -> (Summary, usize) {
    let (me, mut requests) = (client.table.state().me, 0);

    loop {
        match soon(client.table.next()).await {
            Ok(TableEvent::Update(update)) => {
                if let Some(request) = plugin("tanks").think(me, &update, 1, Strength::Hard).unwrap() {
                    client.table.send_unreliably(request);
                    requests += 1;
                }
            }
            Ok(TableEvent::Finished(summary)) => return (summary, requests),
            // The match can end before a request lands.
            Err(yanwu_client::Error::Refused(yanwu_protocol::Refusal::NoGame)) => {}
            other => drop(other.unwrap()),
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn eight_clients_play_a_match_to_its_end_while_a_ninth_watches() {
    let (server, table) = (Server::start().await, table("tanks", 1));
    let choices =
        [("tanks", "8"), ("score", "3"), ("seconds", "60")].map(|(key, value)| (key.into(), value.into()));
    let options = TableOptions { choices: choices.into(), ..TableOptions::default() };

    let mut clients = Vec::new();
    for request in
        [open(table, options)].into_iter().chain((1..8).map(|seat| sit(table, seat))).chain([watch(table)])
    {
        clients.push(Seated::guest(&server.endpoint, request).await);
    }
    clients[0]
        .until(|state| state.listing.as_ref().is_some_and(|listing| listing.sitters().count() == 8))
        .await;
    clients[0].table.send(TableRequest::Ready(true));

    let (summaries, requests): (Vec<_>, Vec<_>) =
        join_all(clients.iter_mut().map(play)).await.into_iter().unzip();
    let summary = &summaries[8];
    let scores: Vec<_> = summary.players.iter().map(|player| player.score.unwrap()).collect();
    let best = *scores.iter().max().unwrap();
    let leaders = summary.players.iter().filter(|player| player.score == Some(best));
    let leaders: Vec<_> = leaders.map(|player| player.member).collect();

    assert!(summaries.iter().all(|other| other == summary));
    assert!(requests[..8].iter().all(|&sent| sent > 0) && requests[8] == 0, "{requests:?}");
    assert!(scores.len() == 8 && best >= 3, "{scores:?}");
    assert_eq!(summary.winners(), if leaders.len() == 1 { leaders } else { Vec::new() });
}
