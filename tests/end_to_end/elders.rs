//! What was made for the first release must work with this one.

use serde::Serialize;
use serde::de::DeserializeOwned;
use yanwu_protocol::{ClientMessage, Greeting, LobbyRequest, ServerMessage, TableEvent, TableRequest, frame};
use yanwu_services::{PluginEntry, Source};

use crate::harness::*;

#[tokio::test]
async fn a_plugin_built_against_the_first_abi_plays_to_its_end_in_the_server_and_apart_from_it() {
    let isolated = PluginEntry::new(Source::Path(test_library("elder")));

    for entry in [PluginEntry { isolation: None, ..isolated.clone() }, isolated] {
        let server = Server::with(|config| config.plugins = vec![entry]).await;
        let mut lobby = guest(&server.endpoint).await;
        let pass =
            lobby.get_pass(LobbyRequest::PlayComputer("elder".into(), Default::default())).await.unwrap();
        let mut table = yanwu_client::Table::attach(&server.endpoint, &pass.ticket).await.unwrap();
        let mut counts = Vec::new();

        let result = loop {
            match soon(table.next()).await.unwrap() {
                TableEvent::Update(update) => {
                    counts.push(update[0]);
                    if u32::from(update[1]) == table.state().me.0 {
                        table.send(TableRequest::Game(vec![2]));
                    }
                }
                TableEvent::Finished(result) => break result,
                _ => {}
            }
        };
        assert_eq!((counts, &*result.reason.key), (vec![0, 2, 3, 5], "five"));
        assert_eq!(result.winners(), [table.state().me]);
        assert!(logged(&["game=\"elder\"", "five is reached"]));
    }
}

fn agree<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(bytes: &[u8], json: &str) {
    let message: T = frame::decode(bytes).expect(json);

    assert_eq!(message, serde_json::from_str(json).expect(json));
    assert_eq!(frame::decode::<T>(&frame::encode(&message)).unwrap(), message);
}

/// Each line of the recording is a sender, a frame in hexadecimal, and the same message as JSON.
#[test]
fn recorded_messages_still_mean_what_they_did_in_either_form() {
    let recording = include_str!("../recordings/protocol-1.tsv");
    assert!(recording.lines().count() > 50);

    for line in recording.lines() {
        let [sender, bytes, json] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let bytes = hex::decode(bytes).unwrap();

        match sender {
            "client" => agree::<ClientMessage>(&bytes, json),
            "greeting" => agree::<Greeting>(&bytes, json),
            _ => agree::<ServerMessage>(&bytes, json),
        }
    }
}
