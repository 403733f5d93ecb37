// Choosing, starting and opening stories and drafts.

import { STORY } from "../examples.js";
import { byId, find, onClick } from "../lib/dom.js";
import { pickFiles } from "../lib/files.js";
import { menu } from "../lib/menu.js";
import { attempt, notify } from "../shell/notices.js";
import { pickDraft, pickStory } from "../shell/pickers.js";
import { readStory } from "../shell/story-files.js";
import { nameOf } from "../store/draft.js";

/** @import { Draft } from "../store/draft.js" */
/** @import { Library } from "../store/library.js" */

/** @param {Library} library */
export function mountToolbar(library) {
  pickStory(find("story-picker", HTMLSelectElement), library);
  pickDraft(find("draft-picker", HTMLSelectElement), library);

  const startBlank = () => {
    library.begin();
    byId("story").focus();
  };
  /** @param {(story: { title: string, text: string }) => void} take */
  const openFile = (take) =>
    attempt("file", async () => {
      const [file] = await pickFiles();
      if (file) take(await readStory(file));
    });

  /** @param {Partial<Draft>} changes */
  const revise = (changes) => {
    const kept = nameOf(library.current);
    library.revise(changes);
    notify("draft", `${kept} is kept as it was. You are now revising ${nameOf(library.current)}.`, {
      passing: true,
    });
    byId("story").focus({ preventScroll: true });
  };

  onClick("start-own", startBlank);
  byId("score-actions").append(
    menu("New draft", {
      "Keep this draft and revise a copy": () => revise({}),
      "Open a file as the next draft…": () => openFile(({ text }) => revise({ text })),
    }),
    menu("New story", {
      "Start with a blank page": startBlank,
      "Open a file…": () => openFile((story) => library.open(library.add(story))),
      "Open the example": () => library.begin(STORY),
    }),
  );
}
