// A gomoku table that uses plain messages, which cost Colyseus less than a synchronised state.

import { type Client, Room } from "@colyseus/core";
import { emptyBoard, isFree, place } from "../harness/gomoku.ts";

const SEATS = 2;

export class TableRoom extends Room {
  maxClients = SEATS + 1;
  // There is no state to patch. With no rate at all, Colyseus would tick each room's clock at 60 Hz instead.
  patchRate = 60_000;

  readonly #board = emptyBoard();
  readonly #players: Client[] = [];
  #turn = 0;

  messages = {
    move: (client: Client, point: unknown): void => {
      const seat = this.#turn;
      if (client !== this.#players[seat] || !isFree(this.#board, point)) {
        client.send("refused");
        return;
      }

      const ended = place(this.#board, seat, point);
      this.#turn = 1 - seat;
      this.broadcast("moved", { seat, point, ended });
    },
  };

  onJoin(client: Client): void {
    if (this.#players.length < SEATS) {
      this.#players.push(client);
    }
  }
}
