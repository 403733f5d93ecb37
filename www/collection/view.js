// The Collection view: many stories ranked and set against each other.

import { PAIR, STORY } from "../examples.js";
import { exportMenu } from "../export/menu.js";
import { byId, fill, find, h, onClick, setChoices } from "../lib/dom.js";
import { pickFiles } from "../lib/files.js";
import { counted, messageOf } from "../lib/format.js";
import { Latest } from "../lib/latest.js";
import { attempt } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { Collection } from "./collection.js";
import { exportCollection } from "./export.js";
import { heatMap } from "./heat-map.js";
import { nearest, ranking } from "./tables.js";

/** @import { Titled } from "../compare/side.js" */
/** @import { Library } from "../store/library.js" */
/** @import { Member } from "./collection.js" */

/**
 * @param {Library} library
 * @param {(pair: Titled[]) => unknown} openPair in the Compare view
 */
export function mountCollection(library, openPair) {
  const view = byId("collection-view");
  const progress = find("collection-progress", HTMLProgressElement);
  const chosen = find("nearest-to", HTMLSelectElement);
  let collection = new Collection();

  const reading = new Latest(
    async (signal) => {
      await collection.read(signal, (stage, done, total) => {
        byId("collection-status").textContent = total > 0 ? `${stage}: ${done} of ${total}` : `${stage}…`;
        progress.value = total > 0 ? done / total : 0;
      });
      enter("ready", `Read ${counted(collection.members.length, "story", "stories")}.`);
    },
    (error) => enter("stopped", messageOf(error)),
  );

  /**
   * @param {"empty" | "loading" | "stopped" | "ready"} state
   * @param {string} status
   */
  function enter(state, status) {
    const hadFocus = byId("collection-work").contains(document.activeElement);
    view.dataset.state = state;
    byId("collection-status").textContent = status;
    byId("collection-empty").hidden = state !== "empty";
    byId("collection-work").hidden = state === "empty";
    progress.hidden = byId("collection-cancel").hidden = state !== "loading";
    byId("collection-resume").hidden = state !== "stopped";
    if (hadFocus) byId(state === "stopped" ? "collection-resume" : "collection-cancel").focus();
    draw();
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  const compare = (a, b) => openPair([collection.members[a], collection.members[b]]);

  /** @param {Member} member */
  function score({ title, text, question = "", audience = "" }) {
    const saved = library.kept.findLast((draft) => draft.text === text);
    if (saved) library.open(saved);
    else library.begin({ title, text, question, audience });
    go("score");
  }

  function draw() {
    const { members, ranked, survey, unreadable } = collection;
    fill(
      byId("collection-problems"),
      unreadable.map((problem) => h("li", {}, problem)),
    );
    byId("collection-results").hidden = ranked.length === 0;
    byId("collection-pairs").hidden = !survey;
    fill(byId("ranking"), ranking(ranked, score));
    if (!survey) return;
    const titles = members.map(({ title }) => title);
    fill(byId("heat-map"), heatMap(titles, survey, compare));
    setChoices(
      chosen,
      titles.map((label, i) => ({ value: String(i), label })),
      "0",
    );
    drawNearest();
  }

  function drawNearest() {
    const { members, survey } = collection;
    const index = chosen.selectedIndex;
    if (survey)
      fill(
        byId("nearest"),
        nearest(members, survey.similarity[index], index, (other) => compare(index, other)),
      );
  }

  function read() {
    enter("loading", "Reading…");
    reading.run();
  }

  /** @param {() => Promise<(File | Member)[]> | (File | Member)[]} source */
  const add = (source) =>
    attempt("collection", async () => {
      const additions = await source();
      if (additions.length === 0) return;
      collection.add(additions);
      read();
    });

  function savedStories() {
    const stories = library.stories.filter(({ latest }) => latest.text.trim());
    if (stories.length === 0)
      throw new Error("There are no saved stories yet. Write or open one on the Score page.");
    return stories.map(({ title, latest }) => ({ ...latest, title }));
  }

  onClick("add-files", () => add(() => pickFiles({ multiple: true })));
  onClick("add-saved", () => add(savedStories));
  onClick("add-examples", () => add(() => [STORY, ...PAIR]));
  onClick("collection-resume", read);
  onClick("collection-cancel", () => {
    reading.cancel();
    enter("stopped", `Stopped after scoring ${counted(collection.ranked.length, "story", "stories")}.`);
  });
  onClick("clear-collection", () => {
    reading.cancel();
    collection = new Collection();
    enter("empty", "");
  });
  chosen.addEventListener("change", drawNearest);
  byId("collection-actions").append(
    exportMenu(() => (view.dataset.state === "ready" ? exportCollection(collection) : undefined)),
  );
  enter("empty", "");
  return {
    addFiles: (/** @type {File[]} */ files) => add(() => files),
    // The engine does one thing at a time, and the view that is shown comes first.
    leave: () => reading.cancel(),
    enter: () => view.dataset.state === "loading" && reading.run(),
  };
}
