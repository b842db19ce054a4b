// Colyseus, on its default WebSocket transport.

import { main } from "../harness/command.ts";
import { tablesWorkload } from "../harness/tables.ts";
import { battle } from "./battle-clients.ts";
import { openTable } from "./table-clients.ts";

await main({
  name: "@colyseus/core",
  server: new URL("server.ts", import.meta.url),
  workloads: { tables: tablesWorkload(openTable), battle },
});
