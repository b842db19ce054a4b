//! Paper and ink with one vermilion accent.

use iced::widget::overlay::menu;
use iced::widget::{button, container, pick_list, slider, text_input};
use iced::{Border, Color, Theme, border, theme};
use yanwu_sdk::{Colour, palette};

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

const RADIUS: f32 = 6.0;

pub const fn colour(Colour([red, green, blue, opacity]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, opacity as f32 / 255.0)
}

pub fn theme() -> Theme {
    let palette = theme::Palette {
        background: PAPER,
        text: INK,
        primary: ACCENT,
        success: PINE,
        warning: GOLD,
        danger: WARNING,
    };
    Theme::custom("Yanwu", palette)
}

/// The one thing to click.
pub fn primary(_: &Theme, status: button::Status) -> button::Style {
    filled(ACCENT, WARNING, status)
}

pub fn dark(_: &Theme, status: button::Status) -> button::Style {
    filled(PINE, INK, status)
}

/// The one of several that is in force.
pub fn chosen(_: &Theme, status: button::Status) -> button::Style {
    filled(LIGHT_INK, LIGHT_INK, status)
}

/// In a side's colour.
pub fn tinted(tint: Colour) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |_, status| filled(colour(tint), colour(tint.mix(palette::INK, 0.3)), status)
}

/// Outlined, with words in a colour.
pub fn lettered(tint: Colour) -> impl Fn(&Theme, button::Status) -> button::Style {
    move |theme, status| button::Style { text_color: colour(tint), ..outlined(theme, status) }
}

pub fn outlined(theme: &Theme, status: button::Status) -> button::Style {
    let style = plain(theme, status);
    button::Style { border: style.border.width(1).color(rule()), ..style }
}

pub fn plain(_: &Theme, status: button::Status) -> button::Style {
    button::Style {
        background: is_pointed_at(status).then_some(AGED_PAPER.into()),
        text_color: if status == button::Status::Disabled { rule() } else { INK },
        border: border::rounded(RADIUS),
        ..button::Style::default()
    }
}

pub fn field(theme: &Theme, status: text_input::Status) -> text_input::Style {
    let edge = if matches!(status, text_input::Status::Focused { .. }) { INK } else { rule() };

    text_input::Style {
        background: FIELD.into(),
        border: Border { color: edge, width: 1.0, radius: RADIUS.into() },
        placeholder: FAINT_INK,
        selection: colour(palette::SHALLOWS),
        ..text_input::default(theme, status)
    }
}

/// One whose value is not in force is pale.
pub fn rail(is_in_force: bool) -> impl Fn(&Theme, slider::Status) -> slider::Style {
    move |theme, status| {
        let mut style = slider::default(theme, status);
        let colour = if is_in_force { PINE } else { rule() };

        style.rail.backgrounds = (colour.into(), rule().into());
        style.handle.background = colour.into();
        style
    }
}

pub fn picker(theme: &Theme, status: pick_list::Status) -> pick_list::Style {
    let border = Border { color: rule(), width: 1.0, radius: RADIUS.into() };
    pick_list::Style { background: PAPER.into(), border, ..pick_list::default(theme, status) }
}

/// The list that a picker opens.
pub fn choices(theme: &Theme) -> menu::Style {
    menu::Style {
        background: FIELD.into(),
        border: Border { color: LIGHT_INK, width: 1.0, radius: RADIUS.into() },
        selected_background: AGED_PAPER.into(),
        selected_text_color: INK,
        ..menu::default(theme)
    }
}

/// It has no shadow: iced's software renderer paints one again over every partial redraw.
pub fn card(_: &Theme) -> container::Style {
    container::Style {
        background: Some(CARD.into()),
        border: Border { color: rule(), width: 1.0, radius: 8.0.into() },
        ..container::Style::default()
    }
}

/// A flat area of one colour, with corners of this radius.
pub fn fill(colour: Color, radius: f32) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(colour).border(border::rounded(radius))
}

/// The colour of thin lines.
pub fn rule() -> Color {
    colour(palette::AGED_PAPER.mix(palette::LIGHT_INK, 0.3))
}

fn filled(resting: Color, pointed_at: Color, status: button::Status) -> button::Style {
    let background = match status {
        button::Status::Disabled => rule(),
        _ if is_pointed_at(status) => pointed_at,
        _ => resting,
    };
    button::Style { border: border::rounded(RADIUS), text_color: Color::WHITE, ..button::Style::default() }
        .with_background(background)
}

fn is_pointed_at(status: button::Status) -> bool {
    matches!(status, button::Status::Hovered | button::Status::Pressed)
}
