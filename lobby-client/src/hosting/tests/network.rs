//! Two lobbies on a network of their own: a namespace each, joined by one virtual cable.
//!
//! The test runs itself again inside each namespace, with its part named in the environment.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{env, io};

use super::*;

const TEST: &str = "hosting::tests::network::a_friend_finds_the_host_by_mdns_joins_and_sees_it_go";
const PART: &str = "YANWU_TEST_PART";
/// A user namespace lets anyone make the others.
const UNSHARE: [&str; 3] = ["--user", "--map-root-user", "--net"];
/// Starts the line by which the friend says that it has its namespace.
const READY: &str = "ready for the cable";

const HOST_NAME: &str = "Shi Lang";
const HOST_ADDRESS: &str = "10.74.20.1:7420";

#[tokio::test]
#[ignore = "needs network namespaces and iproute2, which tests/run installs"]
async fn a_friend_finds_the_host_by_mdns_joins_and_sees_it_go() {
    match env::var(PART).as_deref() {
        Ok("host") => host().await,
        Ok("friend") => friend().await,
        _ if can_make_a_network() => {
            let output = play("host", &UNSHARE).stderr(Stdio::inherit()).output().unwrap();
            let report = String::from_utf8(output.stdout).unwrap();
            assert!(report.contains("ok. 1 passed"), "{report}");
        }
        // Written past the test runner, which would hide it.
        _ => writeln!(io::stderr(), "skipped {TEST}: this system cannot make network namespaces").unwrap(),
    }
}

async fn host() {
    assert_cut_off();
    let mut friend = play("friend", &["--net"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(friend.stdout.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().contains(READY)));

    ip(&format!("link add host type veth peer name friend netns {}", friend.id()));
    plug_in("host", "10.74.20.1/24");
    writeln!(friend.stdin.as_ref().unwrap(), "go").unwrap();

    let mut lobby = Driver::listening(None, English).await;
    lobby.press("register").await;
    lobby.choose_name_and_password(HOST_NAME).await;
    lobby.press("create-account").await;
    lobby.signed_in().await;
    assert!(join(HOST_ADDRESS.parse().unwrap()).await.is_err(), "the switch is off at first");

    assert_eq!(switch_on(&mut lobby).await.to_string(), HOST_ADDRESS);
    lobby.read("hosting-announced").await;
    lobby.see(&counting("hosting-others", 1, &lobby)).await;
    lobby.check_sizes();

    // The friend's lobby must not be cut off before it has heard that it is signed in.
    let watching =
        tokio::task::spawn_blocking(move || (said.any(|line| line.unwrap().contains(HOST_NAME)), said));
    let (is_watching, _said) = watching.await.unwrap();
    assert!(is_watching);
    lobby.press("hosting-switch").await;
    lobby.press("hosting-stop-yes").await;
    lobby.read("hosting-off").await;

    assert!(friend.wait().unwrap().success());
}

async fn friend() {
    assert_cut_off();
    println!("{READY}");
    assert!(io::stdin().lines().next().is_some());
    plug_in("friend", "10.74.20.2/24");

    let mut lobby = Driver::listening(None, English).await;
    lobby.press("change-server").await;
    lobby.read("server-nearby").await;
    lobby.see(HOST_ADDRESS).await;
    lobby.check_sizes();
    lobby.click(HOST_NAME).await;
    lobby.press("play-as-guest").await;
    lobby.signed_in().await;
    assert_eq!(lobby.state().server.address.to_string(), HOST_ADDRESS);

    let mut onlooker = Driver::listening(None, English).await;
    onlooker.press("change-server").await;
    onlooker.see(HOST_NAME).await;
    println!("watching {HOST_NAME}");

    onlooker.see_no(HOST_NAME).await;
    lobby.read("reconnecting").await;
}

fn can_make_a_network() -> bool {
    let mut trial = Command::new("unshare");
    trial.args(UNSHARE).args(["ip", "link", "add", "type", "veth"]).env("PATH", path());

    trial.output().is_ok_and(|output| output.status.success())
}

fn play(part: &str, namespaces: &[&str]) -> Command {
    let mut command = Command::new("unshare");
    command.args(namespaces).arg(env::current_exe().unwrap());
    command.args(["--exact", TEST, "--ignored", "--nocapture"]).env(PART, part).env("PATH", path());
    command
}

/// `ip` is often where only root looks for programs.
fn path() -> String {
    format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap())
}

/// Nothing here may run where it could be heard on a real network.
fn assert_cut_off() {
    assert!(if_addrs::get_if_addrs().unwrap().is_empty(), "{PART} is only for a new network namespace");
}

fn plug_in(device: &str, address: &str) {
    ip("link set lo up");
    ip(&format!("address add {address} dev {device}"));
    ip(&format!("link set {device} up"));
}

fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success(), "ip {arguments}");
}
