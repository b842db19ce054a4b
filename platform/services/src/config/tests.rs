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

fn read(text: &str) -> Result<Config, String> {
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

    assert_eq!(read(&saved).unwrap(), read(SAMPLE).unwrap());
}

#[test]
fn an_empty_file_gives_the_defaults() {
    assert_eq!(read("").unwrap(), Config::default());
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    for (text, expected) in [
        ("\nlisen = 1", "yanwu.toml, line 2: unknown field `lisen`"),
        ("listen = \"here\"", "line 1: `listen` must be an IP address and a port"),
        ("name = \" \"", "line 1: `name` must have 1 to 40 characters"),
        ("[limits]\ngrace_seconds = 0", "line 2: invalid value"),
        ("\n\n[[plugin]]\n", "line 3: a [[plugin]] needs either"),
        ("[[plugin]]\nbundled = \"a\"\n[[plugin.room]]\ntables = 10001", "line 3: a room's `tables` must be"),
        ("[[plugin]]\nbundled = \"a\"\nroom = [{ name = \"x\" }, { name = \"x \" }]", "are named \"x\""),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
