// The dialog that confirms an action and shows what came of it, and the actions that several pages offer.

import { act } from "./api.js";
import { button, element, find, hint } from "./dom.js";
import { sentence } from "./words.js";

/** @typedef {import("./api.js").Action} Action */
/** @typedef {import("./api.js").Named} Named */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} consequence
 * @property {string} confirm The label of the button that does it.
 * @property {HTMLElement[]} [fields]
 * @property {(answers: Record<string, string>) => Action} action
 */

export const MOST_CHARACTERS = 300;
const TOAST_MS = 6000;

/** @type {[string, string][]} */
const TERMS = [
  ["3600", "1 hour"],
  ["86400", "1 day"],
  ["604800", "7 days"],
  ["2592000", "30 days"],
  ["", "Until it is lifted"],
];

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 * @returns {HTMLElement}
 */
export function field(label, properties) {
  return element("label", {}, label, element("input", { autocomplete: "off", required: true, ...properties }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[string, string][]} options Each is a value and its label.
 * @returns {HTMLElement}
 */
export function menu(label, name, options) {
  const entries = options.map(([value, words]) => element("option", { value }, words));
  return element("label", {}, label, element("select", { name }, ...entries));
}

/**
 * The dialog stays open after a refusal, and shows why.
 * @param {Question} question
 */
export function ask({ title, consequence, confirm, fields = [], action }) {
  const problem = element("p", { className: "problem", role: "alert" });
  const go = element("button", { className: "primary" }, confirm);
  const { dialog, form } = open(title, [hint(consequence), ...fields, problem], "Cancel", go);

  form.onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;

    try {
      const answers = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      const outcome = await act(action(answers));

      dialog.close();
      report(outcome);
    } catch (error) {
      problem.textContent = sentence(/** @type {Error} */ (error).message);
      go.disabled = false;
    }
  };
}

/**
 * For what does no harm, and so needs no question.
 * @param {Action} action
 */
export function perform(action) {
  act(action).then(report, (/** @type {Error} */ error) => toast(error.message));
}

/** @returns {HTMLElement} */
export function reasonField() {
  return field("Reason, which the player is shown", { name: "reason", required: false, maxLength: MOST_CHARACTERS });
}

/**
 * @param {"mute" | "ban"} kind
 * @param {Named} player
 */
export function sanction(kind, { id, name }) {
  const [confirm, consequence] = {
    mute: ["Mute", "They can go on playing, and cannot use any kind of chat."],
    ban: ["Ban", "They are disconnected, forfeit any game under way, and cannot sign in."],
  }[kind];

  ask({
    title: `${confirm} ${name}?`,
    consequence,
    confirm,
    fields: [reasonField(), menu("For", "seconds", TERMS)],
    action: ({ reason, seconds }) => ({ action: kind, player: `id:${id}`, reason, seconds: Number(seconds) || null }),
  });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {string} dismiss The label of the button that closes it.
 * @param {HTMLElement} [go]
 * @returns {{ dialog: HTMLDialogElement, form: HTMLFormElement }}
 */
function open(title, body, dismiss, go) {
  const footer = element("footer", { className: "row" }, button(dismiss, () => dialog.close()), go);
  const form = element("form", {}, element("h2", {}, title), ...body, footer);
  const dialog = element("dialog", { className: "card", ariaLabel: title, onclose: () => dialog.remove() }, form);

  document.body.append(dialog);
  dialog.showModal();
  return { dialog, form };
}

/** @param {import("./api.js").Outcome} outcome */
function report({ message, password }) {
  toast(message);
  window.dispatchEvent(new Event("stale"));

  if (password) {
    open("The new password", [hint("It is shown only this once."), element("code", { className: "secret" }, password)], "Done");
  }
}

/** @param {string} message */
function toast(message) {
  const shown = element("p", {}, sentence(message));

  find("#toasts").append(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}
