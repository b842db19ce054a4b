// The games that the server has loaded.

import { ask, field, perform } from "../actions.js";
import { button, element, header, hint, row, tag, titled } from "../dom.js";
import { Listing } from "../listing.js";
import { count } from "../words.js";

/** @typedef {import("../api.js").Activity & { id: string, version: string, enabled: boolean, live: boolean, isolated: boolean, path: string | null, maps: string[] }} Plugin */

/** @type {import("../listing.js").Column<Plugin>[]} */
const COLUMNS = [
  { heading: "Game", kind: "brief", cell: ({ id, version, live }) => titled(id, `${version} · ${live ? "live" : "in turns"}`) },
  { heading: "State", cell: ({ enabled }) => (enabled ? tag("enabled", "good") : tag("disabled", "wary")) },
  { heading: "From", kind: "prose", cell: origin },
  { heading: "Tables", kind: "figure", cell: ({ tables }) => count(tables) },
  { heading: "Seated", kind: "figure", cell: ({ seated }) => count(seated) },
  { heading: "Watching", kind: "figure", cell: ({ spectators }) => count(spectators) },
  { heading: "", kind: "buttons", cell: controls },
];

/** @returns {import("../main.js").Page} */
export function plugins() {
  const listing = new Listing("plugins", COLUMNS, "No plugin is loaded. Load one to offer a game.");
  const top = header("Plugins", "What is changed here lasts until the server restarts.", button("Load a plugin", load, "primary"));

  return { parts: [top, listing.element], refresh: () => listing.refresh() };
}

/**
 * @param {Plugin} plugin
 * @returns {HTMLElement}
 */
function origin({ path, isolated, maps }) {
  const details = [isolated && "in its own process", maps.length > 0 && `maps: ${maps.join(", ")}`];
  return element("div", {}, path ? element("code", {}, path) : "Bundled", hint(details.filter(Boolean).join(" · ")));
}

/**
 * @param {Plugin} plugin
 * @returns {HTMLElement}
 */
function controls({ id: game, enabled }) {
  if (!enabled) return row(button("Enable", () => perform({ action: "load", game })));

  const reload = () =>
    ask({
      title: `Reload ${game}?`,
      consequence: "Its library, maps and settings are read again. Games under way finish on the old build, and zones reopen.",
      confirm: "Reload",
      action: () => ({ action: "reload", game }),
    });
  const disable = () =>
    ask({
      title: `Disable ${game}?`,
      consequence: "No new game of it can start. Those under way finish.",
      confirm: "Disable",
      action: () => ({ action: "disable", game }),
    });
  return row(button("Reload", reload), button("Disable", disable, "danger"));
}

function load() {
  ask({
    title: "Load a plugin",
    consequence: "A plugin is native code with the server’s own rights. Load only one that you trust.",
    confirm: "Load",
    fields: [field("A bundled game’s id, or a library’s absolute path", { name: "game" })],
    action: ({ game }) => ({ action: "load", game: game.trim() }),
  });
}
