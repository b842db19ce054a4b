//! A view with a canvas, a grid, a field, controls and a crowd of labels. It sends the game its input, and
//! the game tells everyone. E exports more files than a window takes.
#![forbid(unsafe_code)]

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::live::{Delivery, Event, Host, LiveGame};
use yanwu_sdk::view::{
    Anchor, Canvas, Cell, Choice, Emphasis, Field, Frame, Input, Label, Mesh, MeshId, Node, PictureId, Stage,
    Vertex, View, Widget,
};
use yanwu_sdk::{Colour, Manifest, Picture, Random, Text, palette};

yanwu_sdk::export!(live: Echo, view: Showcase, manifest: manifest);

/// Where a magenta square lies on the ground.
const MARK: Vec3 = Vec3::new(4.0, 0.0, 2.0);
const MAP: Vec2 = Vec2::new(200.0, 120.0);
const CONTROLS: [(&str, &str); 4] =
    [("forward", "KeyW"), ("strike", "Space"), ("run", "ShiftLeft"), ("zoom", "ArrowUp")];

fn manifest() -> Manifest {
    Manifest::live("showcase", "1", 1..=4, 20).with_texts("en", "hint = Press { $key } to strike")
}

#[derive(Default, serde::Deserialize)]
struct Settings {}

struct Echo;

impl LiveGame for Echo {
    type Settings = Settings;
    type Request = Input;
    type Update = Input;

    fn new(_: Settings, _: Random) -> Result<Self, String> {
        Ok(Self)
    }

    fn handle(&mut self, event: Event<Input>, host: &mut Host<Input>) {
        if let Event::Request(_, input) = event {
            host.broadcast(input, Delivery::Reliable);
        }
    }
}

struct Showcase {
    mark: MeshId,
    land: PictureId,
    name: String,
}

impl View for Showcase {
    type Request = Input;
    type Update = Input;

    fn new(stage: &mut Stage<Input>) -> Self {
        stage.add_sound_file("gong.ogg", b"not a sound");
        for (id, key) in CONTROLS {
            stage.bind(id, Text::of(id), key);
        }

        let corner = |(x, z)| Vertex::new(Vec3::new(x, 0.0, z), Vec3::Y, Colour::hex(0xFF00FF));
        let vertices = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(corner).into();
        let mark = stage.add_mesh(Mesh { vertices, triangles: vec![[0, 1, 2], [0, 2, 3]] });

        let mut land = Picture::default();
        land.rectangle(Vec2::ZERO, MAP, palette::MALACHITE);
        land.disc(MAP, 70.0, palette::AZURITE);
        land.disc(Vec2::NAN, f32::INFINITY, palette::INK);

        Self { mark, land: stage.add_picture(land), name: String::new() }
    }

    fn receive(&mut self, _: Input, _: &mut Stage<Input>) {}

    fn input(&mut self, input: Input, stage: &mut Stage<Input>) {
        match &input {
            Input::Typed { text, .. } => self.name.clone_from(text),
            Input::KeyDown(key) if key == "KeyE" => {
                (1..=20).for_each(|number| stage.export("txt", vec![Text::of(number)]));
            }
            Input::Pointer { .. } | Input::PointerLeft | Input::ButtonUp(_) | Input::FocusLost => {}
            _ => stage.send(&input),
        }
    }

    fn draw(&mut self, stage: &mut Stage<Input>) -> Frame {
        let mut frame = Frame::default();
        frame.add(Node::new(self.mark).at(MARK));
        frame.labels = (0..100).map(label).collect();

        let mut dots = Picture::default();
        for index in 0..100 {
            let turn = index as f32 * 2.4 + stage.now().as_secs_f32();
            dots.disc(MAP / 2.0 + Vec2::from_angle(turn) * index as f32 / 2.0, 2.5, palette::GOLD);
        }

        let hint = Text::new("hint").with("key", stage.key_of("strike"));
        let button = Choice::new(3, Text::of("Camp")).with_tip(hint.clone());
        frame.widgets = vec![
            (Anchor::TopLeft, Widget::Canvas(Canvas::new(1, MAP, dots).over(self.land))),
            (Anchor::BottomLeft, Widget::Grid(4, (0..8).map(|index| cell(index, stage)).collect())),
            (Anchor::BottomRight, Widget::Buttons(vec![button])),
        ];
        // It comes with the first letter, and moves the field down.
        if !self.name.is_empty() {
            frame.widgets.push((Anchor::TopRight, Widget::Text(hint, Emphasis::Quiet)));
        }
        frame.widgets.push((Anchor::TopRight, Widget::Field(Field::new(2, Text::of("Name"), &self.name))));
        frame
    }
}

fn label(index: u16) -> Label {
    Label {
        at: Vec3::new(f32::from(index % 10) * 1.6 - 7.2, 0.0, f32::from(index / 10) * -1.4),
        text: Some((Text::of(index), Emphasis::Quiet)),
        bar: Some(f32::from(index) / 100.0),
        colour: palette::GOLD,
    }
}

fn cell(index: u16, stage: &Stage<Input>) -> Cell {
    let mut picture = Picture::default();
    picture.disc((50.0, 50.0), 40.0, palette::AZURITE);
    picture.polygon([(50.0, 15.0), (80.0, 70.0), (20.0, 70.0)], palette::GOLD);

    let cell = Cell::new(10 + u32::from(index), picture).with_tip(Text::of("A tent for five, of oiled silk"));
    match index {
        0 => cell.with_key(stage.key_of("strike")).with_cooldown(0.3),
        1 => cell.with_key(stage.key_of("forward")).with_cooldown(0.8),
        2 => cell.chosen(true),
        3 => cell.enabled(false),
        _ => cell.with_caption(Text::of(index * 7)),
    }
}
