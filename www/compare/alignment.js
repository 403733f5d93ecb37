// Two texts side by side, their matching sentences numbered alike and joined by threads.

import { fill, h, svg } from "../lib/dom.js";
import { paragraphs } from "../lib/styled-text.js";

/** @import { Comparison } from "../../pkg/index.js" */
/** @import { Titled } from "./side.js" */

/** @typedef {Comparison["alignment"]} Links */

/**
 * @param {Titled} story
 * @param {Links} links
 * @param {"a" | "b"} side
 */
function column({ title, text }, links, side) {
  const spans = links.map((link, i) => ({ ...link[side], style: `match match-${i}` }));
  const element = h("div", { class: "prose" }, h("h4", {}, title), paragraphs(text, spans));
  /** @type {HTMLElement[]} the start of each link's sentence */
  const anchors = [];
  for (const match of element.querySelectorAll("span")) {
    const starting = [...match.classList]
      .map((name) => Number(name.slice("match-".length) || NaN))
      .filter((i) => i >= 0 && !anchors[i]);
    for (const i of starting) anchors[i] = match;
    if (starting.length > 0) match.prepend(h("sup", {}, starting.map((i) => i + 1).join(", ")));
  }
  return { element, anchors };
}

/**
 * @param {Titled[]} stories
 * @param {Links} links
 */
export function sideBySide(stories, links) {
  const columns = [column(stories[0], links, "a"), column(stories[1], links, "b")];
  const gutter = svg("svg", { "aria-hidden": "true" });
  const element = h("div", { class: "aligned" }, columns[0].element, gutter, columns[1].element);
  return { element, gutter, anchors: columns.map(({ anchors }) => anchors) };
}

export class Alignment {
  #root;
  #drawThreads = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    new ResizeObserver(() => this.#drawThreads()).observe(root);
  }

  /**
   * @param {Titled[]} stories
   * @param {Links} links
   */
  show(stories, links) {
    const { element, gutter, anchors } = sideBySide(stories, links);
    const advice =
      links.length > 0
        ? "Sentences with the same number match. Choose one to go to its partner."
        : "No sentence of one matches a sentence of the other.";
    fill(this.#root, h("p", { class: "aside" }, advice), element);

    /** @param {number} link */
    const light = (link) => {
      for (const lit of element.querySelectorAll(".lit")) lit.classList.remove("lit");
      for (const part of element.querySelectorAll(`.match-${link}`)) part.classList.add("lit");
    };
    for (const [s, side] of anchors.entries()) {
      side.forEach((anchor, link) => {
        if (anchor.role) return;
        Object.assign(anchor, { role: "link", tabIndex: 0 });
        const cross = () => anchors[1 - s][link]?.focus();
        anchor.onpointerenter = anchor.onfocus = () => light(link);
        anchor.onclick = cross;
        anchor.onkeydown = (event) => {
          if (event.key === "Enter") cross();
        };
      });
    }

    this.#drawThreads = () => {
      const { top, width } = gutter.getBoundingClientRect();
      const threads = links.map(({ strength }, link) => {
        const [from, to] = anchors
          .map((side) => side[link]?.getBoundingClientRect())
          .map((box) => (box ? box.top + box.height / 2 - top : 0));
        return svg("path", {
          class: `match-${link}`,
          d: `M0 ${from}C${width / 2} ${from} ${width / 2} ${to} ${width} ${to}`,
          "stroke-width": 1 + 2 * strength,
        });
      });
      fill(gutter, threads);
    };
    this.#drawThreads();
  }
}
