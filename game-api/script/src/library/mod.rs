//! Lua's standard library, less what reaches outside, and with what the meter cannot see replaced.
//!
//! No hook fires inside a C function. Those that can loop for longer than their arguments are big are
//! rewritten in Lua, or in the case of patterns in Rust.

mod matcher;
mod pattern;

use std::sync::{Arc, OnceLock};

use matcher::{Capture, Matcher};
use mlua::chunk::ChunkMode;
use mlua::{Function, IntoLuaMulti, Lua, LuaOptions, LuaString, MultiValue, StdLib, Table};
use pattern::Pattern;

use crate::Cause;
use crate::meter::{Meter, STRIDE};

const SOURCES: [&str; 3] =
    [include_str!("tables.lua"), include_str!("strings.lua"), include_str!("base.lua")];

/// A new Lua, and its original `pcall`.
pub fn open(
    seed: u64,
    meter: &Arc<Meter>,
    print: impl Fn(LuaString) + Send + 'static,
) -> mlua::Result<(Lua, Function)> {
    let libraries = StdLib::COROUTINE | StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8;
    let lua = Lua::new_with(libraries, LuaOptions::new())?;
    let pcall = lua.globals().raw_get("pcall")?;

    let host = services(&lua, meter)?;
    host.raw_set("seed", seed.cast_signed())?;
    host.raw_set("stride", STRIDE)?;

    let print = lua.create_function(move |_, text| {
        print(text);
        Ok(())
    })?;
    host.raw_set("print", print)?;

    for chunk in compiled(&lua)? {
        lua.load(chunk.as_slice()).set_mode(ChunkMode::Binary).call::<()>(&host)?;
    }
    Ok((lua, pcall))
}

/// The library's Lua, stripped of its lines so that every line that the meter sees is the script's.
fn compiled(lua: &Lua) -> mlua::Result<&'static [Vec<u8>]> {
    static CHUNKS: OnceLock<Vec<Vec<u8>>> = OnceLock::new();

    if let Some(chunks) = CHUNKS.get() {
        return Ok(chunks);
    }
    let compile = |source| Ok(lua.load(source).into_function()?.dump(true));
    let chunks = SOURCES.into_iter().map(compile).collect::<mlua::Result<_>>()?;

    Ok(CHUNKS.get_or_init(|| chunks))
}

/// What the library's Lua needs of Rust.
fn services(lua: &Lua, meter: &Arc<Meter>) -> mlua::Result<Table> {
    let [spender, catcher, searcher, noticer] = [(); 4].map(|()| Arc::clone(meter));

    let spend = lua.create_function(move |_, steps| spender.spend(steps))?;
    let search = lua.create_function(move |lua, query| search(lua, &searcher, query))?;

    let noticed = lua.create_function(move |_, text: LuaString| {
        noticer.notice(&text.as_bytes());
        Ok(text)
    })?;

    // Raises again what a script may not catch.
    let caught = lua.create_function(move |_, error: mlua::Value| match error {
        mlua::Value::String(message) if message == Cause::NO_MEMORY => Err(catcher.stop(Cause::Memory)),
        _ => catcher.check(),
    })?;

    lua.create_table_from([("spend", spend), ("search", search), ("noticed", noticed), ("caught", caught)])
}

/// The text, the pattern, whether that is plain, where to start, and an end that a match may not have.
type Query = (LuaString, LuaString, bool, usize, Option<usize>);

/// Gives what `string.find` does, or false and what is wrong with the pattern.
fn search(
    lua: &Lua,
    meter: &Meter,
    (text, source, is_plain, first, not_last): Query,
) -> mlua::Result<MultiValue> {
    let (text, source) = (text.as_bytes(), source.as_bytes());
    meter.spend(u64::from(STRIDE) + source.len() as u64)?;

    let pattern = match if is_plain { Ok(Pattern::plain(&source)) } else { Pattern::parse(&source) } {
        Ok(pattern) => pattern,
        Err(cause) => return (false, format!("malformed pattern ({cause})")).into_lua_multi(lua),
    };

    let mut matcher = Matcher::new(&pattern, &text, meter);
    let Some(span) = matcher.search(first.saturating_sub(1), not_last)? else {
        return mlua::Nil.into_lua_multi(lua);
    };

    let mut results = (span.start + 1, span.end).into_lua_multi(lua)?;
    for capture in matcher.captures {
        results.push_back(match capture {
            Capture::Position(index) => lua.pack(index + 1)?,
            Capture::Text(span) => mlua::Value::String(lua.create_string(&text[span])?),
        });
    }
    Ok(results)
}
