//! The servers come back where they were, and go when their owner does.

use std::io::{self, BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use yanwu_daemons::{Nats, Postgres};

const IS_THE_OWNER: &str = "YANWU_IS_THE_OWNER";

fn listens(url: &str) -> bool {
    let address = url.split(['/', '@']).find(|part| part.starts_with("127.0.0.1:")).unwrap();
    TcpStream::connect(address).is_ok()
}

#[test]
#[ignore = "needs PostgreSQL and nats-server: use tests/run"]
fn servers_restart_at_the_same_urls_and_stop_when_dropped() {
    let (mut postgres, mut nats) = (Postgres::start().unwrap(), Nats::start().unwrap());
    let urls = [postgres.url(), nats.url()];
    let listening = || urls.each_ref().map(|url| listens(url));
    assert_eq!(listening(), [true; 2]);

    postgres.stop().unwrap();
    nats.stop().unwrap();
    assert_eq!(listening(), [false; 2]);

    postgres.restart().unwrap();
    nats.restart().unwrap();
    assert_eq!(listening(), [true; 2]);
    assert_ne!(postgres.create_database().unwrap(), postgres.url());

    drop((postgres, nats));
    assert_eq!(listening(), [false; 2]);
}

#[test]
#[ignore = "needs PostgreSQL and nats-server: use tests/run"]
fn servers_stop_when_their_owner_is_killed() {
    if env::var_os(IS_THE_OWNER).is_some() {
        let (postgres, nats) = (Postgres::start().unwrap(), Nats::start().unwrap());
        eprintln!("{}\n{}", postgres.url(), nats.url());
        io::stdin().read_line(&mut String::new()).unwrap();
        return;
    }

    let mut owner = Command::new(env::current_exe().unwrap())
        .args(["--ignored", "--nocapture", "servers_stop_when_their_owner_is_killed"])
        .env(IS_THE_OWNER, "yes")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(owner.stderr.take().unwrap()).lines();
    let urls: Vec<_> = lines.take(2).map(Result::unwrap).collect();
    assert!(listens(&urls[0]) && listens(&urls[1]));

    owner.kill().unwrap();
    owner.wait().unwrap();

    let have_stopped = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        !urls.iter().any(|url| listens(url))
    });
    assert!(have_stopped);
}
