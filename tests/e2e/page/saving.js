import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { GOAT, ORBIT } from "./texts.js";
import {
  downloaded,
  FIXTURES,
  holding,
  newDraft,
  notice,
  press,
  saved,
  settled,
  visit,
  withoutEngine,
} from "./visit.js";

describe("saving", () => {
  it("survives a crash of the tab", async (t) => {
    const { page, context, openTab } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await page.keyboard.type(" The end.");
    await saved(page);
    const tab = await context.newCDPSession(page);
    // A tab that has crashed sends no answer.
    tab.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    assert.equal(await (await openTab()).inputValue("#story"), `${GOAT} The end.`);
  });

  it("opens what the first format stored", async (t) => {
    const stored = JSON.parse(readFileSync(join(FIXTURES, "storage/version-1.json"), "utf8"));
    const { page, site } = await visit(t, { intercept: withoutEngine });
    await page.goto(`${site.url}www/icon.svg`);
    await page.evaluate(async ({ drafts, preferences }) => {
      localStorage.setItem("first-reader-preferences", JSON.stringify(preferences));
      indexedDB.deleteDatabase("first-reader");
      const request = indexedDB.open("first-reader", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("drafts", { keyPath: "id" });
        for (const draft of drafts) store.put(draft);
      };
      await new Promise((opened) => request.addEventListener("success", opened));
    }, stored);
    await page.goto(site.url);
    await holding(page, "#story", stored.drafts[0].text);
    assert.equal(await page.isChecked("#mark-adverb"), true);
    await page.selectOption("#draft-picker", { index: 1 });
    await holding(page, "#question", "When were you last late?");
  });

  it("gives each tab its own draft again after a reload", async (t) => {
    const { page, openTab } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await saved(page);
    const other = await openTab();
    await newDraft(other, ORBIT);
    await saved(other);
    await page.reload();
    await holding(page, "#story", GOAT);
  });

  it("carries an edit to another open tab", async (t) => {
    const { page, openTab } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    await saved(page);
    const other = await openTab();
    await other.fill("#story", ORBIT);
    await holding(page, "#story", ORBIT);
    await page.fill("#story", GOAT);
    await holding(other, "#story", GOAT);
    assert.equal(await other.locator("#draft-picker option").count(), 1);
  });

  it("keeps both versions when two tabs edit one draft before hearing of each other", async (t) => {
    const prepare = () => {
      BroadcastChannel.prototype.postMessage = () => {};
    };
    const { page, openTab } = await visit(t, { intercept: withoutEngine, prepare });
    await page.fill("#story", "The beginning.");
    await saved(page);
    const other = await openTab();
    await other.fill("#story", ORBIT);
    await saved(other);
    await page.fill("#story", GOAT);
    assert.match(await notice(page, "conflict"), /Both versions have been kept/);
    await saved(page);

    const third = await openTab();
    for (const [label, text] of [
      ["Draft 1", ORBIT],
      ["Draft 1 (second copy)", GOAT],
    ]) {
      await third.selectOption("#draft-picker", { label });
      assert.equal(await third.inputValue("#story"), text);
    }
  });

  it("works with storage blocked, and says that it is not saving", async (t) => {
    const prepare = () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
      if (isSecureContext) CacheStorage.prototype.open = async () => get();
      Object.defineProperty(navigator, "serviceWorker", { get });
    };
    const { page } = await visit(t, { prepare });
    assert.match(await notice(page, "saving"), /^Not saving: this browser/);
    await page.fill("#story", GOAT);
    assert.match(await settled(page), /Ahead of/);
    assert.equal(await page.innerText("#saving-status"), "Not saving");
    assert.equal(JSON.parse(await downloaded(page, () => press(page, "Back up"))).drafts[0].text, GOAT);
  });

  it("says when storage is full, and catches up when there is room", async (t) => {
    const { page, context, site } = await visit(t, { intercept: withoutEngine });
    const tab = await context.newCDPSession(page);
    const { origin } = new URL(site.url);
    await tab.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.fill("#story", GOAT);
    assert.match(await notice(page, "saving"), /storage is full/);

    await tab.send("Storage.overrideQuotaForOrigin", { origin });
    await page.keyboard.type("!");
    await saved(page);
    assert.equal(await page.locator(".notice").count(), 0);
    await page.reload();
    await holding(page, "#story", `${GOAT}!`);
  });
});
