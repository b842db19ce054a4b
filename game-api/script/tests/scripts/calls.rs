//! Calls, commands, values and faults.

use std::time::Duration;

use yanwu_script::{Cause, Fault, Sandbox, Script, Value};
use yanwu_sdk::live::{Effect, Host, Level};

use crate::{assert_all_stop, load, run};

fn log_of(script: &mut Script) -> Vec<Effect<()>> {
    let mut host = Host::at(Duration::ZERO);

    script.log_to(&mut host);
    host.into_effects()
}

#[test]
fn commands_come_back_in_order_and_variables_last() {
    let source = "local seen = 0
        function meet(who) seen = seen + 1
          act(greeting .. who.name .. who.bags[2])
          act(nil, {true, {x = 0.5}})
          return seen
        end";
    let mut script = Sandbox::new(1).commands(["act"]).global("greeting", "Hi ").load("a", source).unwrap();
    let who = [Value::table([("name", "Li".into()), ("bags", vec![1.into(), 2.into()].into())])];

    script.call("meet", &who).unwrap();
    let reply = script.call("meet", &who).unwrap();

    let given: Vec<_> = reply.commands.into_iter().map(|command| (command.line, command.arguments)).collect();
    let nested = vec![true.into(), Value::table([("x", 0.5.into())])];
    assert_eq!(given, [(3, vec!["Hi Li2".into()]), (4, vec![Value::Nil, nested.into()])]);
    assert_eq!(reply.value, 2.into());
}

#[test]
fn a_function_that_is_not_defined_does_nothing() {
    let mut script = load("function here() end  there = 3").unwrap();

    assert!(script.defines("here") && !script.defines("there"));
    assert_eq!(script.call("there", &[]), Ok(Default::default()));
}

#[test]
fn random_numbers_follow_the_seed() {
    let roll = |seed| {
        let mut script = Sandbox::new(seed).load("a", "function roll() return math.random() end").unwrap();
        script.call("roll", &[]).unwrap().value
    };

    assert_eq!(roll(5), roll(5));
    assert_ne!(roll(5), roll(6));
}

#[test]
fn nothing_reaches_files_the_clock_or_the_compiler() {
    let globals = run("local all = {} for name in pairs(_G) do all[#all + 1] = name end
        table.sort(all) return table.concat(all, ' ')");
    let expected = "_G _VERSION act assert coroutine error getmetatable ipairs main math next pairs pcall print \
        rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 xpcall";

    assert_eq!(globals, Ok(expected.into()));
    assert_eq!(run("return string.dump or math.randomseed or getmetatable('')"), Ok(false.into()));
}

#[test]
fn bytecode_is_refused() {
    assert!(load("\x1bLuaT").unwrap_err().to_string().contains("attempt to load a binary chunk"));
}

#[test]
fn a_file_from_windows_keeps_its_line_numbers() {
    let mut script = load("\u{FEFF}-- 门\r\nfunction main()\r\n  error('坏了')\r\nend\r\n").unwrap();

    assert_eq!(script.call("main", &[]).unwrap_err().to_string(), "npc.lua:3: 坏了");
}

#[test]
fn faults_in_loading_have_a_line() {
    assert!(matches!(load("\n\nx = = 1"), Err(Fault { line: 3, cause: Cause::Syntax(_), .. })));
    assert!(matches!(load("\nwhile true do end"), Err(Fault { line: 2, cause: Cause::Steps, .. })));
    assert!(matches!(load("\nact()"), Err(Fault { line: 2, cause: Cause::Refused(_), .. })));
    assert!(matches!(load(&" ".repeat(300_000)), Err(Fault { cause: Cause::Syntax(_), .. })));
}

#[test]
fn errors_point_at_the_script_and_not_at_the_library() {
    let bodies =
        ["local x = nil + 1", "error({})", "table.sort({1, 'a'})", "('a'):find('[')", "table.insert(nil, 1)"];
    let bodies = bodies.map(|body| format!("do {body} end"));

    assert_all_stop(
        &bodies.each_ref().map(String::as_str),
        |cause| matches!(cause, Cause::Error(message) if !message.contains(':')),
    );
}

#[test]
fn a_failing_script_stops_alone_and_is_logged_once() {
    let source = "function main(x)\n print('x is', x)\n act()\n return 1 // x\n end";
    let (mut failing, mut other) = (load(source).unwrap(), load(source).unwrap());

    let fault = failing.call("main", &[0.into()]).unwrap_err();
    assert_eq!(failing.call("main", &[1.into()]), Err(fault));
    assert_eq!(other.call("main", &[1.into()]).unwrap().value, 1.into());

    let printed = Effect::Log(Level::Info, "npc.lua:2: x is\t0".into());
    let failed = Effect::Log(Level::Error, "npc.lua:4: attempt to divide by zero".into());
    assert_eq!(log_of(&mut failing), [printed, failed]);
    assert_eq!(log_of(&mut failing), []);
}

#[test]
fn a_command_that_the_game_refuses_is_a_fault_on_its_line() {
    let mut script = load("function main()\n act(9)\n end").unwrap();
    let reply = script.call("main", &[]).unwrap();

    script.refuse(&reply.commands[0], "there is no door 9");
    assert_eq!(script.fault().unwrap().to_string(), "npc.lua:2: act: there is no door 9");
}

#[test]
fn printing_cannot_flood_the_log() {
    let mut script = load("for line = 1, 100 do print(('x'):rep(2000)) end").unwrap();
    let log = log_of(&mut script);

    assert_eq!(log.len(), 64);
    assert!(matches!(&log[0], Effect::Log(_, line) if line.len() < 1100));
}

#[test]
fn no_nan_or_infinity_leaves_a_script() {
    let bodies =
        ["return 0/0", "act(1/0)", "act({at = {-math.huge}})", "return 1e39", "pcall(act, 0/0) return 1"];

    assert_all_stop(&bodies, |cause| matches!(cause, Cause::Refused(_)));
}

#[test]
fn only_small_plain_values_leave_a_script() {
    let bodies = [
        "return print",
        "local t = {} t.t = t return t",
        "local t = {} for _ = 1, 6 do t = {t, t, t, t, t, t} end return t",
        "return {1, nil, 3}",
        "return {1, x = 2}",
        "return ('x'):rep(20000)",
        "while true do act() end",
    ];
    assert_all_stop(&bodies, |cause| matches!(cause, Cause::Refused(_)));
}
