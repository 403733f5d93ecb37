import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { GOAT, ORBIT } from "./texts.js";
import { goTo, holding, notice, press, SITE, saved, settled, visit, withoutEngine } from "./visit.js";

/** @import { Page } from "playwright-core" */
/** @import { Intercept } from "../support/server.js" */

/** A next release, in which both a page and a script have changed. */
const NEXT = new Map([
  ["index.html", readFileSync(join(SITE, "index.html"), "utf8").replace("<h1>First", "<h1>Second")],
  [
    "www/main.js",
    `${readFileSync(join(SITE, "www/main.js"), "utf8")}\ndocument.body.dataset.release = "next";`,
  ],
]);
/** @param {string} text */
const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;
const HASHES = Object.fromEntries([...NEXT].map(([path, text]) => [path, hashOf(text)]));

/**
 * @param {string} [late] a file that the deployment has not replaced yet
 * @returns {Intercept}
 */
const deployed = (late) => (path, body, response) => {
  if (path === "release.js")
    return `${body}\nRELEASE.id = "next"; Object.assign(RELEASE.files, ${JSON.stringify(HASHES)});`;
  return (path === late ? undefined : NEXT.get(path)) ?? withoutEngine(path, body, response);
};

/** @param {Page} page */
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** @param {Page} page */
async function running(page) {
  await page.locator("nav [aria-current]").waitFor();
  return [await page.innerText("h1"), await page.getAttribute("body", "data-release")];
}

/** @param {Page} page gives the state in which the newly found release ends up */
const checkForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const found = registration.installing ?? registration.waiting;
    while (found?.state === "installing")
      await new Promise((changed) => found.addEventListener("statechange", changed));
    return found?.state;
  });

/**
 * A new service worker takes over once the old one has been shut down for idleness, which a debugger prevents.
 * @param {import("node:test").TestContext} t
 * @param {Page} page
 */
async function letWorkersIdle(t, page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  const timer = setInterval(() => devtools.send("ServiceWorker.stopAllWorkers").catch(() => {}), 10_000);
  t.after(() => clearInterval(timer));
}

describe("releases", () => {
  it("work offline after the first visit", async (t) => {
    const { page, site, context } = await visit(t, { serviceWorkers: "allow" });
    await settled(page);
    await kept(page);
    site.close();
    await context.setOffline(true);

    await page.reload();
    await page.fill("#story", GOAT);
    assert.match(await settled(page), /Ahead of/);
    assert.match(await page.innerText("#stats"), /^\d\d words/);
    await goTo(page, "Compare");
    await press(page, "Try an example");
    await settled(page, "#comparison");
  });

  it("bring their new weights, so that the page still works offline", async (t) => {
    const { page, site, context } = await visit(t, { serviceWorkers: "allow" });
    await settled(page);
    await kept(page);
    const manifest = readFileSync(join(SITE, "pkg/manifest.js"), "utf8");
    const [old] = manifest.match(/quality-\w+\.frm/) ?? [""];
    const renamed = (/** @type {unknown} */ text) => String(text).replace(old, "quality-next.frm");
    site.intercept = (path, body) =>
      ({
        "release.js": `${renamed(body).replace(hashOf(manifest), hashOf(renamed(manifest)))}RELEASE.id = "next";`,
        "pkg/manifest.js": renamed(manifest),
        "pkg/build/quality-next.frm": readFileSync(join(SITE, "pkg/build", old)),
      })[path];
    assert.equal(await checkForRelease(page), "installed");
    site.close();
    await context.setOffline(true);

    await letWorkersIdle(t, page);
    await Promise.all([page.waitForEvent("load"), press(page, "Update now")]);
    assert.match(await page.evaluate(async () => (await fetch("pkg/manifest.js")).text()), /quality-next/);
    assert.match(await settled(page), /Ahead of/);
  });

  it("replace each other whole, in every tab, when the writer agrees", async (t) => {
    const { page, site, openTab } = await visit(t, { serviceWorkers: "allow", intercept: withoutEngine });
    await page.fill("#story", ORBIT);
    await saved(page);
    await kept(page);

    site.intercept = deployed("www/main.js");
    assert.equal(await checkForRelease(page), "redundant", "a half-deployed release is not taken");
    site.intercept = deployed();
    assert.equal(await checkForRelease(page), "installed");
    assert.match(await notice(page, "release"), /new version/);
    const other = await openTab();
    assert.deepEqual(await running(other), ["First Reader", null]);
    await notice(other, "release");

    await letWorkersIdle(t, page);
    await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), press(page, "Update now")]);
    for (const tab of [page, other]) {
      await holding(tab, "#story", ORBIT);
      assert.deepEqual(await running(tab), ["Second Reader", "next"]);
    }
    await kept(page);
    const stores = await page.evaluate(() => caches.keys());
    assert.deepEqual(
      stores.filter((name) => name.startsWith("firstreader-page")),
      [`firstreader-page ${site.url} next`],
    );
  });

  it("are taken up unasked by a lone tab that reloads", async (t) => {
    const { page, site } = await visit(t, { serviceWorkers: "allow", intercept: withoutEngine });
    await kept(page);
    site.intercept = deployed();
    await checkForRelease(page);
    await letWorkersIdle(t, page);
    await page.reload();
    await page.locator("body[data-release=next] h1", { hasText: "Second Reader" }).waitFor();
  });
});
