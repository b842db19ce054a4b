//! Replicates a recorded walk with bevy_replicon, to a real client app for each walker. Only the server is timed.
//!
//! `run WALK [--priorities]`, where the file holds every walker's `[x, y]` on each tick, as JSON. With `--priorities`,
//! far walkers are sent on every fourth tick.

mod sight;

use std::error::Error;
use std::time::Duration;
use std::{env, fs};

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_replicon::prelude::*;
use bevy_replicon::test_app::{ServerTestAppExt, TestClientEntity};
use cpu_time::ThreadTime;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sight::{SightPlugin, Walker};

const VERSION: &str = "bevy_replicon 0.44.1";
const STEPS_PER_METRE: f32 = u16::MAX as f32 / 400.0;
const TICKS_PER_SECOND: f64 = 20.0;
/// The first ticks spawn everyone, and are not counted.
const LEAD_IN: usize = 4;

/// Sixteen bits each way. As bytes, since a varint would mostly take three.
#[derive(Component, Default, PartialEq, Serialize, Deserialize)]
struct Position([[u8; 2]; 2]);

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args().nth(1).ok_or("usage: run WALK [--priorities]")?;
    let walk: Vec<Vec<[f32; 2]>> = serde_json::from_slice(&fs::read(file)?)?;

    let mut server = app();
    server.add_plugins(SightPlugin { has_priorities: env::args().any(|word| word == "--priorities") });
    server.finish();

    let mut clients: Vec<_> = walk[0].iter().map(|_| connect(&mut server)).collect();
    let spawn = |client: &App| {
        let owner = **client.world().resource::<TestClientEntity>();
        server.world_mut().spawn((Replicated, Position::default(), Walker::of(owner))).id()
    };
    let walkers: Vec<_> = clients.iter().map(spawn).collect();

    let (mut time, mut bytes, mut shown) = (Duration::ZERO, 0, 0);
    for (tick, places) in walk.iter().enumerate() {
        if tick == LEAD_IN {
            (time, bytes, shown) = (Duration::ZERO, 0, 0);
        }
        walkers.iter().zip(places).for_each(|(&walker, &at)| put(server.world_mut(), walker, at));

        let began = ThreadTime::now();
        server.update();
        time += began.elapsed();

        let messages = server.world().resource::<ServerMessages>();
        bytes += messages.iter_sent().map(|(.., message)| message.len()).sum::<usize>();
        shown += clients.iter_mut().map(|client| deliver(&mut server, client)).sum::<usize>();
    }

    let ticks = (walk.len() - LEAD_IN) as f64;
    let client_ticks = ticks * clients.len() as f64;
    let figures = json!({
        "version": VERSION,
        "tick_ms": time.as_secs_f64() * 1000.0 / ticks,
        "client_bytes_per_s": bytes as f64 / client_ticks * TICKS_PER_SECOND,
        "in_sight": shown as f64 / client_ticks - 1.0,
    });
    println!("{figures}");
    Ok(())
}

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, RepliconPlugins.set(ServerPlugin::new(PostUpdate))));
    app.replicate::<Position>();
    app
}

fn connect(server: &mut App) -> App {
    let mut client = app();
    client.finish();

    server.connect_client(&mut client);
    client
}

fn put(world: &mut World, walker: Entity, at: [f32; 2]) {
    let position = Position(at.map(|metres| ((metres * STEPS_PER_METRE).round() as u16).to_le_bytes()));
    let mut walker = world.entity_mut(walker);

    walker.get_mut::<Walker>().expect("it was spawned with one").at = at.into();
    walker.get_mut::<Position>().expect("it was spawned with one").set_if_neq(position);
}

/// Gives a client its messages and takes its acknowledgements. Returns how many walkers it now shows.
fn deliver(server: &mut App, client: &mut App) -> usize {
    server.exchange_with_client(client);
    client.update();
    server.exchange_with_client(client);

    client.world_mut().query::<&Position>().iter(client.world()).count()
}
