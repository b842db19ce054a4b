//! An effect's file, with only the keys that differ from their defaults.

use serde::Serialize;
use toml::ser::ValueSerializer;
use toml_edit::{InlineTable, Value};
use yanwu_render::Effect;
use yanwu_render::effect::Emitter;

pub fn of(emitters: &[Emitter]) -> String {
    let usual = keys(&Emitter::default());
    let mut text = format!("version = {}\n", Effect::VERSION);

    for emitter in emitters {
        text += "\n[[emitter]]\n";

        for (key, value) in &keys(emitter) {
            if usual.get(key).map(written) != Some(written(value)) {
                text += &format!("{key} = {}\n", written(value));
            }
        }
    }
    text
}

fn keys(emitter: &Emitter) -> InlineTable {
    let mut text = String::new();
    let table =
        emitter.serialize(ValueSerializer::new(&mut text)).ok().map(drop).and_then(|()| text.parse().ok());

    let Some(Value::InlineTable(table)) = table else { unreachable!("an emitter is a TOML table") };
    table
}

fn written(value: &Value) -> String {
    value.to_string().trim().to_owned()
}
