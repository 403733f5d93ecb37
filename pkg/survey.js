import * as check from "./arguments.js";
import { FirstReaderError } from "./error.js";

/** The matrix grows with the square of this. */
const MOST_TEXTS = 1000;

/**
 * Compares every text with every other, one text at a time so that it can report progress and be cancelled.
 * @param {import("./crew.js").Crew} crew
 * @param {unknown[]} texts
 * @param {(progress: { done: number, total: number }) => void} onProgress
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./index.js").Survey>}
 */
export async function survey(crew, texts, onProgress, signal) {
  const total = texts.length;
  if (total > MOST_TEXTS) {
    throw new FirstReaderError(
      "too_long",
      `There are ${total} texts, and the limit is ${MOST_TEXTS}. Try fewer.`,
    );
  }
  /** @type {import("./index.js").Survey["similarity"]} */
  const similarity = texts.map(() => Array(total).fill(null));
  /** @type {number[]} */
  const accepted = [];
  const errors = [];

  try {
    for (const [index, text] of texts.entries()) {
      try {
        const narrative = check.narrative(`texts[${index}]`, text);
        await crew.read(await crew.call("unreadToCompare", [narrative]), signal);
        /** @type {Float32Array} */
        const row = await crew.call("addToSurvey", narrative);
        accepted.push(index);
        for (const [place, other] of accepted.entries()) {
          similarity[index][other] = similarity[other][index] = row[place];
        }
      } catch (error) {
        const aboutTheText = error instanceof FirstReaderError && error.code !== "backend_failed";
        if (!aboutTheText || crew.stopped.aborted) throw error;
        errors.push({ index, code: error.code, message: error.message });
      }
      onProgress({ done: index + 1, total });
    }
  } finally {
    // A worker that has stopped holds nothing to clear.
    await crew.call("clearSurvey").catch(() => {});
  }
  return { similarity, order: await crew.call("order", similarity), errors };
}
