import assert from "node:assert/strict";
import { describe, it } from "node:test";
import axe from "axe-core";
import { GOAT } from "./texts.js";
import { goTo, holding, newDraft, press, settled, visit, withoutEngine } from "./visit.js";

/** @import { Page } from "playwright-core" */

const LOOKS = /** @type {const} */ ([
  [360, "dark"],
  [1280, "light"],
]);

/**
 * Checks the page as it stands, narrow and dark, then wide and light.
 * @param {Page} page
 * @param {string} state
 */
async function audit(page, state) {
  for (const [width, colorScheme] of LOOKS) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const { violations } = await /** @type {typeof axe} */ (Reflect.get(window, "axe")).run({
        preload: false,
      });
      const overflow = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
      return [
        ...overflow,
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ];
    });
    assert.deepEqual(found, [], `${state}, ${width}px, ${colorScheme}`);
  }
}

describe("access", () => {
  it("has no axe violation and no sideways scroll while loading or empty", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.evaluate(axe.source);
    await audit(page, "loading");
    await page.fill("#story", "");
    for (const view of ["Score", "Drafts", "Compare", "Collection", "How it works"]) {
      await goTo(page, view);
      await audit(page, `${view}, empty`);
    }
  });

  it("has none with results or errors", async (t) => {
    const { page } = await visit(t);
    await page.evaluate(axe.source);
    await settled(page);
    for (const box of await page.locator("#marks input").all()) await box.check();
    await press(page, "Next mark");
    await audit(page, "estimate");
    await newDraft(page, "Too short.");
    await settled(page, "#estimate", "error");
    await audit(page, "refusal");
    await page.fill("#story", GOAT);
    await goTo(page, "Drafts");
    await settled(page, "#moves");
    await audit(page, "drafts");
    await goTo(page, "Compare");
    await press(page, "Try an example");
    await settled(page, "#comparison");
    await audit(page, "comparison");
    await goTo(page, "Collection");
    await press(page, "Try the examples");
    await settled(page, "#collection-view");
    await audit(page, "collection");
  });

  it("can be worked by keyboard alone, and remembers light or dark", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine, colorScheme: "light" });
    /** @param {string} selector */
    const tabTo = async (selector) => {
      for (
        let presses = 0;
        (await page.locator(selector).and(page.locator(":focus")).count()) === 0;
        presses++
      ) {
        assert(presses < 60, `Tab never reaches ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await tabTo("#theme");
    await page.keyboard.press("End");
    const dark = await background();
    assert.notEqual(dark, light);

    await tabTo("summary:has-text('New story')");
    for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type("By hand.");
    await holding(page, "#story", "By hand.");
    await tabTo("#drafts-link");
    await page.keyboard.press("Enter");
    await tabTo("#delete-story");
    await page.reload();
    await page.locator("nav [aria-current]").waitFor();
    assert.equal(await background(), dark);
  });
});
