import * as database from "./database.js";
import { newDraft, newId, nextName, storiesOf } from "./draft.js";
import { preference, setPreference, setTabMemory, tabMemory } from "./preferences.js";

/** @import { Draft } from "./draft.js" */

/** A reloaded tab opens its own draft again, and a new tab the last one opened anywhere. @param {Draft} draft */
function rememberOpen({ id }) {
  setTabMemory("draft", id);
  setPreference("open-draft", id);
}

/**
 * The writer's drafts, and which one is open. They live in memory, so the page works without
 * storage; every edit is saved behind the typing and told to the other tabs.
 *
 * Fires `change` after anything changes, and `conflict` when two tabs edited one draft.
 */
export class Library extends EventTarget {
  /** @type {"blocked" | "full" | undefined} why saving fails */
  problem;
  /** The open draft. */
  current = newDraft();
  /** @type {Set<Draft>} */
  #drafts = new Set();
  /** @type {Map<Draft, symbol>} the newest edit of each draft that is not stored yet */
  #unsaved = new Map();
  /** @type {Promise<boolean> | undefined} */
  #persisting;
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel("first-reader");

  /** @param {Partial<Draft>} welcome what to open when nothing is stored */
  async load(welcome) {
    this.#tabs.onmessage = ({ data }) => this.#enqueue(() => this.#reread(data));
    await this.#enqueue(async () => {
      this.#drafts = new Set(await database.readAll());
    });
    const last =
      this.draft(tabMemory().draft) ?? this.draft(preference("open-draft")) ?? this.stories[0]?.latest;
    if (last) this.open(last);
    else this.begin(welcome);
  }

  get stories() {
    return storiesOf(this.#drafts);
  }

  /** The drafts of the open story, oldest first. */
  get siblings() {
    return this.stories.find(({ id }) => id === this.current.story)?.drafts ?? [];
  }

  /** Every draft but an untouched blank or example. */
  get kept() {
    return [...this.#drafts].filter((draft) => this.#isKept(draft));
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string | undefined} id */
  draft(id) {
    return [...this.#drafts].find((draft) => draft.id === id);
  }

  /** @param {Draft} draft */
  open(draft) {
    if (!this.#isKept(this.current)) this.#drafts.delete(this.current);
    this.#drafts.add(draft);
    this.current = draft;
    if (this.#isKept(draft)) rememberOpen(draft);
    this.#changed();
  }

  /**
   * Opens a new story, which is kept from its first edit.
   * @param {Partial<Draft>} fields
   */
  begin(fields = {}) {
    this.open(newDraft(fields));
  }

  /**
   * Keeps a new draft.
   * @param {Partial<Draft>} fields
   */
  add(fields) {
    const draft = newDraft(fields);
    this.#drafts.add(draft);
    this.#keep(draft);
    return draft;
  }

  /**
   * Keeps the open draft as it is, and opens a copy to revise.
   * @param {Partial<Draft>} changes
   */
  revise(changes = {}) {
    const { story, title, question, audience, text } = this.current;
    if (!this.#isKept(this.current)) this.#keep(this.current);
    this.open(
      this.add({ story, title, question, audience, text, name: nextName(this.siblings), ...changes }),
    );
  }

  /**
   * @param {Draft} draft
   * @param {Partial<Draft>} changes
   */
  edit(draft, changes) {
    Object.assign(draft, changes, { updated: Date.now() });
    this.#keep(draft);
    this.#changed();
  }

  /** @param {Draft[]} drafts */
  remove(drafts) {
    return this.#delete(drafts, database.remove);
  }

  erase() {
    return this.#delete([...this.#drafts], database.clear);
  }

  /** Resolves when every save so far has succeeded or failed. */
  settled() {
    return this.#queue;
  }

  /** @param {Draft} draft */
  #isKept(draft) {
    return draft.revision !== "" || this.#unsaved.has(draft);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Storage is touched by one task at a time, so that a reread never crosses a save.
   * @param {() => Promise<void>} task
   */
  #enqueue(task) {
    this.#queue = this.#queue
      .then(task)
      .catch((error) => {
        this.problem = error?.name === "QuotaExceededError" ? "full" : "blocked";
      })
      .then(() => this.#changed());
    return this.#queue;
  }

  /** @param {Draft} draft */
  #keep(draft) {
    this.#unsaved.set(draft, Symbol());
    this.#enqueue(async () => {
      for (const [unsaved, edit] of [...this.#unsaved]) await this.#save(unsaved, edit);
      if (!this.hasUnsaved) this.problem = undefined;
    });
  }

  /**
   * @param {Draft} draft
   * @param {symbol} edit
   */
  async #save(draft, edit) {
    const revision = newId();
    while (!(await database.write({ ...draft, revision }, draft.revision))) {
      // Another tab saved first. Its text keeps the id, and this one becomes a draft of its own.
      const theirs = draft.id;
      Object.assign(draft, { id: newId(), name: `${draft.name} (second copy)`, revision: "" });
      await this.#reread([theirs]);
      this.dispatchEvent(new Event("conflict"));
    }
    if (draft === this.current && !draft.revision) rememberOpen(draft);
    // Otherwise a browser that is short of space may clear the drafts. Its answer changes nothing here.
    this.#persisting ??= navigator.storage?.persist?.().catch(() => false);
    draft.revision = revision;
    if (this.#unsaved.get(draft) === edit) this.#unsaved.delete(draft);
    this.#tabs.postMessage([draft.id]);
  }

  /**
   * Takes up what another tab did, except to a draft with edits of its own to save.
   * @param {string[]} ids
   */
  async #reread(ids) {
    for (const id of ids) {
      const stored = await database.read(id);
      const held = this.draft(id);
      if (held && this.#unsaved.has(held)) continue;
      if (stored) this.#drafts.add(Object.assign(held ?? stored, stored));
      else if (held) this.#forget([held]);
    }
  }

  /**
   * @param {Draft[]} drafts
   * @param {(ids: string[]) => Promise<unknown>} unstore
   */
  #delete(drafts, unstore) {
    this.#forget(drafts);
    return this.#enqueue(async () => {
      const ids = drafts.map((draft) => draft.id);
      await unstore(ids);
      this.#tabs.postMessage(ids);
    });
  }

  /** @param {Draft[]} drafts */
  #forget(drafts) {
    for (const draft of drafts) {
      this.#drafts.delete(draft);
      this.#unsaved.delete(draft);
    }
    if (!this.#drafts.has(this.current))
      this.open(this.siblings.at(-1) ?? this.stories[0]?.latest ?? newDraft());
  }
}
