//! `yanwu-kit check`, and `pack`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;

use super::{complaint, kit, printed};

fn flawed() -> String {
    let library = std::env::current_exe().unwrap().with_file_name(format!("{DLL_PREFIX}flawed{DLL_SUFFIX}"));
    library.display().to_string()
}

#[test]
fn each_planted_flaw_is_reported_with_a_seed_that_repeats_it() {
    assert_eq!(printed(kit().args(["check", &flawed()])), "flawed ok: 20 games, 80 actions\n");

    for (flaw, report) in [
        ("Panics", "an ace"),
        ("Aborts", "its process ended"),
        ("ViewPanics", "its view failed"),
        ("Refuses", "refused a legal action"),
        ("Endless", "it never ends\n"),
        ("Stuck", "has no legal action"),
        ("Forgetful", "its replay differs"),
        ("Leaks", "shows a secret to spectators"),
    ] {
        let arguments = ["check", &flawed(), "--settings", &format!(r#"{{"flaw":"{flaw}"}}"#)];
        let first = complaint(kit().args(arguments));
        assert!(first.contains(report), "{flaw}: {first}");

        if flaw != "Endless" {
            let advice = first.rsplit('`').nth(1).unwrap();
            assert_eq!(complaint(kit().args(arguments).args(advice.split(' '))), first);
        }
    }
}

#[test]
fn every_bundled_game_passes() {
    for game in yanwu_bundle::GAMES {
        assert!(
            printed(kit().args(["check", game.id, "--games", "1"])).starts_with(&format!("{} ok", game.id))
        );
    }
}

#[test]
fn a_pack_loads_like_its_library_keeps_its_key_and_is_refused_once_changed() {
    let folder = tempfile::tempdir().unwrap();
    let pack = |out, libraries: &[&str]| {
        let mut kit = kit();
        kit.current_dir(&folder).args(["pack", "--key", "my.key", "--out", out]).args(libraries);
        kit
    };
    let first = printed(&mut pack("game.yanwu", &[&flawed()]));
    assert_eq!(printed(&mut pack("game.yanwu", &[&flawed()])), first);
    assert!(printed(kit().current_dir(&folder).args(["check", "game.yanwu"])).starts_with("flawed ok"));

    assert!(complaint(&mut pack("my.key", &[&flawed()])).contains("is not a pack"));
    assert!(complaint(&mut pack("game.yanwu", &[&flawed(), &flawed()])).contains("two of the libraries"));
    assert!(complaint(&mut pack("game.yanwu", &["my.key"])).contains("cannot pack my.key"));

    let mut changed = fs::read(folder.path().join("game.yanwu")).unwrap();
    *changed.last_mut().unwrap() ^= 1;
    fs::write(folder.path().join("game.yanwu"), changed).unwrap();
    assert!(
        complaint(kit().current_dir(&folder).args(["check", "game.yanwu"]))
            .contains("changed since it was signed")
    );
}
