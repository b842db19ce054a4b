//! Fira Sans comes with iced. Chinese comes from the system's fonts, if it has any.

use std::sync::{LazyLock, PoisonError};

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::{Attrs, Buffer, Metrics, Shaping};
use iced::advanced::graphics::text::font_system;

pub const TEXT: Font = Font::with_name("Fira Sans");
pub const SIZE: f32 = 15.0;

pub fn has_chinese() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| can_show("演武"));
    *FOUND
}

/// Text as it can be shown: with no Chinese font, a question mark stands where an empty box would.
pub fn legible(text: &str) -> String {
    let is_cjk = |c: char| c >= '\u{2E80}';
    text.chars().map(|c| if is_cjk(c) && !has_chinese() { '?' } else { c }).collect()
}

fn can_show(sample: &str) -> bool {
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(SIZE, SIZE));
    buffer.set_text(fonts.raw(), sample, &Attrs::new(), Shaping::Advanced, None);

    // Glyph 0 is every font's empty box.
    buffer.layout_runs().flat_map(|run| run.glyphs).all(|glyph| glyph.glyph_id != 0)
}
