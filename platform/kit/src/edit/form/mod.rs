//! Rows of controls for one value. Each sends a copy of the value with its own part changed.

mod span;

use std::rc::Rc;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, Row, container, overlay, pick_list, row, slider, space, text};
use iced::{Center, Element, Fill, Shrink, border, padding};
pub use span::{Span, rounded};
use yanwu_sdk::{Colour, palette};
use yanwu_ui::parts::{self, press, quiet};
use yanwu_ui::style;

use super::Message;

pub type Widget<'a> = Element<'a, Message>;

const LABEL_WIDTH: f32 = 84.0;
const NUMBER_WIDTH: f32 = 52.0;
const UNIT_WIDTH: f32 = 28.0;
const MENU_HEIGHT: f32 = 320.0;
pub const TEXT_SIZE: f32 = 13.0;
const NONE: &str = "(none)";

const SWATCHES: [Colour; 10] = [
    Colour::WHITE,
    palette::INK,
    palette::VERMILION,
    palette::DUSK,
    palette::GOLD,
    palette::YOUNG_GRASS,
    palette::MALACHITE,
    palette::SHALLOWS,
    palette::AZURE,
    Colour::hex(0x9B59C8),
];

/// What the forms remember between frames.
#[derive(Default)]
pub struct Memory {
    pub typing: Option<Typing>,
    /// The key of the colour whose sliders are out.
    pub unfolded: Option<String>,
}

/// A field's text as typed so far.
#[derive(Clone, Debug)]
pub struct Typing {
    pub key: String,
    pub text: String,
    /// The message that it stands for, or why it is no value.
    pub meaning: Result<Message, String>,
    /// Words count at once. A number counts once its field is left, since "1" is on the way to "10".
    pub is_live: bool,
}

/// The way to one part of a value.
pub trait Part<T, P>: Fn(&mut T) -> &mut P + 'static {}

impl<T, P, F: Fn(&mut T) -> &mut P + 'static> Part<T, P> for F {}

pub struct Form<'a, T> {
    value: T,
    send: Rc<dyn Fn(T) -> Message>,
    memory: &'a Memory,
    /// The last heading, which tells rows with the same label apart.
    section: String,
    rows: Vec<Widget<'a>>,
}

impl<'a, T: Clone + 'static> Form<'a, T> {
    pub fn new(value: T, memory: &'a Memory, send: impl Fn(T) -> Message + 'static) -> Self {
        Self { value, send: Rc::new(send), memory, section: String::new(), rows: Vec::new() }
    }

    pub fn heading(mut self, words: &str) -> Self {
        words.clone_into(&mut self.section);
        self.with(heading(words))
    }

    pub fn note(self, words: &str) -> Self {
        self.with(quiet(words.to_owned()))
    }

    pub fn with(mut self, widget: impl Into<Widget<'a>>) -> Self {
        self.rows.push(widget.into());
        self
    }

    /// Adds rows only if `is_so`.
    pub fn when(self, is_so: bool, rows: impl FnOnce(Self) -> Self) -> Self {
        if is_so { rows(self) } else { self }
    }

    /// Turns a way of changing the value into a way of making its message.
    pub fn sender<P>(&self, set: impl Fn(&mut T, P) + 'static) -> Rc<dyn Fn(P) -> Message> {
        let (value, send) = (self.value.clone(), self.send.clone());

        Rc::new(move |part| {
            let mut value = value.clone();
            set(&mut value, part);
            send(value)
        })
    }

    pub fn number(mut self, label: &str, span: Span, part: impl Part<T, f32>) -> Self {
        let number = *part(&mut self.value);
        self.amount(label, span, number, move |value, number| *part(value) = number)
    }

    /// A number that is worked out from the value, and back.
    pub fn amount(self, label: &str, span: Span, number: f32, set: impl Fn(&mut T, f32) + 'static) -> Self {
        let row = self.number_row(label, span, number, self.sender(set));
        self.with(row)
    }

    /// An empty field stands for none.
    pub fn words(self, label: &str, words: &str, set: impl Fn(&mut T, Option<String>) + 'static) -> Self {
        let send = self.sender(set);
        let read = move |typed: &str| Ok(send(Some(typed.trim().to_owned()).filter(|own| !own.is_empty())));
        let field = self.field(label, words.to_owned(), true, read);

        self.with(labelled(label, field))
    }

    /// One of a few, as buttons.
    pub fn choice<P: Copy + PartialEq + 'static>(
        mut self,
        options: &[(P, &str)],
        part: impl Part<T, P>,
    ) -> Self {
        let chosen = *part(&mut self.value);
        let send = self.sender(move |value, option| *part(value) = option);
        let buttons = options.iter().map(|&(option, label)| toggle(label, option == chosen, send(option)));

        self.with(Row::from_iter(buttons).spacing(4).wrap().vertical_spacing(4))
    }

    /// One of many, from a menu.
    pub fn pick(mut self, label: &str, options: Vec<String>, part: impl Part<T, String>) -> Self {
        let chosen = part(&mut self.value).clone();
        let send = self.sender(move |value, option| *part(value) = option);

        self.with(labelled(label, menu(options, Some(chosen), "", move |option| send(option))))
    }

    /// Likewise, or none.
    pub fn pick_any(
        self,
        label: &str,
        options: impl IntoIterator<Item = String>,
        chosen: Option<&String>,
        set: impl Fn(&mut T, Option<String>) + 'static,
    ) -> Self {
        let (options, send) = ([NONE.to_owned()].into_iter().chain(options).collect(), self.sender(set));
        let choose = move |option: String| send(Some(option).filter(|own| own != NONE));

        self.with(labelled(
            label,
            menu(options, Some(chosen.map_or(NONE, String::as_str).to_owned()), "", choose),
        ))
    }

    pub fn switch(self, label: &str, is_on: bool, set: impl Fn(&mut T, bool) + 'static) -> Self {
        let send = self.sender(set);
        self.with(parts::switch(label.to_owned(), is_on, |is_on| send(is_on)))
    }

    pub fn colour(mut self, label: &str, part: impl Part<T, Colour>) -> Self {
        let colour = *part(&mut self.value);
        self.paint(label, colour, move |value, colour| *part(value) = colour)
    }

    /// A colour that is worked out from the value, and back. Its opacity is left as it is.
    pub fn paint(mut self, label: &str, colour: Colour, set: impl Fn(&mut T, Colour) + 'static) -> Self {
        let Colour([red, green, blue, opacity]) = colour;
        let send = self.sender(move |value, Colour([red, green, blue, _])| {
            set(value, Colour([red, green, blue, opacity]));
        });

        let (key, typed) = (self.key(label), send.clone());
        let hex = self.field(label, format!("#{red:02X}{green:02X}{blue:02X}"), false, move |text| {
            let digits = Some(text.trim().trim_start_matches('#')).filter(|digits| digits.len() == 6);
            let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());

            number
                .map(|own| typed(Colour::hex(own)))
                .ok_or(format!("A colour is written as #3A7BD5, which {text:?} is not."))
        });
        let unfold = swatch(colour.with_opacity(1.0), Message::Unfold(key.clone()));
        self.rows.push(labelled(label, row![unfold, container(hex).width(76)].spacing(6).align_y(Center)));

        if self.memory.unfolded == Some(key) {
            self.rows.push(Row::from_iter(SWATCHES.map(|own| swatch(own, send(own)))).spacing(3).into());

            for (index, name) in ["    Red", "    Green", "    Blue"].into_iter().enumerate() {
                let send = send.clone();
                let set = move |level: f32| {
                    let mut colour = colour;
                    colour.0[index] = level as u8;
                    send(colour)
                };
                self.rows.push(self.number_row(
                    name,
                    Span::even(0.0..=255.0, 0),
                    colour.0[index].into(),
                    Rc::new(set),
                ));
            }
        }
        self
    }

    pub fn finish(self) -> Widget<'a> {
        Column::from_vec(self.rows).width(Fill).spacing(6).into()
    }

    fn number_row(
        &self,
        label: &str,
        span: Span,
        number: f32,
        send: Rc<dyn Fn(f32) -> Message>,
    ) -> Widget<'a> {
        let (typed, shown) = (send.clone(), rounded(number, span.digits.max(2)).to_string());
        let (name, limits, unit) = (label.trim().to_owned(), span.clone(), span.unit);
        let field = self.field(label, shown, false, move |text| limits.read(&name, text).map(&*typed));
        let rail = slider(0.0..=1.0, span.share_of(number), move |share| send(span.value_at(share)));

        let rail = rail.step(0.001).style(style::rail(true));
        let unit = quiet(unit.to_owned()).size(11).width(UNIT_WIDTH).wrapping(Wrapping::None);
        labelled(label, row![rail, container(field).width(NUMBER_WIDTH), unit].spacing(5).align_y(Center))
    }

    fn field(
        &self,
        label: &str,
        shown: String,
        is_live: bool,
        read: impl Fn(&str) -> Result<Message, String> + 'a,
    ) -> Widget<'a> {
        let key = self.key(label);
        let typed = self.memory.typing.as_ref().filter(|own| own.key == key).map(|own| &own.text);

        let field = parts::field("", typed.unwrap_or(&shown)).id(Id::from(key.clone()));
        let typing = move |text: String| Typing { key: key.clone(), meaning: read(&text), text, is_live };
        field
            .size(TEXT_SIZE)
            .padding([3, 6])
            .on_input(move |text| Message::Typed(Box::new(typing(text))))
            .into()
    }

    fn key(&self, label: &str) -> String {
        format!("{}/{label}", self.section)
    }
}

pub fn heading<'a>(words: &str) -> Widget<'a> {
    container(text(words.to_owned()).size(15).color(style::WARNING)).padding(padding::top(6)).into()
}

/// A small button, which is off without a message.
pub fn button<'a>(label: &str, message: impl Into<Option<Message>>) -> Widget<'a> {
    small(label).style(style::outlined).on_press_maybe(message.into()).into()
}

/// One that shows whether it is in force.
pub fn toggle<'a>(label: &str, is_on: bool, message: Message) -> Widget<'a> {
    small(label).style(if is_on { style::chosen } else { style::outlined }).on_press(message).into()
}

pub fn small<'a>(label: &str) -> parts::Press<'a, Message> {
    press(text(label.to_owned()).size(TEXT_SIZE).wrapping(Wrapping::None)).padding([4, 9])
}

pub fn menu<'a>(
    options: Vec<String>,
    chosen: Option<String>,
    prompt: &str,
    choose: impl Fn(String) -> Message + 'a,
) -> Widget<'a> {
    let look = |theme: &_, status| pick_list::Style {
        background: style::FIELD.into(),
        border: border::rounded(style::RADIUS).width(1).color(style::rule()),
        placeholder_color: style::INK,
        ..pick_list::default(theme, status)
    };
    let list = |theme: &_| overlay::menu::Style {
        background: style::FIELD.into(),
        border: border::rounded(style::RADIUS).width(1).color(style::rule()),
        text_color: style::INK,
        selected_background: style::INK.into(),
        selected_text_color: style::FIELD,
        ..overlay::menu::default(theme)
    };
    let height = if options.len() > 12 { MENU_HEIGHT.into() } else { Shrink };

    let menu = pick_list(options, chosen, choose).placeholder(prompt).text_size(TEXT_SIZE);
    menu.padding([3, 8]).width(Fill).style(look).menu_style(list).menu_height(height).into()
}

pub fn swatch<'a>(colour: Colour, message: Message) -> Widget<'a> {
    let look = move |theme: &_, status| style::outlined(theme, status).with_background(style::colour(colour));
    press(space()).width(Fill).height(20).style(look).on_press(message).into()
}

fn labelled<'a>(label: &str, control: impl Into<Widget<'a>>) -> Widget<'a> {
    let label = text(label.to_owned()).size(TEXT_SIZE).width(LABEL_WIDTH).wrapping(Wrapping::None);
    row![label, control.into()].align_y(Center).into()
}
