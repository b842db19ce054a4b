//! The light and the dark theme, as named colours.

use iced::{Color, Theme, theme};
use serde::{Deserialize, Serialize};
use yanwu_sdk::{Colour, palette};

use crate::style::{self, colour};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Light,
    Dark,
}

/// Picks one of a theme's colours, as in `|tones| tones.quiet`.
pub type Tone = fn(&Tones) -> Color;

pub struct Tones {
    pub mode: Mode,
    /// The page.
    pub paper: Color,
    /// Bars, and whatever is pointed at.
    pub aged: Color,
    pub card: Color,
    pub field: Color,
    /// Thin lines.
    pub rule: Color,
    /// Laid over the page, under a dialog.
    pub veil: Color,

    pub ink: Color,
    pub quiet: Color,
    /// Placeholders, and things that are off.
    pub faint: Color,
    /// Words about something wrong.
    pub warning: Color,
    /// Words about something right.
    pub good: Color,

    /// The ground of the one thing to click, under white words.
    pub accent: Color,
    /// The ground of the next thing, likewise.
    pub pine: Color,
    pub gold: Color,
}

pub const LIGHT: Tones = Tones {
    mode: Mode::Light,
    paper: style::PAPER,
    aged: style::AGED_PAPER,
    card: style::CARD,
    field: style::FIELD,
    rule: hex(0xBAB199),
    veil: Color { a: 0.72, ..style::INK },
    ink: style::INK,
    quiet: style::LIGHT_INK,
    faint: style::FAINT_INK,
    warning: style::WARNING,
    good: style::PINE,
    accent: style::ACCENT,
    pine: style::PINE,
    gold: style::GOLD,
};

const DARK: Tones = Tones {
    mode: Mode::Dark,
    paper: hex(0x1A1E24),
    aged: hex(0x333A44),
    card: hex(0x242930),
    field: hex(0x171A1F),
    rule: hex(0x4A535F),
    veil: Color { a: 0.78, ..hex(0x07090B) },
    ink: colour(palette::PLASTER),
    quiet: hex(0xAEADA3),
    faint: style::FAINT_INK,
    warning: hex(0xF2917F),
    good: hex(0x8CC7A2),
    accent: hex(0xCC4230),
    pine: hex(0x3A7A66),
    gold: style::GOLD,
};

impl Mode {
    pub fn theme(self) -> Theme {
        let (name, tones) = match self {
            Self::Light => ("Yanwu", &LIGHT),
            Self::Dark => ("Yanwu at night", &DARK),
        };
        let palette = theme::Palette {
            background: tones.paper,
            text: tones.ink,
            primary: tones.accent,
            success: tones.good,
            warning: tones.gold,
            danger: tones.warning,
        };
        Theme::custom(name, palette)
    }
}

pub fn tones(theme: &Theme) -> &'static Tones {
    if theme.extended_palette().is_dark { &DARK } else { &LIGHT }
}

const fn hex(rgb: u32) -> Color {
    colour(Colour::hex(rgb))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stand_out_from_their_ground_in_both_themes() {
        for mode in [Mode::Light, Mode::Dark] {
            let tones = tones(&mode.theme());
            assert_eq!(tones.mode, mode);

            for words in [tones.ink, tones.quiet, tones.warning, tones.good] {
                for ground in [tones.paper, tones.card, tones.field] {
                    // What WCAG asks of small text.
                    assert!(words.relative_contrast(ground) >= 4.5, "{words:?} on {ground:?}");
                }
            }
        }
    }
}
