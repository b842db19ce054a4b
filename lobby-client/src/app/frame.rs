//! What is around every screen: the bar at the top, and the banners under it.

use std::f32::consts::TAU;

use iced::widget::canvas::{self, Frame, Geometry, LineCap, Path, Stroke};
use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, column, container, row, text, tooltip};
use iced::{Center, Color, Element, Fill, Rectangle, Renderer, Theme, Vector, mouse};
use yanwu_sdk::Text;
use yanwu_ui::parts::{Press, divider, press, warning};
use yanwu_ui::style::{self, Mode};
use yanwu_ui::{fonts, picture};

use super::{App, Message};
use crate::hosting;
use crate::screen::pieces::fitted;

pub const THEME_BUTTON: Id = Id::new("theme");

impl App {
    pub(super) fn frame<'a>(
        &'a self,
        header: Option<Element<'a, Message>>,
        body: Element<'a, Message>,
    ) -> Element<'a, Message> {
        let mark = text(if fonts::has_chinese() { "武" } else { "Y" }).size(20).color(Color::WHITE);
        let server = self.session.as_ref().map(|session| session.server_label(&self.settings, &self.texts));
        let bar = row![
            container(mark).center(32).style(style::fill(style::WARNING, 4.0)),
            text(self.texts.get("app-name")).size(22),
            container(fitted(14.0, server.unwrap_or_default(), |tones| tones.quiet)).padding([0, 4]),
            row![header],
            self.controls(),
        ];

        column![
            container(bar.spacing(8).align_y(Center)).padding([0, 24]).center_y(56),
            divider(),
            Column::from_iter(self.reconnecting().into_iter().chain(self.problems())),
            body,
        ]
        .into()
    }

    fn controls(&self) -> Element<'_, Message> {
        let label = |words| press(text(words).size(14).wrapping(Wrapping::None)).padding([7, 8]);
        let with_tip = |control: Press<'static, Message>, key| {
            let tip = container(text(self.texts.get(key)).size(13)).padding([4, 8]).style(style::card);
            tooltip(control, tip, tooltip::Position::Bottom).gap(4)
        };

        let is_open = self.hosting.is_open();
        let hosting = label(self.texts.get("host"))
            .style(if is_open { style::dark } else { style::plain })
            .on_press(Message::Hosting(hosting::Message::Show));
        let theme = press(iced::widget::canvas(Sky).width(18).height(18))
            .id(THEME_BUTTON)
            .padding(7)
            .on_press(Message::SwitchTheme);
        let language =
            label(if fonts::has_chinese() { self.texts.get("other-language") } else { "ZH".into() });

        row![
            with_tip(hosting, if is_open { "hosting-on" } else { "hosting-title" }),
            with_tip(theme, if self.mode == Mode::Light { "theme-dark" } else { "theme-light" }),
            language.on_press(Message::SwitchLanguage),
        ]
        .spacing(2)
        .align_y(Center)
        .into()
    }

    fn reconnecting(&self) -> Option<Element<'_, Message>> {
        let retries = self.session.as_ref().map(|session| session.retries).filter(|&retries| retries > 0)?;
        let attempt = self.texts.say(&Text::new("reconnect-attempt").with("number", retries));
        let retry = press(text(self.texts.get("reconnect-now")).size(14)).style(style::dark);

        let line = row![
            text(self.texts.get("reconnecting")).color(style::INK).width(Fill),
            text(attempt).size(13).color(style::INK),
            retry.on_press(Message::RetryNow),
        ];
        let banner = container(line.spacing(16).align_y(Center)).padding([6, 24]);
        Some(banner.style(style::ground(|tones| tones.gold, 0.0)).into())
    }

    fn problems(&self) -> impl Iterator<Item = Element<'_, Message>> {
        let unsaved = self.settings.unsaved().map(|cause| Text::new("settings-unsaved").with("cause", cause));
        let no_font = self.wants_font.then(|| Text::new("no-chinese-font"));

        let libraries = self.home.problems.iter().map(|problem| fonts::legible(problem));
        let own = unsaved.into_iter().chain(no_font).map(|problem| self.texts.say(&problem));
        libraries.chain(own).map(|problem| {
            let line = container(warning(problem)).padding([4, 24]).width(Fill);
            line.style(style::ground(|tones| tones.card, 0.0)).into()
        })
    }
}

/// The other theme's sign: a moon by day, and a sun by night.
struct Sky;

impl<M> canvas::Program<M> for Sky {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (mut frame, tones) = (Frame::new(renderer, bounds.size()), style::tones(theme));
        let centre = frame.center();
        let around =
            |turns: f32, radius: f32| centre + Vector::new((turns * TAU).cos(), (turns * TAU).sin()) * radius;

        if tones.mode == Mode::Light {
            let shares = || (0..=24_u8).map(|step| f32::from(step) / 24.0);
            let rim = shares().map(|share| around(0.75 * share, 7.5));
            let bite =
                shares().rev().map(|share| around(0.125 + 0.5 * share, 5.3) + Vector::new(3.75, -3.75));
            frame.fill(&picture::outline(rim.chain(bite)), tones.ink);
        } else {
            let pen = Stroke::default().with_width(1.5).with_color(tones.ink).with_line_cap(LineCap::Round);
            frame.fill(&Path::circle(centre, 3.8), tones.ink);

            for turns in (0..8_u8).map(|ray| f32::from(ray) / 8.0) {
                frame.stroke(&Path::line(around(turns, 6.2), around(turns, 8.0)), pen);
            }
        }
        vec![frame.into_geometry()]
    }
}
