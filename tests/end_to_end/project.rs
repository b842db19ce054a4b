//! Rules that hold for the whole tree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use cargo_metadata::{DependencyKind, MetadataCommand};

#[test]
fn dependencies_point_one_way_and_only_tests_may_link_a_game() {
    let metadata = MetadataCommand::new().no_deps().exec().unwrap();
    let layer = |path: &cargo_metadata::camino::Utf8Path| {
        path.strip_prefix(&metadata.workspace_root).unwrap().iter().next().unwrap().to_owned()
    };
    let mut checked = 0;

    for package in &metadata.packages {
        for dependency in &package.dependencies {
            let Some(path) = &dependency.path else { continue };
            let is_allowed = match (layer(&package.manifest_path).as_str(), layer(path).as_str()) {
                (_, "game-api") | ("tests", _) | ("platform" | "server" | "lobby-client", "platform") => true,
                (_, "tests") => dependency.kind == DependencyKind::Development,
                _ => false,
            };
            assert!(is_allowed, "{} must not depend on {}", package.name, dependency.name);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn files_under(path: &Path) -> Vec<std::path::PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn every_english_message_has_a_chinese_one_with_the_same_variables() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let games = fs::read_dir(root.join("games")).unwrap().map(|game| game.unwrap().path());

    for folder in games.chain([root.join("platform/ui")]) {
        let [english, chinese] = ["en", "zh-CN"].map(|language| {
            // A language is one file, or a folder of them, or a file in each part's folder.
            let is_its = |path: &Path| {
                path.iter().any(|part| Path::new(part).file_stem().unwrap_or_default() == language)
            };
            let source: String = files_under(&folder.join("locales"))
                .into_iter()
                .filter(|path| is_its(path.strip_prefix(&folder).unwrap()))
                .map(|path| fs::read_to_string(path).unwrap())
                .collect();
            let (mut key, mut found) = ("", BTreeSet::new());

            for line in source.lines().filter(|line| !line.starts_with('#')) {
                key = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(key, |(key, _)| key);
                let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
                found.extend(variables.chain([""]).map(|variable| format!("{key} {variable}")));
            }
            found
        });

        assert!(english.len() > 5);
        assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), [""; 0], "in {folder:?}");
    }
}
