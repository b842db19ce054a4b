//! The functions that the sandbox replaces, against Lua's own.

use proptest::prelude::*;

use crate::run;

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
