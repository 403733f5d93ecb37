// The scores of the real stories as a hill, with this story and its range on it.

import { svg } from "../lib/dom.js";
import { tenths } from "../lib/format.js";
import { clamp, share } from "../lib/scale.js";

/** @import { Assessment } from "../../pkg/index.js" */

const WIDTH = 320;
const MARGIN = 8;
const PEAK = 20;
const GROUND = 70;
/** Of the Gaussian kernel, in points of score. */
const BANDWIDTH = 0.25;

/** @param {number} score */
const x = (score) => MARGIN + (WIDTH - 2 * MARGIN) * share(score, 1, 10);

/** @param {Assessment["quality"]} quality */
export function distribution({ score, low, high, reference }) {
  /** @param {number} at */
  const density = (at) =>
    reference.quantiles.reduce((sum, q) => sum + Math.exp(-(((at - q) / BANDWIDTH) ** 2) / 2), 0);
  const steps = Array.from({ length: 91 }, (_, i) => 1 + i / 10);
  const tallest = Math.max(...steps.map(density));
  /** @param {number} end */
  const hill = (end) => {
    const ridge = [...steps.filter((at) => at < end), end].map(
      (at) => `L${tenths(x(at))} ${tenths(GROUND - ((GROUND - PEAK) * density(at)) / tallest)}`,
    );
    return `M${x(1)} ${GROUND}${ridge.join("")}V${GROUND}z`;
  };
  const label = `This story scores ${tenths(score)}, within a range of ${tenths(low)} to ${tenths(high)}. Half of the real stories score between ${tenths(reference.quantiles[25])} and ${tenths(reference.quantiles[75])}.`;
  return svg(
    "svg",
    { class: "chart distribution", viewBox: `0 0 ${WIDTH} 98`, role: "img", "aria-label": label },
    svg("path", { class: "hill", d: hill(10) }),
    svg("path", { class: "hill passed", d: hill(score) }),
    svg("path", { class: "range", d: `M${x(low)} ${GROUND + 2}v8m0-4H${x(high)}m0-4v8` }),
    svg("path", { class: "needle", d: `M${x(score)} ${PEAK - 4}V${GROUND + 6}` }),
    svg("circle", { class: "dot", cx: x(score), cy: GROUND + 6, r: 4 }),
    svg("text", { class: "strong", x: clamp(x(score), 32, WIDTH - 32), y: 11 }, "This story"),
    steps.filter(Number.isInteger).map((at) => svg("text", { x: x(at), y: 95 }, String(at))),
  );
}
