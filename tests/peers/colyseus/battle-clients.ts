// The `battle` workload: every client steers ten times a second, and decodes what it is told.

import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { fail, type Figures, type Options } from "../harness/command.ts";
import { pace } from "../harness/pace.ts";
import { type ServerProcess, WARM_UP_MS } from "../harness/server-process.ts";
import { BattleState, SIDE_METRES, STEPS_IN_A_METRE, TICK_MS } from "./battle-state.ts";

const INPUT_EVERY_MS = 100;
const SHARPEST_TURN = 0.15;

interface Player {
  room: Room<unknown, BattleState>;
  heading: number;
}

interface Tally {
  bytes: number;
  patches: number;
  othersInSight: number;
}

export async function battle(server: ServerProcess, options: Options): Promise<Figures> {
  const tally: Tally = { bytes: 0, patches: 0, othersInSight: 0 };
  const players: Player[] = [];

  while (players.length < options.players) {
    players.push(await join(server.url, tally));
  }
  pace(players, INPUT_EVERY_MS, steer);
  await sleep(WARM_UP_MS);

  const before = await server.usage();
  const began = performance.now();
  Object.assign(tally, { bytes: 0, patches: 0, othersInSight: 0 });

  await sleep(options.seconds * 1000);
  const after = await server.usage();
  const seconds = (performance.now() - began) / 1000;

  return {
    tick_ms: ((after.cpuMicroseconds - before.cpuMicroseconds) / 1e6 / seconds) * TICK_MS,
    client_bytes_per_s: tally.bytes / players.length / seconds,
    in_sight: tally.othersInSight / tally.patches,
    hz: tally.patches / players.length / seconds,
  };
}

async function join(url: string, tally: Tally): Promise<Player> {
  const room = await new Client(url).joinOrCreate("battle", {}, BattleState);
  room.onDrop(() => fail("a client was dropped"));
  room.onStateChange((state) => {
    tally.patches += 1;
    tally.othersInSight += state.units.size - 1;
  });

  const { events } = room.connection;
  const decode = events.onmessage!;
  events.onmessage = (event: { data: ArrayBuffer }) => {
    tally.bytes += event.data.byteLength;
    decode(event);
  };

  return { room, heading: Math.random() * 2 * Math.PI };
}

/** Wanders, and bounces off the edges. */
function steer(player: Player): void {
  const { room } = player;
  const unit = room.state.units?.get(room.sessionId);
  const heading = player.heading + (Math.random() * 2 - 1) * SHARPEST_TURN;

  if (unit) {
    player.heading = Math.atan2(inwards(Math.sin(heading), unit.y), inwards(Math.cos(heading), unit.x));
  }
  room.send("steer", player.heading);
}

function inwards(speed: number, place: number): number {
  if (place === 0) {
    return Math.abs(speed);
  }
  return place === SIDE_METRES * STEPS_IN_A_METRE ? -Math.abs(speed) : speed;
}
