// Just enough of ONNX's protocol buffers to write a graph, and onnxruntime-web to run it.
// The numbers are field numbers in onnx.proto.

/** @typedef {Blob | string | number} Value */

/** @param {number} value @returns {number[]} */
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);

/** @param {Record<number, Value | Value[]>} fields */
function message(fields) {
  const parts = Object.entries(fields).flatMap(([number, values]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === "number") return [Uint8Array.of(...varint(+number << 3), ...varint(value))];
      const bytes = new Blob([value]);
      return [Uint8Array.of(...varint((+number << 3) | 2), ...varint(bytes.size)), bytes];
    }),
  );
  return new Blob(/** @type {BlobPart[]} */ (parts));
}

const TYPES = { float: 1, int8: 3, int32: 6, int64: 7 };

/** @param {string} name @param {number | number[]} value */
const attribute = (name, value) =>
  message(Array.isArray(value) ? { 1: name, 8: value, 20: 7 } : { 1: name, 3: value, 20: 2 });

export class Graph {
  /** @type {Blob[]} */
  #nodes = [];
  /** @type {Blob[]} */
  #constants = [];

  /**
   * @param {number[]} shape
   * @param {Float32Array<ArrayBuffer> | Int8Array<ArrayBuffer> | BigInt64Array<ArrayBuffer>} values
   */
  constant(shape, values) {
    const name = `constant${this.#constants.length}`;
    const type = { 1: TYPES.int8, 4: TYPES.float, 8: TYPES.int64 }[values.BYTES_PER_ELEMENT] ?? 0;
    this.#constants.push(message({ 1: shape, 2: type, 8: name, 9: new Blob([values]) }));
    return name;
  }

  /**
   * Adds a node, and gives the names of its outputs.
   * @param {string} operator With its domain, as in "com.microsoft:BiasGelu", if it is not a standard one.
   * @param {string[]} inputs
   * @param {{ outputs?: number, integers?: Record<string, number | number[]> }} [options]
   */
  node(operator, inputs, { outputs = 1, integers = {} } = {}) {
    const [type, domain = ""] = operator.split(":").reverse();
    const names = Array.from({ length: outputs }, (_, index) => `node${this.#nodes.length}.${index}`);
    const attributes = Object.entries(integers).map(([name, value]) => attribute(name, value));
    this.#nodes.push(message({ 1: inputs, 2: names, 4: type, 5: attributes, 7: domain }));
    return names;
  }

  /**
   * The model from its inputs, each with a type and a shape in which a name is any length, to `output`.
   * @param {Record<string, [keyof typeof TYPES, (number | string)[]]>} inputs
   * @param {string} output
   */
  async model(inputs, output) {
    const described = Object.entries(inputs).map(([name, [type, sizes]]) => {
      const shape = message({
        1: sizes.map((size) => message({ [typeof size === "number" ? 1 : 2]: size })),
      });
      return message({ 1: name, 2: message({ 1: message({ 1: TYPES[type], 2: shape }) }) });
    });
    const graph = message({
      1: this.#nodes,
      2: "peer",
      5: this.#constants,
      11: described,
      12: message({ 1: output, 2: message({ 1: message({ 1: TYPES.float }) }) }),
    });
    const versions = [message({ 2: 17 }), message({ 1: "com.microsoft", 2: 1 })];
    return new Uint8Array(await message({ 1: 8, 7: graph, 8: versions }).arrayBuffer());
  }
}

/** @typedef {Record<string, [type: string, values: ArrayLike<number>, shape: number[]]>} Inputs */

/**
 * Starts a session, and gives the function that runs it.
 * @param {Uint8Array} model
 * @param {"wasm" | "webgpu"} provider
 */
export async function session(model, provider = "wasm") {
  const ort = await import(`../node_modules/onnxruntime-web/dist/ort.${provider}.min.mjs`);
  // Threads need cross-origin isolation, which a static host does not give.
  ort.env.wasm.numThreads = 1;
  const started = await ort.InferenceSession.create(model, { executionProviders: [provider] });
  return (/** @type {Inputs} */ inputs) =>
    started.run(
      Object.fromEntries(Object.entries(inputs).map(([name, parts]) => [name, new ort.Tensor(...parts)])),
    );
}
