// Each passage's effect on the score, as a shade and in words.

import { h } from "../lib/dom.js";

/** @import { Assessment } from "../../pkg/index.js" */
/** @import { Styled } from "../lib/spans.js" */

/** @typedef {Styled & { effect: number, strength: number }} Shade strength runs from -1 to 1 */

const SHADES = 3;
/** Effects shrink as passages multiply. This total, shared among them, earns the deepest shade. */
const TELLING_EFFECT = 0.4;

/**
 * @param {Assessment["passages"]} passages
 * @returns {Shade[]}
 */
export function shades(passages) {
  const scale = Math.max(TELLING_EFFECT / passages.length, ...passages.map(({ effect }) => Math.abs(effect)));
  return passages.map(({ start, end, effect }) => {
    const depth = Math.round((SHADES * Math.abs(effect)) / scale);
    const style = depth === 0 ? "" : `${effect > 0 ? "lifts" : "drags"} depth-${depth}`;
    return { start, end, effect, strength: effect / scale, style };
  });
}

/** @param {Shade} shade */
export function effectInWords({ effect, style }) {
  if (!style) return "makes little difference to the score";
  const amount = Math.abs(effect) < 0.005 ? "slightly" : `by ${Math.abs(effect).toFixed(2)}`;
  return `${effect > 0 ? "lifts" : "lowers"} the score ${amount}`;
}

export const shadingKey = () =>
  h(
    "span",
    { class: "key" },
    h("span", { class: "lifts depth-2" }, "lifts the score"),
    " ",
    h("span", { class: "drags depth-2" }, "lowers it"),
  );
