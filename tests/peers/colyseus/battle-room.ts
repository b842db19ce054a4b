// Walkers on a square, each told of those within 80 m.

import { type Client, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { BattleState, SIDE_METRES, STEPS_IN_A_METRE, TICK_MS, Unit } from "./battle-state.ts";

const SIGHT_METRES = 80;
const METRES_A_TICK = 0.3;

class Walker {
  readonly unit = new Unit();
  readonly view = new StateView();
  /** Whether it sees each of those who joined before it. Reading this is much quicker than asking the view. */
  readonly sees: Uint8Array;
  x = Math.random() * SIDE_METRES;
  y = Math.random() * SIDE_METRES;
  heading = 0;

  constructor(elders: number) {
    this.sees = new Uint8Array(elders);
  }

  step(): void {
    this.x = Math.min(Math.max(this.x + Math.cos(this.heading) * METRES_A_TICK, 0), SIDE_METRES);
    this.y = Math.min(Math.max(this.y + Math.sin(this.heading) * METRES_A_TICK, 0), SIDE_METRES);

    this.unit.x = Math.round(this.x * STEPS_IN_A_METRE);
    this.unit.y = Math.round(this.y * STEPS_IN_A_METRE);
  }
}

export class BattleRoom extends Room<{ state: BattleState }> {
  state = new BattleState();
  readonly #walkers: Walker[] = [];

  messages = {
    steer: (client: Client, heading: unknown): void => {
      if (Number.isFinite(heading)) {
        (client.userData as Walker).heading = heading as number;
      }
    },
  };

  onCreate(): void {
    this.setTimestep(() => this.#tick(), TICK_MS);
    // Each tick sends its own patch, so that no position waits for a second timer.
    this.patchRate = null;
  }

  onJoin(client: Client): void {
    const walker = new Walker(this.#walkers.length);
    this.#walkers.push(walker);
    this.state.units.set(client.sessionId, walker.unit);

    walker.step();
    walker.view.add(walker.unit);
    client.view = walker.view;
    client.userData = walker;
  }

  #tick(): void {
    for (const walker of this.#walkers) {
      walker.step();
    }
    for (const walker of this.#walkers) {
      this.#lookAround(walker);
    }
    this.broadcastPatch();
  }

  /** Sight is mutual, so each pair is measured once, and the views are touched only when it changes. */
  #lookAround(walker: Walker): void {
    for (let index = 0; index < walker.sees.length; index++) {
      const other = this.#walkers[index];
      const inSight = (walker.x - other.x) ** 2 + (walker.y - other.y) ** 2 <= SIGHT_METRES ** 2;

      if (inSight && !walker.sees[index]) {
        walker.view.add(other.unit);
        other.view.add(walker.unit);
      } else if (!inSight && walker.sees[index]) {
        walker.view.remove(other.unit);
        other.view.remove(walker.unit);
      }
      walker.sees[index] = Number(inSight);
    }
  }
}
