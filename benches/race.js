// Times us and the peer by turns, on the same passages. We are charged for the whole job, the peer for the encoder.

import { createEngine } from "../pkg/index.js";
import { preparePeer } from "./peer.js";
import { edit, story } from "./stories.js";

/** @typedef {(engine: import("../pkg/index.js").Engine) => Promise<unknown>} Job */

/** @type {(story: string, reader?: "holistic-lstm") => Job} */
const assess = (story, reader) => (engine) => engine.assess({ story, reader });

/**
 * Each round makes new text. `before` is not timed, and the peer reads the passages of the first job.
 * @type {{ name: string, rounds: number, make: () => { before?: Job, job: Job } }[]}
 */
const WORK = [
  { name: "assess 100 words", rounds: 9, make: () => ({ job: assess(story(100)) }) },
  { name: "assess 400 words", rounds: 9, make: () => ({ job: assess(story(400)) }) },
  { name: "assess 5,000 words", rounds: 3, make: () => ({ job: assess(story(5000)) }) },
  {
    name: "compare two of 400 words",
    rounds: 5,
    make: (a = story(400), b = story(400)) => ({ job: (engine) => engine.compare(a, b) }),
  },
  {
    name: "assess again after an edit to 400 words",
    rounds: 7,
    make: (text = story(400)) => ({ before: assess(text), job: assess(edit(text)) }),
  },
];

/** @param {() => Promise<unknown>} work */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Collects the passages that engines send to their workers, so that the peer can be given the very same. */
function overhearPassages() {
  /** @type {{ tokens: number[] }[]} */
  const passages = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, args) {
      if (args[0].method === "read") passages.push(...args[0].args[0]);
      return Reflect.apply(post, worker, args);
    },
  });
  return passages;
}

/** @param {(line: string) => void} print Gets the lines of a Markdown table. */
export async function race(print) {
  const passages = overhearPassages();
  const peer = await (await preparePeer())();
  const engines = new Map([
    ["CPU", await createEngine({ backend: "cpu" })],
    ["CPU, one worker", await createEngine({ backend: "cpu", workers: 1 })],
  ]);
  const adapter = await navigator.gpu?.requestAdapter();
  if (adapter && !adapter.info.isFallbackAdapter) {
    const engine = await createEngine({ backend: "webgpu" });
    if (engine.backend === "webgpu") engines.set("WebGPU", engine);
  }
  for (const engine of engines.values()) await assess(story(400))(engine);
  await peer(passages);

  print(`| median ms (share of the peer's) | peer | ${[...engines.keys()].join(" | ")} |`);
  print(`|${" --- |".repeat(engines.size + 2)}`);
  for (const { name, rounds, make } of WORK) {
    /** @type {number[][]} */
    const [theirs, ...ours] = Array.from({ length: engines.size + 1 }, () => []);
    for (let round = 0; round < rounds; round++) {
      const { before, job } = make();
      for (const [index, engine] of [...engines.values()].entries()) {
        passages.length = 0;
        await before?.(engine);
        const whole = [...passages];
        ours[index].push(await time(() => job(engine)));
        if (index === 0) theirs.push(await time(() => peer(before ? whole : passages)));
      }
    }
    const cells = ours.map(median).map((ms) => `${ms.toFixed(0)} (${(ms / median(theirs)).toFixed(2)})`);
    print(`| ${name} | ${median(theirs).toFixed(0)} | ${cells.join(" | ")} |`);
  }
  for (const engine of engines.values()) engine.close();
}
