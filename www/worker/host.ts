import { expose } from "comlink";
import init from "goodness";

/** Makes this worker answer the calls of client.ts. `apis` has each folder's `api` under the folder's name. */
export function serve(apis: Record<string, object>): void {
  const start = async (module: WebAssembly.Module): Promise<void> => void (await init(module));
  expose({ start, apis });
}
