// Every feature that has no peer, through the package, on a short text and a long one. It runs in the benchmark's page.

import { strToU8, zipSync } from "../node_modules/fflate/esm/browser.js";
import { createEngine, createTools } from "../pkg/index.js";
import { edit, story } from "./stories.js";
import { head, median, time } from "./timing.js";

const LENGTHS = [400, 20_000];
const ROUNDS = 3;

/** @type {(text: string, before: string, after: string) => string} */
const wrap = (text, before, after) => text.replace(/.+/g, (paragraph) => before + paragraph + after);

/** A text as each kind of file. @type {Record<string, (text: string) => Uint8Array>} */
const FILES = {
  txt: strToU8,
  md: (text) => strToU8(text.replace(/\bthe (\w+)/g, "the *$1*")),
  html: (text) => strToU8(`<html><body>${wrap(text, "<p><span>", "</span></p>")}</body></html>`),
  rtf: (text) => strToU8(`{\\rtf1\\ansi ${wrap(text, "{\\f0 ", "}\\par")}}`),
  docx(text) {
    const body = wrap(text, "<w:p><w:r><w:t>", "</w:t></w:r></w:p>");
    return zipSync({ "word/document.xml": strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
  },
  odt: (text) =>
    zipSync({ "content.xml": strToU8(`<office:text>${wrap(text, "<text:p>", "</text:p>")}</office:text>`) }),
};

/** Texts to assess, and files to open. @type {Record<string, string | Uint8Array<ArrayBuffer>>} */
const ODD = {
  "a word of 50,000 letters": "a".repeat(50_000),
  "400 words with one of 50,000 letters": `${story(400)} ${"a".repeat(50_000)}`,
  "400 words with no sentence end": story(400).replace(/[^\w ]/g, ""),
  "100,000 emoji": "🙂 ".repeat(100_000),
  "100,000 characters of Chinese": "他走进房间，关上门。".repeat(10_000),
  "4,000,000 words": "word ".repeat(4_000_000),
  "200,000 nested tags.html": Uint8Array.from(strToU8(`${"<div>".repeat(200_000)}Deep.`)),
  "200,000 nested quotes.md": Uint8Array.from(strToU8(`${"> ".repeat(200_000)}Deep.`)),
  "unzips to 110 MB.docx": Uint8Array.from(
    zipSync({ "word/document.xml": new Uint8Array(110e6) }, { level: 1 }),
  ),
};

/** @param {(line: string) => void} print */
export async function features(print) {
  const [tools, engine] = [await createTools(), await createEngine({ backend: "cpu" })];
  /** Each prepares its input, and gives the work to time. @type {[string, (text: string) => Promise<() => Promise<unknown>>][]} */
  const jobs = [
    ["statistics", async (text) => () => tools.stats(text)],
    ["craft marks", async (text) => () => tools.inspect(text)],
    [
      "diff with a light edit",
      async (text, other = edit(edit(text))) =>
        () =>
          tools.diff(text, other),
    ],
    [
      "diff with another story",
      async (text, other = story(text.split(/\s+/).length)) =>
        () =>
          tools.diff(text, other),
    ],
    [
      "assess after an edit, with every passage's effect",
      (text) => engine.assess({ story: text }).then(() => () => engine.assess({ story: edit(text) })),
    ],
    [
      "compare with an edited draft, with links",
      (text) => engine.assess({ story: text }).then(() => () => engine.compare(text, edit(text))),
    ],
  ];
  for (const [kind, save] of Object.entries(FILES)) {
    const open = async (/** @type {string} */ text) => {
      const bytes = Uint8Array.from(save(text));
      return () => tools.readFile(`story.${kind}`, bytes);
    };
    jobs.push([`open a .${kind} file`, open]);
  }

  // The edits must not take the long text past the limit.
  const texts = LENGTHS.map((length) => story(length - 4));
  print(head("median ms", ...LENGTHS.map((length) => `${length.toLocaleString("en")} words`)));
  for (const [name, prepare] of jobs) {
    const cells = [];
    for (const text of texts) {
      const times = [];
      while (times.length < ROUNDS) times.push(await time(await prepare(text)));
      cells.push(median(times).toFixed(1));
    }
    print(`| ${name} | ${cells.join(" | ")} |`);
  }
  print(head("odd input", "ms", "outcome"));
  for (const [name, input] of Object.entries(ODD)) {
    const work =
      typeof input === "string" ? () => engine.assess({ story: input }) : () => tools.readFile(name, input);
    let outcome = "a result";
    const elapsed = await time(() => work().catch(({ code }) => (outcome = `\`${code}\``)));
    print(`| ${name} | ${elapsed.toFixed(0)} | ${outcome} |`);
  }
  tools.close();
  engine.close();
}
