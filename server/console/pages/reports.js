// What players have reported about each other.

import { perform, sanction } from "../actions.js";
import { button, choices, element, header, hint, row, tag, titled } from "../dom.js";
import { Listing } from "../listing.js";
import { moment } from "../words.js";

/** @typedef {import("../api.js").Named} Named */
/** @typedef {{ id: string, at: number, reporter: Named, accused: Named, complaint: string, note: string }} Report */

const IF_EMPTY = ["No report is waiting. Players file them from each other’s profiles.", "No report has been closed yet."];

/** @returns {import("../main.js").Page} */
export function reports() {
  let showsClosed = false;

  /** @type {import("../listing.js").Column<Report>[]} */
  const columns = [
    { heading: "About", kind: "prose", cell: ({ accused }) => titled(accused.name, `id:${accused.id}`) },
    { heading: "For", cell: ({ complaint }) => tag(complaint.toLowerCase(), "wary") },
    { heading: "Note", kind: "prose", cell: ({ note }) => (note ? element("bdi", {}, note) : hint("None")) },
    { heading: "By", kind: "brief", cell: ({ reporter, at }) => titled(reporter.name, moment(at)) },
    { heading: "", kind: "buttons", cell: (report) => controls(report, showsClosed) },
  ];
  const listing = new Listing("reports", columns, IF_EMPTY[0]);

  const groups = choices(["Open", "Closed"], (index) => {
    showsClosed = index === 1;
    listing.filter({ closed: String(showsClosed) }, IF_EMPTY[index]);
  });
  return { parts: [header("Reports", "The newest first.", groups), listing.element], refresh: () => listing.refresh() };
}

/**
 * @param {Report} report
 * @param {boolean} isClosed
 * @returns {HTMLElement}
 */
function controls({ id, accused }, isClosed) {
  return row(
    button("Mute", () => sanction("mute", accused)),
    button("Ban", () => sanction("ban", accused), "danger"),
    !isClosed && button("Close", () => perform({ action: "close-report", report: id })),
  );
}
