// The three clients of one table.

import { Client } from "@colyseus/sdk";
import { fail } from "../harness/command.ts";
import type { SendMove } from "../harness/tables.ts";

export async function openTable(url: string, onShown: () => void): Promise<SendMove> {
  const client = new Client(url);
  const first = await client.create("table");
  const second = await client.joinById(first.roomId);
  const spectator = await client.joinById(first.roomId);
  const rooms = [first, second, spectator];

  for (const room of rooms) {
    room.onMessage("moved", onShown);
    room.onMessage("refused", () => fail("the server refused a legal move"));
    room.onDrop(() => fail("a client was dropped"));
  }
  return (seat, point) => rooms[seat].send("move", point);
}
