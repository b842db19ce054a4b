//! Every screen and dialog, with something in each list, is translated and fits the window.

use yanwu_protocol::{Channel, ChatRequest, MatchRequest, Occasion, TableOptions};

use super::*;

/// The longest that a name can be, in wide letters.
const FRIEND: &str = "Wommelgem Wammakwame";

/// Each step clicks the first, and then waits for the second. Both are keys, or else words.
const TOUR: &[(&str, &str)] = &[
    ("nav-Play", "play-computer"),
    ("party-invite", "invite-to-party"),
    ("close", "choose-game"),
    ("main-room", "table-playing"),
    ("more-filters", "without-password"),
    ("make-table", "sit-down"),
    ("cancel", "room-hint"),
    ("sit", "locked-question"),
    ("cancel", "room-hint"),
    ("nav-Watch", "table-playing"),
    ("nav-Tournaments", "Lantern Cup"),
    ("organise", "tournament-length"),
    ("cancel", "Lantern Cup"),
    ("Lantern Cup", "arena-open"),
    ("nav-Rankings", "Shi Lang"),
    ("nav-Shop", "your-bag"),
    ("nav-Profile", "past-games"),
    ("nav-People", FRIEND),
    ("people-Messages", FRIEND),
    ("people-Friends", FRIEND),
    (FRIEND, "figure-escapes"),
    ("invite", "to-my-party"),
    ("close", "figure-escapes"),
    ("block", "block-warning"),
    ("cancel", "figure-escapes"),
    ("report", "report-about"),
    ("cancel", "figure-escapes"),
    ("write", "chat-placeholder"),
];

async fn tour(language: Language) {
    let server = Server::hosting("gomoku", 30).await;
    let mut lobby = Driver::registered(&server, ME, language).await;
    let mut friend = Other::friend(&server, FRIEND, &mut lobby).await;
    let (mut rival, mut locker) =
        (Other::new(&server, "Shi Lang").await, Other::new(&server, "Coyett").await);
    let me = lobby.state().me.account;

    Other::twin(&server, &lobby).await.rout(&mut rival).await;
    let _locked = locker.open(1, Some("zeelandia"), TableOptions::default()).await;
    let _playing = friend.play(&mut rival, 2).await;
    friend.send(ChatRequest::Say(Channel::Private(me), "W".repeat(300)));
    locker.send(tournaments::plan("Lantern Cup", 0));
    lobby.see("WWW").await;
    lobby.click("×").await;

    for size in [Size::new(800.0, 600.0), WIDE] {
        lobby.size = size;

        for &(clicked, awaited) in TOUR {
            lobby.click(&lobby.texts().get_or(clicked, clicked)).await;
            lobby.see(&lobby.texts().get_or(awaited, awaited)).await;
            lobby.check_page();
        }
    }

    locker.send(MatchRequest::Invite(me, Occasion::Table(locker.table(1))));
    lobby.app.online().unwrap().send(MatchRequest::Queue("gomoku".into()));
    lobby.read("decline").await;
    lobby.read("cancel").await;
    lobby.check_page();
}

#[tokio::test(flavor = "multi_thread")]
async fn in_english() {
    tour(Language::English).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn in_chinese() {
    tour(Language::Chinese).await;
}
