// Messages to the writer, one for each topic.

import { byId, h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";

const PASSING_MS = 6000;

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {string} topic replaces the last notice on the same topic
 * @param {string} message
 * @param {{ problem?: boolean, passing?: boolean, actions?: Record<string, () => unknown> }} options
 *   a passing notice needs no answer, and goes by itself
 */
export function notify(topic, message, { problem = false, passing = false, actions = {} } = {}) {
  dismiss(topic);
  const buttons = Object.entries({ ...actions, Dismiss: () => dismiss(topic) }).map(([label, click]) =>
    h("button", { type: "button", click }, label),
  );
  const notice = h(
    "div",
    { class: problem ? "notice problem" : "notice", "data-topic": topic },
    h("p", {}, message),
    buttons,
  );
  shown.set(topic, notice);
  byId("notices").append(notice);
  if (passing) setTimeout(() => notice.remove(), PASSING_MS);
}

/**
 * Runs something that the writer asked for, and tells them if it fails.
 * @param {string} topic
 * @param {() => unknown} action
 */
export async function attempt(topic, action) {
  dismiss(topic);
  try {
    await action();
  } catch (error) {
    notify(topic, messageOf(error), { problem: true });
  }
}
