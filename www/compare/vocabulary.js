// The comparison's names and ratings, in a writer's words.

export const DIMENSIONS = /** @type {const} */ (["plot", "characters", "theme", "setting", "genre", "style"]);

const RATINGS = [
  "Nothing alike",
  "A shared topic or element",
  "Clearly related",
  "The same story line, told differently",
  "Almost the same story",
];

/** @param {number} similarity from 1 to 5 */
export const ratingInWords = (similarity) => RATINGS[Math.round(similarity) - 1];

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);
