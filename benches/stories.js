// Seeded text that the engine has not seen: an example's sentences in a new order, each with a word swapped.

import { STORY } from "../www/examples.js";

const SENTENCES = STORY.text.split(/(?<=\.)\s+/).map((sentence) => sentence.split(/\s+/));
const WORDS = STORY.text.match(/\b[a-z]+\b/g) ?? [];

let seed = 1;

/** From 0 up to 1. */
export function random() {
  seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
  return seed / 2 ** 32;
}

/** Small random weights. @param {number} length */
export const noise = (length) => new Float32Array(length).map(() => (random() - 0.5) / 10);

/** @type {<T>(items: T[]) => T} */
const pick = (items) => items[Math.floor(random() * items.length)];

/** @param {number} length In words. */
export function story(length) {
  const words = [];
  while (words.length < length) {
    const sentence = pick(SENTENCES);
    words.push(...(sentence.length > 2 ? sentence.with(1, pick(WORDS)) : sentence));
    if (random() < 0.2) words[words.length - 1] += "\n";
  }
  return words.slice(0, length).join(" ").replaceAll("\n ", "\n\n");
}

/** Adds two words to a sentence. @param {string} text */
export function edit(text) {
  const { index } = pick([...text.matchAll(/[a-z] [a-z]/g)]);
  return `${text.slice(0, index + 1)} ${pick(WORDS)} ${pick(WORDS)}${text.slice(index + 1)}`;
}
