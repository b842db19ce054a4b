//! Every known way to outrun a budget.

use yanwu_script::{Budget, Cause, Fault, Sandbox, Value};

use crate::{assert_all_stop, load, run};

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
