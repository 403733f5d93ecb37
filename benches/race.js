// Times us and the peer by turns, on the same passages. We are charged for the whole job, the peer for the network.

import { createEngine } from "../pkg/index.js";
import { onnxCnn, tensorFlowCnn } from "./peers/cnn.js";
import { cpuPeer, encoderModel, gpuPeer } from "./peers/encoder.js";
import { edit, story } from "./stories.js";
import { against, head, median, time } from "./timing.js";

/** @import { Engine } from "../pkg/index.js" */
/** @import { Passages } from "./peers/encoder.js" */
/** @typedef {(engine: Engine) => Promise<unknown>} Job */

/** @type {(story: string, more?: Omit<import("../pkg/index.js").Request, "story">) => Job} */
const assess = (story, more) => (engine) => engine.assess({ story, ...more });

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

/** Collects the passages that engines send to their workers, so that the peer can be given the very same. */
export function overhearPassages() {
  /** @type {Passages} */
  const passages = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, args) {
      if (args[0].method === "read") passages.push(...args[0].args[0]);
      return Reflect.apply(post, worker, args);
    },
  });
  return passages;
}

/** @param {(line: string) => void} print Gets the lines of Markdown tables. */
export async function race(print) {
  const passages = overhearPassages();
  const cpu = await createEngine({ backend: "cpu" });
  const engines = new Map([
    ["CPU", cpu],
    ["CPU, one worker", await createEngine({ backend: "cpu", workers: 1 })],
  ]);
  await raceEncoder(print, passages, ["onnxruntime-web", await cpuPeer(await encoderModel())], engines);
  await raceCnn(print, cpu);

  const adapter = await navigator.gpu?.requestAdapter();
  const gpu =
    adapter?.info.isFallbackAdapter === false ? await createEngine({ backend: "webgpu" }) : undefined;
  if (gpu?.backend === "webgpu") {
    const peer = await gpuPeer();
    await raceEncoder(print, passages, ["onnxruntime-web on WebGPU", peer], new Map([["WebGPU", gpu]]));
  } else print("\nWebGPU was not timed, since there is no working GPU here.");
  for (const engine of [gpu, ...engines.values()]) engine?.close();
}

/**
 * @param {(line: string) => void} print
 * @param {Passages} passages
 * @param {[string, (passages: Passages) => Promise<void>]} peer
 * @param {Map<string, Engine>} engines
 */
async function raceEncoder(print, passages, [title, peer], engines) {
  for (const engine of engines.values()) await assess(story(400))(engine);
  await peer(passages);

  print(head("median ms (share of the peer's)", title, ...engines.keys()));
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
    const cells = ours.map((times) => against(median(times), median(theirs)));
    print(`| ${name} | ${median(theirs).toFixed(0)} | ${cells.join(" | ")} |`);
  }
}

/**
 * Our time is what naming the reader adds to the assessment of a story that has been read.
 * @param {(line: string) => void} print
 * @param {Engine} engine
 */
async function raceCnn(print, engine) {
  // With a question of full length, all eleven regions are filled, as the peers' are.
  const [text, question] = [story(400), story(36)];
  const readers = /** @type {const} */ ([undefined, "holistic-lstm"]);
  const ours = readers.map((reader) => () => assess(text, { question, reader })(engine));
  const jobs = [await onnxCnn(), await tensorFlowCnn(), ...ours];
  const times = jobs.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < 101; round++) {
    for (const [index, job] of jobs.entries()) times[index].push(await time(job));
  }
  const [onnx, tensorFlow, without, within] = times.map(median);
  const cells = [
    onnx.toFixed(1),
    tensorFlow.toFixed(1),
    against(within - without, Math.min(onnx, tensorFlow)),
  ];
  print(head("median ms (share of the faster peer's)", "onnxruntime-web", "TensorFlow.js", "CPU"));
  print(`| the holistic LSTM reader on the CNN | ${cells.join(" | ")} |`);
}
