//! Fira Sans comes with iced. Chinese comes from the system's fonts, if it has any.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError};

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::{Attrs, Buffer, Family, LayoutGlyph, Metrics, Shaping};
use iced::advanced::graphics::text::font_system;

pub const NAME: &str = "Fira Sans";
pub const TEXT: Font = Font::with_name(NAME);
pub const SIZE: f32 = 15.0;

pub fn has_chinese() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| can_show("演武"));
    *FOUND
}

/// Text as it can be shown: a question mark stands for each character that no font here has.
pub fn legible(text: &str) -> String {
    thread_local! {
        static KNOWN: RefCell<HashMap<char, bool>> = RefCell::default();
    }

    KNOWN.with_borrow_mut(|known| {
        let mut is_legible =
            |c: char| c.is_ascii() || *known.entry(c).or_insert_with(|| can_show(&c.to_string()));
        text.chars().map(|c| if is_legible(c) { c } else { '?' }).collect()
    })
}

/// One line of text, ending in an ellipsis if it would be wider than `width` at this size.
pub fn shortened(text: &str, size: f32, width: f32) -> String {
    let glyphs = shape(text, size);
    let is_loose = |last: char| last.is_whitespace() || matches!(last, '(' | '（');
    let first_past = |edge: f32| glyphs.iter().find(|glyph| glyph.x + glyph.w > edge);

    match first_past(width).and(first_past(width - size)) {
        // A glyph's start counts from that of its own line, and a server may send a name of several.
        Some(glyph) => {
            format!("{}…", text[..text.floor_char_boundary(glyph.start)].trim_end_matches(is_loose))
        }
        None => text.to_owned(),
    }
}

fn can_show(sample: &str) -> bool {
    // Glyph 0 is every font's empty box.
    shape(sample, SIZE).iter().all(|glyph| glyph.glyph_id != 0)
}

fn shape(text: &str, size: f32) -> Vec<LayoutGlyph> {
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(size, size));
    buffer.set_text(fonts.raw(), text, &Attrs::new().family(Family::Name(NAME)), Shaping::Advanced, None);

    buffer.layout_runs().flat_map(|run| run.glyphs).cloned().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_character_that_no_font_has_becomes_a_question_mark() {
        // Unicode has not assigned this one.
        assert_eq!(super::legible("café\u{50000} ‹›"), "café? ‹›");
    }

    #[test]
    fn a_text_of_two_lines_is_not_cut_inside_a_character() {
        let text = format!("aa\n{}", "é".repeat(40));

        assert!(super::shortened(&text, 12.0, 72.0).ends_with('…'));
    }

    #[test]
    fn only_a_text_that_is_too_wide_is_shortened() {
        let shortened = |text| super::shortened(text, 12.0, 72.0);

        assert_eq!(["Shi Lang", "Frederick Coyett"].map(shortened), ["Shi Lang", "Frederick C…"]);
    }
}
