export { createEngine } from "./engine.js";
export { FirstReaderError } from "./error.js";
export { createTools } from "./tools.js";
