// The assessment's names, in a writer's words.

/** @import { Assessment } from "../../pkg/index.js" */

/** @type {[keyof Assessment["aspects"], string, string][]} key, name and meaning */
export const ASPECTS = [
  ["engagement", "Engagement", "Makes you want to read on"],
  ["coherence", "Coherence", "Clear what happens, and why"],
  ["emotion", "Emotion", "Makes you feel something"],
  ["prose", "Prose", "Sentences, word choice and voice"],
  ["ending", "Ending", "Pays off, surprises or lingers"],
];

/** @type {Record<string, { stories: string, place: string }>} */
export const AUDIENCES = {
  answers: {
    stories: "stories told in answer to questions on Reddit’s r/AskReddit",
    place: "as an answer on r/AskReddit",
  },
  prompts: {
    stories: "stories written for Reddit’s r/WritingPrompts",
    place: "under a front-page prompt on r/WritingPrompts",
  },
  forum: {
    stories: "stories posted under their own titles on Reddit",
    place: "under its own title in a Reddit story forum",
  },
};

/** @type {Record<string, string>} */
export const GENRES = {
  anecdote: "a personal anecdote",
  fiction: "general fiction",
  speculative: "science fiction or fantasy",
  horror: "horror",
  joke: "a joke or comic sketch",
  tale: "a traditional tale",
};

/**
 * The share of real stories that score lower. No sample can show that it is none or all of them.
 * @param {Assessment["quality"]} quality
 */
export const standing = ({ percentile }) => Math.min(99, Math.max(1, Math.round(percentile)));
