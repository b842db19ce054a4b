//! What `yanwu-kit play` says when it cannot.

use std::fs;
use std::path::Path;

use crate::{complaint, kit};

#[test]
fn a_map_that_cannot_be_played_gets_one_line_and_cannot_name_a_library() {
    let folder = tempfile::tempdir().unwrap();
    let fords = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/battlefield/maps/fords");
    let outline = fs::read_to_string(fords.join("map.toml")).unwrap();

    let check = |expected: &str| {
        let line = complaint(kit().args(["play", "."]).current_dir(&folder));
        assert!(line.contains(expected) && line.lines().count() == 1, "{line}");
    };
    let name =
        |game| fs::write(folder.path().join("map.toml"), outline.replace("\"battlefield\"", game)).unwrap();

    check("map.toml: the file is missing");
    name("\"battlefield\"");
    check("chunks/0_0.toml: the file is missing");
    name("\"map.toml\"");
    check("there is no such game");
}
