use std::fs;

use super::*;

fn files(entries: &[(&str, &str)]) -> Files {
    entries.iter().map(|&(name, text)| (name.to_owned(), text.as_bytes().into())).collect()
}

fn write(document: &mut Document, name: &str, text: &str) {
    document.change(&difference(&Files::new(), &files(&[(name, text)])), |_| Ok(())).unwrap();
    document.end_step();
}

fn saved_map(folder: &tempfile::TempDir) -> (Home, Document) {
    let home = Home::at(&folder.path().join("isle")).unwrap();
    let mut document = Document::open(home.clone()).unwrap();

    document.begin_with(files(&[("map.toml", "old"), ("chunks/0_0.toml", "old"), ("scripts/a.lua", "old")]));
    document.save().unwrap();
    (home, document)
}

#[test]
fn a_save_that_is_cut_short_is_whole_or_undone_when_the_map_is_next_opened() {
    let folder = tempfile::tempdir().unwrap();
    let (home, old) = saved_map(&folder);
    let new = files(&[("map.toml", "new"), ("chunks/0_0.toml", "new")]);

    fs::write(home.path().join("..saving.new"), r#"{"format":1,"fil"#).unwrap();
    assert_eq!(Document::open(home.clone()).unwrap().files(), old.files());

    home.begin_saving(&difference(old.files(), &new)).unwrap();
    fs::write(home.path().join("chunks/0_0.toml"), "new").unwrap();
    assert_eq!(Document::open(home.clone()).unwrap().files(), &new);
    assert!(!home.path().join(".saving").exists());
}

#[test]
fn a_journal_cannot_write_outside_its_map() {
    let folder = tempfile::tempdir().unwrap();
    let (home, _) = saved_map(&folder);
    fs::write(home.path().join(".saving"), r#"{"format":1,"files":{"../planted":"AA=="}}"#).unwrap();

    let error = Document::open(home).err().unwrap();

    assert!(format!("{error:#}").contains("outside the map"), "{error:#}");
    assert!(!folder.path().join("planted").exists());
}

#[test]
fn unsaved_work_outlasts_a_crash_and_nothing_is_left_after_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut crashed) = saved_map(&folder);
    write(&mut crashed, "map.toml", "new");
    crashed.keep_unsaved().unwrap();

    let mut next = Document::open(home).unwrap();
    next.change(&next.unsaved().unwrap().unwrap(), |_| Ok(())).unwrap();
    assert_eq!((next.files(), next.is_saved()), (crashed.files(), false));

    next.save().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn another_programs_changes_are_taken_up_unless_they_are_to_a_file_that_is_edited_here() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut document) = saved_map(&folder);
    write(&mut document, "map.toml", "ours");

    fs::write(home.path().join("scripts/a.lua"), "theirs").unwrap();
    assert_eq!(document.conflict().unwrap(), None);
    fs::write(home.path().join("map.toml"), "theirs").unwrap();
    assert!(document.refresh(|_| Ok(())).unwrap());

    assert_eq!(
        document.files(),
        &files(&[("map.toml", "ours"), ("chunks/0_0.toml", "old"), ("scripts/a.lua", "theirs")])
    );
    assert_eq!(document.conflict().unwrap().as_deref(), Some("map.toml"));
}

#[test]
fn a_map_whose_folder_has_gone_is_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut document) = saved_map(&folder);
    fs::remove_dir_all(home.path()).unwrap();

    assert!(!document.refresh(|_| Ok(())).unwrap());
    document.save().unwrap();

    assert_eq!(Document::open(home).unwrap().files().len(), 3);
}

#[test]
fn an_amended_file_keeps_its_comments_and_line_endings() {
    let written = "# Head.\nsize = 1 # Metres.\nlist = [\n  # First.\n  { a = 1 },\n  { a = 2 },\n]\n\n# One.\n[[part]]\nb = 1\n\n# Two.\n[[part]]\nb = 2\n";
    let old = "size = 1.0\nlist = [{ a = 1 }, { a = 2 }]\n[[part]]\nb = 1\n[[part]]\nb = 2\n";
    let new = "size = 2.0\nlist = [{ a = 1 }]\n[[part]]\nb = 2\n";
    let expected =
        "# Head.\nsize = 2.0 # Metres.\nlist = [\n  # First.\n  { a = 1 },\n]\n\n# Two.\n[[part]]\nb = 2\n";

    for ending in ["\n", "\r\n"] {
        let amended = amend(written.replace('\n', ending).as_bytes(), old, new);
        assert_eq!(String::from_utf8(amended).unwrap(), expected.replace('\n', ending));
    }
}
