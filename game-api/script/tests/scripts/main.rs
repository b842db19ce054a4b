//! Scripts as a game meets them.

mod budgets;
mod calls;
mod library;

use yanwu_script::{Cause, Fault, Sandbox, Script, Value};

fn load(source: &str) -> Result<Script, Fault> {
    Sandbox::new(1).commands(["act"]).load("npc.lua", source)
}

/// Runs a function whose body is on line 2.
fn run(body: &str) -> Result<Value, Fault> {
    Ok(load(&format!("function main()\n{body}\nend"))?.call("main", &[])?.value)
}

#[track_caller]
fn assert_all_stop(bodies: &[&str], is_expected: impl Fn(&Cause) -> bool) {
    for body in bodies {
        let fault = run(body).expect_err(body);

        assert!(is_expected(&fault.cause), "{body} gave {fault}");
        assert_eq!((fault.file.as_str(), fault.line), ("npc.lua", 2), "{body}");
    }
}
