//! The protocol in JSON.

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{Error, Message};
use yanwu_net::{ClientStream, Trust};

use crate::harness::*;

async fn server() -> Server {
    Server::with(|config| config.websocket = Some("127.0.0.1:0".parse().unwrap())).await
}

struct Bot(WebSocketStream<ClientStream>);

impl Bot {
    async fn connect(server: &Server, path: &str) -> Result<Self, Error> {
        let address = server.node.websocket().unwrap();
        let (stream, _) =
            yanwu_net::dial(&address.into(), &Trust::pinning(server.endpoint.fingerprint)).await.unwrap();

        Ok(Self(tokio_tungstenite::client_async(format!("wss://{address}{path}"), stream).await?.0))
    }

    async fn saying(server: &Server, first: Value) -> Self {
        let mut bot = Self::connect(server, "/v1").await.unwrap();
        bot.send(first).await;
        bot
    }

    async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// Skips to the first message that has something there.
    async fn find(&mut self, pointer: &str) -> Value {
        loop {
            let text = soon(self.0.next()).await.unwrap().unwrap().into_text().unwrap();
            if let Some(found) = serde_json::from_str::<Value>(&text).expect(&text).pointer(pointer) {
                return found.clone();
            }
        }
    }

    async fn reason_for_closing(&mut self) -> String {
        loop {
            if let Message::Close(frame) = soon(self.0.next()).await.unwrap().unwrap() {
                return frame.unwrap().reason.to_string();
            }
        }
    }
}

#[tokio::test]
async fn a_bot_finds_a_room_in_the_listing_and_plays_someone_with_an_ordinary_client() {
    let server = server().await;
    let mut lobby = Bot::saying(
        &server,
        json!({ "SignIn": { "Register": { "name": "Bot", "password": "a password" } } }),
    )
    .await;
    let room = loop {
        let game = lobby.find("/Game").await;
        if game["manifest"]["id"] == "gomoku" {
            break game["rooms"][0]["id"].as_str().unwrap().to_owned();
        }
    };
    lobby.send(json!({ "Lobby": { "Sit": { "table": { "room": room, "number": 1 }, "seat": 0 } } })).await;
    let mut black = Bot::saying(&server, json!({ "Attach": lobby.find("/Lobby/Pass/ticket").await })).await;
    let mut white = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 1)).await;

    white.table.send(yanwu_protocol::TableRequest::Ready(true));
    black.send(json!({ "Table": { "Ready": true } })).await;
    let action = black.find("/Table/Update/legal/0").await;
    black.send(json!({ "Table": { "Game": { "Play": { "ply": 0, "action": action } } } })).await;
    assert_eq!(white.stones(1).await, json!([action]));

    black.send(json!({ "Table": { "Game": "Cheat" } })).await;
    assert!(black.reason_for_closing().await.contains("unknown variant `Cheat`"));
}

#[tokio::test]
async fn the_login_and_the_limits_are_those_of_any_connection() {
    let server = server().await;
    let wrong = json!({ "SignIn": { "Password": { "name": "Nobody", "password": "a password" } } });
    assert_eq!(Bot::saying(&server, wrong).await.find("/Goodbye").await, "WrongPassword");
    assert_eq!(
        Bot::saying(&server, json!({ "Lobby": "Featured" })).await.find("/Goodbye").await,
        "Malformed"
    );

    let mut hasty = Bot::saying(&server, json!({ "SignIn": "Guest" })).await;
    hasty.send(json!({ "Tagged": [7, "Leave"] })).await;
    assert_eq!(hasty.find("/Lobby/Refused").await, json!([7, "NotAtTable"]));
    for _ in 0..60 {
        hasty.send(json!({ "Lobby": "Featured" })).await;
    }
    assert_eq!(hasty.find("/Refused").await, "TooFast");

    assert!(
        Bot::saying(&server, json!({ "SignOn": 1 })).await.reason_for_closing().await.contains("`SignOn`")
    );
    assert!(matches!(Bot::connect(&server, "/").await, Err(Error::Http(answer)) if answer.status() == 404));
}

#[tokio::test]
#[ignore = "needs Python and its websockets package, which tests/run installs"]
async fn the_python_bot_plays_a_game_to_its_end_and_refuses_another_certificate() {
    let server = server().await;
    let play = async |fingerprint: &str| {
        // Debian's package is for the system's own Python.
        let mut bot = tokio::process::Command::new(if cfg!(target_os = "linux") {
            "/usr/bin/python3"
        } else {
            "python3"
        });
        bot.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/bot.py"));
        bot.args([&format!("wss://{}/v1", server.node.websocket().unwrap()), fingerprint, "gomoku"]);
        soon(bot.kill_on_drop(true).output()).await.unwrap()
    };

    let played = play(&server.endpoint.fingerprint.unwrap().to_string()).await;
    assert!(played.status.success() && played.stdout.starts_with(b"finished: "), "{played:?}");
    assert!(String::from_utf8(play("00").await.stderr).unwrap().contains("another fingerprint"));
}
