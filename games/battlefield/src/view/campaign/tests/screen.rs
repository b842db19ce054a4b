//! A real view, and what its window would show of it.

use std::collections::BTreeMap;
use std::time::Duration;

use yanwu_sdk::boundary::{Change, Cue, HudChange, SceneChange};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Button, Camera, Input, Label, Reader, Widget};
use yanwu_sdk::{Member, Text, Value, codec};

use crate::bot::Knowledge;
use crate::game::Game;
use crate::realm::Heard;
use crate::view::BattleView;
use crate::view::campaign::lexicon::Lexicon;
use crate::wire::{Request, Update};

type View = Box<dyn FnMut(Duration, Cue) -> Vec<Change>>;

pub struct Screen {
    /// What the table has said, read apart from the view.
    pub knows: Knowledge,
    pub requests: Vec<Request>,
    pub camera: Camera,
    /// How often the stage has been left with no land.
    pub blanks: u32,
    pub now: Duration,
    view: View,
    lexicon: Lexicon,
    widgets: BTreeMap<u32, Widget>,
    labels: Vec<Label>,
    has_land: bool,
}

impl Screen {
    pub fn new(language: &str) -> Self {
        let mut view =
            yanwu_sdk::export::manager::<Game, BattleView>(crate::manifest, None).create_view(0).unwrap();
        let view = move |now: Duration, cue| {
            codec::decode_list(&view.handle(now.as_micros() as u64, codec::encode(&cue)[..].into()).unwrap())
                .unwrap()
        };
        // The SDK has silenced panics, and with them a failed assertion's message.
        drop(std::panic::take_hook());

        let mut screen = Self {
            knows: Knowledge::default(),
            requests: Vec::new(),
            camera: Camera::default(),
            blanks: 0,
            now: Duration::ZERO,
            view: Box::new(view),
            lexicon: Lexicon::new(language),
            widgets: BTreeMap::new(),
            labels: Vec::new(),
            has_land: false,
        };
        screen.cue(Cue::Reader(Reader { language: language.to_owned(), ..Reader::default() }));
        screen
    }

    pub fn hear(&mut self, heard: Heard) {
        match heard {
            Heard::Update(update) => {
                self.cue(Cue::Update(codec::encode(&update)));
                if let Update::Campaign(news) = update {
                    self.knows.hear(&news);
                }
            }
            Heard::Moved => self.cue(Cue::Moved(Member(0))),
            Heard::Chat(_) => {}
        }
    }

    pub fn draw(&mut self) {
        let had_land = self.has_land;

        self.cue(Cue::Frame { aspect: 1.42 });
        self.blanks += u32::from(had_land && !self.has_land);
    }

    pub fn input(&mut self, input: Input) {
        self.cue(Cue::Input(input));
    }

    /// Each piece of text in sight, with the input of a click on it. A cell goes by its tip.
    pub fn texts(&self) -> Vec<(String, Option<Input>)> {
        let labels = self.labels.iter().filter_map(|label| Some((&label.text.as_ref()?.0, None)));
        let texts = self.widgets.values().flat_map(texts_of).chain(labels);

        texts.map(|(text, click)| (self.say(text), click)).collect()
    }

    pub fn field(&self) -> Option<(u32, &str)> {
        self.widgets.values().find_map(|widget| match widget {
            Widget::Field(field) => Some((field.id, field.text.as_str())),
            _ => None,
        })
    }

    fn say(&self, text: &Text) -> String {
        let said = match text.values.as_slice() {
            [(_, Value::Plain(words))] if text.key == Text::of("").key => words.clone(),
            [(_, Value::Number(number))] if text.key == Text::of("").key => number.to_string(),
            _ => self.lexicon.say(text),
        };
        assert!(said != text.key && !said.contains("{$"), "{text:?} reads {said:?}");
        said
    }

    fn cue(&mut self, cue: Cue) {
        for change in (self.view)(self.now, cue) {
            match change {
                Change::Send(request, _) => self.requests.push(codec::decode(&request).unwrap()),
                Change::Hud(HudChange::PutWidget(index, _, widget)) => {
                    drop(self.widgets.insert(index, widget))
                }
                Change::Hud(HudChange::RemoveWidget(index)) => drop(self.widgets.remove(&index)),
                Change::Hud(HudChange::Labels(labels)) => self.labels = labels,
                Change::Scene(SceneChange::Camera(camera)) => self.camera = camera,
                Change::Scene(SceneChange::Terrain(land)) => self.has_land = land.is_some(),
                Change::Clear => self.has_land = false,
                _ => {}
            }
        }
    }
}

fn texts_of(widget: &Widget) -> Vec<(&Text, Option<Input>)> {
    let press = |id, is_enabled: bool| is_enabled.then_some(Input::Pressed(id));

    match widget {
        Widget::Buttons(choices) => {
            choices.iter().map(|choice| (&choice.label, press(choice.id, choice.is_enabled))).collect()
        }
        Widget::Grid(_, cells) => cells
            .iter()
            .filter_map(|cell| Some((cell.tip.as_ref()?, press(cell.id, cell.is_enabled))))
            .collect(),
        Widget::Canvas(canvas) => Vec::from_iter(canvas.words.iter().map(|words| {
            let at = words.at + Vec2::X * f32::from(words.align == Align::Left);
            (
                &words.text,
                canvas.takes_clicks.then_some(Input::Clicked { id: canvas.id, button: Button::Left, at }),
            )
        })),
        Widget::Field(field) => vec![(&field.placeholder, None)],
        _ => Vec::new(),
    }
}
