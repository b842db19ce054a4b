// The server's process.

import type { ListenOptions } from "node:net";
import { LOOPBACK, reportToParent } from "../harness/server-process.ts";
import { gomoku } from "./game.ts";
import { loadServer } from "./library.ts";

// There is no setting for the host, but the port is handed to Node's `listen` as it is.
const address: ListenOptions = { host: LOOPBACK, port: 0 };

const server = loadServer().Server({ games: [gomoku], origins: false });
const { appServer } = await server.run({ port: address as number });
reportToParent(appServer);
