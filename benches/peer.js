// The peer: onnxruntime-web on the first six layers of roberta-base in int8, with all of its fused operators.
// The weights are random, which changes no timing and spares a download.

import { Graph } from "./onnx.js";
import { random } from "./stories.js";

const [VOCABULARY, WIDTH, HIDDEN, HEADS, LAYERS] = [50_265, 768, 3072, 12, 6];
const RUNTIME = "./node_modules/onnxruntime-web/dist/ort.wasm.min.mjs";

function encoder() {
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
    fused("DynamicQuantizeMatMul", rows, weights(inputs, outputs), scale);

  let [rows] = graph.node("Gather", [weights(VOCABULARY, WIDTH), "tokens"]);
  [rows] = graph.node("DequantizeLinear", [rows, scale]);
  [rows] = graph.node("LayerNormalization", [rows, ...norm]);
  for (let layer = 0; layer < LAYERS; layer++) {
    const [levels, step, zero] = graph.node("DynamicQuantizeLinear", [rows], { outputs: 3 });
    const inputs = [levels, weights(WIDTH, 3 * WIDTH), filled(0, 3 * WIDTH), step, scale, "", zero];
    const [mixed] = graph.node("com.microsoft:QAttention", inputs, { integers: { num_heads: HEADS } });
    rows = fused("SkipLayerNormalization", linear(mixed, WIDTH, WIDTH), rows, ...norm, filled(0, WIDTH));
    const hidden = fused("BiasGelu", linear(rows, WIDTH, HIDDEN), filled(0, HIDDEN));
    rows = fused("SkipLayerNormalization", linear(hidden, HIDDEN, WIDTH), rows, ...norm, filled(0, WIDTH));
  }
  return graph.model(rows);
}

/** Makes the model, and gives a function that starts a session on it, which is a function that reads passages. */
export async function preparePeer() {
  const model = new Uint8Array(await encoder().arrayBuffer());
  return async () => {
    const ort = await import(RUNTIME);
    // Threads need cross-origin isolation, which a static host does not give.
    ort.env.wasm.numThreads = 1;
    const session = await ort.InferenceSession.create(model);
    // One at a time, so that it pays for no padding.
    return async (/** @type {{ tokens: number[] }[]} */ passages) => {
      for (const { tokens } of passages) {
        await session.run({ tokens: new ort.Tensor("int32", tokens, [1, tokens.length]) });
      }
    };
  };
}
