import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { GOAT, ORBIT } from "./texts.js";
import { choose, downloaded, goTo, paste, SITE, settled, visit } from "./visit.js";

const SECRET = "Quillfeather";

describe("privacy", () => {
  it("asks its own origin for its own files, and sends nothing", async (t) => {
    const { page, site, requested } = await visit(t, { serviceWorkers: "allow" });
    await page.locator("#story").selectText();
    await paste(page, { "text/plain": `${SECRET} told me this. ${GOAT}` });
    await page.fill("#title", SECRET);
    await page.fill("#question", `Who is ${SECRET}?`);
    assert.match(await settled(page), /Ahead of \d+%/);
    await downloaded(page, () => choose(page, "Export", "HTML"));
    await goTo(page, "Compare");
    await page.fill("#first-story", `${SECRET} told me this. ${GOAT}`);
    await page.fill("#second-story", ORBIT);
    assert.match(await settled(page, "#comparison"), /\d\.\d out of 5/);

    assert(
      requested.some((url) => url.endsWith(".frm")),
      "the requests were recorded",
    );
    assert.deepEqual(
      requested.filter((url) => !url.replace(/^blob:/, "").startsWith(new URL(site.url).origin)),
      [],
    );
    for (const { method, url, body } of site.requests) {
      assert.deepEqual([method, body], ["GET", ""]);
      assert(existsSync(join(SITE, url.replace("/stories/", ""))), `${url} is not a file of the site`);
    }
    assert(!JSON.stringify([site.requests, requested, page.url(), await page.title()]).includes(SECRET));

    const policy = String(await page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content"));
    assert.match(policy, /^default-src 'none';/);
    const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
    assert.deepEqual(new Set(sources), new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
  });
});
