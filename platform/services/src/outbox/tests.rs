use futures::{FutureExt, StreamExt};
use tokio::io::DuplexStream;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use yanwu_protocol::{Refusal, TableEvent};
use yanwu_sdk::live::Delivery;

use super::*;

/// With the far end of a socket that holds 100 bytes.
fn outbox() -> (Outbox, FramedRead<DuplexStream, LengthDelimitedCodec>) {
    let (near, far) = tokio::io::duplex(100);
    let (_, writer) = tokio::io::split(Box::new(near) as Box<dyn Stream>);

    (Outbox::new(writer, None), FramedRead::new(far, frame::codec(frame::SERVER_LIMIT)))
}

fn update(byte: u8, length: usize) -> ServerMessage {
    ServerMessage::Table(TableEvent::Update(vec![byte; length]))
}

#[tokio::test]
async fn a_lagging_connection_skips_only_unreliable_updates_and_gets_the_rest_in_order() {
    let ((outbox, far), mut round) = (outbox(), Round::default());
    let writing = tokio::spawn({
        let outbox = outbox.clone();
        async move { outbox.write().await }
    });
    tokio::task::yield_now().await;

    let goodbye = ServerMessage::Goodbye(Refusal::Busy);
    for (byte, delivery) in (0..).zip([Delivery::Unreliable, Delivery::Unreliable, Delivery::Reliable]) {
        round.add([Some(&outbox)].into_iter(), &update(byte, LAGGING), delivery);
    }
    round.add([Some(&outbox)].into_iter(), &goodbye, Delivery::Reliable);
    round.add([Some(&outbox)].into_iter(), &update(3, 1), Delivery::Reliable);
    round.deliver();

    let read: Vec<ServerMessage> = far.map(|frame| frame::decode(&frame.unwrap()).unwrap()).collect().await;
    assert_eq!(read, [update(0, LAGGING), update(2, LAGGING), goodbye]);
    assert_eq!(writing.await.unwrap(), Stop::Closed);
}

#[test]
fn a_connection_that_reads_nothing_overflows() {
    let (outbox, _far) = outbox();
    let mut writing = Box::pin(outbox.write());

    for _ in 0..BUDGET / LAGGING {
        assert_eq!((&mut writing).now_or_never(), None);
        outbox.send(&update(0, LAGGING));
    }
    assert_eq!(writing.now_or_never(), Some(Stop::Overflowed));
}
