import start, { type WasmSource } from "./core.js";
import { read } from "./read.js";
import { wasmUrl } from "./wasm.js";

export * from "./core.js";
export { readTable } from "./tables.js";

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
