// The chart of a story from start to end: four lanes over the same stretch of text.

import { h, svg } from "../lib/dom.js";
import { clamp } from "../lib/scale.js";

/** @import { Inspection } from "../../pkg/index.js" */
/** @import { Shade } from "./shading.js" */

/** @typedef {Inspection["sentences"]} Sentences */

const WIDTH = 1000;
const HEIGHT = 20;
const MOST_BARS = 160;
/** A sentence of this many words fills its lane. */
const LONG_SENTENCE = 45;

/**
 * Merges neighbours, so that a long story's bars stay wide enough to see.
 * @param {Sentences} sentences
 * @param {(sentence: Sentences[number]) => number} measure
 */
function averaged(sentences, measure) {
  const size = Math.ceil(sentences.length / MOST_BARS);
  const groups = Map.groupBy(sentences, (_, i) => Math.floor(i / size));
  return Array.from(groups.values(), (group) => ({
    start: group[0].start,
    end: group[group.length - 1].end,
    value: group.reduce((sum, sentence) => sum + measure(sentence), 0) / group.length,
  }));
}

/**
 * @param {string} name
 * @param {{ start: number, end: number, value: number }[]} bars
 * @param {number} length of the text
 * @param {{ signed?: boolean, style: string }} look a signed lane runs from -1 to 1, others from 0
 */
function lane(name, bars, length, { signed = false, style }) {
  const base = signed ? HEIGHT / 2 : HEIGHT;
  /** @param {typeof bars} some */
  const outline = (some) =>
    some
      .map(({ start, end, value }) => {
        const [left, right] = [start, end].map((offset) => (WIDTH * offset) / length);
        const top = base - base * clamp(value, -1, 1);
        return `M${left.toFixed(1)} ${base}V${top.toFixed(1)}H${Math.max(left + 1, right - 1.5).toFixed(1)}V${base}z`;
      })
      .join("");
  const plot = svg(
    "svg",
    {
      class: `lane ${style}`,
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    svg("path", { class: "base", d: `M0 ${base}H${WIDTH}` }),
    svg("path", { class: "above", d: outline(bars.filter(({ value }) => value > 0)) }),
    svg("path", { class: "below", d: outline(bars.filter(({ value }) => value < 0)) }),
  );
  return [h("span", {}, name), plot];
}

/**
 * The children of an element of class `arc`.
 * @param {Shade[]} shades
 * @param {Sentences} sentences
 * @param {number} length of the text
 */
export function arcLanes(shades, sentences, length) {
  const effects = shades.map(({ start, end, strength }) => ({ start, end, value: strength }));
  return [
    lane("Effect", effects, length, { signed: true, style: "effect" }),
    lane(
      "Tone",
      averaged(sentences, ({ tone }) => tone),
      length,
      { signed: true, style: "tone" },
    ),
    lane(
      "Dialogue",
      averaged(sentences, ({ dialogue }) => dialogue),
      length,
      { style: "plain" },
    ),
    lane(
      "Sentence length",
      averaged(sentences, ({ words }) => words / LONG_SENTENCE),
      length,
      { style: "plain" },
    ),
  ].flat();
}
