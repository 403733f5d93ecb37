// The six dimensions weighed as a general reader would, as a folklorist would, or by hand.

import { byId, h } from "../lib/dom.js";
import { tenths } from "../lib/format.js";
import { preference, setPreference } from "../store/preferences.js";
import { capitalised, DIMENSIONS, ratingInWords } from "./vocabulary.js";

/** @import { Comparison } from "../../pkg/index.js" */

const NAMES = { reader: "A general reader", folklorist: "A folklorist", own: "Your own weights" };
const HEAVIEST = 10;

/** @returns {number[]} */
function ownWeights() {
  const stored = (preference("weights") ?? "").split(",").map(Number);
  return stored.length === DIMENSIONS.length ? stored : DIMENSIONS.map(() => HEAVIEST / 2);
}

/**
 * The mean over the dimensions that were judged, or nothing if none of them has weight.
 * @param {Comparison["dimensions"]} dimensions
 * @param {number[]} weights
 */
function weightedMean(dimensions, weights) {
  let sum = 0;
  let total = 0;
  DIMENSIONS.forEach((key, i) => {
    const value = dimensions[key];
    if (typeof value !== "number") return;
    sum += weights[i] * value;
    total += weights[i];
  });
  return total > 0 ? sum / total : undefined;
}

export class Viewpoints {
  /** @type {Comparison | undefined} */
  #comparison;
  #own = ownWeights();
  #options = /** @type {(keyof typeof NAMES)[]} */ (Object.keys(NAMES)).map((key, i) => ({
    key,
    radio: h("input", { type: "radio", name: "viewpoint", checked: i === 0, change: () => this.#draw() }),
    figure: h("span", { class: "aside" }),
  }));
  #sliders = DIMENSIONS.map(() =>
    h("input", { type: "range", min: 0, max: HEAVIEST, input: () => this.#adjusted() }),
  );

  constructor() {
    byId("viewpoints").append(
      ...this.#options.map(({ key, radio, figure }) => h("label", {}, radio, h("b", {}, NAMES[key]), figure)),
    );
    byId("weights").append(...DIMENSIONS.map((key, i) => h("label", {}, capitalised(key), this.#sliders[i])));
  }

  /** @param {Comparison} comparison */
  show(comparison) {
    this.#comparison = comparison;
    // A restored backup may have brought others.
    if (preference("weights")) this.#own = ownWeights();
    // Outside English only style is judged, which leaves nothing to weigh.
    byId("through-whose-eyes").hidden = comparison.basis === "wording";
    this.#draw();
  }

  #adjusted() {
    this.#own = this.#sliders.map((slider) => slider.valueAsNumber);
    setPreference("weights", this.#own.join(","));
    for (const { key, radio } of this.#options) radio.checked = key === "own";
    this.#draw();
  }

  #draw() {
    if (!this.#comparison) return;
    const { views, dimensions } = this.#comparison;
    for (const { key, radio, figure } of this.#options) {
      const similarity = key === "own" ? weightedMean(dimensions, this.#own) : views[key].similarity;
      figure.textContent =
        typeof similarity === "number"
          ? `${tenths(similarity)} · ${ratingInWords(similarity)}`
          : "Nothing to weigh";
      if (!radio.checked) continue;
      const weights = key === "own" ? this.#own : DIMENSIONS.map((name) => views[key].weights[name] ?? 0);
      const scale = key === "own" ? 1 : HEAVIEST / Math.max(...weights);
      for (const [i, slider] of this.#sliders.entries()) slider.valueAsNumber = weights[i] * scale;
    }
  }
}
