//! An operator at one node, and players at others.

use yanwu_client::Error;
use yanwu_protocol::{
    Channel, ChatRequest, Departure, Expulsion, LobbyEvent, Notice, Refusal, TableEvent, TableRequest,
};

use super::*;

#[tokio::test]
async fn what_is_done_at_one_node_reaches_a_lobby_and_a_table_at_others() {
    let cluster = Cluster::start(&[ENTRY, ENTRY, GOMOKU]).await;
    let desk = &cluster.nodes[0];
    let mut lobby = member(&cluster.nodes[1].endpoint, "Li").await;
    lobby.until(|state| state.game("gomoku").is_some()).await;
    let mut player = Seated::from(lobby, sit(table("gomoku", 1), 0)).await;
    eventually(async || desk.admin(&["players"]).await.contains("gomoku/main/1")).await;

    desk.admin(&["announce", "Hello"]).await;
    desk.admin(&["mute", "Li"]).await;
    let mut notice = async || {
        player.lobby.event(|event| if let LobbyEvent::Notice(it) = event { Some(it) } else { None }).await
    };
    assert!(matches!([notice().await, notice().await], [Notice::Announcement(_), Notice::Muted(_)]));

    assert_eq!(player.lobby.refusal_of(ChatRequest::Say(Channel::Lobby, "Buy".into())).await, Refusal::Muted);
    while !matches!(soon(player.table.next()).await.unwrap(), TableEvent::Notice(Notice::Muted(_))) {}
    player.table.send(TableRequest::Chat("Buy".into()));
    assert_eq!(player.refusal().await, Refusal::Muted);

    desk.admin(&["close", "gomoku/main/1"]).await;
    player.until(|state| state.removed == Some(Departure::Closed)).await;

    desk.admin(&["ban", "Li"]).await;
    let ending = loop {
        if let Err(error) = soon(player.lobby.next()).await {
            break error;
        }
    };
    assert!(matches!(ending, Error::Expelled(Expulsion::Banned(_))), "{ending}");
}
