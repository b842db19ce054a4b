// Freestyle gomoku, as plain data, for every peer's server and for the players.

const SIDE = 15;
export const POINTS = SIDE * SIDE;
const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];
const EMPTY = 0;

export interface Board {
  /** 0 for an empty point, or else the seat plus one. */
  points: number[];
  stones: number;
}

export function emptyBoard(): Board {
  return { points: Array(POINTS).fill(EMPTY), stones: 0 };
}

export function isFree(board: Board, point: unknown): point is number {
  return Number.isInteger(point) && board.points[point as number] === EMPTY;
}

/** Places a stone and says whether it ended the game, in which case the board is cleared for the next. */
export function place(board: Board, seat: number, point: number): boolean {
  board.points[point] = seat + 1;
  board.stones += 1;

  const ended = board.stones === POINTS || makesFive(board.points, point);
  if (ended) {
    Object.assign(board, emptyBoard());
  }
  return ended;
}

function makesFive(points: number[], point: number): boolean {
  return DIRECTIONS.some(([across, down]) => run(points, point, across, down) + run(points, point, -across, -down) >= 4);
}

/** How many stones of the same colour follow the one at a point. */
function run(points: number[], point: number, across: number, down: number): number {
  for (let length = 0; ; length++) {
    const column = (point % SIDE) + across * (length + 1);
    const row = Math.floor(point / SIDE) + down * (length + 1);

    if (column < 0 || column >= SIDE || points[row * SIDE + column] !== points[point]) {
      return length;
    }
  }
}
