//! Memory can be told apart only in a process of its own.

use std::ffi::OsStr;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs this program again for some of its figures. It gets no huge pages, since one more or less is a third of
/// what a small run takes.
pub fn figures<const N: usize>(
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    keys: [&str; N],
) -> Result<[f64; N]> {
    let mut command = Command::new(std::env::current_exe()?);
    let output = command.args(arguments).arg("--json").env("MIMALLOC_ALLOW_THP", "0").output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let report: Value = serde_json::from_slice(&output.stdout)?;
    let mut figures = [0.0; N];
    for (figure, key) in figures.iter_mut().zip(keys) {
        *figure = report[key].as_f64().with_context(|| format!("`{key}` is missing"))?;
    }
    Ok(figures)
}
