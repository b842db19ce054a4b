//! `yanwu-kit new`, and the tutorial that follows from it.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{complaint, kit, printed};

#[test]
fn tic_tac_toes_rules_fit_in_50_lines_and_with_its_view_in_120() {
    let folder = tempfile::tempdir().unwrap();
    printed(kit().current_dir(&folder).args(["new", "mine"]));
    let [rules, view] = ["rules", "view"].map(|name| {
        fs::read_to_string(folder.path().join(format!("mine/src/{name}.rs"))).unwrap().lines().count()
    });

    assert!(rules <= 50 && rules + view <= 120, "{rules} and {view}");
}

#[test]
fn a_bad_name_a_full_folder_and_a_missing_sdk_are_each_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("full")).unwrap();
    fs::write(folder.path().join("full/notes"), "mine").unwrap();

    for (arguments, cause) in [
        (&["My Game"][..], "a-z, 0-9"),
        (&["gomoku"], "a bundled game's id"),
        (&["full"], "already has something in it"),
        (&["mine", "--sdk", "full"], "not a checkout of Yanwu"),
    ] {
        assert!(
            complaint(kit().current_dir(&folder).arg("new").args(arguments)).contains(cause),
            "{arguments:?}"
        );
    }
    assert_eq!(walkdir::WalkDir::new(&folder).into_iter().count(), 3);
}

#[test]
fn a_project_with_a_copy_of_the_sdk_needs_nothing_from_the_checkout_and_can_be_moved() {
    let folder = tempfile::tempdir().unwrap();
    let moved = folder.path().canonicalize().unwrap().join("moved");
    printed(kit().current_dir(&folder).args(["new", "mine", "--copy-sdk"]));
    fs::rename(folder.path().join("mine"), &moved).unwrap();

    let tree = printed(within(&moved, Command::new("cargo").args(["tree", "--prefix", "none"])));

    let ours: Vec<_> = tree.lines().filter(|line| line.starts_with("yanwu-")).collect();
    assert!(ours.len() >= 3 && ours.iter().all(|line| line.contains(moved.to_str().unwrap())), "{tree}");
}

fn within<'a>(project: &Path, command: &'a mut Command) -> &'a mut Command {
    // Shared between runs, and apart from the folder that the running Cargo uses.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects");
    command.current_dir(project).env("CARGO_TARGET_DIR", target).env("CARGO_NET_OFFLINE", "true")
}

/// Runs a project's own tests, and `check`.
fn try_out(project: &Path) {
    assert!(!printed(within(project, Command::new("cargo").arg("test"))).contains("ok. 0 passed"));
    assert!(printed(within(project, kit().args(["check", ".", "--games", "3"]))).contains(" ok: 3 games"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds a project with Cargo, which takes a minute"]
fn dev_seats_its_author_again_after_each_save_that_builds() {
    let folder = tempfile::tempdir().unwrap();
    let (project, log) = (folder.path().join("saved"), folder.path().join("log"));
    printed(kit().arg("new").arg(&project));

    // With no display its windows end at once, and it waits for the next save.
    let (mut dev, output) = (kit(), fs::File::create(&log).unwrap());
    within(&project, dev.arg("dev"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("TMPDIR", folder.path());
    let mut dev = dev.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap();
    let has_said = |words: &str, times: usize| {
        (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            fs::read_to_string(&log).unwrap().matches(words).count() == times
        })
    };

    let (path, rules) =
        (project.join("src/rules.rs"), fs::read_to_string(project.join("src/rules.rs")).unwrap());
    let steps = [
        (None, "playing saved", 1),
        (Some("nonsense"), "The last build plays on", 1),
        (Some(&rules), "playing saved", 2),
    ];
    let has_worked = steps.into_iter().all(|(saved, words, times)| {
        saved.inspect(|text| fs::write(&path, text).unwrap());
        has_said(words, times)
    });

    dev.kill().and_then(|()| dev.wait()).unwrap();
    assert!(has_worked, "{}", fs::read_to_string(&log).unwrap());
}

#[test]
#[ignore = "builds projects with Cargo, which takes a minute"]
fn both_templates_and_the_tutorials_game_build_outside_the_checkout_and_pass_their_checks() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [&["race", "--live"][..], &["connect-four"]] {
        printed(kit().current_dir(&folder).arg("new").args(arguments));
        try_out(&folder.path().join(arguments[0]));
    }

    // A block's opening line names the file that it replaces.
    let (tutorial, project) =
        (include_str!("../../../../docs/tutorial.md"), folder.path().join("connect-four"));
    let blocks = tutorial.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let files: Vec<_> =
        blocks.filter_map(|(opening, text)| Some((opening.split_once(' ')?.1, text))).collect();
    assert!(files.len() >= 4);

    files.iter().for_each(|(name, text)| fs::write(project.join(name), text).unwrap());
    try_out(&project);
}
