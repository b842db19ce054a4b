// Numbers and times, as people read them.

/** @type {[string, number][]} */
const UNITS = [["d", 86400], ["h", 3600], ["min", 60], ["s", 1]];

/**
 * @param {number} value
 * @returns {string}
 */
export function count(value) {
  return value.toLocaleString("en");
}

/**
 * @param {number} value
 * @returns {string}
 */
export function milliseconds(value) {
  return `${value.toLocaleString("en", { maximumSignificantDigits: value < 1 ? 2 : 3 })} ms`;
}

/**
 * @param {number} at In Unix seconds.
 * @returns {string}
 */
export function moment(at) {
  return new Date(at * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/**
 * In its largest unit, and the next.
 * @param {number} seconds
 * @returns {string}
 */
export function span(seconds) {
  const largest = UNITS.findIndex(([, size]) => seconds >= size || size === 1);

  const parts = UNITS.slice(largest, largest + 2).map(([unit, size], index) => {
    const rest = index === 0 ? seconds : seconds % UNITS[largest][1];
    return `${Math.floor(rest / size)} ${unit}`;
  });
  return parts.join(" ");
}

/**
 * One of the server's messages, which are written for a terminal.
 * @param {string} message
 * @returns {string}
 */
export function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
