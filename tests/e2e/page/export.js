import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { GOAT } from "./texts.js";
import { choose, downloaded, goTo, notice, press, score, settled, visit, withoutEngine } from "./visit.js";

const MARKUP = '</title></style><img src="x" onerror="alert(1)"><script>alert(2)</script>';

describe("exports", () => {
  it("keep markup and formulas as text, in a report that stands alone", async (t) => {
    const { page, context, requested } = await visit(t);
    await page.fill("#story", `=SUM(1,2) is what he wrote. ${GOAT} ${MARKUP}`);
    await page.fill("#title", MARKUP);
    await page.fill("#question", '@cmd|"calc"');
    const shown = await score(page);
    assert.equal(await page.locator("main :is(img, script)").count(), 0);

    const csv = await downloaded(page, () => choose(page, "Export", "CSV"));
    assert.match(csv, /^\uFEFF"title","draft","question","words","score"/);
    assert(csv.includes(`"'=SUM(1,2) is`) && csv.includes(`"'@cmd|""calc"""`), csv);

    const html = await downloaded(page, () => choose(page, "Export", "HTML"));
    const report = await context.newPage();
    requested.length = 0;
    await report.setContent(html);
    await report.emulateMedia({ media: "print" });
    assert.equal(await report.title(), MARKUP);
    assert((await report.innerText(".prose")).endsWith(MARKUP));
    assert.equal(Number(await report.innerText(".score")), shown);
    assert.equal(await report.locator("img, script, button, link").count(), 0);
    assert.deepEqual(requested, []);
  });

  it("cover a comparison and a collection", async (t) => {
    const { page } = await visit(t, { at: "#compare" });
    await press(page, "Try an example");
    await settled(page, "#comparison");
    const { comparison } = JSON.parse(await downloaded(page, () => choose(page, "Export", "JSON")));
    assert.equal(comparison.similarity.toFixed(1), await page.innerText("#comparison .score"));
    assert.match(
      await downloaded(page, () => choose(page, "Export", "HTML")),
      /Matching sentences.*ferryman.*taxi/s,
    );

    await goTo(page, "Collection");
    await press(page, "Try the examples");
    await settled(page, "#collection-view");
    const rows = (await downloaded(page, () => choose(page, "Export", "CSV"))).trim().split("\r\n");
    assert.equal(rows.length, 4);
    assert.match(rows[0], /"similarity to Night Fare"$/);
    assert.match(rows[3], /^"Night Fare",.*,5$/);
  });

  it("wait for an up-to-date result", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await choose(page, "Export", "JSON");
    assert.match(await notice(page, "export"), /no up-to-date result/);
  });
});
