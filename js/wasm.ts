import { relaxedSimd, simd } from "./wasm-feature-detect.js";

/** Whether this engine can run the library at all. */
export const isSupported = async (): Promise<boolean> => typeof WebAssembly === "object" && simd();

/** The address of the fastest wasm build that this engine can run. */
export async function wasmUrl(): Promise<URL> {
  if (!(await isSupported())) throw new Error("Goodness needs WebAssembly with SIMD, which this browser lacks.");
  return (await relaxedSimd()) ? new URL("./relaxed.wasm", import.meta.url) : new URL("./simd.wasm", import.meta.url);
}
