//! From nothing to a server, with the real binary: the wizard, invitation codes and secrets.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Child;
use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_protocol::{Credentials, InvitationCode, Password, Refusal, SignUps};
use yanwu_services::{Config, PluginEntry, Source};

struct Operator(TempDir);

/// What a command printed to its standard output and error.
type Printed = (String, String);

impl Operator {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_config(config: &str) -> Self {
        let operator = Self::new();
        fs::write(operator.0.path().join("yanwu.toml"), config).unwrap();
        operator
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_yanwu-server"));
        command.current_dir(&self.0).args(line.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    async fn serve(&self) -> (Child, Endpoint) {
        let mut command = tokio::process::Command::from(self.command("--config yanwu.toml"));
        let mut server = command.stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();

        let ready = BufReader::new(server.stdout.as_mut().unwrap()).lines().next_line().await.unwrap();
        let address = ready.unwrap().strip_prefix("listening on ").unwrap().parse().unwrap();
        (server, Endpoint { address, fingerprint: None })
    }
}

/// A failure is its complaint.
fn run(command: &mut Command, typed: &str) -> Result<Printed, String> {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();

    let output = child.wait_with_output().unwrap();
    let [results, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok((results, said)) } else { Err(said) }
}

#[test]
fn the_wizards_defaults_are_the_servers_own_and_each_example_in_its_file_can_be_switched_on() {
    let operator = Operator::new();

    let (results, _) = run(&mut operator.command("init --yes"), "").unwrap();
    run(&mut operator.command("init --config etc/asked.toml"), &"\n".repeat(7)).unwrap();

    let written = operator.read("yanwu.toml");
    assert!(results.contains("TCP port 7420 and UDP port 7420"), "{results}");
    assert_eq!(Config::parse(&written).unwrap(), Config::default());
    assert_eq!(operator.read("etc/asked.toml"), written);

    let is_example = |line: &&str| line.starts_with('[') || line.contains(" = ");
    let lines = written.lines().map(|line| line.strip_prefix("# ").filter(is_example).unwrap_or(line));
    let all = Config::parse(&lines.collect::<Vec<_>>().join("\n")).unwrap();
    assert!(all.tls.is_some() && all.plugins.len() == PluginEntry::all_bundled().len() + 1);
    assert_eq!(all.limits, Config::default().limits);
}

#[test]
fn the_wizard_asks_again_after_a_bad_answer_and_writes_the_good_ones() {
    let operator = Operator::new();
    fs::write(operator.0.path().join("both.pem"), "").unwrap();
    let answers = [
        &["\"演武\" {hall}"][..],
        &["maybe", "Y"],
        &["70000", "9000"],
        &["https://games.example.org/", "games.example.org:443"],
        &["absent.pem", "both.pem"],
        &[""],
        &["invite", "Invitation"],
        &[""],
        &["chess", "Tanks, gomoku tanks"],
        &[r"C:\temp"],
    ];

    let (results, said) =
        run(&mut operator.command("init"), &(answers.concat().join("\r\n") + "\r\n")).unwrap();

    let config = Config::parse(&operator.read("yanwu.toml")).unwrap();
    assert_eq!(config.name.unwrap(), "\"演武\" {hall}");
    assert_eq!(config.listen.to_string(), "0.0.0.0:9000");
    assert_eq!(config.public_address.unwrap().to_string(), "games.example.org:443");
    assert!(config.tls.is_some_and(|tls| tls.key == tls.certificate && tls.key.ends_with("both.pem")));
    assert_eq!((config.registration, config.guests), (SignUps::Invitation, false));
    assert_eq!(config.plugins, ["gomoku", "tanks"].map(|id| PluginEntry::new(Source::Bundled(id.into()))));
    assert_eq!(config.data_dir, Path::new(r"C:\temp"));

    assert!(said.contains("did you mean \"invitation\"?"), "{said}");
    for advice in ["Open TCP port 9000 and UDP port 9000", "forward its port 443", "yanwu-server invite"] {
        assert!(results.contains(advice), "{results}");
    }
}

#[test]
fn the_wizard_never_overwrites_and_leaves_nothing_if_it_is_cut_short() {
    let operator = Operator::with_config("# Mine");

    assert!(run(&mut operator.command("init --yes"), "").unwrap_err().contains("yanwu.toml exists already"));
    assert!(run(&mut operator.command("init --config new.toml"), "A name\n").unwrap_err().contains("--yes"));

    assert_eq!(operator.read("yanwu.toml"), "# Mine");
    assert_eq!(fs::read_dir(&operator.0).unwrap().count(), 1);
}

#[tokio::test]
async fn codes_are_made_and_revoked_whether_or_not_the_server_runs() {
    let operator = Operator::with_config(
        "listen = '127.0.0.1:0'\nregistration = 'invitation'\nplugin = [{ bundled = 'gomoku' }]",
    );
    let invite = |options: &str| {
        let printed = run(&mut operator.command(&format!("invite --config yanwu.toml {options}")), "");
        printed.map(|(codes, _)| codes.lines().map(str::to_owned).collect::<Vec<_>>())
    };

    let early = invite("--count 2").unwrap();
    let (_server, endpoint) = operator.serve().await;
    let late = invite("--uses 2").unwrap();
    invite(&format!("--revoke {}", early[1])).unwrap();

    let refused = Some(Error::Dismissed(Refusal::BadInvitation));
    for (name, code, expected) in [
        ("Ann", &early[0], &None),
        ("Bo", &early[1], &refused),
        ("Cy", &late[0], &None),
        ("Di", &late[0], &None),
        ("Ed", &late[0], &refused),
    ] {
        let (password, code) = (Password("a password".into()), InvitationCode(code.clone()));
        let credentials = Credentials::Invited { name: name.into(), password, code };
        assert_eq!(&Lobby::sign_in(&endpoint, credentials).await.err(), expected, "{name}");
    }

    assert!(invite("--revoke nonsense").unwrap_err().contains("no such code"));
    assert!(run(&mut operator.command("invite"), "").unwrap_err().contains("registration = \"invitation\""));
}

#[test]
fn a_secret_from_the_environment_is_checked_and_never_shown() {
    let operator = Operator::with_config("[cluster]\nrole = 'entry'");
    let list = |line: &str, database: &str| {
        let secrets = [("YANWU_DATABASE", database), ("YANWU_NATS", "nats://hush@127.0.0.1")];
        run(operator.command(line).envs(secrets), "")
    };

    assert_eq!(list("plugins --config yanwu.toml", "postgres://a:hush@127.0.0.1/db").unwrap().0, "");

    for (line, database, expected) in [
        ("plugins", "mysql://a:hush@127.0.0.1/db", "YANWU_DATABASE must be a URL such as postgres://"),
        ("plugins --config yanwu.toml", "", "yanwu.toml, line 1: `cluster` needs PostgreSQL"),
    ] {
        let complaint = list(line, database).unwrap_err();
        assert!(complaint.contains(expected) && !complaint.contains("hush"), "{complaint}");
    }
}

#[test]
fn the_server_is_built_from_no_graphics_or_audio_crate() {
    let mut tree = Command::new(env!("CARGO"));
    tree.args("tree --frozen --package yanwu-server --edges normal --prefix none".split(' '));
    let tree = String::from_utf8(tree.output().unwrap().stdout).unwrap();
    let has = |family: &str| tree.lines().any(|line| line.starts_with(family));

    assert!(has("yanwu-services"));
    for family in ["wgpu", "winit", "iced", "kira", "cpal", "alsa", "x11", "wayland", "fontdb", "symphonia"] {
        assert!(!has(family), "{family}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_server_links_only_the_c_runtime() {
    const RUNTIME: [&str; 8] =
        ["linux-vdso", "ld-linux", "libc.", "libm.", "libgcc_s.", "libdl.", "libpthread.", "librt."];

    let linked = Command::new("ldd").arg(env!("CARGO_BIN_EXE_yanwu-server")).output().unwrap().stdout;
    let linked = String::from_utf8(linked).unwrap();

    assert!(linked.contains("libc."));
    assert!(linked.lines().all(|line| RUNTIME.iter().any(|name| line.contains(name))), "{linked}");
}

#[test]
fn a_config_that_lies_unused_and_a_missing_folder_for_a_backup_are_named() {
    let operator = Operator::with_config("data_dir = 'club'");
    let complaint = |line| String::from_utf8(operator.command(line).output().unwrap().stderr).unwrap();

    assert!(complaint("backup b.tar.zst").contains("add `--config yanwu.toml`"));

    let complaint = complaint("backup old/b.tar.zst --config yanwu.toml");
    assert!(complaint.contains("there is no folder old") && !complaint.contains("warning"), "{complaint}");
}
