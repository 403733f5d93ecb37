import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { STORY } from "../../../www/examples.js";
import { ADVICE, DUTCH, GOAT, long, ORBIT } from "./texts.js";
import { choose, downloaded, paste, score, settled, visit } from "./visit.js";

/** @import { Assessment } from "../../../pkg/index.js" */

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<{ text: string, assessment: Assessment }>}
 */
const exported = async (page) => JSON.parse(await downloaded(page, () => choose(page, "Export", "JSON")));

describe("scoring", () => {
  it("scores the example unasked, and then a pasted story", async (t) => {
    const { page } = await visit(t);
    const example = await settled(page);
    assert.equal(await page.inputValue("#story"), STORY.text);
    assert.match(example, /Ahead of \d+%\s+of [\d,]+ real stories .*Reddit/);
    for (const name of ["Engagement", "Coherence", "Emotion", "Prose", "Ending"]) {
      assert.match(example, new RegExp(`${name}\\s+[1-5]\\.\\d / 5`));
    }
    assert.match(example, /Fit to question\s+\d+%/);
    assert.match(example, /Likely upvotes\s+.*\d+.*\s+If posted/i);
    assert.equal(await page.innerText("#engine-status"), "On your processor (CPU)");

    await page.locator("#story").selectText();
    await paste(page, { "text/plain": GOAT });
    const shown = await score(page);
    const { text, assessment } = await exported(page);
    assert.equal(text, GOAT);
    assert.equal(shown.toFixed(1), assessment.quality.score.toFixed(1));
    assert(assessment.quality.low < shown && shown < assessment.quality.high);
    assert.equal(await page.inputValue("#question"), "", "the example's question goes with the example");
    assert.doesNotMatch(await settled(page), /Fit to question/);

    await page.selectOption("#audience", "prompts");
    assert.match(await settled(page), /r\/WritingPrompts/);
    assert.equal(await score(page), shown, "the audience moves the standing, not the score");
  });

  it("never shows the result for an older text as current", async (t) => {
    const { page } = await visit(t);
    await settled(page);
    const state = await page.locator("#story").evaluate((box) => {
      box.focus();
      document.execCommand("insertText", false, "Listen. ");
      return document.getElementById("estimate")?.dataset.state;
    });
    assert.equal(state, "stale");
    await page.fill("#story", long(600));
    await page.waitForTimeout(450);
    await page.fill("#story", ORBIT);
    await settled(page);
    const { assessment } = await exported(page);
    assert.equal(assessment.stats.words, ORBIT.split(" ").length);
  });

  it("names the cause of a refusal and keeps the text", async (t) => {
    const { page } = await visit(t);
    for (const [text, cause] of /** @type {const} */ ([
      ["It was a dark night.", /too short/],
      [long(21_000), /too long/],
      [DUTCH, /English/],
    ])) {
      // Chromium takes minutes to type thousands of lines, and no time to paste them.
      await page.locator("#story").selectText();
      await paste(page, { "text/plain": text });
      assert.match(await settled(page, "#estimate", "error"), cause);
      assert.equal(await page.inputValue("#story"), text);
      assert.equal(await page.locator("#backdrop :is(.lifts, .drags)").count(), 0);
    }
    await page.fill("#story", "");
    assert.match(await settled(page, "#estimate", "empty"), /50 words or more/);
  });

  it("says when a text is no story, or far longer than it learned from", async (t) => {
    const { page } = await visit(t);
    await page.fill("#story", GOAT);
    assert.doesNotMatch(await settled(page), /does not read as a story|far longer/);
    await page.fill("#story", ADVICE);
    assert.match(await settled(page), /does not read as a story/);
    await page.fill("#story", long(4500));
    assert.match(await settled(page), /far longer/);
  });

  it("estimates upvotes with the holistic LSTM reader, fetched only when picked", async (t) => {
    const { page, site } = await visit(t);
    await page.fill("#story", GOAT);
    await settled(page);
    const standard = (await exported(page)).assessment;
    const weights = () => site.requests.filter(({ url }) => url.endsWith(".frm")).length;
    const before = weights();

    await page.selectOption("#reader", "holistic-lstm");
    await settled(page);
    const holistic = (await exported(page)).assessment;
    assert(weights() > before);
    assert.notEqual(holistic.upvotes.expectedLog, standard.upvotes.expectedLog);
    assert.equal(holistic.quality.score, standard.quality.score);
  });
});
