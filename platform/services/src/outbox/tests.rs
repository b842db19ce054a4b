use futures::{FutureExt, StreamExt};
use tokio::io::DuplexStream;
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use yanwu_protocol::{Refusal, TableEvent};
use yanwu_sdk::live::Delivery;

use super::queue::{BUDGET, COPIED, LAGGING};
use super::*;

/// With the far end of a socket that holds 100 bytes.
fn outbox() -> (Outbox, Inlet, FramedRead<DuplexStream, LengthDelimitedCodec>) {
    let (near, far) = tokio::io::duplex(100);
    let (outbox, inlet) = Outbox::new(Box::new(near), None);

    (outbox, inlet, FramedRead::new(far, frame::codec(frame::SERVER_LIMIT)))
}

fn update(byte: u8, length: usize) -> ServerMessage {
    ServerMessage::Table(TableEvent::Update(vec![byte; length]))
}

#[tokio::test]
async fn a_lagging_connection_skips_only_unreliable_updates_and_gets_the_rest_in_order() {
    let ((outbox, _inlet, far), mut round) = (outbox(), Round::default());
    let writing = tokio::spawn({
        let outbox = outbox.clone();
        async move { outbox.write().await }
    });
    tokio::task::yield_now().await;

    let goodbye = ServerMessage::Goodbye(Refusal::Busy);
    for (byte, delivery) in (0..).zip([Delivery::Unreliable, Delivery::Unreliable, Delivery::Reliable]) {
        round.add([&outbox].into_iter(), &update(byte, LAGGING), delivery);
    }
    round.add([&outbox].into_iter(), &goodbye, Delivery::Reliable);
    round.add([&outbox].into_iter(), &update(3, 1), Delivery::Reliable);
    round.deliver();

    let read: Vec<ServerMessage> = far.map(|frame| frame::decode(&frame.unwrap()).unwrap()).collect().await;
    assert_eq!(read, [update(0, LAGGING), update(2, LAGGING), goodbye]);
    assert_eq!(writing.await.unwrap(), Stop::Closed);
}

#[tokio::test]
async fn short_and_long_frames_keep_their_order_for_each_of_a_crowd() {
    let (crowd, mut round) = ([outbox(), outbox()], Round::default());
    let lengths = [1, COPIED / 2, COPIED / 2, 1, COPIED * 2, 0, LAGGING, 1];
    let mut sent: Vec<_> = (0..).zip(lengths).map(|(byte, length)| update(byte, length)).collect();
    sent.push(ServerMessage::Goodbye(Refusal::Busy));

    for message in &sent {
        round.add(crowd.iter().map(|(outbox, ..)| outbox), message, Delivery::Reliable);
    }
    for (outbox, _inlet, far) in crowd {
        let reading = far.map(|frame| frame::decode::<ServerMessage>(&frame.unwrap()).unwrap());
        let (read, stop) = tokio::join!(reading.collect::<Vec<_>>(), outbox.write());

        assert_eq!((&read, stop), (&sent, Stop::Closed));
    }
}

#[tokio::test]
async fn the_stream_ends_with_its_inlet_though_the_outbox_is_kept() {
    let (outbox, inlet, mut far) = outbox();
    drop(inlet);
    outbox.send(&update(0, 1));

    assert!(far.next().await.is_none());
    assert_eq!(outbox.write().await, Stop::Closed);
}

#[test]
fn a_connection_that_reads_nothing_overflows() {
    let (outbox, _inlet, _far) = outbox();
    let mut writing = Box::pin(outbox.write());

    for _ in 0..BUDGET / LAGGING {
        assert_eq!((&mut writing).now_or_never(), None);
        outbox.send(&update(0, LAGGING));
    }
    assert_eq!(writing.now_or_never(), Some(Stop::Overflowed));
}
