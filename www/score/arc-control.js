import { byId, fill } from "../lib/dom.js";
import { percent, whole } from "../lib/format.js";
import { clamp } from "../lib/scale.js";
import { arcLanes } from "./arc.js";
import { effectInWords } from "./shading.js";

/** @import { Sentences } from "./arc.js" */
/** @import { Shade } from "./shading.js" */

/** @param {number} tone from -1 to 1 */
const toneInWords = (tone) => (tone > 0.1 ? "bright" : tone < -0.1 ? "dark" : "even");

/** The chart as a slider over the passages, for pointer and keyboard alike. */
export class ArcControl {
  #slider = byId("arc-slider");
  /** @type {{ shades: Shade[], sentences: Sentences, length: number }} */
  #story = { shades: [], sentences: [], length: 1 };
  #index = -1;

  /** @param {(index: number, edit: boolean) => void} choose a passage, to look at or to edit */
  constructor(choose) {
    this.#slider.addEventListener("click", (event) => {
      const { shades, length } = this.#story;
      const offset = (length * event.offsetX) / this.#slider.clientWidth;
      choose(
        Math.max(
          0,
          shades.findLastIndex(({ start }) => start <= offset),
        ),
        false,
      );
    });
    this.#slider.addEventListener("keydown", (event) => {
      const at = this.#index;
      const last = this.#story.shades.length - 1;
      const [back, on] = [at - 1, at + 1];
      const moves = {
        ArrowLeft: back,
        ArrowDown: back,
        ArrowRight: on,
        ArrowUp: on,
        Home: 0,
        End: last,
        Enter: at,
      };
      const target = new Map(Object.entries(moves)).get(event.key);
      if (target === undefined) return;
      event.preventDefault();
      choose(clamp(target, 0, last), event.key === "Enter");
    });
  }

  /**
   * @param {Shade[]} shades none to hide the chart
   * @param {Sentences} sentences
   * @param {number} length of the text
   */
  draw(shades, sentences, length) {
    this.#story = { shades, sentences, length };
    byId("arc").hidden = shades.length === 0;
    fill(byId("arc-lanes"), shades.length > 0 && arcLanes(shades, sentences, length));
    this.#slider.ariaValueMax = String(shades.length);
  }

  /**
   * Frames a passage.
   * @param {number} index or -1 for none
   * @returns {string} what the chart shows there, in words
   */
  point(index) {
    const { shades, length } = this.#story;
    const shade = shades[index];
    this.#index = index;
    const words = shade
      ? `Passage ${index + 1} of ${shades.length} ${effectInWords(shade)}.${this.#texture(shade)}`
      : "";
    this.#slider.style.setProperty("--from", String(shade ? shade.start / length : 0));
    this.#slider.style.setProperty("--to", String(shade ? shade.end / length : 0));
    this.#slider.ariaValueNow = String(Math.max(1, index + 1));
    this.#slider.ariaValueText = words || "No passage chosen";
    return words;
  }

  /** @param {Shade} shade */
  #texture({ start, end }) {
    const within = this.#story.sentences.filter((sentence) => sentence.start < end && sentence.end > start);
    if (within.length === 0) return "";
    /** @param {"tone" | "dialogue" | "words"} measure */
    const mean = (measure) => within.reduce((sum, sentence) => sum + sentence[measure], 0) / within.length;
    return ` Its tone is ${toneInWords(mean("tone"))}, with ${percent(mean("dialogue"))} dialogue and ${whole(mean("words"))} words a sentence.`;
  }
}
