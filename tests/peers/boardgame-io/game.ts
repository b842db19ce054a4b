// Gomoku. A table's games follow each other in one match, which spares the server a new one each time.

import type { Game } from "boardgame.io";
import { type Board, emptyBoard, isFree, place } from "../harness/gomoku.ts";
import { loadCore } from "./library.ts";

const { INVALID_MOVE } = loadCore();

export const gomoku = {
  name: "gomoku",
  setup: emptyBoard,
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,

  moves: {
    place: {
      // The mover waits for the server too, as in the other peers.
      client: false,
      move: ({ G: board, playerID }, point: unknown) => {
        if (!isFree(board, point)) {
          return INVALID_MOVE;
        }
        place(board, Number(playerID), point);
      },
    },
  },
} satisfies Game<Board>;
