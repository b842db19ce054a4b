//! A particle effect's file, which `docs/effects.md` describes.

use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};
use yanwu_sdk::Colour;

use crate::report::{Cause, require};
use crate::resources::linear;

const LONGEST_FILE: usize = 64 << 10;
const LONGEST_LIFE: f32 = 60.0;
/// From one emitter at one time.
pub const MOST_ALIVE: usize = 4000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "emitter")]
    pub emitters: Vec<Emitter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Emitter {
    pub shape: Shape,
    pub offset: Vec3,
    pub burst: u32,
    pub rate: f32,
    pub per_metre: f32,
    pub delay: f32,
    pub duration: Option<f32>,

    pub life: [f32; 2],
    pub speed: [f32; 2],
    pub direction: Vec3,
    /// In degrees.
    pub spread: f32,
    pub outwards: f32,
    pub gravity: Vec3,
    pub drag: f32,
    pub wind: f32,
    pub swirl: f32,

    pub sprite: Figure,
    pub facing: Facing,
    pub blend: Blend,
    pub stretch: f32,
    pub spin: f32,
    pub glow: f32,
    pub size: Vec<f32>,
    pub colour: Vec<Paint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Point,
    Ball(f32),
    Disc(f32),
    Ring(f32),
    Box(Vec3),
}

/// In the order of the cases in `sprites.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Glow,
    Puff,
    Disc,
    Ring,
    Star,
    Leaf,
    Shard,
    Flame,
    Ribbon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Camera,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blend {
    Cover,
    Add,
}

/// A colour as it is drawn, which is linear, and as it is written: `#RRGGBB` or `#RRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Paint(pub Vec4, pub Colour);

impl Effect {
    pub const VERSION: u32 = 1;
    pub const MOST_EMITTERS: usize = 16;

    pub fn parse(text: &str) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        require!(text.len() <= LONGEST_FILE, "it is longer than {} KiB", LONGEST_FILE >> 10);
        let Header { version } = toml::from_str(text).map_err(|error| error.to_string())?;
        require!(
            version == Self::VERSION,
            "it has version {version}, and this Yanwu reads version {}",
            Self::VERSION
        );

        let effect: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        require!(
            (1..=Self::MOST_EMITTERS).contains(&effect.emitters.len()),
            "it must have 1 to {} emitters",
            Self::MOST_EMITTERS
        );

        for (index, emitter) in effect.emitters.iter().enumerate() {
            emitter.check().map_err(|cause| format!("in emitter {}, {cause}", index + 1))?;
        }
        Ok(effect)
    }

    /// Whether some of its particles are born only as its node moves.
    pub fn needs_travel(&self) -> bool {
        self.emitters.iter().any(|emitter| emitter.per_metre > 0.0)
    }

    /// Whether it goes on for as long as its node does.
    pub fn is_endless(&self) -> bool {
        self.emitters
            .iter()
            .any(|emitter| emitter.duration.is_none() && emitter.rate + emitter.per_metre > 0.0)
    }

    /// How long its longest-lived particle lasts.
    pub fn longest_life(&self) -> f32 {
        self.emitters.iter().map(|emitter| emitter.life[1]).fold(0.0, f32::max)
    }
}

impl Emitter {
    fn check(&self) -> Result<(), Cause> {
        let [shortest, longest] = self.life;
        let amounts = [
            ("rate", self.rate),
            ("per_metre", self.per_metre),
            ("delay", self.delay),
            ("duration", self.duration.unwrap_or(0.0)),
            ("drag", self.drag),
            ("glow", self.glow),
        ];

        for (key, amount) in amounts.into_iter().chain(self.size.iter().map(|&size| ("size", size))) {
            require!((0.0..=1e4).contains(&amount), "{key} must be from 0 to 10000");
        }
        for (key, numbers) in self.signed_numbers() {
            require!(numbers.abs().cmple(Vec3::splat(1e4)).all(), "{key} must be from -10000 to 10000");
        }
        require!(
            0.0 < shortest && shortest <= longest && longest <= LONGEST_LIFE,
            "life must be [shortest, longest], above 0 and up to {LONGEST_LIFE} seconds"
        );
        require!(
            self.burst > 0 || self.rate > 0.0 || self.per_metre > 0.0,
            "there is no burst, rate or per_metre, so nothing is emitted"
        );
        require!(
            self.burst as f32 + self.rate * longest <= MOST_ALIVE as f32,
            "burst, rate and life keep more than {MOST_ALIVE} particles alive"
        );
        require!(
            !self.size.is_empty() && !self.colour.is_empty(),
            "size and colour need at least one value each"
        );
        Ok(())
    }

    fn signed_numbers(&self) -> impl Iterator<Item = (&str, Vec3)> {
        let extent = match self.shape {
            Shape::Point => Vec3::ZERO,
            Shape::Ball(radius) | Shape::Disc(radius) | Shape::Ring(radius) => Vec3::splat(radius),
            Shape::Box(size) => size,
        };
        let vectors = [
            ("shape", extent),
            ("offset", self.offset),
            ("direction", self.direction),
            ("gravity", self.gravity),
        ];
        let singles = [
            ("speed", self.speed[0]),
            ("speed", self.speed[1]),
            ("spread", self.spread),
            ("outwards", self.outwards),
            ("wind", self.wind),
            ("swirl", self.swirl),
            ("stretch", self.stretch),
            ("spin", self.spin),
        ];

        vectors.into_iter().chain(singles.map(|(key, number)| (key, Vec3::splat(number))))
    }
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            shape: Shape::Point,
            offset: Vec3::ZERO,
            burst: 0,
            rate: 0.0,
            per_metre: 0.0,
            delay: 0.0,
            duration: None,
            life: [1.0; 2],
            speed: [0.0; 2],
            direction: Vec3::Y,
            spread: 0.0,
            outwards: 0.0,
            gravity: Vec3::ZERO,
            drag: 0.0,
            wind: 0.0,
            swirl: 0.0,
            sprite: Figure::Glow,
            facing: Facing::Camera,
            blend: Blend::Cover,
            stretch: 0.0,
            spin: 0.0,
            glow: 1.0,
            size: vec![0.3],
            colour: vec![Colour::WHITE.into()],
        }
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self(linear(colour), colour)
    }
}

impl From<Paint> for String {
    fn from(Paint(_, Colour(bytes)): Paint) -> Self {
        match u32::from_be_bytes(bytes) {
            opaque if bytes[3] == u8::MAX => format!("#{:06X}", opaque >> 8),
            translucent => format!("#{translucent:08X}"),
        }
    }
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits =
            text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));

        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Colour::hex(rgb).into()),
            Some((8, Ok(rgba))) => Ok(Colour(rgba.to_be_bytes()).into()),
            _ => Err(format!("{text:?} is not a colour such as \"#F0562E\" or \"#F0562E80\"")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "version = 1\n[[emitter]]\nrate = 5\ncolour = [\"#ff000080\"]\n";

    #[test]
    fn a_file_reads_the_same_with_a_byte_order_mark_crlf_and_blank_lines() {
        let as_saved = format!("\u{FEFF}{}", PLAIN.replace('\n', "\r\n\r\n").replace("ff", "FF"));

        assert_eq!(
            format!("{:?}", Effect::parse(&as_saved).unwrap()),
            format!("{:?}", Effect::parse(PLAIN).unwrap())
        );
    }

    #[test]
    fn a_faulty_file_gets_the_place_and_the_cause() {
        let cases = [
            ("version = 1", "version = 2\nnovelty = 1", "version 2"),
            ("rate = 5", "rat = 5", "line 3"),
            ("rate = 5", "rate = nan", "in emitter 1, rate"),
            ("rate = 5", "rate = 5\ngravity = [0, nan, 0]", "gravity must be"),
            ("rate = 5", "rate = 5\nspeed = [0, 3e38]", "speed must be"),
            ("rate = 5", "rate = 0", "nothing is emitted"),
            ("rate = 5", "rate = 9000", "more than 4000"),
            ("rate = 5", "rate = 5\nlife = [2, 1]", "life must be"),
            ("#ff000080", "red", "not a colour"),
        ];

        for (good, bad, cause) in cases {
            let error = Effect::parse(&PLAIN.replace(good, bad)).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
