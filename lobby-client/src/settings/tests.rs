use std::fs;

use super::file::FILE;
use super::*;

fn unpinned(address: &str) -> Endpoint {
    Endpoint { address: address.parse().unwrap(), fingerprint: None }
}

fn account(id: u8, person: Person) -> Recent {
    Recent::new(None, &Welcome { account: AccountId(id.into()), person, token: Secret([id; 32]) }, true)
}

fn named(id: u8) -> Recent {
    account(id, Person::Named(format!("郑成功 {id}")))
}

fn listing(others: impl IntoIterator<Item = impl ToString>) -> Survey {
    Survey { others: others.into_iter().map(|other| other.to_string()).collect(), ..Survey::default() }
}

#[test]
fn a_pin_survives_a_restart_and_adding_its_server_again() {
    let folder = tempfile::tempdir().unwrap();
    let pinned = Endpoint { fingerprint: Some(Fingerprint([7; 32])), ..unpinned("example.org") };

    for server in [pinned.clone(), unpinned("EXAMPLE.org:7420")] {
        SettingsFile::open(folder.path()).unwrap().edit(|settings| settings.adopt(server).is_some());
    }

    let settings = SettingsFile::open(folder.path()).unwrap();
    assert_eq!((settings.servers.len(), settings.endpoint(&pinned.address)), (1, pinned));
}

#[test]
fn the_first_releases_file_loses_nothing_when_it_is_saved_again() {
    let (folder, first) =
        (tempfile::tempdir().unwrap(), include_str!("../../../tests/fixtures/1/settings.toml"));
    fs::write(folder.path().join(FILE), first).unwrap();

    SettingsFile::open(folder.path()).unwrap().edit(|settings| settings.keep_signed_in = false);

    let saved = fs::read_to_string(folder.path().join(FILE)).unwrap();
    let changed = first.lines().filter(|line| !saved.contains(line) && !line.starts_with("version"));
    assert_eq!(changed.collect::<Vec<_>>(), ["keep_signed_in = true"]);
    assert!(SettingsFile::open(folder.path()).unwrap().keeps(&Secret([1; 32])));
}

#[test]
fn a_broken_or_newer_file_is_named_and_no_token_is_quoted() {
    let cases = [
        ("language = 3", "mend it"),
        ("version = 2\nlanguage = 3", "newer Yanwu"),
        ("[[account]]\r\ntoken = \"5ec2e7", "line 2"),
    ];

    for (text, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), text).unwrap();

        let message = format!("{:#}", SettingsFile::open(folder.path()).err().unwrap());
        assert!(
            message.contains(FILE) && message.contains(cause) && !message.contains("5ec2e7"),
            "{message}"
        );
    }
}

#[test]
fn a_file_that_breaks_while_the_lobby_runs_is_left_alone_until_it_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let (mut settings, path) = (SettingsFile::open(folder.path()).unwrap(), folder.path().join(FILE));
    fs::write(&path, "theme =").unwrap();

    settings.edit(|settings| settings.theme = Mode::Dark);
    assert!(settings.unsaved().unwrap().contains("mend it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "theme =");

    fs::remove_file(&path).unwrap();
    settings.reload();
    assert_eq!((settings.unsaved(), SettingsFile::open(folder.path()).unwrap().theme), (None, Mode::Dark));
}

#[test]
fn two_lobbies_keep_each_others_changes_and_a_bom_or_crlf_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| SettingsFile::open(folder.path()).unwrap());

    first.edit(|settings| settings.remember(named(1)));
    second.edit(|settings| settings.remember(account(2, Person::Guest(7))));
    first.edit(|settings| settings.theme = Mode::Dark);

    let path = folder.path().join(FILE);
    fs::write(&path, format!("\u{FEFF}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n")))
        .unwrap();
    let settings = SettingsFile::open(folder.path()).unwrap();
    assert_eq!(settings.accounts, [account(2, Person::Guest(7)), named(1)]);
    assert_eq!(settings.theme, Mode::Dark);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_file() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE), "").unwrap();
    SettingsFile::open(folder.path()).unwrap().edit(|settings| settings.remember(named(1)));

    assert_eq!(fs::metadata(folder.path().join(FILE)).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn the_last_ten_accounts_are_kept_and_a_guest_is_the_last_to_be_pushed_out() {
    let mut settings = Settings::default();

    settings.remember(account(0, Person::Guest(7)));
    (1..=11).chain([5]).for_each(|id| settings.remember(named(id)));

    let ids: Vec<_> = settings.accounts.iter().map(|account| account.id.0).collect();
    assert_eq!(ids, [5, 11, 10, 9, 8, 7, 6, 4, 3, 0]);
}

#[test]
fn only_a_chosen_server_suggests_others_and_a_removed_one_stays_away() {
    let mut settings = Settings::default();
    let [own, suggested] = ["a.example", "b.example"].map(unpinned);
    settings.adopt(own.clone());

    settings.learn(&own.address, &listing(["b.example", "not an address", "a.example"]));
    settings.learn(&suggested.address, &listing(["c.example"]));
    assert_eq!(settings.servers.iter().map(|server| server.suggested).collect::<Vec<_>>(), [false, true]);

    settings.forget_server(&suggested.address);
    settings.learn(&own.address, &listing(["b.example"]));
    assert_eq!(settings.servers.len(), 1);
}

#[test]
fn a_server_can_neither_flood_the_list_nor_disguise_its_name() {
    let mut settings = Settings::default();
    let own = unpinned("a.example");
    settings.adopt(own.clone());

    let name = Some(format!("a\u{202E}\nb{}", "长".repeat(999)));
    settings.learn(
        &own.address,
        &Survey { name, ..listing((0..999).map(|number| format!("s{number}.example"))) },
    );
    assert_eq!(settings.servers.len(), MOST_SERVERS);
    assert_eq!(settings.servers[0].name, Some(format!("a b{}", "长".repeat(36))));

    let added = (0..99).map_while(|number| settings.adopt(unpinned(&format!("m{number}.example"))).map(drop));
    assert_eq!(added.count(), MOST_SERVERS - 1);
}
