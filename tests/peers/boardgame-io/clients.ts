// The three clients of one table. The players get their credentials from the lobby.

import type { SendMove } from "../harness/tables.ts";
import { gomoku } from "./game.ts";
import { loadClient, loadMultiplayer } from "./library.ts";

const { Client, LobbyClient } = loadClient();
const { SocketIO } = loadMultiplayer();

interface Place {
  matchID: string;
  playerID?: string;
  credentials?: string;
}

export async function openTable(url: string, onShown: () => void): Promise<SendMove> {
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch(gomoku.name, { numPlayers: 2 });
  const players: ReturnType<typeof Client>[] = [];

  for (const playerID of ["0", "1"]) {
    const { playerCredentials } = await lobby.joinMatch(gomoku.name, matchID, { playerID, playerName: playerID });
    players.push(await connect(url, { matchID, playerID, credentials: playerCredentials }, onShown));
  }
  await connect(url, { matchID }, onShown);

  return (seat, point) => players[seat].moves.place(point);
}

function connect(url: string, place: Place, onShown: () => void): Promise<ReturnType<typeof Client>> {
  // A socket for each client, and no long polling first.
  const multiplayer = SocketIO({ server: url, socketOpts: { forceNew: true, transports: ["websocket"] } });
  const client = Client({ game: gomoku, multiplayer, debug: false, ...place });
  let turn = 1;

  return new Promise((resolve) => {
    client.subscribe((state) => {
      if (!state) {
        return;
      }
      resolve(client);

      for (; turn < state.ctx.turn; turn++) {
        onShown();
      }
    });
    client.start();
  });
}
