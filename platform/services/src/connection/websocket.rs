//! The protocol in JSON, over a WebSocket. Each message is turned into a frame or made from one, and an ordinary
//! connection is at the other end of those, so signing in and every limit are the same.

use std::future::{pending, ready};
use std::sync::{Arc, OnceLock};

use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::DuplexStream;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::{Callback, ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Message, WebSocketConfig};
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use tokio_util::sync::CancellationToken;
use yanwu_net::{Caller, Link, Stream};
use yanwu_plugins::{Fault, Plugin};
use yanwu_protocol::{ClientMessage, Greeting, Hello, ServerMessage, TableEvent, TableRequest, frame};

use super::{Arrival, FAREWELL, Shared};

/// The path names the version of the protocol.
const PATH: (&str, u32) = ("/v1", 1);
const MOST_MESSAGE_BYTES: usize = 4 * frame::CLIENT_LIMIT;
/// All that a closing frame has room for.
const MOST_REASON_BYTES: usize = 123;

type Socket = WebSocketStream<Box<dyn Stream>>;
type Frames = Framed<DuplexStream, LengthDelimitedCodec>;

pub async fn serve(caller: Caller, arrival: Arrival) {
    let (near, far) = tokio::io::duplex(frame::CLIENT_LIMIT);
    let (shared, has_ended) = (arrival.shared.clone(), CancellationToken::new());
    let interpreter = Interpreter { shared: &shared, game: OnceLock::new() };

    let serving = async {
        super::serve(Box::pin(ready(Ok(Link { stream: Box::new(near), datagrams: None }))), arrival).await;
        has_ended.cancel();
    };
    let interpreting = async {
        tokio::select! {
            _ = interpreter.run(caller, Framed::new(far, frame::codec(frame::SERVER_LIMIT))) => {}
            () = async { has_ended.cancelled().await; sleep(FAREWELL).await } => {}
        }
    };
    tokio::join!(serving, interpreting);
}

struct KnownPath;

impl Callback for KnownPath {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        let mut refusal = ErrorResponse::new(Some(format!("Yanwu's WebSocket is at {}\n", PATH.0)));
        *refusal.status_mut() = StatusCode::NOT_FOUND;

        if request.uri().path() == PATH.0 { Ok(response) } else { Err(refusal) }
    }
}

struct Interpreter<'a> {
    shared: &'a Shared,
    /// That of the table whose ticket was shown.
    game: OnceLock<Arc<Plugin>>,
}

impl Interpreter<'_> {
    async fn run(&self, caller: Caller, mut frames: Frames) -> Option<()> {
        let limits = WebSocketConfig::default().read_buffer_size(4096);
        let limits =
            limits.max_message_size(Some(MOST_MESSAGE_BYTES)).max_frame_size(Some(MOST_MESSAGE_BYTES));
        let stream = caller.answer(self.shared.sockets.clone()).await.ok()?.stream;
        let mut socket =
            tokio_tungstenite::accept_hdr_async_with_config(stream, KnownPath, Some(limits)).await.ok()?;

        frames.send(frame::encode(&Hello::new(PATH.1))).await.ok()?;
        let greeting: Greeting = frame::decode(&frames.next().await?.ok()?).ok()?;
        socket.send(Message::text(json!(greeting).to_string())).await.ok()?;

        let ((mut to_client, from_client), (to_server, from_server)) = (socket.split(), frames.split());
        let ended = tokio::select! {
            ended = self.hear(from_client, to_server) => ended,
            ended = self.speak(from_server, &mut to_client) => ended,
        };
        let close = |reason: String| {
            let reason = reason[..reason.floor_char_boundary(MOST_REASON_BYTES)].into();
            CloseFrame { code: CloseCode::Invalid, reason }
        };
        to_client.send(Message::Close(ended.err().map(close))).await.ok()
    }

    /// An error is what the client did wrong.
    async fn hear(
        &self,
        mut client: SplitStream<Socket>,
        mut server: SplitSink<Frames, bytes::Bytes>,
    ) -> Result<(), String> {
        while let Some(message) = client.next().await {
            let message = match message.map_err(|error| error.to_string())? {
                Message::Text(text) => self.read(&text).await?,
                Message::Ping(_) | Message::Pong(_) => ClientMessage::Ping,
                Message::Close(_) => break,
                _ => return Err("a message must be text".to_owned()),
            };
            if server.send(frame::encode(&message)).await.is_err() {
                // The server's last words are still to be passed on.
                return pending().await;
            }
        }
        Ok(())
    }

    async fn speak(
        &self,
        mut server: SplitStream<Frames>,
        client: &mut SplitSink<Socket, Message>,
    ) -> Result<(), String> {
        while let Some(Ok(frame)) = server.next().await {
            let json = match frame::decode(&frame).map_err(|error| error.to_string())? {
                ServerMessage::Table(TableEvent::Update(update)) => {
                    json!({ "Table": { "Update": self.ask(move |game| game.update_to_json(&update)).await? } })
                }
                message => json!(message),
            };
            client.send(Message::text(json.to_string())).await.map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    async fn read(&self, text: &str) -> Result<ClientMessage, String> {
        let mut json: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;

        if let Some(request) = json.pointer_mut("/Table/Game").map(Value::take) {
            let request = self.ask(move |game| game.request_from_json(&request)).await?;
            return Ok(ClientMessage::Table(TableRequest::Game(request)));
        }
        let message = serde_json::from_value(json).map_err(|error| error.to_string())?;

        // A bad ticket is left for the connection to refuse.
        if let ClientMessage::Attach(ticket) = &message
            && let Ok((_, table)) = self.shared.entry.redeem(ticket).await
            && let Some(hosted) = self.shared.catalogue.host_of(table)
        {
            self.game.get_or_init(|| hosted.plugin.clone());
        }
        Ok(message)
    }

    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Plugin) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, String> {
        let game = self.game.get().ok_or("this connection is at no table")?.clone();
        let answer = spawn_blocking(move || question(&game)).await.map_err(|error| error.to_string())?;

        answer.map_err(|fault| fault.0)
    }
}
