// A table that follows one of the API's lists, a page at a time.

import { get } from "./api.js";
import { button, element, hint } from "./dom.js";

/**
 * @template Item
 * @typedef {object} Column
 * @property {string} heading
 * @property {(item: Item) => import("./dom.js").Child} cell
 * @property {"figure" | "brief" | "prose" | "buttons"} [kind]
 */

const PER_PAGE = 100;

/** @template Item */
export class Listing {
  element = element("section", { className: "card listing" }, element("p", { className: "empty" }, "Loading…"));

  #route;
  #columns;
  #ifEmpty;
  /** @type {Record<string, string>} */
  #query = {};
  #page = 0;
  #requests = 0;
  #shown = "";

  /**
   * @param {string} route
   * @param {Column<Item>[]} columns
   * @param {string} ifEmpty
   */
  constructor(route, columns, ifEmpty) {
    this.#route = route;
    this.#columns = columns;
    this.#ifEmpty = ifEmpty;
  }

  /**
   * @param {Record<string, string>} query
   * @param {string} ifEmpty
   */
  filter(query, ifEmpty) {
    this.#query = query;
    this.#ifEmpty = ifEmpty;
    this.#turnTo(0);
  }

  /** It redraws only on a change, so that the focus and any selection stay. */
  async refresh() {
    const request = ++this.#requests;
    /** @type {Item[]} */
    const items = await get(this.#route, { ...this.#query, page: String(this.#page) });

    const state = JSON.stringify([this.#query, this.#page, items]);
    if (request === this.#requests && state !== this.#shown) {
      this.#shown = state;
      this.element.replaceChildren(this.#table(items), this.#pager(items.length));
    }
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = page;
    window.dispatchEvent(new Event("stale"));
  }

  /**
   * @param {Item[]} items
   * @returns {HTMLElement}
   */
  #table(items) {
    if (items.length === 0) {
      return element("p", { className: "empty" }, this.#page === 0 ? this.#ifEmpty : "There are no more.");
    }

    const headings = this.#columns.map(({ heading, kind = "" }) => element("th", { className: kind }, heading));
    const rows = items.map((item) => {
      const cells = this.#columns.map(({ cell, kind = "" }) => element("td", { className: kind }, cell(item)));
      return element("tr", {}, ...cells);
    });
    return element("table", {}, element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...rows));
  }

  /**
   * @param {number} length
   * @returns {HTMLElement}
   */
  #pager(length) {
    const previous = button("Previous", () => this.#turnTo(this.#page - 1));
    const next = button("Next", () => this.#turnTo(this.#page + 1));
    previous.disabled = this.#page === 0;
    next.disabled = length < PER_PAGE;

    const hidden = previous.disabled && next.disabled;
    return element("footer", { className: "row", hidden }, hint(`Page ${this.#page + 1}`), previous, next);
  }
}
