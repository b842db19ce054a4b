//! Paper and ink with one vermilion accent. Styles follow the theme. The constants are the light theme's, for
//! the game window, which has no other.

use iced::widget::{button, container, progress_bar, scrollable, slider, text, text_input};
use iced::{Border, Color, Theme, border};
use yanwu_sdk::{Colour, palette};

use crate::tones::LIGHT;
pub use crate::tones::{Mode, Tone, Tones, tones};

pub const PAPER: Color = colour(palette::PAPER);
pub const AGED_PAPER: Color = colour(palette::AGED_PAPER);
pub const INK: Color = colour(palette::INK);
pub const LIGHT_INK: Color = colour(palette::LIGHT_INK);
pub const FAINT_INK: Color = colour(palette::ROCK);
pub const GOLD: Color = colour(palette::GOLD);
pub const ACCENT: Color = colour(palette::VERMILION);
pub const WARNING: Color = colour(palette::LACQUER);
pub const PINE: Color = colour(palette::PINE);
/// Cards, and the fields on them.
pub const CARD: Color = colour(Colour::hex(0xFAF4E4));
pub const FIELD: Color = colour(Colour::hex(0xFFFDF7));

pub const RADIUS: f32 = 6.0;

pub const fn colour(Colour([red, green, blue, opacity]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, opacity as f32 / 255.0)
}

/// The game window's theme.
pub fn theme() -> Theme {
    Mode::Light.theme()
}

/// The colour of the game window's thin lines.
pub fn rule() -> Color {
    LIGHT.rule
}

/// Text in one of the theme's colours.
pub fn words(tone: Tone) -> impl Fn(&Theme) -> text::Style {
    move |theme| text::Style { color: Some(tone(tones(theme))) }
}

/// A flat area of one of the theme's colours, with corners of this radius.
pub fn ground(tone: Tone, radius: f32) -> impl Fn(&Theme) -> container::Style {
    move |theme| fill(tone(tones(theme)), radius)(theme)
}

/// Likewise of a colour that is the same in every theme.
pub fn fill(colour: Color, radius: f32) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(colour).border(border::rounded(radius))
}

/// It has no shadow: iced's software renderer paints one again over every partial redraw.
pub fn card(theme: &Theme) -> container::Style {
    let tones = tones(theme);
    container::background(tones.card).border(border::rounded(8).width(1).color(tones.rule))
}

/// The one thing to click.
pub fn primary(theme: &Theme, status: button::Status) -> button::Style {
    filled(tones(theme).accent, WARNING, theme, status)
}

pub fn dark(theme: &Theme, status: button::Status) -> button::Style {
    let tones = tones(theme);
    filled(tones.pine, if tones.mode == Mode::Light { INK } else { PINE }, theme, status)
}

/// The one of several that is in force.
pub fn chosen(theme: &Theme, status: button::Status) -> button::Style {
    filled(LIGHT_INK, LIGHT_INK, theme, status)
}

/// In a side's colour.
pub fn tinted(tint: Colour) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| filled(colour(tint), colour(tint.mix(palette::INK, 0.3)), theme, status)
}

/// Outlined, with words in a colour.
pub fn lettered(tint: Colour) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| button::Style { text_color: colour(tint), ..outlined(theme, status) }
}

pub fn outlined(theme: &Theme, status: button::Status) -> button::Style {
    let style = plain(theme, status);
    button::Style { border: style.border.width(1).color(tones(theme).rule), ..style }
}

pub fn plain(theme: &Theme, status: button::Status) -> button::Style {
    let tones = tones(theme);

    button::Style {
        background: is_pointed_at(status).then_some(tones.aged.into()),
        text_color: if status == button::Status::Disabled { tones.faint } else { tones.ink },
        border: border::rounded(RADIUS),
        ..button::Style::default()
    }
}

pub fn field(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let tones = tones(theme);
    let edge = if matches!(status, text_input::Status::Focused { .. }) { tones.ink } else { tones.rule };

    text_input::Style {
        background: tones.field.into(),
        border: Border { color: edge, width: 1.0, radius: RADIUS.into() },
        placeholder: tones.faint,
        selection: colour(if tones.mode == Mode::Light { palette::SHALLOWS } else { palette::AZURITE }),
        ..text_input::default(theme, status)
    }
}

/// One whose value is not in force is pale.
pub fn rail(is_in_force: bool) -> impl Fn(&Theme, slider::Status) -> slider::Style {
    move |theme, status| {
        let (mut style, tones) = (slider::default(theme, status), tones(theme));
        let colour = if is_in_force { tones.pine } else { tones.rule };

        style.rail.backgrounds = (colour.into(), tones.rule.into());
        style.handle.background = colour.into();
        style
    }
}

pub fn scrollbar(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let (mut style, tones) = (scrollable::default(theme, status), tones(theme));
    let is_held = matches!(status, scrollable::Status::Dragged { .. });

    style.vertical_rail.background = None;
    style.vertical_rail.scroller.background = if is_held { tones.quiet } else { tones.rule }.into();
    style.vertical_rail.scroller.border = border::rounded(3);
    style
}

fn filled(resting: Color, pointed_at: Color, theme: &Theme, status: button::Status) -> button::Style {
    let tones = tones(theme);
    let (background, text_color) = match status {
        button::Status::Disabled if tones.mode == Mode::Dark => (tones.aged, tones.faint),
        button::Status::Disabled => (tones.rule, Color::WHITE),
        _ if is_pointed_at(status) => (pointed_at, Color::WHITE),
        _ => (resting, Color::WHITE),
    };
    button::Style { border: border::rounded(RADIUS), text_color, ..button::Style::default() }
        .with_background(background)
}

fn is_pointed_at(status: button::Status) -> bool {
    matches!(status, button::Status::Hovered | button::Status::Pressed)
}

pub fn gauge(theme: &Theme) -> progress_bar::Style {
    let tones = tones(theme);
    progress_bar::Style {
        background: tones.aged.into(),
        bar: tones.accent.into(),
        border: border::rounded(2),
    }
}
