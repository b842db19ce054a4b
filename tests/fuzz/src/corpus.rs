//! Seeds, which each target makes from the project's own files as it starts.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

pub fn seed(seeds: impl IntoIterator<Item = Vec<u8>>) {
    let executable = std::env::current_exe().unwrap();
    let corpus = Path::new(FOLDER).join("corpus").join(executable.file_stem().unwrap());
    fs::create_dir_all(&corpus).unwrap();

    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(FOLDER).join("../..").join(path)
}

/// The text of each file that is directly in one of the repository's folders.
pub fn texts_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(in_repository(folder)).unwrap();
    let texts = Vec::from_iter(entries.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()));

    assert!(!texts.is_empty(), "{folder} has no seeds");
    texts
}
