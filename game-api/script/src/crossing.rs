//! Copies values into Lua and out of it. No metamethod runs, and all that leaves is checked.

use std::collections::BTreeMap;

use mlua::Lua;

use crate::meter::Meter;
use crate::{Cause, Value};

const MOST_VALUES: usize = 1024;
const MOST_TEXT: usize = 16 << 10;
const MOST_DEPTH: usize = 8;

/// Copying one value takes about as long as this many instructions.
const STEPS_PER_VALUE: u64 = 16;

/// Up to here, an `f64` holds every whole number.
const LARGEST_WHOLE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub fn inward(lua: &Lua, meter: &Meter, value: &Value) -> mlua::Result<mlua::Value> {
    let string = |text: &str| {
        meter.notice(text.as_bytes());
        lua.create_string(text)
    };

    Ok(match value {
        Value::Nil => mlua::Value::Nil,
        Value::Bool(truth) => mlua::Value::Boolean(*truth),
        Value::Number(number) if number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE => {
            mlua::Value::Integer(*number as mlua::Integer)
        }
        Value::Number(number) => mlua::Value::Number(*number),
        Value::Text(text) => mlua::Value::String(string(text)?),
        Value::List(items) => {
            let table = lua.create_table()?;
            for (item, key) in items.iter().zip(1_usize..) {
                table.raw_set(key, inward(lua, meter, item)?)?;
            }
            mlua::Value::Table(table)
        }
        Value::Table(fields) => {
            let table = lua.create_table()?;
            for (key, field) in fields {
                table.raw_set(string(key)?, inward(lua, meter, field)?)?;
            }
            mlua::Value::Table(table)
        }
    })
}

/// The way out, for one command's arguments or one result. What cannot pass stops the script.
pub struct Outward<'a> {
    meter: &'a Meter,
    values: usize,
    text: usize,
}

impl<'a> Outward<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, values: 0, text: 0 }
    }

    pub fn copy(&mut self, value: &mlua::Value) -> mlua::Result<Value> {
        self.value(value, 0)
    }

    fn value(&mut self, value: &mlua::Value, depth: usize) -> mlua::Result<Value> {
        self.meter.spend(STEPS_PER_VALUE)?;
        self.values += 1;

        match value {
            _ if self.values > MOST_VALUES => Err(self.refuse(&format!("more than {MOST_VALUES} values"))),
            mlua::Value::Nil => Ok(Value::Nil),
            mlua::Value::Boolean(truth) => Ok(Value::Bool(*truth)),
            mlua::Value::Integer(number) => Ok(Value::Number(*number as f64)),
            mlua::Value::Number(number) if (*number as f32).is_finite() => Ok(Value::Number(*number)),
            mlua::Value::Number(number) => Err(self.refuse(&format!("the number {number:e}"))),
            mlua::Value::String(text) => self.text(text).map(Value::Text),
            mlua::Value::Table(table) if depth < MOST_DEPTH => self.table(table, depth + 1),
            mlua::Value::Table(_) => Err(self.refuse(&format!("tables more than {MOST_DEPTH} deep"))),
            other => Err(self.refuse(&format!("a {}", other.type_name()))),
        }
    }

    fn text(&mut self, text: &mlua::LuaString) -> mlua::Result<String> {
        self.text += text.as_bytes().len();

        if self.text > MOST_TEXT {
            return Err(self.refuse(&format!("more than {MOST_TEXT} bytes of text")));
        }
        Ok(text.to_string_lossy())
    }

    fn table(&mut self, table: &mlua::Table, depth: usize) -> mlua::Result<Value> {
        let (mut items, mut fields) = (BTreeMap::new(), BTreeMap::new());

        for pair in table.pairs::<mlua::Value, mlua::Value>() {
            match pair? {
                (mlua::Value::Integer(key), item) => items.insert(key, self.value(&item, depth)?),
                (mlua::Value::String(key), field) => {
                    fields.insert(self.text(&key)?, self.value(&field, depth)?)
                }
                _ => return Err(self.refuse("a table with keys other than text or whole numbers")),
            };
        }

        if items.is_empty() {
            Ok(Value::Table(fields))
        } else if fields.is_empty() && items.keys().zip(1..).all(|(&key, count)| key == count) {
            Ok(Value::List(items.into_values().collect()))
        } else {
            Err(self.refuse("a list with gaps or named fields"))
        }
    }

    fn refuse(&self, what: &str) -> mlua::Error {
        self.meter.stop(Cause::Refused(format!("{what} cannot leave a script")))
    }
}
