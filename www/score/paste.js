// Pasting is the browser's own, with two exceptions that make a paste read as its file would.
// Both edit through `execCommand`: deprecated, yet the only way that Undo can take back.

import { getTools } from "../shell/engine.js";
import { notify } from "../shell/notices.js";

/** Word puts these into the plain text that it copies, and marks them only in the HTML. */
const NOT_PROSE = /mso-element:\s*(footnote|endnote|comment)|<del[\s>]/i;
const RECOGNISABLE_OPENING = 24;
/** Put before a paste, so that the importer takes none of its lines for a title. */
const LEAD = "It goes on.";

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
      const { value, selectionStart, selectionEnd } = box;
      const story = await imported("paste.html", `<p>${LEAD}</p>${html}`);
      if (box.value !== value || !box.offsetParent) {
        return notify("paste", "The page changed before your paste was ready. Please paste it again.");
      }
      box.focus();
      box.setSelectionRange(selectionStart, selectionEnd);
      document.execCommand("insertText", false, story?.text.slice(LEAD.length).trimStart() || plain);
    }
    // The browser's own paste follows this event.
    if (whole) setTimeout(() => liftTitle(box, takeTitle));
  });
}
