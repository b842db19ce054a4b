//! For `#[serde(with)]` on a 64-bit id. In JSON it is a string, since many languages round a number so large.

use serde::{Deserialize, Deserializer, Serializer, de};

pub fn serialize<S: Serializer>(id: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() { serializer.collect_str(id) } else { serializer.serialize_i64(*id) }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "an id")]
    enum Written {
        Number(i64),
        Text(String),
    }

    if !deserializer.is_human_readable() {
        return i64::deserialize(deserializer);
    }
    match Written::deserialize(deserializer)? {
        Written::Number(id) => Ok(id),
        Written::Text(id) => id.parse().map_err(de::Error::custom),
    }
}
