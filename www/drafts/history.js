// The chart of the score over a story's drafts.

import { svg } from "../lib/dom.js";
import { opening, tenths } from "../lib/format.js";
import { share } from "../lib/scale.js";

const WIDTH = 400;
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 392, 20, 130];
const MOST_LABELS = 6;

/** @param {{ name: string, score: number, noise: number }[]} points oldest first; at least one */
export function historyChart(points) {
  const scores = points.map(({ score }) => score);
  const low = Math.max(1, Math.floor(Math.min(...scores) - 0.3));
  const high = Math.min(10, Math.ceil(Math.max(...scores) + 0.3));
  /** @param {number} index */
  const x = (index) => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / points.length;
  /** @param {number} score */
  const y = (score) => BOTTOM - (BOTTOM - TOP) * share(score, low, high);
  const every = Math.ceil(points.length / MOST_LABELS);

  const grid = Array.from({ length: high - low + 1 }, (_, i) => low + i).flatMap((score) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(score)}H${RIGHT}` }),
    svg("text", { x: 12, y: y(score) + 4 }, String(score)),
  ]);
  const marks = points.flatMap(({ name, score, noise }, i) => {
    const labelled = (points.length - 1 - i) % every === 0;
    return [
      svg("path", { class: "noise", d: `M${x(i)} ${y(score - noise)}V${y(score + noise)}` }),
      svg("circle", { class: "dot", cx: x(i), cy: y(score), r: 4 }),
      labelled && svg("text", { class: "strong", x: x(i), y: y(score + noise) - 7 }, tenths(score)),
      labelled &&
        svg("text", { x: x(i), y: BOTTOM + 18 }, opening(name, Math.max(8, Math.floor(52 / points.length)))),
    ];
  });
  const label = `Score by draft. ${points.map(({ name, score }) => `${name}: ${tenths(score)}`).join("; ")}.`;
  return svg(
    "svg",
    { class: "chart history", viewBox: `0 0 ${WIDTH} 156`, role: "img", "aria-label": label },
    grid,
    svg("path", { class: "needle", d: `M${points.map(({ score }, i) => `${x(i)} ${y(score)}`).join("L")}` }),
    marks,
  );
}
