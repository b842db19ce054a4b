//! What a player sees: a cloth on the tea table, with their own hand fanned out nearest.

mod counter;
mod courts;
pub mod faces;
mod hud;
mod layout;
mod spread;

use faces::Faces;
use layout::{CLOTH, Layout};
use spread::Spread;
use yanwu_craft::{Model, Parlour, Setting, Synth};
use yanwu_sdk::glam::{Mat4, Vec2};
use yanwu_sdk::table::{Request, UpdateOf};
use yanwu_sdk::view::{Button, EffectId, Frame, Input, Material, Node, Part, Ray, SoundId, Stage, View};
use yanwu_sdk::{Random, Seat, palette};

use crate::bot;
use crate::cards::Cards;
use crate::rules::DouDizhu;
use crate::table::{Action, SEATS, Table};

type Update = UpdateOf<DouDizhu>;

const SETTING: Setting = Setting {
    board: Vec2::new(CLOTH.x + 0.7, CLOTH.y + 0.7),
    teapot: Vec2::new(16.0, -3.0),
    cups: &[Vec2::new(14.2, 1.4)],
    sprig: Vec2::new(-16.2, 3.0),
};

pub struct TableView {
    parlour: Parlour,
    faces: Faces,
    firecrackers: EffectId,
    sounds: Sounds,
    layout: Layout,
    spread: Spread,
    /// There is none until the game starts.
    update: Option<Update>,
    chosen: Cards,
    /// While the button is down, whether the cards that it sweeps over are being chosen or put back.
    sweep: Option<bool>,
    hints_given: usize,
    random: Random,
}

struct Sounds {
    shuffle: SoundId,
    slap: SoundId,
    tap: SoundId,
    blast: SoundId,
    chime: SoundId,
    coins: SoundId,
}

impl View for TableView {
    type Request = Request<Action>;
    type Update = Update;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        let parlour = Parlour::set_out(stage, SETTING);
        let weave = Material::default().shaded_by(stage.add_shader("cloth.wgsl", include_str!("cloth.wgsl")));
        let cloth = stage.add_parts([Part::new(cloth()).made_of(weave.shadowless())]);
        stage.add_scenery(Node::new(cloth));

        let flick =
            |synth: Synth, index: u8| synth.at(f32::from(index) * 0.045).breath(0.75, 0.004, 0.04, 1.0);

        Self {
            parlour,
            faces: Faces::new(stage),
            firecrackers: stage.add_effect("firecrackers.toml", include_str!("firecrackers.toml")),
            sounds: Sounds {
                shuffle: stage.add_sound((0..18).fold(Synth::default(), flick)),
                slap: stage.add_sound(
                    Synth::default()
                        .breath(0.5, 0.08, 0.14, 0.3)
                        .at(0.24)
                        .breath(0.7, 0.0, 0.05, 1.0)
                        .thump(170.0, 0.07, 0.6),
                ),
                tap: stage.add_sound(Synth::default().ring(420.0, 0.06, 1.0).at(0.1).ring(380.0, 0.07, 0.8)),
                blast: stage.add_sound(
                    Synth::default()
                        .at(0.24)
                        .thump(58.0, 0.9, 1.0)
                        .breath(0.1, 0.005, 0.8, 2.5)
                        .ring(233.0, 1.2, 0.25),
                ),
                chime: stage.add_sound(Synth::default().at(0.35).pluck(659.3, 0.7, 1.0)),
                coins: stage
                    .add_sound(Synth::default().ring(1568.0, 0.3, 1.0).at(0.09).ring(2093.0, 0.7, 1.0)),
            },
            layout: Layout::default(),
            spread: Spread::default(),
            update: None,
            chosen: Cards::default(),
            sweep: None,
            hints_given: 0,
            random: Random::seeded(0),
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Self::Request>) {
        if update.players.len() != SEATS || !update.view.is_possible() {
            return;
        }
        let before = self.update.take().map(|last| last.view.table);
        let table = &update.view.table;

        if before.as_ref() != Some(table) {
            let is_deal = before.as_ref().is_none_or(|before| before.redeals != table.redeals);
            if is_deal {
                (self.spread, self.chosen) = Default::default();
            }
            let sound = before
                .filter(|_| !is_deal)
                .map_or(self.sounds.shuffle, |before| self.sound_of(&before, table));

            stage.play(sound, 0.9, self.random.between(0.94, 1.06));
            if sound == self.sounds.blast {
                stage.burst(self.firecrackers, Mat4::IDENTITY);
            }
            if !update.legal.is_empty() {
                stage.play(self.sounds.chime, 0.35, 1.0);
            }
            self.hints_given = 0;
        }

        self.layout = Layout(update.seat_of(stage.me()).map_or(0, Seat::index));
        self.parlour.follow(&update, stage);
        self.update = Some(update);
        self.choose(self.chosen, stage);
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        match input {
            Input::ButtonDown(Button::Left, ray) => {
                self.sweep = self.card_under(ray).map(|card| (card - self.chosen) == card);
                self.sweep_over(ray, stage);
            }
            Input::Pointer { ray, .. } => self.sweep_over(ray, stage),
            Input::ButtonUp(Button::Left) | Input::FocusLost => self.sweep = None,
            Input::ButtonDown(Button::Right, _) => self.choose(Cards::default(), stage),
            Input::Pressed(hud::HINT) => self.hint(stage),
            Input::Pressed(hud::PASS) => {
                self.act(Action::Pass, stage);
                self.choose(Cards::default(), stage);
            }
            Input::Pressed(hud::PLAY) => self.act(Action::Play(self.chosen), stage),
            Input::Pressed(points) => self.act(Action::Bid(points as u8), stage),
            _ => {}
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        let mut frame = Frame::new(layout::camera(stage.aspect()));
        frame.animating = self.spread.is_moving(stage.now());
        frame.nodes.extend(self.spread.nodes(&self.faces, stage.now()));

        if let Some(update) = &self.update {
            (frame.widgets, frame.labels) = (self.widgets(update), self.labels(update));
        }
        frame
    }
}

impl TableView {
    /// The viewer's cards, for as long as they can be played.
    fn hand(&self) -> Cards {
        let playing = self.update.as_ref().filter(|update| update.turn.is_some());
        playing.and_then(|update| update.view.hands[update.seat?.index()]).unwrap_or_default()
    }

    fn card_under(&self, pointer: Ray) -> Option<Cards> {
        self.spread.card_under(pointer, self.layout.0, self.hand()).map(|card| [card].into_iter().collect())
    }

    fn sweep_over(&mut self, pointer: Ray, stage: &Stage<Request<Action>>) {
        if let Some((is_choosing, card)) = self.sweep.zip(self.card_under(pointer)) {
            self.choose(if is_choosing { self.chosen + card } else { self.chosen - card }, stage);
        }
    }

    fn choose(&mut self, cards: Cards, stage: &Stage<Request<Action>>) {
        self.chosen = cards - (cards - self.hand());

        if let Some(update) = &self.update {
            self.spread.arrange(self.layout.cards(&update.view, self.chosen), self.layout, stage.now());
        }
    }

    /// Each press offers the next play.
    fn hint(&mut self, stage: &Stage<Request<Action>>) {
        let hints = self.update.as_ref().map(|update| bot::hints(&update.view)).unwrap_or_default();

        if let Some(&cards) = hints.iter().cycle().nth(self.hints_given) {
            self.hints_given += 1;
            self.choose(cards, stage);
        }
    }

    fn act(&self, action: Action, stage: &mut Stage<Request<Action>>) {
        if let Some(update) = self.update.as_ref().filter(|update| update.legal.contains(&action)) {
            stage.send(&update.play(action));
        }
    }

    fn sound_of(&self, before: &Table, after: &Table) -> SoundId {
        if after.bombs > before.bombs {
            self.sounds.blast
        } else if after.doubled != before.doubled {
            self.sounds.coins
        } else if after.plays != before.plays || after.landlord != before.landlord {
            self.sounds.slap
        } else {
            self.sounds.tap
        }
    }
}

/// Green baize, paler in the middle, with a border and an old coin woven in.
fn cloth() -> Model {
    let (dark, light) = (palette::PINE, palette::PINE.mix(palette::MALACHITE, 0.42));
    let shade = |at: Vec2| light.mix(dark, (at / CLOTH).length_squared() * 2.6);
    let baize = Model::sheet(CLOTH, 40, 30, dark)
        .painted(|vertex| shade(Vec2::new(vertex.position.x, vertex.position.z)));

    let thread = light.mix(palette::GOLD, 0.22);
    let ring = |radius: f32, sides| Model::lathe(&[(radius, 0.0), (radius - 0.07, 0.0)], sides, thread);
    let coin = ring(1.7, 64).with(ring(1.45, 64)).with(ring(0.75, 4)).at(0.0, 0.004, -1.0);

    let inset = CLOTH / 2.0 - 0.3;
    let hems = [1.0, -1.0].into_iter().flat_map(|side| {
        [
            Model::block(2.0 * inset.x, 0.004, 0.05, thread).at(0.0, 0.0, side * inset.y),
            Model::block(0.05, 0.004, 2.0 * inset.y, thread).at(side * inset.x, 0.0, 0.0),
        ]
    });
    baize.with(coin).with(hems.collect())
}
