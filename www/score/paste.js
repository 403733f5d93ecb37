// Pasting is the browser's own, with two exceptions that make a paste read as its file would.
// Both edit through `execCommand`: deprecated, yet the only way that Undo can take back.

import { getTools } from "../shell/engine.js";

/** Word puts these into the plain text that it copies, and marks them only in the HTML. */
const NOT_PROSE = /mso-element:\s*(footnote|endnote|comment)|<del[\s>]/i;
const RECOGNISABLE_OPENING = 24;

/**
 * @param {string} name
 * @param {string} content
 * @returns the document, or nothing if it cannot be read, in which case the paste stands as it is
 */
const imported = (name, content) =>
  getTools()
    .then((tools) => tools.readFile(name, new TextEncoder().encode(content)))
    .catch(() => undefined);

/**
 * @param {HTMLTextAreaElement} box
 * @param {(title: string) => void} takeTitle
 */
async function liftTitle(box, takeTitle) {
  const pasted = box.value;
  const story = await imported("paste.txt", pasted);
  if (!story?.title || box.value !== pasted || document.activeElement !== box) return;
  const start = pasted.indexOf(story.text.slice(0, RECOGNISABLE_OPENING), story.title.length);
  if (start < 0) return;
  box.setSelectionRange(0, start);
  document.execCommand("delete");
  takeTitle(story.title);
}

/**
 * Leaves footnotes, comments and tracked deletions out of a paste, and takes the title line off a
 * whole story.
 * @param {HTMLTextAreaElement} box
 * @param {(title: string) => void} takeTitle
 */
export function cleanPastes(box, takeTitle) {
  box.addEventListener("paste", async (event) => {
    const whole = box.selectionEnd - box.selectionStart === box.value.length;
    const [html, plain] = ["html", "plain"].map((type) => event.clipboardData?.getData(`text/${type}`) ?? "");
    if (NOT_PROSE.test(html)) {
      event.preventDefault();
      const story = await imported("paste.html", html);
      box.focus();
      document.execCommand(
        "insertText",
        false,
        story ? [story.title, story.text].filter(Boolean).join("\n\n") : plain,
      );
    }
    // The browser's own paste follows this event.
    if (whole) setTimeout(() => liftTitle(box, takeTitle));
  });
}
