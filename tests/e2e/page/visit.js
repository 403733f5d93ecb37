// A browser, a server for dist/, and the steps that the page's tests share.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after } from "node:test";
import { launch } from "../support/browser.js";
import { ROOT, serve } from "../support/server.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { Intercept } from "../support/server.js" */

export const SITE = process.env.SITE ?? join(ROOT, "dist");
export const FIXTURES = join(ROOT, "tests/fixtures");
const PATIENCE_MS = 120_000;

const shared = await launch();
after(() => shared.close());

/** @type {Intercept} Holds the engine back for ever, for tests that need no estimate. */
export const withoutEngine = (path) => (/quality-\w+\.frm$/.test(path) ? true : undefined);

/**
 * Opens the page under a sub-path, as a first-time visitor. An uncaught error or a breach of the
 * Content-Security-Policy fails the test.
 * @param {TestContext} t
 * @param {{ at?: string, intercept?: Intercept, prepare?: () => void, browser?: typeof shared }
 *   & BrowserContextOptions} options `prepare` runs in the page before its own scripts
 */
export async function visit(t, { at = "", intercept, prepare, browser = shared, ...options } = {}) {
  const site = await serve({ root: SITE, base: "/stories/", intercept });
  const context = await browser.newContext({
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  /** @type {string[]} */
  const requested = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on("request", (request) => requested.push(request.url()));
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await context.addInitScript(prepare);

  const openTab = async () => {
    const tab = await context.newPage();
    await tab.goto(site.url + at);
    await tab.locator("nav [aria-current]").waitFor();
    return tab;
  };
  return { page: await openTab(), openTab, site, context, requested };
}

/**
 * Waits for a result's place to reach a state, and gives its text.
 * @param {Page} page
 * @param {string} selector
 * @param {string} state
 */
export const settled = (page, selector = "#estimate", state = "ready") =>
  page.locator(`${selector}[data-state=${state}]`).innerText();

/** @param {Page} page */
export async function score(page) {
  await settled(page);
  return Number(await page.locator("#estimate .score").innerText());
}

/** @param {Page} page */
export const saved = (page) =>
  page.locator("#saving-status[data-state=saved]", { hasText: "Saved" }).waitFor({ state: "attached" });

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {string} name
 */
export const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

/**
 * @param {Page} page
 * @param {string} menu
 * @param {string} item or a part of it
 */
export async function choose(page, menu, item) {
  await page.locator("summary:visible", { hasText: menu }).click();
  await page.getByRole("button", { name: item }).click();
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function newDraft(page, text) {
  await choose(page, "New draft", "revise a copy");
  await page.fill("#story", text);
}

/**
 * @param {Page} page
 * @param {string} topic
 */
export const notice = (page, topic) => page.locator(`.notice[data-topic=${topic}] p`).innerText();

/**
 * @param {string} name
 * @param {string | Buffer} content
 */
export const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/**
 * Answers the file dialog that `action` opens.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @param {string | ReturnType<typeof file>[]} files
 */
export async function upload(page, action, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(files);
}

/**
 * The text of the file that `action` downloads.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

/**
 * @param {Page} page
 * @param {string} selector of a text box
 * @param {string} text that it will come to hold
 */
export const holding = (page, selector, text) =>
  page.waitForFunction(
    ([selector, text]) =>
      /** @type {HTMLInputElement | null} */ (document.querySelector(selector))?.value === text,
    [selector, text],
  );

/**
 * Pastes through the real clipboard.
 * @param {Page} page
 * @param {Record<string, string>} flavours by media type
 */
export async function paste(page, flavours) {
  await page.evaluate((flavours) => {
    /** @param {ClipboardEvent} event */
    const copy = (event) => {
      for (const [type, data] of Object.entries(flavours)) event.clipboardData?.setData(type, data);
      event.preventDefault();
    };
    document.addEventListener("copy", copy, { once: true });
    document.execCommand("copy");
  }, flavours);
  await page.keyboard.press("ControlOrMeta+v");
}
