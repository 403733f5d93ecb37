import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { STORY } from "../../../www/examples.js";
import { GOAT } from "./texts.js";
import { press, settled, visit, withoutEngine } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** Weak enough to earn a note from any trained model. */
const PADDING =
  "It was generally felt that the situation was basically being handled adequately, and the situation was " +
  "accordingly discussed repeatedly by the relevant people, who were eventually informed that the situation " +
  "would probably be reviewed formally at some point by a committee that had not actually been appointed yet. ";

/**
 * @param {Page} page
 * @param {string} style
 */
const painted = (page, style) => page.locator(`#backdrop .${style}`).allTextContents();

/** @param {Page} page */
const caret = (page) =>
  page.locator("#story").evaluate((box) => /** @type {HTMLTextAreaElement} */ (box).selectionStart);

describe("the editor", () => {
  it("links the shaded text, the chart and the notes both ways", async (t) => {
    const { page } = await visit(t);
    await settled(page);
    assert((await page.locator("#backdrop :is(.lifts, .drags)").count()) > 0);
    assert.deepEqual(await page.locator("#arc-lanes > span").allTextContents(), [
      "Effect",
      "Tone",
      "Dialogue",
      "Sentence length",
    ]);

    await page.getByRole("slider").press("End");
    assert.match(await page.innerText("#passage-readout"), /^Passage (\d+) of \1 /);
    assert.match((await painted(page, "spot")).join(""), /Worth a try\.$/);
    await page.keyboard.press("Enter");
    assert(STORY.text.startsWith((await painted(page, "spot"))[0], await caret(page)));

    await page.keyboard.press("ControlOrMeta+Home");
    await page.locator("[role=slider][aria-valuenow='1']").waitFor();

    const padded = `${STORY.text}\n\n${PADDING.repeat(2)}`;
    await page.fill("#story", padded);
    const notes = page.locator(".notes button");
    await notes
      .filter({ hasText: PADDING.slice(0, 12) })
      .first()
      .waitFor();
    assert((await notes.count()) <= 3);
    await notes.first().click();
    assert(padded.startsWith((await notes.first().innerText()).slice(0, 12), await caret(page)));
  });

  it("marks craft and counts words before the weights arrive, leaving dialogue alone", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.fill(
      "#story",
      "She walked slowly home. The door was opened by a stranger. He would recieve nobody.\n\n“Come quickly, I ain't waitin',” said Zorblat.",
    );
    await page
      .locator("#stats", { hasText: /^22 words .* to read .* reading grade \d+ .* \d+% dialogue/ })
      .waitFor();
    assert.deepEqual(await painted(page, "adverb"), []);
    for (const name of ["Adverbs", "Passive voice", "Likely mistakes"]) await page.getByLabel(name).check();
    assert.deepEqual(await painted(page, "adverb"), ["slowly"]);
    assert.deepEqual(await painted(page, "passive"), ["was opened"]);
    assert.deepEqual(await painted(page, "mistake"), ["recieve"]);

    await press(page, "Next mark");
    assert.deepEqual(await painted(page, "spot"), ["slowly"]);
    assert.notEqual(await page.innerText("#mark-readout"), "");
    await page.locator("#story").press("ControlOrMeta+Home");
    await page.keyboard.type("Later, ");
    assert.deepEqual(await painted(page, "adverb"), ["slowly"], "a mark stays on its word while typing");
  });

  it("keeps undo and composition across a new estimate", async (t) => {
    const { page, context } = await visit(t);
    await page.fill("#story", GOAT);
    await page.keyboard.press("Home");
    await page.keyboard.insertText("Well. ");
    await settled(page);
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await page.inputValue("#story"), GOAT);

    await page.keyboard.press("ControlOrMeta+End");
    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", { text: "やぎ", selectionStart: 2, selectionEnd: 2 });
    await settled(page);
    await keyboard.send("Input.insertText", { text: "山羊" });
    assert.equal(await page.inputValue("#story"), `${GOAT}山羊`);
  });

  it("keeps the backdrop line for line with the text", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine, viewport: { width: 360, height: 700 } });
    for (const box of await page.locator("#marks input").all()) await box.check();
    await page.locator("#story").press("ControlOrMeta+Home");
    for (const key of [
      "Enter",
      "a",
      "Enter",
      "ArrowDown",
      "Enter",
      "Enter",
      "Backspace",
      "Shift+PageDown",
      "Delete",
      "ControlOrMeta+End",
      "Enter",
    ]) {
      await page.keyboard.press(key);
      assert.equal(
        (await page.locator("#backdrop > div").allTextContents()).join("\n"),
        await page.inputValue("#story"),
      );
    }
    const [text, backdrop] = await page.locator("#story").evaluate((box) => {
      box.style.height = "0";
      const lines = document.createRange();
      lines.selectNodeContents(/** @type {Element} */ (box.previousElementSibling));
      return [box.scrollHeight, lines.getBoundingClientRect().height];
    });
    assert(Math.abs(text - backdrop) < 5, `the text is ${text}px tall and its backdrop ${backdrop}px`);
  });
});
