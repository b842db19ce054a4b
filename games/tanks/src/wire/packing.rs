//! Fewer bytes for the numbers that are sent on every tick. Each module is for `#[serde(with)]`.

use yanwu_sdk::glam::{Quat, Vec3, Vec4};

macro_rules! packed {
    ($(#[$doc:meta])* $name:ident: $value:ty as $bytes:ty, $pack:expr, $unpack:expr) => {
        $(#[$doc])*
        pub mod $name {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            use super::*;

            pub fn serialize<S: Serializer>(value: &$value, serializer: S) -> Result<S::Ok, S::Error> {
                let pack: fn($value) -> $bytes = $pack;
                pack(*value).serialize(serializer)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$value, D::Error> {
                <$bytes>::deserialize(deserializer).map($unpack)
            }
        }
    };
}

packed!(
    /// A length or an angle within 128, to a 256th.
    number: f32 as [u8; 2],
    shorten,
    lengthen
);

packed!(
    /// Three such numbers.
    point: Vec3 as [[u8; 2]; 3],
    |point| point.to_array().map(shorten),
    |bytes| bytes.map(lengthen).into()
);

packed!(
    /// Within 16 metres a second, to an eighth.
    velocity: Vec3 as [i8; 3],
    |velocity| (velocity * 8.0).round().as_i8vec3().to_array(),
    |bytes| Vec3::from(bytes.map(f32::from)) / 8.0
);

packed!(
    /// To about a degree.
    rotation: Quat as [i8; 4],
    |rotation| (Vec4::from(rotation) * 127.0).round().as_i8vec4().to_array(),
    |bytes| Quat::from_vec4(Vec4::from(bytes.map(f32::from)).normalize_or(Vec4::W))
);

fn shorten(number: f32) -> [u8; 2] {
    ((number * 256.0).round() as i16).to_le_bytes()
}

fn lengthen(bytes: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(bytes)) / 256.0
}
