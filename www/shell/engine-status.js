// The line in the masthead that says where the reading happens.

import { byId } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { watchEngine } from "./engine.js";
import { notify } from "./notices.js";

/** @import { EngineState } from "./engine.js" */

/** @param {EngineState} state */
function describe(state) {
  if (state.phase === "failed") return "The reader did not load";
  if (state.phase === "loading") return `Loading the reader, ${percent(state.loaded / (state.total || 1))}`;
  return state.backend === "webgpu" ? "On your graphics card (WebGPU)" : "On your processor (CPU)";
}

export function showEngineStatus() {
  const line = byId("engine-status");
  let backend = "";
  watchEngine((state) => {
    line.textContent = describe(state);
    line.dataset.phase = state.phase;
    if (state.phase !== "ready") return;
    line.title = state.reason ?? "";
    if (backend === "webgpu" && state.backend === "cpu") {
      notify(
        "backend",
        "Your graphics card stopped answering, so your processor has taken over. The results are the same.",
      );
    }
    backend = state.backend;
  });
}
