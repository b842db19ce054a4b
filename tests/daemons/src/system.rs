//! Finding programs, and all that only Unix has.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

/// Looks in `folders`, and then on `PATH`.
pub fn find_program(name: &str, folders: Vec<PathBuf>, package: &str) -> io::Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut candidates = folders.into_iter().chain(env::split_paths(&path)).map(|folder| folder.join(name));

    candidates.find(|candidate| candidate.is_file()).ok_or_else(|| {
        let advice = format!("cannot find {name}: install the package {package}, as tests/run does");
        io::Error::new(io::ErrorKind::NotFound, advice)
    })
}

/// PostgreSQL refuses to run as root, so root's servers run as this user and group.
#[cfg(unix)]
const NOBODY: u32 = 65534;

/// Gives a file or folder that this process has just made to the user that servers run as, and no other.
#[cfg(unix)]
pub fn hand_over(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    std::fs::set_permissions(path, PermissionsExt::from_mode(0o700))?;

    match path.metadata()?.uid() {
        0 => chown(path, Some(NOBODY), Some(NOBODY)),
        _ => Ok(()),
    }
}

/// A command that runs in `folder`, as its owner. Ctrl-C does not reach it, so it can always tidy up.
#[cfg(unix)]
pub fn command_in(folder: &Path, program: impl AsRef<Path>) -> io::Result<Command> {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).process_group(0);

    if folder.metadata()?.uid() == NOBODY {
        command.uid(NOBODY).gid(NOBODY);
    }
    Ok(command)
}

#[cfg(not(unix))]
pub fn hand_over(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn command_in(_: &Path, _: impl AsRef<Path>) -> io::Result<Command> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "throwaway servers need Linux or macOS"))
}

#[test]
fn a_missing_program_names_its_package() {
    let error = find_program("yanwu-no-such-program", Vec::new(), "nats-server").unwrap_err();

    assert!(error.to_string().contains("install the package nats-server"), "{error}");
}
