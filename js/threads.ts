// The library on all cores, for a worker of a cross-origin isolated page. Anywhere else it has one thread.
import { read } from "./read.js";
import start, { type WasmSource } from "./threads/core.js";
import { threadsWasmUrl } from "./threads/wasm.js";

export { readTable } from "./tables.js";
export * from "./threads/core.js";

let started: number | undefined;

/**
 * Loads the library and starts its threads, one for each core unless `threads` says otherwise. Await it before using
 * anything else. It tells how many threads there are.
 */
export default async function init(source?: WasmSource, threads?: number): Promise<number> {
  return (started ??= await start(source ?? (await read(await threadsWasmUrl())), threads));
}
