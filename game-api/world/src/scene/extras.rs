//! Reads a node's `extras`: the keys that mean something here, and the game's own.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Map, Value as Json};
use yanwu_script::Value;

use super::object::Body;
use super::shapes::Form;

const FORMS: [(&str, Form); 5] = [
    ("box", Form::Box),
    ("ball", Form::Ball),
    ("capsule", Form::Capsule),
    ("hull", Form::Hull),
    ("mesh", Form::Mesh),
];

/// Blender has had true and false only since 3.5.
const TRUTHS: [(&str, bool); 4] = [("true", true), ("false", false), ("1", true), ("0", false)];

pub struct Extras {
    pub form: Option<Form>,
    pub is_sensor: bool,
    pub body: Option<Body>,
    pub friction: f32,
    pub bounce: f32,
    pub script: Option<String>,
    pub own: BTreeMap<String, Value>,
}

impl Extras {
    pub fn of(node: &gltf::Node) -> Result<Self, String> {
        // glTF allows extras that are not an object. They have no keys, so they say nothing here.
        let parsed = node.extras().as_ref().and_then(|raw| serde_json::from_str(raw.get()).ok());
        let mut keys = Keys(parsed.unwrap_or_default());

        let mass = keys.number("mass", 0.001..=1e6)?.unwrap_or(1.0);
        let bodies =
            [("fixed", Body::Fixed), ("dynamic", Body::Dynamic { mass }), ("kinematic", Body::Kinematic)];
        let is_sensor = keys.choice("sensor", &TRUTHS)?.unwrap_or(false);

        Ok(Self {
            form: keys.choice("collider", &FORMS)?.or(is_sensor.then_some(Form::Box)),
            is_sensor,
            body: keys.choice("body", &bodies)?,
            friction: keys.number("friction", 0.0..=10.0)?.unwrap_or(0.5),
            bounce: keys.number("bounce", 0.0..=1.0)?.unwrap_or(0.0),
            script: keys.text("script")?,
            own: keys.0.into_iter().map(|(key, json)| (key, plain(json))).collect(),
        })
    }
}

/// Those that have yet to be read.
struct Keys(Map<String, Json>);

impl Keys {
    fn take(&mut self, key: &str) -> Option<Json> {
        let spelling = self.0.keys().find(|own| own.trim().eq_ignore_ascii_case(key))?.clone();
        self.0.remove(&spelling)
    }

    fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(json) = self.take(key) else { return Ok(None) };
        let word = match &json {
            Json::String(word) => word.trim().to_lowercase(),
            other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
        };

        match choices.iter().find(|(name, _)| *name == word) {
            Some(&(_, choice)) => Ok(Some(choice)),
            None => {
                let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
                Err(format!("its {key} is {json}, and must be one of {}", names.join(", ")))
            }
        }
    }

    fn number(&mut self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f32>, String> {
        let Some(json) = self.take(key) else { return Ok(None) };

        match json.as_f64().filter(|number| range.contains(number)) {
            Some(number) => Ok(Some(number as f32)),
            None => Err(format!(
                "its {key} is {json}, and must be a number from {} to {}",
                range.start(),
                range.end()
            )),
        }
    }

    fn text(&mut self, key: &str) -> Result<Option<String>, String> {
        match self.take(key) {
            None => Ok(None),
            Some(Json::String(text)) => Ok(Some(text)),
            Some(json) => Err(format!("its {key} is {json}, and must be text")),
        }
    }
}

fn plain(json: Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(truth) => truth.into(),
        Json::Number(number) => number.as_f64().map_or(Value::Nil, Value::from),
        Json::String(text) => text.into(),
        Json::Array(items) => Value::List(items.into_iter().map(plain).collect()),
        Json::Object(fields) => Value::table(fields.into_iter().map(|(key, field)| (key, plain(field)))),
    }
}
