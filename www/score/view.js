// The Score view: the open draft, and an estimate that follows the typing.

import { assessDraft } from "../drafts/assessments.js";
import { moveInWords } from "../drafts/changes.js";
import { STORY } from "../examples.js";
import { exportMenu } from "../export/menu.js";
import { byId, find, h, onClick } from "../lib/dom.js";
import { tenths } from "../lib/format.js";
import { Latest, TYPING_PAUSE } from "../lib/latest.js";
import { editBetween } from "../lib/spans.js";
import { ask, assess, getTools } from "../shell/engine.js";
import { Outcome } from "../shell/outcome.js";
import { nameOf } from "../store/draft.js";
import { remember } from "../store/preferences.js";
import { exportAssessment } from "./export.js";
import { Manuscript } from "./manuscript.js";
import { cleanPastes } from "./paste.js";
import { mountToolbar } from "./toolbar.js";
import { aspects, headline, notes, upvotes } from "./verdict.js";
import { standing } from "./vocabulary.js";

/** @import { Assessment, Inspection } from "../../pkg/index.js" */
/** @import { Library } from "../store/library.js" */

const INVITATION = "Paste or type a story of 50 words or more, and see here how it is likely to be received.";
const FIELDS = /** @type {const} */ (["title", "question", "audience", "text"]);

/** @param {Library} library */
export function mountScore(library) {
  const controls = {
    title: find("title", HTMLInputElement),
    question: find("question", HTMLTextAreaElement),
    audience: find("audience", HTMLSelectElement),
    text: find("story", HTMLTextAreaElement),
  };
  const reader = remember(find("reader", HTMLSelectElement));
  remember(find("shading", HTMLInputElement));
  const manuscript = new Manuscript();
  const outcome = new Outcome(byId("estimate"), () => reread(0));
  /** The draft in the controls, and a copy of it as they last showed it. */
  let draft = library.current;
  let shown = { ...draft };
  const lastDraft = () => library.siblings[library.siblings.indexOf(draft) - 1];
  const lastVersion = (last = lastDraft()) => last && `${last.id} ${last.updated}`;
  /** The version of the draft before, with which the estimate is compared. */
  let baseline = lastVersion();
  /** @type {Promise<Inspection | undefined>} */
  let inspected = Promise.resolve(undefined);
  /** @type {{ assessment: Assessment, inspection: Inspection | undefined } | undefined} */
  let result;

  /** @param {AbortSignal} signal */
  const inspect = (signal) => ask(getTools(), signal, (tools) => tools.inspect(controls.text.value));
  const inspecting = new Latest(
    async (signal) => {
      const inspection = inspect(signal);
      inspected = inspection.catch(() => undefined);
      manuscript.showInspection(await inspection);
    },
    // The estimate's own message names the cause.
    () => manuscript.showInspection(undefined),
  );

  const assessing = new Latest(
    async (signal) => {
      const text = controls.text.value;
      const assessment = await assess({ ...draft, text }, signal, reader.value);
      const inspection = await inspected;
      signal.throwIfAborted();
      result = { assessment, inspection };
      const since = h("p", { class: "since" });
      const visit = manuscript.visitNote.bind(manuscript);
      outcome.show(
        headline(assessment),
        since,
        aspects(assessment),
        notes(assessment, text, visit),
        upvotes(assessment),
      );
      manuscript.showAssessment(assessment, inspection);
      glance(`Ahead of ${standing(assessment.quality)}% · ${tenths(assessment.quality.score)} out of 10`);
      await compareWithLastDraft(since, assessment, signal);
    },
    (error) => {
      outcome.fail(error);
      manuscript.showAssessment(undefined, undefined);
      glance("No estimate: see why");
    },
  );

  /**
   * @param {HTMLElement} line
   * @param {Assessment} assessment
   * @param {AbortSignal} signal
   */
  async function compareWithLastDraft(line, assessment, signal) {
    const last = lastDraft();
    if (!last) return;
    const label = `Since ${nameOf(last)}: `;
    line.append(label, "…");
    const before = await assessDraft(last, signal).catch(() => undefined);
    if (before) line.replaceChildren(h("a", { href: "#drafts" }, label), moveInWords(before, assessment));
    else if (!signal.aborted) line.remove();
  }

  /** @param {string} words for the bar that stays in view on a narrow screen */
  function glance(words) {
    byId("glance").textContent = words;
    byId("score-view").toggleAttribute("data-current", Boolean(result));
  }

  /** @param {number} delay */
  function reread(delay) {
    result = undefined;
    baseline = lastVersion();
    inspecting.run(delay / 2);
    byId("example-note").hidden = controls.text.value !== STORY.text;
    if (controls.text.value.trim()) {
      outcome.updating();
      assessing.run(delay);
      glance("Reading…");
    } else {
      assessing.cancel();
      outcome.empty(INVITATION);
      manuscript.showAssessment(undefined, undefined);
      glance("");
    }
  }

  function load() {
    if (draft.story !== library.current.story) byId("sheet").scrollTo(0, 0);
    draft = library.current;
    shown = { ...draft };
    manuscript.load(draft.text);
    for (const field of FIELDS) controls[field].value = draft[field];
    outcome.loading();
    reread(0);
  }

  for (const field of FIELDS) {
    controls[field].addEventListener("input", () => {
      const changes = { [field]: controls[field].value };
      if (field === "text") {
        const edit = editBetween(shown.text, changes.text);
        manuscript.edited(edit);
        // A story pasted over the example must not be judged against the example's question.
        if (shown.text === STORY.text && edit.end - edit.start > STORY.text.length * 0.9) {
          for (const other of /** @type {const} */ (["title", "question"])) {
            if (shown[other] === STORY[other]) changes[other] = controls[other].value = "";
          }
        }
      }
      Object.assign(shown, changes);
      library.edit(draft, changes);
      if (field !== "title") reread(TYPING_PAUSE);
    });
  }
  reader.addEventListener("input", () => reread(0));
  library.addEventListener("change", () => {
    if (library.current !== draft || FIELDS.some((field) => draft[field] !== shown[field])) load();
    else if (baseline !== lastVersion()) reread(0);
  });

  cleanPastes(controls.text, (title) => {
    if (controls.title.value.trim()) return;
    controls.title.value = title;
    controls.title.dispatchEvent(new Event("input"));
  });
  mountToolbar(library);
  byId("score-actions").append(
    exportMenu(() => result?.inspection && exportAssessment(draft, result.assessment, result.inspection)),
  );
  onClick("glance", () => byId("results").focus());
  load();
  return {};
}
