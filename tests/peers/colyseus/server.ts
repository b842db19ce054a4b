// The server's process.

import { defineRoom, defineServer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { LOOPBACK, reportToParent } from "../harness/server-process.ts";
import { BattleRoom } from "./battle-room.ts";
import { TableRoom } from "./table-room.ts";

// Every view's patch for a tick shares this buffer, and Colyseus asks for it to be sized ahead.
Encoder.BUFFER_SIZE = 1024 * 1024;

const transport = new WebSocketTransport();
const rooms = { table: defineRoom(TableRoom), battle: defineRoom(BattleRoom) };

await defineServer({ transport, rooms, greet: false, gracefullyShutdown: false }).listen(0, LOOPBACK);
reportToParent(transport.server!);
