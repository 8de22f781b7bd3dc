import start, { type WasmSource } from "./core.js";
import { wasmUrl } from "./wasm.js";

export * from "./core.js";

let started = false;

/**
 * Loads the library; await it before using anything else. With no argument it picks the fastest wasm build that
 * this engine can run.
 */
export default async function init(source?: WasmSource): Promise<void> {
  if (started) return;
  await start(source ?? (await read(await wasmUrl())));
  started = true;
}

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    // Node cannot fetch a file. The name is a variable so that bundlers for the browser leave it alone.
    const fs = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fs)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
