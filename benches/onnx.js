// Just enough of ONNX's protocol buffers to write a graph. The numbers are field numbers in onnx.proto.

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

const TYPES = { float: 1, int8: 3, int32: 6 };

export class Graph {
  /** @type {Blob[]} */
  #nodes = [];
  /** @type {Blob[]} */
  #constants = [];

  /**
   * @param {number[]} shape
   * @param {Float32Array<ArrayBuffer> | Int8Array<ArrayBuffer>} values
   */
  constant(shape, values) {
    const name = `constant${this.#constants.length}`;
    const type = values instanceof Int8Array ? TYPES.int8 : TYPES.float;
    this.#constants.push(message({ 1: shape, 2: type, 8: name, 9: new Blob([values]) }));
    return name;
  }

  /**
   * Adds a node, and gives the names of its outputs.
   * @param {string} operator With its domain, as in "com.microsoft:BiasGelu", if it is not a standard one.
   * @param {string[]} inputs
   * @param {{ outputs?: number, integers?: Record<string, number> }} [options]
   */
  node(operator, inputs, { outputs = 1, integers = {} } = {}) {
    const [type, domain = ""] = operator.split(":").reverse();
    const names = Array.from({ length: outputs }, (_, index) => `node${this.#nodes.length}.${index}`);
    const attributes = Object.entries(integers).map(([name, value]) => message({ 1: name, 3: value, 20: 2 }));
    this.#nodes.push(message({ 1: inputs, 2: names, 4: type, 5: attributes, 7: domain }));
    return names;
  }

  /** The model that takes `tokens`, of shape [1, any length], to `output`. @param {string} output */
  model(output) {
    const shape = message({ 1: [message({ 1: 1 }), message({ 2: "length" })] });
    const graph = message({
      1: this.#nodes,
      2: "peer",
      5: this.#constants,
      11: message({ 1: "tokens", 2: message({ 1: message({ 1: TYPES.int32, 2: shape }) }) }),
      12: message({ 1: output, 2: message({ 1: message({ 1: TYPES.float }) }) }),
    });
    return message({ 1: 8, 7: graph, 8: [message({ 2: 17 }), message({ 1: "com.microsoft", 2: 1 })] });
  }
}
