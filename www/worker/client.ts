import { wrap } from "comlink";
import { compiledWasm } from "../platform/assets";
import { kit } from "../strings/shell";

type Methods = Record<string, (...parameters: unknown[]) => Promise<unknown>>;

interface Host {
  start(module: WebAssembly.Module): Promise<void>;
  apis: Record<string, Methods>;
}

/** An API as it looks from the main thread: the same functions, answering later and in the order called. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...parameters: infer P) => infer R
    ? (...parameters: P) => Promise<Awaited<R>>
    : never;
};

/** The reason that calls are rejected with once their worker is gone. */
export class WorkerStopped extends Error {
  /** False if the page itself ended the worker, which is no news to the user. */
  readonly crashed: boolean;

  constructor(crashed: boolean) {
    super(kit.workerStopped);
    this.crashed = crashed;
  }
}

export interface WorkerHandle<Api> {
  readonly api: Remote<Api>;
  /** Ends the worker and frees its memory. The next call starts a new, empty one. */
  stop(): void;
}

function loadCode(): Promise<[{ default: new () => Worker }, WebAssembly.Module]> {
  return Promise.all([import("./main?worker&inline"), compiledWasm()]).catch(() => {
    throw new Error(kit.workerNotLoaded);
  });
}

/**
 * A worker that serves the `api` exported by `www/<folder>/worker.ts`. It starts at the first call. If it dies, the
 * calls that were waiting reject with `WorkerStopped`, `onCrash` runs, and the next call starts a new, empty one.
 */
export function spawn<Api>(folder: string, onCrash?: () => void): WorkerHandle<Api> {
  const waiting = new Set<(reason: Error) => void>();
  let live: { worker?: Worker; ready?: Promise<{ host: Host }> } | undefined;

  function end(crashed: boolean): void {
    if (!live) return;
    live.worker?.terminate();
    live = undefined;
    for (const reject of waiting) reject(new WorkerStopped(crashed));
    waiting.clear();
    if (crashed) onCrash?.();
  }

  async function start(own: NonNullable<typeof live>): Promise<{ host: Host }> {
    const [{ default: InlineWorker }, module] = await loadCode();
    if (live !== own) throw new WorkerStopped(false);
    const crash = (event?: unknown): void => {
      if (event instanceof Event) event.preventDefault();
      if (live === own) end(true);
    };
    own.worker = new InlineWorker();
    own.worker.addEventListener("error", crash);
    own.worker.addEventListener("messageerror", crash);
    const host = wrap(own.worker) as unknown as Host;
    await host.start(module).catch(crash);
    return { host };
  }

  function call(name: string, parameters: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      live ??= {};
      live.ready ??= start(live);
      live.ready
        .then(({ host }) => host.apis[folder]?.[name]?.(...parameters))
        .then(resolve, (error: Error) => {
          // After a trap, such as running out of memory, the wasm instance cannot be trusted.
          if (error.name === "RuntimeError" && waiting.has(reject)) end(true);
          reject(error);
        })
        .finally(() => waiting.delete(reject));
    });
  }

  const method =
    (name: string) =>
    (...parameters: unknown[]) =>
      call(name, parameters);
  const api = new Proxy({}, { get: (_, name: string) => (name === "then" ? undefined : method(name)) });
  return { api: api as Remote<Api>, stop: () => end(false) };
}
