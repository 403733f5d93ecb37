// The peers for the holistic LSTM reader on the paper's CNN: the same network, with random weights, on
// onnxruntime-web and on TensorFlow.js's WebAssembly backend. They start from word vectors already looked up.

import { noise } from "../stories.js";
import { Graph, session } from "./onnx.js";

const [REGIONS, WORDS, VECTOR, MAPS, WIDTH, FEATURES, HIDDEN] = [11, 36, 300, 4 * 5 * 16, 10, 31, 128];
/** Each convolution's rows, columns, channels, filters and horizontal stride. */
const LAYERS = [
  [3, 5, 1, 32, 3],
  [2, 3, 32, 32, 2],
  [1, 3, 32, 16, 1],
];
const DENSE = [
  [REGIONS * WIDTH + FEATURES, HIDDEN],
  [HIDDEN, HIDDEN],
  [HIDDEN, 1],
];
const [images, features] = [noise(REGIONS * WORDS * VECTOR), noise(FEATURES)];

/** @param {number[]} shape */
const size = (shape) => shape.reduce((product, length) => product * length);

export async function onnxCnn() {
  const graph = new Graph();
  /** @type {(...shape: number[]) => string} */
  const weights = (...shape) => graph.constant(shape, noise(size(shape)));
  /** @type {(operator: string, inputs: string[], integers?: Record<string, number | number[]>) => string} */
  const apply = (operator, inputs, integers) => graph.node(operator, inputs, { integers })[0];
  /** @type {(values: string, ...shape: number[]) => string} */
  const reshape = (values, ...shape) =>
    apply("Reshape", [values, graph.constant([shape.length], BigInt64Array.from(shape.map(BigInt)))]);

  let maps = "images";
  for (const [rows, columns, channels, filters, stride] of LAYERS) {
    maps = apply("Conv", [maps, weights(filters, channels, rows, columns)], { strides: [1, stride] });
    maps = apply("Relu", [apply("MaxPool", [maps], { kernel_shape: [2, 2], strides: [2, 2] })]);
  }
  const regions = apply("MatMul", [reshape(maps, REGIONS, MAPS), weights(MAPS, WIDTH)]);
  const gates = [weights(1, 4 * WIDTH, WIDTH), weights(1, 4 * WIDTH, WIDTH), weights(1, 8 * WIDTH)];
  const lstm = apply("LSTM", [reshape(regions, REGIONS, 1, WIDTH), ...gates], { hidden_size: WIDTH });
  const states = reshape(lstm, REGIONS, WIDTH);
  const story = apply("Concat", [regions, states], { axis: 0 });
  const gate = apply("Sigmoid", [apply("Gemm", [weights(REGIONS, 2 * REGIONS), story, weights(WIDTH)])]);
  let hidden = apply("Concat", [reshape(apply("Mul", [gate, states]), 1, REGIONS * WIDTH), "features"], {
    axis: 1,
  });
  for (const [inputs, outputs] of DENSE) {
    hidden = apply("Relu", [apply("Gemm", [hidden, weights(inputs, outputs), weights(outputs)])]);
  }
  const [image, row] = [
    [REGIONS, 1, WORDS, VECTOR],
    [1, FEATURES],
  ];
  const run = await session(
    await graph.model({ images: ["float", image], features: ["float", row] }, hidden),
  );
  return () => run({ images: ["float32", images, image], features: ["float32", features, row] });
}

export async function tensorFlowCnn() {
  for (const name of ["tfjs-core/dist/tf-core", "tfjs-backend-wasm/dist/tf-backend-wasm"]) {
    const src = new URL(`../node_modules/@tensorflow/${name}.min.js`, import.meta.url);
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
    );
  }
  const tf = Reflect.get(globalThis, "tf");
  await tf.setBackend("wasm");
  const weights = (/** @type {number[]} */ ...shape) => tf.tensor(noise(size(shape)), shape);
  const filters = LAYERS.map((layer) => weights(...layer.slice(0, 4)));
  const dense = DENSE.map(([inputs, outputs]) => ({ b: weights(inputs, outputs), bias: weights(outputs) }));
  const [projection, gateWeights, gateBias] = [
    weights(MAPS, WIDTH),
    weights(REGIONS, 2 * REGIONS),
    weights(WIDTH),
  ];
  const lstm = [tf.scalar(0), weights(2 * WIDTH, 4 * WIDTH), weights(4 * WIDTH)];

  const forward = () => {
    let maps = tf.tensor(images, [REGIONS, WORDS, VECTOR, 1]);
    for (const [index, layer] of LAYERS.entries()) {
      const convolution = { x: maps, filter: filters[index], strides: [1, layer[4]], pad: "valid" };
      maps = tf.maxPool(tf.fused.conv2d({ ...convolution, activation: "relu" }), 2, 2, "valid");
    }
    const regions = tf.matMul(tf.reshape(maps, [REGIONS, MAPS]), projection);
    let [cell, state] = [tf.zeros([1, WIDTH]), tf.zeros([1, WIDTH])];
    const steps = [];
    for (const region of tf.split(regions, REGIONS)) {
      [cell, state] = tf.basicLSTMCell(...lstm, region, cell, state);
      steps.push(state);
    }
    const states = tf.concat(steps);
    const gate = tf.sigmoid(tf.add(tf.matMul(gateWeights, tf.concat([regions, states])), gateBias));
    const joined = tf.concat(
      [tf.reshape(tf.mul(gate, states), [1, -1]), tf.tensor(features, [1, FEATURES])],
      1,
    );
    return dense
      .reduce((a, layer) => tf.fused.matMul({ a, ...layer, activation: "relu" }), joined)
      .dataSync();
  };
  return async () => tf.tidy(forward);
}
