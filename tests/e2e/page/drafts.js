import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { GOAT, ORBIT } from "./texts.js";
import {
  choose,
  goTo,
  holding,
  newDraft,
  press,
  saved,
  score,
  settled,
  visit,
  withoutEngine,
} from "./visit.js";

describe("drafts", () => {
  it("shows what changed between any two, and the score over all of them", async (t) => {
    const { page } = await visit(t);
    await page.fill("#story", GOAT);
    const first = await score(page);
    await newDraft(page, GOAT.replace("hat", "slippers"));
    await page.locator(".since", { hasText: /Since Draft 1: (up|down|no change)/ }).waitFor();
    await newDraft(page, ORBIT);
    const third = await score(page);

    await goTo(page, "Drafts");
    await settled(page, "#history");
    const chart = String(await page.locator("#history svg").getAttribute("aria-label"));
    assert.match(
      chart,
      new RegExp(`Draft 1: ${first.toFixed(1)}; Draft 2: .*; Draft 3: ${third.toFixed(1)}`),
    );

    await page.selectOption("#diff-from", { label: "Draft 1" });
    await page.selectOption("#diff-to", { label: "Draft 2" });
    await page.locator("#moves", { hasText: "From Draft 1 to Draft 2" }).waitFor();
    assert.deepEqual(await page.locator("#diff p del").allTextContents(), ["hat"]);
    assert.deepEqual(await page.locator("#diff p ins").allTextContents(), ["slippers"]);
    assert.match(await settled(page, "#moves"), /Ending\s+\d\.\d\s+\d\.\d\s+[+−]?\d\.\d/);

    for (const label of ["Draft 2", "Draft 3"]) {
      await page.selectOption("#diff-to", { label });
      const moves = await page.locator("#moves", { hasText: `From Draft 1 to ${label}` }).innerText();
      const [move, noise] = [/: (?:up|down) (\d\.\d\d)/, /by up to (\d\.\d\d)/].map((figure) =>
        Number(moves.match(figure)?.[1] ?? 0),
      );
      if (move !== noise) assert.equal(/\d, more than rewording/.test(moves), move > noise, moves);
    }
  });

  it("keeps several stories, whose drafts can be named, reopened and deleted", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await page.fill("#title", "Goat");
    await newDraft(page, "Second thoughts.");
    await choose(page, "New story", "blank page");
    await page.fill("#story", ORBIT);
    await page.selectOption("#story-picker", { label: "Goat" });
    assert.equal(await page.inputValue("#story"), "Second thoughts.");

    await goTo(page, "Drafts");
    await page.getByLabel("Name of the draft").first().fill("As first told");
    await page.getByRole("button", { name: "Delete", exact: true }).last().click();
    await press(page, "Cancel");
    assert.equal(await page.locator("#draft-list li").count(), 2);
    await page.getByRole("button", { name: "Delete", exact: true }).last().click();
    await page.click("#confirm-yes");
    await page.locator("#draft-list li").nth(1).waitFor({ state: "detached" });
    await press(page, "Open");
    await saved(page);

    await page.reload();
    await holding(page, "#story", GOAT);
    assert.deepEqual(await page.locator("#draft-picker option").allTextContents(), ["As first told"]);
    assert.equal(await page.locator("#story-picker option").count(), 2);
  });
});
