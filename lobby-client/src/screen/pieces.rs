//! What the screens are laid out with.

use iced::widget::text::Wrapping;
use iced::widget::{
    Column, Container, Id, Row, Text, button, column, container, grid, responsive, row, space, text,
};
use iced::{Center, Color, Element, Fill, Shrink, Theme, padding};
use yanwu_ui::parts::{Press, heading, press, quiet, scroll};
use yanwu_ui::style::{self, Tone};
use yanwu_ui::{Texts, fonts};

use super::icons::{Icon, icon};
use super::{Event, Surroundings, say};

/// The part of a screen that scrolls.
pub const PAGE: Id = Id::new("page");
pub const MARGIN: f32 = 16.0;
/// Of a list that the lobby has all of.
const PER_PAGE: usize = 20;
/// A list in a wide window stops at this.
const WIDEST: f32 = 1200.0;

pub type Look = fn(&Theme, button::Status) -> button::Style;

/// A screen: its top and its foot stay put, and its body scrolls.
pub fn page<'a, M: 'a>(
    top: impl Into<Element<'a, M>>,
    body: impl Into<Element<'a, M>>,
    foot: Option<Element<'a, M>>,
) -> Element<'a, M> {
    let sides = padding::horizontal(MARGIN);
    let body = container(body).width(Fill).padding(padding::bottom(MARGIN));
    let foot = foot.map(|foot| container(foot).padding([8.0, MARGIN]).center_x(Fill));

    let parts = column![
        container(top).padding(sides.vertical(12)),
        container(scroll(body).id(PAGE).height(Fill)).padding(sides),
        foot
    ];
    container(parts.max_width(WIDEST)).center_x(Fill).into()
}

/// A screen's title and a line about it, with room for buttons after them.
pub fn top<'a>(title: String, about: String, around: Surroundings) -> Row<'a, Event> {
    let words = column![line(heading(title)), quiet(about)].width(Fill);
    row![back(around), words].spacing(12).align_y(Center)
}

pub fn back<'a>(around: Surroundings) -> Option<Press<'a, Event>> {
    around.can_go_back.then(|| small(around.texts.get("back"), style::outlined).on_press(Event::Back))
}

pub fn subheading<'a>(words: String) -> Text<'a> {
    text(words).size(17)
}

pub fn toned<'a>(words: String, tone: Tone) -> Text<'a> {
    text(words).style(style::words(tone))
}

/// One line, cut off where it runs out of room.
pub fn line<'a, M: 'a>(words: Text<'a>) -> Container<'a, M> {
    container(words.wrapping(Wrapping::None)).clip(true)
}

/// A name, or other words of a player's, in no more than this width.
pub fn within<'a>(width: f32, size: f32, words: &str) -> Text<'a> {
    text(fonts::shortened(words, size, width)).size(size).wrapping(Wrapping::None)
}

/// Likewise, in whatever width is left.
pub fn fitted<'a, M: 'a>(size: f32, words: String, tone: Tone) -> Element<'a, M> {
    responsive(move |room| within(room.width, size, &words).style(style::words(tone)).into())
        .height(Shrink)
        .into()
}

/// A button for a line of a list.
pub fn small<'a, M: 'a>(words: String, look: Look) -> Press<'a, M> {
    press(text(words).size(14).wrapping(Wrapping::None)).padding([6, 12]).style(look)
}

/// The button that closes something, or takes a line out of its list.
pub fn cross<'a, M: 'a>(message: M) -> Press<'a, M> {
    press(quiet("×".to_owned()).size(22).center()).width(30).height(30).padding(0).on_press(message)
}

pub fn card<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Container<'a, M> {
    container(content).padding(12).width(Fill).style(style::card)
}

/// A line of a list. The player's own stands out.
pub fn strip<'a, M: 'a>(content: impl Into<Element<'a, M>>, is_own: bool) -> Container<'a, M> {
    card(content).padding([6, 12]).style(edged(is_own.then_some(|tones| tones.gold)))
}

/// A card, with a heavier edge if it has a colour for one.
pub fn edged(tone: Option<Tone>) -> impl Fn(&Theme) -> container::Style {
    move |theme| {
        let card = style::card(theme);
        tone.map_or(card, |tone| card.border(card.border.color(tone(style::tones(theme))).width(2)))
    }
}

/// A card that is a button.
pub fn card_button(theme: &Theme, status: button::Status) -> button::Style {
    let (card, plain) = (style::card(theme), style::plain(theme, status));
    button::Style { background: plain.background.or(card.background), border: card.border, ..plain }
}

pub fn list<'a, M: 'a>(lines: impl IntoIterator<Item = Element<'a, M>>) -> Element<'a, M> {
    Column::from_iter(lines).spacing(4).into()
}

/// Cards in as many equal columns as fit.
pub fn tiles<'a, M: 'a>(
    cards: impl IntoIterator<Item = Element<'a, M>>,
    narrowest: f32,
    around: Surroundings,
) -> Element<'a, M> {
    const GAP: f32 = 8.0;
    const SCROLLBAR: f32 = 12.0;
    let width = around.width.min(WIDEST) - 2.0 * MARGIN - SCROLLBAR;
    let columns = ((width + GAP) / (narrowest + GAP)).max(1.0) as usize;

    grid(cards).columns(columns).spacing(GAP).height(Shrink).into()
}

/// A few words on a colour.
pub fn tag<'a, M: 'a>(words: String, ground: Tone) -> Element<'a, M> {
    let words = text(words).size(12).color(Color::WHITE).wrapping(Wrapping::None);
    container(words).padding([1, 6]).style(style::ground(ground, 9.0)).into()
}

/// A count of things that wait for the player, if there are any.
pub fn badge<'a, M: 'a>(count: usize) -> Option<Element<'a, M>> {
    let words = if count > 99 { "99+".to_owned() } else { count.to_string() };
    (count > 0).then(|| tag(words, |tones| tones.accent))
}

/// One of a row of views of the same thing.
pub fn tab<'a, M: 'a>(words: String, waiting: usize, is_chosen: bool) -> Press<'a, M> {
    let label =
        row![text(words).size(14).wrapping(Wrapping::None), badge(waiting)].spacing(4).align_y(Center);
    press(label).padding([6, 10]).style(if is_chosen { style::chosen } else { style::plain })
}

/// A place in a ranking. The first three are medals.
pub fn rank<'a, M: 'a>(rank: u32) -> Element<'a, M> {
    use yanwu_sdk::palette::{GOLD, OCHRE, PLASTER, ROCK, TIMBER};
    let medals = [GOLD, ROCK.mix(PLASTER, 0.5), OCHRE.mix(TIMBER, 0.15)];
    let number = text(rank).size(14);

    let mark = match medals.get((rank as usize).wrapping_sub(1)) {
        Some(&metal) => {
            container(number.color(style::INK)).center(26).style(style::fill(style::colour(metal), 13.0))
        }
        None => container(number),
    };
    container(mark).center_x(36).into()
}

/// What a list shows when it has nothing: why, and what to do.
pub fn empty<'a, M: Clone + 'a>(
    picture: Icon,
    words: String,
    way_out: Option<Press<'a, M>>,
) -> Element<'a, M> {
    let words = toned(words, |tones| tones.quiet).size(14).center();
    let content = column![icon(picture, 48.0, |tones| tones.rule), words, way_out];

    container(content.spacing(12).max_width(360).align_x(Center)).padding([40, 8]).center_x(Fill).into()
}

/// Where a list stands among its pages, which are counted from 0.
#[derive(Clone, Copy)]
pub struct Pages {
    pub page: u32,
    pub has_more: bool,
    pub count: Option<u32>,
}

impl Pages {
    pub fn among(page: u16, count: u16) -> Self {
        Self { page: page.into(), has_more: page.saturating_add(1) < count, count: Some(count.into()) }
    }

    /// One page of a list, or its last.
    pub fn of<T>(all: &[T], page: u32) -> (&[T], Self) {
        let count = all.len().div_ceil(PER_PAGE).max(1) as u32;
        let page = page.min(count - 1);
        let shown = all.chunks(PER_PAGE).nth(page as usize).unwrap_or_default();

        (shown, Self { page, has_more: page + 1 < count, count: Some(count) })
    }

    /// There is none for a list of one page.
    pub fn view<'a, M: Clone + 'a>(self, turn: fn(u32) -> M, texts: &Texts) -> Option<Element<'a, M>> {
        let Self { page, has_more, count } = self;
        let to = |words, page: Option<u32>| small(words, style::outlined).on_press_maybe(page.map(turn));
        let (previous, next, number) =
            (page.checked_sub(1), page.checked_add(1).filter(|_| has_more), i64::from(page) + 1);

        let place = match count {
            Some(count) => say!(texts, "page-of", page = number, pages = i64::from(count)),
            None => say!(texts, "page", page = number),
        };
        let last = count.filter(|&count| count > 2).map(|count| next.map(|_| count - 1));
        let buttons = row![
            last.map(|_| to("«".into(), previous.map(|_| 0))),
            to(texts.get("page-previous"), previous),
            space(),
            quiet(place),
            space(),
            to(texts.get("page-next"), next),
            last.map(|last| to("»".into(), last)),
        ];
        (page > 0 || has_more).then(|| buttons.spacing(4).align_y(Center).into())
    }
}

/// As much of what was typed as may be sent.
pub fn cut(typed: &str, most: usize) -> String {
    typed.chars().take(most).collect()
}
