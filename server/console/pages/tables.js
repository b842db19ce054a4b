// The tables that anyone is at.

import { ask } from "../actions.js";
import { button, header, hint, row, tag, titled } from "../dom.js";
import { Listing } from "../listing.js";
import { count } from "../words.js";

/** @typedef {{ table: string, game: string, zone: boolean, playing: boolean, seated: number, spectators: number, stake: number, players: string[] }} Table */

/** @type {import("../listing.js").Column<Table>[]} */
const COLUMNS = [
  { heading: "Table", kind: "brief", cell: ({ table, game }) => titled(game, table.slice(game.length + 1)) },
  { heading: "State", cell: ({ zone, playing }) => (playing ? tag(zone ? "zone" : "playing", "good") : tag("waiting")) },
  { heading: "Players", kind: "prose", cell: ({ players, seated }) => players.join(", ") || hint(seated > 0 ? "Not listed at a large table" : "Nobody") },
  { heading: "Seated", kind: "figure", cell: ({ seated }) => count(seated) },
  { heading: "Watching", kind: "figure", cell: ({ spectators }) => count(spectators) },
  { heading: "Stake", kind: "figure", cell: ({ stake }) => (stake > 0 ? count(stake) : "–") },
  { heading: "", kind: "buttons", cell: (table) => row(button("Close", () => close(table), "danger")) },
];

/** @returns {import("../main.js").Page} */
export function tables() {
  const listing = new Listing("tables", COLUMNS, "Nobody is at any table. One appears here as soon as someone sits down.");

  return { parts: [header("Tables", "Those that anyone is at."), listing.element], refresh: () => listing.refresh() };
}

/** @param {Table} table */
function close({ table, zone }) {
  ask({
    title: `Close ${table}?`,
    consequence: zone
      ? "The zone saves and reopens. Its players arrive at the first zone again."
      : "Any game at it is void, and stakes are returned. Everyone there goes back to the lobby.",
    confirm: "Close the table",
    action: () => ({ action: "close", table }),
  });
}
