import { messageOf } from "../lib/format.js";
import { ask, assess, codeOf, getEngine, isRefusal } from "../shell/engine.js";
import { readStory } from "../shell/story-files.js";

/** @import { Assessment, Survey } from "../../pkg/index.js" */

/**
 * @typedef {object} Member
 * @property {string} title
 * @property {string} text
 * @property {string} [question]
 * @property {string} [audience]
 * @property {Assessment} [assessment]
 * @property {string} [problem] why it has no assessment
 */

/** Pairs grow with the square of this. */
const MOST_STORIES = 500;
/** Failures that say nothing of the file, and after which the reading can resume. */
const PASSING = ["download_failed", "crashed", "outdated"];

/** Many stories and what is known of them so far. Cancelled work picks up where it stopped. */
export class Collection {
  /** @type {Member[]} */
  members = [];
  /** @type {string[]} why files could not be opened */
  unreadable = [];
  /** @type {Survey | undefined} */
  survey;
  /** @type {File[]} */
  #unopened = [];

  get size() {
    return this.members.length + this.#unopened.length + this.unreadable.length;
  }

  /** @param {(File | Member)[]} additions */
  add(additions) {
    if (this.size + additions.length > MOST_STORIES) {
      throw new Error(
        `A collection holds up to ${MOST_STORIES} stories, and these would make ${this.size + additions.length}. Add fewer, or clear it first.`,
      );
    }
    for (const addition of additions) {
      if (addition instanceof File) this.#unopened.push(addition);
      else this.#admit(addition);
    }
  }

  /** The members, best first, then those without a score. */
  get ranked() {
    /** @param {Member} member */
    const score = ({ assessment }) => assessment?.quality.score ?? 0;
    return this.members
      .filter((member) => member.assessment ?? member.problem)
      .sort((a, b) => score(b) - score(a));
  }

  /**
   * Opens the files, scores each story and rates every pair.
   * @param {AbortSignal} signal
   * @param {(stage: string, done: number, total: number) => void} report
   */
  async read(signal, report) {
    for (const [i, file] of [...this.#unopened].entries()) {
      report("Opening files", i, i + this.#unopened.length);
      const story = await readStory(file).catch((error) => {
        if (PASSING.includes(codeOf(error.cause))) throw error;
        return messageOf(error);
      });
      signal.throwIfAborted();
      this.#unopened.shift();
      if (typeof story === "string") this.unreadable.push(story);
      else this.#admit(story);
    }
    report("Waiting for the reader", 0, 0);
    await ask(getEngine(), signal, async () => {});
    for (const [i, member] of this.members.entries()) {
      if (member.assessment) continue;
      report("Scoring", i, this.members.length);
      try {
        member.assessment = await assess(member, signal);
        member.problem = undefined;
      } catch (error) {
        signal.throwIfAborted();
        if (!isRefusal(error)) throw error;
        member.problem = messageOf(error);
      }
    }
    if (this.members.length < 2) return;
    /** @param {{ done: number, total: number }} progress */
    const onProgress = ({ done, total }) => signal.aborted || report("Comparing", done, total);
    const texts = this.members.map(({ text }) => text);
    this.survey ??= await ask(getEngine(), signal, (engine) => engine.survey(texts, { signal, onProgress }));
  }

  /** @param {Member} member */
  #admit({ title, text, question, audience }) {
    if (this.members.some((held) => held.text === text && held.title === title)) return;
    this.members.push({ title, text, question, audience });
    this.survey = undefined;
  }
}
