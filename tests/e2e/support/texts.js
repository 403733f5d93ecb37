/** As short as can be scored. */
export const STORY =
  "The ferry was late, and so Mara sat down on the wall with her father's coat over her knees. " +
  "She had meant to give it away in town. In the pocket she found two tickets for the same crossing, " +
  "bought a week before he died. When the boat came she took them both aboard.";

export const RETELLING = "A woman finds ferry tickets in her dead father's coat and makes the crossing.";

export const UNRELATED = "The committee met on Tuesday and agreed to raise the price of parking by a tenth.";

/**
 * A story of 55 words a paragraph, no two paragraphs alike.
 * @param {number} paragraphs
 */
export function longStory(paragraphs) {
  return Array.from({ length: paragraphs }, (_, index) => STORY.replace("two", `${index + 2}`)).join("\n\n");
}
