// Signs in, shows the page that the address names, and keeps it fresh.

import { Unauthorised, get, hasToken, keepToken } from "./api.js";
import { element, find } from "./dom.js";
import { overview } from "./pages/overview.js";
import { players } from "./pages/players.js";
import { plugins } from "./pages/plugins.js";
import { record } from "./pages/record.js";
import { reports } from "./pages/reports.js";
import { tables } from "./pages/tables.js";
import { sentence } from "./words.js";

/** @typedef {import("./api.js").Status} Status */
/** @typedef {{ parts: HTMLElement[], refresh: (status: Status) => Promise<void> }} Page */

const REFRESH_MS = 2000;

/** @type {[string, () => Page][]} */
const PAGES = [
  ["Overview", overview],
  ["Plugins", plugins],
  ["Tables", tables],
  ["Players", players],
  ["Reports", reports],
  ["Record", record],
];

const links = PAGES.map(([name]) => element("a", { href: `#${name.toLowerCase()}` }, name));
const tokenField = /** @type {HTMLInputElement} */ (find("#token"));

/** @type {Page | null} */
let page = null;
let timer = 0;

function navigate() {
  const chosen = Math.max(0, links.findIndex((link) => link.hash === location.hash));
  links.forEach((link, index) => (link.ariaCurrent = index === chosen ? "page" : null));

  if (!hasToken()) return signOut("");

  page = PAGES[chosen][1]();
  find("#page").replaceChildren(...page.parts);
  refresh();
}

/** A tab that is out of sight asks for nothing. */
async function refresh() {
  clearTimeout(timer);
  const refreshed = page;
  if (refreshed === null || document.hidden) return;

  try {
    const status = await get("status");
    if (page !== refreshed) return;

    showShell(status.name ?? "Yanwu", status.condition, "");
    await refreshed.refresh(status);
  } catch (error) {
    if (page !== refreshed) return;
    const problem = sentence(/** @type {Error} */ (error).message);
    if (error instanceof Unauthorised) return signOut(problem);

    showShell(find("#server-name").textContent || "Yanwu", "unknown", `${problem} Trying again…`);
  }

  clearTimeout(timer);
  timer = setTimeout(refresh, REFRESH_MS);
}

/**
 * @param {string} name
 * @param {string} condition
 * @param {string} trouble
 */
function showShell(name, condition, trouble) {
  find("#gate").hidden = true;
  find("#shell").hidden = false;

  find("#server-name").textContent = name;
  find("#condition").textContent = find("#condition").dataset.condition = condition;
  find("#trouble").textContent = trouble;
}

/** @param {string} problem */
function signOut(problem) {
  keepToken(null);
  page = null;
  find("#page").replaceChildren();
  document.querySelector("dialog")?.close();

  find("#shell").hidden = true;
  find("#gate").hidden = false;
  find("#gate-problem").textContent = problem;
  tokenField.focus();
}

find("nav").append(...links);
find("#sign-out").onclick = () => signOut("");
find("#gate form").onsubmit = (event) => {
  event.preventDefault();
  keepToken(tokenField.value.trim());
  tokenField.value = "";
  navigate();
};

window.addEventListener("hashchange", navigate);
window.addEventListener("stale", refresh);
document.addEventListener("visibilitychange", refresh);
navigate();
