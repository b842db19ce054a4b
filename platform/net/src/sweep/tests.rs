use std::net::Ipv4Addr;

use futures::FutureExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::*;

/// With its far end. It has found nothing to read so far.
async fn socket(sweeper: &Sweeper) -> (Socket, TcpStream) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let far = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let mut near = Socket::new(listener.accept().await.unwrap().0, sweeper.sockets()).unwrap();

    assert!(near.read_u8().now_or_never().is_none());
    (near, far)
}

async fn while_sweeping<T>(sweeper: &mut Sweeper, work: impl Future<Output = T>) -> T {
    let sweeping = async {
        loop {
            sweeper.await_and_sweep().await;
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        outcome = work => outcome,
        never = sweeping => never,
    }
}

#[tokio::test]
async fn bytes_wait_for_a_sweep_and_an_end_that_came_with_them_is_read_too() {
    let mut sweeper = Sweeper::new().unwrap();
    let (mut near, mut far) = socket(&sweeper).await;

    far.write_all(b"last words").await.unwrap();
    drop(far);
    assert!(near.read_u8().now_or_never().is_none());

    let mut read = String::new();
    while_sweeping(&mut sweeper, near.read_to_string(&mut read)).await.unwrap();
    assert_eq!(read, "last words");
}

#[tokio::test]
async fn more_than_a_socket_holds_gets_through_both_ways() {
    let mut sweeper = Sweeper::new().unwrap();
    let (near, far) = socket(&sweeper).await;
    let ((mut reader, mut writer), (mut echo_in, mut echo_out)) = (tokio::io::split(near), far.into_split());
    let sent: Vec<u8> = (0..32 << 20).map(|index: u32| (index % 251) as u8).collect();

    tokio::spawn(async move { tokio::io::copy(&mut echo_in, &mut echo_out).await });
    let reading = tokio::spawn(async move {
        let mut read = Vec::new();
        reader.read_to_end(&mut read).await.map(|_| read)
    });
    let exchange = async {
        writer.write_all(&sent).await?;
        writer.shutdown().await?;
        reading.await?
    };
    assert!(while_sweeping(&mut sweeper, exchange).await.unwrap() == sent);
}

#[tokio::test]
async fn a_socket_is_counted_until_it_is_dropped() {
    let sweeper = Sweeper::new().unwrap();
    let (first, _second) = (socket(&sweeper).await, socket(&sweeper).await);
    assert_eq!(sweeper.sockets().count(), 2);

    drop(first);
    assert_eq!(sweeper.sockets().count(), 1);
}

#[tokio::test]
async fn a_sweeper_that_is_dropped_while_it_waits_ends_its_thread() {
    let mut sweeper = Sweeper::new().unwrap();
    let kept_by_thread = Arc::downgrade(&sweeper.interruption);
    assert!(timeout(Duration::from_millis(50), sweeper.await_and_sweep()).await.is_err());

    drop(sweeper);
    let ending = async {
        while kept_by_thread.strong_count() > 0 {
            sleep(Duration::from_millis(1)).await;
        }
    };
    timeout(Duration::from_secs(60), ending).await.unwrap();
}
