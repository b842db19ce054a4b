// boardgame.io, with its default storage in memory.

import { main } from "../harness/command.ts";
import { tablesWorkload } from "../harness/tables.ts";
import { openTable } from "./clients.ts";

await main({
  name: "boardgame.io",
  server: new URL("server.ts", import.meta.url),
  workloads: { tables: tablesWorkload(openTable) },
});
