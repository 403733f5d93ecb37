// Which builds this machine can run.

import { FirstReaderError } from "./error.js";

/**
 * Whether a module is valid whose one function, of type (v128, v128) -> v128, applies this SIMD instruction.
 * @param {number[]} opcode
 */
function knows(...opcode) {
  const body = [0, 0x20, 0, 0x20, 1, 0xfd, ...opcode, 0x0b];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 7, 1, 0x60, 2, 0x7b, 0x7b, 1, 0x7b];
  const functions = [3, 2, 1, 0];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return globalThis.WebAssembly?.validate(Uint8Array.of(...header, ...types, ...functions, ...code));
}

/** Every build needs this. */
export function requireSimd() {
  const I8X16_SWIZZLE = [0x0e];
  if (knows(...I8X16_SWIZZLE)) return;
  const message =
    "This browser has no WebAssembly SIMD. Update it, or use a current Chrome, Firefox or Safari.";
  throw new FirstReaderError("unsupported", message);
}

export function cpuBuild() {
  const I16X8_RELAXED_DOT = [0x92, 0x02];
  return knows(...I16X8_RELAXED_DOT) ? "relaxed" : "simd";
}

/**
 * Why WebGPU is not worth trying, or nothing if it is.
 * @param {{ allowSoftware: boolean }} options
 */
export async function webGpuObstacle({ allowSoftware }) {
  const gpu = globalThis.navigator?.gpu;
  if (!gpu) return "WebGPU is not available here.";
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return "WebGPU found no graphics adapter.";
  if (adapter.info?.isFallbackAdapter && !allowSoftware) {
    return "WebGPU has only a software adapter, which is slower than the CPU.";
  }
}
