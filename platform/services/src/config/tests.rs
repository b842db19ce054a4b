use std::fs;
use std::path::Path;

use super::reading::Secrets;
use super::*;

const SAMPLE: &str = r#"listen = "127.0.0.1:0"
data_dir = "kept"

[[plugin]]
path = "plugins/libmine.so"
settings = { size = 9 }

[[plugin.room]]
name = "新手 Beginners"
tables = 3
"#;

fn read(text: impl AsRef<[u8]>) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("yanwu.toml");
    fs::write(&path, text).unwrap();

    let mut config = Config::read(&path).map_err(|error| error.to_string())?;
    config.paths().for_each(|path| *path = path.strip_prefix(&folder).unwrap().into());
    Ok(config)
}

#[test]
fn paths_are_relative_to_the_file_and_each_plugin_has_settings_and_rooms() {
    let config = read(SAMPLE).unwrap();

    assert_eq!(config.data_dir, Path::new("kept"));
    assert_eq!(
        config.plugins,
        [PluginEntry {
            isolation: Some(yanwu_plugins::Isolation::default()),
            source: Source::Path("plugins/libmine.so".into()),
            settings: [("size".to_owned(), 9.into())].into_iter().collect(),
            rooms: vec![RoomEntry { name: Some("新手 Beginners".into()), tables: 3 }],
            maps: None,
        }]
    );
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let saved = format!("\u{FEFF}{}\r\n\r\n", SAMPLE.replace('\n', "\r\n"));

    assert_eq!(read(saved).unwrap(), read(SAMPLE).unwrap());
}

#[test]
fn a_choice_is_read_in_any_case_or_width() {
    for word in ["Closed", " CLOSED ", "ｃｌｏｓｅｄ"] {
        assert_eq!(read(format!("registration = '{word}'")).unwrap().registration, SignUps::Closed);
    }
}

#[test]
fn an_empty_file_gives_the_defaults() {
    assert_eq!(read("").unwrap(), Config::default());
}

#[test]
fn a_mistake_gets_its_line_its_key_and_its_cure() {
    for (text, expected) in [
        ("\nlisen = 1", "yanwu.toml, line 2: `lisen` is not a key; did you mean `listen`?"),
        ("Data-Dir = 'x'", "line 1: `Data-Dir` is not a key; did you mean `data_dir`?"),
        ("[[plugins]]", "line 1: `plugins` is not a key; did you mean `plugin`?"),
        ("[limits]\ngrace = 1", "line 2: `limits.grace` is not a key; did you mean `grace_seconds`?"),
        ("[tls]\nzzz = 1", "line 2: `tls.zzz` is not a key; the keys here are certificate, key"),
        ("[limits]\nguests = false", "line 2: `limits.guests` is not a key; it belongs at the top"),
        ("grace_seconds = 5", "line 1: `grace_seconds` is not a key; it belongs in the table `limits`"),
        ("[[room]]", "line 1: `room` is not a key; did you mean `plugin.room`?"),
        (
            "registration = 'invite'",
            "line 1: `registration` has no such choice; did you mean \"invitation\"?",
        ),
        ("registration = 'x'", "`registration` must be one of \"open\", \"invitation\", \"closed\""),
        ("registration = false", "line 1: `registration` must be text in quotes"),
        ("guests = 'no'", "line 1: `guests` must be true or false"),
        ("listen = \"here\"", "line 1: `listen` must be an IP address and a port"),
        ("public_address = '0.0.0.0:7420'", "line 1: `public_address` must be where players can connect"),
        ("name = \" \"", "line 1: `name` must have 1 to 40 characters"),
        ("[limits]\ngrace_seconds = 0", "line 2: `limits.grace_seconds` must be a whole number from 1"),
        ("\n[tls]\nkey = 'a'", "line 2: `tls` needs `certificate`"),
        ("[plugin]\nbundled = 'a'", "line 1: `plugin` must be written as [[plugin]]"),
        ("\n\n[[plugin]]\n", "line 3: `plugin` is wrong: a [[plugin]] needs either"),
        (
            "[[plugin]]\nbundled = 'a'\n[[plugin.room]]\ntables = 10001",
            "line 3: `plugin.room` is wrong: a room's `tables` must be",
        ),
        ("[[plugin]]\nbundled = \"a\"\nroom = [{ name = \"x\" }, { name = \"x \" }]", "are named \"x\""),
        ("\nname = “演武”", "line 2: `name` is not valid TOML: use straight quotes"),
        ("udp ＝ true", "line 1: this is not valid TOML: use plain spaces"),
        ("udp = true\nudp = false", "line 2: `udp` is not valid TOML: duplicate key"),
        (r#"data_dir = "C:\games""#, "line 1: `data_dir` is not valid TOML: write a path with /"),
        (r#"data_dir = "C:\temp""#, "line 1: `data_dir` is wrong: write a path with /"),
        ("data_dir = '~/yanwu'", "line 1: `data_dir` is wrong: ~ and variables are not expanded"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_file_in_another_encoding_or_of_absurd_size_is_named_as_such() {
    let wide: Vec<_> = SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();

    assert!(read(wide).unwrap_err().contains("not UTF-8"));
    assert!(read("#".repeat(2 << 20)).unwrap_err().contains("larger than 1 MiB"));
}

const CLUSTER: &str = "database = 'postgres://db/yanwu'\n[cluster]\nnats = 'tls://broker'\n";

#[test]
fn a_cluster_needs_postgresql_and_an_address_and_its_entries_have_no_games() {
    for (text, expected) in [
        ("\n[cluster]\nnats = 'nats://broker'".to_owned(), "line 2: `cluster` needs PostgreSQL"),
        (format!("listen = '[::]:1'\n{CLUSTER}"), "line 1: `listen` does not say where players can reach"),
        (format!("{CLUSTER}role = 'entry'\n[[plugin]]\nbundled = 'a'"), "line 5: `plugin` has no use"),
        (CLUSTER.replace("tls:", "http:"), "line 3: `cluster.nats` must be a URL such as nats://"),
        (CLUSTER.replace("postgres:", "sqlite:"), "line 1: `database` must be a URL such as postgres://"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }

    assert_eq!(read(format!("{CLUSTER}role = 'entry'")).unwrap().plugins, []);
    read(format!("listen = '[::]:1'\npublic_address = 'one.example'\n{CLUSTER}")).unwrap();
}

#[test]
fn the_environment_supplies_or_overrides_both_urls() {
    for text in ["", "[cluster]\nrole = 'rooms'", CLUSTER] {
        let secrets = Secrets {
            database: Some("postgres://a:hush@one/db".into()),
            nats: Some("nats://hush@two".into()),
        };
        let config = Config::parse_with(text, secrets).unwrap();

        assert!(!format!("{config:?}").contains("hush"));
        assert_eq!(config.database.unwrap().0.as_str(), "postgres://a:hush@one/db");
        assert_eq!(config.cluster.unwrap().nats.0.as_str(), "nats://hush@two");
    }
}

#[test]
fn no_error_shows_a_password() {
    for text in [
        "database = 'mysql://a:hush@db/yanwu'",
        "database = 'postgres://a:12/hush@db/yanwu'",
        "database = 'postgres://a:hush@db:port/yanwu'",
        "database = 'postgres:a:hush'",
        "database = postgres://a:hush@db/yanwu",
        "database = ['postgres://a:hush@db/yanwu']",
        "databse = 'postgres://a:hush@db/yanwu'",
        "postgres://a:hush@db/yanwu?sslmode=require",
        "cluster = 'nats://a:hush@broker'",
        "cluster.role = 'nats://a:hush@broker'",
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains("line 1") && !error.contains("hush"), "{error}");
    }
}

#[test]
fn the_docs_list_every_key() {
    let page = include_str!("../../../../docs/server.md");
    let (keys, listed) = (keys::all(), keys::quoted(page));
    assert!(keys.iter().any(|key| key == "plugin.room.tables"));

    // The limits have a section of their own.
    let is_listed = |key: &&String| listed.contains(&key.trim_start_matches("limits."));
    let missing: Vec<_> = keys.iter().filter(|key| !keys::is_table(key) && !is_listed(key)).collect();
    assert!(missing.is_empty(), "docs/server.md lacks {missing:?}");
}
