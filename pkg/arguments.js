// Checks what callers pass, by name, and copies it, so that workers get only plain data that cannot change under them.

import { FirstReaderError } from "./error.js";
import { FILES } from "./manifest.js";

/** Far past every limit of the library's. It only spares a worker the copying of something huge. */
const MOST_CHARACTERS = 5_000_000;

/** Each worker holds its own copy of the weights, and a third would take a long story past 400 MB. */
const MOST_DEFAULT_WORKERS = 2;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
function wrong(name, expected, value) {
  const kind = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  const found =
    typeof value === "string" ? `"${value.slice(0, 40)}"` : typeof value === "number" ? value : kind;
  return new FirstReaderError("bad_request", `\`${name}\` must be ${expected}, but it is ${found}.`);
}

/**
 * @template T
 * @typedef {(name: string, value: unknown) => T} Check
 */

/** @type {Check<string>} */
export function text(name, value) {
  if (typeof value !== "string") throw wrong(name, "a string", value);
  if (value.length <= MOST_CHARACTERS) return value;
  throw new FirstReaderError(
    "too_long",
    `This text is too long: it has ${value.length} characters. Try a part of it.`,
  );
}

/** @type {Check<Record<string, unknown>>} */
function object(name, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw wrong(name, "an object", value);
  return /** @type {Record<string, unknown>} */ (value);
}

/** @type {Check<unknown[]>} */
export function list(name, value) {
  if (!Array.isArray(value)) throw wrong(name, "an array", value);
  return [...value];
}

/** @type {Check<Uint8Array<ArrayBuffer>>} */
export function bytes(name, value) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw wrong(name, "an ArrayBuffer or a view of one", value);
  return new Uint8Array(/** @type {ArrayBuffer} */ (value.buffer), value.byteOffset, value.byteLength);
}

/**
 * The result calls back apart from our own work, so that a callback that throws breaks nothing.
 * @type {Check<(event: unknown) => void>}
 */
function callback(name, value) {
  if (value == null) return () => {};
  if (typeof value !== "function") throw wrong(name, "a function", value);
  return (event) => queueMicrotask(() => value(event));
}

/** @type {Check<string | undefined>} */
const optionalText = (name, value) => (value == null ? undefined : text(name, value));

/** @type {Check<string[]>} */
const texts = (name, value) => list(name, value ?? []).map((one, index) => text(`${name}[${index}]`, one));

/** @param {unknown} value */
export function request(value) {
  const { story, question, audience, reader } = object("request", value);
  return {
    story: text("story", story),
    question: optionalText("question", question),
    audience: optionalText("audience", audience),
    reader: optionalText("reader", reader),
  };
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function narrative(name, value) {
  if (typeof value !== "string" && !(value instanceof Object && "text" in value)) {
    throw wrong(name, "a string or { text }", value);
  }
  const fields = typeof value === "string" ? { text: value } : object(name, value);
  return {
    text: text(`${name}.text`, fields.text),
    storyType: optionalText(`${name}.storyType`, fields.storyType),
    genre: optionalText(`${name}.genre`, fields.genre),
    keywords: texts(`${name}.keywords`, fields.keywords),
    entities: texts(`${name}.entities`, fields.entities),
  };
}

/** @param {unknown} value */
export function callOptions(value) {
  const { signal, onProgress } = object("options", value ?? {});
  if (signal != null && !(signal instanceof AbortSignal)) throw wrong("signal", "an AbortSignal", signal);
  return { signal: signal ?? undefined, onProgress: callback("onProgress", onProgress) };
}

/** @param {unknown} value */
export function engineOptions(value) {
  const options = object("options", value ?? {});
  const backend = /** @type {const} */ (["auto", "webgpu", "cpu"]).find(
    (one) => one === (options.backend ?? "auto"),
  );
  if (!backend) throw wrong("backend", '"auto", "webgpu" or "cpu"', options.backend);

  const workers =
    options.workers ?? Math.min(globalThis.navigator?.hardwareConcurrency ?? 2, MOST_DEFAULT_WORKERS);
  if (typeof workers !== "number" || !Number.isInteger(workers) || workers < 1 || workers > 16) {
    throw wrong("workers", "a whole number from 1 to 16", workers);
  }
  return {
    backend,
    workers,
    models: new Map(Object.entries(object("models", options.models ?? {})).map(model)),
    onProgress: callback("onProgress", options.onProgress),
    onBackend: callback("onBackend", options.onBackend),
  };
}

/**
 * @param {[string, unknown]} entry
 * @returns {[string, string | URL | Blob]}
 */
function model([name, source]) {
  const names = Object.keys(FILES).filter((name) => name.endsWith(".frm"));
  if (!names.includes(name)) throw wrong("each key of models", `one of ${names.join(", ")}`, name);
  const asItIs = typeof source === "string" || source instanceof URL || source instanceof Blob;
  return [name, asItIs ? source : new Blob([bytes(`models["${name}"]`, source)])];
}
