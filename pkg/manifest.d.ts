// The shape of manifest.js, which `cargo xtask build` writes.

export type Build = "tools" | "simd" | "relaxed" | "webgpu";

/** A hash of every build and model file. */
export const RELEASE: string;

/** wasm-bindgen's module for each build. Its exports are those of src/web/. */
export const BINDINGS: Record<
  Build,
  {
    default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    Engine: { open(files: Map<string, Blob>, webgpu: boolean): Promise<object> };
    Helper: { open(files: Map<string, Blob>): Promise<object> };
  }
>;

/** Each `.wasm` and `.frm` file, by its name without the hash. */
export const FILES: Record<string, { url: URL; size: number; integrity: string }>;
