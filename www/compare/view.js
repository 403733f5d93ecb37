// The Compare view: how alike two stories are, and in what.

import { FirstReaderError } from "../../pkg/index.js";
import { PAIR } from "../examples.js";
import { exportMenu } from "../export/menu.js";
import { byId, onClick } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { Latest, TYPING_PAUSE } from "../lib/latest.js";
import { confirmed } from "../shell/confirm.js";
import { ask, codeOf, getEngine, isRefusal } from "../shell/engine.js";
import { Outcome } from "../shell/outcome.js";
import { go } from "../shell/router.js";
import { setTabMemory, tabMemory } from "../store/preferences.js";
import { Alignment } from "./alignment.js";
import { exportComparison } from "./export.js";
import { dimensions, rating } from "./rating.js";
import { Side } from "./side.js";
import { Viewpoints } from "./viewpoints.js";

/** @import { Comparison, Engine } from "../../pkg/index.js" */
/** @import { Library } from "../store/library.js" */
/** @import { Titled } from "./side.js" */

const INVITATION = "Put a story of 10 words or more in each box to see how alike they are, and in what ways.";

/**
 * A refusal does not say which text it is about, so the first is tried against itself.
 * @param {Engine} engine
 * @param {string} a
 * @param {string} b
 * @param {AbortSignal} signal
 */
async function compareNamingSide(engine, a, b, signal) {
  try {
    return await engine.compare(a, b, { signal });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const side = (await engine.compare(a, a, { signal }).then(() => false, isRefusal)) ? "First" : "Second";
    throw new FirstReaderError(codeOf(error), `${side} story: ${messageOf(error)}`);
  }
}

/** @param {Library} library */
export function mountCompare(library) {
  const sides = /** @type {const} */ (["First", "Second"]).map(
    (ordinal) => new Side(byId("compare-sides"), ordinal, library, changed),
  );
  const stories = () => sides.map((side) => side.story);
  const outcome = new Outcome(byId("comparison"), changed);
  const viewpoints = new Viewpoints();
  const alignment = new Alignment(byId("alignment"));
  const details = byId("compare-details");
  /** @type {Comparison | undefined} */
  let result;

  const comparing = new Latest(async (signal) => {
    const [a, b] = stories();
    result = await ask(getEngine(), signal, (engine) => compareNamingSide(engine, a.text, b.text, signal));
    outcome.show(rating(result), dimensions(result));
    details.hidden = false;
    viewpoints.show(result);
    alignment.show([a, b], result.alignment);
  }, outcome.fail.bind(outcome));

  function changed() {
    result = undefined;
    setTabMemory(
      "compare",
      sides.map(({ story, typed }) => ({ story, typed })),
    );
    details.hidden = true;
    if (stories().every(({ text }) => text.trim())) {
      outcome.updating();
      comparing.run(TYPING_PAUSE);
    } else {
      comparing.cancel();
      outcome.empty(INVITATION);
    }
  }

  /** @param {Titled[]} pair */
  async function open(pair) {
    const typed = sides.some((side) => side.typed);
    if (typed && !(await confirmed("Replace the text that you put in the Compare boxes?", "Replace"))) return;
    outcome.loading();
    for (const [i, side] of sides.entries()) side.set(pair[i]);
    go("compare");
  }

  onClick("compare-example", () => open(PAIR));
  byId("compare-actions").append(exportMenu(() => result && exportComparison(stories(), result)));
  for (const [i, { story, typed }] of (tabMemory().compare ?? []).entries()) sides[i].set(story, typed);
  changed();
  return {
    open,
    enter() {
      for (const side of sides) side.offer(library);
    },
  };
}
