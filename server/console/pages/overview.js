// The live graphs, and what can be done to the whole server.

import { MOST_CHARACTERS, ask, field, menu } from "../actions.js";
import { get } from "../api.js";
import { Chart } from "../chart.js";
import { button, element, header } from "../dom.js";
import { count, milliseconds, span } from "../words.js";

/** @typedef {import("../chart.js").Sample} Sample */
/** @typedef {import("../chart.js").Subject} Subject */

const SAMPLES_KEPT = 450;

/** @type {Subject[]} */
const SUBJECTS = [
  {
    title: "Players",
    lead: "Seats include the computer’s",
    kind: "count",
    format: count,
    series: [
      { label: "signed in", read: (sample) => sample.players },
      { label: "seated", read: (sample) => sample.seated },
    ],
  },
  {
    title: "Tables",
    lead: "Zones included",
    kind: "count",
    format: count,
    series: [
      { label: "in use", read: (sample) => sample.tables },
      { label: "playing", read: (sample) => sample.playing },
    ],
  },
  timing("Tick time", "A tick or a move", (sample) => sample.tick),
  timing("Commit time", "A write to the database", (sample) => sample.commit),
];

/** @returns {import("../main.js").Page} */
export function overview() {
  const charts = SUBJECTS.map((subject) => new Chart(subject));
  const lead = document.createTextNode("");
  /** @type {Sample[]} */
  let samples = [];
  /** @type {string[]} */
  let games = [];

  const controls = [
    button("Drain", drain, "danger"),
    button("Tournament", () => startTournament(games)),
    button("Announce", announce, "primary"),
  ];

  return {
    parts: [
      header("Overview", lead, ...controls),
      element("div", { className: "charts" }, ...charts.map((chart) => chart.element)),
    ],
    async refresh(status) {
      lead.data = `Version ${status.version} on ${status.address}, up for ${span(status.uptime_seconds)}`;
      if (status.nodes.length > 0) {
        lead.data += `. Nodes: ${status.nodes.map(({ address, people }) => `${address} (${count(people)} at tables)`).join(", ")}`;
      }

      const after = samples.at(-1)?.at ?? 0;
      /** @type {[Sample[], import("./plugins.js").Plugin[]]} */
      const [news, plugins] = await Promise.all([get("history", { after: String(after) }), get("plugins")]);

      games = plugins.filter((plugin) => plugin.enabled && !plugin.live).map((plugin) => plugin.id);
      samples = [...samples.filter(({ at }) => at <= after), ...news].slice(-SAMPLES_KEPT);
      charts.forEach((chart) => chart.show(samples));
    },
  };
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {(sample: Sample) => import("../chart.js").Timing | null} read
 * @returns {Subject}
 */
function timing(title, lead, read) {
  return {
    title,
    lead,
    kind: "timing",
    format: milliseconds,
    series: [
      { label: "latest mean", read: (sample) => read(sample)?.mean_ms },
      { label: "latest worst", read: (sample) => read(sample)?.worst_ms },
    ],
  };
}

function announce() {
  ask({
    title: "Announce",
    consequence: "Every lobby and game window that is open now shows it.",
    confirm: "Send",
    fields: [field("Words", { name: "text", maxLength: MOST_CHARACTERS })],
    action: ({ text }) => ({ action: "announce", text }),
  });
}

/** @param {string[]} games */
function startTournament(games) {
  ask({
    title: "Start a tournament",
    consequence: "An arena, in a game for two: whoever is free is paired again at once.",
    confirm: "Start",
    fields: [
      field("Name", { name: "name", maxLength: 20 }),
      menu("Game", "game", games.map((game) => [game, game])),
      field("Starts in, minutes", { name: "wait", type: "number", min: "0", value: "10" }),
      field("Lasts, minutes", { name: "length", type: "number", min: "1", value: "60" }),
      field("Each player’s clock, minutes, with 3 seconds a move", { name: "clock", type: "number", min: "1", value: "5" }),
    ],
    action: ({ name, game, wait, length, clock }) => ({
      action: "tournament",
      name,
      game,
      options: { clock: { Bank: { seconds: Number(clock) * 60, increment: 3 } } },
      seconds_to_start: Number(wait) * 60,
      seconds: Number(length) * 60,
    }),
  });
}

function drain() {
  ask({
    title: "Drain this server?",
    consequence: "It exits once its live matches have ended. Table games go on at another node, or after the restart.",
    confirm: "Drain",
    action: () => ({ action: "drain" }),
  });
}
