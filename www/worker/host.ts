import { expose } from "comlink";
import init from "goodness";

/**
 * Makes this worker answer the calls of client.ts. `apis` has each folder's `api` under the folder's name.
 * One that is a class of the core is made once the wasm is running.
 */
export function serve(apis: Record<string, object>): void {
  async function start(module: WebAssembly.Module): Promise<void> {
    await init(module);
    for (const [name, api] of Object.entries(apis))
      if (api instanceof Function) apis[name] = Reflect.construct(api, []);
  }
  expose({ start, apis });
}
