// Calls the admin API. The token is kept for this tab alone, and travels only in a header.

/** @typedef {{ tables: number, playing: number, seated: number, spectators: number }} Activity */
/** @typedef {{ name: string | null, version: string, address: string, condition: string, players: number, games: Record<string, Activity>, nodes: { address: string, people: number }[], uptime_seconds: number }} Status */
/** @typedef {{ id: string, name: string }} Named */
/** @typedef {{ action: string } & Record<string, unknown>} Action */
/** @typedef {{ message: string, password?: string }} Outcome */

const TOKEN = "yanwu-admin-token";
const READ_WITHIN_MS = 10_000;

/** The server has refused the token. */
export class Unauthorised extends Error {}

/** @returns {boolean} */
export function hasToken() {
  return sessionStorage.getItem(TOKEN) !== null;
}

/** @param {string | null} token */
export function keepToken(token) {
  if (token === null) {
    sessionStorage.removeItem(TOKEN);
  } else {
    sessionStorage.setItem(TOKEN, token);
  }
}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @returns {Promise<any>}
 */
export function get(route, query = {}) {
  return call(`${route}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(READ_WITHIN_MS) });
}

/**
 * @param {Action} action
 * @returns {Promise<Outcome>}
 */
export function act(action) {
  return call("actions", { method: "POST", body: JSON.stringify(action) });
}

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
async function call(route, request) {
  // No header can carry more than ASCII, and no token has more.
  const token = (sessionStorage.getItem(TOKEN) ?? "").replace(/[^!-~]/g, "?");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

  const answer = await fetch(`api/${route}`, { ...request, headers }).catch(() => {
    throw new Error("the server does not answer");
  });
  const body = await answer.json().catch(() => {
    throw new Error(`the answer cannot be read, and its status is ${answer.status}`);
  });

  if (!answer.ok) {
    throw answer.status === 401 ? new Unauthorised(body.error) : new Error(body.error);
  }
  return body;
}
