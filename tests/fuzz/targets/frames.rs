//! What a client or a server sends: frames, their bodies, and the WebSocket's JSON.
#![no_main]

use bytes::BytesMut;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio_util::codec::Decoder;
use yanwu_fuzz::{corpus, extremes};
use yanwu_protocol::{ClientMessage, Greeting, Hello, Name, ServerMessage, clean_chat, frame, search_key};

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_bytes(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let (mut codec, mut stream) = (frame::codec(frame::CLIENT_LIMIT), BytesMut::from(input));
    while let Ok(Some(body)) = codec.decode(&mut stream) {
        read::<ClientMessage>(&body);
    }

    read::<Hello>(input);
    read::<Greeting>(input);
    read::<ClientMessage>(input);
    read::<ServerMessage>(input);

    if let Ok(text) = str::from_utf8(input) {
        read_json(text);
        let _ = (Name::parse(text).map(|name| name.key()), search_key(text), clean_chat(text));
    }
});

/// Whatever is read must mean the same when it is passed on, in either form.
fn read<T: Serialize + DeserializeOwned>(body: &[u8]) {
    let Ok(message) = frame::decode::<T>(body) else { return };

    serde_json::to_value(&message).unwrap();
    assert_eq!(
        frame::encode(&frame::decode::<T>(&frame::encode(&message)).unwrap()),
        frame::encode(&message)
    );
}

/// As the WebSocket does.
fn read_json(text: &str) {
    let Ok(message) = serde_json::from_str::<Value>(text).and_then(serde_json::from_value::<ClientMessage>)
    else {
        return;
    };
    assert_eq!(frame::decode::<ClientMessage>(&frame::encode(&message)).unwrap(), message);
}

fn seeds() -> Vec<Vec<u8>> {
    let recordings = corpus::texts_in("tests/recordings").concat();
    let forms = |line: &str| {
        let [_, hex, json] = Vec::from_iter(line.split('\t'))[..] else { return None };
        let body = hex::decode(hex).ok()?;

        Some([[&(body.len() as u32).to_be_bytes(), &body[..]].concat(), body, json.into()])
    };
    recordings.lines().filter_map(forms).flatten().collect()
}
