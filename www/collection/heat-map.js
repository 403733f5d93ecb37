// Every pair's rating as a square, in clustered order: one pixel each, scaled up, so that 500
// stories cost no more elements than three.

import { ratingInWords } from "../compare/vocabulary.js";
import { h } from "../lib/dom.js";
import { opening, tenths } from "../lib/format.js";
import { clamp, share } from "../lib/scale.js";

/** @import { Survey } from "../../pkg/index.js" */

/** Up to this many stories, each row has its title and each square its figure. */
const MOST_LABELLED = 12;
/** The ends of the scale, as in collection.css. They differ in lightness, not just in hue. */
const [UNLIKE, ALIKE] = [
  [238, 234, 222],
  [24, 62, 88],
];
const MOVES = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

/** @param {(number | null)[][]} grid */
function picture(grid) {
  const image = new ImageData(grid.length, grid.length);
  grid.flat().forEach((similarity, i) => {
    if (typeof similarity !== "number") return;
    const depth = share(similarity, 1, 5);
    image.data.set([...UNLIKE.map((channel, c) => channel + (ALIKE[c] - channel) * depth), 255], 4 * i);
  });
  const canvas = h("canvas", { width: grid.length, height: grid.length });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {number | null} similarity */
const figure = (similarity) =>
  typeof similarity === "number"
    ? h("span", { class: similarity > 3.4 && "deep" }, tenths(similarity))
    : h("span", { class: "none" }, "–");

/**
 * @param {string[]} titles
 * @param {Survey} survey
 * @param {(a: number, b: number) => void} compare
 */
export function heatMap(titles, { similarity, order }, compare) {
  const size = order.length;
  const grid = order.map((a) => order.map((b) => similarity[a][b]));
  const labelled = size <= MOST_LABELLED;
  const readout = h("p", { class: "readout", role: "status" });
  const map = h(
    "div",
    {
      class: "heat",
      tabindex: 0,
      role: "application",
      "aria-label": "Every pair. Arrow keys move, Enter compares.",
    },
    picture(grid),
    labelled && h("div", { class: "figures", "aria-hidden": "true" }, grid.flat().map(figure)),
  );
  let [row, column] = [0, 1];

  /** @param {number[]} square */
  function point(square) {
    [row, column] = square.map((index) => clamp(Math.floor(index), 0, size - 1));
    map.style.setProperty("--row", String(row));
    map.style.setProperty("--column", String(column));
    const value = grid[row][column];
    const verdict =
      typeof value === "number"
        ? `${tenths(value)} out of 5. ${ratingInWords(value)}.`
        : "could not be compared.";
    readout.textContent = `“${titles[order[row]]}” and “${titles[order[column]]}”: ${verdict}`;
  }
  /** @param {MouseEvent} event */
  const follow = ({ offsetX, offsetY }) =>
    point([offsetY, offsetX].map((offset) => (size * offset) / map.clientWidth));

  map.addEventListener("pointermove", follow);
  map.addEventListener("click", (event) => {
    follow(event);
    compare(order[row], order[column]);
  });
  map.addEventListener("keydown", (event) => {
    const move = MOVES.get(event.key);
    if (move) point([row + move[0], column + move[1]]);
    else if (event.key === "Enter") compare(order[row], order[column]);
    else return;
    event.preventDefault();
  });
  point([row, column]);

  const names =
    labelled &&
    h(
      "ol",
      { class: "heat-rows" },
      order.map((index, i) => h("li", {}, `${i + 1}. ${opening(titles[index], 24)}`)),
    );
  const numbers =
    labelled &&
    h(
      "div",
      { class: "heat-columns", "aria-hidden": "true" },
      order.map((_, i) => h("span", {}, String(i + 1))),
    );
  const key = h("p", { class: "heat-key" }, "1 · nothing alike", h("span"), "5 · the same");
  return [h("div", { class: labelled && "heat-frame", "--size": size }, numbers, names, map), key, readout];
}
