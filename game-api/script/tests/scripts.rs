//! Scripts as a game meets them: calls, commands, faults and budgets.

use std::time::Duration;

use proptest::prelude::*;
use yanwu_script::{Budget, Cause, Fault, Sandbox, Script, Value};
use yanwu_sdk::live::{Effect, Host, Level};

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

#[test]
fn the_budget_of_steps_is_for_each_call() {
    let sandbox = Sandbox::new(1).budget(Budget { steps: 2000, ..Budget::default() });
    let mut script = sandbox.load("a", "function count(to) for _ = 1, to do end end").unwrap();

    for _ in 0..10 {
        script.call("count", &[1500.into()]).unwrap();
    }
    assert_eq!(script.call("count", &[2500.into()]).unwrap_err().cause, Cause::Steps);
}

#[test]
fn an_endless_loop_cannot_be_caught() {
    let bodies = [
        "while true do end",
        "local function again() return again() end again()",
        "while true do pcall(function() while true do end end) end",
        "local function spin() while true do end end xpcall(spin, spin) return 1",
        "xpcall(error, function() while true do end end) return 1",
        "coroutine.resume(coroutine.create(function() while true do end end)) return 1",
        "while true do pcall(coroutine.wrap(function() while true do end end)) end",
        "tostring(setmetatable({}, {__tostring = function() while true do end end}))",
    ];
    assert_all_stop(&bodies, |cause| *cause == Cause::Steps);
}

#[test]
fn patterns_are_paid_for() {
    let bodies = [
        "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')",
        "string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "for _ in string.gmatch(('a'):rep(5000), '.-.-.-b') do end",
        "pcall(string.gsub, ('a'):rep(5000), '(.*)(.*)%1b', '') return 1",
        "string.find(('a'):rep(200000), ('a'):rep(100000) .. 'b', 1, true)",
        "string.find(('('):rep(100000), '%b()')",
        "string.find(('a'):rep(50000), '[' .. ('b'):rep(50000) .. ']')",
    ];
    assert_all_stop(&bodies, |cause| *cause == Cause::Steps);
}

#[test]
fn huge_ranges_of_tables_are_paid_for() {
    let endless =
        "setmetatable({}, {__len = function() return 1 << 60 end, __index = rawlen, __newindex = rawlen})";
    let bodies = [
        "table.move({}, 1, 1 << 60, 2)".to_owned(),
        "table.unpack({}, 1, 1 << 60)".to_owned(),
        format!("table.insert({endless}, 1, 0)"),
        format!("table.remove({endless}, 1)"),
        format!("table.concat({endless})"),
        format!("table.sort({endless})"),
    ];
    assert_all_stop(&bodies.each_ref().map(String::as_str), |cause| *cause == Cause::Steps);
}

#[test]
fn repeating_nothing_takes_no_time() {
    assert_eq!(run("return string.rep('', math.maxinteger)"), Ok("".into()));
}

#[test]
fn work_on_huge_strings_costs_more_than_on_small_ones() {
    for work in ["a == b", "a < b", "a .. 'x'", "a:upper()", "tonumber(a)", "utf8.len(a)", "a:sub(2)"] {
        let body = |size| {
            format!(
                "local a, b = ('a'):rep({size}), ('a'):rep({size}) for _ = 1, 8000 do local _ = {work} end"
            )
        };

        assert_eq!(run(&body(10)), Ok(Value::Nil), "{work}");
        assert_all_stop(&[&body(200_000)], |cause| *cause == Cause::Steps);
    }
}

#[test]
fn zero_bytes_cost_more_to_compare_wherever_they_come_from() {
    let compare = |byte: &str, argument: &str| {
        let source = format!(
            "function main(given) local a = ({byte}):rep(50000) for _ = 1, 2000 do _ = a < a end end"
        );
        load(&source).unwrap().call("main", &[argument.into()]).err().map(|fault| fault.cause)
    };

    let escapes = [r"'\0'", r"'\0001'", r"'\x00'", r"'\u{00}'", "'\0'"];
    for zero in escapes.into_iter().chain(["string.char(0)", "utf8.char(0)", "('%c'):format(0)"]) {
        assert_eq!(compare(zero, ""), Some(Cause::Steps), "{zero}");
    }
    assert_eq!(compare("given", "\0"), Some(Cause::Steps));

    for other in ["given", r"'\010'", r"'\x01'", "string.char(1)"] {
        assert_eq!(compare(other, "a"), None, "{other}");
    }
}

#[test]
fn running_out_of_memory_cannot_be_caught() {
    let bodies = [
        "local text = 'x' while true do text = text .. text end",
        "string.rep('x', 1 << 30)",
        "pcall(string.rep, 'x', 1 << 30) return 1",
        "xpcall(string.rep, type, 'x', 1 << 30) return 1",
        "coroutine.resume(coroutine.create(string.rep), 'x', 1 << 30) return 1",
        "pcall(coroutine.wrap(string.rep), 'x', 1 << 30) return 1",
    ];
    assert_all_stop(&bodies, |cause| *cause == Cause::Memory);
}

#[test]
fn memory_that_is_kept_adds_up_over_calls_and_garbage_does_not() {
    let source = "kept = {}\nfunction main(keep) kept[keep and #kept + 1 or 1] = ('x'):rep(10000) end";
    let mut script = load(source).unwrap();
    let mut first_fault = |keep: bool| (0..500).find_map(|_| script.call("main", &[keep.into()]).err());

    assert_eq!(first_fault(false), None);
    assert!(matches!(first_fault(true), Some(Fault { line: 2, cause: Cause::Memory, .. })));
}

#[test]
fn finalisers_never_run() {
    let refused = ["setmetatable({}, {__gc = print})", "setmetatable({}, {__close = print})"];
    assert_all_stop(&refused, |cause| cause.to_string().starts_with("scripts cannot use __"));

    let late = "local object = setmetatable({}, {}) local function spin() while true do end end \
        getmetatable(object).__gc, getmetatable(object).__close = spin, spin local held <close> = object spin()";
    assert_all_stop(&[late], |cause| cause.to_string().contains("non-closable"));
}

#[test]
fn deep_recursion_is_a_fault_and_not_a_crash() {
    let bodies = [
        "local function dive() return 1 + dive() end dive()",
        "local function dive() assert(pcall(dive)) end dive()",
        "local function dive() coroutine.wrap(dive)() end dive()",
        "local function dive() string.gsub('a', 'a', dive) end dive()",
        "return setmetatable({}, {__index = function(t, k) return t[k] + 1 end}).x",
    ];
    assert_all_stop(&bodies, |_| true);
}

/// Compares the values of an expression, or its failing, with those under Lua's own library.
#[track_caller]
fn assert_as_in_lua(expression: &str) {
    let body = format!(
        "local all = table.pack(pcall(function() {expression} end))
        for index = 1, all.n do all[index] = tostring(all[index]) end
        return all[1] == 'true' and table.concat(all, '|') or 'failed'"
    );
    let expected: String = mlua::Lua::new().load(&body).eval().unwrap();

    assert_eq!(run(&body), Ok(expected.into()), "{expression}");
}

#[test]
fn the_replaced_functions_behave_as_luas_own() {
    include_str!("as-in-lua.txt").lines().for_each(assert_as_in_lua);
}

fn patterns() -> impl Strategy<Value = String> {
    let item =
        r"([ab.]|%[adsAW.]|\[\^?(a-c|%d|b|%(){1,2}\])[*+?-]?|%b\(\)|%f\[%a\]|\(\)".replace("%(", r"%\(");
    let pattern = format!(r"\^?({item}){{0,2}}(\(({item}){{1,2}}\)(%1)?)?({item})?\$?");

    proptest::string::string_regex(&pattern).unwrap()
}

proptest! {
    #[test]
    fn patterns_match_as_luas_own(text in "[ab1 ().]{0,10}", pattern in patterns(), start in -3..5) {
        assert_as_in_lua(&format!(
            "local text, pattern, all = '{text}', '{pattern}', ''
            for first, second in text:gmatch(pattern, {start}) do all = all .. first .. (second or '') .. ',' end
            local replaced, count = text:gsub(pattern, '<%0%1>')
            return all, replaced, count, text:match(pattern), text:find(pattern, {start})"
        ));
    }
}
