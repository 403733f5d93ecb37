import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { GOAT, GOAT_RETOLD, ORBIT } from "./texts.js";
import { file, goTo, holding, notice, press, settled, upload, visit } from "./visit.js";

describe("a collection", () => {
  it("is ranked, searched and mapped, with bad files named and left out", async (t) => {
    const { page } = await visit(t);
    await page.fill("#story", GOAT);
    await page.fill("#title", "goat");
    await goTo(page, "Collection");
    await press(page, "Add my saved stories");
    const files = [
      file("orbit.txt", ORBIT),
      file("goose.md", GOAT_RETOLD),
      file("stub.txt", "Too short."),
      file("scan.pdf", "%PDF-1.4"),
    ];
    await upload(page, () => press(page, "Add files…"), files);
    await page.locator("#collection-status", { hasText: "Read 4 stories" }).waitFor();

    const scores = (await page.locator("#ranking td b").allTextContents()).map(Number);
    assert.equal(scores.length, 3);
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => b - a),
    );
    assert.match(await page.innerText("#ranking tbody tr:last-child"), /stub.*too short/s);
    assert.match(await page.innerText("#collection-problems"), /scan\.pdf.*PDF/);

    await page.selectOption("#nearest-to", { label: "goose" });
    assert.deepEqual(await page.locator("#nearest button").allTextContents(), ["goat", "orbit"]);
    assert.match(await page.innerText(".heat-rows"), /goat\n\d\. goose|goose\n\d\. goat/);

    for (const key of ["ArrowDown", "ArrowRight"]) await page.locator(".heat").press(key);
    assert.match(await page.innerText("#heat-map .readout"), /“\w+” and “\w+”: \d\.\d out of 5/);
    await page.locator("#nearest button").first().click();
    await holding(page, "#first-story", GOAT_RETOLD);
    await settled(page, "#comparison");
  });

  it("takes 200 stories, with progress, and can be cancelled and resumed", async (t) => {
    const { page } = await visit(t, { at: "#collection" });
    /** @param {number} length */
    const files = (length) =>
      Array.from({ length }, (_, i) =>
        file(`story ${i}.txt`, [GOAT, GOAT_RETOLD, ORBIT][i % 3].replace(/\w+ /, `Day ${i % 12}. $&`)),
      );
    await upload(page, () => press(page, "Add files…"), files(501));
    assert.match(await notice(page, "collection"), /up to 500 stories/);

    await upload(page, () => press(page, "Add files…"), files(200));
    await page.locator("#collection-status", { hasText: /Scoring: [1-9]\d* of 200/ }).waitFor();
    await press(page, "Cancel");
    assert.match(await settled(page, "#collection-view", "stopped"), /Stopped after scoring/);
    assert((await page.locator("#ranking tbody tr").count()) < 200);

    await press(page, "Carry on");
    await settled(page, "#collection-view");
    assert.equal(await page.locator("#ranking td b").count(), 200);
    assert.equal(await page.getAttribute(".heat canvas", "width"), "200");
  });
});
