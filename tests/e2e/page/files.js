import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "node:test";
import { GOAT, ORBIT } from "./texts.js";
import { choose, FIXTURES, file, holding, notice, paste, upload, visit, withoutEngine } from "./visit.js";

/** @import { Page } from "playwright-core" */

const SAME = join(FIXTURES, "import/same");

/** @param {string} text */
const words = (text) => text.match(/\p{L}+/gu)?.join(" ");

/**
 * @param {Page} page
 * @param {Parameters<typeof upload>[2]} files
 */
const open = (page, files) => upload(page, () => choose(page, "New story", "Open a file…"), files);

/**
 * @param {Page} page
 * @param {Record<string, string>} files by name
 */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("#story", "drop", { dataTransfer });
}

describe("files and pastes", () => {
  it("give the same story from every format, each as a story of its own", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    const stories = new Set();
    for (const [i, name] of (await readdir(SAME)).entries()) {
      await open(page, join(SAME, name));
      await page
        .locator("#story-picker option", { hasText: "The Last Ferry" })
        .nth(i)
        .waitFor({ state: "attached" });
      stories.add(words(await page.inputValue("#story")));
    }
    assert.equal(stories.size, 1);
    assert.match([...stories][0], /^Zoë reached the pier at ten .* slid away$/);
  });

  it("are refused with the cause, leaving the open story alone", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await page.fill("#story", GOAT);
    for (const [files, cause] of /** @type {[Parameters<typeof upload>[2], RegExp][]} */ ([
      [[file("scan.pdf", "%PDF-1.4")], /scan\.pdf.*PDF/],
      [[file("cut.docx", "PK\x03\x04 cut short")], /cut\.docx.*damaged/],
      [[file("huge.txt", Buffer.alloc(22e6, "a "))], /huge\.txt.*20 MB/],
      [join(FIXTURES, "import/refused/old.doc"), /old\.doc.*\.docx/],
      [join(FIXTURES, "import/refused/protected.docx"), /password/],
    ])) {
      await open(page, files);
      assert.match(await notice(page, "file"), cause);
    }
    assert.equal(await page.inputValue("#story"), GOAT);
  });

  it("can be dropped, one as a story and many as a collection, or opened as the next draft", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await drop(page, { "goat.txt": GOAT.replaceAll("\n", "\r\n") });
    await holding(page, "#story", GOAT);
    await upload(page, () => choose(page, "New draft", "as the next draft"), [
      file("later.txt", Buffer.from(`\uFEFF${ORBIT}`, "utf16le")),
    ]);
    await holding(page, "#story", ORBIT);
    assert.deepEqual(await page.locator("#draft-picker option").allTextContents(), ["Draft 1", "Draft 2"]);
    await drop(page, { "a.txt": GOAT, "b.txt": ORBIT });
    await page.locator("#collection-view[data-state=loading]").waitFor();
  });

  it("leave Word's footnotes, comments and title out of a paste, which can be undone", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await choose(page, "New story", "blank page");
    const html = await readFile(join(SAME, "word-paste.html"), "utf8");
    await paste(page, {
      "text/html": html,
      "text/plain": "The Last Ferry\nZoë reached the pier at nineten[1]",
    });
    await holding(page, "#title", "The Last Ferry");
    const story = await page.inputValue("#story");
    assert.match(story, /^Zoë reached the pier at ten—.*slid away\.$/s);
    assert.doesNotMatch(story, /\[/);
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await page.inputValue("#story"), `The Last Ferry\n\n${story}`);
  });

  it("lose no line of a paste into a story, and no title that was typed", async (t) => {
    const { page } = await visit(t, { intercept: withoutEngine });
    await choose(page, "New story", "blank page");
    await page.fill("#title", "Mine");
    await page.focus("#story");
    await paste(page, { "text/plain": `Chapter One\n\n${GOAT}` });
    await holding(page, "#story", GOAT);
    assert.equal(await page.inputValue("#title"), "Mine");

    await page.keyboard.press("ControlOrMeta+End");
    const html = "<p>Chapter Two</p><p>Three Years Later</p><p>She came<del> not</del> back.</p>";
    await paste(page, { "text/html": html, "text/plain": "She came not back." });
    await holding(page, "#story", `${GOAT}Chapter Two\n\nThree Years Later\n\nShe came back.`);
  });
});
