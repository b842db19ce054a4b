// The `tables` workload: two players and a spectator at each table, and a random legal move every 500 ms.

import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, type Figures, type Options, type Workload } from "./command.ts";
import { emptyBoard, isFree, place, POINTS } from "./gomoku.ts";
import { pace } from "./pace.ts";
import { type ServerProcess, WARM_UP_MS } from "./server-process.ts";

const MOVE_EVERY_MS = 500;
const CLIENTS_AT_A_TABLE = 3;

export type SendMove = (seat: number, point: number) => void;
/** Seats a table's three clients. Each calls `onShown` when the server has shown it a move. */
export type OpenTable = (url: string, onShown: () => void) => Promise<SendMove>;

class Table {
  readonly #board = emptyBoard();
  readonly #delays: number[];
  #send!: SendMove;
  #seat = 0;
  #sentAt = 0;
  #yetToSee = 0;

  private constructor(delays: number[]) {
    this.#delays = delays;
  }

  static async open(url: string, openTable: OpenTable, delays: number[]): Promise<Table> {
    const table = new Table(delays);
    table.#send = await openTable(url, () => table.#shown());
    return table;
  }

  get waitedMs(): number {
    return this.#yetToSee > 0 ? performance.now() - this.#sentAt : 0;
  }

  move(): void {
    // A player cannot move before seeing the last move, so an overloaded server gets fewer.
    if (this.#yetToSee > 0) {
      return;
    }

    let point: number;
    do {
      point = randomInt(POINTS);
    } while (!isFree(this.#board, point));

    this.#sentAt = performance.now();
    this.#yetToSee = CLIENTS_AT_A_TABLE;
    this.#send(this.#seat, point);

    place(this.#board, this.#seat, point);
    this.#seat = 1 - this.#seat;
  }

  #shown(): void {
    this.#yetToSee -= 1;

    if (this.#yetToSee === 0) {
      this.#delays.push(performance.now() - this.#sentAt);
    }
  }
}

export function tablesWorkload(openTable: OpenTable): Workload {
  return async (server: ServerProcess, options: Options): Promise<Figures> => {
    const idle = await server.usage();
    const delays: number[] = [];
    const tables: Table[] = [];

    while (tables.length < options.tables) {
      tables.push(await Table.open(server.url, openTable, delays));
    }
    pace(tables, MOVE_EVERY_MS, (table) => table.move());
    await sleep(WARM_UP_MS);

    const before = await server.usage();
    delays.length = 0;
    await sleep(options.seconds * 1000);
    const after = await server.usage();

    if (tables.some((table) => table.waitedMs > WARM_UP_MS)) {
      fail("a move was never shown to everyone at its table");
    }

    delays.sort((one, other) => one - other);
    return {
      moves: delays.length,
      cpu_us_per_move: (after.cpuMicroseconds - before.cpuMicroseconds) / delays.length,
      memory_kb_per_connection: (after.residentBytes - idle.residentBytes) / 1024 / (tables.length * CLIENTS_AT_A_TABLE),
      p99_ms: delays[Math.floor(delays.length * 0.99)],
    };
  };
}
