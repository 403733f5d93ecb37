// Starts the page: the downloads first, since they are the long wait, then the views.

import { mountCollection } from "./collection/view.js";
import { mountCompare } from "./compare/view.js";
import { mountDrafts } from "./drafts/view.js";
import { STORY } from "./examples.js";
import { byId, find, onClick } from "./lib/dom.js";
import { onDrop } from "./lib/files.js";
import { mountScore } from "./score/view.js";
import { getEngine } from "./shell/engine.js";
import { showEngineStatus } from "./shell/engine-status.js";
import { attempt } from "./shell/notices.js";
import { followReleases } from "./shell/release.js";
import { go, loadMarkup, route } from "./shell/router.js";
import { showSavingStatus } from "./shell/saving-status.js";
import { readStory } from "./shell/story-files.js";
import { Library } from "./store/library.js";
import { remember } from "./store/preferences.js";

showEngineStatus();
// A failure is shown by whichever view asks for a result.
getEngine().catch(() => {});

const theme = remember(find("theme", HTMLSelectElement));
const applyTheme = () => (document.documentElement.dataset.theme = theme.value);
theme.addEventListener("input", applyTheme);
applyTheme();
onClick("skip", () => byId("main").focus());

const library = new Library();
await library.load(STORY);
showSavingStatus(library);

const compare = loadMarkup("compare").then(() => mountCompare(library));
const collection = loadMarkup("collection").then(async () => mountCollection(library, (await compare).open));
const views = {
  score: Promise.resolve(mountScore(library)),
  drafts: loadMarkup("drafts").then(() => mountDrafts(library)),
  compare,
  collection,
  how: loadMarkup("how").then(() => ({})),
};
route(views);
attempt("page", () => Promise.all(Object.values(views)));

onDrop(document.body, (files) =>
  attempt("file", async () => {
    if (files.length > 1 || !byId("collection-view").hidden) {
      go("collection");
      (await collection).addFiles(files);
    } else if (files.length === 1) {
      library.open(library.add(await readStory(files[0])));
      go("score");
    }
  }),
);

followReleases(library);
