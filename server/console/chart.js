// A live graph of two series, with their latest values, or those under the pointer.

import { element, hint } from "./dom.js";

/** @typedef {{ mean_ms: number, worst_ms: number }} Timing */
/** @typedef {{ at: number, players: number, seated: number, tables: number, playing: number, tick: Timing | null, commit: Timing | null }} Sample */
/** @typedef {{ label: string, read: (sample: Sample) => number | undefined }} Series */
/** @typedef {{ x: (at: number) => number, y: (value: number) => number }} Scales */

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} lead
 * @property {"count" | "timing"} kind
 * @property {(value: number) => string} format
 * @property {[Series, Series]} series The first is filled in.
 */

const MARGIN = { left: 56, right: 4, top: 8, bottom: 24 };
const CLASSES = ["first", "second"];
/** The graph covers the shortest of these that holds all its samples. Each is in seconds, with its ticks' spacing. */
const WINDOWS = [[60, 15], [180, 60], [300, 60], [900, 300]];
/** Samples further apart than this, in seconds, are not joined. */
const GAP = 7;

export class Chart {
  element;

  #subject;
  #svg = shape("svg", { role: "img" });
  #outputs = CLASSES.map(() => element("output", { ariaLive: "off" }));
  /** @type {Sample[]} */
  #samples = [];
  /** @type {number | null} */
  #pointer = null;

  /** @param {Subject} subject */
  constructor(subject) {
    const { title, lead, kind, series } = subject;
    const readings = series.map(({ label }, index) => element("div", { className: CLASSES[index] }, this.#outputs[index], hint(label)));
    const name = element("div", {}, element("h2", {}, title), hint(lead));
    const caption = element("figcaption", {}, name, element("div", { className: "readings" }, ...readings));

    this.#subject = subject;
    this.element = element("figure", { className: `card chart ${kind}` }, caption, this.#svg);

    this.#svg.ariaLabel = `${title} over time`;
    this.#svg.onpointermove = (event) => this.#point(event.clientX - this.#svg.getBoundingClientRect().left);
    this.#svg.onpointerleave = () => this.#point(null);
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /** @param {Sample[]} samples Oldest first. */
  show(samples) {
    this.#samples = samples;
    this.#draw();
  }

  /** @param {number | null} x */
  #point(x) {
    this.#pointer = x;
    this.#draw();
  }

  #draw() {
    const { series, format, kind } = this.#subject;
    const { width, height } = this.#svg.getBoundingClientRect();
    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];

    const end = this.#samples.at(-1)?.at ?? 0;
    const age = end - (this.#samples[0]?.at ?? 0);
    const [seconds, spacing] = WINDOWS.find(([length]) => age <= length) ?? WINDOWS[WINDOWS.length - 1];
    const samples = this.#samples.filter(({ at }) => at >= end - seconds);

    const values = samples.flatMap((sample) => series.map(({ read }) => read(sample) ?? 0));
    const step = roundStep(Math.max(kind === "count" ? 4 : 0.2, ...values) / 4);
    /** @type {Scales} */
    const scales = {
      x: (at) => right - ((end - at) / seconds) * (right - MARGIN.left),
      y: (value) => bottom - (value / step / 4) * (bottom - MARGIN.top),
    };

    const levels = [0, 1, 2, 3, 4].flatMap((level) => {
      const y = scales.y(level * step);
      const label = shape("text", { x: MARGIN.left - 8, y: y + 4, "text-anchor": "end" }, format(level * step));
      return [shape("line", { class: "grid", x1: MARGIN.left, x2: right, y1: y, y2: y }), label];
    });
    const times = Array.from({ length: seconds / spacing + 1 }, (_, index) => {
      const place = { x: scales.x(end - index * spacing), y: height - 6, "text-anchor": index === 0 ? "end" : "middle" };
      return shape("text", place, ago(index * spacing));
    });
    const curves = series.flatMap(({ read }, index) => curve(runs(samples, read, scales), index, bottom));

    this.#svg.replaceChildren(...levels, ...times, ...curves, ...this.#readOut(samples, scales, bottom));
  }

  /**
   * Fills in the readings, and returns the line that marks the sample under the pointer.
   * @param {Sample[]} samples
   * @param {Scales} scales
   * @param {number} bottom
   * @returns {SVGElement[]}
   */
  #readOut(samples, scales, bottom) {
    const pointer = this.#pointer;
    const pointed = pointer === null ? undefined : samples.find(({ at }) => scales.x(at + 1) >= pointer);

    this.#subject.series.forEach(({ read }, index) => {
      const sample = pointed ?? samples.findLast((one) => read(one) !== undefined);
      const value = sample && read(sample);
      this.#outputs[index].value = value === undefined ? "–" : this.#subject.format(value);
    });

    const x = pointed && scales.x(pointed.at);
    return x === undefined ? [] : [shape("line", { class: "cursor", x1: x, x2: x, y1: MARGIN.top, y2: bottom })];
  }
}

/**
 * The points of each unbroken stretch of a series.
 * @param {Sample[]} samples
 * @param {Series["read"]} read
 * @param {Scales} scales
 * @returns {[number, number][][]}
 */
function runs(samples, read, scales) {
  /** @type {[number, number][][]} */
  const all = [];
  let last = -Infinity;

  for (const sample of samples) {
    const value = read(sample);
    if (value === undefined) continue;

    if (sample.at - last > GAP) all.push([]);
    all[all.length - 1].push([scales.x(sample.at), scales.y(value)]);
    last = sample.at;
  }
  return all;
}

/**
 * @param {[number, number][][]} stretches
 * @param {number} index Of its series.
 * @param {number} bottom
 * @returns {SVGElement[]}
 */
function curve(stretches, index, bottom) {
  // A lone sample is drawn as a dash, or a quiet server's would be lost.
  const lines = stretches.map((points) => `M${points.join("L")}${points.length === 1 ? "h-8" : ""}`);
  const areas = lines.map((line, run) => `${line}V${bottom}H${stretches[run][0][0]}Z`);

  const line = shape("path", { class: `line ${CLASSES[index]}`, d: lines.join("") });
  return index === 0 ? [shape("path", { class: "area first", d: areas.join("") }), line] : [line];
}

/**
 * The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is enough.
 * @param {number} least
 * @returns {number}
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

/**
 * @param {number} seconds
 * @returns {string}
 */
function ago(seconds) {
  if (seconds === 0) return "now";
  return seconds % 60 === 0 ? `−${seconds / 60} min` : `−${seconds} s`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 * @returns {SVGElement}
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);

  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.textContent = text;
  return made;
}
