import { h, setChoices } from "../lib/dom.js";
import { onDrop, pickFiles } from "../lib/files.js";
import { cleanPastes } from "../score/paste.js";
import { confirmed } from "../shell/confirm.js";
import { attempt } from "../shell/notices.js";
import { readStory } from "../shell/story-files.js";
import { nameOf, titleOf } from "../store/draft.js";

/** @import { Library } from "../store/library.js" */

/** @typedef {{ title: string, text: string }} Titled */

/** One of the two boxes, filled by typing, from a file or from a saved draft. */
export class Side {
  #name;
  #box;
  #title = "";
  #typed = false;
  #label;
  #saved;
  #changed;

  /**
   * @param {HTMLElement} parent
   * @param {"First" | "Second"} ordinal
   * @param {Library} library
   * @param {() => void} changed
   */
  constructor(parent, ordinal, library, changed) {
    const id = `${ordinal.toLowerCase()}-story`;
    this.#name = `${ordinal} story`;
    this.#changed = changed;
    this.#label = h("label", { for: id }, this.#name);
    this.#box = h("textarea", {
      id,
      class: "prose",
      rows: 9,
      dir: "auto",
      placeholder: "Paste or type a story, or drop a file here.",
    });
    this.#box.addEventListener("input", () => {
      this.#typed = true;
      this.#retitle("");
      changed();
    });
    cleanPastes(this.#box, (title) => this.#retitle(title));

    /** @param {File[]} files */
    const open = ([file]) => file && attempt("file", async () => this.#replace(await readStory(file)));
    this.#saved = h("select", { "aria-label": `Use a saved draft as the ${this.#name.toLowerCase()}` });
    this.#saved.addEventListener("change", () => {
      const draft = library.draft(this.#saved.value);
      this.#saved.value = "";
      if (draft) this.#replace({ title: titleOf(draft), text: draft.text });
    });
    const button = h(
      "button",
      { type: "button", click: async () => open(await pickFiles()) },
      "Open a file…",
    );
    const element = h(
      "div",
      { class: "side" },
      this.#label,
      this.#box,
      h("div", { class: "row" }, button, this.#saved),
    );
    onDrop(element, open);
    parent.append(element);
  }

  /** @returns {Titled} */
  get story() {
    return { title: this.#title || this.#name, text: this.#box.value };
  }

  /** Whether the box holds text that may exist nowhere else. */
  get typed() {
    return this.#typed && this.#box.value.trim() !== "";
  }

  /**
   * @param {Titled} story
   * @param {boolean} typed
   */
  set({ title, text }, typed = false) {
    this.#box.value = text;
    this.#typed = typed;
    this.#retitle(title);
    this.#changed();
  }

  /** @param {Library} library */
  offer(library) {
    const drafts = library.stories.flatMap(({ drafts }) => drafts).filter(({ text }) => text);
    const choices = drafts.map((draft) => ({
      value: draft.id,
      label: `${titleOf(draft)}, ${nameOf(draft)}`,
    }));
    setChoices(this.#saved, [{ value: "", label: "Use a saved draft…" }, ...choices], "");
  }

  /** @param {Titled} story */
  async #replace(story) {
    if (!this.typed || (await confirmed("Replace the text that you put in this box?", "Replace")))
      this.set(story);
  }

  /** @param {string} title */
  #retitle(title) {
    this.#title = title;
    this.#label.textContent = title && title !== this.#name ? `${this.#name}: ${title}` : this.#name;
  }
}
