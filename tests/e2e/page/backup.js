import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { STORY } from "../../../www/examples.js";
import { GOAT, ORBIT } from "./texts.js";
import {
  downloaded,
  FIXTURES,
  file,
  goTo,
  holding,
  newDraft,
  notice,
  press,
  saved,
  upload,
  visit,
  withoutEngine,
} from "./visit.js";

/** @import { Page } from "playwright-core" */

const FIRST_FORMAT = readFileSync(join(FIXTURES, "backup/version-1.json"), "utf8");

/** @param {Page} page */
const backUp = (page) => downloaded(page, () => press(page, "Back up everything"));

/**
 * @param {Page} page
 * @param {string} content
 */
async function restore(page, content) {
  await upload(page, () => press(page, "Restore a backup…"), [file("mine.json", content)]);
  return notice(page, "backup");
}

describe("backups", () => {
  it("bring back everything after it was erased", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await newDraft(page, ORBIT);
    await page.getByLabel("Adverbs").check();
    await goTo(page, "Drafts");
    const backup = await backUp(page);

    await press(page, "Erase everything");
    await Promise.all([page.waitForEvent("load"), page.click("#confirm-yes")]);
    await holding(page, "#story", STORY.text);
    assert.deepEqual(JSON.parse(await backUp(page)).drafts, []);
    assert.equal(await page.isChecked("#mark-adverb"), false);

    assert.equal(await restore(page, backup), "Restored 2 drafts.");
    assert.deepEqual(JSON.parse(await backUp(page)).drafts, JSON.parse(backup).drafts);
    assert.equal(await page.isChecked("#mark-adverb"), true);
  });

  it("open the first format, and never replace a draft", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine, at: "#drafts" });
    assert.equal(await restore(page, FIRST_FORMAT), "Restored 3 drafts.");
    assert.equal(JSON.parse(await backUp(page)).settings.weights, "9,2,7,0,4,1");
    await goTo(page, "Score");
    assert.equal(await page.inputValue("#title"), "Zoë’s Ferry");
    await page.fill("#story", GOAT);
    await goTo(page, "Drafts");
    assert.equal(await restore(page, FIRST_FORMAT), "Restored 1 draft. Already here: 2.");
    assert.equal(await restore(page, FIRST_FORMAT), "Restored 0 drafts. Already here: 3.");
    const { drafts } = JSON.parse(await backUp(page));
    assert.equal(drafts.length, 4);
    assert(drafts.some((/** @type {{ text: string }} */ { text }) => text === GOAT));
  });

  it("are refused by name when damaged or newer, leaving what is stored untouched", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await saved(page);
    await goTo(page, "Drafts");
    const before = await backUp(page);
    for (const [content, cause] of /** @type {const} */ ([
      [FIRST_FORMAT.slice(0, -200), /^mine\.json is damaged/],
      [FIRST_FORMAT.replace("pier", "peer"), /^mine\.json is damaged/],
      [FIRST_FORMAT.replace('"drafts": [', '"drafts": [null,'), /^mine\.json is damaged/],
      [FIRST_FORMAT.replace('"version": 1', '"version": 2'), /^mine\.json was made by a newer version/],
      ["null", /^mine\.json is not a First Reader backup/],
      [GOAT, /^mine\.json is not a First Reader backup/],
    ])) {
      assert.match(await restore(page, content), cause);
    }
    await page.reload();
    assert.equal(await backUp(page), before);
  });
});
