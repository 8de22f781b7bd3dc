// As ../core.ts, for the wasm build with threads.
/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />
import type { WasmSource } from "../core.js";
import instantiate from "./glue.js";
import { startHelpers } from "./pool.js";

export * from "./glue.js";
export type { WasmSource };

let ready: Promise<number> | undefined;

async function start(source: WasmSource, threads: number): Promise<number> {
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  const exports = await instantiate({ module_or_path: module });
  const { memory, startPool } = exports as typeof exports & { startPool?(helpers: number): boolean };
  // A page's main thread may not wait for other threads. A quick build has no pool.
  if (!globalThis.crossOriginIsolated || typeof document === "object" || !startPool) return 1;
  const helpers = await startHelpers(threads - 1, { module, memory });
  return startPool(helpers) ? 1 + helpers : 1;
}

/** Starts the library and its threads, one for each core unless `threads` says otherwise. Tells how many there are. */
export default function init(source: WasmSource, threads = globalThis.navigator?.hardwareConcurrency): Promise<number> {
  return (ready ??= start(source, threads).catch((error: unknown) => {
    ready = undefined;
    throw error;
  }));
}
