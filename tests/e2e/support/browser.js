import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * Starts headless Chromium: the one that `CHROME` names, else the one on the PATH, else the installed Google Chrome.
 * With `webgpu` it has an adapter even without a GPU: SwiftShader, which is correct but very slow.
 * @param {{ webgpu?: boolean }} [options]
 */
export function launch({ webgpu = false } = {}) {
  const executablePath =
    process.env.CHROME ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
    args: ["--disable-quic", webgpu ? "--enable-unsafe-webgpu" : "--disable-gpu"],
  });
}
