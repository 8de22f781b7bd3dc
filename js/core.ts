// The library without its loader: for a page or worker that supplies the WebAssembly module itself.
/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />
import instantiate from "./glue.js";

export * from "./glue.js";

export type WasmSource = BufferSource | WebAssembly.Module;

let ready: Promise<unknown> | undefined;

/** Starts the library from wasm bytes or a compiled module. Later calls share the first one's instance. */
export default async function init(source: WasmSource): Promise<void> {
  ready ??= instantiate({ module_or_path: source }).catch((error: unknown) => {
    ready = undefined;
    throw error;
  });
  await ready;
}
