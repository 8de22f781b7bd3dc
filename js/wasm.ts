import { relaxedSimd, simd } from "./wasm-feature-detect.js";

/** Whether this engine can run the library at all. */
export const isSupported = async (): Promise<boolean> => typeof WebAssembly === "object" && simd();

/** The address of the fastest wasm build that this engine can run. */
export async function wasmUrl(): Promise<URL> {
  if (!(await isSupported())) throw new Error("Goodness needs WebAssembly with SIMD, which this browser lacks.");
  return (await relaxedSimd()) ? new URL("./relaxed.wasm", import.meta.url) : new URL("./simd.wasm", import.meta.url);
}

/** Whether threads are to be had in this page's workers. */
export const hasThreads = async (): Promise<boolean> =>
  globalThis.crossOriginIsolated === true && navigator.hardwareConcurrency > 1 && relaxedSimd();

/** The address of the wasm build with threads. */
export async function threadsWasmUrl(): Promise<URL> {
  if (!(await relaxedSimd())) throw new Error("threads.js needs relaxed SIMD, which this engine lacks. Use index.js.");
  return new URL("./threads/threads.wasm", import.meta.url);
}
