//! The dialog of settings.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, row, scrollable, slider, text};
use iced::{Center, Element, Fill, Theme};
use yanwu_plugins::Fault;
use yanwu_sdk::Text;
use yanwu_sdk::boundary::key_name;
use yanwu_ui::parts::{Press, action, heading, over_everything, quiet, small_action, warning};
use yanwu_ui::{Texts, style};

use super::Hud;
use crate::audio::Channel;
use crate::keys::{self, Control};
use crate::session::Session;
use crate::settings::{Edit, Preset, Problem, RENDER_SCALES, SettingsFile};

const LABEL_WIDTH: f32 = 96.0;
const MAIN_WIDTH: f32 = 380.0;
const KEYS_WIDTH: f32 = 280.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Set(Edit),
    /// A slider moves many times in a drag, and is saved only at its end.
    Slide(Edit),
    Save,
    /// The next key goes to the control with this id.
    Await(String),
    Key(String),
    Close,
}

#[derive(Default)]
pub struct Options {
    pub is_open: bool,
    /// The control that waits for a key.
    pub awaiting: Option<String>,
    /// The quality that suits this window's adapter.
    pub automatic: Option<Preset>,
}

impl Options {
    pub fn update(&mut self, message: Message, session: &mut Session) -> Result<(), Fault> {
        let awaiting = self.awaiting.take();

        match (message, awaiting) {
            (Message::Slide(edit), _) => return session.change_setting(edit),
            (Message::Set(edit), _) => session.change_setting(edit)?,
            (Message::Await(id), _) => self.awaiting = Some(id),
            (Message::Key(key), Some(id)) if keys::is_reserved(&key) => self.awaiting = Some(id),
            (Message::Key(key), Some(id)) => {
                session.change_setting(Edit::Keys(keys::swap(&id, &key, session.bindings())))?;
            }
            (Message::Key(_) | Message::Save, _) => {}
            (Message::Close, _) => self.is_open = false,
        }
        session.settings.save();
        Ok(())
    }

    pub fn view<'a>(&self, hud: &Hud, session: &Session) -> Element<'a, Message> {
        let (texts, file) = (&hud.texts, &session.settings);
        let has_keys = !session.keys.controls.is_empty();

        let top = row![
            heading(texts.get("settings")).width(Fill),
            action(texts.get("close"), style::primary).on_press(Message::Close)
        ];
        let main = column![self.picture(texts, file), sound(texts, file)].spacing(16);
        let body =
            row![scrollable(main).spacing(8).width(MAIN_WIDTH), has_keys.then(|| self.keys(hud, session))];

        let page = column![top.align_y(Center), problem(texts, file).map(warning), body.spacing(24)];
        let width = MAIN_WIDTH + 48.0 + if has_keys { KEYS_WIDTH + 24.0 } else { 0.0 };
        over_everything(container(page.spacing(12)).padding(24).max_width(width).max_height(560))
    }

    fn picture<'a>(&self, texts: &Texts, file: &SettingsFile) -> Column<'a, Message> {
        let settings = file.get();
        let name = |preset: Option<Preset>| {
            texts.get(&preset.map_or("settings-automatic".to_owned(), |preset| format!("quality-{preset:?}")))
        };

        let qualities = [None, Some(Preset::Low), Some(Preset::Medium), Some(Preset::High)]
            .map(|preset| choice(name(preset), preset == settings.quality, Edit::Quality(preset)).into());
        let picked = texts.say(&Text::new("quality-picked").with("quality", name(self.automatic)));

        let percent = settings.render_scale.map(|scale| (scale * 100.0).round() as u8);
        let range = (RENDER_SCALES.start() * 100.0) as u8..=(RENDER_SCALES.end() * 100.0) as u8;
        let scale = slider(range, percent.unwrap_or(100), |percent| {
            Message::Slide(Edit::RenderScale(Some(f32::from(percent) / 100.0)))
        });
        let scale = row![
            choice(name(None), percent.is_none(), Edit::RenderScale(None)).width(68),
            scale.step(5).on_release(Message::Save).style(style::rail(percent.is_some())),
            reading(percent),
        ];

        let modes = [("settings-windowed", false), ("settings-full-screen", true)].map(|(key, is_on)| {
            choice(texts.get(key), is_on == settings.full_screen, Edit::FullScreen(is_on)).into()
        });

        column![
            section(texts.get("settings-picture")),
            line(texts.get("settings-quality"), Row::from_iter(qualities).spacing(4)),
            line(String::new(), row![quiet(picked)]),
            line(texts.get("settings-render-scale"), scale.spacing(8)),
            line(texts.get("settings-display"), Row::from_iter(modes).spacing(4)),
        ]
        .spacing(8)
    }

    fn keys<'a>(&self, hud: &Hud, session: &Session) -> Column<'a, Message> {
        let texts = &hud.texts;
        let entry = |Control { id, label, .. }: &Control| {
            let key = if self.awaiting.as_ref() == Some(id) {
                small_action(texts.get("keys-press"), style::dark)
            } else {
                let key = session.bindings().get(id).map_or("", String::as_str);
                small_action(texts.say(&key_name(key)), style::outlined)
            };
            let label = text(hud.say(label, session)).size(14).width(Fill).wrapping(Wrapping::WordOrGlyph);

            row![label, key.width(96).on_press(Message::Await(id.clone()))].spacing(8).align_y(Center).into()
        };

        let is_changed = !session.settings.of_game().keys.is_empty();
        let reset = small_action(texts.get("keys-reset"), style::outlined)
            .on_press_maybe(is_changed.then_some(Message::Set(Edit::ResetKeys)));
        let advice = if self.awaiting.is_some() { "keys-reserved" } else { "keys-advice" };

        column![
            row![section(texts.get("settings-keys")).width(Fill), reset.width(120)],
            quiet(texts.get(advice)).height(36),
            scrollable(Column::from_iter(session.keys.controls.iter().map(entry)).spacing(4)).spacing(8),
        ]
        .spacing(8)
        .width(Fill)
    }
}

/// Why the settings cannot be remembered, if they cannot.
pub fn problem(texts: &Texts, file: &SettingsFile) -> Option<String> {
    let text = match file.problem.as_ref()? {
        Problem::Damaged(cause) => Text::new("window-settings-damaged").with("cause", cause.as_str()),
        Problem::Newer => Text::new("window-settings-newer"),
        Problem::Io(cause) => Text::new("window-settings-unusable").with("cause", cause.to_string()),
    };
    Some(texts.say(&text.with("path", file.path.display().to_string())))
}

fn sound<'a>(texts: &Texts, file: &SettingsFile) -> Column<'a, Message> {
    let volumes = Channel::ALL.map(|channel| {
        let percent = file.get().volume(channel);
        let volume = slider(0..=100, percent, move |percent| Message::Slide(Edit::Volume(channel, percent)));
        let volume = volume.on_release(Message::Save).style(style::rail(true));

        line(texts.get(&format!("volume-{channel:?}")), row![volume, reading(Some(percent))].spacing(8))
            .into()
    });
    column![section(texts.get("settings-sound"))].extend(volumes).spacing(8)
}

fn section<'a>(title: String) -> text::Text<'a> {
    text(title).size(17).color(style::WARNING)
}

fn line<'a>(label: String, controls: Row<'a, Message>) -> Row<'a, Message> {
    row![text(label).size(14).width(LABEL_WIDTH), controls.align_y(Center).width(Fill)].align_y(Center)
}

fn choice<'a>(words: String, is_chosen: bool, edit: Edit) -> Press<'a, Message> {
    let look: fn(&Theme, _) -> _ = if is_chosen { style::chosen } else { style::outlined };
    small_action(words, look).on_press(Message::Set(edit))
}

fn reading<'a>(percent: Option<u8>) -> text::Text<'a> {
    quiet(percent.map(|percent| format!("{percent}%")).unwrap_or_default()).width(36).align_x(iced::Right)
}
