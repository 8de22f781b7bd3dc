import { relaxedSimd } from "../wasm-feature-detect.js";

/** Whether this page's workers can have threads. */
export const hasThreads = async (): Promise<boolean> =>
  globalThis.crossOriginIsolated === true && navigator.hardwareConcurrency > 1 && relaxedSimd();

/** The address of the wasm build with threads. */
export async function threadsWasmUrl(): Promise<URL> {
  if (!(await relaxedSimd())) throw new Error("threads.js needs relaxed SIMD, which this engine lacks. Use index.js.");
  return new URL("./threads.wasm", import.meta.url);
}
