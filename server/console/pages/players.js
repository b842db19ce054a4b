// Who is signed in, muted or banned, and a search of all accounts.

import { ask, field, perform, reasonField, sanction } from "../actions.js";
import { button, choices, element, header, hint, row, tag, titled } from "../dom.js";
import { Listing } from "../listing.js";
import { count, moment } from "../words.js";

/** @typedef {{ reason: string, until: number | null }} Sanction */
/** @typedef {{ id: string, name: string, guest: boolean, online: boolean, table: string | null, coins: number, mute: Sanction | null, ban: Sanction | null }} Player */

/** @type {[string, Record<string, string>, string][]} Each is a label, a query, and what an empty list says. */
const GROUPS = [
  ["Signed in", {}, "Nobody is signed in. Search to find any account."],
  ["Muted or banned", { sanctioned: "true" }, "Nobody is muted or banned."],
];

/** @type {import("../listing.js").Column<Player>[]} */
const COLUMNS = [
  { heading: "Player", kind: "prose", cell: ({ id, name }) => titled(name, `id:${id}`) },
  { heading: "Where", cell: ({ table, online }) => table ?? (online ? "Lobby" : hint("Offline")) },
  { heading: "Coins", kind: "figure", cell: ({ coins }) => count(coins) },
  { heading: "Sanctions", cell: ({ mute, ban }) => element("div", {}, held("muted", "wary", mute), held("banned", "bad", ban)) },
  { heading: "", kind: "buttons", cell: controls },
];

/** @returns {import("../main.js").Page} */
export function players() {
  const listing = new Listing("players", COLUMNS, GROUPS[0][2]);
  const search = element("input", { type: "search", placeholder: "Find any account", ariaLabel: "Find any account" });
  let group = GROUPS[0];

  const filter = () => {
    if (search.value.trim() === "") return listing.filter(group[1], group[2]);
    listing.filter({ search: search.value }, "No account’s name starts with that.");
  };
  const groups = choices(GROUPS.map(([label]) => label), (index) => {
    group = GROUPS[index];
    search.value = "";
    filter();
  });
  search.oninput = filter;

  const top = header("Players", "Search by the start of a name, or by id: and a number.", search, groups);
  return { parts: [top, listing.element], refresh: () => listing.refresh() };
}

/**
 * @param {string} label
 * @param {"wary" | "bad"} tone
 * @param {Sanction | null} inForce
 * @returns {HTMLElement | null}
 */
function held(label, tone, inForce) {
  if (inForce === null) return null;

  const end = inForce.until === null ? "until lifted" : `until ${moment(inForce.until)}`;
  return element("div", { className: "prose" }, tag(label, tone), hint(end), hint(inForce.reason));
}

/**
 * @param {Player} account
 * @returns {HTMLElement}
 */
function controls(account) {
  const player = `id:${account.id}`;
  const password = button("Password", () => resetPassword(account));
  const kicking = button("Kick", () => kick(account));
  password.disabled = account.guest;
  kicking.disabled = !account.online && account.table === null;

  return row(
    button("Coins", () => grant(account)),
    password,
    kicking,
    account.mute ? button("Unmute", () => perform({ action: "unmute", player })) : button("Mute", () => sanction("mute", account)),
    account.ban ? button("Unban", () => perform({ action: "unban", player })) : button("Ban", () => sanction("ban", account), "danger"),
  );
}

/** @param {Player} player */
function grant({ id, name }) {
  ask({
    title: `Grant coins to ${name}`,
    consequence: "A negative number takes coins away.",
    confirm: "Grant",
    fields: [field("Coins", { name: "coins", type: "number" })],
    action: ({ coins }) => ({ action: "grant", player: `id:${id}`, coins: Number(coins) }),
  });
}

/** @param {Player} player */
function resetPassword({ id, name }) {
  ask({
    title: `Reset the password of ${name}?`,
    consequence: "They are signed out everywhere, and you are shown a new password to pass on.",
    confirm: "Reset",
    action: () => ({ action: "reset-password", player: `id:${id}` }),
  });
}

/** @param {Player} player */
function kick({ id, name }) {
  ask({
    title: `Kick ${name}?`,
    consequence: "They are disconnected, and forfeit any game under way. They can sign in again at once.",
    confirm: "Kick",
    fields: [reasonField()],
    action: ({ reason }) => ({ action: "kick", player: `id:${id}`, reason }),
  });
}
