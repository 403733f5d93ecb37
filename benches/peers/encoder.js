// The peer: onnxruntime-web on the first six layers of roberta-base in int8, with all of its fused operators.
// The weights are random, which changes no timing and spares a download.

import { noise, random } from "../stories.js";
import { Graph, session } from "./onnx.js";

const [VOCABULARY, WIDTH, HIDDEN, HEADS, LAYERS] = [50_265, 768, 3072, 12, 6];
/** The passages that a GPU reads at once, as ours does. */
const BATCH = 16;

/** @typedef {{ tokens: number[] }[]} Passages */

/** The model in int8 or, for WebGPU, which has no int8 product, with its layers in floats. */
export function encoderModel(inFloats = false) {
  const graph = new Graph();
  /** @type {(rows: number, columns: number) => string} */
  const weights = (rows, columns) => {
    const levels = new Int8Array(rows * columns);
    for (let at = 0; at < levels.length; at++) levels[at] = random() * 128 - 64;
    return graph.constant([rows, columns], levels);
  };
  /** @type {(value: number, length: number) => string} */
  const filled = (value, length) => graph.constant([length], new Float32Array(length).fill(value));
  const scale = graph.constant([], Float32Array.of(0.001));
  const norm = [filled(1, WIDTH), filled(0, WIDTH)];
  /** @type {(operator: string, ...inputs: string[]) => string} */
  const fused = (operator, ...inputs) => graph.node(`com.microsoft:${operator}`, inputs)[0];
  /** @type {(rows: string, inputs: number, outputs: number) => string} */
  const linear = (rows, inputs, outputs) =>
    inFloats
      ? graph.node("MatMul", [rows, graph.constant([inputs, outputs], noise(inputs * outputs))])[0]
      : fused("DynamicQuantizeMatMul", rows, weights(inputs, outputs), scale);
  const attend = (/** @type {string} */ rows) => {
    const [bias, options] = [filled(0, 3 * WIDTH), { integers: { num_heads: HEADS } }];
    if (inFloats) {
      const matrix = graph.constant([WIDTH, 3 * WIDTH], noise(3 * WIDTH * WIDTH));
      return graph.node("com.microsoft:Attention", [rows, matrix, bias], options)[0];
    }
    const [levels, step, zero] = graph.node("DynamicQuantizeLinear", [rows], { outputs: 3 });
    const inputs = [levels, weights(WIDTH, 3 * WIDTH), bias, step, scale, "", zero];
    return graph.node("com.microsoft:QAttention", inputs, options)[0];
  };

  let [rows] = graph.node("Gather", [weights(VOCABULARY, WIDTH), "tokens"]);
  [rows] = graph.node("DequantizeLinear", [rows, scale]);
  [rows] = graph.node("LayerNormalization", [rows, ...norm]);
  for (let layer = 0; layer < LAYERS; layer++) {
    rows = fused(
      "SkipLayerNormalization",
      linear(attend(rows), WIDTH, WIDTH),
      rows,
      ...norm,
      filled(0, WIDTH),
    );
    const hidden = fused("BiasGelu", linear(rows, WIDTH, HIDDEN), filled(0, HIDDEN));
    rows = fused("SkipLayerNormalization", linear(hidden, HIDDEN, WIDTH), rows, ...norm, filled(0, WIDTH));
  }
  return graph.model({ tokens: ["int32", ["passages", "length"]] }, rows);
}

/** Reads passages one at a time, so that it pays for no padding. @param {Uint8Array} model */
export async function cpuPeer(model) {
  const run = await session(model);
  return async (/** @type {Passages} */ passages) => {
    for (const { tokens } of passages) await run({ tokens: ["int32", tokens, [1, tokens.length]] });
  };
}

/** Reads passages of like lengths together. */
export async function gpuPeer() {
  const run = await session(await encoderModel(true), "webgpu");
  return async (/** @type {Passages} */ passages) => {
    const sorted = passages.map(({ tokens }) => tokens).sort((a, b) => b.length - a.length);
    while (sorted.length > 0) {
      const batch = sorted.splice(0, BATCH);
      const padded = batch.flatMap((tokens) => batch[0].map((_, at) => tokens[at] ?? 0));
      await run({ tokens: ["int32", padded, [batch.length, batch[0].length]] });
    }
  };
}
