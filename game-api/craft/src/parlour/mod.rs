//! The room in which table games are played: a tea table under warm light, and what marks a game's end.

mod grid_table;
mod props;

use yanwu_sdk::glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::live::Message;
use yanwu_sdk::table::Update;
use yanwu_sdk::view::{EffectId, Lighting, Material, Mesh, Node, Part, Post, SoundId, Stage};
use yanwu_sdk::{Colour, palette};

pub use self::grid_table::GridTable;
use crate::{Model, Synth};

const PALE_WOOD: Colour = Colour::hex(0xE9C688);
const DARK_WOOD: Colour = Colour::hex(0x74482E);

/// A tea table, for a game about 16 wide whose surface is at height 0.
#[derive(Debug)]
pub struct Parlour {
    flourish: SoundId,
    lament: SoundId,
    petals: EffectId,
    was_playing: bool,
}

/// How a tea table is laid. Places are in X and Z.
#[derive(Clone, Copy, Debug)]
pub struct Setting<'a> {
    /// The size of the thick board of pale wood in its middle.
    pub board: Vec2,
    /// Where the teapot stands.
    pub teapot: Vec2,
    /// Where each cup does.
    pub cups: &'a [Vec2],
    /// The near end of a sprig of plum blossom, which is about 7 long.
    pub sprig: Vec2,
}

impl Parlour {
    /// The height of the table's top.
    pub const TABLE_HEIGHT: f32 = -1.1;

    /// Lights the stage and lays the table.
    pub fn set_out(stage: &mut Stage<impl Message>, setting: Setting) -> Self {
        stage.light(Lighting {
            sun: Vec3::new(-0.5, 0.85, -0.3),
            sunlight: Colour::hex(0xFFF7E8),
            shade: Colour::hex(0xA8A0B0),
            zenith: palette::INK,
            horizon: Colour::hex(0x2A1D16),
            visibility: 150.0,
            shadow_reach: 17.0,
            ..Lighting::default()
        });
        // Nothing here is brighter than white, and a blur of any kind would soften the lettering.
        stage.finish_with([Post::Outlines { width: 1.3 }]);

        let wood = Material::default().shaded_by(stage.add_shader("wood.wgsl", include_str!("wood.wgsl")));
        let table = stage.add_parts([Part::new(table()).made_of(wood.shadowless())]);
        let board = stage.add_parts([Part::new(board(setting.board)).made_of(wood)]);
        stage.add_scenery(Node::new(table));
        stage.add_scenery(Node::new(board).outlined(1.0));

        let stand = |model: Model, at: Vec2| model.at(at.x, Self::TABLE_HEIGHT, at.y);
        let cups: Model = setting.cups.iter().map(|&at| stand(props::cup(), at)).collect();
        let [tea, sprig] =
            [cups.with(stand(props::teapot(), setting.teapot)), stand(props::sprig(), setting.sprig)]
                .map(|model| Node::new(stage.add_mesh(model)));
        stage.add_scenery(tea.glossy(0.4).outlined(1.0));
        stage.add_scenery(sprig.glowing(0.25).outlined(0.6));

        Self {
            flourish: stage.add_sound(tune([392.0, 440.0, 523.3, 587.3, 784.0], 0.11)),
            lament: stage.add_sound(tune([440.0, 392.0, 329.6, 293.7, 220.0], 0.19)),
            petals: stage.add_effect("petals.toml", include_str!("petals.toml")),
            was_playing: false,
        }
    }

    /// Call it with every update. As the game ends it plays a rising tune, or a falling one to a loser,
    /// and showers a winner with petals.
    pub fn follow<V, A>(&mut self, update: &Update<V, A>, stage: &mut Stage<impl Message>) {
        if let Some(winners) = update.winners.as_ref().filter(|_| self.was_playing) {
            let has_won = update.seat.is_some_and(|seat| winners.contains(&seat));
            let has_lost = update.seat.is_some() && !has_won && !winners.is_empty();

            stage.play(if has_lost { self.lament } else { self.flourish }, 0.8, 1.0);
            if has_won {
                stage.burst(self.petals, Mat4::IDENTITY);
            }
        }
        self.was_playing = update.winners.is_none();
    }
}

/// Gives each vertex the place in the grain that `wood.wgsl` reads: across it, and along it.
fn grained(model: Model, place: impl Fn(Vec3) -> Vec2) -> Mesh {
    let mut mesh = Mesh::from(model);
    mesh.vertices.iter_mut().for_each(|vertex| vertex.uv = place(vertex.position));
    mesh
}

fn table() -> Mesh {
    const PLANK: f32 = 6.0;
    let planks = Model::sheet(Vec2::new(120.0, PLANK - 0.06), 1, 1, DARK_WOOD);
    let planks: Model = (-8..=5_i8)
        .map(|index| planks.clone().at(0.0, Parlour::TABLE_HEIGHT, f32::from(index) * PLANK))
        .collect();

    // Each plank is cut from another part of the tree.
    grained(planks, |at| at.zx() * 1.2 + (at.z / PLANK).round() * 11.0)
}

fn board(size: Vec2) -> Mesh {
    // What is laid at height 0 must lie just above it.
    const TOP: f32 = -0.002;

    let ring = |margin: f32, height: f32| {
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(Vec2::from);
        corners.map(|corner| corner * (size / 2.0 + margin)).map(|at| Vec3::new(at.x, height, at.y)).to_vec()
    };
    let sides = [ring(0.1, Parlour::TABLE_HEIGHT), ring(0.1, -0.1), ring(0.0, TOP)];
    let sides = Model::loft(&sides, PALE_WOOD.mix(palette::TIMBER, 0.2)).faceted();

    grained(Model::sheet(size, 1, 1, PALE_WOOD).at(0.0, TOP, 0.0).with(sides), |at| at.xz() + at.y)
}

/// Plucked notes of the pentatonic scale, after a rest in which the last move lands.
fn tune(notes: [f32; 5], beat: f32) -> Synth {
    let timed = notes.into_iter().zip(0_u8..);
    timed.fold(Synth::default(), |synth, (hz, index)| {
        synth.at(0.4 + f32::from(index) * beat).pluck(hz, 1.6, 1.0)
    })
}
