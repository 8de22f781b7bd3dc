import { wrap } from "comlink";
import { compiledWasm } from "../platform/assets";
import { kit } from "../strings/shell";
import { abortable } from "../ui/cancel";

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

/** The reason that calls are rejected with when their worker dies. */
export class WorkerCrashed extends Error {
  constructor() {
    super(kit.workerCrashed);
  }
}

export interface WorkerHandle<Api> {
  readonly api: Remote<Api>;
  /** The same calls. Once `signal` has aborted none is sent, and one that is under way rejects when it ends. */
  until(signal: AbortSignal): Remote<Api>;
  /** Ends the worker, aborts its calls and frees its memory. The next call starts a new, empty one. */
  stop(): void;
}

function loadCode(): Promise<[{ default: new () => Worker }, WebAssembly.Module]> {
  return Promise.all([import("./main?worker&inline"), compiledWasm()]).catch(() => {
    throw new Error(kit.workerNotLoaded);
  });
}

/** Starts a worker that lasts until `life` aborts. */
async function startHost(life: AbortSignal, crash: () => void): Promise<{ host: Host }> {
  const [{ default: InlineWorker }, module] = await loadCode();
  life.throwIfAborted();
  const worker = new InlineWorker();
  life.addEventListener("abort", () => worker.terminate());
  for (const name of ["error", "messageerror"]) {
    worker.addEventListener(name, (event) => {
      event.preventDefault();
      crash();
    });
  }
  const host = wrap(worker) as unknown as Host;
  await host.start(module).catch(crash);
  return { host };
}

/**
 * A worker that serves the `api` exported by `www/<folder>/worker.ts`. It starts at the first call. If it dies, the
 * calls that were waiting reject with `WorkerCrashed`, `onCrash` runs, and the next call starts a new, empty one.
 */
export function spawn<Api>(folder: string, onCrash?: () => void): WorkerHandle<Api> {
  let live: { life: AbortController; ready: Promise<{ host: Host }> } | undefined;

  function end(reason?: WorkerCrashed): void {
    live?.life.abort(reason);
    live = undefined;
  }

  function crash(life: AbortController): void {
    if (life.signal.aborted) return;
    end(new WorkerCrashed());
    onCrash?.();
  }

  function start(): NonNullable<typeof live> {
    const life = new AbortController();
    return { life, ready: startHost(life.signal, () => crash(life)) };
  }

  async function call(name: string, parameters: unknown[], signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const { life, ready } = (live ??= start());
    const answer = ready
      .then(({ host }) => host.apis[folder]?.[name]?.(...parameters))
      .catch((error: Error) => {
        // After a trap, such as running out of memory, the wasm instance cannot be trusted.
        if (error.name === "RuntimeError") crash(life);
        throw error;
      });
    return abortable(answer, life.signal).finally(() => signal?.throwIfAborted());
  }

  function remote(signal?: AbortSignal): Remote<Api> {
    const method = (name: string): Methods[string] => {
      return (...parameters) => call(name, parameters, signal);
    };
    return new Proxy({}, { get: (_, name: string) => (name === "then" ? undefined : method(name)) }) as Remote<Api>;
  }

  return { api: remote(), until: remote, stop: () => end() };
}
