//! Hosting for friends, on loopback. Only `network` goes further, inside namespaces of its own.

#[cfg(target_os = "linux")]
mod network;

use std::net::SocketAddr;

use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_protocol::Credentials;
use yanwu_sdk::Text;
use yanwu_ui::Language::English;

use super::Reach;
use crate::app::Message::CloseRequested;
use crate::testing::{Driver, LANGUAGES, PATIENCE, eventually};

/// Returns the address that the dialog shows.
async fn switch_on(host: &mut Driver) -> SocketAddr {
    host.press("host").await;
    host.read("hosting-off").await;
    host.check_sizes();
    host.press("hosting-switch").await;

    host.read("address-copy").await;
    host.sight().words().into_iter().find_map(|words| words.parse().ok()).unwrap()
}

async fn join(address: SocketAddr) -> Result<Lobby, Error> {
    Lobby::sign_in(&Endpoint { address: address.into(), fingerprint: None }, Credentials::Guest).await
}

async fn until_cut_off(mut friend: Lobby) {
    tokio::time::timeout(PATIENCE, async { while friend.next().await.is_ok() {} }).await.unwrap();
}

fn counting(key: &str, count: i64, host: &Driver) -> String {
    host.texts().say(&Text::new(key).with("count", count))
}

#[test]
fn only_a_loopback_address_keeps_hosting_off_the_network() {
    let reach = |listen: &str| Reach::given(listen.parse().ok());

    assert_eq!(reach("127.0.0.1:0"), Reach::Loopback([127, 0, 0, 1].into()));
    assert_eq!([reach(""), reach("0.0.0.0:7420")], [Reach::Network; 2]);
}

#[tokio::test]
async fn the_switch_lets_a_friend_in_and_cuts_them_off_only_after_a_warning() {
    for language in LANGUAGES {
        let mut host = Driver::open(language).await;
        host.press("play-as-guest").await;
        host.signed_in().await;

        let address = switch_on(&mut host).await;
        let firewall = Text::new("hosting-firewall").with("port", address.port().to_string());
        host.see(&host.texts().say(&firewall)).await;
        host.see(&counting("hosting-others", 0, &host)).await;
        let friend = join(address).await.unwrap();
        assert_eq!(friend.state().server.fingerprint, host.state().server.fingerprint);
        host.see(&counting("hosting-others", 1, &host)).await;
        host.check_sizes();

        host.press("hosting-switch").await;
        host.see(&counting("hosting-warning", 1, &host)).await;
        host.check_sizes();
        host.press("hosting-stop-yes").await;
        host.read("hosting-off").await;

        until_cut_off(friend).await;
        eventually("the door to shut", async || join(address).await.is_err()).await;
        assert_eq!(yanwu_client::survey(&host.state().server).await.unwrap().survey.players, 1);
    }
}

#[tokio::test]
async fn quitting_warns_while_a_friend_is_there_and_the_next_start_is_shut_again() {
    for language in LANGUAGES {
        let mut host = Driver::open(language).await;
        let friend = join(switch_on(&mut host).await).await.unwrap();
        host.press("close").await;

        host.send(CloseRequested);
        host.read("hosting-quit-question").await;
        host.check_sizes();
        host.press("hosting-go-on").await;
        assert_eq!(yanwu_client::survey(&friend.state().server).await.unwrap().survey.players, 1);

        host.send(CloseRequested);
        host.press("hosting-quit-yes").await;
        host.until("the lobby to quit", |host| host.has_quit).await;
        until_cut_off(friend).await;

        let mut host = host.another().await;
        host.press("host").await;
        host.read("hosting-off").await;
    }
}

#[tokio::test]
async fn a_host_who_is_alone_quits_with_no_warning() {
    let mut host = Driver::open(English).await;
    host.press("play-as-guest").await;
    host.signed_in().await;
    let address = switch_on(&mut host).await;

    host.quit().await;

    assert!(join(address).await.is_err());
}

#[tokio::test]
async fn a_second_lobby_points_to_the_one_that_runs_the_server() {
    let mut first = Driver::open(English).await;
    first.press("play-as-guest").await;
    first.signed_in().await;
    let mut second = first.another().await;

    second.press("host").await;
    second.press("hosting-switch").await;

    second.read("hosting-elsewhere").await;
    second.check_sizes();
}
