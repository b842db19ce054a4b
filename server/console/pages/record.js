// All that operators have done, or tried to.

import { element, header, hint, tag } from "../dom.js";
import { Listing } from "../listing.js";
import { moment, sentence } from "../words.js";

/** @typedef {{ at: number, from: string, request: import("../api.js").Action, done: boolean, outcome: string }} PastAction */

/** @type {import("../listing.js").Column<PastAction>[]} */
const COLUMNS = [
  { heading: "When", kind: "brief", cell: ({ at, from }) => element("div", {}, moment(at), hint(`from ${from}`)) },
  { heading: "Action", cell: ({ request, done }) => (done ? tag(request.action, "good") : tag(`${request.action} refused`, "bad")) },
  { heading: "Outcome", kind: "prose", cell: ({ request, outcome }) => element("div", {}, sentence(outcome), hint(details(request))) },
];

/** @returns {import("../main.js").Page} */
export function record() {
  const listing = new Listing("actions", COLUMNS, "Nothing has been done yet. Every action is recorded here.");
  const top = header("Record", "Every action, from this console or the command line.");

  return { parts: [top, listing.element], refresh: () => listing.refresh() };
}

/**
 * @param {import("../api.js").Action} request
 * @returns {string}
 */
function details(request) {
  const given = Object.entries(request).filter(([key, value]) => key !== "action" && value !== null && value !== "");
  return given.map(([key, value]) => `${key}: ${typeof value === "object" ? JSON.stringify(value) : value}`).join(" · ");
}
