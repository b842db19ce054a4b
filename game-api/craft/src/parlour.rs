//! The room in which table games are played: a tea table under warm light, and the sounds of a game's end.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::table::Update;
use yanwu_sdk::view::{Lighting, Node, SoundId, Stage};
use yanwu_sdk::{Colour, palette};

use crate::{Model, Synth};

const CELADON: Colour = Colour::hex(0x9CC2AC);
const TEA: Colour = Colour::hex(0xB9822E);

/// A tea table, for a game about 16 wide whose surface is at height 0.
#[derive(Debug)]
pub struct Parlour {
    flourish: SoundId,
    lament: SoundId,
    was_playing: bool,
}

impl Parlour {
    /// The height of the table's top.
    pub const TABLE_HEIGHT: f32 = -1.1;

    /// Lights the stage and lays the table, with the teapot and the cups at these points in X and Z.
    pub fn set_out(stage: &mut Stage<impl Message>, teapot_at: Vec2, cups_at: &[Vec2]) -> Self {
        stage.light(Lighting {
            sun: Vec3::new(-0.5, 0.85, -0.3),
            sunlight: Colour::hex(0xFFF7E8),
            shade: Colour::hex(0xA09AA8),
            zenith: palette::INK,
            horizon: Colour::hex(0x2A1D16),
            visibility: 150.0,
            shadow_reach: 17.0,
            ..Lighting::default()
        });

        let stand = |model: Model, at: Vec2| model.at(at.x, Self::TABLE_HEIGHT, at.y);
        let tea: Model =
            cups_at.iter().map(|&at| stand(cup(), at)).chain([stand(teapot(), teapot_at)]).collect();
        let [table, tea] = [table(), tea].map(|model| Node::new(stage.add_mesh(model)));

        stage.add_scenery(table);
        stage.add_scenery(tea.glossy(0.3).outlined(1.2));

        Self {
            flourish: stage.add_sound(tune([392.0, 440.0, 523.3, 587.3, 784.0], 0.11)),
            lament: stage.add_sound(tune([440.0, 392.0, 329.6, 293.7, 220.0], 0.19)),
            was_playing: false,
        }
    }

    /// A thick board of pale wood that stands on the table.
    pub fn board(size: Vec2) -> Model {
        let (light, dark) = (Colour::hex(0xE8C585), Colour::hex(0xD3A45F));
        let top =
            Model::sheet(size, 200, 12, light).painted(|vertex| light.mix(dark, grain(vertex.position)));

        let ring = |margin: f32, height: f32| {
            let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(Vec2::from);
            corners
                .map(|corner| corner * (size / 2.0 + margin))
                .map(|at| Vec3::new(at.x, height, at.y))
                .to_vec()
        };
        let rings = [ring(0.1, Self::TABLE_HEIGHT), ring(0.1, -0.1), ring(0.0, 0.0)];

        top.with(Model::loft(&rings, dark.mix(palette::TIMBER, 0.15)).faceted())
    }

    /// Call it with every update. As the game ends it plays a rising tune, or a falling one to a loser.
    pub fn follow<V, A>(&mut self, update: &Update<V, A>, stage: &mut Stage<impl Message>) {
        if let Some(winners) = update.winners.as_ref().filter(|_| self.was_playing) {
            let has_lost = update.seat.is_some_and(|seat| !winners.is_empty() && !winners.contains(&seat));
            stage.play(if has_lost { self.lament } else { self.flourish }, 0.8, 1.0);
        }
        self.was_playing = update.winners.is_none();
    }
}

/// Lighter and darker streaks, from 0 to 1, that run along Z.
fn grain(at: Vec3) -> f32 {
    let across = at.x + 0.22 * (at.z * 0.33 + at.x * 0.45).sin() + 0.05 * (at.z * 1.1).sin();
    0.5 + 0.2 * (across * 1.3).sin()
        + 0.17 * (across * 7.7 + 2.0 * (across * 2.1).sin()).sin()
        + 0.12 * (across * 19.0).sin()
}

fn table() -> Model {
    const PLANK: f32 = 6.0;
    let (light, dark) = (palette::TIMBER, Colour::hex(0x4A2E20));

    let planks = (-6..=5_i8).map(f32::from).map(|index| {
        let plank = Model::sheet(Vec2::new(PLANK - 0.07, 90.0), 28, 14, light).at(index * PLANK, 0.0, 0.0);
        plank.painted(|vertex| light.mix(dark, grain(vertex.position * 0.6 + index * 7.0)))
    });
    planks.collect::<Model>().turned(Quat::from_rotation_y(FRAC_PI_2)).at(0.0, Parlour::TABLE_HEIGHT, 0.0)
}

fn cup() -> Model {
    let profile = [(0.4, 0.0), (0.7, 0.35), (0.88, 0.9), (0.8, 0.9), (0.7, 0.6)];
    Model::lathe(&profile, 28, CELADON).with(Model::lathe(&[(0.74, 0.66), (0.0, 0.66)], 28, TEA))
}

fn teapot() -> Model {
    let body = [(0.9, 0.0), (1.45, 0.45), (1.6, 1.0), (1.35, 1.6), (0.85, 1.9), (0.0, 1.9)];
    let lid = [(0.82, 1.88), (0.8, 2.02), (0.2, 2.2), (0.16, 2.3), (0.27, 2.45), (0.0, 2.6)];
    let spout = Model::lathe(&[(0.42, 0.0), (0.3, 0.7), (0.2, 1.3), (0.17, 1.7), (0.0, 1.6)], 12, CELADON)
        .bent(|at| Vec3::new(at.x + 0.75 * at.y, at.y * 0.75, at.z));

    let circle = (0..=10_u8).map(|step| Vec2::from_angle(f32::from(step) * 0.628) * 0.14 + Vec2::X * 0.6);
    let handle = Model::lathe(&circle.map(Into::into).collect::<Vec<_>>(), 20, CELADON);

    Model::lathe(&body, 32, CELADON)
        .with(Model::lathe(&lid, 24, CELADON.mix(palette::PINE, 0.2)))
        .with(spout.at(1.2, 0.65, 0.0))
        .with(handle.turned(Quat::from_rotation_x(FRAC_PI_2)).at(-1.7, 1.1, 0.0))
        .turned(Quat::from_rotation_y(2.2))
}

/// Plucked notes of the pentatonic scale, after a rest in which the last move lands.
fn tune(notes: [f32; 5], beat: f32) -> Synth {
    let timed = notes.into_iter().zip(0_u8..);
    timed.fold(Synth::default(), |synth, (hz, index)| {
        synth.at(0.4 + f32::from(index) * beat).pluck(hz, 1.6, 1.0)
    })
}
