// boardgame.io's entry points are folders, which only `require` can load.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const loadCore = (): typeof import("boardgame.io/dist/types/packages/core.js") => require("boardgame.io/core");
export const loadServer = (): typeof import("boardgame.io/dist/types/packages/server.js") => require("boardgame.io/server");
export const loadClient = (): typeof import("boardgame.io/dist/types/packages/client.js") => require("boardgame.io/client");
export const loadMultiplayer = (): typeof import("boardgame.io/dist/types/packages/multiplayer.js") =>
  require("boardgame.io/multiplayer");
