// What has no peer: growth with the input, and memory. It runs in the benchmark's page.

import { createEngine } from "../pkg/index.js";
import { edit, story } from "./stories.js";
import { time } from "./timing.js";

/**
 * @param {(what: string, figure: string) => Promise<void>} report
 * @param {() => Promise<string>} memory
 */
export async function scale(report, memory) {
  // As many workers as any machine gets by default, so that the memory is the most that a user will see.
  const engine = await createEngine({ backend: "cpu", workers: 2 });
  /** @type {(what: string, work: () => Promise<unknown>) => Promise<void>} */
  const timed = async (what, work) => report(what, `${(await time(work)).toFixed(0)} ms`);

  let text = story(400);
  await engine.assess({ story: text });
  for (const length of [2000, 20_000]) {
    const long = story(length);
    await timed(`assess ${length.toLocaleString("en")} words`, () => engine.assess({ story: long }));
  }
  await report("memory after that, with two workers", await memory());
  for (let edits = 1; edits <= 500; edits++) {
    if (edits % 50 === 0) text = story(400);
    await engine.assess({ story: edit(text) });
    if (edits % 250 === 0) await report(`memory after ${edits} edits more`, await memory());
  }
  for (const count of [20, 200]) {
    const texts = Array.from({ length: count }, () => story(100));
    await timed(`survey ${count} stories of 100 words`, () => engine.survey(texts));
  }
  engine.close();
}
