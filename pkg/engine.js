import * as check from "./arguments.js";
import { Backends } from "./backends.js";
import { closed } from "./error.js";
import { Models } from "./models.js";
import { survey } from "./survey.js";

/** @type {typeof import("./index.js").createEngine} */
export async function createEngine(options) {
  const { backend, workers, models: own, onProgress, onBackend } = check.engineOptions(options);
  const life = new AbortController();
  const close = () => life.abort(closed());
  const models = new Models(own, onProgress, life.signal);
  const backends = new Backends({ models, workers, onBackend, closed: life.signal });
  await backends.start(backend).catch((error) => {
    close();
    throw error;
  });

  return {
    get backend() {
      return backends.current;
    },

    async assess(given, options) {
      const request = check.request(given);
      const { signal } = check.callOptions(options);
      return backends.run(async (crew) => {
        await crew.read(await crew.call("unreadToAssess", request), signal);
        if (request.reader) await crew.needReaders(signal);
        return crew.call("assess", request);
      }, signal);
    },

    async compare(a, b, options) {
      const pair = [check.narrative("a", a), check.narrative("b", b)];
      const { signal } = check.callOptions(options);
      return backends.run(async (crew) => {
        await crew.read(await crew.call("unreadToCompare", pair), signal);
        return crew.call("compare", ...pair);
      }, signal);
    },

    async survey(given, options) {
      const texts = check.list("texts", given);
      const { signal, onProgress } = check.callOptions(options);
      return backends.run((crew) => survey(crew, texts, onProgress, signal), signal);
    },

    close,
  };
}
