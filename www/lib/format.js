// Figures as the page writes them.

export { messageOf } from "../../pkg/error.js";

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en");

/** @param {number} value */
export const tenths = (value) => value.toFixed(1);

/** @param {number} share from 0 to 1 */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * A change with its sign; one that rounds to nothing has none.
 * @param {number} value
 * @param {number} digits
 */
export function signed(value, digits) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString("en", { ...options, signDisplay: "exceptZero" }).replace("-", "−");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${Math.round(count) === 1 ? one : many}`;

/**
 * The first words of a text, on one line.
 * @param {string} text
 * @param {number} length in characters, at most
 */
export function opening(text, length) {
  const line = text
    .slice(0, length * 4)
    .replace(/\s+/g, " ")
    .trim();
  return line.length <= length ? line : `${line.slice(0, length).replace(/[,.;:]? \S*$/, "")}…`;
}
