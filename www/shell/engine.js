// The page's one engine and one set of tools, and what the engine is doing.

import { createEngine, createTools } from "../../pkg/index.js";
import { serviceWorkers } from "./service-worker.js";

/** @import { Assessment, Engine, Request, Tools } from "../../pkg/index.js" */

/**
 * @typedef {{ phase: "loading", loaded: number, total: number }
 *   | { phase: "ready", backend: string, reason?: string }
 *   | { phase: "failed" }} EngineState
 */

/** @type {EngineState} */
let state = { phase: "loading", loaded: 0, total: 0 };
/** @type {((state: EngineState) => void)[]} */
const watchers = [];
/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {Promise<Tools> | undefined} */
let tools;

/** @param {EngineState} next */
function announce(next) {
  state = next;
  for (const watcher of watchers) watcher(state);
}

/** @param {(state: EngineState) => void} watcher called now and at every change */
export function watchEngine(watcher) {
  watchers.push(watcher);
  watcher(state);
}

async function start() {
  const asked = new URLSearchParams(location.search).get("backend");
  /** @type {string | undefined} */
  let reason;
  announce({ phase: "loading", loaded: 0, total: 0 });
  // On a slow connection the weights would hold up the statistics, which need only the tools.
  // A page that a service worker serves has been here before, and has them both.
  if (!serviceWorkers()?.controller) await Promise.allSettled([getTools()]);
  try {
    const started = await createEngine({
      backend: asked === "cpu" || asked === "webgpu" ? asked : "auto",
      onProgress({ loaded, total }) {
        if (state.phase === "loading") announce({ phase: "loading", loaded, total });
      },
      onBackend(change) {
        reason = change.reason;
        if (state.phase === "ready") announce({ phase: "ready", backend: change.backend, reason });
      },
    });
    announce({ phase: "ready", backend: started.backend, reason });
    return started;
  } catch (error) {
    engine = undefined;
    announce({ phase: "failed" });
    throw error;
  }
}

/** The engine. After a failed start, the next call tries again. */
export const getEngine = () => (engine ??= start());

/** The quick tools, which need no download of weights. After a failed start, the next call tries again. */
export const getTools = () =>
  (tools ??= createTools().catch((error) => {
    tools = undefined;
    throw error;
  }));

/**
 * Runs a call unless it has been superseded, and answers only if it still has not been.
 * @template Service, Answer
 * @param {Promise<Service>} service
 * @param {AbortSignal} signal
 * @param {(service: Service) => Promise<Answer>} call
 */
export async function ask(service, signal, call) {
  const ready = await service;
  signal.throwIfAborted();
  const answer = await call(ready);
  signal.throwIfAborted();
  return answer;
}

/**
 * @param {{ text: string, question?: string, audience?: string }} draft
 * @param {AbortSignal} signal
 * @param {string} [reader]
 * @returns {Promise<Assessment>}
 */
export function assess({ text, question, audience }, signal, reader) {
  const request = /** @type {Request} */ ({
    story: text,
    question: question?.trim() || undefined,
    audience: audience || undefined,
    reader: reader || undefined,
  });
  return ask(getEngine(), signal, (ready) => ready.assess(request, { signal }));
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof Error && "code" in error ? String(error.code) : "");

/**
 * Whether the text itself was refused, which trying again cannot cure.
 * @param {unknown} error
 */
export const isRefusal = (error) => ["too_short", "too_long", "not_english"].includes(codeOf(error));
