// The Drafts view: the open story's drafts, their scores, and any two of them side by side.

import { byId, fill, find, h, onClick, setChoices } from "../lib/dom.js";
import { counted, messageOf } from "../lib/format.js";
import { Latest } from "../lib/latest.js";
import { confirmed } from "../shell/confirm.js";
import { ask, getEngine, getTools, isRefusal } from "../shell/engine.js";
import { Outcome } from "../shell/outcome.js";
import { draftChoices, pickStory } from "../shell/pickers.js";
import { nameOf, titleOf } from "../store/draft.js";
import { assessDraft } from "./assessments.js";
import { changes } from "./changes.js";
import { wordDiff } from "./diff.js";
import { historyChart } from "./history.js";
import { draftItem } from "./list.js";
import { mountSafekeeping } from "./safekeeping.js";

/** @import { Draft } from "../store/draft.js" */
/** @import { Library } from "../store/library.js" */

const ONE_DRAFT =
  "There is one draft so far. Press “New draft” on the Score page before you revise, then come back to see what changed.";

/** @param {Library} library */
export function mountDrafts(library) {
  const pickers = [find("diff-from", HTMLSelectElement), find("diff-to", HTMLSelectElement)];
  const history = new Outcome(byId("history"), () => charting.run());
  const moves = new Outcome(byId("moves"), () => comparing.run());
  const pair = () => pickers.map(({ value }) => library.draft(value) ?? library.current);
  /** What the view was last drawn from, so that it is redrawn only when that changes. */
  let drawn = "";

  const charting = new Latest(async (signal) => {
    history.loading();
    await getEngine();
    signal.throwIfAborted();
    const points = [];
    const skipped = [];
    for (const draft of library.siblings) {
      try {
        const { quality } = await assessDraft(draft, signal);
        points.push({ name: nameOf(draft), ...quality });
      } catch (error) {
        signal.throwIfAborted();
        if (!isRefusal(error)) throw error;
        skipped.push(h("p", { class: "aside" }, `${nameOf(draft)} has no score. ${messageOf(error)}`));
      }
    }
    history.show(points.length > 0 && historyChart(points), skipped);
  }, history.fail.bind(history));

  const comparing = new Latest(async (signal) => {
    fill(byId("diff"));
    if (library.siblings.length < 2) return moves.empty(ONE_DRAFT);
    moves.loading();
    const [before, after] = pair();
    const names = [before, after].map(nameOf);
    fill(
      byId("diff"),
      wordDiff(names, await ask(getTools(), signal, (tools) => tools.diff(before.text, after.text))),
    );
    moves.show(changes(names, await assessDraft(before, signal), await assessDraft(after, signal)));
  }, moves.fail.bind(moves));

  /** @param {Draft[]} drafts */
  function list(drafts) {
    const shown = [...byId("draft-list").querySelectorAll("input")];
    // After a rename the list is already right, and redrawing it would take the focus away.
    const same =
      shown.length === drafts.length &&
      drafts.every(({ id, name }, i) => shown[i].name === id && shown[i].value === name);
    if (!same)
      fill(
        byId("draft-list"),
        drafts.map((draft) => draftItem(library, draft)),
      );
  }

  function refresh() {
    const drafts = library.siblings;
    const state = JSON.stringify(drafts.map(({ id, updated }) => [id, updated]));
    if (state === drawn) return;
    drawn = state;
    list(drafts);
    const newer = Math.max(drafts.indexOf(library.current), Math.min(1, drafts.length - 1));
    setChoices(pickers[0], draftChoices(drafts), drafts[Math.max(0, newer - 1)].id);
    setChoices(pickers[1], draftChoices(drafts), drafts[newer].id);
    byId("diff-pickers").hidden = drafts.length < 2;
    comparing.run();
    charting.run();
  }

  pickStory(find("drafts-story", HTMLSelectElement), library);
  for (const picker of pickers) picker.addEventListener("change", () => comparing.run());
  onClick("delete-story", async () => {
    const drafts = library.siblings;
    const question = `Delete “${titleOf(library.current)}” and its ${counted(drafts.length, "draft")}? This cannot be undone.`;
    if (await confirmed(question, "Delete")) library.remove(drafts);
  });
  mountSafekeeping(library);

  return {
    enter() {
      drawn = "";
      fill(byId("draft-list"));
      library.addEventListener("change", refresh);
      refresh();
    },
    leave() {
      library.removeEventListener("change", refresh);
      charting.cancel();
      comparing.cancel();
    },
  };
}
