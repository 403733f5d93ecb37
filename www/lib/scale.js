// Figures drawn as lengths.

import { h } from "./dom.js";

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Where a value lies between two others, from 0 to 1.
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const share = (value, low, high) => clamp((value - low) / (high - low), 0, 1);

/**
 * A named figure with its bar.
 * @param {string} name
 * @param {number} filled from 0 to 1
 * @param {string} figure
 * @param {string} [meaning] shown on hover
 */
export const gauge = (name, filled, figure, meaning) =>
  h(
    "div",
    { class: "gauge", title: meaning },
    h("span", {}, name),
    h("span", { class: "bar", "--filled": filled }),
    h("b", {}, figure),
  );
