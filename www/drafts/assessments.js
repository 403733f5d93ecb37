// Earlier drafts are looked at again and again, and seldom change. Their assessments are held in
// memory only, so that none outlives the release that made it.

import { assess } from "../shell/engine.js";

/** @import { Assessment } from "../../pkg/index.js" */
/** @import { Draft } from "../store/draft.js" */

/** @type {WeakMap<Draft, { input: string, assessment: Assessment }>} */
const known = new WeakMap();

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export async function assessDraft(draft, signal) {
  const input = JSON.stringify([draft.text, draft.question, draft.audience]);
  const last = known.get(draft);
  const assessment = last?.input === input ? last.assessment : await assess(draft, signal);
  known.set(draft, { input, assessment });
  return assessment;
}
